//! Where `solve` and `check` go when a maze has no targets.

use super::account::{Origin, Reading};
use super::{Cause, ReadError};
use crate::base::grid::{Cell, Size};
use crate::base::text::Text;
use crate::rules::maze::{Digit, Maze, Tile, distances_from_start};

/// Once round, clockwise from the top left.
pub(super) fn border(Size { rows, cols }: Size) -> Vec<Cell> {
    let (top, right) =
        ((0..cols).map(|col| Cell::new(0, col)), (1..rows).map(|row| Cell::new(row, cols - 1)));
    let bottom = (0..cols - 1).rev().map(|col| Cell::new(rows - 1, col)).filter(|_| rows > 1);
    top.chain(right)
        .chain(bottom)
        .chain((1..rows - 1).rev().map(|row| Cell::new(row, 0)).filter(|_| cols > 1))
        .collect()
}

/// In reading order. Only a border that is nearly all wall may have gaps of several cells.
fn gaps(maze: &Maze) -> Vec<Cell> {
    let (border, is_open) =
        (border(maze.tiles.size()), |cell: &Cell| maze.tile(*cell) != Tile::Wall);
    let runs: Vec<&[Cell]> =
        border.chunk_by(|a, b| is_open(a) == is_open(b)).filter(|run| is_open(&run[0])).collect();
    let open: usize = runs.iter().map(|run| run.len()).sum();
    let mut gaps: Vec<Cell> = runs
        .iter()
        .map(|run| run[run.len() / 2])
        .filter(|_| open == runs.len() || 8 * open <= border.len())
        .collect();
    gaps.sort();
    gaps
}

impl Reading {
    /// Goes between the border's two gaps, or else from corner to corner.
    pub(crate) fn with_usual_ends(mut self) -> Result<Self, ReadError> {
        if !self.maze.digits.is_empty() {
            return Ok(self);
        }
        let (maze, has_start) = (&self.maze, !matches!(self.start, Origin::Usual(_)));
        let corners = [Cell::default(), maze.tiles.size().cell(maze.tiles.size().area() - 1)];
        let mut gaps = gaps(maze);
        if has_start {
            gaps.retain(|&gap| gap != maze.start);
            gaps.insert(0, maze.start);
        }
        let start = if has_start { maze.start } else { corners[0] };
        let ([start, goal], origin) = match gaps[..] {
            [start, goal] if [start, goal] != corners => ([start, goal], Text::FromGaps),
            _ if start != corners[1]
                && [start, corners[1]].iter().all(|&cell| maze.tile(cell) != Tile::Wall) =>
            {
                ([start, corners[1]], Text::FromCorners)
            }
            _ => return Err(Cause::NoTargets.into()),
        };
        (self.maze.start, self.maze.digits, self.targets) =
            (start, vec![Digit { cell: goal, value: 1 }], Origin::Usual(origin));
        if !has_start {
            self.start = Origin::Usual(origin);
        }
        distances_from_start(&self.maze)[goal].map(|_| self).ok_or(Cause::UsualEndsApart.into())
    }
}
