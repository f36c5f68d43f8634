//! Generator 1: mazes with loops, dealt so that going to the nearest digit misses par.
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

pub(crate) const SIDES: RangeInclusive<i32> = 5..=MAX_SIDE as i32;
pub(crate) const SIZES: [Size; 3] = [Size::new(11, 17), Size::new(17, 25), Size::new(31, 49)];
const DAILY_SIZE: Size = Size::new(17, 25);
const DAILY_DIGITS: usize = 9;

/// How much longer than par, in per cent, the greedy walk should be.
const GREED_COSTS: u32 = 12;
/// Deals are tried until this many cells have been searched, so huge mazes take the first.
const CELL_BUDGET: usize = 100_000;

pub(crate) fn random(seed: u64, size: Size) -> Maze {
    generate(Rng::new(Purpose::Maze, &[seed, size.rows as u64, size.cols as u64]), size, DIGITS)
}

pub(crate) fn daily(date: Date) -> Maze {
    generate(Rng::new(Purpose::DailyMaze, &[date.number().into()]), DAILY_SIZE, DAILY_DIGITS)
}

fn generate(mut rng: Rng, size: Size, digits: usize) -> Maze {
    let tiles = stretch(&carve(&mut rng, size), size);
    let mut maze = Maze { tiles, start: START, digits: Vec::new(), home: None };
    let mut cells = free_cells(&maze);
    let count = digits.min(cells.len() / 2);
    let mut best = (0, scatter(&mut cells, count, &mut rng));
    for _ in 0..(CELL_BUDGET / size.area()).min(200) {
        maze.digits = scatter(&mut cells, count, &mut rng);
        let cost = greed_cost(&maze);
        if cost > best.0 {
            best = (cost, maze.digits.clone());
        }
        if cost >= GREED_COSTS {
            break;
        }
    }
    Maze { digits: best.1, ..maze }
}

fn greed_cost(maze: &Maze) -> u32 {
    let par = solve(maze, &Walk::new(maze)).map(|solution| solution.steps());
    par.zip(greedy_steps(maze)).map_or(0, |(par, greedy)| (greedy - par) * 100 / par)
}

/// A depth-first tree through the cells with odd coordinates, then some more walls knocked out.
/// The tree connects everything, and each wall knocked out of it adds a loop.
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
    let between_rooms = |cell: &Cell| (cell.row + cell.col) % 2 == 1;
    let walls = tiles.cells_where(|tile| tile == Tile::Wall);
    let mut walls: Vec<Cell> = walls.filter(is_inner).filter(between_rooms).collect();
    rng.shuffle(&mut walls);
    for &cell in walls.iter().take(walls.len().div_ceil(6)) {
        tiles[cell] = Tile::Floor;
    }
    tiles
}

/// Fills an even size by doubling a line of walls, which lengthens the passages through it.
fn stretch(tiles: &Grid<Tile>, size: Size) -> Grid<Tile> {
    let source = |line: i32, lines: i32| line - i32::from(lines % 2 == 0 && line > lines / 4 * 2);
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
            assert!(greed_cost(&daily(date)) > 5, "greed earns two stars on {date}");
        }
    }
}
