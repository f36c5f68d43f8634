//! How a field is fitted into a room, as large as it can be.

use crate::base::geometry::{Point, Rect};
use crate::base::grid::{Cell, Size};
use crate::rules::harvest::field::{Field, Ground};

/// The sides that a cell's art may have.
const SIDES: [i32; 3] = [20, 22, 24];

#[derive(Clone, Copy)]
pub(crate) struct View {
    /// All of it is drawn on, with hedges and meadow around the field.
    pub(crate) room: Rect,
    /// Of the first cell, in pixels of art from the room's corner.
    origin: Point,
    pub(crate) side: i32,
    /// Screen pixels for each pixel of art.
    pub(crate) scale: i32,
}

impl View {
    /// The open ground goes in the middle of `area`, with half a cell of its border.
    pub(crate) fn new(field: &Field, area: Rect, room: Rect) -> Self {
        let open: Vec<Cell> = field.ground.cells_where(Ground::is_open).collect();
        let span = |of: fn(&Cell) -> i32| {
            [open.iter().map(of).min(), open.iter().map(of).max()].map(Option::unwrap_or_default)
        };
        let ([top, bottom], [left, right]) = (span(|cell| cell.row), span(|cell| cell.col));
        let largest = (area.w / (right - left + 2)).min(area.h / (bottom - top + 2));
        Self::around([top, bottom], [left, right], largest, area, room)
    }

    /// With every cell, hedge or not.
    pub(crate) fn whole(Size { rows, cols }: Size, room: Rect) -> Self {
        Self::around([0, rows - 1], [0, cols - 1], (room.w / cols).min(room.h / rows), room, room)
    }

    /// Some rows and columns go in the middle of `area`, with cells no larger than `largest`.
    fn around(
        [top, bottom]: [i32; 2],
        [left, right]: [i32; 2],
        largest: i32,
        area: Rect,
        room: Rect,
    ) -> Self {
        let mut sizes = (1..=4).flat_map(|scale| SIDES.map(|side| (side, scale)));
        let (side, scale) =
            sizes.rfind(|(side, scale)| side * scale <= largest).unwrap_or((SIDES[0], 1));
        let middle = area.centre().moved(-room.x, -room.y);
        let origin = Point::new(
            middle.x / scale - (left + right + 1) * side / 2,
            middle.y / scale - (top + bottom + 1) * side / 2,
        );
        Self { room, origin, side, scale }
    }

    /// In pixels of art.
    pub(crate) fn plot(self, cell: Cell) -> Rect {
        Rect::new(
            self.origin.x + cell.col * self.side,
            self.origin.y + cell.row * self.side,
            self.side,
            self.side,
        )
    }

    pub(crate) fn on_screen(self, cell: Cell) -> Rect {
        let Rect { x, y, w, h } = self.plot(cell);
        Rect::new(
            self.room.x + x * self.scale,
            self.room.y + y * self.scale,
            w * self.scale,
            h * self.scale,
        )
    }

    /// It may lie outside the field.
    pub(crate) fn cell_at(self, point: Point) -> Cell {
        let first = self.on_screen(Cell::default());
        Cell::new((point.y - first.y).div_euclid(first.h), (point.x - first.x).div_euclid(first.w))
    }
}
