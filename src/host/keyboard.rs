//! Turns key events into inputs, and repeats held moves at a pace of our own.

use crate::app::{App, Input};
use crate::base::grid::Direction;
use crate::model::action::Action;
use crate::model::key::Key;
use crate::ui::animations::Millis;
use std::ops::RangeInclusive;

pub(super) const REPEAT_INTERVAL: Millis = 75;
/// After Esc has closed something, another Esc is ignored for this long, so that it does not quit.
const ESC_DEBOUNCE: Millis = 500;
/// macOS reports the arrows and the function keys as if they typed these private-use characters.
const MACOS_FUNCTION_KEYS: RangeInclusive<char> = '\u{F700}'..='\u{F8FF}';

/// A key going down.
#[derive(Clone, Copy, Default)]
pub(super) struct Press {
    /// This number tells the key from the others until it goes up. It is `None` for a symbol that
    /// no known key has typed, such as one from an input method.
    pub(super) code: Option<u32>,
    /// What the same physical key types on a US keyboard, without Shift.
    pub(super) us_symbol: Option<char>,
    pub(super) shift: bool,
    pub(super) ctrl: bool,
    pub(super) alt: bool,
    pub(super) logo: bool,
    /// Whether the system reports this press as the repeat of a held key.
    pub(super) is_repeat: bool,
    pub(super) now: Millis,
}

#[derive(Default)]
pub(super) struct Keyboard {
    /// The codes of the keys that are down. The system's repeat flag alone cannot be trusted,
    /// because it sticks when a release is missed.
    down: Vec<u32>,
    last_symbol: Option<char>,
    /// The moves that repeat, oldest first, each with its key's code.
    held: Vec<(Direction, u32)>,
    next_repeat: Millis,
    is_repeating: bool,
    esc_ignored_until: Millis,
}

impl Keyboard {
    /// Handles any key going down. `key` is its name, if it is one of the named keys such as Enter.
    /// A key that types something also reaches [`Self::symbol`].
    pub(super) fn key_down(&mut self, key: Option<Key>, press: Press, app: &App) -> Option<Input> {
        let code = press.code?;
        // While Cmd is down, macOS reports no key going up, so a held move would never end.
        if press.logo {
            self.stop_repeating();
        }
        // Backspace follows the system's repeats where it erases a letter or a step.
        let is_erasing = key == Some(Key::Backspace)
            && (app.typed_text().is_some() || app.meaning(Key::Backspace) == Some(Action::Undo));
        if press.is_repeat && self.down.contains(&code) && !is_erasing {
            return None;
        }
        self.key_up(code);
        self.down.push(code);
        let key = key?;
        let has_modifier = press.alt || press.ctrl || press.logo;
        let key = match key {
            Key::Arrow(direction) => self.start_move(direction, press, app),
            Key::Enter if press.alt => Key::F11,
            Key::Enter => Key::Enter,
            _ => {
                // Such chords belong to the desktop (Alt+Tab) or to an input method (Ctrl+Space).
                if has_modifier {
                    return None;
                }
                key
            }
        };
        if key == Key::Esc && press.now < self.esc_ignored_until {
            return None;
        }
        if key == Key::Esc && (app.dialog().is_some() || app.shows_result() || app.is_reading()) {
            self.esc_ignored_until = press.now + ESC_DEBOUNCE;
        }
        Some(Input::Key(key))
    }

    fn start_move(&mut self, direction: Direction, press: Press, app: &App) -> Key {
        if press.shift {
            return Key::Run(direction);
        }
        // An arrow that is pressed while another repeats goes on at that pace, with no first delay.
        if self.held.is_empty() {
            self.is_repeating = false;
        }
        let first_delay = app.progress.settings.repeat_delay.into();
        let delay = if self.is_repeating { REPEAT_INTERVAL } else { first_delay };
        self.next_repeat = press.now + delay;
        if let Some(code) = press.code.filter(|_| !press.logo) {
            self.held.push((direction, code));
        }
        Key::Arrow(direction)
    }

    pub(super) fn key_up(&mut self, code: u32) {
        self.down.retain(|&down| down != code);
        self.held.retain(|&(_, held)| held != code);
    }

    /// Handles a typed symbol. It is text while a name is being typed, and otherwise a shortcut.
    pub(super) fn symbol(&mut self, typed: char, press: Press, app: &App) -> Option<Input> {
        if MACOS_FUNCTION_KEYS.contains(&typed) {
            return None;
        }
        let lower_case = typed.to_lowercase().next().unwrap_or(typed);
        let is_held = press.is_repeat && self.last_symbol == Some(lower_case);
        self.last_symbol = Some(lower_case);
        // AltGr arrives as Ctrl with Alt, and types ordinary symbols.
        let is_command = press.ctrl && !press.alt || press.logo;
        if app.typed_text().is_some() && !is_command {
            // Space and Backspace have already come through `key_down`.
            if typed.is_control() || typed == ' ' {
                return None;
            }
            return Some(Input::Typed(typed.into()));
        }
        let symbol = shortcut_symbol(lower_case, press, |symbol| Binding::of(symbol, app));
        let is_alt_alone = press.alt && !press.ctrl;
        let key = if is_command {
            command_key(symbol, press.shift)?
        } else if symbol.is_ascii_graphic() && !is_alt_alone {
            Key::Char(symbol)
        } else {
            return None;
        };
        let action = app.meaning(key);
        // Only undo and redo follow the system's repeats. Moves repeat at our own pace.
        if is_held && !matches!(action, Some(Action::Undo | Action::Redo)) {
            return None;
        }
        let Some(Action::Move(direction)) = action else { return Some(Input::Key(key)) };
        if press.is_repeat && self.held.iter().any(|&(_, code)| Some(code) == press.code) {
            return None;
        }
        Some(Input::Key(self.start_move(direction, press, app)))
    }

    /// Forgets all keys. Call this when releases may have been missed, as after a loss of focus.
    pub(super) fn release_all(&mut self) {
        *self = Self::default();
    }

    /// Stops the moves that are held now from repeating, until their keys are pressed again.
    pub(super) fn stop_repeating(&mut self) {
        self.held.clear();
    }

    pub(super) fn next_repeat(&self) -> Option<Millis> {
        (!self.held.is_empty()).then_some(self.next_repeat)
    }

    /// If a repeat is due, this returns the newest held move that is not blocked. So a player can
    /// press a turn early, and it is taken at the corner.
    pub(super) fn repeat(
        &mut self,
        now: Millis,
        is_blocked: impl Fn(Direction) -> bool,
    ) -> Option<Key> {
        if self.held.is_empty() || now < self.next_repeat {
            return None;
        }
        // A late frame keeps the beat, but a very late one does not make up for lost steps.
        self.next_repeat = (self.next_repeat + REPEAT_INTERVAL).max(now + REPEAT_INTERVAL / 2);
        self.is_repeating = true;
        self.held
            .iter()
            .rev()
            .map(|&(direction, _)| direction)
            .find(|&direction| !is_blocked(direction))
            .map(Key::Arrow)
    }
}

/// Returns what a letter means together with Ctrl or Cmd.
fn command_key(symbol: char, shift: bool) -> Option<Key> {
    match symbol {
        'z' if shift => Some(Key::Redo),
        'z' => Some(Key::Undo),
        'y' => Some(Key::Redo),
        'c' => Some(Key::Copy),
        'v' => Some(Key::Paste),
        'o' => Some(Key::Open),
        _ => None,
    }
}

/// How much use the game has for a symbol at the moment, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Binding {
    Unbound,
    OnAnotherScreen,
    OnThisScreen,
}

impl Binding {
    fn of(symbol: char, app: &App) -> Self {
        let key = Key::Char(symbol);
        if app.meaning(key).is_some() {
            Self::OnThisScreen
        } else if app.progress.settings.keymap.meanings(key).next().is_some() {
            Self::OnAnotherScreen
        } else {
            Self::Unbound
        }
    }
}

/// Returns the symbol to look up in the keymap for a key that has typed `typed`, in lower case.
///
/// This is the one rule for all layouts. A key means the ASCII symbol that it types. In three cases
/// it means what the same physical key means on a US keyboard instead:
///
/// 1. It types no ASCII symbol, as Russian's letters and Czech's `ě` do.
/// 2. It is Q or W, and types punctuation that is not bound, as under Greek and Hebrew.
/// 3. It is a digit key without Shift, and types punctuation that is unbound or of less use than
///    the digit. So Czech's `+` is 1 on the title, and zooms in a maze.
fn shortcut_symbol(typed: char, press: Press, binding: impl Fn(char) -> Binding) -> char {
    // Windows types Ctrl+A to Ctrl+Z as control codes.
    if press.ctrl && ('\u{1}'..='\u{1A}').contains(&typed) {
        return char::from(b'a' + typed as u8 - 1);
    }
    let as_typed = resolve_alias(typed);
    let Some(us_symbol) = press.us_symbol else { return as_typed };
    let goes_by_position = if !typed.is_ascii_punctuation() {
        !typed.is_ascii()
    } else if matches!(us_symbol, 'q' | 'w') {
        binding(typed) == Binding::Unbound
    } else if us_symbol.is_ascii_digit() && !press.shift && !press.alt {
        binding(as_typed) == Binding::Unbound || binding(as_typed) < binding(us_symbol)
    } else {
        false
    };
    if goes_by_position { resolve_alias(us_symbol) } else { as_typed }
}

/// `?` and `+` also work without the Shift that they need on a US keyboard.
fn resolve_alias(symbol: char) -> char {
    match symbol {
        '/' | '？' => '?',
        '=' => '+',
        _ => symbol,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::driver::Driver;
    use crate::base::text::Lang;
    use crate::content::deal::Game;
    use crate::model::action::Scheme;
    use crate::model::keymap::Keymap;
    use Direction::{Down, Right};

    fn press(code: u32, is_repeat: bool, now: Millis) -> Press {
        Press { code: Some(code), is_repeat, now, ..Press::default() }
    }

    fn in_a_maze() -> App {
        Driver::at_level(Lang::En, Game::Maze, 1).app
    }

    const RIGHT: Option<Key> = Some(Key::Arrow(Right));

    fn holding_right() -> Keyboard {
        let mut keyboard = Keyboard::default();
        assert_eq!(
            keyboard.key_down(RIGHT, press(1, false, 0), &in_a_maze()),
            RIGHT.map(Input::Key)
        );
        keyboard
    }

    fn repeats(keyboard: &mut Keyboard) -> Vec<Millis> {
        (0..500).filter(|&now| keyboard.repeat(now, |_| false).is_some()).collect()
    }

    #[test]
    fn a_held_arrow_repeats_at_our_pace_and_not_the_systems() {
        let mut keyboard = holding_right();
        assert_eq!(keyboard.key_down(RIGHT, press(1, true, 30), &in_a_maze()), None);
        assert_eq!(repeats(&mut keyboard), [300, 375, 450]);
    }

    #[test]
    fn a_letter_that_moves_is_held_and_shifted_like_an_arrow() {
        let mut keyboard = Keyboard::default();
        let mut app = in_a_maze();
        app.progress.settings.keymap = Keymap::of(Scheme::Wasd);
        app.progress.settings.repeat_delay = 450;
        assert_eq!(keyboard.symbol('d', press(1, false, 0), &app), RIGHT.map(Input::Key));
        assert_eq!(keyboard.symbol('d', press(1, true, 30), &app), None);
        assert_eq!(repeats(&mut keyboard), [450]);
        keyboard.key_up(1);
        assert_eq!(
            keyboard.symbol('S', Press { shift: true, ..press(2, false, 600) }, &app),
            Some(Input::Key(Key::Run(Down)))
        );
        assert_eq!(keyboard.next_repeat(), None);
    }

    #[test]
    fn a_turn_pressed_early_is_taken_at_the_corner() {
        let mut keyboard = holding_right();
        keyboard.key_down(Some(Key::Arrow(Down)), press(2, false, 100), &in_a_maze());
        assert_eq!(keyboard.repeat(1000, |way| way == Down), RIGHT);
        assert_eq!(keyboard.repeat(2000, |_| false), Some(Key::Arrow(Down)));
        keyboard.key_up(2);
        assert_eq!(keyboard.repeat(3000, |_| false), RIGHT);
    }

    #[test]
    fn a_key_held_from_the_last_round_does_not_walk_into_the_next() {
        let mut keyboard = holding_right();
        keyboard.stop_repeating();
        assert_eq!(keyboard.key_down(RIGHT, press(1, true, 900), &in_a_maze()), None);
        assert_eq!(keyboard.repeat(1000, |_| false), None);
    }

    #[test]
    fn losing_the_focus_releases_keys_and_their_next_press_counts() {
        let mut keyboard = holding_right();
        keyboard.release_all();
        assert_eq!(keyboard.repeat(1000, |_| false), None);
        assert_eq!(
            keyboard.key_down(RIGHT, press(1, true, 1100), &in_a_maze()),
            RIGHT.map(Input::Key)
        );
    }

    #[test]
    fn an_esc_just_after_the_one_that_closed_a_dialog_does_nothing() {
        let mut keyboard = Keyboard::default();
        let mut driver = Driver::new(Lang::En);
        let mut esc =
            |now, app: &App| keyboard.key_down(Some(Key::Esc), press(1, false, now), app).is_some();
        assert!(esc(1000, &driver.keys("h").app));
        assert!(!esc(1499, &driver.keys("esc").app));
        assert!(esc(1500, &driver.app));
    }

    #[test]
    fn the_arrows_and_function_keys_of_macos_type_nothing_into_a_name() {
        let mut driver = Driver::new(Lang::En);
        let app = &driver.keys("e enter r").app;
        let typed = |symbol| Keyboard::default().symbol(symbol, Press::default(), app);
        assert_eq!(typed('ы'), Some(Input::Typed("ы".into())));
        assert_eq!(['\u{F700}', '\u{F704}', '\u{F8FF}'].map(typed), [None, None, None]);
    }

    #[test]
    fn one_rule_gives_each_layout_its_shortcuts() {
        let title = Driver::new(Lang::En).app;
        let maze = in_a_maze();
        // Each row has the keys by their US symbols, what they type, and what they must mean.
        let rows = [
            ("US", &maze, false, "sqw/=-;", "Sqw/=-;", "sqw?+-;"),
            ("US", &maze, true, "1/=", "!?+", "!?+"),
            ("Dvorak", &maze, false, "we[z;", ",./;s", ",.?;s"),
            ("German", &maze, false, "yz[]/", "zyü+-", "zy[+-"),
            ("AZERTY", &title, false, "1230", "&é\"à", "1230"),
            ("AZERTY", &maze, false, "6=qw;m", "-=azm,", "-+azm,"),
            ("AZERTY", &maze, true, "13m", "13?", "13?"),
            ("Czech", &title, false, "1230", "+ěšé", "1230"),
            ("Czech", &maze, false, "1-/", "+=-", "++-"),
            ("Czech", &maze, true, "1,", "1?", "1?"),
            ("Russian", &maze, false, "sn[],./", "ыТхъбю.", "sn[],.."),
            ("Russian", &maze, true, "7/", "?,", "?,"),
            ("Greek", &maze, false, "qwsc/", ";ςσψ/", "qwsc?"),
            ("Hebrew", &maze, false, "qws,.'", "/'דתץ,", "qws,.,"),
            ("Hebrew", &maze, true, "q/", "Q?", "q?"),
            ("Chinese", &maze, true, "/", "？", "?"),
        ];
        for (layout, app, shift, keys, typed, meant) in rows {
            let inputs = keys.chars().zip(typed.chars()).map(|(key, symbol)| {
                let press = Press { us_symbol: Some(key), shift, ..Press::default() };
                Keyboard::default().symbol(symbol, press, app)
            });
            let expected = meant.chars().map(|symbol| Some(Input::Key(Key::Char(symbol))));
            assert_eq!(Vec::from_iter(inputs), Vec::from_iter(expected), "{layout}: {typed}");
        }
    }

    #[test]
    fn ctrl_c_copies_under_each_layout() {
        let press = Press { us_symbol: Some('c'), ctrl: true, ..Press::default() };
        for symbol in ['c', 'с', 'ψ', 'ב', '\u{3}'] {
            let input = Keyboard::default().symbol(symbol, press, &in_a_maze());
            assert_eq!(input, Some(Input::Key(Key::Copy)), "{symbol}");
        }
    }
}
