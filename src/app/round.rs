//! One deal of the maze: its par, the steps taken in it, and where they have led.

use super::attempt::Attempt;
use crate::base::grid::{Cell, Direction};
use crate::content::deal::Deal;
use crate::content::levels::maze::maze_of;
use crate::model::score::Score;
use crate::rules::maze::solve::{Solution, solve};
use crate::rules::maze::{Maze, Walk, classic, generate};
use std::collections::VecDeque;
use std::rc::Rc;

const TRAIL_LENGTH: usize = 400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    pub(crate) maze: Rc<Maze>,
    pub(crate) best: Solution,
    pub(crate) attempt: Attempt<Direction>,
    pub(crate) walk: Walk,
    /// Where the latest steps ended, oldest first.
    pub(crate) trail: VecDeque<Cell>,
    pub(crate) is_stuck: bool,
}

impl Round {
    /// `None` for a deal that does not exist, or one that is a file.
    pub(super) fn dealt(deal: Deal) -> Option<Self> {
        let maze = match deal {
            Deal::Classic { seed, round } => classic::maze(seed.0, round),
            Deal::Level(level) => maze_of(level),
            Deal::Daily(date) => generate::daily(date),
            Deal::Random { seed, size } => generate::random(seed.0, size),
            Deal::File(_) => return None,
        };
        Self::in_maze(maze, deal)
    }

    pub(super) fn in_maze(maze: Maze, deal: Deal) -> Option<Self> {
        let maze = match deal {
            Deal::File(Some(seed)) => classic::with_dealt_digits(maze, seed.0, 1),
            _ => maze,
        };
        let best = solve(&maze, &Walk::new(&maze))?;
        Some(Self::resumed(Rc::new(maze), best, Attempt::new(deal)))
    }

    pub(super) fn resumed(maze: Rc<Maze>, best: Solution, attempt: Attempt<Direction>) -> Self {
        let mut round = Self {
            walk: Walk::new(&maze),
            maze,
            best,
            attempt,
            trail: VecDeque::new(),
            is_stuck: false,
        };
        round.replay();
        round
    }

    pub(super) fn replay(&mut self) {
        self.walk = Walk::new(&self.maze);
        self.trail = VecDeque::from([self.maze.start]);
        let mut is_risky = false;
        for direction in self.attempt.moves() {
            is_risky |= !self.maze.is_reversible(self.walk.player, direction);
            self.advance(direction);
        }
        self.is_stuck = is_risky && solve(&self.maze, &self.walk).is_none();
    }

    pub(super) fn advance(&mut self, direction: Direction) -> bool {
        let moved = self.walk.step(&self.maze, direction);
        if moved {
            self.trail.push_back(self.walk.player);
        }
        if self.trail.len() > TRAIL_LENGTH {
            self.trail.pop_front();
        }
        moved
    }

    /// `None` until the round is finished.
    pub(crate) fn score(&self) -> Option<Score> {
        let score =
            Score { moves: self.walk.steps, par: self.best.steps(), helped: self.attempt.helped };
        self.walk.is_finished(&self.maze).then_some(score)
    }
}
