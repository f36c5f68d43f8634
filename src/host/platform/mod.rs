//! What differs between the systems, and all the `unsafe` code.
//!
//! Each system's module offers the same items. A call that fails does nothing and says nothing.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod native_window;
mod opening;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::cell::Cell;

#[cfg(target_os = "linux")]
pub(crate) use linux::*;
#[cfg(target_os = "macos")]
pub(crate) use macos::*;
pub(crate) use native_window::{NativeWindow, Shape};
pub(crate) use opening::{Opening, ask_for_a_file, offer_file, take_opening};
#[cfg(windows)]
pub(crate) use windows::*;
#[cfg(unix)]
pub(crate) use {signals::*, unix::*};

/// 64 bits that no other run has.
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

/// Has the frame drawn before a wait, so that only showing it is left for afterwards.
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

/// Tells whether it worked.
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
    /// Width and height of the first monitor's work area, in the units of a window's size.
    pub(crate) size: Option<[i32; 2]>,
    /// Whether those units are points, which a dense screen multiplies, and not pixels.
    pub(crate) counts_points: bool,
    pub(crate) is_wayland: bool,
}
