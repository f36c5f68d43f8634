//! What the player says outright about a file, by flags or by choosing a picture.

use super::row::MINUS_ONE;
use super::{CORRIDOR, Meaning, WALL};
use crate::base::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    Sign(char),
    Cell(Cell),
}

impl Spot {
    /// A sign, or `ROW,COLUMN`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        if let Some((row, col)) = text.split_once(',')
            && let (Ok(row), Ok(col)) = (row.trim().parse(), col.trim().parse())
        {
            return Some(Self::Cell(Cell::new(row, col)));
        }
        let [symbol] = symbols_in(text)[..] else { return None };
        Some(Self::Sign(symbol))
    }
}

/// As the readers spell them.
pub(crate) fn symbols_in(text: &str) -> Vec<char> {
    let text = text.replace("-1", &MINUS_ONE.to_string()).replace(super::decode::INVISIBLE, "");
    text.chars().map(|symbol| super::decode::narrow(symbol).to_ascii_uppercase()).collect()
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ReadOptions {
    pub(crate) wall: Vec<char>,
    pub(crate) from: Option<Spot>,
    pub(crate) to: Vec<Spot>,
    /// That the first row's odd indent is meant.
    pub(crate) trusts_indent: bool,
    /// Which of several kinds of file that it could be.
    pub(crate) kind: Option<usize>,
}

impl ReadOptions {
    pub(super) fn is_wall(&self, symbol: char) -> bool {
        self.wall.contains(&symbol.to_ascii_uppercase())
    }

    pub(super) fn is_mark(&self, symbol: char) -> bool {
        self.from
            .iter()
            .chain(&self.to)
            .any(|&spot| spot == Spot::Sign(symbol.to_ascii_uppercase()))
    }

    /// A sign's meaning, given what it would mean otherwise.
    pub(super) fn overrule(&self, symbol: char, usual: Option<Meaning>) -> Option<Meaning> {
        match usual {
            _ if self.from == Some(Spot::Sign(symbol)) => Some(Meaning::Start),
            Some(Meaning::Target(_)) if self.is_mark(symbol) => usual,
            _ if self.is_mark(symbol) => Some(Meaning::Target(None)),
            _ if self.is_wall(symbol) => Some(WALL),
            None | Some(WALL) if !self.wall.is_empty() => Some(CORRIDOR),
            Some(Meaning::Start | Meaning::Home) if self.from.is_some() => Some(CORRIDOR),
            Some(Meaning::Target(_) | Meaning::Exit) if !self.to.is_empty() => Some(CORRIDOR),
            _ => usual,
        }
    }
}
