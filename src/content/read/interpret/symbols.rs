//! Recognises the convention that a grid follows, from how often each symbol occurs in it.
//! The same symbol differs between conventions: `.` is corridor in ours, but food in Pac-Man's.

use crate::content::read::table::row::{MINUS_ONE, bits_dominate, is_bit, is_wall_symbol};
use crate::content::read::table::{Legend, Table};
use crate::content::read::{CORRIDOR, Cause, CellSelector, Meaning, ReadError, ReadOptions, WALL};
use crate::rules::maze::Tile;
use std::collections::BTreeMap;

/// The symbols that people write for a corridor, and never for a wall.
const CORRIDOR_SYMBOLS: &str = " .-_·□⬜";
/// The symbols that stay targets however often they occur. `1` is left out, as it may be a wall.
const TARGET_SYMBOLS: &str = "EFGTB23456789";
/// Of two ends, the start is the one that comes first here. `?` stands for any other symbol.
const STARTS_BEFORE_GOALS: &str = "H@SAP02?13456789EFGTB";
/// An unusual symbol must occur this often to be taken for the wall.
const MIN_INFERRED_WALLS: usize = 3;

/// Gives the meaning of an upper-case symbol, or `None` if the convention has no such symbol.
pub(super) type SymbolMap = Box<dyn Fn(char) -> Option<Meaning>>;

pub(super) enum Convention {
    /// The meanings are settled. `inferred_wall` is the wall's symbol if that had to be worked out.
    Symbols { map: SymbolMap, inferred_wall: Option<char> },
    /// The grid is written in 0 and `nonzero`, which is 1 or -1. The wall is yet to be chosen.
    Numbers { nonzero: char, ends: Option<[char; 2]> },
}

/// How often each symbol occurs in a table. Letters are counted in upper case.
pub(crate) struct SymbolCounts(BTreeMap<char, usize>);

impl SymbolCounts {
    pub(in crate::content::read) fn of(table: &Table) -> Self {
        let mut counts = BTreeMap::new();
        for cell in table.rows.iter().flat_map(|row| &row.cells).filter(|cell| !cell.is_word) {
            *counts.entry(cell.symbol.to_ascii_uppercase()).or_default() += 1;
        }
        Self(counts)
    }

    fn without(&self, test: impl Fn(char) -> bool) -> Self {
        let mut counts = self.0.clone();
        counts.retain(|&symbol, _| !test(symbol));
        Self(counts)
    }

    /// Each symbol that occurs, once.
    pub(crate) fn symbols(&self) -> impl Iterator<Item = char> {
        self.0.keys().copied()
    }

    pub(super) fn has(&self, symbol: char) -> bool {
        self.0.contains_key(&symbol)
    }

    /// How many cells hold any of these symbols.
    pub(super) fn count(&self, symbols: &str) -> usize {
        self.count_where(|symbol| symbols.contains(symbol))
    }

    pub(super) fn count_where(&self, test: impl Fn(char) -> bool) -> usize {
        self.0.iter().filter(|&(&symbol, _)| test(symbol)).map(|(_, count)| count).sum()
    }

    /// The commonest of the symbols that pass a test, with its count.
    fn commonest(&self, test: impl Fn(char) -> bool) -> Option<(char, usize)> {
        self.0
            .iter()
            .map(|(&symbol, &count)| (symbol, count))
            .filter(|&(symbol, _)| test(symbol))
            .max_by_key(|&(_, count)| count)
    }

    fn commonest_corridor(&self) -> Option<(char, usize)> {
        self.commonest(|symbol| CORRIDOR_SYMBOLS.contains(symbol))
    }

    fn is_ber_map(&self) -> bool {
        self.has('P') && self.has('1') && self.symbols().all(|symbol| "01PCE".contains(symbol))
    }

    fn is_number_grid(&self) -> bool {
        // In `1111` above `1..0`, the dots are the corridor, and the single 0 is only a marker.
        let has_corridor_symbol = self.commonest_corridor().is_some_and(|(_, count)| count > 1);
        let has_rare_bit = self.count("0").min(self.count("1")) <= 1;
        self.has_mostly_bits() && !(has_corridor_symbol && has_rare_bit)
    }

    fn has_mostly_bits(&self) -> bool {
        bits_dominate(self.count_where(is_bit), self.count_where(is_wall_symbol))
    }

    fn has_percent_walls(&self) -> bool {
        self.count("%") > self.count("#")
    }
}

/// In a grid of two symbols, two more that stand once each are the start and the goal.
fn find_ends(table: &Table, counts: &SymbolCounts, options: &ReadOptions) -> Option<[char; 2]> {
    let could_be_end = |symbol: &char| {
        counts.0[symbol] == 1 && !CORRIDOR_SYMBOLS.contains(*symbol) && !options.is_wall(*symbol)
    };
    let mut ends: [char; 2] =
        counts.symbols().filter(could_be_end).collect::<Vec<_>>().try_into().ok()?;
    // A repeated marker is no tile: with two `S` or two `E`, a single `#` is still a wall.
    let is_marker = |symbol: char| "@S".contains(symbol) || TARGET_SYMBOLS.contains(symbol);
    let tiles = counts.without(|symbol| ends.contains(&symbol));
    if tiles.0.len() != 2 || tiles.symbols().any(is_marker) || table.endpoints.is_some() {
        return None;
    }
    ends.sort_by_key(|&end| {
        let named = CellSelector::Symbol(end);
        let custom = STARTS_BEFORE_GOALS.find(end).or(STARTS_BEFORE_GOALS.find('?'));
        let place = table.find(|symbol| symbol == end).map(|place| (place.line, place.column));
        (options.from != Some(named), options.to.contains(&named), custom, place)
    });
    Some(ends)
}

/// Makes the ends a start and a goal. One that is that already keeps its meaning, such as a digit.
pub(super) fn with_ends(map: SymbolMap, ends: Option<[char; 2]>) -> SymbolMap {
    let Some([start, goal]) = ends else { return map };
    Box::new(move |symbol| match map(symbol) {
        meaning if symbol == start && meaning != Some(Meaning::Home) => Some(Meaning::Start),
        Some(target @ Meaning::Target(_)) => Some(target),
        _ if symbol == goal => Some(Meaning::Target(None)),
        meaning => meaning,
    })
}

pub(super) fn detect_convention(
    table: &Table,
    counts: &SymbolCounts,
    options: &ReadOptions,
) -> Result<Convention, ReadError> {
    let fixed = |map: fn(char) -> Option<Meaning>| {
        Ok(Convention::Symbols { map: Box::new(map), inferred_wall: None })
    };
    match table.legend {
        Legend::MovingAi => return fixed(moving_ai_meaning),
        Legend::Converted(_) => return fixed(common_meaning),
        Legend::Unknown => {}
    }
    if counts.is_ber_map() {
        return fixed(ber_meaning);
    }
    let ends = find_ends(table, counts, options);
    // A marker says nothing about the walls, even if it is an `X`.
    let is_marker =
        |symbol| options.is_marker(symbol) || ends.is_some_and(|ends| ends.contains(&symbol));
    let tiles = counts.without(is_marker);
    if tiles.is_number_grid() {
        let nonzero = if counts.has(MINUS_ONE) { MINUS_ONE } else { '1' };
        return Ok(Convention::Numbers { nonzero, ends });
    }
    let has_other_markers = counts.count("SE") > 0 || ends.is_some();
    if tiles.has_percent_walls() && (counts.has('P') || !has_other_markers) {
        return fixed(pac_man_meaning);
    }

    // What is left is our own format, a textbook's, or any two symbols for wall and corridor.
    let inferred_wall = infer_wall(&tiles, options);
    check_for_ambiguity(table, counts, &tiles, options, inferred_wall)?;
    // Between a known wall and two ends, the one symbol that is left can only be corridor.
    let other_meaning =
        (ends.is_some() && tiles.count_where(is_wall_symbol) > 0).then_some(CORRIDOR);
    let corridor = counts.commonest_corridor().map(|(symbol, _)| symbol);
    // Our own files may mark the start with a 0, while textbooks write their corridors with it.
    let zeros = counts.count("0");
    let zero_is_corridor = (zeros > 1 && zeros >= counts.count(". ")) || counts.count("SA") > 0;
    // Textbooks draw a route with arrows, so arrows are doors only where the start is one of ours.
    let is_level = counts.count("@H") > 0 || (zeros == 1 && !zero_is_corridor);
    let map = move |symbol| {
        if Some(symbol) == inferred_wall {
            Some(WALL)
        } else if Some(symbol) == corridor {
            Some(CORRIDOR)
        } else if symbol == '0' {
            Some(if zero_is_corridor { CORRIDOR } else { Meaning::Start })
        } else if is_level {
            common_meaning(symbol).or_else(|| level_meaning(symbol)).or(other_meaning)
        } else {
            common_meaning(symbol).or(other_meaning)
        }
    };
    Ok(Convention::Symbols { map: with_ends(Box::new(map), ends), inferred_wall })
}

/// Finds the wall of a grid that does not use the common wall symbols. In `QQQQ` above `Q..Q`, the
/// dots are plainly corridor, so the commonest other symbol is the wall.
fn infer_wall(counts: &SymbolCounts, options: &ReadOptions) -> Option<char> {
    let could_be_wall =
        |symbol: char| !CORRIDOR_SYMBOLS.contains(symbol) && !TARGET_SYMBOLS.contains(symbol);
    let lacks_common_walls = counts.count_where(is_wall_symbol) == 0 || counts.has_mostly_bits();
    if options.wall.is_empty()
        && lacks_common_walls
        && counts.commonest_corridor().is_some()
        && let Some((symbol, count)) = counts.commonest(could_be_wall)
        && count >= MIN_INFERRED_WALLS
    {
        return Some(symbol);
    }
    counts.has_percent_walls().then_some('%')
}

/// Refuses a grid whose symbols could mean several things, so that the player is asked.
fn check_for_ambiguity(
    table: &Table,
    counts: &SymbolCounts,
    tiles: &SymbolCounts,
    options: &ReadOptions,
    inferred_wall: Option<char>,
) -> Result<(), ReadError> {
    // Of three wall symbols, one is probably something else, such as a route drawn in `*`.
    let mut walls: Vec<char> = tiles.symbols().filter(|&symbol| is_wall_symbol(symbol)).collect();
    walls.sort_by_key(|&wall| counts.count_where(|symbol| symbol == wall));
    if walls.len() >= 3 && options.wall.is_empty() {
        let rarest = table.find(|symbol| symbol == walls[0]);
        return Err(ReadError { cause: Cause::ThreeWalls, place: rarest });
    }
    // Where `S` and `E` already give the endpoints, a digit may be the cost of entering its cell.
    let digit = table.find(|symbol| {
        matches!(symbol, '1'..='9')
            && Some(symbol) != inferred_wall
            && !options.is_wall(symbol)
            && !options.is_marker(symbol)
    });
    if counts.has('S') && counts.has('E') && digit.is_some() && options.to.is_empty() {
        return Err(ReadError { cause: Cause::MaybeCosts, place: digit });
    }
    Ok(())
}

/// The symbols of our own files and of textbooks.
fn common_meaning(symbol: char) -> Option<Meaning> {
    match symbol {
        '.' | ' ' | 'O' => Some(CORRIDOR),
        '@' | 'S' | 'A' => Some(Meaning::Start),
        'E' | 'F' | 'G' | 'T' | 'B' => Some(Meaning::Target(None)),
        '1'..='9' => Some(Meaning::Target(Some(symbol as u8 - b'0'))),
        // `%` is a wall only where `infer_wall` finds that it is.
        '%' => None,
        _ => is_wall_symbol(symbol).then_some(WALL),
    }
}

/// The further symbols of our own levels: home, doors, bridges and ice.
fn level_meaning(symbol: char) -> Option<Meaning> {
    match symbol {
        'H' => Some(Meaning::Home),
        _ => Tile::from_symbol(symbol.to_ascii_lowercase()).map(Meaning::Tile),
    }
}

/// In a Pac-Man layout each dot is a target. Ghosts (`G`) and capsules (`o`) are only corridor.
fn pac_man_meaning(symbol: char) -> Option<Meaning> {
    match symbol {
        '%' => Some(WALL),
        ' ' | 'G' | 'O' => Some(CORRIDOR),
        'P' => Some(Meaning::Start),
        '.' => Some(Meaning::Target(None)),
        _ => None,
    }
}

/// The letters of a MovingAI map are kinds of terrain, so its `S` and `G` are not markers.
fn moving_ai_meaning(symbol: char) -> Option<Meaning> {
    match symbol {
        '@' | 'O' | 'T' | 'W' => Some(WALL),
        '.' | 'G' | 'S' | ' ' => Some(CORRIDOR),
        _ => None,
    }
}

/// The symbols of a `.ber` map, from the 42 school's exercise "so_long".
fn ber_meaning(symbol: char) -> Option<Meaning> {
    match symbol {
        '1' => Some(WALL),
        'P' => Some(Meaning::Start),
        'C' => Some(Meaning::Target(None)),
        'E' => Some(Meaning::Exit),
        _ => Some(CORRIDOR),
    }
}
