//! The least that it costs to bring one piece anywhere, if no other piece were in its way.

use super::board::{Board, CELLS, FAR, Placed, State};
use crate::base::grid::Direction;
use crate::rules::canal::Piece;
use crate::rules::harvest::field::Ground;
use std::collections::VecDeque;

pub(super) struct Travel {
    /// For each cell, the sides from which water could ever come.
    water_sides: [u8; CELLS],
    /// The costs from each place, once they have been asked for.
    costs: Vec<Option<Box<[u8]>>>,
}

impl Travel {
    pub(super) fn new(board: &Board, start: &State) -> Self {
        let shapes = start.pieces[..board.piece_count]
            .iter()
            .flat_map(|placed| board.shapes_like(placed.piece()));
        Self {
            water_sides: water_sides(board, &shapes.collect::<Vec<_>>()),
            costs: vec![None; Placed::COUNT],
        }
    }

    /// The steps that only this piece can have caused: each of its moves, and each time that the
    /// smiley gets in to carry it. The list has an entry for each [`Placed`], which may be [`FAR`].
    pub(super) fn costs_from(&mut self, board: &Board, from: Placed) -> &[u8] {
        let water_sides = &self.water_sides;
        self.costs[usize::from(from.0)].get_or_insert_with(|| costs_from(board, water_sides, from))
    }

    /// The costs from a place for which [`Self::costs_from`] has been called.
    pub(super) fn known_costs(&self, from: Placed) -> &[u8] {
        self.costs[usize::from(from.0)].as_deref().unwrap_or_default()
    }
}

/// A cost stops just short of [`FAR`], which means that there is no way at all.
fn one_more(cost: u8) -> u8 {
    if cost >= FAR - 1 { cost } else { cost + 1 }
}

fn costs_from(board: &Board, water_sides: &[u8; CELLS], from: Placed) -> Box<[u8]> {
    // Each place has two costs: with the smiley outside the piece, and inside it.
    let mut costs = vec![[FAR; 2]; Placed::COUNT];
    costs[usize::from(from.0)][0] = 0;
    let mut queue = VecDeque::from([from]);
    while let Some(placed) = queue.pop_front() {
        let (cell, piece) = (placed.cell(), placed.piece());
        let [outside, inside] = costs[usize::from(placed.0)];
        for way in Direction::ALL {
            let onto = board.beside(cell, way);
            if !board.ground[onto].may_be_walkable() {
                continue;
            }
            let is_cart = piece.pours().is_some();
            // Water cannot come from the cell onto which the piece moves, since that is empty.
            let may_be_wet = is_cart || water_sides[cell] & piece.sides() & !way.bit() != 0;
            let has_room_behind = board.ground[board.beside(cell, way.opposite())].is_open();
            let can_push = has_room_behind && (!piece.opens(way.opposite()) || may_be_wet);
            let can_carry = !is_cart && !piece.opens(way);
            let pushed = if can_push { one_more(outside.min(inside)) } else { FAR };
            let carried = if can_carry { one_more(one_more(outside).min(inside)) } else { FAR };

            let next = board.arriving(piece, onto);
            let known = &mut costs[usize::from(next.0)];
            if pushed < known[0] || carried < known[1] {
                *known = [known[0].min(pushed), known[1].min(carried)];
                queue.push_back(next);
            }
        }
    }
    costs.into_iter().map(|[outside, inside]| outside.min(inside)).collect()
}

/// Follows the water from the inlets through as many pieces as there are, of any of these shapes.
fn water_sides(board: &Board, shapes: &[Piece]) -> [u8; CELLS] {
    if shapes.iter().any(|piece| piece.pours().is_some()) {
        return [u8::MAX; CELLS];
    }
    let mut sides = [0; CELLS];
    let stones = board.ground.iter().filter(|ground| matches!(ground, Ground::Stone(_))).count();
    let mut streams: Vec<_> =
        board.inlets.iter().map(|&(inlet, way)| (board.beside(inlet, way), way)).collect();
    for _ in 0..board.piece_count + stones {
        for (cell, way) in std::mem::take(&mut streams) {
            let side = way.opposite();
            if sides[cell] & side.bit() != 0 {
                continue;
            }
            sides[cell] |= side.bit();
            let candidates = match &board.ground[cell] {
                Ground::Stone(piece) => std::slice::from_ref(piece),
                ground if ground.may_be_walkable() => shapes,
                _ => &[],
            };
            for piece in candidates.iter().filter(|piece| piece.opens(side)) {
                let onward =
                    Direction::ALL.into_iter().filter(|&out| piece.opens(out) && out != side);
                streams.extend(onward.map(|out| (board.beside(cell, out), out)));
            }
        }
    }
    sides
}
