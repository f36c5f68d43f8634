//! Splits the lines of a text into cells: at a separator, as in `1,0,1`, or else by character.

use crate::content::read::decode::{half_width_text, to_half_width};
use crate::content::read::table::row::{Row, TextCell, is_number_grid};

/// These never stand for a cell. A space or `|` may separate cells too, but only in a number grid.
const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// The separator is chosen from this many lines, which is enough to outweigh any headings.
const SAMPLED_LINES: usize = 40;

/// How all the lines of one text are split.
#[derive(Clone, Copy)]
pub(super) struct Splitter {
    pub(super) separator: Option<char>,
    is_double_width: bool,
}

impl Splitter {
    /// Chooses how to split a text. Lines that are prose have no say in the separator.
    pub(super) fn detect(text: &str, is_prose: impl Fn(&str) -> bool) -> Self {
        Self { separator: detect_separator(text, is_prose), is_double_width: is_double_width(text) }
    }

    pub(super) fn split(self, text: &str, line: u32) -> Row {
        match self.separator {
            Some(separator) => split_at_separator(text, line, separator),
            None if self.is_double_width => merge_ascii_pairs(row_of_characters(text, line), text),
            None => row_of_characters(text, line),
        }
    }
}

/// The first separator that cleanly splits more than half of the text, measured in symbols.
fn detect_separator(text: &str, is_prose: impl Fn(&str) -> bool) -> Option<char> {
    let sample: Vec<String> = text
        .lines()
        .map(half_width_text)
        .filter(|line| !is_prose(line))
        .take(SAMPLED_LINES)
        .collect();
    let symbol_count = |line: &String| {
        line.chars()
            .filter(|symbol| !symbol.is_whitespace() && !SEPARATORS.contains(symbol))
            .count()
    };
    let total: usize = sample.iter().map(symbol_count).sum();
    // Where a single digit draws the walls, as in `1111` above `1  1`, the spaces are corridors.
    let has = |digits: &str| sample.iter().any(|line| line.contains(digits));
    let has_one_wall_digit = (has("0000") && !has("1")) || (has("1111") && !has("0"));
    let mut candidates = SEPARATORS.to_vec();
    if !has_one_wall_digit {
        candidates.extend([' ', '|']);
    }
    candidates.into_iter().find(|&separator| {
        let clean_lines = sample.iter().filter(|line| splits_cleanly(line, separator));
        2 * clean_lines.map(symbol_count).sum::<usize>() > total
    })
}

/// Whether a separator gives at least two cells, with single symbols in three quarters of those
/// that are not empty.
fn splits_cleanly(line: &str, separator: char) -> bool {
    let row = split_at_separator(line, 0, separator);
    let single_symbols =
        row.cells.iter().filter(|cell| cell.symbol != ' ' && !cell.is_word).count();
    let may_separate =
        SEPARATORS.contains(&separator) || is_number_grid(std::slice::from_ref(&row));
    may_separate && single_symbols >= 2 && 4 * single_symbols >= 3 * row.visible().count()
}

/// Empty cells at the end of the line are dropped, and a run of spaces counts as one separator.
fn split_at_separator(text: &str, line: u32, separator: char) -> Row {
    let mut cells = Vec::new();
    let mut token = String::new();
    let mut token_column = 1;
    for (symbol, column) in text.chars().map(to_half_width).chain([separator]).zip(1..) {
        if symbol != separator {
            token.push(symbol);
            continue;
        }
        if separator != ' ' || !token.trim().is_empty() {
            cells.push(TextCell::from_token(token.trim_end_matches(SEPARATORS), token_column));
        }
        token.clear();
        token_column = column + 1;
    }
    while cells.last().is_some_and(|cell| cell.symbol == ' ') {
        cells.pop();
    }
    Row { line, cells }
}

/// Makes one cell of each character. A spreadsheet may have quoted the whole line and put empty
/// cells after it, as in `"#..#",,`, so those are removed first.
pub(crate) fn row_of_characters(text: &str, line: u32) -> Row {
    let text = text.trim_end_matches(|symbol: char| {
        symbol.is_whitespace() || SEPARATORS.contains(&to_half_width(symbol))
    });
    match text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(unquoted) => Row::of_characters(line, 2, unquoted.trim_end()),
        None => Row::of_characters(line, 1, text),
    }
}

/// Chinese consoles draw `■` two columns wide, so programs print two spaces for a corridor.
/// The rows of such a text differ in their number of characters, but not in their width on screen.
fn is_double_width(text: &str) -> bool {
    let rows = || text.lines().map(str::trim).filter(|line| line.starts_with(['■', '█']));
    let are_equally_long = |width_of: fn(char) -> usize| {
        let mut lengths = rows().map(|row| row.chars().map(width_of).sum::<usize>());
        lengths.next().is_none_or(|first| lengths.all(|length| length == first))
    };
    !are_equally_long(|_| 1) && are_equally_long(|symbol| if symbol.is_ascii() { 1 } else { 2 })
}

/// In a double-width text, makes one cell of two ASCII characters of which at least one is a space.
/// So `■S   ■` becomes `■S ■`. `text` is the row's line, which still shows what was full-width.
fn merge_ascii_pairs(row: Row, text: &str) -> Row {
    let mut rest = row.cells.into_iter().zip(text.chars()).peekable();
    let mut cells = Vec::new();
    while let Some((first, first_written)) = rest.next() {
        let partner = rest.next_if(|(second, second_written)| {
            let has_space = first.symbol == ' ' || second.symbol == ' ';
            first_written.is_ascii() && second_written.is_ascii() && has_space
        });
        match partner {
            Some((second, _)) if first.symbol == ' ' => cells.push(second),
            _ => cells.push(first),
        }
    }
    Row { line: row.line, cells }
}

/// Removes the indent that all the rows share.
pub(crate) fn without_indent(mut rows: Vec<Row>) -> Vec<Row> {
    let indent = rows.iter().filter_map(Row::indent).min().unwrap_or(0);
    for row in &mut rows {
        row.cells.drain(..indent.min(row.width()));
    }
    rows
}

/// Turns `# . #` into `#.#`, if every row is spaced like that. Programs often print a space after
/// each symbol, to make the cells look square.
pub(super) fn without_spacing(mut rows: Vec<Row>) -> Vec<Row> {
    let is_spaced = |row: &Row| row.cells.iter().skip(1).step_by(2).all(|cell| cell.symbol == ' ');
    if rows.iter().all(is_spaced) {
        for row in &mut rows {
            row.cells = row.cells.iter().copied().step_by(2).collect();
        }
    }
    rows
}
