//! An attempt, as it is saved.

use super::deal::SavedDeal;
use crate::content::deal::Game;
use crate::model::attempt::Attempt;
use crate::model::history::{Entry, Rules};
use crate::model::route::Notation;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::rc::Rc;

const RESTART: &str = "!";

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedAttempt {
    deal: SavedDeal,
    history: String,
    done: usize,
    helped: bool,
    counted: bool,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    other_tries_counted: BTreeSet<usize>,
    /// The first entry of each, and the one after its last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    strides: Vec<[usize; 2]>,
}

impl SavedAttempt {
    pub(crate) fn of<R: Rules<Move: Notation>>(attempt: &Attempt<R>) -> Self {
        let mut history = String::new();
        for entry in attempt.history.entries() {
            if !history.is_empty() {
                history += R::Move::GAP;
            }
            match entry {
                Entry::Move(next_move) => next_move.write(&mut history),
                Entry::Restart => history += RESTART,
            }
        }
        let mut other_tries_counted = attempt.counted.clone();
        Self {
            deal: SavedDeal::of(attempt.deal),
            history,
            done: attempt.history.done(),
            helped: attempt.helped,
            counted: other_tries_counted.remove(&attempt.history.start_of_try()),
            other_tries_counted,
            strides: attempt
                .history
                .strides()
                .iter()
                .map(|stride| [stride.start, stride.end])
                .collect(),
        }
    }

    /// Plays the whole history through, undone moves too. `None` if the rules forbid any of it.
    pub(crate) fn restore<R: Rules<Move: Notation>>(
        &self,
        game: Game,
        rules: Rc<R>,
    ) -> Option<Attempt<R>> {
        let mut attempt = Attempt::new(self.deal.restore(game)?, rules);
        let mut strides = self.strides.iter().peekable();
        for text in self.history.split(R::Move::GAP).filter(|text| !text.is_empty()) {
            let entry =
                if text == RESTART { Entry::Restart } else { Entry::Move(R::Move::read(text)?) };
            if !attempt.history.push(entry) {
                return None;
            }
            if let Some(&[start, _]) =
                strides.next_if(|&&[start, end]| start < end && end == attempt.history.done())
            {
                attempt.history.group_into_stride(start);
            }
        }
        if self.done > attempt.history.done() {
            return None;
        }
        attempt.history.go_to(self.done);
        let mut counted = self.other_tries_counted.clone();
        counted.extend(self.counted.then(|| attempt.history.start_of_try()));
        Some(Attempt { helped: self.helped, counted, ..attempt })
    }
}
