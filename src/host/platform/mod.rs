//! What differs between the systems, and all the `unsafe` code.
//!
//! Each system's module offers the same items. A call that fails does nothing and says nothing.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(target_os = "macos")]
mod audio_queue;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod wave_out;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11_clipboard;
#[cfg(target_os = "linux")]
mod xlib;

#[cfg(unix)]
pub(crate) use signals::{end_if_asked, is_asked_to_end, listen_for_the_end};
#[cfg(unix)]
pub(crate) use unix::{NOT_SUPPORTED, attach_to_terminal, is_standard_error_unseen, today};
#[cfg(target_os = "linux")]
pub(crate) use {
    alsa::Speaker,
    linux::{Waiter, desktop, message_box, take_opened_file, wake},
};
#[cfg(target_os = "macos")]
pub(crate) use {
    audio_queue::Speaker,
    macos::{Waiter, desktop, message_box, take_opened_file, wake},
};
#[cfg(windows)]
pub(crate) use {
    wave_out::Speaker,
    windows::{
        NOT_SUPPORTED, Waiter, attach_to_terminal, desktop, end_if_asked, is_asked_to_end,
        is_standard_error_unseen, listen_for_the_end, message_box, take_opened_file, today, wake,
    },
};

/// Has the frame drawn before a wait, so that only showing it is left for afterwards.
pub(crate) fn flush_drawing() {
    // SAFETY: called within a frame, where the context is current and nothing else borrows it.
    unsafe {
        macroquad::window::get_internal_gl().flush();
        macroquad::miniquad::gl::glFlush();
    }
}

pub(crate) fn read_clipboard() -> String {
    #[cfg(target_os = "linux")]
    if let Some(text) = x11_clipboard::read() {
        return text;
    }
    macroquad::miniquad::window::clipboard_get().unwrap_or_default()
}

pub(crate) fn write_clipboard(text: &str) {
    #[cfg(target_os = "linux")]
    if x11_clipboard::write(text).is_some() {
        return;
    }
    macroquad::miniquad::window::clipboard_set(text);
}

const TITLE: &str = "Maze & Canal";

/// What is known of the screen before a window opens.
#[derive(Clone, Copy, Default)]
pub(crate) struct Desktop {
    /// Width and height, in the units of a window's size.
    pub(crate) size: Option<[i32; 2]>,
    /// Whether those units are points, which a dense screen multiplies, and not pixels.
    pub(crate) counts_points: bool,
    pub(crate) is_wayland: bool,
}
