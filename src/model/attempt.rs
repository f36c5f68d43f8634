//! One try at a deal, in any game with undo: its history, its helped mark and its result.

use super::action::Action;
use super::history::{Entry, History, Rules};
use super::records::Finish;
use super::score::Score;
use crate::content::deal::{Deal, Game};
use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

pub(crate) struct Attempt<R: Rules> {
    pub(crate) deal: Deal,
    pub(crate) history: History<R>,
    pub(crate) helped: bool,
    /// The tries that the records have, by where each begins in the history.
    /// Undoing, even past a restart, and finishing again then adds no round.
    pub(crate) counted: BTreeSet<usize>,
    /// Whether the player has put the result away, to see the board.
    pub(crate) is_result_closed: bool,
}

impl<R: Rules> Attempt<R> {
    pub(crate) fn new(deal: Deal, rules: Rc<R>) -> Self {
        Self {
            deal,
            history: History::new(rules),
            helped: false,
            counted: BTreeSet::new(),
            is_result_closed: false,
        }
    }

    pub(crate) fn shows_result(&self) -> bool {
        self.history.is_finished() && !self.is_result_closed
    }

    /// Undoes, redoes or restarts. Tells whether the position changed.
    pub(crate) fn rewind(&mut self, action: Action) -> bool {
        if action == Action::Restart && self.history.can_restart() {
            self.history.push(Entry::Restart);
            self.counted.retain(|&start| start < self.history.done());
        } else if !self.history.rewind(action) {
            return false;
        }
        self.is_result_closed = false;
        true
    }

    /// The stars of a level that is the player's own. Other deals keep theirs by their names.
    pub(crate) fn finish_own(&self, game: Game, fingerprint: u32, score: Score) -> Option<Finish> {
        (self.deal == Deal::File(None)).then_some(Finish::Own { game, fingerprint, score })
    }

    /// What the records are told on the move that finishes it.
    pub(crate) fn finish(&mut self, game: Game, score: Score) -> Finish {
        let is_new = self.counted.insert(self.history.start_of_try());
        Finish::Attempt { game, deal: self.deal, score, is_new }
    }
}

impl<R: Rules<Move: PartialEq>> Attempt<R> {
    /// The tries that another attempt has not made too, as far or further.
    pub(crate) fn tries_beyond(&self, other: &Self) -> Vec<Range<usize>> {
        let (ours, theirs) = (self.history.entries(), other.history.entries());
        let (mut tries, their_tries) = (self.history.tries(), other.history.tries());
        tries.retain(|our_try| {
            let moves = &ours[our_try.clone()];
            !their_tries.iter().any(|their_try| theirs[their_try.clone()].starts_with(moves))
        });
        tries
    }

    /// Puts the tries that only another attempt has before ours, each with a restart after it.
    /// The position stays, and undo leads back into them.
    pub(crate) fn take_in(&mut self, other: &Self) {
        let mut history = History::new(self.history.rules().clone());
        let mut counted = BTreeSet::new();
        for entries in other.tries_beyond(self) {
            if other.counted.contains(&entries.start) {
                counted.insert(history.done());
            }
            // Another release may have had another board under this name.
            if !history.push_from(&other.history, entries) {
                return;
            }
            history.push(Entry::Restart);
        }
        let added = history.done();
        history.push_from(&self.history, 0..self.history.entries().len());
        history.go_to(added + self.history.done());
        counted.extend(self.counted.iter().map(|start| added + start));
        (self.history, self.counted) = (history, counted);
    }
}
