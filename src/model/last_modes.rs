//! The mode in which each game was last played, which is where its card on the title leads.

use crate::content::deal::{Game, Mode};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LastModes(BTreeMap<Game, Mode>);

impl LastModes {
    /// The mode in which a game was last played, or its first mode if it never was.
    pub(crate) fn of(&self, game: Game) -> Mode {
        self.0.get(&game).copied().unwrap_or(game.modes()[0])
    }

    pub(crate) fn set(&mut self, game: Game, mode: Mode) {
        self.0.insert(game, mode);
    }
}
