//! The grid of symbols that a reader has found in a file, with what the file says around it.

use super::ends::Ends;
use super::row::{Row, Symbol};
use super::{Cause, Meaning, Meanings, Place, ReadError};
use crate::base::grid::{Cell, Grid};
use crate::base::text::Text;
use crate::rules::maze::MAX_SIDE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Legend {
    /// What the signs mean is still to be found.
    Open,
    MovingAi,
    /// The reader has written `#` for each wall, which in the file is this.
    Blocks(Text),
}

#[derive(Debug)]
pub(super) struct Table {
    pub(super) rows: Vec<Row>,
    pub(super) legend: Legend,
    /// Whether the file's cells lie between walls, so that each takes two blocks.
    pub(super) is_drawing: bool,
    /// Whether a line gives its size, as in a contest.
    pub(super) has_size: bool,
    pub(super) ends: Option<Ends>,
}

impl Table {
    pub(super) fn new(rows: Vec<Row>) -> Result<Self, ReadError> {
        let table =
            Self { rows, legend: Legend::Open, is_drawing: false, has_size: false, ends: None };
        match table.rows.len().max(table.width()) {
            side if side > MAX_SIDE => Err(Cause::TooManyCells.into()),
            _ if table.width() < 2 => Err(Cause::NoMaze.into()),
            _ => Ok(table),
        }
    }

    pub(super) fn of_drawing(rows: Vec<Row>) -> Result<Self, ReadError> {
        Ok(Self { legend: Legend::Blocks(Text::WallLines), is_drawing: true, ..Self::new(rows)? })
    }

    pub(super) fn width(&self) -> usize {
        self.rows.iter().map(|row| row.symbols.len()).max().unwrap_or(0)
    }

    /// The place of the first cell whose symbol, in upper case, passes a test.
    pub(super) fn find(&self, test: impl Fn(char) -> bool) -> Option<Place> {
        self.rows.iter().find_map(|row| {
            Some(
                row.place(
                    row.symbols.iter().position(|cell| test(cell.symbol.to_ascii_uppercase()))?,
                ),
            )
        })
    }

    pub(super) fn place(&self, cell: Cell) -> Place {
        self.rows[cell.row as usize].place(cell.col as usize)
    }

    /// Reads each symbol, in upper case. Short rows are padded with spaces.
    pub(super) fn meanings(
        &self,
        meaning: impl Fn(char) -> Option<Meaning>,
    ) -> Result<Meanings, ReadError> {
        let width = self.width();
        let read = |row: &Row, index: usize| {
            let cell = row.symbols.get(index).copied().unwrap_or(Symbol::new(' ', 0));
            let known = meaning(cell.symbol.to_ascii_uppercase()).filter(|_| !cell.is_word);
            known.ok_or_else(|| row.unknown(index))
        };
        let rows = self.rows.iter().map(|row| (0..width).map(|index| read(row, index)).collect());
        Ok(Grid::from_rows(&rows.collect::<Result<Vec<_>, _>>()?).ok_or(Cause::NoMaze)?)
    }
}
