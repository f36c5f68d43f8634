//! Helpers that the unit tests share.

use crate::base::grid::Direction;
use crate::content::deal::{Deal, Game};
use crate::content::read::ReadOptions;
use crate::rules::maze::Maze;
use proptest::test_runner::{Config, RngSeed};

/// Property tests try the same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub(crate) fn maze(text: &str) -> Maze {
    crate::content::read::read(text.as_bytes(), &ReadOptions::default())
        .map(|reading| reading.maze)
        .unwrap()
}

pub(crate) fn route(letters: &str) -> Vec<Direction> {
    letters.chars().map(|letter| Direction::from_letter(letter).unwrap()).collect()
}

pub(crate) fn level(game: Game, number: u32) -> Deal {
    Deal::Level(game.level(number).unwrap())
}
