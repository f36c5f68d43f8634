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
use crate::content::draft::DraftBoard;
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

/// What tells a level of the player's own from any other.
pub(crate) fn fingerprint(board: &DraftBoard) -> (Game, u32) {
    match board {
        DraftBoard::Maze(maze) => (Game::Maze, super::maze::fingerprint(maze, &maze.digits)),
        DraftBoard::Harvest(field) => (Game::Harvest, super::harvest::fingerprint(field)),
    }
}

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

    /// What is still worth having of a round that cannot be restored.
    pub(crate) fn salvage(game: Game, mode: Mode, saved: &Value) -> Option<Self> {
        if (game, mode) != (Game::Canal, Mode::Classic) {
            return None;
        }
        Some(Self::Canal(super::canal::save::salvage(saved)?.into()))
    }

    /// Whether it is unfinished, and has a try that another round of its deal lacks.
    /// Classic has no undo, so nothing could lead back into one there.
    pub(crate) fn has_a_try_beyond(&self, other: &Self) -> bool {
        if self.is_over() || self.deal() != other.deal() || self.mode() == Mode::Classic {
            return false;
        }
        let tries = match (self, other) {
            (Self::Maze(a), Self::Maze(b)) => a.round.attempt.tries_beyond(&b.round.attempt),
            (Self::Puzzle(a), Self::Puzzle(b)) => a.attempt.tries_beyond(&b.attempt),
            (Self::Harvest(a), Self::Harvest(b)) => a.round.attempt.tries_beyond(&b.round.attempt),
            (Self::Maze(_) | Self::Canal(_) | Self::Puzzle(_), _) => Vec::new(),
            (Self::Harvest(_), _) => Vec::new(),
        };
        !tries.is_empty()
    }

    /// Keeps what must not be lost with another round of the same name, which this one displaces.
    pub(crate) fn absorb(&mut self, other: &Self) {
        let are_both_open = self.deal() == other.deal() && !self.is_over() && !other.is_over();
        if are_both_open && other.round_progress().helped {
            self.mark_helped();
        }
        let takes_tries = are_both_open && other.has_a_try_beyond(self);
        match (self, other) {
            (Self::Canal(a), Self::Canal(b)) => a.rules.coins = a.rules.coins.max(b.rules.coins),
            _ if !takes_tries => {}
            (Self::Maze(a), Self::Maze(b)) => a.round.attempt.take_in(&b.round.attempt),
            (Self::Puzzle(a), Self::Puzzle(b)) => a.attempt.take_in(&b.attempt),
            (Self::Harvest(a), Self::Harvest(b)) => a.round.attempt.take_in(&b.round.attempt),
            (Self::Maze(_) | Self::Canal(_) | Self::Puzzle(_), _) => {}
            (Self::Harvest(_), _) => {}
        }
    }

    /// `replaced` is the Classic round that this one follows. `None` for a deal that is a file.
    pub(crate) fn for_deal(game: Game, deal: Deal, replaced: Option<&Self>) -> Option<Self> {
        Some(match (game, deal) {
            (Game::Maze, _) => Self::Maze(MazeScreen::for_deal(deal)?.into()),
            (Game::Canal, Deal::Classic { seed, round }) => {
                let coins = if let Some(Self::Canal(last)) = replaced {
                    last.rules.coins
                } else {
                    STARTING_COINS
                };
                Self::Canal(
                    CanalScreen::new(Classic::new(PieceSource::new(seed.0, round), coins), false)
                        .into(),
                )
            }
            (Game::Canal, _) => Self::Puzzle(PuzzleScreen::for_deal(deal)?.into()),
            (Game::Harvest, _) => Self::Harvest(HarvestScreen::for_deal(deal)?.into()),
        })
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
