//! How a finished round stands to its par.

use crate::content::deal::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) moves: u32,
    /// 0 for a level that is too large to have one.
    pub(crate) par: u32,
    /// How many per cent over par still earn two stars.
    pub(crate) leeway: u32,
    pub(crate) helped: bool,
}

impl Score {
    pub(crate) fn new(game: Game, moves: u32, par: u32, helped: bool) -> Self {
        Self { moves, par, leeway: if game == Game::Harvest { 25 } else { 5 }, helped }
    }

    pub(crate) fn stars(self) -> u8 {
        let is_near =
            u64::from(self.moves) * 100 <= u64::from(self.par) * u64::from(100 + self.leeway);
        1 + u8::from(is_near) + u8::from(self.moves <= self.par)
    }
}
