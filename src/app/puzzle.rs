//! A canal puzzle in play: the cursor, the piece in hand, and hints.

use super::Reach;
use super::attempt::{Attempt, Entry, UNDO_CONTROLS};
use crate::base::grid::Cell;
use crate::base::text::Text;
use crate::content::deal::{Deal, Game};
use crate::content::levels::canal::puzzle_of;
use crate::model::action::{Action, Control, arrows};
use crate::model::event::Event;
use crate::model::score::Score;
use crate::rules::canal::classic::Refusal;
use crate::rules::canal::puzzle::hint::{Hint, hint};
use crate::rules::canal::puzzle::{Move, Puzzle, Tray, generate, is_solved};
use crate::rules::canal::{Field, Piece};
use crate::screens::field::state::{move_cursor, watering};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleGame {
    pub(crate) puzzle: Puzzle,
    pub(crate) attempt: Attempt<Move>,
    pub(crate) field: Field,
    pub(crate) cursor: Cell,
    /// The piece last picked. The one in hand is the first from it that the tray has.
    pub(super) picked: Piece,
    pub(crate) hint: Option<Hint>,
}

impl PuzzleGame {
    /// `None` for a deal that is no puzzle.
    pub(super) fn dealt(deal: Deal) -> Option<Self> {
        let puzzle = match deal {
            Deal::Level(level) => puzzle_of(level),
            Deal::Daily(date) => generate::daily(date),
            Deal::Random { seed, size } => generate::random(seed.0, size),
            Deal::Classic { .. } | Deal::File(_) => return None,
        };
        let cursor = puzzle.given.empty_cells().next()?;
        Some(Self::resumed(puzzle, Attempt::new(deal), cursor, Piece::at(0)))
    }

    pub(super) fn resumed(
        puzzle: Puzzle,
        attempt: Attempt<Move>,
        cursor: Cell,
        picked: Piece,
    ) -> Self {
        let mut game =
            Self { field: puzzle.given.clone(), puzzle, attempt, cursor, picked, hint: None };
        game.replay();
        game
    }

    fn replay(&mut self) {
        self.field = self.puzzle.given.clone();
        for next_move in self.attempt.moves() {
            self.puzzle.apply(&mut self.field, next_move);
        }
    }

    pub(crate) fn tray(&self) -> Tray {
        self.puzzle.tray(&self.field)
    }

    /// The kinds of piece in the tray, from the one in hand round.
    pub(super) fn choices(&self) -> Vec<Piece> {
        let tray = self.tray();
        let pieces = (0..Piece::COUNT).map(|later| Piece::at(self.picked.index() + later));
        pieces.filter(|piece| tray[piece.index()] > 0).collect()
    }

    pub(crate) fn held(&self) -> Option<Piece> {
        self.choices().first().copied()
    }

    /// How many times a piece has been laid. Lifting the latest takes it back, as undo does.
    pub(crate) fn lays(&self) -> u32 {
        let (mut count, mut on_field) = (0, Vec::new());
        for next_move in self.attempt.moves() {
            match next_move {
                Move::Lay(cell, _) => {
                    count += 1;
                    on_field.push(cell);
                }
                Move::Lift(cell) => {
                    count -= u32::from(on_field.last() == Some(&cell));
                    on_field.retain(|&laid| laid != cell);
                }
            }
        }
        count
    }

    /// `None` until the puzzle is solved.
    pub(crate) fn score(&self) -> Option<Score> {
        is_solved(&self.field).then(|| Score {
            moves: self.lays(),
            par: self.puzzle.par(),
            helped: self.attempt.helped,
        })
    }

    pub(super) fn controls(&self) -> Vec<Control> {
        let mut controls = arrows(Action::Move, Text::KeyMove);
        controls.extend(arrows(Action::Run, Text::KeyMove));
        controls.extend([
            Action::Primary.called(Text::KeyLayLift),
            Action::Lift.called(Text::KeyLayLift),
            Action::NextPiece.called(Text::KeyPick),
            Action::PreviousPiece.called(Text::KeyPick),
        ]);
        controls.extend(UNDO_CONTROLS);
        controls
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Reach) {
        if self.attempt.rewind(action) {
            self.replay();
            self.hint = None;
            return context.events.push(Event::Cut);
        }
        if is_solved(&self.field) {
            return;
        }
        let is_empty = self.field.empty_cells().any(|cell| cell == self.cursor);
        match (action, self.held()) {
            (Action::Primary, Some(piece)) if is_empty => {
                self.make(Move::Lay(self.cursor, piece), context)
            }
            (Action::Lift, _) if is_empty => {}
            (Action::Primary | Action::Lift, _) => self.make(Move::Lift(self.cursor), context),
            (Action::NextPiece, Some(held)) => {
                self.pick(self.choices().get(1).copied().unwrap_or(held))
            }
            (Action::PreviousPiece, Some(held)) => self.pick(self.choices().pop().unwrap_or(held)),
            (Action::Pick(piece), _) => self.pick(piece),
            (Action::Hint, _) => self.give_hint(context),
            _ => move_cursor(&mut self.cursor, &self.field, action),
        }
    }

    pub(super) fn pick(&mut self, piece: Piece) {
        self.picked = piece;
        // A hint speaks of "this piece", the one in hand.
        self.hint.take_if(|hint| matches!(hint.next_move, Move::Lay(_, hinted) if hinted != piece));
    }

    fn make(&mut self, next_move: Move, context: &mut Reach) {
        let (water, lifted) = (self.field.water(), self.field.plots[self.cursor].piece());
        if !self.puzzle.apply(&mut self.field, next_move) {
            let notice = Event::Notice(Text::Fixed.translate(context.lang));
            return context.events.extend([Event::Refused(Refusal::Occupied), notice]);
        }
        self.attempt.push(Entry::Move(next_move));
        self.hint = None;
        self.picked = lifted.unwrap_or(self.picked);
        context.events.push(if lifted.is_some() {
            Event::Lifted
        } else {
            Event::Laid(self.cursor)
        });
        context.events.extend(watering(&water, &self.field));
        if let Some(score) = self.score() {
            self.attempt.finish(Game::Canal, self.cursor, score, context);
        }
    }

    fn give_hint(&mut self, context: &mut Reach) {
        self.hint = hint(&self.puzzle, &self.field);
        self.attempt.helped = true;
        match self.hint.map(|hint| hint.next_move) {
            Some(Move::Lift(cell)) => context.events.push(Event::Hinted(Action::Lift, Some(cell))),
            Some(Move::Lay(cell, piece)) => {
                self.picked = piece;
                context.events.push(Event::Hinted(Action::Primary, Some(cell)));
            }
            None => {}
        }
    }
}
