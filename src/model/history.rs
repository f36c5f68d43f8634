//! The moves of a game with undo, and the position that they lead to.
//!
//! A *try* is the moves between one restart and the next. A *stride* is several moves that one
//! click, run or drag has made, which can be undone together.

use crate::model::action::Action;
use std::ops::Range;
use std::rc::Rc;

/// A position is kept after every so many entries, so that an undo replays only a few.
const SNAPSHOT_EVERY: usize = 128;

/// A board with its rules: all that a game must supply to have undo, stars and a save.
pub(crate) trait Rules {
    type Move: Copy;
    type Position: Clone;

    fn start(&self) -> Self::Position;

    /// Makes a move, and returns whether it was legal. An illegal move changes nothing.
    fn apply(&self, position: &mut Self::Position, next_move: Self::Move) -> bool;

    fn is_finished(&self, position: &Self::Position) -> bool;
}

/// One item of a history. A restart is recorded like a move, so that it can be undone too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry<M> {
    Move(M),
    Restart,
}

pub(crate) struct History<R: Rules> {
    rules: Rc<R>,
    /// Every entry, oldest first. Those from index `done` on have been undone, and can be redone.
    entries: Vec<Entry<R::Move>>,
    /// How many entries are in effect.
    done: usize,
    /// The range of entries in each stride of two or more, in order.
    strides: Vec<Range<usize>>,
    /// `snapshots[n]` is the position after `n * SNAPSHOT_EVERY` entries.
    snapshots: Vec<R::Position>,
    /// The position after `done` entries.
    position: R::Position,
}

impl<R: Rules> History<R> {
    pub(crate) fn new(rules: Rc<R>) -> Self {
        Self {
            entries: Vec::new(),
            done: 0,
            strides: Vec::new(),
            snapshots: vec![rules.start()],
            position: rules.start(),
            rules,
        }
    }

    pub(crate) fn rules(&self) -> &Rc<R> {
        &self.rules
    }

    pub(crate) fn position(&self) -> &R::Position {
        &self.position
    }

    pub(crate) fn entries(&self) -> &[Entry<R::Move>] {
        &self.entries
    }

    pub(crate) fn done(&self) -> usize {
        self.done
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.rules.is_finished(&self.position)
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.done < self.entries.len()
    }

    pub(crate) fn can_restart(&self) -> bool {
        matches!(self.entries[..self.done].last(), Some(Entry::Move(_)))
    }

    /// The index of the current try's first entry, which follows the last restart.
    pub(crate) fn start_of_try(&self) -> usize {
        let is_restart = |entry: &Entry<R::Move>| matches!(entry, Entry::Restart);
        self.entries[..self.done].iter().rposition(is_restart).map_or(0, |index| index + 1)
    }

    /// The range of entries in each try, including entries that have been undone.
    pub(crate) fn tries(&self) -> Vec<Range<usize>> {
        let mut tries = Vec::new();
        let mut start = 0;
        for moves in self.entries.split(|entry| matches!(entry, Entry::Restart)) {
            tries.push(start..start + moves.len());
            start += moves.len() + 1;
        }
        tries
    }

    /// Applies an entry, and returns whether it was legal. If it was, whatever had been undone can
    /// no longer be redone.
    pub(crate) fn push(&mut self, entry: Entry<R::Move>) -> bool {
        if !apply(&*self.rules, &mut self.position, entry) {
            return false;
        }
        self.forget_undone_entries();
        self.entries.push(entry);
        self.done += 1;
        if self.done.is_multiple_of(SNAPSHOT_EVERY) {
            self.snapshots.push(self.position.clone());
        }
        true
    }

    /// Drops the entries that could be redone, with their strides and snapshots.
    fn forget_undone_entries(&mut self) {
        self.entries.truncate(self.done);
        self.snapshots.truncate(self.done / SNAPSHOT_EVERY + 1);
        while self.strides.last().is_some_and(|stride| stride.start >= self.done) {
            self.strides.pop();
        }
        // The last stride may have been undone in part, and one move alone is no stride.
        if let Some(last) = self.strides.last_mut() {
            last.end = last.end.min(self.done);
            if last.len() < 2 {
                self.strides.pop();
            }
        }
    }

    /// Pushes a range of another history's entries, keeping their strides. Returns whether all were
    /// legal.
    pub(crate) fn push_from(&mut self, other: &Self, entries: Range<usize>) -> bool {
        let first = entries.start;
        let mut strides = other.strides.iter().filter(|stride| stride.start >= first).peekable();
        for index in entries {
            if !self.push(other.entries[index]) {
                return false;
            }
            if let Some(stride) = strides.next_if(|stride| stride.end == index + 1) {
                self.group_into_stride(self.done - stride.len());
            }
        }
        true
    }

    /// Makes one stride of the entries from index `began` to the latest. If a stride begins there
    /// already, as during a drag, it is extended.
    pub(crate) fn group_into_stride(&mut self, began: usize) {
        if self.done > began + 1 {
            self.strides.pop_if(|stride| stride.start == began);
            self.strides.push(began..self.done);
        }
    }

    pub(crate) fn strides(&self) -> &[Range<usize>] {
        &self.strides
    }

    /// The stride that holds an entry, or just that entry if it is in none.
    pub(crate) fn stride_of(&self, index: usize) -> Range<usize> {
        let stride = self.strides.iter().rfind(|stride| stride.contains(&index));
        stride.cloned().unwrap_or(index..index + 1)
    }

    /// Undoes or redoes until exactly `done` entries are in effect.
    pub(crate) fn go_to(&mut self, done: usize) {
        self.position = self.position_after(done);
        self.done = done;
    }

    /// Carries out an undo or a redo. Returns false if the action is neither, or if there is
    /// nothing to undo or redo.
    pub(crate) fn rewind(&mut self, action: Action) -> bool {
        let done = match action {
            Action::Undo if self.can_undo() => self.done - 1,
            Action::Redo if self.can_redo() => self.done + 1,
            Action::UndoStride if self.can_undo() => self.stride_of(self.done - 1).start,
            Action::RedoStride if self.can_redo() => self.stride_of(self.done).end,
            _ => return false,
        };
        self.go_to(done);
        true
    }

    /// Returns up to `limit` of the current try's latest moves, and the position before the first
    /// of them.
    pub(crate) fn latest_moves(&self, limit: usize) -> (R::Position, Vec<R::Move>) {
        let mut moves = Vec::new();
        for entry in self.entries[..self.done].iter().rev().take(limit) {
            let Entry::Move(made) = entry else { break };
            moves.push(*made);
        }
        moves.reverse();
        (self.position_after(self.done - moves.len()), moves)
    }

    /// The moves that lead from the start to the position.
    pub(crate) fn moves(&self) -> Vec<R::Move> {
        self.latest_moves(usize::MAX).1
    }

    /// The position after `count` entries, replayed from the last snapshot before it.
    fn position_after(&self, count: usize) -> R::Position {
        let snapshot = count / SNAPSHOT_EVERY;
        let mut position = self.snapshots[snapshot].clone();
        for &entry in &self.entries[snapshot * SNAPSHOT_EVERY..count] {
            apply(&*self.rules, &mut position, entry);
        }
        position
    }
}

fn apply<R: Rules>(rules: &R, position: &mut R::Position, entry: Entry<R::Move>) -> bool {
    match entry {
        Entry::Move(next_move) => !rules.is_finished(position) && rules.apply(position, next_move),
        Entry::Restart => {
            *position = rules.start();
            true
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::rng::{Purpose, Rng};

    /// A game for the test, whose position is the sum of its moves.
    struct Adding;

    impl Rules for Adding {
        type Move = usize;
        type Position = usize;

        fn start(&self) -> usize {
            0
        }

        fn apply(&self, sum: &mut usize, term: usize) -> bool {
            *sum += term;
            true
        }

        fn is_finished(&self, _: &usize) -> bool {
            false
        }
    }

    #[test]
    fn the_position_is_right_after_any_undoing_and_branching() {
        let mut history = History::new(Rc::new(Adding));
        let mut sums = vec![0];
        let mut rng = Rng::new(Purpose::Experiment, &[]);
        for term in 1..5000 {
            if rng.chance(1, 150) {
                history.go_to(rng.below(sums.len()));
            } else {
                sums.truncate(history.done() + 1);
                let restarts = rng.chance(1, 200);
                sums.push(if restarts { 0 } else { sums[history.done()] + term });
                history.push(if restarts { Entry::Restart } else { Entry::Move(term) });
            }
            assert_eq!(*history.position(), sums[history.done()]);
        }
    }
}
