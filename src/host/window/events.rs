//! Collects every event of a frame, in order. Polling for keys instead would lose some.

use super::keyboard::keypad_digit;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

#[derive(Clone, Copy)]
pub(super) enum Raw {
    /// With whether the system calls it a repeat.
    KeyDown(KeyCode, KeyMods, bool),
    KeyUp(KeyCode),
    Symbol(char, KeyMods, bool),
    Motion(f32, f32),
    Click(f32, f32),
    Focus(bool),
}

pub(super) struct Events {
    subscriber: usize,
    list: Vec<Raw>,
}

impl Events {
    pub(super) fn subscribe() -> Self {
        Self { subscriber: register_input_subscriber(), list: Vec::new() }
    }

    pub(super) fn take(&mut self) -> Vec<Raw> {
        repeat_all_miniquad_input(self, self.subscriber);
        // macroquad also queues each typed symbol for polling, and that queue would grow for ever.
        macroquad::input::clear_input_queue();
        std::mem::take(&mut self.list)
    }
}

/// A keypad arrow also types its digit: on X11 just before the key, elsewhere just after it.
fn is_one_press(key: Option<&Raw>, symbol: Option<&Raw>) -> bool {
    matches!((key, symbol), (Some(&Raw::KeyDown(code, ..)), Some(&Raw::Symbol(symbol, ..))) if keypad_digit(code) == Some(symbol))
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, is_repeat: bool) {
        let key = Raw::KeyDown(code, mods, is_repeat);
        self.list.pop_if(|last| is_one_press(Some(&key), Some(last)));
        self.list.push(key);
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.list.push(Raw::KeyUp(code));
    }

    fn char_event(&mut self, symbol: char, mods: KeyMods, is_repeat: bool) {
        let symbol = Raw::Symbol(symbol, mods, is_repeat);
        if !is_one_press(self.list.last(), Some(&symbol)) {
            self.list.push(symbol);
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.list.pop_if(|last| matches!(last, Raw::Motion(..)));
        self.list.push(Raw::Motion(x, y));
    }

    /// The press counts, not the release: a pointer entering the window sends a false one.
    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.list.push(Raw::Click(x, y));
        }
    }

    fn window_minimized_event(&mut self) {
        self.list.push(Raw::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.list.push(Raw::Focus(true));
    }
}
