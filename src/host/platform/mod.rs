//! The code that differs between operating systems, and all the `unsafe` code of the desktop program.
//!
//! Each system's module offers the same items. A call that fails does nothing and prints nothing.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod offered_file;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use crate::base::geometry::{Point, Rect};
use std::cell::Cell;
use std::time::Duration;

#[cfg(target_os = "linux")]
pub(crate) use linux::*;
#[cfg(target_os = "macos")]
pub(crate) use macos::*;
pub(crate) use offered_file::{OfferedFile, offer_file, show_open_dialog, take_offered_file};
#[cfg(unix)]
pub(crate) use unix::*;
#[cfg(windows)]
pub(crate) use windows::*;

/// Returns 64 random bits from the system, or the time if the system has none to give.
pub(crate) fn entropy() -> u64 {
    use rand::TryRng;
    let since_1970 = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
    rand::rngs::SysRng.try_next_u64().unwrap_or(since_1970.as_nanos() as u64)
}

thread_local! {
    static ON_FORCED_EXIT: Cell<Option<Box<dyn FnOnce()>>> = Cell::default();
}

/// Windows and macOS may end the program between two frames, as at logging out. `save` runs first.
pub(crate) fn on_forced_exit(save: impl FnOnce() + 'static) {
    ON_FORCED_EXIT.set(Some(Box::new(save)));
}

#[cfg(not(target_os = "linux"))]
fn prepare_for_forced_exit() {
    if let Some(save) = ON_FORCED_EXIT.take() {
        save();
    }
}

/// Makes OpenGL draw the frame before the loop sleeps, so that only showing it is left afterwards.
pub(crate) fn flush_drawing() {
    // SAFETY: called within a frame, where the context is current and nothing else borrows it.
    unsafe {
        macroquad::window::get_internal_gl().flush();
        macroquad::miniquad::gl::glFlush();
    }
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn read_clipboard() -> String {
    arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text()).unwrap_or_default()
}

/// Returns whether the clipboard took the text.
#[cfg(not(target_os = "linux"))]
pub(crate) fn write_clipboard(text: &str) -> bool {
    arboard::Clipboard::new().and_then(|mut clipboard| clipboard.set_text(text)).is_ok()
}

/// Windows and macOS keep a copied text themselves when the program ends.
#[cfg(not(target_os = "linux"))]
pub(crate) fn hand_over_clipboard() {}

/// On Windows and macOS, miniquad's own key codes already name the physical key.
#[cfg(not(target_os = "linux"))]
pub(crate) fn take_scancode() -> Option<(u32, Option<char>)> {
    None
}

const TITLE: &str = "Maze & Canal";

/// What is known of the screen before a window opens.
#[derive(Clone, Copy, Default)]
pub(crate) struct Desktop {
    /// The width and height of the primary monitor's work area, in the units of a window's size.
    pub(crate) size: Option<[i32; 2]>,
    /// Whether a window's size is in points. On a dense screen a point is several pixels.
    pub(crate) uses_points: bool,
    pub(crate) is_wayland: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WindowState {
    /// The window is minimised, or has not been shown yet.
    Hidden,
    Normal,
    Maximised,
    FullScreen,
}

/// What the game needs of its window beyond miniquad. A system that cannot do one of these things
/// keeps the default method. Positions and sizes are in screen pixels, and leave out the frame.
pub(crate) trait NativeWindow {
    /// Returns when the window may have an event, or after `limit`.
    fn wait(&self, limit: Duration);

    /// Returns when the system has carried out all that macroquad has asked of it.
    fn finish_requests(&self) {}

    fn state(&self) -> Option<WindowState> {
        None
    }

    fn position(&self) -> Option<Point> {
        None
    }

    /// Returns where the window may lie on each monitor, beginning with the primary one. The list is
    /// empty if the system positions the window itself.
    fn work_areas(&self) -> Vec<Rect> {
        Vec::new()
    }

    /// Moves and resizes the window. A maximised window is restored first.
    fn set_rect(&self, _rect: Rect) {}

    fn set_full_screen(&self, is_on: bool) {
        macroquad::miniquad::window::set_fullscreen(is_on);
    }

    /// Whether the window still has the focus, although miniquad has just reported losing it.
    fn keeps_focus(&self) -> bool {
        false
    }
}
