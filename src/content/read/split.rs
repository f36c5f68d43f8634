//! How the lines of a plain text are split into cells.

use super::decode::narrow;
use super::row::{Row, Symbol, are_numbers};

const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// Enough to outweigh any headings, when the separator is chosen.
const SAMPLED_LINES: usize = 40;

#[derive(Clone, Copy)]
pub(super) struct Splitter {
    pub(super) separator: Option<char>,
    is_double_width: bool,
}

impl Splitter {
    /// `is_note` tells the lines that cannot be rows.
    pub(super) fn of(text: &str, is_note: impl Fn(&str) -> bool) -> Self {
        Self { separator: separator(text, is_note), is_double_width: is_double_width(text) }
    }

    pub(super) fn row(self, text: &str, line: u32) -> Row {
        match self.separator {
            Some(separator) => row_of_cells(text, line, separator),
            None if self.is_double_width => halved(row_of_characters(text, line), text),
            None => row_of_characters(text, line),
        }
    }
}

/// The symbol that splits most of the file into cells, if there is one.
fn separator(text: &str, is_note: impl Fn(&str) -> bool) -> Option<char> {
    let lines = || text.lines().map(|line| line.chars().map(narrow).collect::<String>());
    let grid_lines = || lines().filter(|line| !is_note(line)).take(SAMPLED_LINES);
    let weight = |line: &str| {
        line.chars()
            .filter(|symbol| !symbol.is_whitespace() && !SEPARATORS.contains(symbol))
            .count()
    };
    let total: usize = grid_lines().map(|line| weight(&line)).sum();
    // Where one digit alone draws the walls, the spaces are the corridors.
    let has = |digits: &str| grid_lines().any(|line| line.contains(digits));
    let is_drawn = has("0000") && !has("1") || has("1111") && !has("0");
    let doubtful = [' ', '|'].into_iter().filter(|_| !is_drawn);
    SEPARATORS.into_iter().chain(doubtful).find(|&separator| {
        let splits = |line: &String| {
            let row = row_of_cells(line, 0, separator);
            let cells =
                row.symbols.iter().filter(|cell| cell.symbol != ' ' && !cell.is_word).count();
            let is_trusted =
                SEPARATORS.contains(&separator) || are_numbers(std::slice::from_ref(&row));
            is_trusted && cells >= 2 && 4 * cells >= 3 * row.marks().count()
        };
        2 * grid_lines().filter(splits).map(|line| weight(&line)).sum::<usize>() > total
    })
}

fn row_of_cells(text: &str, line: u32, separator: char) -> Row {
    let (mut symbols, mut token, mut column) = (Vec::new(), String::new(), 1);
    for (symbol, at) in text.chars().map(narrow).chain([separator]).zip(1..) {
        if symbol != separator {
            token.push(symbol);
            continue;
        }
        if separator != ' ' || !token.trim().is_empty() {
            symbols.push(Symbol::from_token(token.trim_end_matches(SEPARATORS), column));
        }
        token.clear();
        column = at + 1;
    }
    while symbols.pop_if(|cell| cell.symbol == ' ').is_some() {}
    Row { line, symbols }
}

/// A spreadsheet may have quoted the whole line, and put empty cells after it.
pub(super) fn row_of_characters(text: &str, line: u32) -> Row {
    let text = text.trim_end_matches(|symbol: char| {
        symbol.is_whitespace() || SEPARATORS.contains(&narrow(symbol))
    });
    match text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) => Row::of_characters(line, 2, inner.trim_end()),
        None => Row::of_characters(line, 1, text),
    }
}

/// Chinese consoles draw `■` two columns wide, so programs print two spaces for a corridor.
fn is_double_width(text: &str) -> bool {
    let rows = || text.lines().map(str::trim).filter(|line| line.starts_with(['■', '█']));
    let all_equal = |measure: fn(char) -> usize| {
        let mut lengths = rows().map(|row| row.chars().map(measure).sum::<usize>());
        lengths.next().is_none_or(|first| lengths.all(|length| length == first))
    };
    !all_equal(|_| 1) && all_equal(|symbol| if symbol.is_ascii() { 1 } else { 2 })
}

/// Makes one cell of each pair of narrow characters that holds a space.
fn halved(row: Row, text: &str) -> Row {
    let mut cells =
        row.symbols.into_iter().zip(text.chars().map(|symbol| symbol.is_ascii())).peekable();
    let mut symbols = Vec::new();
    while let Some((first, is_narrow)) = cells.next() {
        let second = cells
            .next_if(|(next, too)| is_narrow && *too && [first.symbol, next.symbol].contains(&' '));
        symbols.push(second.filter(|_| first.symbol == ' ').map_or(first, |(second, _)| second));
    }
    Row { symbols, ..row }
}

pub(super) fn without_indent(mut rows: Vec<Row>) -> Vec<Row> {
    let indents = rows
        .iter()
        .filter_map(|row| row.symbols.iter().position(|cell| !cell.symbol.is_whitespace()));
    let indent = indents.min().unwrap_or(0);
    for row in &mut rows {
        row.symbols.drain(..indent.min(row.symbols.len()));
    }
    rows
}

/// Programs often print a space after every symbol, to make the cells look square.
pub(super) fn without_spacing(mut rows: Vec<Row>) -> Vec<Row> {
    if rows.iter().all(|row| row.symbols.iter().skip(1).step_by(2).all(|cell| cell.symbol == ' ')) {
        for row in rows.iter_mut() {
            row.symbols = row.symbols.iter().copied().step_by(2).collect();
        }
    }
    rows
}
