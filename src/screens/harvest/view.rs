//! Fits a field of Harvest to the screen, as large as it can be, and finds the cell under a point.

use crate::base::geometry::{Point, Rect};
use crate::base::grid::{Cell, Size};
use crate::rules::harvest::field::{Ground, HarvestLevel};

/// The sizes, in pixels of art, at which a cell can be drawn.
const SIDES: [i32; 3] = [20, 22, 24];

#[derive(Clone, Copy)]
pub(crate) struct HarvestView {
    /// The area of the screen that is drawn on. Hedges and meadow fill what the field leaves.
    pub(crate) room: Rect,
    /// The corner of the first cell, in pixels of art from the corner of `room`.
    origin: Point,
    /// The side of a cell, in pixels of art.
    pub(crate) side: i32,
    /// Screen pixels for each pixel of art.
    pub(crate) scale: i32,
}

impl HarvestView {
    /// Centres the field's open ground in `area`, with a margin of half a cell.
    pub(crate) fn new(field: &HarvestLevel, area: Rect, room: Rect) -> Self {
        let open: Vec<Cell> = field.ground.cells_where(Ground::is_open).collect();
        let span = |of: fn(&Cell) -> i32| {
            [open.iter().map(of).min(), open.iter().map(of).max()].map(Option::unwrap_or_default)
        };
        let [top, bottom] = span(|cell| cell.row);
        let [left, right] = span(|cell| cell.col);
        let largest = (area.w / (right - left + 2)).min(area.h / (bottom - top + 2));
        Self::around([top, bottom], [left, right], largest, area, room)
    }

    /// Fits every cell into `room`, hedges included, as the editor needs.
    pub(crate) fn whole(Size { rows, cols }: Size, room: Rect) -> Self {
        Self::around([0, rows - 1], [0, cols - 1], (room.w / cols).min(room.h / rows), room, room)
    }

    /// Centres a range of rows and columns in `area`, with cells of at most `largest` screen
    /// pixels.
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

    /// Returns a cell's place in the picture before it is enlarged.
    pub(crate) fn plot(self, cell: Cell) -> Rect {
        Rect::new(
            self.origin.x + cell.col * self.side,
            self.origin.y + cell.row * self.side,
            self.side,
            self.side,
        )
    }

    pub(crate) fn cell_rect(self, cell: Cell) -> Rect {
        let Rect { x, y, w, h } = self.plot(cell);
        Rect::new(
            self.room.x + x * self.scale,
            self.room.y + y * self.scale,
            w * self.scale,
            h * self.scale,
        )
    }

    /// Returns the cell under a point. The cell may lie outside the field.
    pub(crate) fn cell_at(self, point: Point) -> Cell {
        let first = self.cell_rect(Cell::default());
        Cell::new((point.y - first.y).div_euclid(first.h), (point.x - first.x).div_euclid(first.w))
    }
}
