//! Moves in writing, and the route by which the player has finished a deal.

use super::history::{History, Rules};
use crate::base::grid::Direction;
use serde::{Deserialize, Serialize};

/// How one kind of move is written in a history.
pub(crate) trait Notation: Copy {
    /// What stands between two entries.
    const GAP: &str;

    fn write(self, history: &mut String);
    fn read(entry: &str) -> Option<Self>;
}

impl Notation for Direction {
    const GAP: &str = "";

    fn write(self, history: &mut String) {
        history.push(self.letter());
    }

    fn read(entry: &str) -> Option<Self> {
        Self::from_letter(entry.chars().next()?)
    }
}

/// The save holds this type as it is, so its fields keep their names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BestRoute {
    /// The steps that the score has counted. In a canal puzzle these are the pieces laid.
    pub(crate) steps: u32,
    pub(crate) helped: bool,
    /// The moves from the start, written as in a saved history.
    pub(crate) route: String,
}

impl BestRoute {
    /// The current try of a history that is finished.
    pub(crate) fn of<R: Rules<Move: Notation>>(
        history: &History<R>,
        steps: u32,
        helped: bool,
    ) -> Self {
        let mut route = String::new();
        for made in history.moves() {
            if !route.is_empty() {
                route += R::Move::GAP;
            }
            made.write(&mut route);
        }
        Self { steps, helped, route }
    }

    /// Fewer steps are better, and then a route that was found alone. The text only breaks ties,
    /// so that two saves agree whichever is merged into the other.
    pub(super) fn is_better_than(&self, other: &Self) -> bool {
        (self.steps, self.helped, &self.route) < (other.steps, other.helped, &other.route)
    }

    pub(crate) fn moves<M: Notation>(&self) -> Option<Vec<M>> {
        self.route.split(M::GAP).filter(|text| !text.is_empty()).map(M::read).collect()
    }
}
