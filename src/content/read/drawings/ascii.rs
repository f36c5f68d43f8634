//! Converts a maze drawn with `+--+` or `o---o` for its horizontal walls and `|` for the others.

use super::is_marker;
use crate::content::read::table::row::{Row, TextCell};
use crate::content::read::{ReadError, ReadOptions};

fn is_post(symbol: char) -> bool {
    matches!(symbol, '+' | 'o' | 'O')
}

/// Whether a row could be the top of such a drawing: it begins with a post and has some wall.
pub(crate) fn is_border_row(row: &Row) -> bool {
    row.visible().next().is_some_and(is_post) && row.visible().any(|symbol| symbol == '-')
}

/// Whether a row runs between two rows of cells, as `+  +--+` does and `|  |  |` does not.
fn is_post_row(row: &Row) -> bool {
    row.visible().any(is_post) && !row.visible().any(|symbol| symbol == '|')
}

pub(crate) fn is_drawing(rows: &[Row]) -> bool {
    rows.first().is_some_and(is_border_row)
}

pub(super) fn to_blocks(rows: &[Row], options: &ReadOptions) -> Result<Vec<Row>, ReadError> {
    let top = &rows[0].cells;
    let mut posts: Vec<usize> = (0..top.len()).filter(|&x| is_post(top[x].symbol)).collect();
    // The posts are evenly spaced, even where a straight wall such as `+--+-----+` leaves one out.
    if let Some(step) = posts.windows(2).map(|pair| pair[1] - pair[0]).min() {
        posts = (posts[0]..=posts[posts.len() - 1]).step_by(step).collect();
    }
    // A cell may be several lines tall, so all the lines between two rows of posts form one band.
    let bands = rows.chunk_by(|above, below| !is_post_row(above) && !is_post_row(below));
    bands.map(|band| band_to_blocks(band, &posts, options)).collect()
}

/// Makes one row of blocks from a band of lines. `posts` holds the offsets of the posts in a line.
fn band_to_blocks(band: &[Row], posts: &[usize], options: &ReadOptions) -> Result<Row, ReadError> {
    let has_posts = is_post_row(&band[0]);
    let mut blocks = Vec::new();
    for &x in posts {
        blocks.push(TextCell::new(if has_posts { '#' } else { ' ' }, band[0].place(x).column));
        blocks.push(TextCell::new(' ', band[0].place(x + 1).column));
    }
    // The row ends at its last post.
    blocks.pop();
    for row in band {
        for (x, cell) in row.cells.iter().enumerate() {
            if matches!(cell.symbol, ' ' | '.') {
                continue;
            }
            let index = match posts.binary_search(&x) {
                Ok(post) => 2 * post,
                Err(0) => return Err(row.unknown_symbol_error(x)),
                Err(next_post) => 2 * next_post - 1,
            };
            let is_in_post_column = index.is_multiple_of(2);
            let is_wall = match (has_posts, is_in_post_column) {
                (true, true) => is_post(cell.symbol) || matches!(cell.symbol, '-' | '|'),
                (true, false) => cell.symbol == '-',
                (false, true) => cell.symbol == '|',
                (false, false) => false,
            };
            match blocks.get_mut(index) {
                Some(block) if is_wall && matches!(block.symbol, ' ' | '#') => block.symbol = '#',
                Some(block) if block.symbol == ' ' && is_marker(cell.symbol, options) => {
                    *block = *cell
                }
                _ => return Err(row.unknown_symbol_error(x)),
            }
        }
    }
    Ok(Row { line: band[0].line, cells: blocks })
}
