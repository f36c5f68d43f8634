//! The moves of a game with undo, and the position that they lead to.

use crate::model::action::Action;
use std::ops::Range;
use std::rc::Rc;

/// A position is kept after every so many entries, so that an undo replays only a few.
const CHECKPOINT_EVERY: usize = 128;

/// A board with its rules: all that a game must supply to have undo, stars and a save.
pub(crate) trait Rules {
    type Move: Copy;
    type Position: Clone;

    fn start(&self) -> Self::Position;

    /// Makes a move and tells whether it was legal. One that is not changes nothing.
    fn apply(&self, position: &mut Self::Position, next_move: Self::Move) -> bool;

    fn is_finished(&self, position: &Self::Position) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry<M> {
    Move(M),
    Restart,
}

pub(crate) struct History<R: Rules> {
    rules: Rc<R>,
    /// Those past `done` have been undone, and wait for a redo.
    entries: Vec<Entry<R::Move>>,
    done: usize,
    /// The entries that one click, run or drag has made, where they are several. In order.
    strides: Vec<Range<usize>>,
    checkpoints: Vec<R::Position>,
    position: R::Position,
}

impl<R: Rules> History<R> {
    pub(crate) fn new(rules: Rc<R>) -> Self {
        Self {
            entries: Vec::new(),
            done: 0,
            strides: Vec::new(),
            checkpoints: vec![rules.start()],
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

    /// How many entries lie before the try in hand, which begins at the last restart.
    pub(crate) fn start_of_try(&self) -> usize {
        let is_restart = |entry: &Entry<R::Move>| matches!(entry, Entry::Restart);
        self.entries[..self.done].iter().rposition(is_restart).map_or(0, |index| index + 1)
    }

    /// The entries between each restart and the next, with those that wait for a redo.
    pub(crate) fn tries(&self) -> Vec<Range<usize>> {
        let (mut tries, mut start) = (Vec::new(), 0);
        for moves in self.entries.split(|entry| matches!(entry, Entry::Restart)) {
            tries.push(start..start + moves.len());
            start += moves.len() + 1;
        }
        tries
    }

    /// Tells whether the entry was legal. If so, what waited for a redo is gone.
    pub(crate) fn push(&mut self, entry: Entry<R::Move>) -> bool {
        if !apply(&*self.rules, &mut self.position, entry) {
            return false;
        }
        self.entries.truncate(self.done);
        while self.strides.pop_if(|stride| stride.start >= self.done).is_some() {}
        if let Some(last) = self.strides.last_mut() {
            last.end = last.end.min(self.done);
        }
        self.strides.pop_if(|stride| stride.len() < 2);
        self.checkpoints.truncate(self.done / CHECKPOINT_EVERY + 1);
        self.entries.push(entry);
        self.done += 1;
        if self.done.is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.position.clone());
        }
        true
    }

    /// Pushes some entries of another history, in their strides. Tells whether all were legal.
    pub(crate) fn push_from(&mut self, other: &Self, entries: Range<usize>) -> bool {
        let first = entries.start;
        let mut strides = other.strides.iter().filter(|stride| stride.start >= first).peekable();
        for index in entries {
            if !self.push(other.entries[index]) {
                return false;
            }
            if let Some(stride) = strides.next_if(|stride| stride.end == index + 1) {
                self.join_since(self.done - stride.len());
            }
        }
        true
    }

    /// Makes one stride of all that was pushed since so many entries were done.
    pub(crate) fn join_since(&mut self, began: usize) {
        if self.done > began + 1 {
            self.strides.pop_if(|stride| stride.start == began);
            self.strides.push(began..self.done);
        }
    }

    pub(crate) fn strides(&self) -> &[Range<usize>] {
        &self.strides
    }

    /// The entries that were made together with one.
    pub(crate) fn stride_of(&self, index: usize) -> Range<usize> {
        let stride = self.strides.iter().rfind(|stride| stride.contains(&index));
        stride.cloned().unwrap_or(index..index + 1)
    }

    /// Undoes or redoes until so many entries are done.
    pub(crate) fn go_to(&mut self, done: usize) {
        (self.position, self.done) = (self.position_after(done), done);
    }

    /// Undoes or redoes, if the action is one of those and there is something to do.
    pub(crate) fn rewind(&mut self, action: Action) -> bool {
        self.go_to(match action {
            Action::Undo if self.can_undo() => self.done - 1,
            Action::Redo if self.can_redo() => self.done + 1,
            Action::UndoStride if self.can_undo() => self.stride_of(self.done - 1).start,
            Action::RedoStride if self.can_redo() => self.stride_of(self.done).end,
            _ => return false,
        });
        true
    }

    /// The latest moves since the last restart, `limit` at most, and the position before them.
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

    fn position_after(&self, count: usize) -> R::Position {
        let checkpoint = count / CHECKPOINT_EVERY;
        let mut position = self.checkpoints[checkpoint].clone();
        for &entry in &self.entries[checkpoint * CHECKPOINT_EVERY..count] {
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

    /// A position is the sum of the moves.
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
        let (mut history, mut sums) = (History::new(Rc::new(Adding)), vec![0]);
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
