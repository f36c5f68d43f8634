//! The table of symbols that a file holds, and how lines are split into its cells.

use super::decode::narrow;
use super::row::{Row, Symbol, are_numbers};
use super::{Cause, Meaning, Meanings, Place, ReadError, block, drawing};
use crate::base::grid::{Cell, Grid};
use crate::rules::maze::MAX_SIDE;

const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// Enough to outweigh any headings, when the separator is chosen.
const SAMPLED_LINES: usize = 40;

#[derive(Debug)]
pub(super) struct Table {
    pub(super) rows: Vec<Row>,
    pub(super) is_moving_ai: bool,
}

impl Table {
    pub(super) fn new(rows: Vec<Row>) -> Result<Self, ReadError> {
        let table = Self { rows, is_moving_ai: false };
        match table.rows.len().max(table.width()) {
            side if side > MAX_SIDE => Err(Cause::TooManyCells.into()),
            _ if table.width() < 2 => Err(Cause::NoMaze.into()),
            _ => Ok(table),
        }
    }

    pub(super) fn width(&self) -> usize {
        self.rows.iter().map(|row| row.symbols.len()).max().unwrap_or(0)
    }

    pub(super) fn count(&self, symbols: &str) -> usize {
        let all = self.rows.iter().flat_map(|row| &row.symbols);
        all.filter(|cell| symbols.chars().any(|symbol| symbol == cell.symbol.to_ascii_uppercase()))
            .count()
    }

    pub(super) fn holds_numbers(&self) -> bool {
        !self.is_moving_ai && are_numbers(&self.rows)
    }

    pub(super) fn place(&self, cell: Cell) -> Place {
        self.rows[cell.row as usize].place(cell.col as usize)
    }

    /// Reads each symbol, in upper case. Short rows are padded with spaces.
    pub(super) fn meanings(
        &self,
        meaning: impl Fn(char) -> Option<Meaning>,
    ) -> Result<Meanings, ReadError> {
        let width = self.width();
        let read = |row: &Row, index: usize| {
            let cell = row.symbols.get(index).copied().unwrap_or(Symbol::new(' ', 0));
            let known = meaning(cell.symbol.to_ascii_uppercase()).filter(|_| !cell.is_word);
            known.ok_or_else(|| row.unknown(index))
        };
        let rows = self.rows.iter().map(|row| (0..width).map(|index| read(row, index)).collect());
        Ok(Grid::from_rows(&rows.collect::<Result<Vec<_>, _>>()?).ok_or(Cause::NoMaze)?)
    }
}

pub(super) fn find(text: &str) -> Result<Table, ReadError> {
    // A line drawing takes two lines for a row, and a file may leave a blank after each.
    if text.lines().filter(|line| !line.trim().is_empty()).nth(4 * MAX_SIDE).is_some() {
        return Err(Cause::TooManyCells.into());
    }
    let lines = text.lines().zip(1..);
    let is_header = |word: &str, line: &str| {
        line.split_whitespace().next().is_some_and(|first| first.eq_ignore_ascii_case(word))
    };
    let header_end = text.lines().position(|line| line.trim().eq_ignore_ascii_case("map"));
    if let Some(end) =
        header_end.filter(|&end| text.lines().take(end).any(|line| is_header("height", line)))
    {
        let rows = lines.skip(end + 1).map(|(text, line)| row_of_characters(text, line));
        let rows = rows.filter(|row| !row.symbols.is_empty()).collect();
        return Ok(Table { is_moving_ai: true, ..Table::new(without_indent(rows))? });
    }

    let separator = separator(text);
    let is_double_width = is_double_width(text);
    let split = |text: &str, line: u32| match separator {
        Some(separator) => row_of_cells(text, line, separator),
        None if is_double_width => halved(row_of_characters(text, line), text),
        None => row_of_characters(text, line),
    };
    let rows = without_indent(block::find(text, split)?);
    match rows.first() {
        Some(first) if drawing::is_corner_row(first) => Table::new(drawing::to_blocks(&rows)?),
        _ => Table::new(without_spacing(rows)),
    }
}

/// The symbol that splits most of the file into cells, if there is one.
fn separator(text: &str) -> Option<char> {
    let lines = || text.lines().map(|line| line.chars().map(narrow).collect::<String>());
    let grid_lines = || lines().filter(|line| !block::is_prose(line)).take(SAMPLED_LINES);
    let weight = |line: &str| {
        line.chars()
            .filter(|symbol| !symbol.is_whitespace() && !SEPARATORS.contains(symbol))
            .count()
    };
    let total: usize = grid_lines().map(|line| weight(&line)).sum();
    SEPARATORS.into_iter().chain([' ', '|']).find(|&separator| {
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
fn row_of_characters(text: &str, line: u32) -> Row {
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

fn without_indent(mut rows: Vec<Row>) -> Vec<Row> {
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
fn without_spacing(mut rows: Vec<Row>) -> Vec<Row> {
    if rows.iter().all(|row| row.symbols.iter().skip(1).step_by(2).all(|cell| cell.symbol == ' ')) {
        for row in rows.iter_mut() {
            row.symbols = row.symbols.iter().copied().step_by(2).collect();
        }
    }
    rows
}
