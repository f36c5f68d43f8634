//! A saved round of Classic Canal.

use super::CanalScreen;
use crate::content::deal::Seed;
use crate::model::saved::deal::SavedSeed;
use crate::rules::canal::classic::{
    Classic, INLET, INLET_PAY, LOSS_COST, LUCK_PAY, Outcome, PieceSource, SEALED_PAY, SIZE,
};
use crate::rules::canal::{Field, Piece};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedOutcome {
    /// The awards for luck, the inlet and a sealed field.
    Won([u32; 3]),
    /// The coins paid.
    Lost(u32),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedCanal {
    seed: SavedSeed,
    round: u32,
    /// How many pieces have been drawn from the seed's sequence.
    drawn: u32,
    field: Vec<Vec<i8>>,
    queue: [u8; 4],
    cursor: [i32; 2],
    /// The purse at the time. When the round is opened, the records say what it holds now.
    coins: u32,
    outcome: Option<SavedOutcome>,
    helped: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dealt_by: Option<String>,
}

impl SavedCanal {
    pub(crate) fn of(game: &CanalScreen) -> Self {
        let Classic { source, field, queue, coins, outcome } = &game.rules;
        let saved = |outcome| match outcome {
            Outcome::Won { luck, inlet, sealed } => SavedOutcome::Won([luck, inlet, sealed]),
            Outcome::Lost { paid } => SavedOutcome::Lost(paid),
        };
        Self {
            seed: SavedSeed::of(Seed(source.seed)),
            round: source.round,
            drawn: source.drawn,
            field: field.numbers(),
            queue: queue.map(u8::from),
            cursor: game.cursor.into(),
            coins: *coins,
            outcome: outcome.map(saved),
            helped: game.helped,
            dealt_by: game.dealt_by.clone(),
        }
    }

    /// Returns `None` if no play could have led to the saved round.
    pub(crate) fn restore(self) -> Option<CanalScreen> {
        let field = Field::from_numbers(&self.field, INLET)?;
        let are_awards = |awards: [u32; 3]| {
            awards
                .iter()
                .zip([LUCK_PAY, INLET_PAY, SEALED_PAY])
                .all(|(&award, pay)| award == 0 || award == pay)
        };
        let outcome = match (self.outcome, field.is_full(), field.is_lost()) {
            (None, false, _) => None,
            (Some(SavedOutcome::Lost(paid @ ..=LOSS_COST)), true, true) => {
                Some(Outcome::Lost { paid })
            }
            (Some(SavedOutcome::Won(awards @ [luck, inlet, sealed])), true, false)
                if are_awards(awards) =>
            {
                Some(Outcome::Won { luck, inlet, sealed })
            }
            _ => return None,
        };
        let is_classic = field.size() == SIZE && field.soil().count() == SIZE.area();
        let source = PieceSource {
            drawn: self.drawn,
            ..PieceSource::new(self.seed.restore()?.0, self.round)
        };
        let [a, b, c, d] = self.queue.map(|number| Piece::try_from(number).ok());
        let rules = Classic { source, field, queue: [a?, b?, c?, d?], coins: self.coins, outcome };
        let game = CanalScreen {
            cursor: self.cursor.into(),
            helped: self.helped,
            dealt_by: self.dealt_by,
            ..CanalScreen::new(rules, false)
        };
        let is_valid = is_classic && SIZE.contains(game.cursor) && self.round > 0;
        is_valid.then_some(game)
    }
}
