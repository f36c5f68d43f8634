//! How a finished round compares with its par, and the stars that it earns.

use crate::content::deal::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) moves: u32,
    /// The fewest moves that finish the round, or 0 if the level is too large to solve.
    pub(crate) par: u32,
    /// How many per cent over par still earn two stars.
    pub(crate) two_star_margin: u32,
    /// Whether the player took a hint.
    pub(crate) helped: bool,
}

impl Score {
    pub(crate) fn new(game: Game, moves: u32, par: u32, helped: bool) -> Self {
        let two_star_margin = match game {
            Game::Maze | Game::Canal => 5,
            Game::Harvest => 25,
        };
        Self { moves, par, two_star_margin, helped }
    }

    /// Par earns three stars, a result within the margin two, and any other finish one.
    pub(crate) fn stars(self) -> u8 {
        let is_within_margin = u64::from(self.moves) * 100
            <= u64::from(self.par) * u64::from(100 + self.two_star_margin);
        if self.moves <= self.par {
            3
        } else if is_within_margin {
            2
        } else {
            1
        }
    }
}
