//! How a maze is fitted to the screen, and which cell a point is on.

use crate::base::geometry::{Point, Rect};
use crate::base::grid::{Cell, Size};
use crate::ui::canvas::Canvas;

/// The side of a maze cell, in pixels of its art.
pub(crate) const TILE: i32 = 12;
const MAX_SCALE: i32 = 4;

/// A scale, as the ratio of `screen` pixels to `art` pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Zoom {
    screen: i32,
    art: i32,
}

impl Zoom {
    const DOUBLE: Self = Self::new(2, 1);
    const ONE_AND_A_HALF: Self = Self::new(3, 2);
    /// The zooms that zooming in and out steps through, smallest first.
    pub(super) const STEPS: [Self; 10] = [
        Self::new(1, 24),
        Self::new(1, 12),
        Self::new(1, 6),
        Self::new(1, 4),
        Self::new(1, 2),
        Self::new(1, 1),
        Self::ONE_AND_A_HALF,
        Self::DOUBLE,
        Self::new(3, 1),
        Self::new(MAX_SCALE, 1),
    ];

    const fn new(screen: i32, art: i32) -> Self {
        Self { screen, art }
    }

    /// The usual zoom for a maze that is too large for the stage. One that is only a little too tall
    /// is made to fit, so that it scrolls sideways alone.
    pub(super) fn scrolling(size: Size, stage: Rect) -> Self {
        let side = stage.h / size.rows;
        if (3 * TILE / 2..2 * TILE).contains(&side) { Self::new(side, TILE) } else { Self::DOUBLE }
    }

    pub(crate) fn on_screen(self, art: i32) -> i32 {
        art * self.screen / self.art
    }

    pub(super) fn in_art(self, screen: i32) -> i32 {
        screen * self.art / self.screen
    }

    pub(super) fn exceeds(self, other: Self) -> bool {
        self.screen * other.art > other.screen * self.art
    }

    /// Whether the art would have to be shrunk, in which case plain blocks are drawn in its place.
    pub(crate) fn is_schematic(self) -> bool {
        self.screen < self.art
    }

    /// Returns the largest whole-number zoom at which the maze fits, or `None` if it fits at none.
    pub(crate) fn largest_integer_fit(size: Size, room: Rect) -> Option<Self> {
        let scale = (room.w / (size.cols * TILE)).min(room.h / (size.rows * TILE));
        (scale > 0).then_some(Self::new(scale.min(MAX_SCALE), 1))
    }

    /// Returns the largest zoom at which all of the maze is visible.
    pub(crate) fn showing_all(size: Size, room: Rect) -> Self {
        let side = (room.w / size.cols).min(room.h / size.rows);
        // Small cells cannot give up any of their size for the sake of even pixels.
        if (TILE + 2..2 * TILE).contains(&side) {
            return Self::new(side, TILE);
        }
        match Self::largest_integer_fit(size, room) {
            Some(zoom) => zoom,
            None if side > 0 => Self::new(side, TILE),
            None => Self::new(1, 1 + (TILE * size.cols / room.w).max(TILE * size.rows / room.h)),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct MazeView {
    /// The area of the screen that the maze covers.
    pub(crate) rect: Rect,
    pub(crate) zoom: Zoom,
    /// The part of the art that is shown.
    pub(crate) visible: Rect,
}

impl MazeView {
    /// The middle of a cell, in pixels of art.
    pub(crate) fn centre_of(cell: Cell) -> Point {
        Point::new(cell.col * TILE + TILE / 2, cell.row * TILE + TILE / 2)
    }

    /// Fits a maze into `room`. One that is too large scrolls, so that `focus`, a point of its art,
    /// stays as near the middle as it can.
    pub(crate) fn new(size: Size, room: Rect, zoom: Zoom, focus: Point) -> Self {
        let whole_w = size.cols * TILE;
        let whole_h = size.rows * TILE;
        let w = whole_w.min(zoom.in_art(room.w));
        let h = whole_h.min(zoom.in_art(room.h));
        let corner =
            Rect::new(0, 0, whole_w - w + 1, whole_h - h + 1).clamp(focus.moved(-w / 2, -h / 2));
        Self {
            rect: room.middle(zoom.on_screen(w), zoom.on_screen(h)),
            zoom,
            visible: Rect::new(corner.x, corner.y, w, h),
        }
    }

    pub(crate) fn whole(size: Size, room: Rect) -> Self {
        Self::new(size, room, Zoom::showing_all(size, room), Point::default())
    }

    pub(super) fn shows_all(&self, size: Size) -> bool {
        (self.visible.w, self.visible.h) == (size.cols * TILE, size.rows * TILE)
    }

    pub(crate) fn on_screen(&self, art: Point) -> Point {
        self.rect.corner().moved(
            self.zoom.on_screen(art.x - self.visible.x),
            self.zoom.on_screen(art.y - self.visible.y),
        )
    }

    pub(super) fn in_art(&self, point: Point) -> Point {
        self.visible
            .corner()
            .moved(self.zoom.in_art(point.x - self.rect.x), self.zoom.in_art(point.y - self.rect.y))
    }

    pub(crate) fn cell_at(&self, point: Point) -> Option<Cell> {
        let art = self.in_art(point);
        self.rect.contains(point).then_some(Cell::new(art.y / TILE, art.x / TILE))
    }

    pub(crate) fn cell_rect(&self, cell: Cell) -> Rect {
        let side = self.zoom.on_screen(TILE);
        Rect::around(self.on_screen(Self::centre_of(cell)), side, side)
    }

    /// Scales the art of the visible part, and puts it on the screen.
    pub(crate) fn show(&self, canvas: &mut Canvas, art: &Canvas) {
        match self.zoom {
            Zoom { screen, art: 1 } => canvas.paste(art, self.rect.corner(), screen, self.rect),
            _ => canvas.stretch(art, self.rect),
        }
    }
}
