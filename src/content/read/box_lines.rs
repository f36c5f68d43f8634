//! Turns a maze drawn in box-drawing lines into blocks.

use super::drawing::is_mark;
use super::row::{Row, Symbol};
use super::{Cause, ReadError, ReadOptions};
use crate::base::grid::Direction;
use crate::rules::maze::MAX_SIDE;

/// The signs that have an arm each way, in the order of [`Direction::ALL`].
const ARMS: [&str; 4] = [
    "│└┘├┤┴┼╵┃┗┛┣┫┻╋╹║╚╝╠╣╩╬╰╯",
    "│┌┐├┤┬┼╷┃┏┓┣┫┳╋╻║╔╗╠╣╦╬╭╮",
    "─┐┘┤┬┴┼╴━┓┛┫┳┻╋╸═╗╝╣╦╩╬╮╯",
    "─┌└├┬┴┼╶━┏┗┣┳┻╋╺═╔╚╠╦╩╬╭╰",
];

fn has_arm(sign: char, way: Direction) -> bool {
    !sign.is_ascii() && ARMS[way as usize].contains(sign)
}

pub(super) fn is_line(sign: char) -> bool {
    Direction::ALL.into_iter().any(|way| has_arm(sign, way))
}

/// The largest step that lands on all of some places, from 0.
pub(super) fn pitch(places: impl IntoIterator<Item = usize>) -> usize {
    fn gcd(a: usize, b: usize) -> usize {
        if b == 0 { a } else { gcd(b, a % b) }
    }
    places.into_iter().fold(0, gcd).max(1)
}

pub(super) fn to_blocks(
    rows: &[Row],
    options: &ReadOptions,
) -> Option<Result<Vec<Row>, ReadError>> {
    let (lines, all) = rows
        .iter()
        .flat_map(Row::marks)
        .fold((0, 0), |(lines, all), sign| (lines + usize::from(is_line(sign)), all + 1));
    (2 * lines > all).then(|| convert(rows, options))
}

fn convert(rows: &[Row], options: &ReadOptions) -> Result<Vec<Row>, ReadError> {
    let signs = || {
        rows.iter()
            .enumerate()
            .flat_map(|(y, row)| row.symbols.iter().enumerate().map(move |(x, cell)| (y, x, *cell)))
    };
    // Any sign but a plain stretch of wall stands on a line of posts.
    let posts = |along: [Direction; 2]| {
        let is_stretch = move |sign| {
            Direction::ALL.into_iter().all(|way| has_arm(sign, way) == along.contains(&way))
        };
        signs().filter(move |(.., cell)| is_line(cell.symbol) && !is_stretch(cell.symbol))
    };
    let down = pitch(posts([Direction::Up, Direction::Down]).map(|(y, ..)| y));
    let across = pitch(posts([Direction::Left, Direction::Right]).map(|(_, x, _)| x));
    // Posts lie on the even blocks, and all between two posts is one block.
    let block = |at: usize, pitch: usize| 2 * (at / pitch) + usize::from(!at.is_multiple_of(pitch));
    let (height, width) = signs().fold((0, 0), |(height, width), (y, x, _)| {
        (height.max(block(y, down) + 1), width.max(block(x, across) + 1))
    });
    if height.max(width) > MAX_SIDE {
        return Err(Cause::TooManyCells.into());
    }
    let blank = |y: usize| {
        let symbols = (0..width).map(|x| {
            Symbol::new(
                if y.is_multiple_of(2) && x % 2 == 0 { '#' } else { ' ' },
                (x * across / 2 + 1) as u32,
            )
        });
        Row { line: rows[(y * down / 2).min(rows.len() - 1)].line, symbols: symbols.collect() }
    };
    let mut blocks: Vec<Row> = (0..height).map(blank).collect();
    for (y, x, cell) in signs().filter(|(.., cell)| !" .·".contains(cell.symbol)) {
        let (row, col) = (block(y, down), block(x, across));
        if is_line(cell.symbol) {
            blocks[row].symbols[col].symbol = '#';
            // With no room between two posts, only their arms show the wall.
            for (is_wall, row, col) in [
                (down == 1 && has_arm(cell.symbol, Direction::Down), row + 1, col),
                (across == 1 && has_arm(cell.symbol, Direction::Right), row, col + 1),
            ] {
                if is_wall && row < height && col < width {
                    blocks[row].symbols[col].symbol = '#';
                }
            }
        } else if is_mark(cell.symbol, options) && blocks[row].symbols[col].symbol == ' ' {
            blocks[row].symbols[col] = cell;
        } else {
            return Err(rows[y].unknown(x));
        }
    }
    Ok(blocks)
}
