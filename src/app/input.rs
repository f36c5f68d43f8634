//! What goes into the game and what comes out of it, the same for the window and `--headless`.

use super::{Score, Source};
use crate::base::geometry::Point;
use crate::base::grid::{Cell, Direction};
use crate::rules::canal::classic::Refusal;
use crate::rules::maze::Digit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Arrow(Direction),
    /// An arrow with Shift.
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
    /// A letter, in lower case, or a symbol.
    Char(char),
}

impl Key {
    const NAMED: [(&str, Self); 17] = [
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
    ];

    /// The key of a name or a single symbol, in either case.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        let named = Self::NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        match name.as_bytes() {
            [symbol] if symbol.is_ascii_graphic() => {
                Some(Self::Char(symbol.to_ascii_lowercase().into()))
            }
            _ => named.map(|&(_, key)| key),
        }
    }

    /// As on a key cap.
    pub(crate) fn name(self) -> String {
        match self {
            Self::Char(symbol) => symbol.to_ascii_uppercase().into(),
            _ => {
                Self::NAMED.iter().filter(|&&(_, key)| key == self).map(|&(name, _)| name).collect()
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(Key),
    Point(Point),
    Click(Point),
    Pasted(String),
    /// A dropped file. `None` is one that could not be read.
    File(Option<Source>),
    CloseWindow,
}

/// What an input brought about. The rules are done with it; pictures and sounds follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Another screen, round or position is shown, so nothing that was moving still applies.
    Cut,
    Stepped {
        from: Cell,
        to: Cell,
    },
    Bumped(Direction),
    /// With how many digits were taken before it.
    Took(Digit, usize),
    /// A maze or a puzzle is finished, on this cell.
    Cleared(Cell, Score),
    Laid(Cell),
    Lifted,
    /// With how many cells the water runs through to get there.
    Watered(Cell, u32),
    QueueMoved,
    Spent,
    Won {
        coins: u32,
    },
    Lost,
    Refused(Refusal),
    /// The key that a hint recommends, and the cell on which to press it.
    Hinted(Key, Option<Cell>),
    Notice(String),
    /// A notice of an achievement.
    Achieved(String),
    /// A notice about saving, which stays longer.
    Warning(String),
    Copied(String),
    WantsPaste,
    VolumeChanged,
}
