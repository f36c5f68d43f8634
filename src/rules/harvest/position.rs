//! All that changes in a level of Harvest. It is packed, so that it is cheap to copy and compare.

use crate::base::grid::Cell;
use crate::rules::canal::Piece;

// A level must keep within these limits, so that its positions can be packed.
pub(crate) const MAX_SIDE: usize = 16;
pub(crate) const MAX_PIECES: usize = 12;
pub(crate) const MAX_DIGITS: usize = 32;

/// Marks an unused slot in `Position::pieces`. It sorts after every piece.
const NO_PIECE: u16 = u16::MAX;
/// A packed cell is its row above this many bits of column.
const COLUMN_BITS: u32 = 4;
const COLUMN_MASK: u16 = (1 << COLUMN_BITS) - 1;
/// A packed piece is its packed cell above this many bits of [`Piece::index`].
const SHAPE_BITS: u32 = 4;
const SHAPE_MASK: u16 = (1 << SHAPE_BITS) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    /// The smiley's cell, packed.
    player: u16,
    /// The loose pieces, packed. They are kept sorted, so that exchanging two pieces of the same
    /// shape gives an equal position.
    pieces: [u16; MAX_PIECES],
    /// One bit for each digit, by its index in the field. A digit that is taken stays ripe.
    ripe: u32,
    /// One bit for each digit that has been taken.
    taken: u32,
    /// The weeds that have grown: a bit for each column of each row.
    grown: [u16; MAX_SIDE],
}

fn pack_cell(cell: Cell) -> u16 {
    (cell.row << COLUMN_BITS | cell.col) as u16
}

fn unpack_cell(packed: u16) -> Cell {
    Cell::new((packed >> COLUMN_BITS).into(), (packed & COLUMN_MASK).into())
}

fn pack_piece(cell: Cell, piece: Piece) -> u16 {
    pack_cell(cell) << SHAPE_BITS | piece.index() as u16
}

#[inline(always)]
fn unpack_piece(packed: u16) -> (Cell, Piece) {
    (
        unpack_cell(packed >> SHAPE_BITS),
        Piece::from_index_with_carts(usize::from(packed & SHAPE_MASK)),
    )
}

impl Position {
    pub(super) fn new(player: Cell, loose: &[(Cell, Piece)]) -> Self {
        let mut pieces = [NO_PIECE; MAX_PIECES];
        for (packed, &(cell, piece)) in pieces.iter_mut().zip(loose) {
            *packed = pack_piece(cell, piece);
        }
        pieces.sort_unstable();
        Self { player: pack_cell(player), pieces, ripe: 0, taken: 0, grown: [0; MAX_SIDE] }
    }

    pub(crate) fn player(&self) -> Cell {
        unpack_cell(self.player)
    }

    /// The loose pieces with their cells, in reading order.
    pub(crate) fn loose(&self) -> impl Iterator<Item = (Cell, Piece)> {
        let pieces = self.pieces.iter().take_while(|&&packed| packed != NO_PIECE);
        pieces.map(|&packed| unpack_piece(packed))
    }

    pub(crate) fn loose_at(&self, cell: Cell) -> Option<Piece> {
        self.loose().find(|&(its_cell, _)| its_cell == cell).map(|(_, piece)| piece)
    }

    /// Whether neither the smiley nor a loose piece is on a cell.
    pub(crate) fn is_bare(&self, cell: Cell) -> bool {
        self.player() != cell && self.loose_at(cell).is_none()
    }

    pub(crate) fn is_ripe(&self, digit: usize) -> bool {
        self.ripe >> digit & 1 == 1
    }

    pub(crate) fn is_taken(&self, digit: usize) -> bool {
        self.taken >> digit & 1 == 1
    }

    /// `cell` must lie within the level.
    pub(crate) fn is_grown(&self, cell: Cell) -> bool {
        self.grown[cell.row as usize] >> cell.col & 1 == 1
    }

    pub(super) fn grow(&mut self, cell: Cell) {
        self.grown[cell.row as usize] |= 1 << cell.col;
    }

    /// This position, with every digit also ripe or taken that is so in `other`.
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
        self.player = pack_cell(to);
    }

    pub(super) fn move_piece(&mut self, from: Cell, to: Cell, piece: Piece) {
        let from = pack_cell(from);
        if let Some(packed) = self.pieces.iter_mut().find(|packed| **packed >> SHAPE_BITS == from) {
            *packed = pack_piece(to, piece);
        }
        self.pieces.sort_unstable();
    }
}
