//! Converts mazes whose walls are thin lines into *blocks*, where a wall fills a cell of its own.
//!
//! A drawing of r by c cells becomes 2r+1 by 2c+1 blocks. A *post* is a point where walls may meet,
//! and becomes a `#` in an even row and an even column.
//!
//! ```text
//! +--+--+      #####
//! |S   E|  ->  #S E#
//! +--+--+      #####
//! ```

pub(super) mod ascii;
pub(super) mod box_lines;
pub(super) mod underscores;

use super::table::row::Row;
use super::{ReadError, ReadOptions};

/// Converts the rows of a drawing in any style. Returns `Ok(None)` if they are not a drawing.
pub(super) fn to_blocks(
    rows: &[Row],
    options: &ReadOptions,
) -> Result<Option<Vec<Row>>, ReadError> {
    if ascii::is_drawing(rows) {
        ascii::to_blocks(rows, options).map(Some)
    } else if box_lines::is_drawing(rows) {
        box_lines::to_blocks(rows, options).map(Some)
    } else if underscores::is_drawing(rows) {
        underscores::to_blocks(rows, options).map(Some)
    } else {
        Ok(None)
    }
}

/// Whether a symbol may stand in a drawing's cell as its start or a target. Any other is refused,
/// because it could as well be a wall as part of a drawn route.
fn is_marker(symbol: char, options: &ReadOptions) -> bool {
    "SEGFseg123456789@".contains(symbol) || options.is_marker(symbol)
}

/// The block in which a character falls, if there is a post at every `step` characters.
/// Posts fall on the even blocks, and all that lies between two posts is one odd block.
fn block_index(offset: usize, step: usize) -> usize {
    let post = 2 * (offset / step);
    if offset.is_multiple_of(step) { post } else { post + 1 }
}
