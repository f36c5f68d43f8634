//! The one place that chooses between the kinds of file.

use super::table::Table;
use super::{Cause, ReadError, ReadOptions, array, decode, hex, lines, moving_ai, picture};
use crate::rules::maze::MAX_SIDE;

/// Declines, or finds a grid, or knows the kind and what is wrong with the file.
type Reader = fn(&str, &ReadOptions) -> Result<Option<Table>, ReadError>;

/// Each takes a file only on evidence of its own: a header, brackets, walls that agree.
pub(super) const READERS: [Reader; 3] = [moving_ai::find, array::find, hex::find];

pub(super) fn find(bytes: &[u8], options: &ReadOptions) -> Result<Table, ReadError> {
    if let Some(table) = picture::find(bytes)? {
        return Ok(table);
    }
    let text = decode::text(bytes)?;
    let asked = READERS
        .iter()
        .enumerate()
        .filter(|&(kind, _)| options.kind.is_none_or(|chosen| chosen == kind));
    let mut found = asked.filter_map(|(_, reader)| reader(&text, options).transpose());
    match (found.next(), found.next()) {
        (Some(_), Some(_)) => Err(Cause::WhichKind.into()),
        (Some(table), None) => table,
        // A line drawing takes two lines for a row, and a file may leave a blank after each.
        (None, _)
            if text.lines().filter(|line| !line.trim().is_empty()).nth(4 * MAX_SIDE).is_some() =>
        {
            Err(Cause::TooManyCells.into())
        }
        (None, _) => lines::find(&text, options),
    }
}
