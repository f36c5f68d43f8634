//! Breadth-first search over the steps that [`Maze::landing`] allows.

use super::NO_WAY;
use crate::base::grid::{Cell, Direction};
use crate::base::job::{Meter, Work};
use crate::rules::maze::slides::Slides;
use crate::rules::maze::{Maze, Tile};

/// Set, above a direction's own bit, where that step goes onto ice.
const SLIDES: u8 = 4;

pub(crate) struct Paths<'a> {
    maze: &'a Maze,
    slides: Slides<'a>,
    /// For each cell, the directions that it can be left by. None for a terminus.
    exits: Vec<u8>,
    distances: Vec<u32>,
    /// The cells that the last search reached, nearest first, then room to spare.
    reached: Vec<u32>,
    reached_count: usize,
}

impl<'a> Paths<'a> {
    /// A path may begin or end on a terminus, but not pass through one.
    pub(crate) async fn new(
        maze: &'a Maze,
        is_terminus: impl Fn(Cell) -> bool,
        meter: &Meter,
    ) -> Self {
        let size = maze.tiles.size();
        let mut all_exits = Vec::with_capacity(size.area());
        for row in 0..size.rows {
            let cells = (0..size.cols).map(|col| Cell::new(row, col));
            all_exits
                .extend(cells.map(|cell| if is_terminus(cell) { 0 } else { exits(maze, cell) }));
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

    /// What the last search cost.
    pub(crate) fn last_work(&self) -> Work {
        4 * self.reached_count + self.distances.len() / 16
    }

    pub(crate) fn distances(&mut self, source: Cell, goals: &[Cell]) -> Vec<u32> {
        let size = self.maze.tiles.size();
        let goals: Vec<usize> = goals.iter().map(|&goal| size.index(goal)).collect();
        self.search(source, &goals);
        goals.iter().map(|&goal| self.distances[goal]).collect()
    }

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

    /// Stops once every goal has its distance.
    fn search(&mut self, source: Cell, mut goals: &[usize]) {
        let (maze, size) = (self.maze, self.maze.tiles.size());
        let (distances, reached) = (&mut self.distances[..], &mut self.reached[..]);
        distances.fill(NO_WAY);
        (distances[size.index(source)], reached[0]) = (0, size.index(source) as u32);
        let offsets = Direction::ALL.map(|way| way.offset().0 * size.cols + way.offset().1);
        let (mut next, mut count, mut exits) = (0, 1, exits(maze, source));
        while next < count
            && let Some(&goal) = goals.first()
        {
            if distances[goal] != NO_WAY {
                goals = &goals[1..];
                continue;
            }
            let from = reached[next] as usize;
            let distance = distances[from] + 1;
            let mut ways = exits & !(u8::MAX << SLIDES);
            while ways != 0 {
                let way = ways.trailing_zeros() as usize % 4;
                ways &= ways - 1;
                let to = if exits >> SLIDES >> way & 1 == 0 {
                    (from as i32 + offsets[way]) as usize
                } else {
                    self.slides
                        .landing(size.cell(from), Direction::ALL[way])
                        .map_or(from, |cell| size.index(cell))
                };
                // Whether a cell is new is a coin toss to the processor, so nothing branches on it.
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

fn exits(maze: &Maze, cell: Cell) -> u8 {
    if maze.tile(cell) == Tile::Wall {
        return 0;
    }
    let exit = |way: Direction| match maze.next_cell(cell, way) {
        None => 0,
        Some(next) if maze.tiles[next] == Tile::Ice => way.bit() | way.bit() << SLIDES,
        Some(_) => way.bit(),
    };
    Direction::ALL.into_iter().map(exit).sum()
}
