//! The maze levels in `assets/maze/`. A file's name begins with the idea that it teaches.

use super::Level;
use crate::content::read::{ReadOptions, read};
use crate::rules::maze::Maze;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Idea {
    DeadEnds,
    Rings,
    Home,
    Doors,
    Bridge,
    Ice,
    Mixture,
}

pub(crate) fn maze_of(level: &Level) -> Maze {
    read(level.text.as_bytes(), &ReadOptions::default())
        .map(|reading| reading.maze)
        .expect("a test reads every level")
}

pub(crate) fn idea(level: &Level) -> Option<Idea> {
    match level.name.rsplit_once('-')?.0 {
        "dead-ends" => Some(Idea::DeadEnds),
        "rings" => Some(Idea::Rings),
        "home" => Some(Idea::Home),
        "doors" => Some(Idea::Doors),
        "bridges" => Some(Idea::Bridge),
        "ice" => Some(Idea::Ice),
        "mixture" => Some(Idea::Mixture),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::grid::{Cell, Direction, Grid};
    use crate::rules::maze::review::greedy_steps;
    use crate::rules::maze::solve::{Solution, solve};
    use crate::rules::maze::{Tile, Walk, distances_from_start};

    /// These only teach the goal, so the nearest digit may be the right one.
    const GENTLE_LEVELS: u32 = 2;

    fn best(maze: &Maze) -> Option<Solution> {
        solve(maze, &Walk::new(maze))
    }

    fn retiled(maze: &Maze, tile: impl Fn(Cell, Tile) -> Tile) -> Maze {
        Maze {
            tiles: Grid::from_fn(maze.tiles.size(), |cell| tile(cell, maze.tile(cell))),
            ..maze.clone()
        }
    }

    /// The maze without each thing that it teaches, one at a time.
    fn without_mechanics(maze: &Maze, idea: Idea) -> Vec<Maze> {
        let paved = |is_gone: fn(Tile) -> bool| {
            retiled(maze, |_, tile| if is_gone(tile) { Tile::Floor } else { tile })
        };
        let is_open = |cell: Cell| maze.tile(cell) != Tile::Wall;
        let distances = distances_from_start(maze);
        let neighbours = |cell: Cell| Direction::ALL.into_iter().map(move |way| cell.beside(way));
        let variants = match idea {
            // Every wall between a dead end and a corridor is knocked through.
            Idea::DeadEnds => vec![retiled(maze, |cell, tile| {
                let is_end = |cell| {
                    is_open(cell) && neighbours(cell).filter(|&near| is_open(near)).count() == 1
                };
                let opens = |way: Direction| {
                    is_end(cell.beside(way)) && is_open(cell.beside(way.opposite()))
                };
                if Direction::ALL.into_iter().any(opens) { Tile::Floor } else { tile }
            })],
            // Every ring is walled up where its two ways from the start meet.
            Idea::Rings => vec![retiled(maze, |cell, tile| {
                let is_nearer = |&near: &Cell| is_open(near) && distances[near] < distances[cell];
                if neighbours(cell).filter(is_nearer).count() > 1 { Tile::Wall } else { tile }
            })],
            _ => vec![
                Maze { home: None, ..maze.clone() },
                paved(|tile| matches!(tile, Tile::Door(_))),
                paved(|tile| tile == Tile::Bridge),
                paved(|tile| tile == Tile::Ice),
            ],
        };
        variants.into_iter().filter(|variant| variant != maze).collect()
    }

    /// Whether each mechanic changes the fewest steps, and for the way home the order as well.
    fn mechanics_matter(maze: &Maze, idea: Idea) -> bool {
        let par = best(maze).map(|solution| solution.steps());
        let matters = |plainer: &Maze| {
            best(plainer).is_some_and(|other| {
                // Taken back into the real maze, the other route fails or is longer than par.
                let walk =
                    Walk::along(maze, &other.route).ok().filter(|walk| walk.digits.is_empty());
                let steps = walk.and_then(|walk| Some(walk.steps + solve(maze, &walk)?.steps()));
                steps != par && Some(other.steps()) != par
            })
        };
        let variants = without_mechanics(maze, idea);
        variants.len() == if idea == Idea::Mixture { variants.len().max(2) } else { 1 }
            && variants.iter().all(matters)
    }

    #[test]
    fn each_level_can_be_solved_beats_greed_and_needs_its_mechanic() {
        for level in super::super::MAZE {
            let (maze, number) = (maze_of(level), level.number);
            let par = best(&maze).unwrap().steps();
            assert!(
                number <= GENTLE_LEVELS || greedy_steps(&maze) != Some(par),
                "greed makes par in level {number}"
            );
            assert!(
                mechanics_matter(&maze, idea(level).unwrap()),
                "level {number} does not need its mechanic"
            );
        }
    }
}
