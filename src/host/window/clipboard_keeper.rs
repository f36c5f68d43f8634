//! Undoes what macroquad's built-in UI does to the clipboard.
//!
//! That UI cannot be turned off. In each frame in which Ctrl+C or Ctrl+X is down, it copies its own
//! selection, which is always empty, and it does so before any of our code runs. So the clipboard is
//! read when Ctrl goes down, and written again in each such frame.

use crate::host::native::NativeHost;
use crate::host::platform::NativeWindow;
use crate::host::session::Host;
use macroquad::input::{KeyCode, is_key_down, is_key_pressed};

#[derive(Default)]
pub(super) struct ClipboardKeeper {
    was_ctrl_down: bool,
}

impl ClipboardKeeper {
    /// Call this before the frame's input is handled, or it could overwrite what the player copies.
    pub(super) fn keep(&mut self, host: &mut NativeHost, window: &dyn NativeWindow) {
        // These two conditions are the ones that macroquad's UI tests.
        let is_ctrl_down = is_key_down(KeyCode::LeftControl) || is_key_down(KeyCode::RightControl);
        let is_c_or_x_down =
            [KeyCode::C, KeyCode::X].into_iter().any(|key| is_key_down(key) || is_key_pressed(key));

        if is_ctrl_down && is_c_or_x_down {
            // The system must finish macroquad's empty copy first, or that would overwrite ours.
            window.finish_requests();
            host.restore_clipboard();
        } else if is_ctrl_down && !self.was_ctrl_down {
            // The host remembers the text that it reads, for `restore_clipboard`.
            host.read_clipboard();
        }
        self.was_ctrl_down = is_ctrl_down;
    }
}
