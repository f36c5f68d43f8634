//! The counts of rounds, wins and coins.
//!
//! Each run of the program has counts of its own, and the totals are their sums. So every count only
//! grows, and two saves merge by taking the larger of each, however often they are merged.
//!
//! The save holds these types as they are, so their fields keep their names.

use serde::{Deserialize, Serialize};

/// A figure that is kept apart for results reached alone and with hints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HelpSplit {
    pub(crate) alone: u32,
    pub(crate) helped: u32,
}

impl HelpSplit {
    fn side(&mut self, helped: bool) -> &mut u32 {
        if helped { &mut self.helped } else { &mut self.alone }
    }

    pub(super) fn count_if(&mut self, happened: bool, helped: bool) {
        let side = self.side(helped);
        *side = side.saturating_add(happened.into());
    }

    pub(super) fn raise_to(&mut self, value: u32, helped: bool) {
        let side = self.side(helped);
        *side = value.max(*side);
    }

    fn combine(self, other: Self, combine: fn(u32, u32) -> u32) -> Self {
        Self { alone: combine(self.alone, other.alone), helped: combine(self.helped, other.helped) }
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        self.combine(other, u32::saturating_add)
    }

    pub(super) fn larger_sides(self, other: Self) -> Self {
        self.combine(other, u32::max)
    }

    pub(crate) fn smaller_sides(self, other: Self) -> Self {
        self.combine(other, u32::min)
    }

    /// The larger of the two sides.
    pub(crate) fn best(self) -> u32 {
        self.alone.max(self.helped)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Counts {
    pub(crate) maze_rounds: HelpSplit,
    pub(crate) maze_at_par: HelpSplit,
    pub(crate) canal_rounds: HelpSplit,
    pub(crate) canal_wins: HelpSplit,
    pub(crate) instant_flows: HelpSplit,
    pub(crate) sealed_fields: HelpSplit,
    /// The purse is counted as earnings and spendings, so that an old save cannot refund anything.
    pub(crate) coins_earned: u32,
    pub(crate) coins_spent: u32,
}

impl Counts {
    /// Combines each count with its counterpart.
    pub(super) fn combine(self, other: Self, combine: fn(u32, u32) -> u32) -> Self {
        Self {
            maze_rounds: self.maze_rounds.combine(other.maze_rounds, combine),
            maze_at_par: self.maze_at_par.combine(other.maze_at_par, combine),
            canal_rounds: self.canal_rounds.combine(other.canal_rounds, combine),
            canal_wins: self.canal_wins.combine(other.canal_wins, combine),
            instant_flows: self.instant_flows.combine(other.instant_flows, combine),
            sealed_fields: self.sealed_fields.combine(other.sealed_fields, combine),
            coins_earned: combine(self.coins_earned, other.coins_earned),
            coins_spent: combine(self.coins_spent, other.coins_spent),
        }
    }
}

/// The coins of a save in format 1 or 2, which kept only their sum, and how far Classic Canal had come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OldPurse {
    pub(crate) round: u32,
    pub(crate) drawn: u32,
    pub(crate) coins: u32,
}

impl OldPurse {
    /// Of two purses from one run of Classic, the one that was saved later.
    pub(super) fn later(self, other: Self) -> Self {
        // Turning a piece draws none, but costs coins.
        let time = |purse: &Self| (purse.round, purse.drawn, std::cmp::Reverse(purse.coins));
        std::cmp::max_by_key(self, other, time)
    }
}
