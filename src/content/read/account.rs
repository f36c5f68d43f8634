//! What was taken from a file, and where each thing came from.

use super::row::MINUS_ONE;
use crate::base::grid::Cell;
use crate::base::text::{Lang, Text};
use crate::rules::maze::Maze;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The signs that stand for it in the file.
    Signs(Vec<char>),
    /// A sign that had to be worked out, and by what.
    Inferred(char, Text),
    Line(u32),
    Flag(&'static str),
    /// As its kind of file always has it.
    Kind(Text),
    /// A convention.
    Usual(Text),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    /// It has no digits if the file marks no targets.
    pub(crate) maze: Maze,
    pub(super) wall: Origin,
    pub(super) start: Origin,
    pub(super) targets: Origin,
}

/// In quotes, with anything that a terminal would act on escaped.
pub(super) fn quoted(symbols: &[char]) -> String {
    let spell = |&symbol: &char| match symbol {
        MINUS_ONE => "\"-1\"".into(),
        _ if symbol.is_ascii_graphic() => format!("\"{symbol}\""),
        _ => format!("\"{}\"", symbol.escape_debug()),
    };
    symbols.iter().map(spell).collect::<Vec<_>>().join(" ")
}

impl Origin {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Signs(symbols) if symbols.is_empty() => Text::NoWall.translate(lang),
            Self::Signs(symbols) => quoted(symbols),
            Self::Inferred(symbol, why) => why.translate_with(lang, &[&quoted(&[*symbol])]),
            Self::Line(line) => Text::FromLine.translate_with(lang, &[line]),
            Self::Flag(flag) => (*flag).into(),
            Self::Kind(text) | Self::Usual(text) => text.translate(lang),
        }
    }
}

impl Reading {
    /// Whether anything was worked out, and not plainly written.
    pub(crate) fn is_inferred(&self) -> bool {
        [&self.wall, &self.start, &self.targets].iter().any(|origin| {
            matches!(origin, Origin::Inferred(..) | Origin::Line(_) | Origin::Usual(_))
        })
    }

    pub(crate) fn statement(&self, lang: Lang) -> String {
        let (maze, size) = (&self.maze, self.maze.tiles.size());
        let place = |cell: Cell| format!("({}, {})", cell.row, cell.col);
        let [wall, start, targets] =
            [&self.wall, &self.start, &self.targets].map(|origin| origin.words(lang));
        let mut targets = match maze.digits[..] {
            [] => targets,
            [digit] => Text::OneTarget.translate_with(lang, &[&place(digit.cell), &targets]),
            _ => Text::SomeTargets.translate_with(lang, &[&maze.digits.len(), &targets]),
        };
        if let Some(home) = maze.home {
            targets = Text::ThenHome.translate_with(lang, &[&targets, &place(home)]);
        }
        Text::ReadAs.translate_with(
            lang,
            &[&size.rows, &size.cols, &wall, &place(maze.start), &start, &targets],
        )
    }
}
