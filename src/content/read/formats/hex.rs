//! Reads a maze that has one hex digit for each cell, whose four bits are the cell's walls.
//! The entry and the exit follow as `x,y`, and then perhaps a route, which is ignored.
//!
//! ```text
//! D3
//! D6
//!
//! 0,0
//! 0,1
//! ESW
//! ```

use crate::base::grid::{Cell, Direction, Grid, Size};
use crate::content::read::lines::metadata::NumberLine;
use crate::content::read::lines::prose::is_prose;
use crate::content::read::table::Table;
use crate::content::read::table::endpoints::{CoordinateStyle, Endpoints};
use crate::content::read::table::row::{Row, TextCell};
use crate::content::read::{Cause, Place, ReadError, ReadOptions};
use crate::rules::maze::MAX_SIDE;

/// A line of the file, trimmed, with its number.
#[derive(Clone, Copy)]
struct Line<'a> {
    text: &'a str,
    number: u32,
}

impl Line<'_> {
    fn is_hex(self) -> bool {
        self.text.len() > 1 && self.text.bytes().all(|digit| digit.is_ascii_hexdigit())
    }

    fn is_route(self) -> bool {
        self.text.chars().all(|letter| "NESWnesw".contains(letter))
    }

    /// The two numbers of a line such as `3,1`.
    fn coordinates(self) -> Option<[i32; 2]> {
        if !self.text.contains(',') {
            return None;
        }
        NumberLine::parse(self.text, self.number)?.values.try_into().ok()
    }

    fn place(self, index: usize) -> Place {
        Place { line: self.number, column: index as u32 + 1 }
    }
}

pub(super) fn find_table(text: &str, options: &ReadOptions) -> Result<Option<Table>, ReadError> {
    let lines: Vec<Line> = text
        .lines()
        .zip(1..)
        .map(|(text, number)| Line { text: text.trim(), number })
        .filter(|line| !line.text.is_empty())
        .skip_while(|line| !line.is_hex() && is_prose(line.text, options))
        .collect();
    let height = lines.iter().take_while(|line| line.is_hex()).count();
    let (grid, after_grid) = lines.split_at(height);
    let [entry, exit, trailer @ ..] = after_grid else { return Ok(None) };
    let Some(start) = entry.coordinates() else { return Ok(None) };
    let Some(goal) = exit.coordinates() else { return Ok(None) };
    // The south and west borders need digits above 3, so a grid without any is a number grid.
    if grid.iter().all(|line| line.text.bytes().all(|digit| b"0123".contains(&digit))) {
        return Ok(None);
    }
    if let Some(stray) =
        trailer.iter().find(|line| !line.is_route() && !is_prose(line.text, options))
    {
        return Err(Cause::StrayLine.at_line(stray.number));
    }
    let endpoints = Endpoints {
        start: Some(start),
        goal: Some(goal),
        line: entry.number,
        style: CoordinateStyle::Hex,
    };
    Ok(Some(Table { endpoints: Some(endpoints), ..Table::of_drawing(to_blocks(grid)?)? }))
}

fn wall_bit(side: Direction) -> u32 {
    match side {
        Direction::Up => 1,
        Direction::Right => 2,
        Direction::Down => 4,
        Direction::Left => 8,
    }
}

/// Turns r lines of c hex digits into 2r+1 rows of 2c+1 blocks, each `#` or a space.
fn to_blocks(grid: &[Line]) -> Result<Vec<Row>, ReadError> {
    let expected = grid[0].text.len();
    if let Some(line) = grid.iter().find(|line| line.text.len() != expected) {
        let cells = line.text.len();
        return Err(Cause::UnevenRow { cells, expected }.at(line.place(cells.min(expected))));
    }
    if 2 * grid.len().max(expected) >= MAX_SIDE {
        return Err(Cause::TooManyCells.into());
    }
    let size = Size::new(grid.len() as i32, expected as i32);
    let walls = Grid::from_fn(size, |cell| {
        let digit = grid[cell.row as usize].text.as_bytes()[cell.col as usize];
        char::from(digit).to_digit(16).unwrap_or(0)
    });
    let has_wall = |cell: Cell, side: Direction| {
        walls.get(cell).is_some_and(|bits| bits & wall_bit(side) != 0)
    };
    let mut blocks = Grid::filled(Size::new(2 * size.rows + 1, 2 * size.cols + 1), '#');
    for cell in size.cells() {
        let middle = Cell::new(2 * cell.row + 1, 2 * cell.col + 1);
        blocks[middle] = ' ';
        for side in Direction::ALL.into_iter().filter(|&side| !has_wall(cell, side)) {
            if has_wall(cell.beside(side), side.opposite()) {
                let place = grid[cell.row as usize].place(cell.col as usize);
                return Err(Cause::WallsDisagree.at(place));
            }
            blocks[middle.beside(side)] = ' ';
        }
    }
    let row = |(y, symbols): (usize, &[char])| {
        let cells = symbols.iter().zip(0..).map(|(&symbol, x)| TextCell::new(symbol, x / 2 + 1));
        Row { line: grid[y.saturating_sub(1) / 2].number, cells: cells.collect() }
    };
    Ok(blocks.rows().enumerate().map(row).collect())
}
