//! Collects every event of a frame, in order. Polling with `is_key_pressed` would lose keys in a burst.

use super::keys::{keypad_digit, may_type};
use crate::host::platform;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

#[derive(Clone, Copy)]
pub(super) enum WindowEvent {
    KeyDown {
        code: KeyCode,
        mods: KeyMods,
        is_repeat: bool,
    },
    KeyUp(KeyCode),
    /// A symbol was typed. `code` is the key that typed it, if that is known.
    Typed {
        symbol: char,
        code: Option<KeyCode>,
        mods: KeyMods,
        is_repeat: bool,
    },
    Motion(f32, f32),
    Press(f32, f32),
    Release,
    RightClick(f32, f32),
    Wheel(f32),
    Focus(bool),
}

pub(super) struct EventQueue {
    subscriber: usize,
    events: Vec<WindowEvent>,
}

impl EventQueue {
    pub(super) fn subscribe() -> Self {
        Self { subscriber: register_input_subscriber(), events: Vec::new() }
    }

    /// Returns all that has happened since the last call.
    pub(super) fn take(&mut self) -> Vec<WindowEvent> {
        repeat_all_miniquad_input(self, self.subscriber);
        // macroquad also queues each typed symbol for polling, and that queue would grow for ever.
        macroquad::input::clear_input_queue();
        // `platform` takes drops itself, except in an X11 window that has no GLX.
        if let Some(path) = macroquad::prelude::get_dropped_files().pop().and_then(|file| file.path)
        {
            platform::offer_file(Some(path));
        }
        std::mem::take(&mut self.events)
    }
}

// A key press that types something is two events. On X11 the symbol comes just before its key, and
// elsewhere just after it. Both handlers below join the two, and put the key first. A keypad arrow
// also types its digit, which is dropped.
impl EventHandler for EventQueue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, is_repeat: bool) {
        let mut typed_before = None;
        if let Some(&WindowEvent::Typed { symbol, code: None, .. }) = self.events.last()
            && (may_type(code) || keypad_digit(code) == Some(symbol))
        {
            self.events.pop();
            typed_before = Some(symbol);
        }
        self.events.push(WindowEvent::KeyDown { code, mods, is_repeat });
        if let Some(symbol) = typed_before {
            self.char_event(symbol, mods, is_repeat);
        }
    }

    fn char_event(&mut self, symbol: char, mods: KeyMods, is_repeat: bool) {
        let code = match self.events.last() {
            Some(&WindowEvent::KeyDown { code, .. }) if keypad_digit(code) == Some(symbol) => {
                return;
            }
            Some(&WindowEvent::KeyDown { code, .. }) if may_type(code) => Some(code),
            _ => None,
        };
        self.events.push(WindowEvent::Typed { symbol, code, mods, is_repeat });
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.events.push(WindowEvent::KeyUp(code));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(WindowEvent::Motion(x, y));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.events.push(WindowEvent::Press(x, y)),
            MouseButton::Right => self.events.push(WindowEvent::RightClick(x, y)),
            MouseButton::Middle | MouseButton::Unknown => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        if button == MouseButton::Left {
            self.events.push(WindowEvent::Release);
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        self.events.push(WindowEvent::Wheel(up));
    }

    /// miniquad reports every loss of focus under this name.
    fn window_minimized_event(&mut self) {
        self.events.push(WindowEvent::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.events.push(WindowEvent::Focus(true));
    }
}
