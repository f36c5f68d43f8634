//! The kinds of move that a level may be unable to do without.

use crate::base::grid::Direction;
use crate::rules::harvest::field::{Ground, HarvestLevel, Streams};
use crate::rules::harvest::position::Position;
use crate::rules::harvest::step::{Shift, Step};

/// One step, with all that is needed to tell its kinds.
pub(super) struct Move<'a> {
    pub(super) field: &'a HarvestLevel,
    pub(super) before: &'a Position,
    pub(super) water: &'a Streams,
    pub(super) way: Direction,
    pub(super) step: &'a Step,
}

type Test = fn(&Move) -> bool;

/// Each kind's name, and the test of whether a move is of that kind. A move may be of several.
const KINDS: [(&str, Test); 13] = [
    ("enter", |made| made.step.shift.is_none() && made.ends_in_a_loose_piece()),
    ("stone", |made| matches!(made.new_ground(), Ground::Stone(_))),
    ("push", |made| made.push().is_some() && !made.meets_an_opening()),
    ("push-wet", |made| made.push().is_some() && made.meets_an_opening()),
    ("push-from-inside", |made| made.push().is_some() && made.begins_in_a_piece()),
    ("carry", |made| made.step.shift.is_some_and(|shift| shift.is_carried)),
    ("wheel", |made| made.step.shift.is_some_and(|shift| shift.turns)),
    ("drain", |made| made.drains_a_piece()),
    ("onto-digit", |made| made.moves_a_piece_to_where_a_digit_was()),
    ("cart", |made| made.moves_a_cart()),
    ("on-weed", |made| made.new_ground() == Ground::Weed),
    ("grow", |made| made.grows_a_weed()),
    ("gate", |made| made.new_ground() == Ground::Gate),
];

impl Move<'_> {
    pub(super) fn kinds(&self) -> MoveKinds {
        let bits =
            KINDS.iter().enumerate().map(|(index, (_, test))| u16::from(test(self)) << index);
        MoveKinds(bits.sum())
    }

    fn new_ground(&self) -> Ground {
        self.field.ground(self.step.after.player())
    }

    fn push(&self) -> Option<Shift> {
        self.step.shift.filter(|shift| !shift.is_carried)
    }

    fn begins_in_a_piece(&self) -> bool {
        self.field.piece_at(self.before, self.before.player()).is_some()
    }

    fn ends_in_a_loose_piece(&self) -> bool {
        self.step.after.loose_at(self.step.after.player()).is_some()
    }

    fn meets_an_opening(&self) -> bool {
        let ahead = self.before.loose_at(self.step.after.player());
        ahead.is_some_and(|piece| piece.opens(self.way.opposite()))
    }

    fn drains_a_piece(&self) -> bool {
        let Some(shift) = self.step.shift else { return false };
        let water_after = self.field.water(&self.step.after);
        self.water.wet().any(|stream| {
            let cell = if stream.cell == shift.from { shift.to } else { stream.cell };
            !water_after.is_wet(cell)
        })
    }

    fn moves_a_piece_to_where_a_digit_was(&self) -> bool {
        let Some(shift) = self.step.shift else { return false };
        self.field.digits.iter().any(|digit| digit.cell == shift.to)
    }

    fn moves_a_cart(&self) -> bool {
        let moved = self.step.shift.and_then(|shift| self.before.loose_at(shift.from));
        moved.is_some_and(|piece| piece.pours().is_some())
    }

    fn grows_a_weed(&self) -> bool {
        let mut weeds = self.field.ground.cells_where(Ground::grows);
        weeds.any(|cell| self.step.after.is_grown(cell) && !self.before.is_grown(cell))
    }
}

/// A set of kinds, with a bit for each line of [`KINDS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct MoveKinds(u16);

impl MoveKinds {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self((1 << KINDS.len()) - 1);

    /// Reads names that are separated by commas.
    pub(super) fn parse(names: &str) -> Result<Self, String> {
        let mut kinds = Self::NONE;
        for name in names.split(',') {
            let Some(index) = KINDS.iter().position(|&(known, _)| known == name) else {
                return Err(format!("`{name}` is not among {}", Self::ALL.names().join(", ")));
            };
            kinds.0 |= 1 << index;
        }
        Ok(kinds)
    }

    pub(super) fn names(self) -> Vec<&'static str> {
        self.indices().map(|index| KINDS[index].0).collect()
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The kinds that pass a test, which is given each as a set of one.
    pub(super) fn filter(self, test: impl Fn(Self) -> bool) -> Self {
        Self(self.indices().map(|index| 1 << index).filter(|&bit| test(Self(bit))).sum())
    }

    fn indices(self) -> impl Iterator<Item = usize> {
        (0..KINDS.len()).filter(move |index| self.0 >> index & 1 == 1)
    }
}
