//! The records, as they are saved.

use crate::model::records::{Records, Split, Stars};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Serialize, Deserialize)]
struct SavedSplit {
    alone: u32,
    helped: u32,
}

impl From<Split> for SavedSplit {
    fn from(Split { alone, helped }: Split) -> Self {
        Self { alone, helped }
    }
}

impl From<SavedSplit> for Split {
    fn from(SavedSplit { alone, helped }: SavedSplit) -> Self {
        Self { alone, helped }
    }
}

#[derive(Serialize, Deserialize)]
struct SavedStars {
    levels: BTreeMap<u32, SavedSplit>,
    dailies: BTreeMap<String, SavedSplit>,
}

impl SavedStars {
    fn of(stars: &Stars) -> Self {
        Self {
            levels: stars.levels.iter().map(|(&number, &best)| (number, best.into())).collect(),
            dailies: stars
                .dailies
                .iter()
                .map(|(date, &best)| (date.to_string(), best.into()))
                .collect(),
        }
    }

    fn restore(self) -> Option<Stars> {
        let mut stars = Stars::default();
        for (number, best) in self.levels {
            stars.levels.insert(number, best.into());
        }
        for (date, best) in self.dailies {
            stars.dailies.insert(date.parse().ok()?, best.into());
        }
        Some(stars)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedRecords {
    maze_rounds: SavedSplit,
    maze_at_par: SavedSplit,
    canal_rounds: SavedSplit,
    canal_wins: SavedSplit,
    most_coins: SavedSplit,
    instant_flows: SavedSplit,
    sealed_fields: SavedSplit,
    maze_stars: SavedStars,
    canal_stars: SavedStars,
}

impl SavedRecords {
    pub(crate) fn of(records: &Records) -> Self {
        Self {
            maze_rounds: records.maze_rounds.into(),
            maze_at_par: records.maze_at_par.into(),
            canal_rounds: records.canal_rounds.into(),
            canal_wins: records.canal_wins.into(),
            most_coins: records.most_coins.into(),
            instant_flows: records.instant_flows.into(),
            sealed_fields: records.sealed_fields.into(),
            maze_stars: SavedStars::of(&records.maze_stars),
            canal_stars: SavedStars::of(&records.canal_stars),
        }
    }

    /// `None` if no play could have led to them.
    pub(crate) fn restore(self) -> Option<Records> {
        let records = Records {
            maze_rounds: self.maze_rounds.into(),
            maze_at_par: self.maze_at_par.into(),
            canal_rounds: self.canal_rounds.into(),
            canal_wins: self.canal_wins.into(),
            most_coins: self.most_coins.into(),
            instant_flows: self.instant_flows.into(),
            sealed_fields: self.sealed_fields.into(),
            maze_stars: self.maze_stars.restore()?,
            canal_stars: self.canal_stars.restore()?,
        };
        records.are_possible().then_some(records)
    }
}
