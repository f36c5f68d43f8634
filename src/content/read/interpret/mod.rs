//! Works out what each symbol of a table stands for, and builds the maze.
//!
//! [`symbols`] recognises the convention that the file follows. In a grid of 0 and 1 either could
//! be the wall, so both are tried and [`numbers`] weighs them. [`build`] then makes the maze.

mod build;
mod numbers;
pub(super) mod symbols;

use super::reading::{Origin, Reading};
use super::table::row::{MINUS_ONE, is_wall_symbol};
use super::table::{Legend, Table};
use super::{Cause, CellSelector, Meaning, ReadError, ReadOptions, Role, WALL, has_marker};
use crate::base::grid::Grid;
use crate::base::text::Text;
use numbers::Evidence;
use symbols::{Convention, SymbolCounts, SymbolMap};

/// One way to interpret a table.
struct Candidate {
    symbol_map: SymbolMap,
    meanings: Grid<Meaning>,
    /// The rank of the indexing under which the file's coordinates fit, where 0 is the likeliest
    /// (see `Endpoints::mark`). It is an error if they, or a flag's coordinates, do not fit at all.
    indexing_rank: Result<usize, ReadError>,
}

pub(super) fn interpret(table: &Table, options: &ReadOptions) -> Result<Reading, ReadError> {
    let counts = SymbolCounts::of(table);
    let mut options = options.clone();
    if !wall_option_applies(table, &counts, &options) {
        options.wall.clear();
    }
    for &spot in options.from.iter().chain(&options.to) {
        if let CellSelector::Symbol(symbol) = spot
            && !counts.has(symbol)
        {
            return Err(Cause::NoSuchSymbol(symbol).into());
        }
    }
    let (chosen, inferred_wall) = match symbols::detect_convention(table, &counts, &options)? {
        Convention::Symbols { map, inferred_wall } => {
            let origin = inferred_wall.map(|wall| Origin::Inferred(wall, Text::WallBySymbols));
            (Candidate::new(map, table, &options)?, origin)
        }
        Convention::Numbers { nonzero, ends } => {
            choose_wall_number(nonzero, ends, table, &options)?
        }
    };
    chosen.indexing_rank?;

    // The rest records how the walls, the start and the targets were found, to tell the player.
    let symbols_where = |test: &dyn Fn(Meaning) -> bool| -> Vec<char> {
        let meaning_of = |symbol| options.apply(symbol, (chosen.symbol_map)(symbol));
        counts.symbols().filter(|&symbol| meaning_of(symbol).is_some_and(test)).collect()
    };
    let origin_in_file = |role: Role, default: Text| {
        let markers = symbols_where(&|meaning| meaning.role() == Some(role));
        if !markers.is_empty() {
            Origin::Symbols(markers)
        } else if let Some(endpoints) = table.endpoints
            && has_marker(&chosen.meanings, role)
        {
            Origin::Line(endpoints.line)
        } else {
            Origin::Default(default)
        }
    };
    let wall = match table.legend {
        Legend::Converted(text) => Origin::Format(text),
        Legend::Unknown | Legend::MovingAi => inferred_wall
            .unwrap_or_else(|| Origin::Symbols(symbols_where(&|meaning| meaning == WALL))),
    };
    let start = if options.from.is_some() {
        Origin::Flag("--from")
    } else {
        origin_in_file(Role::Start, Text::FromFirstCell)
    };
    let targets = if options.to.is_empty() {
        origin_in_file(Role::Goal, Text::TargetsDealt)
    } else {
        Origin::Flag("--to")
    };
    Ok(Reading { maze: build::maze(&chosen.meanings, table)?, wall, start, targets })
}

/// `--wall` is ignored for a drawing or a picture, whose walls are not symbols. `--wall 0` and
/// `--wall 1` are meant for number grids, so they are also ignored where wall symbols prevail.
fn wall_option_applies(table: &Table, counts: &SymbolCounts, options: &ReadOptions) -> bool {
    if matches!(table.legend, Legend::Converted(_)) {
        return false;
    }
    let names_a_bit = matches!(options.wall[..], ['0' | '1']);
    let wall_symbols_prevail = counts.count_where(is_wall_symbol) > counts.count("01");
    !(names_a_bit && wall_symbols_prevail)
}

/// Decides whether the wall of a number grid is 0 or its other number, `nonzero`.
/// Returns that candidate, and the reason for it unless the player has named the wall.
fn choose_wall_number(
    nonzero: char,
    ends: Option<[char; 2]>,
    table: &Table,
    options: &ReadOptions,
) -> Result<(Candidate, Option<Origin>), ReadError> {
    numbers::check_grid(table, options)?;
    let candidate = |wall, corridor| {
        Candidate::new(
            symbols::with_ends(numbers::symbol_map(wall, corridor), ends),
            table,
            options,
        )
    };
    let zero_walls = candidate('0', nonzero)?;
    if !options.wall.is_empty() {
        // The option overrides the symbol map, so either candidate would give the same maze.
        return Ok((zero_walls, None));
    }
    if nonzero == MINUS_ONE {
        return Ok((zero_walls, Some(Origin::Inferred('0', Text::WallBySymbols))));
    }
    let one_walls = candidate('1', '0')?;
    // If the coordinates fit neither candidate, report that instead of asking for the wall.
    zero_walls.indexing_rank.or(one_walls.indexing_rank)?;
    let evidence = [&zero_walls, &one_walls]
        .map(|candidate| Evidence::of(&candidate.meanings, candidate.indexing_rank.ok()));
    match numbers::likelier_wall(&evidence, table.has_size_line) {
        Some((0, reason)) => Ok((zero_walls, Some(Origin::Inferred('0', reason)))),
        Some((_, reason)) => Ok((one_walls, Some(Origin::Inferred('1', reason)))),
        None => Err(Cause::WhichWall.into()),
    }
}

impl Candidate {
    /// Applies a symbol map to the table, and then marks the cells that are given by coordinates:
    /// first those in the flags, and then those in the file.
    fn new(symbol_map: SymbolMap, table: &Table, options: &ReadOptions) -> Result<Self, ReadError> {
        let mut meanings = table.meanings(|symbol| options.apply(symbol, symbol_map(symbol)))?;
        let mut indexing_rank = Ok(0);
        let start = options.from.iter().map(|&spot| (spot, Meaning::Start));
        let targets = options.to.iter().map(|&spot| (spot, Meaning::Target(None)));
        for (spot, meaning) in start.chain(targets) {
            let CellSelector::Cell(cell) = spot else { continue };
            match meanings.get(cell) {
                None | Some(WALL | Meaning::Start) => {
                    indexing_rank = Err(Cause::NotOpen(cell).into())
                }
                Some(_) => meanings[cell] = meaning,
            }
        }
        if indexing_rank.is_ok()
            && let Some(endpoints) = table.endpoints
        {
            indexing_rank = endpoints
                .mark(&mut meanings, table.is_drawing, options)
                .ok_or(Cause::EndpointsNotOpen.at_line(endpoints.line));
        }
        Ok(Self { symbol_map, meanings, indexing_rank })
    }
}
