//! What one arrow does: rules H4 to H9.

use super::field::{Field, Ground, Water};
use super::position::Position;
use crate::base::grid::{Cell, Direction, flood};

/// A loose piece's move by one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shift {
    pub(crate) from: Cell,
    pub(crate) to: Cell,
    pub(crate) is_carried: bool,
    pub(crate) turns: bool,
}

pub(crate) struct Step {
    pub(crate) after: Position,
    pub(crate) shift: Option<Shift>,
}

impl Field {
    /// `water` is that of the position. A bump gives the cell that is in the way.
    pub(crate) fn step(&self, at: &Position, water: &Water, way: Direction) -> Result<Step, Cell> {
        let (from, to, mut after) = (at.player(), at.player().beside(way), *at);
        after.move_player(to);
        if self.piece_at(at, from).is_some_and(|piece| !piece.opens(way)) {
            return self.shift(after, from, way, true);
        }
        match (self.piece_at(at, to), self.digit_at(at, to)) {
            (Some(piece), _) if piece.opens(way.opposite()) && !water.is_wet(to) => {}
            (Some(_), _) => return self.shift(after, to, way, false),
            (None, Some(digit)) if at.is_ripe(digit) => after.take(digit),
            (None, None) if matches!(self.ground(to), Ground::Floor | Ground::Wheel) => {}
            (None, _) => return Err(to),
        }
        Ok(Step { after, shift: None })
    }

    fn shift(
        &self,
        mut after: Position,
        from: Cell,
        way: Direction,
        is_carried: bool,
    ) -> Result<Step, Cell> {
        let (piece, to) = (after.loose_at(from).ok_or(from)?, from.beside(way));
        let turns = self.ground(to) == Ground::Wheel;
        let is_free = after.loose_at(to).is_none() && self.digit_at(&after, to).is_none();
        if !is_free || !(turns || self.ground(to) == Ground::Floor) {
            return Err(to);
        }
        after.move_piece(from, to, if turns { piece.clockwise() } else { piece });
        Ok(Step { after: self.ripened(after), shift: Some(Shift { from, to, is_carried, turns }) })
    }

    /// The same, where the water is not at hand.
    pub(crate) fn try_step(&self, at: &Position, way: Direction) -> Result<Step, Cell> {
        self.step(at, &self.water(at), way)
    }

    /// The shortest walk to a cell that moves no piece. It takes no digit on the way if it can help it.
    pub(crate) fn walk_to(&self, at: &Position, goal: Cell) -> Option<Vec<Direction>> {
        self.walk_past(at, goal, false).or_else(|| self.walk_past(at, goal, true))
    }

    fn walk_past(&self, at: &Position, goal: Cell, takes_digits: bool) -> Option<Vec<Direction>> {
        let water = self.water(at);
        let next = |cell: Cell, way: Direction| {
            let (mut there, to) = (*at, cell.beside(way));
            there.move_player(cell);
            let is_spared = !takes_digits && to != goal && self.digit_at(at, to).is_some();
            self.step(&there, &water, way)
                .ok()
                .filter(|step| step.shift.is_none() && !is_spared)
                .map(|_| to)
        };
        let distances = flood(self.ground.size(), at.player(), next);
        let (mut cell, mut route) = (goal, Vec::new());
        for distance in (0..distances.get(goal)??).rev() {
            let leads_here = |&way: &Direction| {
                let before = cell.beside(way.opposite());
                distances.get(before) == Some(Some(distance)) && next(before, way).is_some()
            };
            let way = Direction::ALL.into_iter().find(leads_here)?;
            cell = cell.beside(way.opposite());
            route.insert(0, way);
        }
        Some(route)
    }
}
