//! The Classic map, and how its digits are dealt: rules M1 and M2 of `docs/rules.md`.

use super::{Digit, Maze, Tile, distances_from_start};
use crate::base::grid::Cell;
use crate::base::rng::{Purpose, Rng};

pub(crate) const START: Cell = Cell::new(1, 1);
pub(crate) const DIGITS: usize = 7;

/// The Classic map with the digits of one round.
pub(crate) fn maze(seed: u64, round: u32) -> Maze {
    let map = include_str!("../../../assets/classic-map.txt").lines();
    let tiles = Maze::tiles_from_map(map).expect("the Classic map is a rectangle of tiles");
    let maze = Maze { tiles, start: START, digits: Vec::new(), home: None };
    with_dealt_digits(maze, seed, round)
}

/// Replaces the digits of any maze with those that Classic would deal on it.
pub(crate) fn with_dealt_digits(mut maze: Maze, seed: u64, round: u32) -> Maze {
    let mut rng = Rng::new(Purpose::Digits, &[seed, round.into()]);
    maze.digits = scatter(&mut free_cells(&maze), DIGITS, &mut rng);
    maze
}

/// The cells that can hold a digit: all floor that can be reached from the start, except the start.
pub(crate) fn free_cells(maze: &Maze) -> Vec<Cell> {
    let distances = distances_from_start(maze);
    let reached = distances.cells_where(|distance| distance.is_some_and(|steps| steps > 0));
    reached.filter(|&cell| maze.tile(cell) == Tile::Floor).collect()
}

/// Puts the digits from 1 to `count` on different cells, each cell equally likely. It leaves
/// `cells` shuffled.
pub(crate) fn scatter(cells: &mut [Cell], count: usize, rng: &mut Rng) -> Vec<Digit> {
    rng.shuffle(cells);
    cells.iter().take(count).zip(1..).map(|(&cell, value)| Digit { cell, value }).collect()
}
