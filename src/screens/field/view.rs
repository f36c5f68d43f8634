//! How a field is fitted to the screen, and which cell a point is on.

use crate::base::geometry::{Point, Rect};
use crate::base::grid::{Cell, Size};
use crate::screens::play::bars::Bars;

/// The room above the field for the river and its sluice.
const RIVER_HEIGHT: i32 = 34;

#[derive(Clone, Copy)]
pub(crate) struct FieldView {
    pub(crate) rect: Rect,
    /// The side of a cell, in pixels of art. It is even, so that a ditch lies in its middle.
    pub(crate) side: i32,
    /// Screen pixels for each pixel of art.
    pub(crate) scale: i32,
}

impl FieldView {
    /// Fits a field into the part of the stage that `panel` leaves, with `left` pixels free at its left.
    pub(crate) fn on_stage(bars: &Bars, panel: Rect, size: Size, left: i32) -> Self {
        let room = bars.beside(panel).below(RIVER_HEIGHT).indented(left);
        let area =
            Rect { w: room.w - 6, h: room.h - if bars.is_upright() { 2 } else { 6 }, ..room };
        let cell = area.w.min(area.h) / size.rows.max(size.cols);
        // The art is drawn for sides from about 16 to 30 pixels.
        let scale = if cell < 30 { 1 } else { ((cell + 25) / 30).clamp(2, 4) };
        let side = (cell / scale).min(30) / 2 * 2;
        Self { rect: area.middle(size.cols * side * scale, size.rows * side * scale), side, scale }
    }

    pub(crate) fn cell_rect(&self, cell: Cell) -> Rect {
        let side = self.side * self.scale;
        Rect::new(self.rect.x + cell.col * side, self.rect.y + cell.row * side, side, side)
    }

    pub(crate) fn cell_at(&self, point: Point) -> Option<Cell> {
        let side = self.side * self.scale;
        self.rect
            .contains(point)
            .then_some(Cell::new((point.y - self.rect.y) / side, (point.x - self.rect.x) / side))
    }
}
