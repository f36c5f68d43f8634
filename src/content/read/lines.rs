//! Reads a grid that is written a row to a line, in signs, in numbers or as a drawing.

use super::block::{self, Block};
use super::row::{Row, Symbol, is_bit};
use super::split::{without_indent, without_spacing};
use super::table::Table;
use super::{Cause, ReadError, ReadOptions, box_lines, drawing, ends, notes, underscores};
use crate::base::grid::Size;

/// Declines, or turns a drawing's lines into blocks.
type Drawing = fn(&[Row], &ReadOptions) -> Option<Result<Vec<Row>, ReadError>>;

const DRAWINGS: [Drawing; 3] = [drawing::to_blocks, box_lines::to_blocks, underscores::to_blocks];

pub(super) fn find(text: &str, options: &ReadOptions) -> Result<Table, ReadError> {
    let Block { rows, before, after, prose } = block::find(text, options)?;
    if !options.trusts_indent && odd_indent(&rows).is_some() {
        return Err(Cause::WhichIndent.at(rows[0].place(0)));
    }
    let rows = without_indent(rows);
    let mut table = match DRAWINGS.iter().find_map(|drawing| drawing(&rows, options)) {
        Some(blocks) => Table::of_drawing(blocks?)?,
        None => Table::new(without_spacing(rows))?,
    };
    let size = Size::new(table.rows.len() as i32, table.width() as i32);
    let cells = table.is_drawing.then_some(Size::new(size.rows / 2, size.cols / 2));
    // Spaces at the ends of rows cannot be seen, so a size may know more.
    let may_be_wider = !table.is_drawing
        && table.find(|sign| sign == ' ').is_some()
        && table.find(is_bit).is_none();
    let noted = notes::understand(&before, &after, cells.unwrap_or(size), may_be_wider).or_else(
        |error| {
            cells.and_then(|_| notes::understand(&before, &after, size, false).ok()).ok_or(error)
        },
    )?;
    if let Some(width) = noted.width.filter(|&width| may_be_wider && width > table.width()) {
        table.rows[0].symbols.resize(width, Symbol::new(' ', 1));
    }
    table.has_size = noted.width.is_some();
    table.ends = noted.ends.or_else(|| ends::named_in(prose));
    Ok(table)
}

/// The indent of the other rows, if the first is shifted against them at both its ends.
pub(super) fn odd_indent(rows: &[Row]) -> Option<usize> {
    let indent = |row: &Row| row.symbols.iter().position(|cell| !cell.symbol.is_whitespace());
    let (first, others) = rows.split_first().filter(|(_, others)| others.len() > 1)?;
    let (own, usual) = (indent(first)?, others.iter().filter_map(indent).min()?);
    let width = others.iter().map(|row| row.symbols.len()).max()?;
    let is_shifted = first.symbols.len().cmp(&width) == own.cmp(&usual);
    (own != usual && is_shifted).then_some(usual)
}
