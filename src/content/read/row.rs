//! One row of a file's symbols, each with its place in the file.

use super::decode::narrow;
use super::{Cause, Place, ReadError};

/// Stands for the number -1, so that every cell is one symbol.
pub(super) const MINUS_ONE: char = '\u{E000}';

const QUOTES: [char; 2] = ['"', '\''];

#[derive(Clone, Copy, Debug)]
pub(super) struct Symbol {
    pub(super) symbol: char,
    pub(super) column: u32,
    /// A word or a long number, which no maze has in a cell.
    pub(super) is_word: bool,
}

impl Symbol {
    pub(super) fn new(symbol: char, column: u32) -> Self {
        Self { symbol, column, is_word: false }
    }

    /// One cell of a spreadsheet or an array. An empty one is a space.
    pub(super) fn from_token(token: &str, column: u32) -> Self {
        let token = token.trim().trim_matches(QUOTES).trim();
        // Spreadsheets and NumPy write 1 as 1.0 or as 1.000e+00.
        let is_nothing = |rest: &str| rest.chars().all(|symbol| "0.,eE+".contains(symbol));
        let whole = token.split_once(['.', ',', 'e', 'E']).filter(|(_, rest)| is_nothing(rest));
        let mut symbols = token.chars();
        match (
            whole.map_or(token, |(whole, _)| whole).parse::<i8>(),
            symbols.next(),
            symbols.next(),
        ) {
            (Ok(-1), ..) => Self::new(MINUS_ONE, column),
            (Ok(number @ 0..=9), ..) => Self::new((b'0' + number as u8).into(), column),
            (_, symbol, None) => Self::new(symbol.unwrap_or(' '), column),
            (_, symbol, Some(_)) => {
                Self { is_word: true, ..Self::new(symbol.unwrap_or(' '), column) }
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) line: u32,
    pub(super) symbols: Vec<Symbol>,
}

impl Row {
    /// One symbol for each character, the first of which stands in `column`.
    pub(super) fn of_characters(line: u32, column: u32, text: &str) -> Self {
        Self {
            line,
            symbols: text
                .chars()
                .zip(column..)
                .map(|(symbol, at)| Symbol::new(narrow(symbol), at))
                .collect(),
        }
    }

    pub(super) fn place(&self, index: usize) -> Place {
        let past_the_end = || self.symbols.last().map_or(1, |symbol| symbol.column + 1);
        Place {
            line: self.line,
            column: self.symbols.get(index).map_or_else(past_the_end, |symbol| symbol.column),
        }
    }

    /// The refusal of a cell that means nothing.
    pub(super) fn unknown(&self, index: usize) -> ReadError {
        let cause = match self.symbols.get(index) {
            Some(cell) if cell.is_word => Cause::Word,
            Some(cell) => {
                Cause::UnknownSymbol(if cell.symbol == MINUS_ONE { '-' } else { cell.symbol })
            }
            None => Cause::UnknownSymbol(' '),
        };
        cause.at(self.place(index))
    }

    pub(super) fn marks(&self) -> impl Iterator<Item = char> {
        self.symbols.iter().map(|symbol| symbol.symbol).filter(|symbol| !symbol.is_whitespace())
    }
}

pub(super) fn is_wall_symbol(symbol: char) -> bool {
    "#%Xx*█■".contains(symbol)
}

/// A number that stands for wall or for corridor.
pub(super) fn is_bit(symbol: char) -> bool {
    matches!(symbol, '0' | '1' | MINUS_ONE)
}

/// Whether the walls are written as a number: there are far more of those than of wall symbols.
pub(super) fn are_numbers(rows: &[Row]) -> bool {
    let count = |test: fn(char) -> bool| {
        rows.iter().flat_map(Row::marks).filter(|&symbol| test(symbol)).count()
    };
    count(is_bit) > 20 * count(is_wall_symbol)
}
