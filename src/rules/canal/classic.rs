//! Classic Canal: rules C1 to C10 of `docs/rules.md`.

use super::field::{Field, Plot};
use super::piece::Piece;
use crate::base::grid::{Cell, Size};
use crate::base::rng::{Purpose, Rng};
use std::collections::VecDeque;

pub(crate) const SIZE: Size = Size::new(6, 6);
pub(crate) const INLET: Cell = Cell::new(0, 3);
pub(crate) const FIRST_COINS: u32 = 10;
pub(crate) const WIN_PAY: u32 = 5;
pub(crate) const LUCK_PAY: u32 = 2;
pub(crate) const INLET_PAY: u32 = 10;
pub(crate) const SEALED_PAY: u32 = 15;
pub(crate) const LOSS_COST: u32 = 2;

/// The next piece comes first.
pub(crate) type Queue = [Piece; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Skill {
    Clockwise,
    Anticlockwise,
    Discard,
    Restart,
}

impl Skill {
    pub(crate) const ALL: [Self; 4] =
        [Self::Clockwise, Self::Anticlockwise, Self::Discard, Self::Restart];

    pub(crate) const fn price(self) -> u32 {
        match self {
            Self::Restart => 2,
            _ => 3,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Lay(Cell),
    Use(Skill),
    /// Lays piece after piece in reading order: the quick end of a lost field.
    FillRest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Occupied,
    TooDear(Skill),
}

/// How a round ended. An award that was not earned is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won { luck: u32, inlet: u32, sealed: u32 },
    Lost { paid: u32 },
}

impl Outcome {
    pub(crate) fn pay(self) -> u32 {
        match self {
            Self::Won { luck, inlet, sealed } => WIN_PAY + luck + inlet + sealed,
            Self::Lost { .. } => 0,
        }
    }
}

/// Deals the pieces. Each depends only on the seed, the round and how many came before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PieceSource {
    pub(crate) seed: u64,
    pub(crate) round: u32,
    pub(crate) drawn: u32,
    pub(crate) prepared: VecDeque<Piece>,
}

impl PieceSource {
    pub(crate) fn new(seed: u64, round: u32) -> Self {
        Self { seed, round, drawn: 0, prepared: VecDeque::new() }
    }

    fn draw(&mut self) -> Piece {
        self.drawn = self.drawn.wrapping_add(1);
        let keys = [self.seed, self.round.into(), self.drawn.into()];
        let random = || Piece::at(Rng::new(Purpose::Pieces, &keys).below(Piece::COUNT));
        self.prepared.pop_front().unwrap_or_else(random)
    }

    fn is_lucky(&self) -> bool {
        Rng::new(Purpose::Luck, &[self.seed, self.round.into()]).chance(3, 11)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Classic {
    pub(crate) source: PieceSource,
    pub(crate) field: Field,
    pub(crate) queue: Queue,
    pub(crate) coins: u32,
    pub(crate) outcome: Option<Outcome>,
}

impl Classic {
    pub(crate) fn new(mut source: PieceSource, coins: u32) -> Self {
        let queue = std::array::from_fn(|_| source.draw());
        Self { source, field: Field::empty(SIZE, INLET), queue, coins, outcome: None }
    }

    pub(crate) fn next_round(&mut self) {
        let round = self.source.round.checked_add(1).unwrap_or(1);
        *self = Self::new(PieceSource { round, drawn: 0, ..self.source.clone() }, self.coins);
    }

    pub(crate) fn can_pay(&self, skill: Skill) -> bool {
        self.coins >= skill.price()
    }

    /// Whether a win could still bring Instant Flow, for which the inlet is laid last.
    pub(crate) fn may_flow_instantly(&self) -> bool {
        !self.field.is_lost() && self.field.plots[INLET] == Plot::Empty
    }

    /// Whether a win could still bring Not a Drop Wasted, for which no opening leaves the field.
    pub(crate) fn may_waste_no_drop(&self) -> bool {
        !self.field.is_lost() && self.field.spills().next().is_none()
    }

    /// A refused move changes nothing.
    pub(crate) fn apply(&mut self, next_move: Move) -> Result<(), Refusal> {
        match next_move {
            Move::Lay(cell) => self.lay(cell),
            Move::Use(skill) => self.use_skill(skill),
            Move::FillRest => {
                let cells: Vec<Cell> = self.field.empty_cells().collect();
                for cell in cells {
                    self.lay(cell)?;
                }
                Ok(())
            }
        }
    }

    fn lay(&mut self, cell: Cell) -> Result<(), Refusal> {
        if self.field.plots.get(cell) != Some(Plot::Empty) {
            return Err(Refusal::Occupied);
        }
        self.field.plots[cell] = Plot::Canal(self.queue[0]);
        self.advance_queue();
        if self.field.is_full() {
            self.settle(cell);
        }
        Ok(())
    }

    fn use_skill(&mut self, skill: Skill) -> Result<(), Refusal> {
        self.coins = self.coins.checked_sub(skill.price()).ok_or(Refusal::TooDear(skill))?;
        match skill {
            Skill::Clockwise => self.queue[0] = self.queue[0].clockwise(),
            Skill::Anticlockwise => self.queue[0] = self.queue[0].anticlockwise(),
            Skill::Discard => self.advance_queue(),
            Skill::Restart => self.next_round(),
        }
        Ok(())
    }

    fn advance_queue(&mut self) {
        self.queue[0] = self.source.draw();
        self.queue.rotate_left(1);
    }

    fn settle(&mut self, last: Cell) {
        let award = |earned: bool, coins: u32| if earned { coins } else { 0 };
        let outcome = if self.field.is_lost() {
            let paid = self.coins.min(LOSS_COST);
            self.coins -= paid;
            Outcome::Lost { paid }
        } else {
            Outcome::Won {
                luck: award(self.source.is_lucky(), LUCK_PAY),
                inlet: award(last == INLET, INLET_PAY),
                sealed: award(self.field.spills().next().is_none(), SEALED_PAY),
            }
        };
        self.coins = self.coins.saturating_add(outcome.pay());
        self.outcome = Some(outcome);
    }
}
