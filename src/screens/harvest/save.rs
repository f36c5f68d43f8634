//! A saved level of Harvest. Its rows are kept, so a round outlives any change to the levels.

use super::HarvestScreen;
use crate::content::credit::Credit;
use crate::content::deal::Game;
use crate::content::harvest_file::{FIRST_LINE, read_level, written};
use crate::model::saved::attempt::SavedAttempt;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedHarvest {
    rows: Vec<String>,
    name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    attempt: SavedAttempt,
}

impl SavedHarvest {
    pub(crate) fn of(game: &HarvestScreen) -> Self {
        Self {
            rows: written(game.field(), &game.field().start),
            name: game.name.clone(),
            author: game.author.clone(),
            attempt: SavedAttempt::of(&game.round.attempt),
        }
    }

    pub(crate) fn restore(self) -> Option<HarvestScreen> {
        let field = read_level(&format!("{FIRST_LINE}\n{}", self.rows.join("\n"))).ok()?;
        Some(HarvestScreen::new(
            self.attempt.restore(Game::Harvest, field.into())?,
            Credit { name: self.name, author: self.author },
        ))
    }
}
