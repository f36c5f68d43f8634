//! Carries out moves in a puzzle, changes the piece in hand, and gives hints.

use super::Activity;
use super::PuzzleScreen;
use crate::base::text::{Lang, Text};
use crate::model::action::Action;
use crate::model::event::Event;
use crate::model::history::Entry;
use crate::rules::canal::Plot;
use crate::rules::canal::classic::Refusal;
use crate::rules::canal::puzzle::Move;
use crate::rules::canal::puzzle::hint::hint;
use crate::rules::canal::puzzle::work::{Obstacle, Stroke};
use crate::screens::field::state::{move_cursor, watering_events};
use crate::screens::screen::Screen;
use crate::screens::screen::{Effect, effects_of};

impl PuzzleScreen {
    pub(super) fn rewind(&mut self, action: Action) -> Vec<Effect> {
        if !self.attempt.rewind(action) {
            return Vec::new();
        }
        self.hint = None;
        effects_of([Event::SceneChanged])
    }

    /// Moves the cursor, or takes another piece in hand.
    pub(super) fn choose(&mut self, action: Action) {
        let choices = self.choices();
        let piece = match action {
            Action::Pick(piece) => Some(piece),
            Action::NextPiece => choices.get(1).or(choices.first()).copied(),
            Action::PreviousPiece => choices.last().copied(),
            _ => {
                return move_cursor(
                    &mut self.cursor,
                    &self.attempt.history.position().field,
                    action,
                );
            }
        };
        if let Some(piece) = piece {
            self.picked = piece;
            self.activity = Activity::Laying;
            // A hint calls the piece in hand "this piece", so picking another would make it wrong.
            if let Some(hint) = self.hint
                && let Move::Lay(_, hinted) = hint.next_move
                && hinted != piece
            {
                self.hint = None;
            }
        }
    }

    pub(super) fn lay_or_lift(&mut self, lang: Lang) -> Vec<Effect> {
        match (self.field().plots[self.cursor], self.held()) {
            (Plot::Empty, Some(piece)) => {
                self.make_move(Stroke::Tray(Move::Lay(self.cursor, piece)), lang)
            }
            _ => self.lift(lang),
        }
    }

    pub(super) fn lift(&mut self, lang: Lang) -> Vec<Effect> {
        if self.field().plots[self.cursor] == Plot::Empty && self.position().stubs[self.cursor] == 0
        {
            return Vec::new();
        }
        self.make_move(Stroke::Tray(Move::Lift(self.cursor)), lang)
    }

    /// Makes a move, or tells the player what is in its way.
    pub(super) fn make_move(&mut self, stroke: Stroke, lang: Lang) -> Vec<Effect> {
        if let Err(obstacle) = self.position().clone().apply(self.puzzle(), stroke) {
            let text = match obstacle {
                Obstacle::Fixed if matches!(stroke, Stroke::Dig(..) | Stroke::Fence(..)) => {
                    Text::NoDitchThere
                }
                Obstacle::Fixed => Text::Fixed,
                Obstacle::Fence => Text::Fenced,
                Obstacle::Lock => Text::Locked,
                Obstacle::Ditch => Text::DitchIsThere,
                Obstacle::NoPiece => Text::NoPieceToLock,
            };
            return effects_of([
                Event::Refused(Refusal::Occupied),
                Event::Notice(text.translate(lang)),
            ]);
        }
        let water = self.field().water();
        let before = self.field().plots[self.cursor].piece();
        self.attempt.history.push(Entry::Move(stroke));
        self.hint = None;
        if let Stroke::Tray(_) = stroke {
            self.picked = before.unwrap_or(self.picked);
            self.activity = Activity::Laying;
        }
        let adds = matches!(stroke, Stroke::Tray(Move::Lay(..)) | Stroke::Dig(..));
        let mut effects = effects_of([if adds { Event::Laid(self.cursor) } else { Event::Lifted }]);
        effects.extend(effects_of(watering_events(&water, self.field())));
        if let Some(score) = self.score() {
            effects.push(Event::Cleared(self.cursor, score).into());
            effects.extend(
                self.attempt.finish(self.game(), 0, score).into_iter().map(Effect::Finished),
            );
        }
        effects
    }

    pub(super) fn give_hint(&mut self) -> Vec<Effect> {
        self.hint = hint(self.puzzle(), self.field());
        self.attempt.helped |= self.hint.is_some();
        match self.hint.map(|hint| hint.next_move) {
            Some(Move::Lift(cell)) if self.position().locks[cell] => {
                effects_of([Event::Hinted(Action::Lock, Some(cell))])
            }
            Some(Move::Lift(cell)) => effects_of([Event::Hinted(Action::Lift, Some(cell))]),
            Some(Move::Lay(cell, piece)) => {
                self.picked = piece;
                self.activity = Activity::Laying;
                effects_of([Event::Hinted(Action::Primary, Some(cell))])
            }
            None => Vec::new(),
        }
    }
}
