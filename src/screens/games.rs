//! The one place that lists the games' screens.

use super::about::{About, HelpPage};
use super::canal::CanalScreen;
use super::canal::save::SavedCanal;
use super::maze::MazeScreen;
use super::maze::save::SavedMaze;
use super::puzzle::PuzzleScreen;
use super::puzzle::save::SavedPuzzle;
use super::screen::GameScreen;
use crate::content::deal::{Deal, Game, Mode};
use crate::model::route::BestRoute;
use crate::rules::canal::classic::{Classic, PieceSource, STARTING_COINS};
use crate::screens::harvest::HarvestScreen;
use crate::screens::harvest::save::SavedHarvest;
use serde::Deserialize;
use serde_json::Value;
use std::ops::{Deref, DerefMut};

pub(crate) fn about(game: Game) -> &'static About {
    match game {
        Game::Maze => &super::maze::ABOUT,
        Game::Canal => &super::canal::ABOUT,
        Game::Harvest => &super::harvest::ABOUT,
    }
}

pub(crate) static HELP_PAGES: &[&HelpPage] = &[
    &super::maze::help::PAGE,
    &super::canal::help::PAGE,
    &super::puzzle::help::PAGE,
    &super::harvest::help::PAGE,
];

/// A game in progress. All that the app needs of it is a [`GameScreen`].
pub(crate) enum RoundScreen {
    Maze(Box<MazeScreen>),
    Canal(Box<CanalScreen>),
    Puzzle(Box<PuzzleScreen>),
    Harvest(Box<HarvestScreen>),
}

impl RoundScreen {
    /// `None` if no play could have led to it.
    pub(crate) fn restore(game: Game, mode: Mode, saved: &Value) -> Option<Self> {
        Some(match (game, mode) {
            (Game::Maze, _) => Self::Maze(SavedMaze::deserialize(saved).ok()?.restore()?.into()),
            (Game::Harvest, _) => {
                Self::Harvest(SavedHarvest::deserialize(saved).ok()?.restore()?.into())
            }
            (Game::Canal, Mode::Classic) => {
                Self::Canal(SavedCanal::deserialize(saved).ok()?.restore()?.into())
            }
            (Game::Canal, _) => {
                Self::Puzzle(SavedPuzzle::deserialize(saved).ok()?.restore()?.into())
            }
        })
    }

    /// Returns `None` for a file, whose deal does not say what its board is.
    pub(crate) fn for_deal(game: Game, deal: Deal) -> Option<Self> {
        Some(match (game, deal) {
            (Game::Maze, _) => Self::Maze(MazeScreen::for_deal(deal)?.into()),
            (Game::Canal, Deal::Classic { seed, round }) => {
                let rules = Classic::new(PieceSource::new(seed.0, round), STARTING_COINS);
                Self::Canal(CanalScreen::new(rules, false).into())
            }
            (Game::Canal, _) => Self::Puzzle(PuzzleScreen::for_deal(deal)?.into()),
            (Game::Harvest, _) => Self::Harvest(HarvestScreen::for_deal(deal)?.into()),
        })
    }

    /// Whether the player has made moves in it, and has not finished it.
    pub(crate) fn is_in_progress(&self) -> bool {
        self.round_progress().moves > 0 && !self.is_over()
    }

    /// The route by which it was finished.
    pub(crate) fn finished_route(&self) -> Option<BestRoute> {
        let helped = self.round_progress().helped;
        match self {
            _ if !self.is_over() => None,
            Self::Maze(maze) => {
                Some(BestRoute::of(&maze.round.attempt.history, maze.round.walk().steps, helped))
            }
            Self::Puzzle(puzzle) => {
                Some(BestRoute::of(&puzzle.attempt.history, puzzle.pieces_laid(), helped))
            }
            Self::Harvest(harvest) => {
                Some(BestRoute::of(&harvest.round.attempt.history, harvest.steps(), helped))
            }
            Self::Canal(_) => None,
        }
    }

    /// Finishes the round by a route, if the route fits its board.
    pub(crate) fn replay(&mut self, best: &BestRoute) {
        match self {
            Self::Maze(maze) => maze.round.replay(best),
            Self::Harvest(harvest) => harvest.round.replay(best),
            Self::Puzzle(puzzle) => {
                if let Some(finished) = puzzle.attempt.replayed(best) {
                    puzzle.attempt = finished;
                }
            }
            Self::Canal(_) => {}
        }
    }

    /// Whether each of its tries is only a beginning of a route.
    pub(crate) fn is_only_on_the_way(&self, best: &BestRoute) -> bool {
        match self {
            Self::Maze(maze) => maze.round.attempt.is_only_on_the_way(best),
            Self::Puzzle(puzzle) => puzzle.attempt.is_only_on_the_way(best),
            Self::Harvest(harvest) => harvest.round.attempt.is_only_on_the_way(best),
            Self::Canal(_) => false,
        }
    }

    /// Makes one round of two that have the same name. Play goes on from the one that is further,
    /// and undo leads back into any try that only the other has.
    pub(crate) fn merged_with(self, other: Self) -> Self {
        let worth = |round: &Self, rival: &Self| {
            let progress = round.round_progress();
            (round.has_a_try_beyond(rival), progress.round, round.is_over(), progress)
        };
        let (mut kept, lost) = if worth(&self, &other) >= worth(&other, &self) {
            (self, other)
        } else {
            (other, self)
        };
        if kept.deal() != lost.deal() || kept.is_over() || lost.is_over() {
            return kept;
        }
        if lost.round_progress().helped {
            kept.mark_helped();
        }
        if lost.has_a_try_beyond(&kept) {
            match (&mut kept, &lost) {
                (Self::Maze(a), Self::Maze(b)) => a.round.attempt.take_in(&b.round.attempt),
                (Self::Puzzle(a), Self::Puzzle(b)) => a.attempt.take_in(&b.attempt),
                (Self::Harvest(a), Self::Harvest(b)) => a.round.attempt.take_in(&b.round.attempt),
                (Self::Maze(_) | Self::Canal(_) | Self::Puzzle(_) | Self::Harvest(_), _) => {}
            }
        }
        kept
    }

    /// Whether it is unfinished, and has a try that another round of its deal lacks.
    /// Classic has no undo, so nothing could lead back into one there.
    fn has_a_try_beyond(&self, other: &Self) -> bool {
        if self.is_over() || self.deal() != other.deal() || self.mode() == Mode::Classic {
            return false;
        }
        let tries = match (self, other) {
            (Self::Maze(a), Self::Maze(b)) => a.round.attempt.tries_beyond(&b.round.attempt),
            (Self::Puzzle(a), Self::Puzzle(b)) => a.attempt.tries_beyond(&b.attempt),
            (Self::Harvest(a), Self::Harvest(b)) => a.round.attempt.tries_beyond(&b.round.attempt),
            (Self::Maze(_) | Self::Canal(_) | Self::Puzzle(_) | Self::Harvest(_), _) => Vec::new(),
        };
        !tries.is_empty()
    }
}

impl Deref for RoundScreen {
    type Target = dyn GameScreen;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Maze(screen) => &**screen,
            Self::Canal(screen) => &**screen,
            Self::Puzzle(screen) => &**screen,
            Self::Harvest(screen) => &**screen,
        }
    }
}

impl DerefMut for RoundScreen {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Maze(screen) => &mut **screen,
            Self::Canal(screen) => &mut **screen,
            Self::Puzzle(screen) => &mut **screen,
            Self::Harvest(screen) => &mut **screen,
        }
    }
}
