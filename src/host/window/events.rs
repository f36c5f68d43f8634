//! Collects every event of a frame, in order. Polling with `is_key_pressed` would lose keys in a burst.

use crate::base::grid::Direction;
use crate::host::keyboard::Press;
use crate::host::platform;
use crate::model::key::Key;
use crate::ui::animations::Millis;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

#[derive(Clone, Copy)]
pub(super) struct PhysicalKey {
    code: KeyCode,
    /// This number tells the key from all others. `code` does not, under a non-Latin layout.
    pub(super) id: u32,
    us_symbol: Option<char>,
}

impl PhysicalKey {
    /// Call this exactly once for each key event, since it takes the event's scancode from a queue.
    fn of_event(code: KeyCode) -> Self {
        if let Some((scancode, us_symbol)) = platform::take_scancode() {
            return Self { code, id: scancode, us_symbol };
        }
        // The code of a key that types something is the ASCII code of its symbol.
        let symbol = char::from_u32(code as u32).filter(char::is_ascii_graphic);
        Self { code, id: code as u32, us_symbol: symbol.map(|symbol| symbol.to_ascii_lowercase()) }
    }

    /// Returns the game's name for a key that is not known by its symbol. miniquad reports the
    /// keypad's arrows as its digits, whatever Num Lock says.
    pub(super) fn named(self) -> Option<Key> {
        Some(match self.code {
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

    /// miniquad's codes are those of X11, where the keys that type nothing come last.
    fn may_type(self) -> bool {
        (self.code as u32) < 0xFF00
    }

    /// Returns the digit that a keypad arrow also types.
    fn keypad_digit(self) -> Option<char> {
        match self.code {
            KeyCode::Kp2 => Some('2'),
            KeyCode::Kp4 => Some('4'),
            KeyCode::Kp6 => Some('6'),
            KeyCode::Kp8 => Some('8'),
            _ => None,
        }
    }
}

pub(super) fn press(
    key: Option<PhysicalKey>,
    mods: KeyMods,
    is_repeat: bool,
    now: Millis,
) -> Press {
    let KeyMods { shift, ctrl, alt, logo } = mods;
    let code = key.map(|key| key.id);
    let us_symbol = key.and_then(|key| key.us_symbol);
    Press { code, us_symbol, shift, ctrl, alt, logo, is_repeat, now }
}

#[derive(Clone, Copy)]
pub(super) enum WindowEvent {
    KeyDown {
        key: PhysicalKey,
        mods: KeyMods,
        is_repeat: bool,
    },
    KeyUp(PhysicalKey),
    /// A symbol was typed. `key` is the key that typed it, if that is known.
    Typed {
        symbol: char,
        key: Option<PhysicalKey>,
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
        let key = PhysicalKey::of_event(code);
        let mut typed_before = None;
        if let Some(&WindowEvent::Typed { symbol, key: None, .. }) = self.events.last()
            && (key.may_type() || key.keypad_digit() == Some(symbol))
        {
            self.events.pop();
            typed_before = Some(symbol);
        }
        self.events.push(WindowEvent::KeyDown { key, mods, is_repeat });
        if let Some(symbol) = typed_before {
            self.char_event(symbol, mods, is_repeat);
        }
    }

    fn char_event(&mut self, symbol: char, mods: KeyMods, is_repeat: bool) {
        let key = match self.events.last() {
            Some(&WindowEvent::KeyDown { key, .. }) if key.keypad_digit() == Some(symbol) => return,
            Some(&WindowEvent::KeyDown { key, .. }) if key.may_type() => Some(key),
            _ => None,
        };
        self.events.push(WindowEvent::Typed { symbol, key, mods, is_repeat });
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.events.push(WindowEvent::KeyUp(PhysicalKey::of_event(code)));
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
