//! A table of where every slide in a maze ends, so that searches need not follow each one cell by
//! cell.

use super::rules::{Maze, Tile};
use crate::base::grid::{Cell, Direction, Grid, bfs_distances};
use crate::base::job::{Meter, run_to_end};

pub(crate) struct Slides<'a> {
    maze: &'a Maze,
    /// For each direction and cell, how many cells a step covers, or 0 if it is blocked. The list
    /// is empty if the maze has no ice.
    lengths: Vec<Grid<u16>>,
}

impl<'a> Slides<'a> {
    /// Builds the table. The time depends on the number of cells, and not on how long the slides
    /// are.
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

    /// Gives the same answer as [`Maze::landing`], in constant time.
    pub(crate) fn landing(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let Some(lengths) = self.lengths.get(direction as usize) else {
            return self.maze.next_cell(from, direction);
        };
        let length = i32::from(lengths[from]);
        let (down, right) = direction.offset();
        (length > 0).then_some(Cell::new(from.row + down * length, from.col + right * length))
    }
}

/// How many cells a step in one direction covers, from each cell. A step onto ice is one cell
/// longer than the step from that ice, so the cells that lie ahead are measured first.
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
    bfs_distances(maze.tiles.size(), maze.start, |cell, direction| slides.landing(cell, direction))
}
