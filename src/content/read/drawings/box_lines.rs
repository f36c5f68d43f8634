//! Converts a maze drawn in Unicode's box-drawing characters, such as `┌─┬─┐`.

use super::{block_index, is_marker};
use crate::base::grid::Direction;
use crate::content::read::table::row::{Row, TextCell};
use crate::content::read::{Cause, ReadError, ReadOptions, common_step};
use crate::rules::maze::MAX_SIDE;

/// Whether a symbol has a stroke from its centre toward that side. `└` has arms up and right.
fn has_arm(symbol: char, side: Direction) -> bool {
    let symbols = match side {
        Direction::Up => "│└┘├┤┴┼╵┃┗┛┣┫┻╋╹║╚╝╠╣╩╬╰╯",
        Direction::Down => "│┌┐├┤┬┼╷┃┏┓┣┫┳╋╻║╔╗╠╣╦╬╭╮",
        Direction::Left => "─┐┘┤┬┴┼╴━┓┛┫┳┻╋╸═╗╝╣╦╩╬╮╯",
        Direction::Right => "─┌└├┬┴┼╶━┏┗┣┳┻╋╺═╔╚╠╦╩╬╭╰",
    };
    !symbol.is_ascii() && symbols.contains(symbol)
}

pub(crate) fn is_box_symbol(symbol: char) -> bool {
    Direction::ALL.into_iter().any(|side| has_arm(symbol, side))
}

/// Whether a symbol is a straight line that has an arm toward `end`, the opposite one, and no other.
fn is_straight(symbol: char, end: Direction) -> bool {
    let is_end = |side: Direction| side == end || side == end.opposite();
    Direction::ALL.into_iter().all(|side| has_arm(symbol, side) == is_end(side))
}

/// The rows are such a drawing if more than half of their symbols are box-drawing characters.
pub(super) fn is_drawing(rows: &[Row]) -> bool {
    let symbols = || rows.iter().flat_map(Row::visible);
    2 * symbols().filter(|&symbol| is_box_symbol(symbol)).count() > symbols().count()
}

pub(super) fn to_blocks(rows: &[Row], options: &ReadOptions) -> Result<Vec<Row>, ReadError> {
    let cells = || {
        rows.iter()
            .enumerate()
            .flat_map(|(y, row)| row.cells.iter().enumerate().map(move |(x, cell)| (y, x, *cell)))
    };
    // Every box symbol but `│` is in a row of posts, and every one but `─` is in a column of posts.
    // That gives the distance between posts each way.
    let except_straight = |end: Direction| {
        cells()
            .filter(move |(.., cell)| is_box_symbol(cell.symbol) && !is_straight(cell.symbol, end))
    };
    let y_step = common_step(except_straight(Direction::Down).map(|(y, ..)| y));
    let x_step = common_step(except_straight(Direction::Right).map(|(_, x, _)| x));
    let height = cells().map(|(y, ..)| block_index(y, y_step) + 1).max().unwrap_or(0);
    let width = cells().map(|(_, x, _)| block_index(x, x_step) + 1).max().unwrap_or(0);
    if height.max(width) > MAX_SIDE {
        return Err(Cause::TooManyCells.into());
    }
    let row_without_walls = |row: usize| {
        let block = |col: usize| {
            let is_post = row.is_multiple_of(2) && col.is_multiple_of(2);
            TextCell::new(if is_post { '#' } else { ' ' }, (col * x_step / 2 + 1) as u32)
        };
        let y = (row * y_step / 2).min(rows.len() - 1);
        Row { line: rows[y].line, cells: (0..width).map(block).collect() }
    };
    let mut blocks: Vec<Row> = (0..height).map(row_without_walls).collect();
    for (y, x, cell) in cells().filter(|(.., cell)| !matches!(cell.symbol, ' ' | '.' | '·')) {
        let row = block_index(y, y_step);
        let col = block_index(x, x_step);
        if is_box_symbol(cell.symbol) {
            blocks[row].cells[col].symbol = '#';
            // Where two posts touch, as in `┌┐`, only their arms show the wall between them.
            if y_step == 1 && has_arm(cell.symbol, Direction::Down) && row + 1 < height {
                blocks[row + 1].cells[col].symbol = '#';
            }
            if x_step == 1 && has_arm(cell.symbol, Direction::Right) && col + 1 < width {
                blocks[row].cells[col + 1].symbol = '#';
            }
        } else if is_marker(cell.symbol, options) && blocks[row].cells[col].symbol == ' ' {
            blocks[row].cells[col] = cell;
        } else {
            return Err(rows[y].unknown_symbol_error(x));
        }
    }
    Ok(blocks)
}
