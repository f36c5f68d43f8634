//! Reads a grid that has one row on each line, written in symbols, in numbers or as a drawing.
//!
//! Most of the work is to tell the rows from the other lines of a file such as this:
//!
//! ```text
//! Week 3       prose, which is ignored unless it names the start or the goal
//! 2 4          metadata: the size
//! #..#         a row
//! #..#         a row
//! 1 2 2 3      metadata: the start and the goal
//! ```
//!
//! [`split`] cuts each line into cells. [`sections`] finds the rows, with the help of [`prose`] and
//! [`margins`]. [`metadata`] then interprets the lines of numbers that are left over.

mod margins;
pub(super) mod metadata;
pub(super) mod prose;
pub(super) mod sections;
pub(super) mod split;

use super::table::Table;
use super::table::endpoints::Endpoints;
use super::table::row::{Row, TextCell, is_bit};
use super::{Cause, ReadError, ReadOptions, drawings};
use crate::base::grid::Size;
use sections::Sections;
use split::{without_indent, without_spacing};

pub(super) fn find_table(text: &str, options: &ReadOptions) -> Result<Table, ReadError> {
    let Sections { rows, before, after, prose } = sections::find(text, options)?;
    if !options.trusts_indent && expected_first_indent(&rows).is_some() {
        return Err(Cause::WhichIndent.at(rows[0].place(0)));
    }
    let rows = without_indent(rows);
    let mut table = match drawings::to_blocks(&rows, options)? {
        Some(blocks) => Table::of_drawing(blocks)?,
        None => Table::new(without_spacing(rows))?,
    };
    let size = Size::new(table.rows.len() as i32, table.width() as i32);
    // Where spaces are corridor, those at the ends of the rows have been trimmed. A size line may
    // then rightly state a greater width than the rows have.
    let may_be_wider = !table.is_drawing
        && table.find(|symbol| symbol == ' ').is_some()
        && table.find(is_bit).is_none();
    let metadata = if table.is_drawing {
        // A drawing's size line counts its cells or, failing that, its blocks.
        let size_in_cells = Size::new(size.rows / 2, size.cols / 2);
        metadata::parse(&before, &after, size_in_cells, false)
            .or_else(|error| metadata::parse(&before, &after, size, false).map_err(|_| error))?
    } else {
        metadata::parse(&before, &after, size, may_be_wider)?
    };
    if may_be_wider
        && let Some(width) = metadata.width
        && width > table.width()
    {
        // It is enough to widen one row, because short rows are padded later.
        table.rows[0].cells.resize(width, TextCell::new(' ', 1));
    }
    table.has_size_line = metadata.width.is_some();
    table.endpoints = metadata.endpoints.or_else(|| Endpoints::named_in(prose));
    Ok(table)
}

/// If the first row looks shifted sideways, returns the indent that the other rows have.
///
/// That happens when an indented maze is copied without the spaces before its first row. Both ends
/// of the row must be shifted the same way, or its leading spaces could be corridor.
pub(super) fn expected_first_indent(rows: &[Row]) -> Option<usize> {
    let (first, others) = rows.split_first()?;
    if others.len() < 2 {
        return None;
    }
    let indent = others.iter().filter_map(Row::indent).min()?;
    let width = others.iter().map(Row::width).max()?;
    let left_shift = first.indent()?.cmp(&indent);
    let right_shift = first.width().cmp(&width);
    (left_shift.is_ne() && left_shift == right_shift).then_some(indent)
}
