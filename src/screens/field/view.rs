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
    /// Fits a field on a game's stage. An upright screen keeps `left` pixels free at its left.
    pub(crate) fn on_stage(bars: &Bars, size: Size, left: i32) -> Self {
        let area = if bars.is_upright {
            let top = bars.stage.y + RIVER_HEIGHT;
            Rect::new(left, top, bars.stage.w - left - 6, bars.panel.y - top - 2)
        } else {
            Rect::new(92, bars.panel.y, bars.panel.h, bars.panel.h)
        };
        let cells = size.rows.max(size.cols);
        let scale = if cells <= 5 { 3 } else { 2 };
        let side = (area.w.min(area.h) / scale / cells).min(30) / 2 * 2;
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
