//! What the player states about a file, by flags or by choosing one of several readings.
//! It overrides whatever the reader would infer.

use super::decode::{INVISIBLE, to_half_width};
use super::table::row::MINUS_ONE;
use super::{CORRIDOR, Meaning, WALL};
use crate::base::grid::Cell;

/// The value of `--from` or `--to`: every cell that has some symbol, or one cell by its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellSelector {
    Symbol(char),
    Cell(Cell),
}

impl CellSelector {
    /// Parses either a single symbol or `ROW,COLUMN`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        if let Some((row, col)) = text.split_once(',')
            && let Ok(row) = row.trim().parse()
            && let Ok(col) = col.trim().parse()
        {
            return Some(Self::Cell(Cell::new(row, col)));
        }
        let [symbol] = parse_symbols(text)[..] else { return None };
        Some(Self::Symbol(symbol))
    }
}

/// The symbols of a flag's value, in the form in which they are compared with a file's symbols:
/// half-width, in upper case, and with `-1` as one symbol.
pub(crate) fn parse_symbols(text: &str) -> Vec<char> {
    let text = text.replace("-1", &MINUS_ONE.to_string()).replace(INVISIBLE, "");
    text.chars().map(|symbol| to_half_width(symbol).to_ascii_uppercase()).collect()
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ReadOptions {
    /// The symbols that are wall. If this is empty, the reader works them out.
    pub(crate) wall: Vec<char>,
    /// The start, in place of the file's own.
    pub(crate) from: Option<CellSelector>,
    /// The targets, in place of the file's own.
    pub(crate) to: Vec<CellSelector>,
    /// True if the player has confirmed that the first row is meant to be indented differently.
    pub(crate) trusts_indent: bool,
    /// The player's choice for a file that matches several formats, as an index into `READERS`.
    pub(crate) format: Option<usize>,
}

impl ReadOptions {
    pub(super) fn is_wall(&self, symbol: char) -> bool {
        self.wall.contains(&symbol.to_ascii_uppercase())
    }

    /// Whether `--from` or `--to` names this symbol.
    pub(super) fn is_marker(&self, symbol: char) -> bool {
        let spot = CellSelector::Symbol(symbol.to_ascii_uppercase());
        self.from == Some(spot) || self.to.contains(&spot)
    }

    /// What a symbol means under these options, given what it would mean without them.
    pub(super) fn apply(&self, symbol: char, default: Option<Meaning>) -> Option<Meaning> {
        if self.from == Some(CellSelector::Symbol(symbol)) {
            return Some(Meaning::Start);
        }
        if self.is_marker(symbol) {
            // A target that is written as a digit keeps that digit.
            let is_target_already = matches!(default, Some(Meaning::Target(_)));
            return if is_target_already { default } else { Some(Meaning::Target(None)) };
        }
        if self.is_wall(symbol) {
            return Some(WALL);
        }
        // Each flag replaces the file's own walls, start or targets, which become corridor.
        let is_replaced = match default {
            None | Some(WALL) => !self.wall.is_empty(),
            Some(Meaning::Start | Meaning::Home) => self.from.is_some(),
            Some(Meaning::Target(_) | Meaning::Exit) => !self.to.is_empty(),
            Some(Meaning::Tile(_)) => false,
        };
        if is_replaced { Some(CORRIDOR) } else { default }
    }
}
