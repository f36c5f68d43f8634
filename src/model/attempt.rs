//! One try at a deal, in any game with undo: its history, its helped mark and its result.

use super::action::Action;
use super::history::{Entry, History, Rules};
use super::records::Finish;
use super::route::{BestRoute, Notation};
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
}

impl<R: Rules<Move: Notation>> Attempt<R> {
    /// What the records are told on the move that finishes it. `fingerprint` is that of a file's board.
    pub(crate) fn finish(&mut self, game: Game, fingerprint: u32, score: Score) -> Vec<Finish> {
        let is_new = self.counted.insert(self.history.start_of_try());
        let route = BestRoute::of(&self.history, score.moves, self.helped);
        let mut finishes =
            vec![Finish::Attempt { game, deal: self.deal, score, route: route.clone(), is_new }];
        if self.deal == Deal::File(None) {
            finishes.push(Finish::Own { game, fingerprint, score, route });
        }
        finishes
    }

    /// Plays a route on this board. Returns `None` if the route does not finish it.
    pub(crate) fn replayed(&self, best: &BestRoute) -> Option<Self> {
        let mut replayed = Self::new(self.deal, self.history.rules().clone());
        let is_legal =
            best.moves()?.into_iter().all(|made| replayed.history.push(Entry::Move(made)));
        replayed.helped = best.helped;
        replayed.counted.insert(0);
        (is_legal && replayed.history.is_finished()).then_some(replayed)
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

    /// Whether each of its tries is only a beginning of a route.
    pub(crate) fn is_only_on_the_way(&self, best: &BestRoute) -> bool
    where
        R::Move: Notation,
    {
        self.replayed(best).is_some_and(|finished| self.tries_beyond(&finished).is_empty())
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
