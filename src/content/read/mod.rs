//! Reads a maze from a file as people save it. `docs/maze-files.md` describes the formats.
//!
//! Reading takes two steps:
//!
//! 1. [`formats`] recognises the file's format and extracts a [`table`] of symbols. Text with one
//!    row on each line goes on to [`lines`], and from there to [`drawings`] if its walls are lines.
//! 2. [`interpret`] works out what each symbol stands for, and builds the maze.
//!
//! A file that could be read in several ways is refused, and [`question`] lists the readings from
//! which the player may choose.
//!
//! In these modules a *symbol* is one character of the grid, and a *marker* is a symbol that stands
//! for the start or a target. A *bit* is a number that stands for wall or corridor: 0, 1 or -1.

pub(crate) mod decode;
mod drawings;
mod error;
mod formats;
mod interpret;
mod lines;
mod options;
pub(crate) mod question;
mod reading;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use error::{Cause, Place, ReadError};
pub(crate) use options::{CellSelector, ReadOptions, parse_symbols};
pub(crate) use reading::Reading;

use crate::base::grid::{Cell, Grid, Size};
use crate::rules::maze::Tile;
use table::Table;
use table::row::is_wall_symbol;

const MIB: usize = 1 << 20;
pub(crate) const MAX_BYTES: usize = 4 * MIB;
/// A pack has at most this many levels.
pub(crate) const MAX_LEVELS: usize = 1000;
const MAX_PIXELS_A_SIDE: u32 = 4096;

/// A file or a pasted text, as it was handed to the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Source {
    /// The file's name, or `None` for pasted text.
    pub(crate) name: Option<String>,
    pub(crate) bytes: Vec<u8>,
}

/// What one symbol of the file stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Meaning {
    Tile(Tile),
    Start,
    /// A start to which the player must return.
    Home,
    /// A cell that the player must visit. It holds the target's digit if the file writes one.
    Target(Option<u8>),
    /// The cell where the walk must end, after the targets.
    Exit,
}

/// The part that a marker plays in the walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Start,
    /// A cell to walk to: a target or an exit.
    Goal,
}

impl Meaning {
    /// Returns `None` for a plain tile, which is not a marker.
    fn role(self) -> Option<Role> {
        match self {
            Self::Tile(_) => None,
            Self::Start | Self::Home => Some(Role::Start),
            Self::Target(_) | Self::Exit => Some(Role::Goal),
        }
    }
}

const WALL: Meaning = Meaning::Tile(Tile::Wall);
const CORRIDOR: Meaning = Meaning::Tile(Tile::Floor);

/// Reads a maze in any format. Each of its targets can be reached from the start, but only the
/// solver can tell whether one walk can take them all.
pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let table = formats::find_table(bytes, options)?;
    interpret::interpret(&table, options).map_err(|error| blame_first_line(&table, error))
}

/// A heading such as `a b` is made of markers, so it passes for a row until it causes an error.
/// The fault is then that line, which has neither wall nor corridor, and not its letters.
fn blame_first_line(table: &Table, error: ReadError) -> ReadError {
    let first = &table.rows[0];
    let is_tile = |symbol: char| is_wall_symbol(symbol) || ".0".contains(symbol);
    let is_like_next = table.rows.get(1).is_none_or(|next| {
        let is_repeated =
            |symbol: char| next.visible().filter(|&other| other == symbol).count() > 1;
        first.visible().any(is_repeated)
    });
    let is_involved = error.cause == Cause::TwoStarts
        || error.place.is_some_and(|place| place.line == first.line);
    if is_involved && !is_like_next && !first.visible().any(is_tile) {
        return Cause::StrayLine.at_line(first.line);
    }
    error
}

fn has_marker(meanings: &Grid<Meaning>, role: Role) -> bool {
    meanings.values().iter().any(|meaning| meaning.role() == Some(role))
}

/// The cells on the edge of a grid, each once, clockwise from the top left.
fn border_cells(Size { rows, cols }: Size) -> Vec<Cell> {
    let mut cells: Vec<Cell> = (0..cols).map(|col| Cell::new(0, col)).collect();
    cells.extend((1..rows).map(|row| Cell::new(row, cols - 1)));
    if rows > 1 {
        cells.extend((0..cols - 1).rev().map(|col| Cell::new(rows - 1, col)));
    }
    if cols > 1 {
        cells.extend((1..rows - 1).rev().map(|row| Cell::new(row, 0)));
    }
    cells
}

/// The largest step that lands on each of the offsets when counting from 0, and at least 1.
/// Walls at offsets 0, 8 and 12 give 4, which is then the width of a cell.
fn common_step(offsets: impl IntoIterator<Item = usize>) -> usize {
    fn gcd(a: usize, b: usize) -> usize {
        if b == 0 { a } else { gcd(b, a % b) }
    }
    offsets.into_iter().fold(0, gcd).max(1)
}
