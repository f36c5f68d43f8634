//! Why a file was refused, and how that is put to the player.

use super::table::row::MINUS_ONE;
use super::{MAX_BYTES, MAX_LEVELS, MAX_PIXELS_A_SIDE, MIB};
use crate::base::grid::Cell;
use crate::base::text::{Lang, Text};
use crate::rules::harvest::position;
use crate::rules::maze::solve::MAX_EXACT_STOPS;
use crate::rules::maze::{MAX_SIDE, MAX_TARGETS};

/// A position in a file. Lines and columns count from 1, as they do in a text editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) line: u32,
    pub(crate) column: u32,
}

/// What is wrong with a file. [`ReadError::explain`] gives the message for each cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The system could not read the file at all.
    Unreadable,
    TooManyBytes,
    TooManyCells,
    TooManyTargets,
    /// A level has more digits and bridges together than the exact solver can take.
    TooManyStops,
    NotPlainFile,
    NoMaze,
    /// The grid breaks off and a second maze follows. The player is asked which one to open.
    Interrupted,
    UnknownSymbol(char),
    /// A cell holds a word or a long number.
    Word,
    UnevenRow {
        cells: usize,
        expected: usize,
    },
    TwoStarts,
    /// A number grid has more than one 3, the number that marks its goal.
    TwoThrees,
    /// A target cannot be reached from the start.
    Unreachable,
    /// No walk takes every digit and ends where it must.
    Unsolvable,
    /// A Harvest level has too many rows or columns.
    FieldTooLarge,
    TooManyPieces,
    TooManyDigits,
    TooManyLevels,
    /// A level of Harvest lacks the line that says so.
    NoKeyword,
    /// Harvest has causes of its own for a stray symbol and a second start, since no flag mends them.
    NotOfHarvest(char),
    TwoSmileys,
    NoStart,
    NoDigits,
    /// A file of exported progress is damaged.
    DamagedProgress,
    /// A file of exported progress comes from a newer version of the game.
    NewerProgress,
    /// A number grid has an empty cell.
    EmptyCell,
    /// A line is not a row, not prose and not metadata.
    StrayLine,
    /// The size that the file states is wrong. The fields are the size that the grid really has.
    WrongSize {
        rows: usize,
        cols: usize,
    },
    /// The file's coordinates for the start and the goal do not lie on open cells.
    EndpointsNotOpen,
    /// `--from` or `--to` names a cell that is wall, is outside the maze, or is already the start.
    NotOpen(Cell),
    /// `--from` or `--to` names a symbol that the maze does not have.
    NoSuchSymbol(char),
    TwoExits,
    /// Two neighbours in a hex maze disagree on whether there is a wall between them.
    WallsDisagree,
    BrokenPicture,
    TooManyPixels,
    /// The maze has no targets, and no gaps or corners that could serve as its start and its goal.
    NoTargets,
    /// The maze has no targets, and no route joins the gaps or corners that serve instead.
    DefaultEndpointsApart,

    // The remaining causes are ambiguities, for which `question::choices` offers answers.
    /// Either 0 or 1 could be the wall.
    WhichWall,
    /// The grid has three or more different wall symbols.
    ThreeWalls,
    /// The grid has digits as well as `S` and `E`, so they could be targets or costs.
    MaybeCosts,
    /// The first row is indented differently from the others.
    WhichIndent,
    /// The file matches more than one format.
    WhichFormat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ReadError {
    pub(crate) cause: Cause,
    /// Where the fault is, or `None` if it concerns the whole file.
    pub(crate) place: Option<Place>,
}

impl Cause {
    pub(crate) fn at(self, place: Place) -> ReadError {
        ReadError { cause: self, place: Some(place) }
    }

    /// An error that concerns a whole line, and so points at its first column.
    pub(super) fn at_line(self, line: u32) -> ReadError {
        self.at(Place { line, column: 1 })
    }

    /// Advice on the command-line flags that could get the file read, if there are any.
    fn remedy(self) -> Option<&'static str> {
        Some(match self {
            Self::WhichWall => "say which with --wall 0 or --wall 1",
            Self::UnknownSymbol(_) | Self::ThreeWalls | Self::NoMaze => {
                "--wall, --from and --to say what the symbols mean"
            }
            Self::MaybeCosts => "name the targets with --to, as in --to E",
            Self::TwoStarts => "name the start with --from",
            Self::TwoThrees | Self::TwoExits | Self::NoTargets => "name the targets with --to",
            Self::EndpointsNotOpen | Self::DefaultEndpointsApart => {
                "name the start and the goal with --from and --to, or the wall with --wall"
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
    /// The message for the command line: in English, and with any flags that could help.
    pub(crate) fn cli_message(&self) -> String {
        let message = self.explain(Lang::En);
        match self.cause.remedy() {
            Some(remedy) => format!("{message}; {remedy}"),
            None => message,
        }
    }

    /// The message, after the line and the column if there are any. It begins in lower case.
    pub(crate) fn explain(&self, lang: Lang) -> String {
        let cause = match self.cause {
            Cause::TooManyBytes => Text::TooManyBytes.translate_with(lang, &[&(MAX_BYTES / MIB)]),
            Cause::TooManyCells => Text::TooManyCells.translate_with(lang, &[&MAX_SIDE]),
            Cause::TooManyTargets => Text::TooManyTargets.translate_with(lang, &[&MAX_TARGETS]),
            Cause::TooManyStops => Text::TooManyStops.translate_with(lang, &[&MAX_EXACT_STOPS]),
            Cause::Unreadable => Text::CannotRead.translate(lang),
            Cause::NotPlainFile => Text::NotPlainFile.translate(lang),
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
            Cause::TooManyLevels => Text::TooManyLevels.translate_with(lang, &[&MAX_LEVELS]),
            Cause::NoKeyword => Text::NoKeyword.translate(lang),
            Cause::NotOfHarvest(symbol) => Self::from(Cause::UnknownSymbol(symbol)).explain(lang),
            Cause::TwoSmileys => Text::TwoStarts.translate(lang),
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
            Cause::EndpointsNotOpen => Text::EndpointsNotOpen.translate(lang),
            Cause::TwoExits => Text::TwoExits.translate(lang),
            Cause::WallsDisagree => Text::WallsDisagree.translate(lang),
            Cause::BrokenPicture => Text::BrokenPicture.translate(lang),
            Cause::NoTargets => Text::NoTargets.translate(lang),
            Cause::DefaultEndpointsApart => Text::DefaultEndpointsApart.translate(lang),
            Cause::ThreeWalls => Text::ThreeWalls.translate(lang),
            Cause::MaybeCosts => Text::MaybeCosts.translate(lang),
            Cause::WhichIndent => Text::WhichIndent.translate(lang),
            Cause::WhichFormat => Text::WhichFormat.translate(lang),
            Cause::WhichWall => Text::EitherWall.translate(lang),
            Cause::WrongSize { rows, cols } => {
                Text::WrongSize.translate_with(lang, &[&rows, &cols])
            }
            Cause::NotOpen(cell) => Text::NotOpen.translate_with(lang, &[&cell.row, &cell.col]),
            Cause::NoSuchSymbol(symbol) => {
                Text::NoSuchSymbol.translate_with(lang, &[&quoted(&[symbol])])
            }
            Cause::TooManyPixels => Text::TooManyPixels.translate_with(lang, &[&MAX_PIXELS_A_SIDE]),
        };
        match self.place {
            Some(Place { line, column }) => {
                Text::AtPlace.translate_with(lang, &[&line, &column, &cause])
            }
            None => cause,
        }
    }

    /// The message of [`Self::explain`] with a capital letter, to be shown on its own.
    pub(crate) fn sentence(&self, lang: Lang) -> String {
        let mut cause = self.explain(lang);
        if let Some(first) = cause.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        cause
    }
}

/// Lists symbols in quotes, with anything that a terminal would act on escaped.
pub(super) fn quoted(symbols: &[char]) -> String {
    let quote = |&symbol: &char| {
        if symbol == MINUS_ONE {
            "\"-1\"".into()
        } else if symbol.is_ascii_graphic() {
            format!("\"{symbol}\"")
        } else {
            format!("\"{}\"", symbol.escape_debug())
        }
    };
    symbols.iter().map(quote).collect::<Vec<_>>().join(" ")
}
