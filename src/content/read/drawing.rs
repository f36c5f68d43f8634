//! Turns a line drawing of r by c cells into 2r+1 by 2c+1 blocks.

use super::ReadError;
use super::ReadOptions;
use super::row::{Row, Symbol};

fn is_corner(symbol: char) -> bool {
    matches!(symbol, '+' | 'o' | 'O')
}

/// A line of corners with some wall between them, as a drawing begins.
pub(super) fn is_corner_row(row: &Row) -> bool {
    row.marks().next().is_some_and(is_corner) && row.marks().any(|symbol| symbol == '-')
}

/// The marks that may stand in a drawing's cells. Anything else there might be a wall or a route.
pub(super) fn is_mark(symbol: char, options: &ReadOptions) -> bool {
    "SEGFseg123456789@".contains(symbol) || options.is_mark(symbol)
}

pub(super) fn to_blocks(
    rows: &[Row],
    options: &ReadOptions,
) -> Option<Result<Vec<Row>, ReadError>> {
    rows.first().filter(|first| is_corner_row(first))?;
    let has_corners =
        |row: &Row| row.marks().any(is_corner) && !row.marks().any(|symbol| symbol == '|');
    let top = &rows[0].symbols;
    let mut corners: Vec<usize> =
        (0..top.len()).filter(|&index| is_corner(top[index].symbol)).collect();
    // The columns are evenly spaced, even where a straight wall leaves its corners out.
    if let Some(pitch) = corners.windows(2).map(|pair| pair[1] - pair[0]).min() {
        corners = (corners[0]..=corners[corners.len() - 1]).step_by(pitch).collect();
    }
    // Cells may be several lines tall; those lines make one row.
    let bands = rows.chunk_by(|above, below| !has_corners(above) && !has_corners(below));
    Some(bands.map(|band| band_to_blocks(band, &corners, has_corners(&band[0]), options)).collect())
}

fn band_to_blocks(
    band: &[Row],
    corners: &[usize],
    has_corners: bool,
    options: &ReadOptions,
) -> Result<Row, ReadError> {
    let columns =
        corners.iter().flat_map(|&corner| [corner, corner + 1]).take(2 * corners.len() - 1);
    let blank = |(block, index): (usize, usize)| {
        Symbol::new(
            if has_corners && block % 2 == 0 { '#' } else { ' ' },
            band[0].place(index).column,
        )
    };
    let mut blocks: Vec<Symbol> = columns.enumerate().map(blank).collect();
    for row in band {
        for (index, cell) in
            row.symbols.iter().enumerate().filter(|(_, cell)| !" .".contains(cell.symbol))
        {
            let block = match corners.binary_search(&index) {
                Ok(corner) => 2 * corner,
                Err(next) => (2 * next).wrapping_sub(1),
            };
            let is_wall = match (has_corners, block % 2 == 0) {
                (true, true) => is_corner(cell.symbol) || "-|".contains(cell.symbol),
                (true, false) => cell.symbol == '-',
                (false, true) => cell.symbol == '|',
                (false, false) => false,
            };
            match blocks.get_mut(block) {
                Some(block) if is_wall && " #".contains(block.symbol) => block.symbol = '#',
                Some(block) if block.symbol == ' ' && is_mark(cell.symbol, options) => {
                    *block = *cell
                }
                _ => return Err(row.unknown(index)),
            }
        }
    }
    Ok(Row { line: band[0].line, symbols: blocks })
}
