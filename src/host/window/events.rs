//! Collects every event of a frame, in order, and runs the frame.
//!
//! The window stands on macroquad's lower layer, miniquad. The upper one has a built-in interface
//! that cannot be turned off, and that empties the clipboard for as long as Ctrl+C or Ctrl+X is down.

use super::Window;
use super::keys::{keypad_digit, may_type};
use crate::host::platform;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, window};

#[derive(Clone, Copy)]
pub(super) enum Raw {
    /// With whether the system calls it a repeat.
    KeyDown(KeyCode, KeyMods, bool),
    KeyUp(KeyCode),
    /// With the key that typed it.
    Symbol(char, Option<KeyCode>, KeyMods, bool),
    Motion(f32, f32),
    Press(f32, f32),
    Release,
    RightClick(f32, f32),
    Wheel(f32),
    Focus(bool),
    Close,
}

/// A keypad arrow also types its digit: on X11 just before the key, elsewhere just after it.
fn is_one_press(key: Option<&Raw>, symbol: Option<&Raw>) -> bool {
    matches!((key, symbol), (Some(&Raw::KeyDown(code, ..)), Some(&Raw::Symbol(symbol, ..))) if keypad_digit(code) == Some(symbol))
}

impl EventHandler for Window {
    fn update(&mut self) {}

    fn draw(&mut self) {
        self.run_frame();
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, is_repeat: bool) {
        let key = Raw::KeyDown(code, mods, is_repeat);
        self.events.pop_if(|last| is_one_press(Some(&key), Some(last)));
        // On X11 a symbol comes before its key.
        let typed =
            self.events.pop_if(|last| matches!(last, Raw::Symbol(_, None, ..)) && may_type(code));
        self.events.push(key);
        if let Some(Raw::Symbol(symbol, _, mods, is_repeat)) = typed {
            self.events.push(Raw::Symbol(symbol, Some(code), mods, is_repeat));
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.events.push(Raw::KeyUp(code));
    }

    fn char_event(&mut self, symbol: char, mods: KeyMods, is_repeat: bool) {
        let code = match self.events.last() {
            Some(&Raw::KeyDown(code, ..)) if may_type(code) => Some(code),
            _ => None,
        };
        let symbol = Raw::Symbol(symbol, code, mods, is_repeat);
        if !is_one_press(self.events.last(), Some(&symbol)) {
            self.events.push(symbol);
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(Raw::Motion(x, y));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.events.push(Raw::Press(x, y)),
            MouseButton::Right => self.events.push(Raw::RightClick(x, y)),
            _ => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        if button == MouseButton::Left {
            self.events.push(Raw::Release);
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        self.events.push(Raw::Wheel(up));
    }

    fn window_minimized_event(&mut self) {
        self.events.push(Raw::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.events.push(Raw::Focus(true));
    }

    fn files_dropped_event(&mut self) {
        // Under Wayland there is none: the drop has been offered already.
        if let Some(path) = window::dropped_file_path(0) {
            platform::offer_file(Some(path));
        }
    }

    fn quit_requested_event(&mut self) {
        // macOS asks in the same way at logging out, and a refusal would stop that.
        if cfg!(target_os = "macos") || platform::is_asked_to_end() {
            return self.leave(Ok(()));
        }
        window::cancel_quit();
        self.events.push(Raw::Close);
    }
}
