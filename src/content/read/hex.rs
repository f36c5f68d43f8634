//! Reads a maze with a hex digit for each cell's walls, then its entry and exit, and perhaps a route.

use super::ends::{Counting, Ends};
use super::notes::Numbers;
use super::prose::is_prose;
use super::row::{Row, Symbol};
use super::table::Table;
use super::{Cause, Place, ReadError, ReadOptions};
use crate::base::grid::{Cell, Direction, Grid, Size};
use crate::rules::maze::MAX_SIDE;

/// In the order of their bits.
const SIDES: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

pub(super) fn find(text: &str, options: &ReadOptions) -> Result<Option<Table>, ReadError> {
    let lines: Vec<(&str, u32)> =
        text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty()).collect();
    let is_hex = |line: &str| line.len() > 1 && line.bytes().all(|digit| digit.is_ascii_hexdigit());
    let rest = &lines
        [lines.iter().take_while(|(line, _)| !is_hex(line) && is_prose(line, options)).count()..];
    let (grid, trailer) = rest.split_at(rest.iter().take_while(|(line, _)| is_hex(line)).count());
    let pair = |&(text, line): &(&str, u32)| {
        <[i32; 2]>::try_from(Numbers::on(text, line).filter(|_| text.contains(','))?.values).ok()
    };
    let (Some(entry), Some(exit)) = (trailer.first().and_then(pair), trailer.get(1).and_then(pair))
    else {
        return Ok(None);
    };
    // Its border alone needs more than these digits.
    if grid.iter().all(|(line, _)| line.bytes().all(|digit| b"0123".contains(&digit))) {
        return Ok(None);
    }
    let at = |line: u32, index: usize| Place { line, column: index as u32 + 1 };
    let is_route = |text: &str| text.chars().all(|letter| "NESWnesw".contains(letter));
    if let Some(&(_, line)) =
        trailer[2..].iter().find(|(text, _)| !is_route(text) && !is_prose(text, options))
    {
        return Err(Cause::StrayLine.at(at(line, 0)));
    }
    let size = Size::new(grid.len() as i32, grid[0].0.len() as i32);
    if let Some(&(text, line)) = grid.iter().find(|(text, _)| text.len() != size.cols as usize) {
        return Err(Cause::UnevenRow { cells: text.len(), expected: size.cols as usize }
            .at(at(line, text.len().min(size.cols as usize))));
    }
    if 2 * size.rows.max(size.cols) as usize >= MAX_SIDE {
        return Err(Cause::TooManyCells.into());
    }
    let walls = Grid::from_fn(size, |cell| {
        char::from(grid[cell.row as usize].0.as_bytes()[cell.col as usize])
            .to_digit(16)
            .unwrap_or(0)
    });
    let has_wall = |cell: Cell, side: Direction| {
        Some(
            SIDES
                .iter()
                .zip(0..)
                .any(|(&own, bit)| own == side && walls.get(cell).unwrap_or(0) >> bit & 1 == 1),
        )
        .filter(|_| size.contains(cell))
    };
    let mut blocks = Grid::filled(Size::new(2 * size.rows + 1, 2 * size.cols + 1), '#');
    for cell in size.cells() {
        let middle = Cell::new(2 * cell.row + 1, 2 * cell.col + 1);
        blocks[middle] = ' ';
        for side in SIDES.into_iter().filter(|&side| has_wall(cell, side) == Some(false)) {
            if has_wall(cell.beside(side), side.opposite()) == Some(true) {
                return Err(
                    Cause::WallsDisagree.at(at(grid[cell.row as usize].1, cell.col as usize))
                );
            }
            blocks[middle.beside(side)] = ' ';
        }
    }
    let row = |(y, signs): (usize, &[char])| Row {
        line: grid[y.saturating_sub(1) / 2].1,
        symbols: signs.iter().zip(0..).map(|(&sign, x)| Symbol::new(sign, x / 2 + 1)).collect(),
    };
    let ends = Ends {
        pairs: [Some(entry), Some(exit)],
        line: trailer[0].1,
        counting: Counting::ColumnFirst,
    };
    Ok(Some(Table {
        ends: Some(ends),
        ..Table::of_drawing(blocks.rows().enumerate().map(row).collect())?
    }))
}
