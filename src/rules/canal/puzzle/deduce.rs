//! The solver of canal puzzles, in which every empty cell must be filled from the tray, a fixed
//! stock of pieces, so that all openings meet and water reaches every cell but the rocks.
//!
//! It keeps a set of candidate pieces for each cell and narrows the sets by constraint propagation.
//! Only when that stalls does it guess, and backtrack.

use super::{Tray, is_solved};
use crate::base::grid::{Cell, Direction, Grid, bfs_distances};
use crate::rules::canal::{Field, Piece, PieceSet, Plot};

/// The pieces that each cell of a field may still hold.
#[derive(Clone)]
pub(super) struct Candidates<'a> {
    field: &'a Field,
    tray: Tray,
    /// The cells that must be filled from the tray.
    empty_cells: Vec<Cell>,
    /// Each cell's candidates. A laid piece is its cell's only one, and a rock has none.
    pieces: Grid<PieceSet>,
}

impl<'a> Candidates<'a> {
    /// Finds what fits each empty cell at a glance: judged only by the tray and by what lies beside
    /// the cell now, with no chain of reasoning. Hints rely on that, to tell the moves that a player
    /// can see at once from those that need [`Self::propagated`].
    pub(super) fn new(field: &'a Field, tray: Tray) -> Self {
        let pieces = Grid::from_fn(field.size(), |cell| match field.plots[cell] {
            Plot::Empty => PieceSet::ALL,
            Plot::Rock => PieceSet::NONE,
            Plot::Canal(piece) => PieceSet::only(piece),
        });
        let mut candidates =
            Self { field, tray, empty_cells: field.empty_cells().collect(), pieces };
        let in_tray: PieceSet = Piece::all().filter(|piece| tray[piece.index()] > 0).collect();
        // All cells are judged before any is changed, so that no conclusion builds on another.
        let narrowed: Vec<_> = candidates
            .empty_cells
            .iter()
            .map(|&cell| (cell, candidates.fitting(cell).intersection(in_tray)))
            .collect();
        for (cell, pieces) in narrowed {
            candidates.pieces[cell] = pieces;
        }
        candidates
    }

    /// Each empty cell with its candidates.
    pub(super) fn empty_cells(&self) -> impl Iterator<Item = (Cell, PieceSet)> {
        self.empty_cells.iter().map(|&cell| (cell, self.pieces[cell]))
    }

    /// The cells that can hold a piece, if there are exactly as many as the tray has of it. Each of
    /// them must then hold it.
    pub(super) fn only_places(&self, piece: Piece) -> Option<Vec<Cell>> {
        let places: Vec<Cell> = self
            .empty_cells()
            .filter(|(_, set)| set.contains(piece))
            .map(|(cell, _)| cell)
            .collect();
        (places.len() == usize::from(self.tray[piece.index()])).then_some(places)
    }

    /// Draws every conclusion that needs no guess. Returns `None` if that leads to a contradiction.
    pub(super) fn propagated(mut self) -> Option<Self> {
        loop {
            let before = self.pieces.clone();
            for &cell in &self.empty_cells {
                self.pieces[cell] = self.fitting(cell);
                if self.pieces[cell] == PieceSet::NONE {
                    return None;
                }
            }
            if !Piece::all().all(|piece| self.apply_tray_count(piece)) {
                return None;
            }
            if self.pieces == before {
                return self.can_be_watered().then_some(self);
            }
        }
    }

    /// Whether every empty cell is down to one candidate.
    pub(super) fn is_decided(&self) -> bool {
        self.empty_cells().all(|(_, set)| set.len() == 1)
    }

    /// Those candidates of a cell that agree, on every side, with some candidate of the neighbour.
    fn fitting(&self, cell: Cell) -> PieceSet {
        let mut fitting = self.pieces[cell];
        for side in Direction::ALL {
            let neighbour = self.pieces.get(cell.beside(side)).unwrap_or(PieceSet::NONE);
            // These are the neighbour's candidates that open toward this cell.
            let opening_here = neighbour.intersection(PieceSet::opening(side.opposite()));
            let may_open_here = opening_here != PieceSet::NONE;
            let must_open_here = may_open_here && opening_here == neighbour;
            let is_inlet = cell == self.field.inlet && side == Direction::Up;
            if is_inlet || must_open_here {
                fitting = fitting.intersection(PieceSet::opening(side));
            } else if !may_open_here {
                fitting = fitting.without(PieceSet::opening(side));
            }
        }
        fitting
    }

    /// Narrows the candidates by how many of one piece the tray has, all of which must be laid.
    /// Returns false if that number cannot be met.
    fn apply_tray_count(&mut self, piece: Piece) -> bool {
        let only = PieceSet::only(piece);
        let in_tray = usize::from(self.tray[piece.index()]);
        // Count the cells that must hold the piece, and those that may.
        let mut certain = 0;
        let mut possible = 0;
        for &cell in &self.empty_cells {
            certain += usize::from(self.pieces[cell] == only);
            possible += usize::from(self.pieces[cell].contains(piece));
        }
        if !(certain..=possible).contains(&in_tray) {
            return false;
        }
        if certain == possible {
            return true;
        }
        if possible == in_tray {
            // Every cell that may hold the piece is needed for it.
            for &cell in &self.empty_cells {
                if self.pieces[cell].contains(piece) {
                    self.pieces[cell] = only;
                }
            }
        } else if certain == in_tray {
            // The piece is used up, so no other cell can hold it.
            for &cell in &self.empty_cells {
                if self.pieces[cell] != only {
                    self.pieces[cell] = self.pieces[cell].without(only);
                }
            }
        }
        true
    }

    /// Whether water could reach every cell but the rocks, if each cell had the openings of all its
    /// candidates at once. If even that fails, no choice of candidates can succeed.
    fn can_be_watered(&self) -> bool {
        let water = bfs_distances(self.field.size(), self.field.inlet, |cell, side| {
            let may_open =
                self.pieces[cell].intersection(PieceSet::opening(side)) != PieceSet::NONE;
            may_open.then_some(cell.beside(side))
        });
        self.field.soil().all(|cell| water[cell].is_some())
    }

    /// Adds solutions to `found`, by guessing at the cell with the fewest candidates. It stops at
    /// two solutions, which shows that there is no unique one, or when no guesses are left.
    fn search(self, found: &mut Vec<Field>, guesses_left: &mut usize) {
        let Some(candidates) = self.propagated() else { return };
        let undecided = candidates.empty_cells().filter(|(_, set)| set.len() > 1);
        let Some((cell, set)) = undecided.min_by_key(|(_, set)| set.len()) else {
            let mut field = candidates.field.clone();
            for (cell, set) in candidates.empty_cells() {
                field.plots[cell] = set.single().map_or(Plot::Empty, Plot::Canal);
            }
            if is_solved(&field) {
                found.push(field);
            }
            return;
        };
        for piece in set.iter() {
            if found.len() < 2 && *guesses_left > 0 {
                *guesses_left -= 1;
                let mut guess = candidates.clone();
                guess.pieces[cell] = PieceSet::only(piece);
                guess.search(found, guesses_left);
            }
        }
    }
}

/// The ways to finish a field with a tray. If there are many, only two are returned.
pub(super) fn solutions(field: &Field, tray: Tray) -> Vec<Field> {
    let mut found = Vec::new();
    let mut guesses_left = usize::MAX;
    Candidates::new(field, tray).search(&mut found, &mut guesses_left);
    found
}

/// Whether the search proves that there is exactly one solution before its guesses run out.
pub(super) fn is_unique_within(field: &Field, tray: Tray, mut guesses_left: usize) -> bool {
    let mut found = Vec::new();
    Candidates::new(field, tray).search(&mut found, &mut guesses_left);
    // A search that has used up its guesses may have missed a second solution.
    found.len() == 1 && guesses_left > 0
}

/// Whether propagation alone decides every cell.
pub(super) fn needs_no_guess(field: &Field, tray: Tray) -> bool {
    Candidates::new(field, tray).propagated().is_some_and(|candidates| candidates.is_decided())
}
