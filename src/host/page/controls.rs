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
pub(super) fn key_id(code: &str) -> u32 {
    crc32fast::hash(code.as_bytes())
}

/// Returns what a physical key types on a US keyboard, after which the browser names it.
fn us_symbol(code: &str) -> Option<char> {
    if let Some(name) = code.strip_prefix("Key").or(code.strip_prefix("Digit")) {
        return name.to_ascii_lowercase().parse().ok();
    }
    Some(match code {
        "Backquote" => '`',
        "Minus" => '-',
        "Equal" => '=',
        "BracketLeft" => '[',
        "BracketRight" => ']',
        "Backslash" => '\\',
        "Semicolon" => ';',
        "Quote" => '\'',
        "Comma" => ',',
        "Period" => '.',
        "Slash" => '/',
        _ => return None,
    })
}

/// Returns the game's name for a key that is not known by its symbol. F11 is left to the browser.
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
    // These two are the browser's Back and Forward.
    if alt && ["ArrowLeft", "ArrowRight"].contains(&down.key.as_str()) {
        return None;
    }
    let code = Some(key_id(&down.code));
    let press =
        Press { code, us_symbol: us_symbol(&down.code), shift, ctrl, alt, logo, is_repeat, now };
    let input = match keyboard.key_down(named(&down.key), press, app) {
        Some(input) => input,
        // The browser's name for a key that types something is that one symbol.
        None => keyboard.symbol(down.key.parse().ok()?, press, app)?,
    };
    // Ctrl+V is left to the browser, which then sends the text without asking for permission.
    if input == Input::Key(Key::Paste) { None } else { Some(input) }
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
        return touch.handle(pointer.phase, finger, at, app, now);
    }
    let input = match (pointer.phase, pointer.button) {
        (Phase::Down, LEFT_BUTTON) => mouse.press(app, at, now),
        (Phase::Down, RIGHT_BUTTON) => Some(Input::RightClick(at)),
        (Phase::Move, _) => mouse.motion(app, at),
        (Phase::Up, LEFT_BUTTON) => mouse.release(app, now),
        // With two buttons down, a browser reports only the release of the last.
        (Phase::Up | Phase::Cancel, _) => {
            mouse.let_go();
            None
        }
        (Phase::Down, _) => None,
    };
    Vec::from_iter(input)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::driver::Driver;
    use crate::base::text::Lang;

    #[test]
    fn the_browsers_code_tells_what_a_key_of_another_layout_means() {
        let app = Driver::new(Lang::En).app;
        let keys = [("\"", "Digit3", '3'), ("σ", "KeyS", 's'), ("х", "BracketLeft", '[')];
        for (key, code, meant) in keys {
            let down = KeyDown {
                key: key.into(),
                code: code.into(),
                shift: false,
                ctrl: false,
                alt: false,
                logo: false,
                is_repeat: false,
            };
            let input = key_input(&mut Keyboard::default(), &down, &app, 0);
            assert_eq!(input, Some(Input::Key(Key::Char(meant))));
        }
    }
}
