//! A game in progress, whichever of the three kinds it is.

use super::layout::MazeView;
use super::{MazeGame, PuzzleGame, Reach, Round};
use crate::base::geometry::{Point, SCREEN};
use crate::content::deal::{Deal, Game, Mode};
use crate::model::action::{Action, Control};
use crate::model::score::Score;
use crate::rules::canal::classic::{Classic, PieceSource};
use crate::screens::canal::CanalScreen;
use crate::screens::field::view::FieldView;
use crate::screens::play::bars::Bars;
use crate::screens::screen::GameScreen;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Play {
    Maze(Box<MazeGame>),
    Canal(CanalScreen),
    Puzzle(PuzzleGame),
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
            (Game::Canal, _) => PuzzleGame::dealt(deal).map(Self::Puzzle),
        }
    }

    pub(crate) fn screen(&self) -> Option<&dyn GameScreen> {
        match self {
            Self::Canal(screen) => Some(screen),
            _ => None,
        }
    }

    pub(super) fn screen_mut(&mut self) -> Option<&mut dyn GameScreen> {
        match self {
            Self::Canal(screen) => Some(screen),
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
            Self::Puzzle(game) => game.update(action, context),
        }
    }

    /// Puts a canal's cursor under the pointer, and tells whether that is on the field.
    pub(super) fn point(&mut self, point: Point) -> bool {
        let (cursor, field) = match self {
            _ if self.is_over() => return false,
            Self::Maze(_) | Self::Canal(_) => return false,
            Self::Puzzle(game) => (&mut game.cursor, &game.field),
        };
        FieldView::on_stage(&Bars::new(SCREEN), field.size(), 0)
            .cell_at(point)
            .map(|cell| *cursor = cell)
            .is_some()
    }

    pub(super) fn click(&mut self, point: Point, context: &mut Reach) {
        if self.point(point) {
            self.update(Action::Primary, context);
        } else if let Self::Maze(game) = self
            && let Some(cell) = MazeView::of(&game.round).cell_at(point)
        {
            game.click(cell, context);
        }
    }
}
