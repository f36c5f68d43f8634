//! A level and its states in the form that the fast search needs, in which cells are numbers.

use crate::base::grid::{Cell, Direction};
use crate::rules::canal::Piece;
use crate::rules::harvest::field::{Ground, HarvestLevel};
use crate::rules::harvest::position::{MAX_PIECES, MAX_SIDE, Position};
use std::ops::Range;

/// Cells are numbered in reading order, and one more number stands for all that is outside.
pub(super) const OUTSIDE: usize = MAX_SIDE * MAX_SIDE;
pub(super) const CELLS: usize = OUTSIDE + 1;
pub(super) const FAR: u8 = u8::MAX;

pub(super) fn number_of(cell: Cell) -> usize {
    cell.row as usize * MAX_SIDE + cell.col as usize
}

fn cell_of(number: usize) -> Cell {
    Cell::new((number / MAX_SIDE) as i32, (number % MAX_SIDE) as i32)
}

/// A piece on a cell, as one number below [`Placed::COUNT`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Placed(pub(super) u16);

impl Placed {
    pub(super) const COUNT: usize = OUTSIDE * 16;

    #[inline(always)]
    pub(super) fn new(cell: usize, piece: Piece) -> Self {
        Self((cell << 4 | piece.index()) as u16)
    }

    #[inline(always)]
    pub(super) fn cell(self) -> usize {
        usize::from(self.0 >> 4)
    }

    #[inline(always)]
    pub(super) fn piece(self) -> Piece {
        Piece::from_index_with_carts(usize::from(self.0 & 15))
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct CellSet([u64; CELLS.div_ceil(64)]);

impl CellSet {
    #[inline(always)]
    pub(super) fn contains(&self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, cell: usize) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }
}

#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) player: usize,
    /// The pieces of each of [`Board::groups`] are sorted, so that exchanging two changes nothing.
    pub(super) pieces: [Placed; MAX_PIECES],
    /// These two have a bit for each digit. A digit that is taken stays ripe.
    pub(super) ripe: u32,
    pub(super) taken: u32,
    pub(super) grown: CellSet,
}

pub(super) struct Board {
    pub(super) ground: [Ground; CELLS],
    neighbours: [[u16; 4]; CELLS],
    pub(super) inlets: Vec<(usize, Direction)>,
    pub(super) digits: Vec<usize>,
    pub(super) home: Option<usize>,
    /// The ranges in [`State::pieces`] of pieces that can stand in for each other.
    pub(super) groups: Vec<Range<usize>>,
    /// The pieces at the start, in the order of their groups.
    pub(super) start: [Placed; MAX_PIECES],
    pub(super) piece_count: usize,
    pub(super) has_wheels: bool,
    pub(super) weeds: Vec<usize>,
    /// The bit of the digit on each cell, or 0.
    pub(super) digit_bits: [u32; CELLS],
    /// The open sides of the stone on each cell, or 0.
    pub(super) stone_sides: [u8; CELLS],
}

impl Board {
    pub(super) fn new(level: &HarvestLevel) -> Self {
        let size = level.ground.size();
        let mut board = Self {
            ground: [Ground::Wall; CELLS],
            neighbours: [[OUTSIDE as u16; 4]; CELLS],
            inlets: Vec::new(),
            digits: level.digits.iter().map(|digit| number_of(digit.cell)).collect(),
            home: level.home.map(number_of),
            groups: Vec::new(),
            start: Default::default(),
            piece_count: level.start.loose().count(),
            has_wheels: level.ground.values().iter().any(|ground| ground.turns_pieces()),
            weeds: level.ground.cells_where(Ground::grows).map(number_of).collect(),
            digit_bits: [0; CELLS],
            stone_sides: [0; CELLS],
        };
        for cell in size.cells() {
            let number = number_of(cell);
            board.ground[number] = level.ground[cell];
            for way in Direction::ALL.into_iter().filter(|&way| size.contains(cell.beside(way))) {
                board.neighbours[number][way as usize] = number_of(cell.beside(way)) as u16;
            }
            if let Ground::Inlet(way) = level.ground[cell] {
                board.inlets.push((number, way));
            }
            if let Ground::Stone(piece) = level.ground[cell] {
                board.stone_sides[number] = piece.sides();
            }
        }
        for (index, &cell) in board.digits.iter().enumerate() {
            board.digit_bits[cell] = 1 << index;
        }
        board.start = board.state_of(&level.start).pieces;
        let kind = |placed: &Placed| board.shapes_like(placed.piece()).into_iter().min();
        let mut groups = Vec::new();
        let mut first = 0;
        for group in board.start[..board.piece_count].chunk_by(|a, b| kind(a) == kind(b)) {
            groups.push(first..first + group.len());
            first += group.len();
        }
        Self { groups, ..board }
    }

    /// The shapes that a piece can come to have.
    pub(super) fn shapes_like(&self, piece: Piece) -> Vec<Piece> {
        let mut shapes = vec![piece];
        let mut turned = piece.clockwise();
        while self.has_wheels && turned != piece {
            shapes.push(turned);
            turned = turned.clockwise();
        }
        shapes
    }

    #[inline(always)]
    pub(super) fn beside(&self, cell: usize, way: Direction) -> usize {
        self.neighbours[cell][way as usize].into()
    }

    /// The shape in which a piece arrives on a cell.
    #[inline(always)]
    pub(super) fn arriving(&self, piece: Piece, cell: usize) -> Placed {
        Placed::new(cell, if self.ground[cell].turns_pieces() { piece.clockwise() } else { piece })
    }

    pub(super) fn state_of(&self, position: &Position) -> State {
        let mut loose: Vec<Placed> =
            position.loose().map(|(cell, piece)| Placed::new(number_of(cell), piece)).collect();
        loose.sort_by_key(|&placed| (self.shapes_like(placed.piece()).into_iter().min(), placed));
        let mut pieces = [Placed::default(); MAX_PIECES];
        pieces[..loose.len()].copy_from_slice(&loose);
        let bits = |has: fn(&Position, usize) -> bool| {
            (0..self.digits.len())
                .filter(|&digit| has(position, digit))
                .map(|digit| 1 << digit)
                .sum()
        };
        let mut grown = CellSet::default();
        for &weed in self.weeds.iter().filter(|&&weed| position.is_grown(cell_of(weed))) {
            grown.insert(weed);
        }
        let player = number_of(position.player());
        State {
            player,
            pieces,
            ripe: bits(Position::is_ripe),
            taken: bits(Position::is_taken),
            grown,
        }
    }

    #[inline(always)]
    pub(super) fn slot_at(&self, state: &State, cell: usize) -> Option<usize> {
        state.pieces[..self.piece_count].iter().position(|placed| placed.cell() == cell)
    }

    #[inline(always)]
    pub(super) fn has_taken_all(&self, state: &State) -> bool {
        state.taken.count_ones() as usize == self.digits.len()
    }

    pub(super) fn is_finished(&self, state: &State) -> bool {
        let is_home = |home| state.player == home && self.slot_at(state, home).is_none();
        self.has_taken_all(state) && self.home.is_none_or(is_home)
    }

    /// The fewest steps from each cell to the nearest of some, through anything but walls.
    pub(super) fn distances_to(&self, cells: impl IntoIterator<Item = usize>) -> [u8; CELLS] {
        let mut distances = [FAR; CELLS];
        let mut queue: std::collections::VecDeque<usize> = cells.into_iter().collect();
        queue.iter().for_each(|&cell| distances[cell] = 0);
        while let Some(cell) = queue.pop_front() {
            for neighbour in Direction::ALL.map(|way| self.beside(cell, way)) {
                if self.ground[neighbour].is_open() && distances[neighbour] == FAR {
                    distances[neighbour] = distances[cell] + 1;
                    queue.push_back(neighbour);
                }
            }
        }
        distances
    }
}
