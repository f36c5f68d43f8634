//! Where every slide in a maze ends, for searches that would else follow each one cell by cell.

use super::rules::{Maze, Tile};
use crate::base::grid::{Cell, Direction, Grid, flood};
use crate::base::job::{Meter, run_to_end};

pub(crate) struct Slides<'a> {
    maze: &'a Maze,
    /// For each direction and cell, how many cells a step covers. Empty if there is no ice.
    lengths: Vec<Grid<u16>>,
}

impl<'a> Slides<'a> {
    /// The time grows with the cells, however long the slides are.
    pub(crate) async fn of(maze: &'a Maze, meter: &Meter) -> Self {
        let mut lengths = Vec::new();
        if maze.tiles.values().contains(&Tile::Ice) {
            for direction in Direction::ALL {
                lengths.push(step_lengths(maze, direction));
                meter.spend(2 * maze.tiles.size().area()).await;
            }
        }
        Self { maze, lengths }
    }

    /// The same as [`Maze::landing`].
    pub(crate) fn landing(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let Some(lengths) = self.lengths.get(direction as usize) else {
            return self.maze.next_cell(from, direction);
        };
        let (length, (down, right)) = (i32::from(lengths[from]), direction.offset());
        (length > 0).then_some(Cell::new(from.row + down * length, from.col + right * length))
    }
}

/// A step onto ice is one cell longer than the step from there, so cells ahead are measured first.
fn step_lengths(maze: &Maze, direction: Direction) -> Grid<u16> {
    let size = maze.tiles.size();
    let mut lengths = Grid::filled(size, 0);
    for cell in size.cells() {
        let cell = match direction {
            Direction::Up | Direction::Left => cell,
            Direction::Down | Direction::Right => {
                Cell::new(size.rows - 1 - cell.row, size.cols - 1 - cell.col)
            }
        };
        if let Some(next) = maze.next_cell(cell, direction) {
            lengths[cell] = if maze.tiles[next] == Tile::Ice { 1 + lengths[next] } else { 1 };
        }
    }
    lengths
}

/// How many steps each cell is from the start.
pub(crate) fn distances_from_start(maze: &Maze) -> Grid<Option<u32>> {
    let slides = run_to_end(async |meter| Slides::of(maze, meter).await);
    flood(maze.tiles.size(), maze.start, |cell, direction| slides.landing(cell, direction))
}
