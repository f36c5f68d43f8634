//! Breadth-first search over the steps that [`Maze::landing`] allows.

use super::NO_WAY;
use crate::grid::{Cell, Direction};
use crate::maze::Maze;

/// Set, above a direction's own bit, where that step slides further than one cell.
const SLIDES: u8 = 4;

pub(in crate::maze) struct Paths<'a> {
    maze: &'a Maze,
    /// For each cell, the directions that it can be left by. None for a terminus.
    exits: Vec<u8>,
    distances: Vec<u32>,
    /// The cells that the last search reached, nearest first.
    reached: Vec<u32>,
}

impl<'a> Paths<'a> {
    /// A path may begin or end on a terminus, but not pass through one.
    pub(in crate::maze) fn new(maze: &'a Maze, is_terminus: impl Fn(Cell) -> bool) -> Self {
        let size = maze.tiles.size();
        let exits = size.cells().map(|cell| if is_terminus(cell) { 0 } else { exits(maze, cell) });
        Self {
            maze,
            exits: exits.collect(),
            distances: vec![NO_WAY; size.area()],
            reached: Vec::new(),
        }
    }

    pub(in crate::maze) fn distances(&mut self, source: Cell, goals: &[Cell]) -> Vec<u32> {
        let size = self.maze.tiles.size();
        let goals: Vec<usize> = goals.iter().map(|&goal| size.index(goal)).collect();
        self.search(source, &goals);
        goals.iter().map(|&goal| self.distances[goal]).collect()
    }

    pub(in crate::maze) fn route(&mut self, source: Cell, goal: Cell) -> Option<Vec<Direction>> {
        let size = self.maze.tiles.size();
        let mut cell = size.index(goal);
        self.search(source, &[cell]);
        if self.distances[cell] == NO_WAY {
            return None;
        }
        // Walking back through the cells in the order reached meets each step's origin in turn.
        let mut route = Vec::new();
        for from in self.reached.iter().rev().map(|&from| from as usize) {
            if self.distances[from] + 1 == self.distances[cell]
                && let Some((direction, _)) = self.steps(from).find(|&(_, to)| to == cell)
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
        self.reached.drain(..).for_each(|cell| self.distances[cell as usize] = NO_WAY);
        let source = self.maze.tiles.size().index(source);
        self.distances[source] = 0;
        self.reached.push(source as u32);
        let mut next = 0;
        while let (Some(&from), Some(&goal)) = (self.reached.get(next), goals.first()) {
            if self.distances[goal] != NO_WAY {
                goals = &goals[1..];
                continue;
            }
            next += 1;
            let distance = self.distances[from as usize] + 1;
            for (_, to) in self.steps(from as usize) {
                if self.distances[to] == NO_WAY {
                    self.distances[to] = distance;
                    self.reached.push(to as u32);
                }
            }
        }
    }

    /// Each step from a cell that the current search has reached, and where it lands.
    fn steps(&self, from: usize) -> impl Iterator<Item = (Direction, usize)> + use<'a> {
        let (maze, size) = (self.maze, self.maze.tiles.size());
        let is_source = self.distances[from] == 0;
        let exits = if is_source { exits(maze, size.cell(from)) } else { self.exits[from] };
        Direction::ALL.into_iter().filter(move |way| exits & way.bit() != 0).filter_map(
            move |way| {
                if exits >> SLIDES & way.bit() != 0 {
                    return maze.landing(size.cell(from), way).map(|cell| (way, size.index(cell)));
                }
                let (down, right) = way.offset();
                Some((way, (from as i32 + down * size.cols + right) as usize))
            },
        )
    }
}

fn exits(maze: &Maze, cell: Cell) -> u8 {
    let exit = |way: Direction| match maze.landing(cell, way) {
        None => 0,
        Some(landing) if landing == cell.beside(way) => way.bit(),
        Some(_) => way.bit() | way.bit() << SLIDES,
    };
    Direction::ALL.into_iter().map(exit).sum()
}
