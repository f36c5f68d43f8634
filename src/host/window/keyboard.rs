//! Turns the system's key events into presses, and repeats held arrows at a pace of our own.

use crate::base::grid::Direction;
use crate::model::key::Key;
use crate::ui::animations::Millis;
use macroquad::miniquad::{KeyCode, KeyMods};

const FIRST_REPEAT: Millis = 200;
const REPEAT: Millis = 75;

/// The letters of the Russian layout, and the Latin letters on the same keys.
const RUSSIAN: (&str, &str) = ("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm");

#[derive(Default)]
pub(super) struct Keyboard {
    /// The system's repeat flag alone cannot be trusted: it sticks when a release is missed.
    down: Vec<KeyCode>,
    last_symbol: Option<char>,
    /// The arrows that repeat, oldest first.
    held: Vec<Direction>,
    next_repeat: Millis,
    is_repeating: bool,
}

impl Keyboard {
    pub(super) fn key_down(
        &mut self,
        code: KeyCode,
        mods: KeyMods,
        is_repeat: bool,
        now: Millis,
    ) -> Option<Key> {
        if is_repeat && self.down.contains(&code) {
            return None;
        }
        self.key_up(code);
        self.down.push(code);
        if let Some(direction) = arrow(code) {
            if mods.shift {
                return Some(Key::Run(direction));
            }
            // Rolling over to another arrow keeps the stride.
            self.is_repeating &= !self.held.is_empty();
            self.next_repeat = now + if self.is_repeating { REPEAT } else { FIRST_REPEAT };
            self.held.push(direction);
            return Some(Key::Arrow(direction));
        }
        match code {
            KeyCode::Enter | KeyCode::KpEnter => Some(if mods.alt { Key::F11 } else { Key::Enter }),
            // These belong to the desktop, as in Alt+Tab, or to an input method, as in Ctrl+Space.
            _ if mods.alt || mods.ctrl || mods.logo => None,
            KeyCode::Space => Some(Key::Space),
            KeyCode::Escape => Some(Key::Esc),
            KeyCode::Tab => Some(Key::Tab),
            KeyCode::Backspace | KeyCode::Delete => Some(Key::Backspace),
            KeyCode::F1 => Some(Key::F1),
            KeyCode::F11 => Some(Key::F11),
            _ => None,
        }
    }

    pub(super) fn key_up(&mut self, code: KeyCode) {
        self.down.retain(|&down| down != code);
        self.held.retain(|&held| Some(held) != arrow(code));
    }

    /// Letters are taken as typed, not by their place, so that they work under any layout.
    pub(super) fn symbol(&mut self, typed: char, mods: KeyMods, is_repeat: bool) -> Option<Key> {
        let symbol = latin(typed, mods.ctrl);
        let is_held = self.last_symbol.replace(symbol) == Some(symbol) && is_repeat;
        // AltGr arrives as Ctrl with Alt, and types ordinary symbols.
        let is_command = mods.ctrl && !mods.alt || mods.logo;
        match symbol {
            'z' if is_command && mods.shift => Some(Key::Char('y')),
            // Undo and redo are worth holding down.
            'z' | 'y' => Some(Key::Char(symbol)),
            _ if is_held => None,
            'c' if is_command => Some(Key::Copy),
            'v' if is_command => Some(Key::Paste),
            'o' if is_command => Some(Key::Open),
            _ => (symbol.is_ascii_graphic() && !is_command && mods.alt == mods.ctrl)
                .then_some(Key::Char(symbol)),
        }
    }

    /// For when releases may have been missed.
    pub(super) fn release_all(&mut self) {
        *self = Self::default();
    }

    /// The arrows that are down now repeat no more.
    pub(super) fn stop_repeating(&mut self) {
        self.held.clear();
    }

    pub(super) fn is_any_down(&self) -> bool {
        !self.down.is_empty()
    }

    pub(super) fn next_repeat(&self) -> Option<Millis> {
        (!self.held.is_empty()).then_some(self.next_repeat)
    }

    /// The newest held arrow that leads somewhere, when it is due. So a turn can be pressed early.
    pub(super) fn repeat(
        &mut self,
        now: Millis,
        is_blocked: impl Fn(Direction) -> bool,
    ) -> Option<Key> {
        if self.held.is_empty() || now < self.next_repeat {
            return None;
        }
        // A late frame keeps the beat, but a very late one does not make up for lost steps.
        (self.next_repeat, self.is_repeating) =
            ((self.next_repeat + REPEAT).max(now + REPEAT / 2), true);
        self.held.iter().rev().copied().find(|&direction| !is_blocked(direction)).map(Key::Arrow)
    }
}

/// The keypad's arrows come as its digits, whatever Num Lock says.
fn arrow(code: KeyCode) -> Option<Direction> {
    match code {
        KeyCode::Up | KeyCode::Kp8 => Some(Direction::Up),
        KeyCode::Down | KeyCode::Kp2 => Some(Direction::Down),
        KeyCode::Left | KeyCode::Kp4 => Some(Direction::Left),
        KeyCode::Right | KeyCode::Kp6 => Some(Direction::Right),
        _ => None,
    }
}

/// The digit that a keypad arrow also types.
pub(super) fn keypad_digit(code: KeyCode) -> Option<char> {
    let keys = [(KeyCode::Kp2, '2'), (KeyCode::Kp4, '4'), (KeyCode::Kp6, '6'), (KeyCode::Kp8, '8')];
    keys.into_iter().find(|&(key, _)| key == code).map(|(_, digit)| digit)
}

/// What a typed symbol means to the game, in lower case.
fn latin(typed: char, with_ctrl: bool) -> char {
    let symbol = typed.to_lowercase().next().unwrap_or(typed);
    match symbol {
        // Windows types Ctrl+A to Ctrl+Z as control codes.
        '\u{1}'..='\u{1A}' if with_ctrl => char::from(b'a' + symbol as u8 - 1),
        '？' | '/' => '?',
        // AZERTY's top row, without Shift.
        '&' => '1',
        'é' => '2',
        'à' => '0',
        _ => RUSSIAN
            .0
            .chars()
            .zip(RUSSIAN.1.chars())
            .find(|&(russian, _)| russian == symbol)
            .map_or(symbol, |(_, latin)| latin),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::{Down, Right};

    const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };

    fn holding_right() -> Keyboard {
        let mut keyboard = Keyboard::default();
        assert_eq!(keyboard.key_down(KeyCode::Kp6, PLAIN, false, 0), Some(Key::Arrow(Right)));
        keyboard
    }

    #[test]
    fn a_held_arrow_repeats_at_our_pace_and_not_the_systems() {
        let mut keyboard = holding_right();
        assert_eq!(keyboard.key_down(KeyCode::Kp6, PLAIN, true, 30), None);
        let repeats: Vec<Millis> =
            (0..400).filter(|&now| keyboard.repeat(now, |_| false).is_some()).collect();
        assert_eq!(repeats, [200, 275, 350]);
    }

    #[test]
    fn a_turn_pressed_early_is_taken_at_the_corner() {
        let mut keyboard = holding_right();
        keyboard.key_down(KeyCode::Down, PLAIN, false, 100);
        assert_eq!(keyboard.repeat(1000, |way| way == Down), Some(Key::Arrow(Right)));
        assert_eq!(keyboard.repeat(2000, |_| false), Some(Key::Arrow(Down)));
        keyboard.key_up(KeyCode::Down);
        assert_eq!(keyboard.repeat(3000, |_| false), Some(Key::Arrow(Right)));
    }

    #[test]
    fn a_key_held_from_the_last_round_does_not_walk_into_the_next() {
        let mut keyboard = holding_right();
        keyboard.stop_repeating();
        assert_eq!(keyboard.key_down(KeyCode::Kp6, PLAIN, true, 900), None);
        assert_eq!(keyboard.repeat(1000, |_| false), None);
    }

    #[test]
    fn losing_the_focus_releases_keys_and_their_next_press_counts() {
        let mut keyboard = holding_right();
        keyboard.release_all();
        assert_eq!(keyboard.repeat(1000, |_| false), None);
        assert_eq!(keyboard.key_down(KeyCode::Kp6, PLAIN, true, 1100), Some(Key::Arrow(Right)));
    }

    #[test]
    fn letters_work_in_either_case_and_under_other_layouts() {
        let typed = |symbol, mods| Keyboard::default().symbol(symbol, mods, false);
        for (symbol, meant) in [('S', 's'), ('ы', 's'), ('Т', 'n'), ('？', '?'), ('é', '2')] {
            assert_eq!(typed(symbol, PLAIN), Some(Key::Char(meant)));
        }
        for symbol in ['c', 'с', '\u{3}'] {
            assert_eq!(typed(symbol, KeyMods { ctrl: true, ..PLAIN }), Some(Key::Copy));
        }
    }
}
