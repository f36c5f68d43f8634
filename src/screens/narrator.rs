//! A board in words, for a player who does not see it.

use crate::base::geometry::Rect;
use crate::base::grid::{Cell, Direction, Size};
use crate::base::text::{Lang, Text};
use crate::model::action::Action;
use crate::model::event::Event;
use crate::ui::context::Context;

/// A board with more cells is too large to be read cell by cell. Every level of Harvest has fewer.
const MAX_CELLS_TO_READ: usize = 256;

/// What one input has done on a board.
pub(crate) struct Deed<'a> {
    /// It is `None` for a click or a drag on the board.
    pub(crate) action: Option<Action>,
    pub(crate) events: &'a [Event],
}

/// Each text that it returns is one sentence, which may lack its capital and its full stop.
pub(crate) trait Narrator {
    fn board_size(&self) -> Size;

    /// The cell of the smiley, or of the cursor.
    fn here(&self) -> Cell;

    /// Where a cell is drawn.
    fn cell_rect(&self, cell: Cell, context: Context) -> Rect;

    fn cell_name(&self, cell: Cell, lang: Lang) -> String;

    /// What has happened, with the most important first.
    fn news(&self, deed: &Deed, lang: Lang) -> Vec<String>;

    /// What the player must know of [`Self::here`] after each move.
    fn whereabouts(&self, lang: Lang) -> Vec<String>;

    /// What each arrow would do. On a board with a cursor, that is the cell to which it leads.
    fn options(&self, lang: Lang) -> Vec<String> {
        let neighbour = |way: Direction| {
            let name = self.next_to_read(self.here(), way).map(|cell| self.cell_name(cell, lang));
            lang.labelled(&lang.way(way), &name.unwrap_or_else(|| Text::FieldsEdge.translate(lang)))
        };
        Direction::ALL.map(neighbour).into()
    }

    /// All that is left to deal with, and where it is.
    fn inventory(&self, lang: Lang) -> Vec<String>;

    /// Where an arrow takes the reading cursor. Returns `None` if it cannot go that way.
    fn next_to_read(&self, from: Cell, direction: Direction) -> Option<Cell> {
        Some(from.beside(direction)).filter(|&cell| self.board_size().contains(cell))
    }

    fn is_too_large_to_read(&self) -> bool {
        self.board_size().area() > MAX_CELLS_TO_READ
    }
}
