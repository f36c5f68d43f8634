//! Converts a maze drawn in underscores and bars. The first line is the top border. Each other line
//! is a row of cells together with the walls below them, so it becomes two rows of blocks.
//!
//! ```text
//!  _ _ _
//! |_  | |
//! |_ _ _|
//! ```

use super::{block_index, is_marker};
use crate::content::read::table::row::{Row, TextCell};
use crate::content::read::{Cause, ReadError, ReadOptions, common_step};
use crate::rules::maze::MAX_SIDE;

/// Whether `row` is the top border of such a drawing, given the row below it.
pub(crate) fn is_top_border(row: &Row, next: &Row) -> bool {
    row.visible().any(|symbol| symbol == '_')
        && row.visible().all(|symbol| matches!(symbol, '_' | '.'))
        && next.visible().any(|symbol| symbol == '|')
}

pub(crate) fn is_drawing(rows: &[Row]) -> bool {
    matches!(rows, [top, next, ..] if is_top_border(top, next))
}

fn offsets_of(row: &Row, symbol: char) -> impl Iterator<Item = usize> {
    (0..row.width()).filter(move |&x| row.cells[x].symbol == symbol)
}

/// The distance between posts, from the offsets of all the bars. A top border with gaps, such as
/// ` _ _ _`, shows the posts even where few bars do, so it is used too unless it disagrees.
fn post_step(top: &Row, bars: &[usize]) -> usize {
    let is_before_underscore =
        |&x: &usize| top.cells.get(x + 1).is_some_and(|cell| cell.symbol == '_');
    let gaps = offsets_of(top, ' ').filter(is_before_underscore);
    let step = common_step(bars.iter().copied().chain(gaps));
    if step > 1 { step } else { common_step(bars.iter().copied()) }
}

pub(super) fn to_blocks(rows: &[Row], options: &ReadOptions) -> Result<Vec<Row>, ReadError> {
    let bars: Vec<usize> = rows.iter().flat_map(|row| offsets_of(row, '|')).collect();
    let step = post_step(&rows[0], &bars);
    if step == 1 {
        // The bars leave no room for cells between them.
        return Err(rows[1].unknown_symbol_error(0));
    }
    let columns = bars.iter().max().map_or(0, |last| last / step);
    if 2 * columns.max(rows.len()) > MAX_SIDE + 2 {
        return Err(Cause::TooManyCells.into());
    }
    let width = 2 * columns + 1;
    let mut blocks = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        let row_without_walls = |in_post_columns: char| {
            let block = |col: usize| {
                let symbol = if col.is_multiple_of(2) { in_post_columns } else { ' ' };
                TextCell::new(symbol, (col * step / 2 + 1) as u32)
            };
            Row { line: row.line, cells: (0..width).map(block).collect() }
        };
        let mut inside = row_without_walls(' ');
        let mut below = row_without_walls('#');
        for (x, &cell) in row.cells.iter().enumerate() {
            if matches!(cell.symbol, ' ' | '.') {
                continue;
            }
            let col = block_index(x, step);
            if col >= width {
                return Err(row.unknown_symbol_error(x));
            }
            match cell.symbol {
                '_' => below.cells[col].symbol = '#',
                '|' => inside.cells[col].symbol = '#',
                symbol if is_marker(symbol, options) => {
                    inside.cells[col] = cell;
                    // A marker hides any underscore. On the last row there must be one: the border.
                    if y + 1 == rows.len() {
                        below.cells[col].symbol = '#';
                    }
                }
                _ => return Err(row.unknown_symbol_error(x)),
            }
        }
        // The top border has no cells of its own.
        if y > 0 {
            blocks.push(inside);
        }
        blocks.push(below);
    }
    Ok(blocks)
}
