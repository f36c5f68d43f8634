//! What the signs of a grid mean, by the convention that they follow.

use super::row::{MINUS_ONE, is_bit, is_wall_symbol};
use super::table::{Legend, Table};
use super::{CORRIDOR, Cause, Meaning, ReadError, ReadOptions, WALL};
use crate::rules::maze::Tile;
use std::collections::BTreeMap;

/// The signs that nobody writes for a wall.
const PLAINLY_CORRIDOR: &str = " .-_·□⬜";

/// Gives a sign's meaning.
pub(super) type Key = Box<dyn Fn(char) -> Option<Meaning>>;

pub(super) enum Convention {
    /// With the wall's sign, if that had to be worked out.
    Signs(Key, Option<char>),
    /// One of these two is the wall, and the other the corridor.
    Numbers([char; 2]),
}

/// How often each sign stands in a table, in upper case.
pub(super) struct Counts(BTreeMap<char, usize>);

impl Counts {
    pub(super) fn of(table: &Table) -> Self {
        let mut counts = BTreeMap::new();
        for cell in table.rows.iter().flat_map(|row| &row.symbols).filter(|cell| !cell.is_word) {
            *counts.entry(cell.symbol.to_ascii_uppercase()).or_default() += 1;
        }
        Self(counts)
    }

    pub(super) fn sum(&self, signs: &str) -> usize {
        signs.chars().filter_map(|sign| self.0.get(&sign)).sum()
    }

    pub(super) fn signs(&self) -> impl Iterator<Item = char> {
        self.0.keys().copied()
    }

    fn commonest(&self, test: impl Fn(char) -> bool) -> Option<(char, usize)> {
        self.0
            .iter()
            .map(|(&sign, &count)| (sign, count))
            .filter(|&(sign, _)| test(sign))
            .max_by_key(|&(_, count)| count)
    }

    fn total(&self, test: impl Fn(char) -> bool) -> usize {
        self.0.iter().filter(|(sign, _)| test(**sign)).map(|(_, count)| count).sum()
    }
}

pub(super) fn convention(
    table: &Table,
    counts: &Counts,
    options: &ReadOptions,
) -> Result<Convention, ReadError> {
    let known = |key: fn(char) -> Option<Meaning>| Ok(Convention::Signs(Box::new(key), None));
    let (bits, walls) = (counts.total(is_bit), counts.total(is_wall_symbol));
    let corridor = counts.commonest(|sign| PLAINLY_CORRIDOR.contains(sign));
    // Beside a plain corridor, a lone 0 or 1 is a mark.
    let has_one_bit =
        counts.sum("0").min(counts.sum("1")) <= 1 && corridor.is_some_and(|(_, count)| count > 1);
    match table.legend {
        Legend::MovingAi => return known(moving_ai),
        Legend::Blocks(_) => return known(common),
        Legend::Open
            if counts.sum("P") > 0
                && counts.sum("1") > 0
                && counts.signs().all(|sign| "01PCE".contains(sign)) =>
        {
            return known(so_long);
        }
        Legend::Open if bits > 20 * walls && !has_one_bit => {
            return Ok(Convention::Numbers([
                '0',
                if counts.signs().any(|sign| sign == MINUS_ONE) { MINUS_ONE } else { '1' },
            ]));
        }
        Legend::Open
            if counts.sum("%") > counts.sum("#")
                && (counts.sum("P") > 0 || counts.sum("SE") == 0) =>
        {
            return known(pac_man);
        }
        Legend::Open => {}
    }
    let is_free = |sign: char| {
        !PLAINLY_CORRIDOR.contains(sign)
            && !options.is_mark(sign)
            && !"EFGTB23456789".contains(sign)
    };
    let main = counts.commonest(is_free).filter(|&(_, count)| {
        count >= 3 && (walls == 0 || bits > 20 * walls) && corridor.is_some()
    });
    let wall = main
        .map(|(sign, _)| sign)
        .filter(|_| options.wall.is_empty())
        .or((counts.sum("%") > counts.sum("#")).then_some('%'));
    check_for_doubt(table, counts, options, wall)?;
    // Our own files start at a 0, while textbooks pave their corridors with it.
    let zeros = counts.sum("0");
    let is_paving = zeros > 1 && zeros >= counts.sum(". ") || counts.sum("SA") > 0;
    // Textbooks draw a found path with arrows, so those are doors only beside our own start.
    let is_level = counts.sum("@H") > 0 || zeros == 1 && !is_paving;
    let key = move |sign| match sign {
        _ if Some(sign) == wall => Some(WALL),
        _ if corridor.is_some_and(|(corridor, _)| corridor == sign) => Some(CORRIDOR),
        '0' => Some(if is_paving { CORRIDOR } else { Meaning::Start }),
        _ => common(sign).or_else(|| level(sign).filter(|_| is_level)),
    };
    Ok(Convention::Signs(Box::new(key), wall))
}

fn check_for_doubt(
    table: &Table,
    counts: &Counts,
    options: &ReadOptions,
    wall: Option<char>,
) -> Result<(), ReadError> {
    let mut walls: Vec<char> =
        counts.signs().filter(|&sign| is_wall_symbol(sign) && !options.is_mark(sign)).collect();
    walls.sort_by_key(|&sign| counts.sum(&sign.to_string()));
    if walls.len() >= 3 && options.wall.is_empty() {
        return Err(Cause::ThreeWalls.at_any(table.find(|sign| sign == walls[0])));
    }
    let digit = table.find(|sign| {
        matches!(sign, '1'..='9')
            && Some(sign) != wall
            && !options.is_wall(sign)
            && !options.is_mark(sign)
    });
    if counts.sum("S") > 0 && counts.sum("E") > 0 && digit.is_some() && options.to.is_empty() {
        return Err(Cause::MaybeCosts.at_any(digit));
    }
    Ok(())
}

/// Ours and the textbooks'.
fn common(symbol: char) -> Option<Meaning> {
    match symbol {
        '.' | ' ' | 'O' => Some(CORRIDOR),
        '@' | 'S' | 'A' => Some(Meaning::Start),
        'E' | 'F' | 'G' | 'T' | 'B' => Some(Meaning::Target(None)),
        '1'..='9' => Some(Meaning::Target(Some(symbol as u8 - b'0'))),
        _ => (is_wall_symbol(symbol) && symbol != '%').then_some(WALL),
    }
}

fn level(symbol: char) -> Option<Meaning> {
    match symbol {
        'H' => Some(Meaning::Home),
        _ => Tile::from_symbol(symbol.to_ascii_lowercase()).map(Meaning::Tile),
    }
}

fn pac_man(symbol: char) -> Option<Meaning> {
    match symbol {
        '%' => Some(WALL),
        ' ' | 'G' | 'O' => Some(CORRIDOR),
        'P' => Some(Meaning::Start),
        '.' => Some(Meaning::Target(None)),
        _ => None,
    }
}

fn moving_ai(symbol: char) -> Option<Meaning> {
    match symbol {
        '@' | 'O' | 'T' | 'W' => Some(WALL),
        '.' | 'G' | 'S' | ' ' => Some(CORRIDOR),
        _ => None,
    }
}

/// The 42 school's `.ber`.
fn so_long(symbol: char) -> Option<Meaning> {
    match symbol {
        '1' => Some(WALL),
        'P' => Some(Meaning::Start),
        'C' => Some(Meaning::Target(None)),
        'E' => Some(Meaning::Exit),
        _ => Some(CORRIDOR),
    }
}
