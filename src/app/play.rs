//! A game in progress, whichever of the three kinds it is.

use super::layout::MazeView;
use super::{MazeGame, Reach, Round};
use crate::base::geometry::Point;
use crate::content::deal::{Deal, Game, Mode};
use crate::model::action::{Action, Control};
use crate::model::score::Score;
use crate::rules::canal::classic::{Classic, PieceSource};
use crate::screens::canal::CanalScreen;
use crate::screens::puzzle::PuzzleScreen;
use crate::screens::screen::GameScreen;

pub(crate) enum Play {
    Maze(Box<MazeGame>),
    Canal(CanalScreen),
    Puzzle(PuzzleScreen),
}

impl Play {
    /// `coins` are for Classic Canal. `None` for a deal that the game does not have.
    pub(super) fn dealt(game: Game, deal: Deal, coins: u32) -> Option<Self> {
        match (game, deal) {
            (Game::Maze, _) => {
                Round::dealt(deal).map(|round| Self::Maze(MazeGame::new(round).into()))
            }
            (Game::Canal, Deal::Classic { seed, round }) => Some(Self::Canal(CanalScreen::new(
                Classic::new(PieceSource::new(seed.0, round), coins),
                false,
            ))),
            (Game::Canal, _) => PuzzleScreen::for_deal(deal).map(Self::Puzzle),
        }
    }

    pub(crate) fn screen(&self) -> Option<&dyn GameScreen> {
        match self {
            Self::Canal(screen) => Some(screen),
            Self::Puzzle(screen) => Some(screen),
            _ => None,
        }
    }

    pub(super) fn screen_mut(&mut self) -> Option<&mut dyn GameScreen> {
        match self {
            Self::Canal(screen) => Some(screen),
            Self::Puzzle(screen) => Some(screen),
            _ => None,
        }
    }

    pub(crate) fn game(&self) -> Game {
        if let Some(screen) = self.screen() {
            return screen.game();
        }
        if let Self::Maze(_) = self { Game::Maze } else { Game::Canal }
    }

    pub(crate) fn deal(&self) -> Deal {
        match self {
            Self::Maze(game) => game.round.attempt.deal,
            Self::Canal(game) => game.deal(),
            Self::Puzzle(game) => game.attempt.deal,
        }
    }

    pub(crate) fn mode(&self) -> Mode {
        match self {
            Self::Canal(game) => game.mode(),
            _ => self.deal().mode(),
        }
    }

    /// The stars of a finished maze or puzzle.
    pub(crate) fn score(&self) -> Option<Score> {
        match self {
            Self::Maze(game) => game.round.score(),
            Self::Canal(_) => None,
            Self::Puzzle(game) => game.score(),
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.score().is_some() || matches!(self, Self::Canal(game) if game.rules.outcome.is_some())
    }

    pub(super) fn controls(&self) -> Vec<Control> {
        match self {
            Self::Maze(game) => game.controls(),
            Self::Canal(game) => game.controls(),
            Self::Puzzle(game) => game.controls(),
        }
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Reach) {
        match self {
            Self::Maze(game) => game.update(action, context),
            Self::Canal(_) => {}
            Self::Puzzle(_) => {}
        }
    }

    pub(super) fn click(&mut self, point: Point, context: &mut Reach) {
        if let Self::Maze(game) = self
            && let Some(cell) = MazeView::of(&game.round).cell_at(point)
        {
            game.click(cell, context);
        }
    }
}
