//! Turns the browser's keys and pointers into the game's inputs.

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

/// The browser names each physical key, as "KeyA", and the keyboard tells keys apart by a number.
pub(super) fn number_of(code: &str) -> u32 {
    crc32fast::hash(code.as_bytes())
}

/// The keys that type nothing. F11 is left to the browser.
fn named(key: &str) -> Option<Key> {
    match key {
        " " => Some(Key::Space),
        "Escape" => Some(Key::Esc),
        "Delete" => Some(Key::Backspace),
        "Enter" | "Tab" | "Backspace" | "F1" => Key::from_name(key),
        _ => Key::from_name(key.strip_prefix("Arrow")?),
    }
}

pub(super) fn key_input(
    keyboard: &mut Keyboard,
    down: &KeyDown,
    app: &App,
    now: Millis,
) -> Option<Input> {
    let &KeyDown { shift, ctrl, alt, logo, is_repeat, .. } = down;
    let press = Press { code: Some(number_of(&down.code)), shift, ctrl, alt, logo, is_repeat, now };
    let by_name = keyboard.key_down(named(&down.key), press, app);
    let input = by_name.or_else(|| keyboard.symbol(down.key.parse().ok()?, press, app));
    // Ctrl+V is left to the browser, which then sends the text without asking for permission.
    input.filter(|input| *input != Input::Key(Key::Paste))
}

/// Whether the browser must leave a key alone. Otherwise it would scroll or search.
pub(super) fn is_for_the_game(down: &KeyDown, input: Option<&Input>, app: &App) -> bool {
    match input {
        Some(&Input::Key(Key::Tab)) => app.meaning(Key::Tab).is_some(),
        Some(_) => true,
        // The game ignores the browser's repeats of a held key, but they must not scroll either.
        None => down.is_repeat && !(down.ctrl || down.alt || down.logo),
    }
}

pub(super) fn pointer_inputs(
    mouse: &mut Mouse,
    touch: &mut Touch,
    pointer: Pointer,
    app: &App,
    now: Millis,
) -> Vec<Input> {
    let at = Point::new(pointer.at[0], pointer.at[1]);
    if let Some(finger) = pointer.finger {
        return touch.take(pointer.phase, (finger, at), app, mouse, now);
    }
    let input = match (pointer.phase, pointer.button) {
        (Phase::Down, LEFT_BUTTON) => mouse.press(app, at, now),
        (Phase::Down, RIGHT_BUTTON) => Some(Input::RightClick(at)),
        (Phase::Move, _) => mouse.motion(app, at),
        (Phase::Up, LEFT_BUTTON) => mouse.release(),
        (Phase::Down | Phase::Up | Phase::Cancel, _) => None,
    };
    Vec::from_iter(input)
}
