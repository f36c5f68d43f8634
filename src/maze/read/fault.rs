//! Why a file was refused.

use super::MOST_BYTES;
use crate::maze::solve::MOST_EXACT;
use crate::maze::{MOST_SIDE, MOST_TARGETS};
use crate::text::{Lang, Text};

/// Counted from 1, as editors do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) line: u32,
    pub(crate) column: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    TooManyBytes,
    TooManyCells,
    TooManyTargets,
    TooManyStops,
    NotText,
    NoMaze,
    Interrupted,
    UnknownSign(char),
    Word,
    UnevenRow { cells: usize, expected: usize },
    TwoStarts,
    TwoThrees,
    Unreachable,
    Unsolvable,
    WhichWall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub(crate) cause: Cause,
    pub(crate) place: Option<Place>,
}

impl Cause {
    pub(super) fn at(self, place: Place) -> Fault {
        Fault { cause: self, place: Some(place) }
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        Self { cause, place: None }
    }
}

impl Fault {
    pub(crate) fn explain(&self, lang: Lang) -> String {
        let cause = match self.cause {
            Cause::TooManyBytes => Text::TooManyBytes.with(lang, &[&(MOST_BYTES >> 20)]),
            Cause::TooManyCells => Text::TooManyCells.with(lang, &[&MOST_SIDE]),
            Cause::TooManyTargets => Text::TooManyTargets.with(lang, &[&MOST_TARGETS]),
            Cause::TooManyStops => Text::TooManyStops.with(lang, &[&MOST_EXACT]),
            Cause::NotText => Text::NotPlain.say(lang),
            Cause::NoMaze => Text::NoMaze.say(lang),
            Cause::Interrupted => Text::Interrupted.say(lang),
            Cause::UnknownSign(sign) if sign.is_ascii_graphic() => {
                Text::UnknownSign.with(lang, &[&format!("\"{sign}\"")])
            }
            Cause::UnknownSign(sign) => {
                let name = format!("\"{}\" (U+{:04X})", sign.escape_debug(), u32::from(sign));
                Text::UnknownSign.with(lang, &[&name])
            }
            Cause::UnevenRow { cells, expected } if cells < expected => {
                Text::ShortRow.with(lang, &[&cells, &expected])
            }
            Cause::UnevenRow { cells, expected } => Text::LongRow.with(lang, &[&cells, &expected]),
            Cause::Word => Text::Word.say(lang),
            Cause::TwoStarts => Text::TwoStarts.say(lang),
            Cause::TwoThrees => Text::TwoThrees.say(lang),
            Cause::Unreachable => Text::Unreachable.say(lang),
            Cause::Unsolvable => Text::Unsolvable.say(lang),
            Cause::WhichWall => Text::WhichWallFlag.say(lang),
        };
        match self.place {
            Some(Place { line, column }) => Text::AtPlace.with(lang, &[&line, &column, &cause]),
            None => cause,
        }
    }
}
