//! Reads a maze from a file as people save it. `docs/maze-files.md` describes the kinds.
//!
//! The steps: [`decode`] the bytes into lines; find the table of symbols, in an [`array`] or among
//! the lines ([`table`]); read the symbols ([`symbols`], [`numbers`]); [`check`] the result.

mod array;
mod block;
mod check;
pub(crate) mod decode;
mod drawing;
mod error;
pub(crate) mod harvest;
mod numbers;
mod row;
mod symbols;
mod table;
#[cfg(test)]
mod tests;

use crate::base::grid::Grid;
use crate::rules::maze::{Maze, Tile};
pub(crate) use error::{Cause, Place, ReadError};
pub(crate) use numbers::WallNumber;

pub(crate) const MAX_BYTES: usize = 4 << 20;

/// What one symbol of the file stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Meaning {
    Tile(Tile),
    Start,
    /// A start to which the player must return.
    Home,
    /// With its digit, if it is written as one.
    Target(Option<u8>),
}

const WALL: Meaning = Meaning::Tile(Tile::Wall);
const CORRIDOR: Meaning = Meaning::Tile(Tile::Floor);

type Meanings = Grid<Meaning>;

/// The maze in a file. It has no digits if the file marks no targets.
///
/// Each target can be reached. Whether one walk can take them all is left to the solver.
pub(crate) fn read(bytes: &[u8], wall: Option<WallNumber>) -> Result<Maze, ReadError> {
    let text = decode::text(bytes)?;
    let table = match array::find(&text)? {
        Some(table) => table,
        None => table::find(&text)?,
    };
    let meanings =
        if table.holds_numbers() { numbers::read(&table, wall)? } else { symbols::read(&table)? };
    check::maze(&meanings, &table)
}
