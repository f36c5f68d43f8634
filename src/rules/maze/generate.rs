//! Generator 1 for random and daily mazes. They have loops, and their digits are placed so that the
//! greedy walk, which always goes to the nearest digit, misses par.
//!
//! `tests/seeds.txt` freezes what it makes. A better generator must take a new number.

use super::classic::{DIGITS, START, free_cells, scatter};
use super::review::greedy_steps;
use super::solve::solve;
use super::{MAX_SIDE, Maze, Tile, Walk};
use crate::base::date::Date;
use crate::base::grid::{Cell, Direction, Grid, Size};
use crate::base::rng::{Purpose, Rng};
use std::ops::RangeInclusive;

/// How many rows or columns a random maze may have.
pub(crate) const SIDES: RangeInclusive<i32> = 5..=MAX_SIDE as i32;
/// The sizes on the menu, smallest first.
pub(crate) const SIZES: [Size; 3] = [Size::new(11, 17), Size::new(17, 25), Size::new(31, 49)];
const DAILY_SIZE: Size = Size::new(17, 25);
const DAILY_DIGITS: usize = 9;

/// How much longer than par the greedy walk should be, in per cent.
const WANTED_GREEDY_EXCESS: u32 = 12;
/// Placements of the digits are tried until about this many cells have been searched. A maze that
/// is larger than this keeps its first placement.
const CELL_BUDGET: usize = 100_000;
const MAX_PLACEMENTS: usize = 200;
/// One in this many of the walls between rooms is removed, to make loops.
const WALLS_PER_LOOP: usize = 6;

pub(crate) fn random(seed: u64, size: Size) -> Maze {
    generate(Rng::new(Purpose::Maze, &[seed, size.rows as u64, size.cols as u64]), size, DIGITS)
}

pub(crate) fn daily(date: Date) -> Maze {
    generate(Rng::new(Purpose::DailyMaze, &[date.number().into()]), DAILY_SIZE, DAILY_DIGITS)
}

/// Carves a maze, and keeps the placement of digits that is worst for the greedy walk among those
/// tried.
fn generate(mut rng: Rng, size: Size, digits: usize) -> Maze {
    let tiles = stretch(&carve(&mut rng, size), size);
    let mut maze = Maze { tiles, start: START, digits: Vec::new(), home: None };
    let mut cells = free_cells(&maze);
    let count = digits.min(cells.len() / 2);
    let mut best_digits = scatter(&mut cells, count, &mut rng);
    let mut best_excess = 0;
    for _ in 0..(CELL_BUDGET / size.area()).min(MAX_PLACEMENTS) {
        maze.digits = scatter(&mut cells, count, &mut rng);
        let excess = greedy_excess(&maze);
        if excess > best_excess {
            best_excess = excess;
            best_digits = maze.digits.clone();
        }
        if excess >= WANTED_GREEDY_EXCESS {
            break;
        }
    }
    Maze { digits: best_digits, ..maze }
}

/// How much longer than par the greedy walk is, in per cent. It is 0 if either cannot finish.
fn greedy_excess(maze: &Maze) -> u32 {
    let Some(best) = solve(maze, &Walk::new(maze)) else { return 0 };
    let Some(greedy) = greedy_steps(maze) else { return 0 };
    (greedy - best.steps()) * 100 / best.steps()
}

/// Whether a cell lies between two rooms, which are the cells with two odd coordinates.
pub(super) fn is_between_rooms(cell: Cell) -> bool {
    (cell.row + cell.col) % 2 == 1
}

/// Carves corridors out of solid wall. An even number of rows or columns is rounded down to odd.
///
/// The cells with two odd coordinates are rooms. A random depth-first search joins them all into a
/// tree, and each wall that is removed after that adds a loop.
pub(super) fn carve(rng: &mut Rng, size: Size) -> Grid<Tile> {
    let size = Size::new((size.rows - 1) | 1, (size.cols - 1) | 1);
    let mut tiles = Grid::filled(size, Tile::Wall);
    tiles[START] = Tile::Floor;
    let mut path = vec![START];
    while let Some(&room) = path.last() {
        let is_new = |&way: &Direction| tiles.get(room.beside(way).beside(way)) == Some(Tile::Wall);
        let ways: Vec<Direction> = Direction::ALL.into_iter().filter(is_new).collect();
        if ways.is_empty() {
            path.pop();
            continue;
        }
        let way = rng.pick(&ways);
        let next = room.beside(way).beside(way);
        tiles[room.beside(way)] = Tile::Floor;
        tiles[next] = Tile::Floor;
        path.push(next);
    }
    let is_inner = |cell: &Cell| {
        (1..size.rows - 1).contains(&cell.row) && (1..size.cols - 1).contains(&cell.col)
    };
    let mut walls: Vec<Cell> = tiles
        .cells_where(|tile| tile == Tile::Wall)
        .filter(|cell| is_inner(cell) && is_between_rooms(*cell))
        .collect();
    rng.shuffle(&mut walls);
    for &cell in walls.iter().take(walls.len().div_ceil(WALLS_PER_LOOP)) {
        tiles[cell] = Tile::Floor;
    }
    tiles
}

/// Brings a carved maze up to an even number of rows or columns, by doubling a line of walls near
/// the middle. That only lengthens the passages through it.
fn stretch(tiles: &Grid<Tile>, size: Size) -> Grid<Tile> {
    let source = |line: i32, lines: i32| {
        let doubled_line = lines / 4 * 2;
        if lines % 2 == 0 && line > doubled_line { line - 1 } else { line }
    };
    Grid::from_fn(size, |cell| {
        tiles[Cell::new(source(cell.row, size.rows), source(cell.col, size.cols))]
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_size_is_exact_connected_and_has_a_loop() {
        for size in (5..13).flat_map(|rows| (5..13).map(move |cols| Size::new(rows, cols))) {
            let maze = random(3, size);
            assert_eq!(maze.tiles.size(), size);
            let floor: Vec<Cell> = maze.tiles.cells_where(|tile| tile == Tile::Floor).collect();
            assert_eq!(free_cells(&maze).len() + 1, floor.len(), "{size:?}");
            let onward = floor
                .iter()
                .flat_map(|cell| [cell.beside(Direction::Down), cell.beside(Direction::Right)]);
            let passages = onward.filter(|&cell| maze.tile(cell) == Tile::Floor).count();
            assert!(passages >= floor.len(), "{size:?} is a tree");
        }
    }

    #[test]
    fn greed_fails_on_a_year_of_dailies() {
        let first: Date = "2026-01-01".parse().unwrap();
        for date in (0..365).filter_map(|days| first.plus(days)) {
            assert!(greedy_excess(&daily(date)) > 5, "greed earns two stars on {date}");
        }
    }
}
