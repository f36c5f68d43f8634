//! Draws a draft with the art of its game.

use super::brushes::board_of;
use crate::base::geometry::{Point, Rect};
use crate::base::grid::{Cell, Direction, Size};
use crate::content::deal::Game;
use crate::content::draft::DraftBoard;
use crate::screens::maze::view::MazeView;
use crate::screens::{harvest, maze};
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;

/// Where the cells of a draft lie on the screen.
#[derive(Clone, Copy)]
pub(super) enum DraftView {
    Maze(MazeView),
    Harvest(harvest::view::HarvestView),
}

impl DraftView {
    pub(super) fn cell_rect(self, cell: Cell) -> Rect {
        match self {
            Self::Maze(view) => view.cell_rect(cell),
            Self::Harvest(view) => view.cell_rect(cell),
        }
    }

    /// Returns the cell under a point. The cell may lie outside the draft.
    pub(super) fn cell_at(self, point: Point) -> Option<Cell> {
        match self {
            Self::Maze(view) => view.cell_at(point),
            Self::Harvest(view) => view.room.contains(point).then(|| view.cell_at(point)),
        }
    }

    pub(super) fn draw(self, canvas: &mut Canvas, board: &DraftBoard, route: &[Direction]) {
        match (self, board) {
            (Self::Maze(view), DraftBoard::Maze(maze)) => {
                maze::overview::draw_in(canvas, view, maze, route)
            }
            (Self::Harvest(view), DraftBoard::Harvest(field)) => {
                harvest::board::draw_in(canvas, view, field, route)
            }
            // A view is always made for the board that it draws.
            (Self::Maze(_), DraftBoard::Harvest(_)) | (Self::Harvest(_), DraftBoard::Maze(_)) => {}
        }
    }
}

/// Draws a single symbol, for the button of a brush.
pub(super) fn draw_symbol(canvas: &mut Canvas, centre: Point, game: Game, symbol: char) {
    let Some(board) = board_of(symbol, game) else { return };
    let room = Rect::around(centre, 24, 24);
    let one_cell = Size::new(1, 1);
    let draft_view = match board {
        DraftBoard::Maze(_) => DraftView::Maze(MazeView::whole(one_cell, room)),
        DraftBoard::Harvest(_) => {
            DraftView::Harvest(harvest::view::HarvestView::whole(one_cell, room))
        }
    };
    draft_view.draw(canvas, &board, &[]);
}

/// Draws the whole of a level within `room`, however large the level is.
pub(crate) fn thumbnail(canvas: &mut Canvas, room: Rect, board: &DraftBoard) {
    let field = match board {
        DraftBoard::Maze(maze) => return maze::overview::overview(canvas, room, maze, &[]),
        DraftBoard::Harvest(field) => field,
    };
    let Size { rows, cols } = field.ground.size();
    // Harvest's art has no small size, so a large field is drawn whole and then shrunk.
    let halves = (2..)
        .find(|halves| halves * room.w >= 40 * (cols - 1) && halves * room.h >= 40 * (rows - 1))
        .unwrap_or(2);
    let mut art = Canvas::new(room.w * halves / 2, room.h * halves / 2, Ink::Leaf);
    let view = harvest::view::HarvestView::new(field, art.rect(), art.rect());
    harvest::board::draw_in(&mut art, view, field, &[]);
    canvas.stretch(&art, room);
}
