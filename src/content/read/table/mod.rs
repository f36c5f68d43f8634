//! The grid of symbols that was found in a file, before anything is known of what they mean.
//! Every format is brought into this one shape.

pub(super) mod endpoints;
pub(super) mod row;

use super::{Cause, Meaning, Place, ReadError};
use crate::base::grid::{Cell, Grid};
use crate::base::text::Text;
use crate::rules::maze::MAX_SIDE;
use endpoints::Endpoints;
use row::{Row, TextCell};

/// What the file's format already tells about the meaning of the symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Legend {
    /// The format tells nothing, so the meanings must be inferred from the symbols themselves.
    Unknown,
    MovingAi,
    /// The table was converted from a drawing or a picture, with `#` for each wall.
    /// The text tells the player what the walls were in the file.
    Converted(Text),
}

#[derive(Debug)]
pub(super) struct Table {
    /// The rows may differ in length.
    pub(super) rows: Vec<Row>,
    pub(super) legend: Legend,
    /// True if the file draws thin walls between its cells. Its cell (r, c) is then at
    /// (2r+1, 2c+1) in the table.
    pub(super) is_drawing: bool,
    /// True if a line states the grid's size, as the input of a programming contest does.
    pub(super) has_size_line: bool,
    pub(super) endpoints: Option<Endpoints>,
}

impl Table {
    /// Refuses a grid that is too large, or too narrow to be a maze.
    pub(super) fn new(rows: Vec<Row>) -> Result<Self, ReadError> {
        let table = Self {
            rows,
            legend: Legend::Unknown,
            is_drawing: false,
            has_size_line: false,
            endpoints: None,
        };
        if table.rows.len().max(table.width()) > MAX_SIDE {
            return Err(Cause::TooManyCells.into());
        }
        if table.width() < 2 {
            return Err(Cause::NoMaze.into());
        }
        Ok(table)
    }

    /// Makes a table of rows that were converted from a maze with thin walls.
    pub(super) fn of_drawing(rows: Vec<Row>) -> Result<Self, ReadError> {
        let legend = Legend::Converted(Text::WallLines);
        Ok(Self { legend, is_drawing: true, ..Self::new(rows)? })
    }

    pub(super) fn width(&self) -> usize {
        self.rows.iter().map(Row::width).max().unwrap_or(0)
    }

    /// The place in the file of the first cell whose symbol, in upper case, passes a test.
    pub(super) fn find(&self, test: impl Fn(char) -> bool) -> Option<Place> {
        self.rows.iter().find_map(|row| {
            let index = row.cells.iter().position(|cell| test(cell.symbol.to_ascii_uppercase()))?;
            Some(row.place(index))
        })
    }

    pub(super) fn place(&self, cell: Cell) -> Place {
        self.rows[cell.row as usize].place(cell.col as usize)
    }

    /// Looks up each symbol, in upper case, and refuses the first that has no meaning.
    /// Short rows are padded with spaces.
    pub(super) fn meanings(
        &self,
        meaning_of: impl Fn(char) -> Option<Meaning>,
    ) -> Result<Grid<Meaning>, ReadError> {
        let width = self.width();
        let mut rows = Vec::new();
        for row in &self.rows {
            let mut meanings = Vec::with_capacity(width);
            for index in 0..width {
                let cell = row.cells.get(index).copied().unwrap_or(TextCell::new(' ', 0));
                match meaning_of(cell.symbol.to_ascii_uppercase()) {
                    Some(meaning) if !cell.is_word => meanings.push(meaning),
                    _ => return Err(row.unknown_symbol_error(index)),
                }
            }
            rows.push(meanings);
        }
        Grid::from_rows(&rows).ok_or(Cause::NoMaze.into())
    }
}
