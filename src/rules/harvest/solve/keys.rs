//! Packs a state into the few bytes under which a search keeps it.

use super::board::{Board, CellSet, Placed, State};
use crate::base::grid::Cell;
use crate::rules::canal::Piece;
use crate::rules::harvest::position::Position;

impl Board {
    /// The number of bytes that [`Self::pack`] writes.
    pub(super) fn key_length(&self) -> usize {
        let mut key = Vec::new();
        self.pack(&self.state_of(&Position::new(Cell::default(), &[])), &mut key);
        key.len()
    }

    /// Writes a state in as few bytes as this level needs.
    pub(super) fn pack(&self, state: &State, key: &mut Vec<u8>) {
        key.clear();
        key.push(state.player as u8);
        let pieces = &state.pieces[..self.piece_count];
        for placed in pieces {
            key.push(placed.cell() as u8);
        }
        if self.has_wheels {
            for pair in pieces.chunks(2) {
                key.push(
                    pair.iter()
                        .rev()
                        .fold(0, |shapes, placed| shapes << 4 | placed.piece().index() as u8),
                );
            }
        }
        for first in (0..self.digits.len()).step_by(4) {
            key.push((state.ripe >> first & 15 | (state.taken >> first & 15) << 4) as u8);
        }
        for weeds in self.weeds.chunks(8) {
            key.push(
                weeds
                    .iter()
                    .rev()
                    .fold(0, |bits, &weed| bits << 1 | u8::from(state.grown.contains(weed))),
            );
        }
    }

    pub(super) fn unpack(&self, key: &[u8]) -> State {
        let mut state = State {
            player: key[0].into(),
            pieces: self.start,
            ripe: 0,
            taken: 0,
            grown: CellSet::default(),
        };
        let (cells, rest) = key[1..].split_at(self.piece_count);
        let (shapes, rest) =
            rest.split_at(if self.has_wheels { self.piece_count.div_ceil(2) } else { 0 });
        let (digits, weeds) = rest.split_at(self.digits.len().div_ceil(4));
        for (slot, &cell) in cells.iter().enumerate() {
            let turned = shapes
                .get(slot / 2)
                .map(|pair| Piece::from_index_with_carts((pair >> (slot % 2 * 4) & 15).into()));
            state.pieces[slot] =
                Placed::new(cell.into(), turned.unwrap_or(self.start[slot].piece()));
        }
        for (index, &bits) in digits.iter().enumerate() {
            state.ripe |= u32::from(bits & 15) << (4 * index);
            state.taken |= u32::from(bits >> 4) << (4 * index);
        }
        for (index, &weed) in self.weeds.iter().enumerate() {
            if weeds[index / 8] >> (index % 8) & 1 == 1 {
                state.grown.insert(weed);
            }
        }
        state
    }
}
