//! One step of the player, the smiley, in Harvest: rules H4 to H13 of `docs/harvest.md`. This module
//! also finds the walk to a clicked cell.
//!
//! A piece is one cell of canal, open on some sides. A loose piece can move, and a stone one cannot.

use super::field::{HarvestLevel, Streams};
use super::position::Position;
use crate::base::grid::{Cell, Direction, bfs_distances};

/// A loose piece's move by one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shift {
    pub(crate) from: Cell,
    pub(crate) to: Cell,
    /// True if the smiley is inside the piece (rule H7), and false if it pushes it (rule H6).
    pub(crate) is_carried: bool,
    /// Whether the piece comes onto a wheel, a tile that turns it a quarter clockwise (rule H9).
    pub(crate) turns: bool,
}

/// The result of a step that could be made.
pub(crate) struct Step {
    pub(crate) after: Position,
    pub(crate) shift: Option<Shift>,
}

impl HarvestLevel {
    /// Makes one step. If it is blocked, the error is the cell that is in the way.
    ///
    /// `water` must be [`Self::water`] of the position. It is a parameter so that the solver can
    /// compute it once for all four directions.
    pub(crate) fn step(
        &self,
        position: &Position,
        water: &Streams,
        way: Direction,
    ) -> Result<Step, Cell> {
        let from = position.player();
        let to = from.beside(way);
        let mut after = *position;
        after.move_player(to);

        // From inside a piece, a step against a closed side carries the piece (rule H7).
        if self.piece_at(position, from).is_some_and(|piece| !piece.opens(way)) {
            return self.shift_piece(after, water, from, way, true);
        }
        if let Some(piece) = self.piece_at(position, to) {
            // The smiley enters a dry piece by an opening, and otherwise pushes it (rules H5, H6).
            let can_enter = piece.opens(way.opposite()) && !water.is_wet(to);
            if !can_enter {
                return self.shift_piece(after, water, to, way, false);
            }
        } else if let Some(digit) = self.digit_at(position, to) {
            // A digit blocks the way until water has ripened it, and is then taken (rules H3, H4).
            if !position.is_ripe(digit) {
                return Err(to);
            }
            after.take(digit);
        } else if !self.is_walkable(position, water, to) {
            return Err(to);
        }
        if self.ground(from).grows() {
            after = self.ripened(after);
        }
        Ok(Step { after, shift: None })
    }

    /// Completes a step by moving the piece on `from` one cell, if it is loose and has room
    /// (rule H8). In `after`, the smiley has already moved.
    fn shift_piece(
        &self,
        mut after: Position,
        water: &Streams,
        from: Cell,
        way: Direction,
        is_carried: bool,
    ) -> Result<Step, Cell> {
        let Some(piece) = after.loose_at(from) else { return Err(from) };
        let to = from.beside(way);
        let ground = self.ground(to);
        let is_empty = after.loose_at(to).is_none() && self.digit_at(&after, to).is_none();
        if !is_empty || !self.is_walkable(&after, water, to) {
            return Err(to);
        }
        let turns = ground.turns_pieces();
        after.move_piece(from, to, if turns { piece.clockwise() } else { piece });
        Ok(Step { after: self.ripened(after), shift: Some(Shift { from, to, is_carried, turns }) })
    }

    /// Like [`Self::step`], for callers that have not computed the water.
    pub(crate) fn try_step(&self, position: &Position, way: Direction) -> Result<Step, Cell> {
        self.step(position, &self.water(position), way)
    }

    /// The shortest walk to `goal` that moves no piece, which is what a click asks for. It takes
    /// digits on the way only if there is no walk around them.
    ///
    /// Such a walk leaves the water as it is, so no gate moves. The only weed that can grow is one
    /// that the smiley stands on at first, and a shortest walk never comes back there.
    pub(crate) fn walk_to(&self, position: &Position, goal: Cell) -> Option<Vec<Direction>> {
        self.shortest_walk(position, goal, false)
            .or_else(|| self.shortest_walk(position, goal, true))
    }

    fn shortest_walk(
        &self,
        position: &Position,
        goal: Cell,
        may_take_digits: bool,
    ) -> Option<Vec<Direction>> {
        let water = self.water(position);
        let next = |cell: Cell, way: Direction| {
            let to = cell.beside(way);
            if !may_take_digits && to != goal && self.digit_at(position, to).is_some() {
                return None;
            }
            let mut on_cell = *position;
            on_cell.move_player(cell);
            let step = self.step(&on_cell, &water, way).ok()?;
            step.shift.is_none().then_some(to)
        };
        let distances = bfs_distances(self.ground.size(), position.player(), next);
        let length = distances.get(goal).flatten()?;

        // Trace the walk back from the goal, through cells that are ever nearer to the smiley.
        let mut cell = goal;
        let mut route = Vec::new();
        for distance in (0..length).rev() {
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
