//! A deal, as it is saved.

use crate::base::grid::Size;
use crate::content::deal::{Deal, Game, Seed};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SavedDeal {
    Classic { seed: SavedSeed, round: u32 },
    Level(u32),
    Daily(String),
    Expert(String),
    Random { seed: SavedSeed, size: SavedSize },
    File(Option<SavedSeed>),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedSize {
    rows: i32,
    cols: i32,
}

/// A string, since many readers of JSON round numbers of 64 bits.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedSeed(String);

impl SavedSeed {
    pub(crate) fn of(seed: Seed) -> Self {
        Self(seed.0.to_string())
    }

    pub(crate) fn restore(&self) -> Option<Seed> {
        self.0.parse().ok().map(Seed)
    }
}

impl SavedDeal {
    pub(crate) fn of(deal: Deal) -> Self {
        match deal {
            Deal::Classic { seed, round } => Self::Classic { seed: SavedSeed::of(seed), round },
            Deal::Level(level) => Self::Level(level.number),
            Deal::Daily(date) => Self::Daily(date.to_string()),
            Deal::Expert(date) => Self::Expert(date.to_string()),
            Deal::Random { seed, size: Size { rows, cols } } => {
                Self::Random { seed: SavedSeed::of(seed), size: SavedSize { rows, cols } }
            }
            Deal::File(seed) => Self::File(seed.map(SavedSeed::of)),
        }
    }

    /// `None` for a deal that the game does not have.
    pub(crate) fn restore(&self, game: Game) -> Option<Deal> {
        let deal = match self {
            Self::Classic { seed, round } => Deal::Classic { seed: seed.restore()?, round: *round },
            Self::Level(number) => Deal::Level(game.level(*number)?),
            Self::Daily(date) => Deal::Daily(date.parse().ok()?),
            Self::Expert(date) => Deal::Expert(date.parse().ok()?),
            Self::Random { seed, size } => {
                Deal::Random { seed: seed.restore()?, size: Size::new(size.rows, size.cols) }
            }
            Self::File(None) => Deal::File(None),
            Self::File(Some(seed)) => Deal::File(Some(seed.restore()?)),
        };
        deal.exists_in(game).then_some(deal)
    }
}
