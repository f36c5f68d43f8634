//! The window library's keys, in the game's terms.

use crate::base::grid::Direction;
use crate::host::keyboard::Press;
use crate::model::key::Key;
use crate::ui::animations::Millis;
use macroquad::miniquad::{KeyCode, KeyMods};

pub(super) fn press(code: Option<KeyCode>, mods: KeyMods, is_repeat: bool, now: Millis) -> Press {
    let KeyMods { shift, ctrl, alt, logo } = mods;
    Press { code: code.map(|code| code as u32), shift, ctrl, alt, logo, is_repeat, now }
}

/// The keypad's arrows come as its digits, whatever Num Lock says.
pub(super) fn named(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Up | KeyCode::Kp8 => Key::Arrow(Direction::Up),
        KeyCode::Down | KeyCode::Kp2 => Key::Arrow(Direction::Down),
        KeyCode::Left | KeyCode::Kp4 => Key::Arrow(Direction::Left),
        KeyCode::Right | KeyCode::Kp6 => Key::Arrow(Direction::Right),
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Space => Key::Space,
        KeyCode::Escape => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace | KeyCode::Delete => Key::Backspace,
        KeyCode::F1 => Key::F1,
        KeyCode::F11 => Key::F11,
        _ => return None,
    })
}

/// The codes are those of X11, where the keys that type nothing come last.
pub(super) fn may_type(code: KeyCode) -> bool {
    (code as u32) < 0xFF00
}

/// The digit that a keypad arrow also types.
pub(super) fn keypad_digit(code: KeyCode) -> Option<char> {
    let keys = [(KeyCode::Kp2, '2'), (KeyCode::Kp4, '4'), (KeyCode::Kp6, '6'), (KeyCode::Kp8, '8')];
    keys.into_iter().find(|&(key, _)| key == code).map(|(_, digit)| digit)
}
