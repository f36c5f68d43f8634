//! What the game asks of its window beyond miniquad. Where a system cannot tell, the default stands.

use crate::base::geometry::{Point, Rect};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// Minimised, or not shown yet.
    Hidden,
    Plain,
    Maximised,
    FullScreen,
}

/// Places and sizes are those of the window's inside, in the screen's pixels.
pub(crate) trait NativeWindow {
    /// Returns when the window may have an event, or after `limit`.
    fn wait(&self, limit: Duration);

    /// Returns when the system has carried out all that macroquad has asked of it.
    fn finish_requests(&self) {}

    fn shape(&self) -> Option<Shape> {
        None
    }

    fn place(&self) -> Option<Point> {
        None
    }

    /// Where on each monitor it may lie, the first monitor first. None if the system places it.
    fn work_areas(&self) -> Vec<Rect> {
        Vec::new()
    }

    /// It is no longer maximised after this.
    fn set_rect(&self, _rect: Rect) {}

    fn set_full_screen(&self, is_on: bool) {
        macroquad::miniquad::window::set_fullscreen(is_on);
    }

    /// Whether it has the focus, though miniquad has just said that it went.
    fn keeps_focus(&self) -> bool {
        false
    }
}
