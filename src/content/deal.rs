//! What names a round: its game, its mode, and the numbers from which it is dealt.

use super::{canal_levels, maze_levels};
use crate::base::date::Date;
use crate::base::grid::Size;
use crate::rules::{canal, maze};
use serde::Serialize;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Game {
    Maze,
    Canal,
}

impl Game {
    pub(crate) const ALL: [Self; 2] = [Self::Maze, Self::Canal];

    pub(crate) fn levels(self) -> RangeInclusive<usize> {
        match self {
            Self::Maze => 1..=maze_levels::COUNT,
            Self::Canal => 1..=canal_levels::COUNT,
        }
    }

    /// The rows or columns that a random deal may have.
    pub(crate) fn sides(self) -> RangeInclusive<i32> {
        match self {
            Self::Maze => maze::generate::SIDES,
            Self::Canal => canal::puzzle::generate::SIDES,
        }
    }

    pub(crate) fn allows(self, size: Size) -> bool {
        self.sides().contains(&size.rows) && self.sides().contains(&size.cols)
    }

    /// The sizes on the menu, smallest first.
    pub(crate) fn sizes(self) -> [Size; 3] {
        match self {
            Self::Maze => maze::generate::SIZES,
            Self::Canal => canal::puzzle::generate::SIZES,
        }
    }
}

/// Each game keeps one round in progress for each of its modes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mode {
    #[default]
    Classic,
    Level,
    Daily,
    Random,
    /// The player's own maze.
    File,
    /// Classic Canal with pieces that the player may know. It counts for nothing.
    Practice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deal {
    Classic {
        seed: Seed,
        round: u32,
    },
    Level(usize),
    Daily(Date),
    Random {
        seed: Seed,
        size: Size,
    },
    /// With a seed if the file marks no targets, so that its digits are dealt.
    File(Option<Seed>),
}

impl Deal {
    pub(crate) fn mode(self) -> Mode {
        match self {
            Self::Classic { .. } => Mode::Classic,
            Self::Level(_) => Mode::Level,
            Self::Daily(_) => Mode::Daily,
            Self::Random { .. } => Mode::Random,
            Self::File(_) => Mode::File,
        }
    }

    pub(crate) fn exists_in(self, game: Game) -> bool {
        match self {
            Self::Classic { round, .. } => round > 0,
            Self::Level(number) => game.levels().contains(&number),
            Self::Daily(_) => true,
            Self::Random { size, .. } => game.allows(size),
            Self::File(_) => game == Game::Maze,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seed(pub(crate) u64);

impl Seed {
    pub(crate) fn next(self) -> Self {
        Self(crate::base::rng::next_seed(self.0))
    }
}
