//! The maze levels in `assets/maze/`. A file's name begins with the idea that it teaches.

use super::Level;
use crate::content::read::{ReadOptions, read};
use crate::rules::maze::Maze;

/// What a level teaches.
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

    /// The first levels only teach the goal, so always going to the nearest digit may make par.
    const INTRODUCTORY_LEVELS: u32 = 2;

    fn best(maze: &Maze) -> Option<Solution> {
        solve(maze, &Walk::new(maze))
    }

    fn with_tiles(maze: &Maze, tile: impl Fn(Cell, Tile) -> Tile) -> Maze {
        Maze {
            tiles: Grid::from_fn(maze.tiles.size(), |cell| tile(cell, maze.tile(cell))),
            ..maze.clone()
        }
    }

    /// Returns one variant of the maze for each mechanic that it teaches, with that mechanic removed.
    fn without_mechanics(maze: &Maze, idea: Idea) -> Vec<Maze> {
        let with_floor_for = |is_removed: fn(Tile) -> bool| {
            with_tiles(maze, |_, tile| if is_removed(tile) { Tile::Floor } else { tile })
        };
        let is_open = |cell: Cell| maze.tile(cell) != Tile::Wall;
        let distances = distances_from_start(maze);
        let neighbours = |cell: Cell| Direction::ALL.into_iter().map(move |way| cell.beside(way));
        let variants = match idea {
            // Every wall between a dead end and a corridor is knocked through.
            Idea::DeadEnds => vec![with_tiles(maze, |cell, tile| {
                let is_dead_end = |cell| {
                    is_open(cell) && neighbours(cell).filter(|&near| is_open(near)).count() == 1
                };
                let opens = |way: Direction| {
                    is_dead_end(cell.beside(way)) && is_open(cell.beside(way.opposite()))
                };
                if Direction::ALL.into_iter().any(opens) { Tile::Floor } else { tile }
            })],
            // Every ring is walled up where its two ways from the start meet.
            Idea::Rings => vec![with_tiles(maze, |cell, tile| {
                let is_nearer = |&near: &Cell| is_open(near) && distances[near] < distances[cell];
                if neighbours(cell).filter(is_nearer).count() > 1 { Tile::Wall } else { tile }
            })],
            Idea::Home | Idea::Doors | Idea::Bridge | Idea::Ice | Idea::Mixture => vec![
                Maze { home: None, ..maze.clone() },
                with_floor_for(|tile| matches!(tile, Tile::Door(_))),
                with_floor_for(|tile| tile == Tile::Bridge),
                with_floor_for(|tile| tile == Tile::Ice),
            ],
        };
        variants.into_iter().filter(|variant| variant != maze).collect()
    }

    /// Whether removing any one mechanic changes both par and the best route.
    fn mechanics_matter(maze: &Maze, idea: Idea) -> bool {
        let par = best(maze).map(|solution| solution.steps());
        let matters = |variant: &Maze| {
            let Some(other) = best(variant) else { return false };
            // In the real maze the variant's route must fail, or take longer than par to finish.
            let steps_in_real_maze = match Walk::along(maze, &other.route) {
                Ok(walk) if walk.digits.is_empty() => {
                    solve(maze, &walk).map(|rest| walk.steps + rest.steps())
                }
                _ => None,
            };
            steps_in_real_maze != par && Some(other.steps()) != par
        };
        let variants = without_mechanics(maze, idea);
        let has_right_count =
            if idea == Idea::Mixture { variants.len() >= 2 } else { variants.len() == 1 };
        has_right_count && variants.iter().all(matters)
    }

    #[test]
    fn each_level_can_be_solved_beats_greed_and_needs_its_mechanic() {
        for level in super::super::MAZE {
            let maze = maze_of(level);
            let number = level.number;
            let par = best(&maze).unwrap().steps();
            assert!(
                number <= INTRODUCTORY_LEVELS || greedy_steps(&maze) != Some(par),
                "greed makes par in level {number}"
            );
            assert!(
                mechanics_matter(&maze, idea(level).unwrap()),
                "level {number} does not need its mechanic"
            );
        }
    }
}
