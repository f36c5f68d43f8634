//! Reads a maze from a file as people save it. `docs/maze-files.md` describes the kinds.
//!
//! The steps: [`kinds`] chooses the reader that finds a table of signs; [`meaning`] works out what
//! each cell is; [`check`] makes the maze. What is ambiguous is refused, and [`question`] has its choices.

mod account;
mod array;
mod block;
mod box_lines;
mod check;
pub(crate) mod decode;
mod drawing;
mod ends;
mod error;
mod hex;
mod kinds;
mod lines;
mod margins;
mod meaning;
mod moving_ai;
mod notes;
mod numbers;
mod options;
mod picture;
mod prose;
pub(crate) mod question;
mod row;
mod split;
mod symbols;
mod table;
#[cfg(test)]
mod tests;
mod underscores;
mod usual;

pub(crate) use account::Reading;
pub(crate) use error::{Cause, Place, ReadError};
pub(crate) use options::{ReadOptions, Spot, symbols_in};

use crate::base::grid::Grid;
use crate::rules::maze::Tile;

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
    /// Where the walk must end, after the targets.
    Exit,
}

impl Meaning {
    /// 0 for a start, and 1 for what is walked to.
    fn role(self) -> Option<usize> {
        match self {
            Self::Tile(_) => None,
            Self::Start | Self::Home => Some(0),
            Self::Target(_) | Self::Exit => Some(1),
        }
    }
}

const WALL: Meaning = Meaning::Tile(Tile::Wall);
const CORRIDOR: Meaning = Meaning::Tile(Tile::Floor);

type Meanings = Grid<Meaning>;

/// Each target can be reached. Whether one walk can take them all is left to the solver.
pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    meaning::read(&kinds::find(bytes, options)?, options)
}
