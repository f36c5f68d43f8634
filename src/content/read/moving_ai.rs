//! Reads a MovingAI `.map`: a header with its height, the word `map`, and the rows.

use super::split::{row_of_characters, without_indent};
use super::table::{Legend, Table};
use super::{Cause, Place, ReadError, ReadOptions};

pub(super) fn find(text: &str, _said: &ReadOptions) -> Result<Option<Table>, ReadError> {
    let Some(end) = text.lines().position(|line| line.trim().eq_ignore_ascii_case("map")) else {
        return Ok(None);
    };
    let height = text.lines().take(end).zip(1..).find_map(|(text, line)| {
        let (word, number) = text.trim().split_once(char::is_whitespace)?;
        Some((number.trim().parse::<usize>().ok()?, line))
            .filter(|_| word.eq_ignore_ascii_case("height"))
    });
    let Some((height, line)) = height else { return Ok(None) };
    let rows =
        text.lines().zip(1..).skip(end + 1).map(|(text, line)| row_of_characters(text, line));
    let table = Table::new(without_indent(rows.filter(|row| !row.symbols.is_empty()).collect()))?;
    if table.rows.len() != height {
        return Err(Cause::WrongSize { rows: table.rows.len(), cols: table.width() }
            .at(Place { line, column: 1 }));
    }
    Ok(Some(Table { legend: Legend::MovingAi, ..table }))
}
