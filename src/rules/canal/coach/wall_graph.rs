//! The Classic field in the form that the coach searches: as walls between the corners of cells.
//!
//! A closed side of a piece is a wall that joins two corners of the grid. Cells are cut off from
//! the water exactly when walls close a loop. So a piece is *safe* on a cell if none of its new
//! walls joins two corners that are joined already.
//!
//! Cells are named by their index in reading order, and a set of sides is made of
//! [`Direction::bit`].

use crate::base::grid::Direction;
use crate::rules::canal::classic::{INLET, SIZE};
use crate::rules::canal::set_bits;
use crate::rules::canal::{Field, Piece, PieceSet};
use std::sync::LazyLock;

const COLUMNS: usize = SIZE.cols as usize;
pub(crate) const CELLS: usize = SIZE.area();
const INLET_INDEX: usize = SIZE.index(INLET);
const CORNERS_PER_ROW: usize = COLUMNS + 1;

/// Every pair of a cell's corners, which are 0 top left, 1 top right, 2 bottom left and 3 bottom
/// right. The first four pairs are its sides, in the order of [`Direction::ALL`], and the last two
/// its diagonals.
const CORNER_PAIRS: [(usize, usize); 6] = [(0, 1), (2, 3), (0, 2), (1, 3), (0, 3), (1, 2)];

/// For each cell, its sides that lie on the field's edge.
const EDGE_SIDES: [u8; CELLS] = {
    let mut edges = [0; CELLS];
    // A constant cannot use `for`.
    let mut cell = 0;
    while cell < CELLS {
        let mut index = 0;
        while index < Direction::ALL.len() {
            let side = Direction::ALL[index];
            if !SIZE.contains(SIZE.cell(cell).beside(side)) {
                edges[cell] |= side.bit();
            }
            index += 1;
        }
        cell += 1;
    }
    edges
};

/// `SAFE_PIECES[joined][walled]` is the pieces that close no loop on a cell. `joined` has a bit for
/// each of the [`CORNER_PAIRS`] that walls join, and `walled` is the sides that have a wall
/// already.
static SAFE_PIECES: LazyLock<[[PieceSet; 16]; 64]> = LazyLock::new(|| {
    std::array::from_fn(|joined| {
        std::array::from_fn(|walled| {
            Piece::all()
                .filter(|piece| !closes_loop(joined, !piece.sides() & !walled as u8))
                .collect()
        })
    })
});

/// Whether building walls on some sides of a cell closes a loop, given its joined corner pairs.
fn closes_loop(joined: usize, new_walls: u8) -> bool {
    let mut corner_groups = [0, 1, 2, 3];
    for pair in set_bits(joined as u64) {
        join(&mut corner_groups, CORNER_PAIRS[pair]);
    }
    for side in Direction::ALL.into_iter().filter(|side| new_walls & side.bit() != 0) {
        let were_apart = join(&mut corner_groups, CORNER_PAIRS[side as usize]);
        if !were_apart {
            return true;
        }
    }
    false
}

/// Merges the groups of two corners, and tells whether they were apart.
fn join(corner_groups: &mut [u8], (a, b): (usize, usize)) -> bool {
    let kept = corner_groups[a];
    let merged = corner_groups[b];
    for group in corner_groups.iter_mut() {
        *group = if *group == merged { kept } else { *group };
    }
    kept != merged
}

/// What the coach is playing for. Each aim has its own net.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Win,
    /// A win with both Instant Flow and Not a Drop Wasted: the inlet is laid last, and no piece
    /// opens off the edge.
    BothAwards,
}

/// What surrounds an empty cell.
#[derive(Clone, Copy)]
pub(super) struct Surroundings {
    /// A code of 15 bits that differs between any two surroundings that matter to the aim. The
    /// trained nets look it up, so it cannot change without training them again.
    pub(super) shape: u32,
    /// The pieces that can be laid on the cell without spoiling the aim.
    pub(super) safe: PieceSet,
}

/// A Classic field, reduced to what decides which pieces are safe where. It is cheap to copy.
#[derive(Clone, Copy)]
pub(crate) struct WallGraph {
    /// One bit for each empty cell.
    empty: u64,
    /// For each cell, the sides that have a wall. The field's edge counts as a wall.
    walled: [u8; CELLS],
    /// For each cell, the sides on which a neighbouring piece opens toward it.
    facing_openings: [u8; CELLS],
    /// A number for each corner of the grid. Corners that walls join have the same number.
    corner_groups: [u8; CORNERS_PER_ROW * CORNERS_PER_ROW],
    /// How many walls there are besides the field's edge.
    inner_walls: u8,
}

impl WallGraph {
    /// An empty field.
    pub(crate) fn new() -> Self {
        let on_edge = |line: usize| line.is_multiple_of(COLUMNS);
        // The edge joins all its corners into group 0. Each inner corner is a group by itself.
        let group = |corner: usize| {
            if on_edge(corner / CORNERS_PER_ROW) || on_edge(corner % CORNERS_PER_ROW) {
                0
            } else {
                corner as u8
            }
        };
        Self {
            empty: (1 << CELLS) - 1,
            walled: EDGE_SIDES,
            facing_openings: [0; CELLS],
            corner_groups: std::array::from_fn(group),
            inner_walls: 0,
        }
    }

    pub(super) fn of(field: &Field) -> Self {
        let mut board = Self::new();
        for (cell, plot) in field.plots.values().iter().enumerate() {
            if let Some(piece) = plot.piece() {
                board = board.with(cell, piece);
            }
        }
        board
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

    /// The neighbour on one side of a cell, if there is one and it is empty.
    #[inline(always)]
    pub(super) fn empty_neighbour(&self, cell: usize, side: Direction) -> Option<usize> {
        neighbour(cell, side).filter(|neighbour_cell| self.empty >> neighbour_cell & 1 == 1)
    }

    /// Whether two boards have the same empty cells and walls, so that the same moves are safe on
    /// both from now on.
    pub(super) fn is_equivalent_to(&self, other: &Self) -> bool {
        self.empty == other.empty && self.walled == other.walled
    }

    pub(super) fn surroundings(&self, cell: usize, aim: Aim) -> Surroundings {
        // This runs for every empty cell of every board, so it is written out without loops.
        let [a, b, c, d] = corners(cell);
        let all = &self.corner_groups;
        let groups = [all[a], all[b], all[c], all[d]];
        let bit = |pair: usize| {
            let (first, second) = CORNER_PAIRS[pair];
            usize::from(groups[first] == groups[second]) << pair
        };
        let joined = bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5);
        let is_inlet = cell == INLET_INDEX;
        let must_close = if aim == Aim::BothAwards && !is_inlet { EDGE_SIDES[cell] } else { 0 };
        let mut safe = SAFE_PIECES[joined][usize::from(self.walled[cell])]
            .without(PieceSet::opening_any(must_close));
        if is_inlet {
            safe = safe.intersection(PieceSet::opening(Direction::Up));
        }
        // No side has both a wall and a facing opening, so both bits together can mean that the
        // side must be closed.
        let shape = u32::from(self.walled[cell])
            | u32::from(self.facing_openings[cell] | must_close) << 4
            | (joined as u32) << 8
            | u32::from(is_inlet) << 14;
        Surroundings { shape, safe }
    }

    /// Each cell on which a piece can be laid without spoiling the aim, with the board that
    /// results.
    pub(crate) fn placements(&self, piece: Piece, aim: Aim) -> impl Iterator<Item = (usize, Self)> {
        let must_leave_inlet_empty = aim == Aim::BothAwards && self.empty_count() > 1;
        self.empty_cells()
            .filter(move |&cell| !(must_leave_inlet_empty && cell == INLET_INDEX))
            .filter(move |&cell| self.surroundings(cell, aim).safe.contains(piece))
            .map(move |cell| (cell, self.with(cell, piece)))
    }

    /// The board after a piece is laid on a cell.
    fn with(mut self, cell: usize, piece: Piece) -> Self {
        self.empty &= !(1 << cell);
        let corners = corners(cell);
        for side in Direction::ALL {
            let Some(neighbour_cell) = neighbour(cell, side) else { continue };
            if piece.opens(side) {
                self.facing_openings[neighbour_cell] |= side.opposite().bit();
            } else if self.walled[cell] & side.bit() == 0 {
                self.walled[cell] |= side.bit();
                self.walled[neighbour_cell] |= side.opposite().bit();
                self.inner_walls += 1;
                let (a, b) = CORNER_PAIRS[side as usize];
                join(&mut self.corner_groups, (corners[a], corners[b]));
            }
        }
        self
    }
}

/// The cell on one side of another, or `None` at the field's edge.
#[inline(always)]
fn neighbour(cell: usize, side: Direction) -> Option<usize> {
    let (down, right) = side.offset();
    let neighbour_cell = cell as i32 + down * SIZE.cols + right;
    (EDGE_SIDES[cell] & side.bit() == 0).then_some(neighbour_cell as usize)
}

/// The indices in `WallGraph::corner_groups` of a cell's four corners.
fn corners(cell: usize) -> [usize; 4] {
    // Each row above has one more corner than it has cells.
    let top_left = cell + cell / COLUMNS;
    let bottom_left = top_left + CORNERS_PER_ROW;
    [top_left, top_left + 1, bottom_left, bottom_left + 1]
}
