//! The Classic field as the coach sees it: walls between corners.
//!
//! A closed side is a wall that joins two corners of the grid. Cells are cut off exactly when
//! walls close a loop, so a piece is safe if no new wall joins corners that are joined already.

use crate::base::grid::Direction;
use crate::rules::canal::classic::{INLET, SIZE};
use crate::rules::canal::set_bits;
use crate::rules::canal::{Field, Piece, Pieces};
use std::sync::LazyLock;

const SIDE: usize = SIZE.cols as usize;
pub(crate) const CELLS: usize = SIZE.area();
const INLET_INDEX: usize = SIZE.index(INLET);

/// A cell's corners are 0 top left, 1 top right, 2 bottom left and 3 bottom right.
/// The first four pairs are its sides, in the order of [`Direction::ALL`].
const CORNER_PAIRS: [(usize, usize); 6] = [(0, 1), (2, 3), (0, 2), (1, 3), (0, 3), (1, 2)];

/// For each cell, its sides that lie on the field's edge.
const EDGES: [u8; CELLS] = {
    let mut edges = [0; CELLS];
    let mut pair = 0;
    while pair < 4 * CELLS {
        let (cell, side) = (pair / 4, Direction::ALL[pair % 4]);
        if !SIZE.contains(SIZE.cell(cell).beside(side)) {
            edges[cell] |= side.bit();
        }
        pair += 1;
    }
    edges
};

/// The pieces that close no loop, by a cell's joined corner pairs and its walled sides.
static SAFE: LazyLock<[[Pieces; 16]; 64]> = LazyLock::new(|| {
    std::array::from_fn(|joined| {
        std::array::from_fn(|walled| {
            Piece::all()
                .filter(|piece| !closes_loop(joined, !piece.sides() & !walled as u8))
                .collect()
        })
    })
});

fn closes_loop(joined: usize, new_walls: u8) -> bool {
    let mut groups = [0, 1, 2, 3];
    for pair in (0..6).filter(|pair| joined >> pair & 1 == 1) {
        join(&mut groups, CORNER_PAIRS[pair]);
    }
    (0..4).any(|side| new_walls >> side & 1 == 1 && !join(&mut groups, CORNER_PAIRS[side]))
}

/// Merges the groups of two corners, and tells whether they were apart.
fn join(groups: &mut [u8], (a, b): (usize, usize)) -> bool {
    let (kept, merged) = (groups[a], groups[b]);
    for group in groups.iter_mut() {
        *group = if *group == merged { kept } else { *group };
    }
    kept != merged
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Win,
    /// Instant Flow and Not a Drop Wasted: the inlet last, and nothing open at the edge.
    BothAwards,
}

/// What surrounds an empty cell.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    /// Differs between any two surroundings that matter to the aim. Fifteen bits.
    pub(super) shape: u32,
    pub(super) safe: Pieces,
}

#[derive(Clone, Copy)]
pub(crate) struct Board {
    /// One bit for each empty cell.
    empty: u64,
    /// For each cell, its sides with a wall; the field's edge is one.
    walled: [u8; CELLS],
    /// For each cell, its sides toward which a laid neighbour opens.
    fed: [u8; CELLS],
    /// Corners that walls join have the same number.
    groups: [u8; (SIDE + 1) * (SIDE + 1)],
    inner_walls: u8,
}

impl Board {
    pub(crate) fn new() -> Self {
        let on_edge = |line: usize| line.is_multiple_of(SIDE);
        let group = |corner: usize| {
            if on_edge(corner / (SIDE + 1)) || on_edge(corner % (SIDE + 1)) {
                0
            } else {
                corner as u8
            }
        };
        Self {
            empty: (1 << CELLS) - 1,
            walled: EDGES,
            fed: [0; CELLS],
            groups: std::array::from_fn(group),
            inner_walls: 0,
        }
    }

    pub(super) fn of(field: &Field) -> Self {
        let plots = field.plots.values().iter().enumerate();
        plots.fold(Self::new(), |board, (cell, plot)| {
            plot.piece().map_or(board, |piece| board.with(cell, piece))
        })
    }

    pub(crate) fn empty_count(&self) -> usize {
        self.empty.count_ones() as usize
    }

    pub(super) fn inner_walls(&self) -> usize {
        self.inner_walls.into()
    }

    pub(super) fn empty_cells(&self) -> impl Iterator<Item = usize> {
        set_bits(self.empty)
    }

    /// The empty neighbour on one side of a cell.
    #[inline(always)]
    pub(super) fn empty_beside(&self, cell: usize, side: Direction) -> Option<usize> {
        neighbour(cell, side).filter(|near| self.empty >> near & 1 == 1)
    }

    /// Whether the two boards offer the same future.
    pub(super) fn same_as(&self, other: &Self) -> bool {
        self.empty == other.empty && self.walled == other.walled
    }

    pub(super) fn gap(&self, cell: usize, aim: Aim) -> Gap {
        let [a, b, c, d] = corners(cell);
        let groups = [self.groups[a], self.groups[b], self.groups[c], self.groups[d]];
        let pair =
            |n: usize| usize::from(groups[CORNER_PAIRS[n].0] == groups[CORNER_PAIRS[n].1]) << n;
        let joined = pair(0) | pair(1) | pair(2) | pair(3) | pair(4) | pair(5);
        let is_inlet = cell == INLET_INDEX;
        let must_close = if aim == Aim::BothAwards && !is_inlet { EDGES[cell] } else { 0 };
        let mut safe =
            SAFE[joined][usize::from(self.walled[cell])].without(Pieces::opening_any(must_close));
        if is_inlet {
            safe = safe.and(Pieces::opening(Direction::Up));
        }
        // No side is both walled and fed, so that pairing is free to mean "must be closed".
        let sides = u32::from(self.walled[cell]) | u32::from(self.fed[cell] | must_close) << 4;
        Gap { shape: sides | (joined as u32) << 8 | u32::from(is_inlet) << 14, safe }
    }

    /// Each cell where the piece keeps the aim alive, with the board that it leaves.
    pub(crate) fn placements(&self, piece: Piece, aim: Aim) -> impl Iterator<Item = (usize, Self)> {
        let inlet_waits = aim == Aim::BothAwards && self.empty_count() > 1;
        self.empty_cells()
            .filter(move |&cell| !(inlet_waits && cell == INLET_INDEX))
            .filter(move |&cell| self.gap(cell, aim).safe.has(piece))
            .map(move |cell| (cell, self.with(cell, piece)))
    }

    fn with(mut self, cell: usize, piece: Piece) -> Self {
        self.empty &= !(1 << cell);
        let corners = corners(cell);
        for side in Direction::ALL {
            let Some(near) = neighbour(cell, side) else { continue };
            if piece.opens(side) {
                self.fed[near] |= side.opposite().bit();
            } else if self.walled[cell] & side.bit() == 0 {
                self.walled[cell] |= side.bit();
                self.walled[near] |= side.opposite().bit();
                self.inner_walls += 1;
                let (a, b) = CORNER_PAIRS[side as usize];
                join(&mut self.groups, (corners[a], corners[b]));
            }
        }
        self
    }
}

#[inline(always)]
fn neighbour(cell: usize, side: Direction) -> Option<usize> {
    let (down, right) = side.offset();
    let near = cell as i32 + down * SIZE.cols + right;
    (EDGES[cell] & side.bit() == 0).then_some(near as usize)
}

fn corners(cell: usize) -> [usize; 4] {
    let top_left = cell + cell / SIDE;
    [top_left, top_left + 1, top_left + SIDE + 1, top_left + SIDE + 2]
}
