//! All that changes in a level of Harvest. It is packed, since a solver keeps millions.

use crate::base::grid::Cell;
use crate::rules::canal::Piece;

pub(crate) const MAX_SIDE: usize = 16;
pub(crate) const MAX_PIECES: usize = 12;
pub(crate) const MAX_DIGITS: usize = 32;
const NO_PIECE: u16 = u16::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    player: u16,
    /// A cell above four bits of shape. They are sorted, so that like pieces are not told apart.
    pieces: [u16; MAX_PIECES],
    /// A bit for each digit. One that is taken stays ripe.
    ripe: u32,
    taken: u32,
}

fn pack(cell: Cell) -> u16 {
    (cell.row << 4 | cell.col) as u16
}

fn unpack(cell: u16) -> Cell {
    Cell::new((cell >> 4).into(), (cell & 15).into())
}

fn pack_piece(cell: Cell, piece: Piece) -> u16 {
    pack(cell) << 4 | piece.index() as u16
}

impl Position {
    pub(super) fn new(player: Cell, loose: &[(Cell, Piece)]) -> Self {
        let mut pieces = [NO_PIECE; MAX_PIECES];
        for (packed, &(cell, piece)) in pieces.iter_mut().zip(loose) {
            *packed = pack_piece(cell, piece);
        }
        pieces.sort_unstable();
        Self { player: pack(player), pieces, ripe: 0, taken: 0 }
    }

    pub(crate) fn player(&self) -> Cell {
        unpack(self.player)
    }

    pub(crate) fn loose(&self) -> impl Iterator<Item = (Cell, Piece)> {
        let pieces = self.pieces.iter().take_while(|&&packed| packed != NO_PIECE);
        pieces.map(|&packed| (unpack(packed >> 4), Piece::at(usize::from(packed & 15))))
    }

    pub(crate) fn loose_at(&self, cell: Cell) -> Option<Piece> {
        self.loose().find(|&(its_cell, _)| its_cell == cell).map(|(_, piece)| piece)
    }

    pub(crate) fn is_ripe(&self, digit: usize) -> bool {
        self.ripe >> digit & 1 == 1
    }

    pub(crate) fn is_taken(&self, digit: usize) -> bool {
        self.taken >> digit & 1 == 1
    }

    /// The same, with every digit ripe or taken that is so in another position.
    pub(super) fn with_digits_of(self, other: &Self) -> Self {
        Self { ripe: self.ripe | other.ripe, taken: self.taken | other.taken, ..self }
    }

    pub(super) fn ripen(&mut self, digit: usize) {
        self.ripe |= 1 << digit;
    }

    pub(super) fn take(&mut self, digit: usize) {
        self.taken |= 1 << digit;
    }

    pub(super) fn move_player(&mut self, to: Cell) {
        self.player = pack(to);
    }

    pub(super) fn move_piece(&mut self, from: Cell, to: Cell, piece: Piece) {
        if let Some(packed) = self.pieces.iter_mut().find(|packed| **packed >> 4 == pack(from)) {
            *packed = pack_piece(to, piece);
        }
        self.pieces.sort_unstable();
    }
}
