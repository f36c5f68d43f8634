//! Turns a maze drawn in underscores and bars into blocks. Each line is a row of cells with their floors.

use super::box_lines::pitch;
use super::drawing::is_mark;
use super::row::{Row, Symbol};
use super::{Cause, ReadError, ReadOptions};
use crate::rules::maze::MAX_SIDE;

/// Whether a line is the ceiling of such a drawing.
pub(super) fn is_top(row: &Row, next: &Row) -> bool {
    row.marks().any(|sign| sign == '_')
        && row.marks().all(|sign| "_.".contains(sign))
        && next.marks().any(|sign| sign == '|')
}

pub(super) fn to_blocks(
    rows: &[Row],
    options: &ReadOptions,
) -> Option<Result<Vec<Row>, ReadError>> {
    matches!(rows, [top, next, ..] if is_top(top, next)).then(|| convert(rows, options))
}

fn convert(rows: &[Row], options: &ReadOptions) -> Result<Vec<Row>, ReadError> {
    let places = |row: &Row, sign: char| -> Vec<usize> {
        (0..row.symbols.len()).filter(|&x| row.symbols[x].symbol == sign).collect()
    };
    let bars: Vec<usize> = rows.iter().flat_map(|row| places(row, '|')).collect();
    // A ceiling such as ` _ _ _` shows the cells even where few bars do.
    let posts = places(&rows[0], ' ')
        .into_iter()
        .filter(|&x| rows[0].symbols.get(x + 1).is_some_and(|cell| cell.symbol == '_'));
    let pitch = Some(pitch(bars.iter().copied().chain(posts)))
        .filter(|&pitch| pitch > 1)
        .unwrap_or(pitch(bars.iter().copied()));
    let cells = bars.iter().max().map_or(0, |last| last / pitch);
    if pitch == 1 || 2 * cells.max(rows.len()) > MAX_SIDE + 2 {
        return Err(if pitch == 1 { rows[1].unknown(0) } else { Cause::TooManyCells.into() });
    }
    let mut blocks = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        let blank = |post| Row {
            line: row.line,
            symbols: (0..=2 * cells)
                .map(|x| {
                    Symbol::new(if x % 2 == 0 { post } else { ' ' }, (x * pitch / 2 + 1) as u32)
                })
                .collect(),
        };
        let (mut inside, mut floor) = (blank(' '), blank('#'));
        for (x, &cell) in
            row.symbols.iter().enumerate().filter(|(_, cell)| !" .".contains(cell.symbol))
        {
            let block = 2 * (x / pitch) + usize::from(x % pitch != 0);
            match cell.symbol {
                _ if block > 2 * cells => return Err(row.unknown(x)),
                '_' => floor.symbols[block].symbol = '#',
                '|' => inside.symbols[block].symbol = '#',
                sign if is_mark(sign, options) => {
                    inside.symbols[block] = cell;
                    // A mark hides its cell's floor, which on the last row is the border.
                    if y + 1 == rows.len() {
                        floor.symbols[block].symbol = '#';
                    }
                }
                _ => return Err(row.unknown(x)),
            }
        }
        blocks.extend((y > 0).then_some(inside).into_iter().chain([floor]));
    }
    Ok(blocks)
}
