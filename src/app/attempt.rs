//! What a maze and a canal puzzle share: the deal, the moves with undo and redo, and the stars.

use super::Reach;
use crate::base::grid::Cell;
use crate::content::deal::{Deal, Game};
use crate::model::action::Action;
use crate::model::event::Event;
use crate::model::score::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry<M> {
    Move(M),
    Restart,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt<M> {
    pub(crate) deal: Deal,
    /// Those past `done` have been undone, and wait for a redo.
    pub(super) history: Vec<Entry<M>>,
    pub(super) done: usize,
    pub(crate) helped: bool,
    /// Whether the records have this try, so that undoing and finishing again adds no round.
    pub(super) counted: bool,
}

impl<M: Copy> Attempt<M> {
    pub(super) fn new(deal: Deal) -> Self {
        Self { deal, history: Vec::new(), done: 0, helped: false, counted: false }
    }

    /// The moves that lead from the start to the position shown.
    pub(crate) fn moves(&self) -> Vec<M> {
        let since_restart = self.history[..self.done].iter().rev().map_while(|entry| match entry {
            Entry::Move(next_move) => Some(*next_move),
            Entry::Restart => None,
        });
        let mut moves: Vec<M> = since_restart.collect();
        moves.reverse();
        moves
    }

    pub(super) fn push(&mut self, entry: Entry<M>) {
        self.history.truncate(self.done);
        self.history.push(entry);
        self.done += 1;
    }

    pub(super) fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub(super) fn can_redo(&self) -> bool {
        self.done < self.history.len()
    }

    pub(super) fn can_restart(&self) -> bool {
        matches!(self.history[..self.done].last(), Some(Entry::Move(_)))
    }

    /// Undoes, redoes or restarts. Tells whether the position changed.
    pub(super) fn rewind(&mut self, action: Action) -> bool {
        match action {
            Action::Undo if self.can_undo() => self.done -= 1,
            Action::Redo if self.can_redo() => self.done += 1,
            Action::Restart if self.can_restart() => {
                self.push(Entry::Restart);
                self.counted = false;
            }
            _ => return false,
        }
        true
    }

    pub(super) fn finish(&mut self, game: Game, cell: Cell, score: Score, context: &mut Reach) {
        context.records.note_stars(game, self.deal, score);
        if !std::mem::replace(&mut self.counted, true) && game == Game::Maze {
            context.records.note_maze(score);
        }
        context.events.push(Event::Cleared(cell, score));
    }
}
