//! Fits a field of Harvest to the screen, as large as it can be, and finds the cell under a point.

use crate::base::geometry::{Point, Rect};
use crate::base::grid::{Cell, Size};
use crate::rules::harvest::field::HarvestLevel;
use crate::ui::canvas::Canvas;

/// The sizes, in pixels of art, at which a cell can be drawn.
const SIDES: [i32; 3] = [20, 22, 24];
const MAX_SCALE: i32 = 4;

#[derive(Clone, Copy)]
pub(crate) struct HarvestView {
    /// The area of the screen that is drawn on. Hedges and meadow fill what the field leaves.
    pub(crate) room: Rect,
    /// The part of `room` that nothing else covers.
    area: Rect,
    /// The corner of the first cell, in pixels of art from the corner of `room`.
    origin: Point,
    /// The side of a cell, in pixels of art.
    pub(crate) side: i32,
    /// The side of a cell on the screen.
    cell: i32,
}

impl HarvestView {
    /// Centres the field in `area`, with all of its inlets, and half of the hedge round its open ground.
    pub(crate) fn new(field: &HarvestLevel, area: Rect, room: Rect) -> Self {
        // These bounds are in half cells.
        let mut first = Point::new(i32::MAX, i32::MAX);
        let mut last = Point::default();
        for cell in field.ground.cells_where(|ground| !ground.is_plain_wall()) {
            let hedge = i32::from(field.ground(cell).is_open());
            first =
                Point::new(first.x.min(2 * cell.col - hedge), first.y.min(2 * cell.row - hedge));
            last = Point::new(
                last.x.max(2 * cell.col + 2 + hedge),
                last.y.max(2 * cell.row + 2 + hedge),
            );
        }
        Self::around(Rect::new(first.x, first.y, last.x - first.x, last.y - first.y), area, room)
    }

    /// Fits every cell into `room`, hedges included, as the editor needs.
    pub(crate) fn whole(Size { rows, cols }: Size, room: Rect) -> Self {
        Self::around(Rect::new(0, 0, 2 * cols, 2 * rows), room, room)
    }

    /// Centres a part of the field, given in half cells, in `area`.
    fn around(halves: Rect, area: Rect, room: Rect) -> Self {
        // Rounding moves the field by up to a pixel of art each way.
        let fitting = |margin: i32| {
            (2 * (area.w - margin) / halves.w).min(2 * (area.h - margin) / halves.h).max(2)
        };
        let largest = fitting(2 * (fitting(0) / SIDES[0] + 1));
        let mut sizes = (1..=MAX_SCALE).flat_map(|scale| SIDES.map(|side| (side, side * scale)));
        let (side, cell) = match sizes.rfind(|&(_, cell)| cell <= largest) {
            // Small cells cannot give up much of their size for the sake of even pixels.
            Some((side, cell)) if cell == side && largest >= cell + 4 => (side, largest),
            Some(whole) => whole,
            None => (SIDES[0], largest),
        };
        let middle = area.centre().moved(-room.x, -room.y);
        let origin = Point::new(
            middle.x * side / cell - (halves.x + halves.right()) * side / 4,
            middle.y * side / cell - (halves.y + halves.bottom()) * side / 4,
        );
        Self { room, area, origin, side, cell }
    }

    /// The screen pixels for each pixel of art, rounded down to a whole number.
    pub(crate) fn scale(self) -> i32 {
        (self.cell / self.side).max(1)
    }

    /// The width and height of the art that covers `room`.
    pub(crate) fn art_size(self) -> [i32; 2] {
        [self.room.w, self.room.h].map(|length| length * self.side / self.cell + 1)
    }

    /// Enlarges the art, and puts it on the screen.
    pub(crate) fn show(self, canvas: &mut Canvas, art: &Canvas) {
        if self.cell % self.side == 0 {
            canvas.paste(art, self.room.corner(), self.scale(), self.room);
        } else {
            canvas.paste_scaled(art, self.room, self.cell, self.side);
        }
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
        let first = self
            .room
            .corner()
            .moved(self.origin.x * self.cell / self.side, self.origin.y * self.cell / self.side);
        Rect::new(
            first.x + cell.col * self.cell,
            first.y + cell.row * self.cell,
            self.cell,
            self.cell,
        )
    }

    pub(crate) fn shows_whole(self, cell: Cell) -> bool {
        self.area.intersection(self.cell_rect(cell)) == self.cell_rect(cell)
    }

    /// Returns the cell under a point. The cell may lie outside the field.
    pub(crate) fn cell_at(self, point: Point) -> Cell {
        let first = self.cell_rect(Cell::default());
        Cell::new((point.y - first.y).div_euclid(first.h), (point.x - first.x).div_euclid(first.w))
    }
}
