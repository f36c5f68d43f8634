//! The keys that the game knows, by the names on their caps.

use crate::base::grid::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Arrow(Direction),
    /// An arrow that is pressed with Shift.
    Run(Direction),
    Space,
    Enter,
    Esc,
    Tab,
    Backspace,
    F1,
    F11,
    Copy,
    Paste,
    Open,
    Undo,
    Redo,
    /// A letter, in lower case, or a symbol.
    Char(char),
}

impl Key {
    const NAMED: [(&str, Self); 20] = [
        ("Up", Self::Arrow(Direction::Up)),
        ("Down", Self::Arrow(Direction::Down)),
        ("Left", Self::Arrow(Direction::Left)),
        ("Right", Self::Arrow(Direction::Right)),
        ("Shift+Up", Self::Run(Direction::Up)),
        ("Shift+Down", Self::Run(Direction::Down)),
        ("Shift+Left", Self::Run(Direction::Left)),
        ("Shift+Right", Self::Run(Direction::Right)),
        ("Space", Self::Space),
        ("Enter", Self::Enter),
        ("Esc", Self::Esc),
        ("Tab", Self::Tab),
        ("Backspace", Self::Backspace),
        ("F1", Self::F1),
        ("F11", Self::F11),
        ("Ctrl+C", Self::Copy),
        ("Ctrl+V", Self::Paste),
        ("Ctrl+O", Self::Open),
        ("Ctrl+Z", Self::Undo),
        ("Ctrl+Y", Self::Redo),
    ];

    /// Parses a key's name, such as `Ctrl+C`, or a single symbol. Letter case does not matter.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        if let [symbol] = name.as_bytes()
            && symbol.is_ascii_graphic()
        {
            return Some(Self::Char(symbol.to_ascii_lowercase().into()));
        }
        let named = Self::NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        named.map(|&(_, key)| key)
    }

    /// The key's name as buttons and the help show it.
    pub(crate) fn name(self) -> String {
        if let Self::Char(symbol) = self {
            return symbol.to_ascii_uppercase().into();
        }
        let named = Self::NAMED.iter().find(|&&(_, key)| key == self);
        named.map_or_else(String::new, |&(name, _)| name.into())
    }
}
