//! The checkpoint, which the player sets before a guess and goes back to. It is shown as a flag.
//!
//! Going back is recorded as one stride: a restart, and then the moves that led to the checkpoint.
//! So the guess stays in the history, and no undo or restart can take the checkpoint away.

use super::PuzzleScreen;
use crate::base::grid::Cell;
use crate::base::text::Text;
use crate::model::action::Action;
use crate::model::control::{Control, Place};
use crate::model::event::Event;
use crate::model::history::Entry;
use crate::rules::canal::puzzle::Puzzle;
use crate::rules::canal::puzzle::work::{PuzzleState, Stroke};
use crate::screens::screen::{Effect, GameScreen, effects_of};
use crate::ui::context::Context;
use serde_json::{Value, json};

pub(super) struct Checkpoint {
    /// The moves that lead from the start to `position`.
    pub(super) moves: Vec<Stroke>,
    position: PuzzleState,
}

impl Checkpoint {
    /// Returns `None` if a move is illegal or finishes the puzzle.
    pub(super) fn after(moves: Vec<Stroke>, puzzle: &Puzzle) -> Option<Self> {
        let mut position = PuzzleState::new(puzzle);
        for &stroke in &moves {
            position.apply(puzzle, stroke).ok()?;
            if position.is_finished(puzzle) {
                return None;
            }
        }
        Some(Self { moves, position })
    }
}

impl PuzzleScreen {
    /// The cells whose piece, stub, fences or lock differ from those at the checkpoint.
    pub(super) fn changed_since_checkpoint(&self) -> Vec<Cell> {
        let Some(Checkpoint { position: then, .. }) = &self.checkpoint else { return Vec::new() };
        let now = self.position();
        let differs = |&cell: &Cell| {
            now.sides(cell) != then.sides(cell)
                || now.fences[cell] != then.fences[cell]
                || now.locks[cell] != then.locks[cell]
        };
        now.field.size().cells().filter(differs).collect()
    }

    fn is_at_checkpoint(&self) -> bool {
        let Some(checkpoint) = &self.checkpoint else { return false };
        self.changed_since_checkpoint().is_empty()
            && checkpoint.position.pieces_laid(self.puzzle()) == self.pieces_laid()
    }

    pub(super) fn checkpoint_controls(&self) -> [Control; 2] {
        let is_set = self.checkpoint.is_some();
        let label = if self.is_at_checkpoint() { Text::Unflag } else { Text::SetFlag };
        let set = Action::SetCheckpoint.with_button(label, Place::Panel).in_help_as(Text::SetFlag);
        let back = Action::ToCheckpoint.with_button(Text::ToFlag, Place::Panel);
        let can_go_back = is_set && !self.is_at_checkpoint();
        [set, back.enabled_if(can_go_back).bright_if(can_go_back)]
            .map(|control| control.shown_if(!self.is_over()))
    }

    /// Puts the checkpoint at this position, or takes it away if it is here already.
    pub(super) fn set_checkpoint(&mut self, context: Context) -> Vec<Effect> {
        if self.is_at_checkpoint() {
            self.checkpoint = None;
            return effects_of([Event::Notice(context.translate(Text::FlagIsGone))]);
        }
        self.checkpoint = Checkpoint::after(self.attempt.history.moves(), self.puzzle());
        effects_of([Event::Notice(context.translate(Text::FlagIsSet))])
    }

    pub(super) fn go_to_checkpoint(&mut self, context: Context) -> Vec<Effect> {
        let Some(checkpoint) = &self.checkpoint else {
            return effects_of([Event::NoEffectReason(context.translate(Text::NoFlag))]);
        };
        if self.is_at_checkpoint() {
            return effects_of([Event::NoEffectReason(context.translate(Text::AtTheFlag))]);
        }
        let history = &mut self.attempt.history;
        let began = history.done();
        history.push(Entry::Restart);
        for &stroke in &checkpoint.moves {
            history.push(Entry::Move(stroke));
        }
        history.group_into_stride(began);
        // The tries that could have been redone are gone.
        self.attempt.counted.retain(|&start| start <= began);
        self.drag_start = history.done();
        self.hint = None;
        effects_of([Event::SceneChanged])
    }

    /// The keys undo and redo one move, but a return to the checkpoint only as a whole.
    pub(super) fn keeping_a_return_whole(&self, action: Action) -> Action {
        let history = &self.attempt.history;
        let is_return = |index| history.entries()[history.stride_of(index).start] == Entry::Restart;
        match action {
            Action::Undo if history.can_undo() && is_return(history.done() - 1) => {
                Action::UndoStride
            }
            Action::Redo if history.can_redo() && is_return(history.done()) => Action::RedoStride,
            _ => action,
        }
    }

    pub(super) fn describe_checkpoint(&self) -> Option<Value> {
        let steps = self.checkpoint.as_ref()?.position.pieces_laid(self.puzzle());
        Some(json!({"steps": steps, "changed": self.changed_since_checkpoint()}))
    }
}
