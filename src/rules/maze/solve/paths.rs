//! Breadth-first search over the steps that [`Maze::landing`] allows.

use super::NO_WAY;
use crate::base::grid::{Cell, Direction};
use crate::base::job::{Meter, Work};
use crate::rules::maze::slides::Slides;
use crate::rules::maze::{Maze, Tile};

/// A cell's exits are one byte. The low four bits are the directions in which it can be left.
const DIRECTIONS_MASK: u8 = 0b1111;
/// The same bits, shifted left by this much, mark the exits that lead onto ice.
const ICE_SHIFT: u8 = 4;

/// Finds shortest paths in one maze. It keeps its buffers between searches, since the solver makes
/// one for every stop. Cells are named by their index in reading order.
pub(crate) struct Paths<'a> {
    maze: &'a Maze,
    slides: Slides<'a>,
    /// Each cell's exits, as [`exits_of`] gives them. A terminus has none.
    exits: Vec<u8>,
    /// How far each cell is from the source of the last search, or [`NO_WAY`].
    distances: Vec<u32>,
    /// The search's queue. Its first `reached_count` entries are the cells that the last search
    /// reached, nearest first.
    reached: Vec<u32>,
    reached_count: usize,
}

impl<'a> Paths<'a> {
    /// Prepares to search a maze. A path may begin or end on a terminus, but not pass through one.
    pub(crate) async fn new(
        maze: &'a Maze,
        is_terminus: impl Fn(Cell) -> bool,
        meter: &Meter,
    ) -> Self {
        let size = maze.tiles.size();
        let mut all_exits = Vec::with_capacity(size.area());
        for row in 0..size.rows {
            for col in 0..size.cols {
                let cell = Cell::new(row, col);
                all_exits.push(if is_terminus(cell) { 0 } else { exits_of(maze, cell) });
            }
            meter.spend(8 * size.cols as usize).await;
        }
        Self {
            maze,
            slides: Slides::of(maze, meter).await,
            exits: all_exits,
            distances: vec![NO_WAY; size.area()],
            reached: vec![0; size.area() + 1],
            reached_count: 0,
        }
    }

    /// The paths that are open to a walk: none crosses a gap.
    #[cfg(test)]
    pub(crate) fn for_walk(maze: &'a Maze, walk: &super::super::Walk) -> Self {
        crate::base::job::run_to_end(async |meter| {
            Self::new(maze, |cell| walk.gaps.contains(&cell), meter).await
        })
    }

    /// How much work the last search took, for the caller to report to its [`Meter`].
    pub(crate) fn last_work(&self) -> Work {
        4 * self.reached_count + self.distances.len() / 16
    }

    /// The number of steps from `source` to each goal, or [`NO_WAY`] where there is no path.
    pub(crate) fn distances(&mut self, source: Cell, goals: &[Cell]) -> Vec<u32> {
        let size = self.maze.tiles.size();
        let goals: Vec<usize> = goals.iter().map(|&goal| size.index(goal)).collect();
        self.search(source, &goals);
        goals.iter().map(|&goal| self.distances[goal]).collect()
    }

    /// A shortest route from `source` to `goal`, if there is one.
    pub(crate) fn route(&mut self, source: Cell, goal: Cell) -> Option<Vec<Direction>> {
        let size = self.maze.tiles.size();
        let mut cell = size.index(goal);
        self.search(source, &[cell]);
        if self.distances[cell] == NO_WAY {
            return None;
        }
        // Walking back through the cells in the order reached meets each step's origin in turn.
        let mut route = Vec::new();
        for from in self.reached[..self.reached_count].iter().rev().map(|&from| from as usize) {
            let can_leave = self.exits[from] != 0 || from == size.index(source);
            let leads_here = |&way: &Direction| {
                self.slides.landing(size.cell(from), way) == Some(size.cell(cell))
            };
            if can_leave
                && self.distances[from] + 1 == self.distances[cell]
                && let Some(direction) = Direction::ALL.into_iter().find(leads_here)
            {
                route.push(direction);
                cell = from;
            }
        }
        route.reverse();
        Some(route)
    }

    /// Fills `distances` and `reached` outward from `source`, until every goal has its distance.
    /// This is the solver's hottest loop.
    fn search(&mut self, source: Cell, mut goals: &[usize]) {
        let size = self.maze.tiles.size();
        let distances = &mut self.distances[..];
        let reached = &mut self.reached[..];
        distances.fill(NO_WAY);
        distances[size.index(source)] = 0;
        reached[0] = size.index(source) as u32;
        let offsets = Direction::ALL.map(|way| {
            let (down, right) = way.offset();
            down * size.cols + right
        });
        let mut next = 0;
        let mut count = 1;
        // The source can be left even if it is a terminus, so its exits are not from the table.
        let mut exits = exits_of(self.maze, source);
        while next < count
            && let Some(&goal) = goals.first()
        {
            if distances[goal] != NO_WAY {
                goals = &goals[1..];
                continue;
            }
            let from = reached[next] as usize;
            let distance = distances[from] + 1;
            let mut ways = exits & DIRECTIONS_MASK;
            while ways != 0 {
                // Take the lowest bit. The remainder only spares a bounds check on `offsets`.
                let way = ways.trailing_zeros() as usize % 4;
                ways &= ways - 1;
                let is_onto_ice = exits >> ICE_SHIFT >> way & 1 == 1;
                let to = if !is_onto_ice {
                    (from as i32 + offsets[way]) as usize
                } else {
                    self.slides
                        .landing(size.cell(from), Direction::ALL[way])
                        .map_or(from, |cell| size.index(cell))
                };
                // The processor cannot predict whether a cell is new, so a branch would be slow.
                // The cell is always written to the queue, which grows only if it is new.
                reached[count] = to as u32;
                count += usize::from(distances[to] == NO_WAY);
                distances[to] = distances[to].min(distance);
            }
            next += 1;
            exits = self.exits[reached[next] as usize];
        }
        self.reached_count = count;
    }
}

/// The directions in which a cell can be left, and above them those that lead onto ice.
fn exits_of(maze: &Maze, cell: Cell) -> u8 {
    if maze.tile(cell) == Tile::Wall {
        return 0;
    }
    let exit = |way: Direction| match maze.next_cell(cell, way) {
        None => 0,
        Some(next) if maze.tiles[next] == Tile::Ice => way.bit() | way.bit() << ICE_SHIFT,
        Some(_) => way.bit(),
    };
    Direction::ALL.into_iter().map(exit).sum()
}
