//! The browser's keys and pointers, in the game's terms.

use super::message::{KeyDown, Phase, Pointer};
use super::touch::Touch;
use crate::app::{App, Input};
use crate::base::geometry::Point;
use crate::host::keyboard::{Keyboard, Press};
use crate::host::mouse::Mouse;
use crate::model::key::Key;
use crate::ui::animations::Millis;

const LEFT_BUTTON: i32 = 0;
const RIGHT_BUTTON: i32 = 2;

#[derive(Default)]
pub(super) struct Controls {
    pub(super) keyboard: Keyboard,
    pub(super) mouse: Mouse,
    touch: Touch,
}

pub(super) fn number_of(code: &str) -> u32 {
    crc32fast::hash(code.as_bytes())
}

/// F11 is left to the browser.
fn named(key: &str) -> Option<Key> {
    match key {
        " " => Some(Key::Space),
        "Escape" => Some(Key::Esc),
        "Delete" => Some(Key::Backspace),
        "Enter" | "Tab" | "Backspace" | "F1" => Key::from_name(key),
        _ => Key::from_name(key.strip_prefix("Arrow")?),
    }
}

impl Controls {
    pub(super) fn key_down(&mut self, down: &KeyDown, app: &App, now: Millis) -> Option<Input> {
        let &KeyDown { shift, ctrl, alt, logo, is_repeat, .. } = down;
        let press =
            Press { code: Some(number_of(&down.code)), shift, ctrl, alt, logo, is_repeat, now };
        let by_name = self.keyboard.key_down(named(&down.key), press, app);
        let input = by_name.or_else(|| self.keyboard.symbol(down.key.parse().ok()?, press, app));
        // For Ctrl+V the browser sends the text itself, and asks no leave.
        input.filter(|input| *input != Input::Key(Key::Paste))
    }

    /// Whether the browser must leave a key alone, as it would else scroll or search.
    pub(super) fn is_ours(down: &KeyDown, input: Option<&Input>, app: &App) -> bool {
        match input {
            Some(&Input::Key(Key::Tab)) => app.meaning(Key::Tab).is_some(),
            Some(_) => true,
            None => down.is_repeat && !(down.ctrl || down.alt || down.logo),
        }
    }

    pub(super) fn point(&mut self, pointer: Pointer, app: &App, now: Millis) -> Vec<Input> {
        let at = Point::new(pointer.at[0], pointer.at[1]);
        let input = match (pointer.finger, pointer.phase, pointer.button) {
            (Some(finger), phase, _) => {
                return self.touch.take(phase, (finger, at), app, &mut self.mouse, now);
            }
            (_, Phase::Down, LEFT_BUTTON) => self.mouse.press(app, at, now),
            (_, Phase::Down, RIGHT_BUTTON) => Some(Input::RightClick(at)),
            (_, Phase::Move, _) => self.mouse.motion(app, at),
            (_, Phase::Up, LEFT_BUTTON) => self.mouse.release(),
            _ => None,
        };
        input.into_iter().collect()
    }

    /// What a held key or a resting finger has come to by now.
    pub(super) fn due(&mut self, app: &App, now: Millis) -> Option<Input> {
        let repeat = self.keyboard.repeat(now, |way| app.is_blocked(way));
        repeat.map(Input::Key).or_else(|| self.touch.long_press(app, now))
    }

    pub(super) fn next_due(&self, app: &App) -> Option<Millis> {
        self.keyboard.next_repeat().into_iter().chain(self.touch.long_press_at(app)).min()
    }
}
