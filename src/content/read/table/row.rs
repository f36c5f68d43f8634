//! One row of a table. Each cell remembers where it stood in the file, for error messages.

use crate::content::read::decode::to_half_width;
use crate::content::read::{Cause, Place, ReadError};

/// A private-use character that stands for the number -1, so that every cell is one symbol.
pub(crate) const MINUS_ONE: char = '\u{E000}';

const QUOTES: [char; 2] = ['"', '\''];

/// One cell as the file writes it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TextCell {
    pub(crate) symbol: char,
    /// The cell's column in the file, counted from 1.
    pub(crate) column: u32,
    /// True if the cell holds a word or a long number, which is an error in any maze.
    /// `symbol` is then its first character.
    pub(crate) is_word: bool,
}

impl TextCell {
    pub(crate) fn new(symbol: char, column: u32) -> Self {
        Self { symbol, column, is_word: false }
    }

    /// Parses one value of a spreadsheet or an array, such as `1`, `'#'` or `-1.0`.
    /// An empty value becomes a space.
    pub(crate) fn from_token(token: &str, column: u32) -> Self {
        let token = token.trim().trim_matches(QUOTES).trim();
        match without_zero_fraction(token).parse::<i8>() {
            Ok(-1) => Self::new(MINUS_ONE, column),
            Ok(number @ 0..=9) => Self::new(char::from(b'0' + number as u8), column),
            _ => {
                let mut characters = token.chars();
                let symbol = characters.next().unwrap_or(' ');
                Self { symbol, column, is_word: characters.next().is_some() }
            }
        }
    }
}

/// Spreadsheets and NumPy write 1 as `1.0`, `1,0` or `1.000e+00`. This cuts those down to `1`.
fn without_zero_fraction(token: &str) -> &str {
    match token.split_once(['.', ',', 'e', 'E']) {
        Some((whole, rest)) if rest.chars().all(|symbol| "0.,eE+".contains(symbol)) => whole,
        _ => token,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Row {
    /// The row's line in the file, counted from 1.
    pub(crate) line: u32,
    pub(crate) cells: Vec<TextCell>,
}

impl Row {
    /// Makes one cell of each character of `text`, which begins at `first_column` of the file.
    pub(crate) fn of_characters(line: u32, first_column: u32, text: &str) -> Self {
        let cell = |(symbol, column)| TextCell::new(to_half_width(symbol), column);
        Self { line, cells: text.chars().zip(first_column..).map(cell).collect() }
    }

    pub(crate) fn width(&self) -> usize {
        self.cells.len()
    }

    /// The number of blank cells at the start of the row, or `None` if all are blank.
    pub(crate) fn indent(&self) -> Option<usize> {
        self.cells.iter().position(|cell| !cell.symbol.is_whitespace())
    }

    /// Where a cell is in the file. An index past the row's end gives the place just after it.
    pub(crate) fn place(&self, index: usize) -> Place {
        let column = match self.cells.get(index) {
            Some(cell) => cell.column,
            None => self.cells.last().map_or(1, |last| last.column + 1),
        };
        Place { line: self.line, column }
    }

    /// The error for a cell that has no meaning.
    pub(crate) fn unknown_symbol_error(&self, index: usize) -> ReadError {
        let cause = match self.cells.get(index) {
            Some(cell) if cell.is_word => Cause::Word,
            Some(cell) if cell.symbol == MINUS_ONE => Cause::UnknownSymbol('-'),
            Some(cell) => Cause::UnknownSymbol(cell.symbol),
            None => Cause::UnknownSymbol(' '),
        };
        cause.at(self.place(index))
    }

    /// The row's symbols without its white space.
    pub(crate) fn visible(&self) -> impl Iterator<Item = char> {
        self.cells.iter().map(|cell| cell.symbol).filter(|symbol| !symbol.is_whitespace())
    }
}

/// Whether a symbol is one that people commonly write for a wall.
pub(crate) fn is_wall_symbol(symbol: char) -> bool {
    "#%Xx*█■".contains(symbol)
}

/// Whether a symbol is one of the numbers that stand for wall or corridor.
pub(crate) fn is_bit(symbol: char) -> bool {
    matches!(symbol, '0' | '1' | MINUS_ONE)
}

/// Whether there are so many more bits than wall symbols that the walls must be among the bits.
pub(crate) fn bits_dominate(bits: usize, wall_symbols: usize) -> bool {
    const MIN_BITS_PER_WALL_SYMBOL: usize = 20;
    bits > MIN_BITS_PER_WALL_SYMBOL * wall_symbols
}

/// Whether these rows write their walls as a number, as `1 0 1` does and `#.#` does not.
pub(crate) fn is_number_grid(rows: &[Row]) -> bool {
    let count = |test: fn(char) -> bool| {
        rows.iter().flat_map(Row::visible).filter(|&symbol| test(symbol)).count()
    };
    bits_dominate(count(is_bit), count(is_wall_symbol))
}
