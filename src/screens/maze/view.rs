//! How a maze is fitted to the screen, and which cell a point is on.

use crate::base::geometry::{Point, Rect};
use crate::base::grid::{Cell, Size};

/// The side of a maze cell, in pixels of its art.
pub(crate) const TILE: i32 = 12;
const MAX_SCALE: i32 = 4;
const SCROLLING_SCALE: i32 = 2;

#[derive(Clone, Copy)]
pub(crate) struct MazeView {
    pub(crate) rect: Rect,
    /// Screen pixels for each pixel of art.
    pub(crate) scale: i32,
    /// The pixel of art in the top left corner. Not zero only in a maze that scrolls.
    pub(crate) camera: Point,
}

impl MazeView {
    /// The middle of a cell, in pixels of art.
    pub(crate) fn centre_of(cell: Cell) -> Point {
        Point::new(cell.col * TILE + TILE / 2, cell.row * TILE + TILE / 2)
    }

    /// The whole maze as large as it fits, or `None` if it does not.
    pub(crate) fn fitted(size: Size, room: Rect) -> Option<Self> {
        let (w, h) = (size.cols * TILE, size.rows * TILE);
        let scale = (room.w / w).min(room.h / h).min(MAX_SCALE);
        (scale > 0).then(|| Self {
            rect: room.middle(w * scale, h * scale),
            scale,
            camera: Point::default(),
        })
    }

    /// The maze on the stage. One too large for it scrolls, to keep a point of its art in view.
    pub(crate) fn following(size: Size, stage: Rect, focus: Point) -> Self {
        Self::fitted(size, stage).unwrap_or_else(|| {
            let scale = SCROLLING_SCALE;
            let (whole_w, whole_h) = (size.cols * TILE, size.rows * TILE);
            let (w, h) = (whole_w.min(stage.w / scale), whole_h.min(stage.h / scale));
            let corners = Rect::new(0, 0, whole_w - w + 1, whole_h - h + 1);
            Self {
                rect: stage.middle(w * scale, h * scale),
                scale,
                camera: corners.nearest(focus.moved(-w / 2, -h / 2)),
            }
        })
    }

    pub(crate) fn on_screen(&self, art: Point) -> Point {
        self.rect
            .corner()
            .moved((art.x - self.camera.x) * self.scale, (art.y - self.camera.y) * self.scale)
    }

    pub(crate) fn cell_at(&self, point: Point) -> Option<Cell> {
        let art = self
            .camera
            .moved((point.x - self.rect.x) / self.scale, (point.y - self.rect.y) / self.scale);
        self.rect.contains(point).then_some(Cell::new(art.y / TILE, art.x / TILE))
    }
}
