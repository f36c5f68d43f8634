//! Classic Canal: rules C1 to C10 of `docs/rules.md`.

use super::field::{Field, Plot};
use super::piece::Piece;
use crate::base::grid::{Cell, Size};
use crate::base::rng::{Purpose, Rng};
use std::collections::VecDeque;

pub(crate) const SIZE: Size = Size::new(6, 6);
pub(crate) const INLET: Cell = Cell::new(0, 3);
/// The coins that a new player has (rule C2).
pub(crate) const STARTING_COINS: u32 = 10;
/// What every win pays, before the three awards below (rule C7).
pub(crate) const WIN_PAY: u32 = 5;
/// The award for luck, which 3 wins in 11 get.
pub(crate) const LUCK_PAY: u32 = 2;
/// The award for Instant Flow: the last piece was laid on the inlet.
pub(crate) const INLET_PAY: u32 = 10;
/// The award for Not a Drop Wasted: no piece opens off the field's edge.
pub(crate) const SEALED_PAY: u32 = 15;
/// What a loss costs, if the player has that much (rule C8).
pub(crate) const LOSS_COST: u32 = 2;

/// The pieces that wait to be laid, with the next one first.
pub(crate) type Queue = [Piece; 4];

/// Something that the player can do for coins (rule C10).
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
            Self::Clockwise | Self::Anticlockwise | Self::Discard => 3,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Lay(Cell),
    Use(Skill),
    /// Lays the coming pieces on all the empty cells in reading order, to end a lost round quickly.
    FillRest,
}

/// Why a move was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Occupied,
    /// The player has too few coins for this skill.
    TooExpensive(Skill),
}

/// How a round ended. An award that was not earned is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won { luck: u32, inlet: u32, sealed: u32 },
    Lost { paid: u32 },
}

impl Outcome {
    /// The coins that the round earned in all.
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
    /// How many pieces have been dealt in this round.
    pub(crate) drawn: u32,
    /// Pieces that were chosen in advance, as for practice. They are dealt before any random one.
    pub(crate) prepared: VecDeque<Piece>,
}

impl PieceSource {
    pub(crate) fn new(seed: u64, round: u32) -> Self {
        Self { seed, round, drawn: 0, prepared: VecDeque::new() }
    }

    fn draw(&mut self) -> Piece {
        self.drawn = self.drawn.wrapping_add(1);
        let keys = [self.seed, self.round.into(), self.drawn.into()];
        let random = || Piece::from_index(Rng::new(Purpose::Pieces, &keys).below(Piece::COUNT));
        self.prepared.pop_front().unwrap_or_else(random)
    }

    fn is_lucky(&self) -> bool {
        Rng::new(Purpose::Luck, &[self.seed, self.round.into()]).chance(3, 11)
    }
}

/// A game of Classic Canal: the round in hand, and the coins that carry over to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Classic {
    pub(crate) source: PieceSource,
    pub(crate) field: Field,
    pub(crate) queue: Queue,
    pub(crate) coins: u32,
    /// How the round ended. It is `None` until the field is full.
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

    /// Makes a move. One that is refused changes nothing.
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
            self.end_round(cell);
        }
        Ok(())
    }

    fn use_skill(&mut self, skill: Skill) -> Result<(), Refusal> {
        self.coins = self.coins.checked_sub(skill.price()).ok_or(Refusal::TooExpensive(skill))?;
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

    /// Decides the outcome of a full field, and pays or charges for it (rules C6 to C8). `last` is
    /// the cell that was filled last.
    fn end_round(&mut self, last: Cell) {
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
