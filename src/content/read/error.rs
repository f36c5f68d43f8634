//! Why a file was refused.

use super::MAX_BYTES;
use super::account::quoted;
use super::picture::MAX_PIXELS_A_SIDE;
use crate::base::grid::Cell;
use crate::base::text::{Lang, Text};
use crate::rules::harvest::position;
use crate::rules::maze::solve::MAX_EXACT_STOPS;
use crate::rules::maze::{MAX_SIDE, MAX_TARGETS};

/// Counted from 1, as editors do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) line: u32,
    pub(crate) column: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Unreadable,
    TooManyBytes,
    TooManyCells,
    TooManyTargets,
    TooManyStops,
    NotText,
    NoMaze,
    Interrupted,
    UnknownSymbol(char),
    Word,
    UnevenRow {
        cells: usize,
        expected: usize,
    },
    TwoStarts,
    TwoThrees,
    Unreachable,
    Unsolvable,
    FieldTooLarge,
    TooManyPieces,
    TooManyDigits,
    NoStart,
    NoDigits,
    DamagedProgress,
    NewerProgress,
    EmptyCell,
    StrayLine,
    /// With the size that the grid has.
    WrongSize {
        rows: usize,
        cols: usize,
    },
    EndsNotOpen,
    NotOpen(Cell),
    NoSuchSign(char),
    TwoExits,
    WallsDisagree,
    BrokenPicture,
    TooManyPixels,
    NoTargets,
    UsualEndsApart,
    // These are questions.
    WhichWall,
    ThreeWalls,
    MaybeCosts,
    WhichIndent,
    WhichKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ReadError {
    pub(crate) cause: Cause,
    pub(crate) place: Option<Place>,
}

impl Cause {
    pub(crate) fn at(self, place: Place) -> ReadError {
        self.at_any(Some(place))
    }

    pub(super) fn at_any(self, place: Option<Place>) -> ReadError {
        ReadError { cause: self, place }
    }

    /// The flags that could settle it.
    fn remedy(self) -> Option<&'static str> {
        Some(match self {
            Self::WhichWall => "say which with --wall 0 or --wall 1",
            Self::UnknownSymbol(_) | Self::ThreeWalls | Self::NoMaze => {
                "--wall, --from and --to say what signs mean"
            }
            Self::MaybeCosts => "name the targets with --to, as in --to E",
            Self::TwoStarts => "name the start with --from",
            Self::TwoThrees | Self::TwoExits | Self::NoTargets => "name the targets with --to",
            Self::EndsNotOpen | Self::UsualEndsApart => {
                "name the ends with --from and --to, or the wall with --wall"
            }
            _ => return None,
        })
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { cause, place: None }
    }
}

impl ReadError {
    /// For the command line, with the flags that could settle it.
    pub(crate) fn with_remedy(&self) -> String {
        let remedy = self.cause.remedy().map(|remedy| format!("; {remedy}"));
        self.explain(Lang::En) + &remedy.unwrap_or_default()
    }

    pub(crate) fn explain(&self, lang: Lang) -> String {
        let cause = match self.cause {
            Cause::TooManyBytes => Text::TooManyBytes.translate_with(lang, &[&(MAX_BYTES >> 20)]),
            Cause::TooManyCells => Text::TooManyCells.translate_with(lang, &[&MAX_SIDE]),
            Cause::TooManyTargets => Text::TooManyTargets.translate_with(lang, &[&MAX_TARGETS]),
            Cause::TooManyStops => Text::TooManyStops.translate_with(lang, &[&MAX_EXACT_STOPS]),
            Cause::Unreadable => Text::CannotRead.translate(lang),
            Cause::NotText => Text::NotPlain.translate(lang),
            Cause::NoMaze => Text::NoMaze.translate(lang),
            Cause::Interrupted => Text::Interrupted.translate(lang),
            Cause::UnknownSymbol(symbol) if symbol.is_ascii_graphic() => {
                Text::UnknownSymbol.translate_with(lang, &[&format!("\"{symbol}\"")])
            }
            Cause::UnknownSymbol(symbol) => {
                let name = format!("\"{}\" (U+{:04X})", symbol.escape_debug(), u32::from(symbol));
                Text::UnknownSymbol.translate_with(lang, &[&name])
            }
            Cause::UnevenRow { cells, expected } if cells < expected => {
                Text::ShortRow.translate_with(lang, &[&cells, &expected])
            }
            Cause::UnevenRow { cells, expected } => {
                Text::LongRow.translate_with(lang, &[&cells, &expected])
            }
            Cause::FieldTooLarge => {
                Text::FieldTooLarge.translate_with(lang, &[&position::MAX_SIDE])
            }
            Cause::TooManyPieces => {
                Text::TooManyPieces.translate_with(lang, &[&position::MAX_PIECES])
            }
            Cause::TooManyDigits => {
                Text::TooManyDigits.translate_with(lang, &[&position::MAX_DIGITS])
            }
            Cause::NoStart => Text::NoStart.translate(lang),
            Cause::NoDigits => Text::NoDigits.translate(lang),
            Cause::Word => Text::Word.translate(lang),
            Cause::TwoStarts => Text::TwoStarts.translate(lang),
            Cause::TwoThrees => Text::TwoThrees.translate(lang),
            Cause::Unreachable => Text::Unreachable.translate(lang),
            Cause::Unsolvable => Text::Unsolvable.translate(lang),
            Cause::DamagedProgress => Text::DamagedProgress.translate(lang),
            Cause::NewerProgress => Text::NewerProgress.translate(lang),
            Cause::EmptyCell => Text::EmptyCell.translate(lang),
            Cause::StrayLine => Text::StrayLine.translate(lang),
            Cause::EndsNotOpen => Text::EndsNotOpen.translate(lang),
            Cause::TwoExits => Text::TwoExits.translate(lang),
            Cause::WallsDisagree => Text::WallsDisagree.translate(lang),
            Cause::BrokenPicture => Text::BrokenPicture.translate(lang),
            Cause::NoTargets => Text::NoTargets.translate(lang),
            Cause::UsualEndsApart => Text::UsualEndsApart.translate(lang),
            Cause::ThreeWalls => Text::ThreeWalls.translate(lang),
            Cause::MaybeCosts => Text::MaybeCosts.translate(lang),
            Cause::WhichIndent => Text::WhichIndent.translate(lang),
            Cause::WhichKind => Text::WhichKind.translate(lang),
            Cause::WhichWall => Text::EitherWall.translate(lang),
            Cause::WrongSize { rows, cols } => {
                Text::WrongSize.translate_with(lang, &[&rows, &cols])
            }
            Cause::NotOpen(cell) => Text::NotOpen.translate_with(lang, &[&cell.row, &cell.col]),
            Cause::NoSuchSign(sign) => Text::NoSuchSign.translate_with(lang, &[&quoted(&[sign])]),
            Cause::TooManyPixels => Text::TooManyPixels.translate_with(lang, &[&MAX_PIXELS_A_SIDE]),
        };
        match self.place {
            Some(Place { line, column }) => {
                Text::AtPlace.translate_with(lang, &[&line, &column, &cause])
            }
            None => cause,
        }
    }

    /// The same, with a capital.
    pub(crate) fn sentence(&self, lang: Lang) -> String {
        let mut cause = self.explain(lang);
        if let Some(first) = cause.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        cause
    }
}
