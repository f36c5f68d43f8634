//! Recognises a file's format by its content, and extracts the table of symbols from it.

mod array;
mod hex;
mod picture;

use super::lines::split::{row_of_characters, without_indent};
use super::table::{Legend, Table};
use super::{Cause, ReadError, ReadOptions, decode, lines};
use crate::rules::maze::MAX_SIDE;

/// A reader returns `Ok(None)` if the text is not in its format, and an error if the text is in
/// its format but is faulty.
type Reader = fn(&str, &ReadOptions) -> Result<Option<Table>, ReadError>;

/// The text formats that can be recognised by evidence of their own, such as a header or brackets.
/// A text that is in none of them is read as one row on each line.
pub(super) const READERS: [Reader; 3] = [find_moving_ai_table, array::find_table, hex::find_table];

/// A text with more non-blank lines is refused before the slower work of splitting it. The limit
/// is generous, because a drawing takes several lines for each row.
const MAX_LINES: usize = 4 * MAX_SIDE;

pub(super) fn find_table(bytes: &[u8], options: &ReadOptions) -> Result<Table, ReadError> {
    if let Some(table) = picture::find_table(bytes)? {
        return Ok(table);
    }
    let text = decode::text(bytes)?;
    let mut matches = READERS
        .iter()
        .enumerate()
        .filter(|&(index, _)| options.format.is_none_or(|chosen| chosen == index))
        .filter_map(|(_, reader)| reader(&text, options).transpose());
    if let Some(table) = matches.next() {
        return if matches.next().is_some() { Err(Cause::WhichFormat.into()) } else { table };
    }
    if text.lines().filter(|line| !line.trim().is_empty()).count() > MAX_LINES {
        return Err(Cause::TooManyCells.into());
    }
    lines::find_table(&text, options)
}

/// Reads a MovingAI `.map`: a header with a line such as `height 2`, the word `map`, and the rows.
fn find_moving_ai_table(text: &str, _options: &ReadOptions) -> Result<Option<Table>, ReadError> {
    let is_map_line = |line: &str| line.trim().eq_ignore_ascii_case("map");
    let Some(header_length) = text.lines().position(is_map_line) else { return Ok(None) };
    let mut header = text.lines().zip(1..).take(header_length);
    let Some((height, line)) = header.find_map(|(text, line)| Some((stated_height(text)?, line)))
    else {
        return Ok(None);
    };
    let rows = text
        .lines()
        .zip(1..)
        .skip(header_length + 1)
        .map(|(text, line)| row_of_characters(text, line))
        .filter(|row| !row.cells.is_empty());
    let table = Table::new(without_indent(rows.collect()))?;
    if table.rows.len() != height {
        return Err(Cause::WrongSize { rows: table.rows.len(), cols: table.width() }.at_line(line));
    }
    Ok(Some(Table { legend: Legend::MovingAi, ..table }))
}

/// The number on a line such as `height 2`.
fn stated_height(line: &str) -> Option<usize> {
    let (word, number) = line.trim().split_once(char::is_whitespace)?;
    if word.eq_ignore_ascii_case("height") { number.trim().parse().ok() } else { None }
}
