//! The state of a puzzle that is being played.
//!
//! The player fills cells in two ways: by laying pieces from the tray, or by digging ditches
//! between cells, which makes whichever pieces have those openings. Fences and locks are the
//! player's own notes of what is certain.

use super::{Move, Puzzle, count_pieces, is_solved};
use crate::base::grid::{Cell, Direction, Grid};
use crate::rules::canal::{Field, Piece, Plot};

/// One thing that the player can do to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    /// Lays a piece from the tray, or lifts one back.
    Tray(Move),
    /// Opens the ditch from a cell to its neighbour, or closes it.
    Dig(Cell, Direction),
    /// Marks the edge between a cell and its neighbour as surely closed, or takes the mark away.
    Fence(Cell, Direction),
    /// Marks a piece as surely right, or takes the mark away.
    Lock(Cell),
}

/// Why a stroke changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// A rock, a pinned piece or the field's edge is in the way, or a piece cannot be laid or
    /// lifted there.
    Fixed,
    /// The player has fenced the edge.
    Fence,
    /// The player has locked the piece.
    Lock,
    /// There is a ditch already, which cannot be closed or fenced.
    Ditch,
    /// The cell has no piece to lock.
    NoPiece,
}

/// All that the player has done to a puzzle so far.
#[derive(Clone)]
pub(crate) struct PuzzleState {
    pub(crate) field: Field,
    /// A cell with only one ditch is a stub: no piece has that shape, so `field` has it as empty.
    /// This holds each stub's open side as its [`Direction::bit`], and 0 for other cells.
    pub(crate) stubs: Grid<u8>,
    /// The fenced sides of each cell.
    pub(crate) fences: Grid<u8>,
    pub(crate) locks: Grid<bool>,
    /// The cells whose pieces came from the tray and have not been dug since, oldest first.
    laid_from_tray: Vec<Cell>,
    /// How many such pieces were lifted again. Lifting the latest is free, like an undo.
    wasted_lays: u32,
}

impl PuzzleState {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let size = puzzle.given.size();
        Self {
            field: puzzle.given.clone(),
            stubs: Grid::filled(size, 0),
            fences: Grid::filled(size, 0),
            locks: Grid::filled(size, false),
            laid_from_tray: Vec::new(),
            wasted_lays: 0,
        }
    }

    /// The count that is compared with par: the cells that the player has filled, plus wasted lays.
    pub(crate) fn pieces_laid(&self, puzzle: &Puzzle) -> u32 {
        puzzle.par() - self.field.empty_cells().count() as u32 + self.wasted_lays
    }

    /// Whether the puzzle is solved. Dug ditches can make a solved field of the wrong pieces, so
    /// the pieces are counted too.
    pub(crate) fn is_finished(&self, puzzle: &Puzzle) -> bool {
        is_solved(&self.field) && count_pieces(&self.field) == count_pieces(&puzzle.solution)
    }

    /// The open sides of a cell's piece or stub.
    pub(crate) fn sides(&self, cell: Cell) -> u8 {
        self.field.plots[cell].piece().map_or(self.stubs[cell], Piece::sides)
    }

    fn opens(&self, cell: Cell, side: Direction) -> bool {
        self.sides(cell) & side.bit() != 0
    }

    /// Applies a stroke. One that meets an obstacle changes nothing.
    pub(crate) fn apply(&mut self, puzzle: &Puzzle, stroke: Stroke) -> Result<(), Obstacle> {
        match stroke {
            Stroke::Tray(next_move) => self.lay_or_lift(puzzle, next_move),
            Stroke::Dig(cell, way) => self.dig(puzzle, self.edge(cell, way)?),
            Stroke::Fence(cell, way) => self.toggle_fence(self.edge(cell, way)?),
            Stroke::Lock(cell) => self.toggle_lock(puzzle, cell),
        }
    }

    fn toggle_lock(&mut self, puzzle: &Puzzle, cell: Cell) -> Result<(), Obstacle> {
        if !puzzle.is_editable(cell) {
            return Err(Obstacle::Fixed);
        }
        if self.field.plots[cell] == Plot::Empty {
            return Err(Obstacle::NoPiece);
        }
        self.locks[cell] = !self.locks[cell];
        Ok(())
    }

    fn lay_or_lift(&mut self, puzzle: &Puzzle, next_move: Move) -> Result<(), Obstacle> {
        let (Move::Lay(cell, _) | Move::Lift(cell)) = next_move;
        if self.locks.get(cell) == Some(true) {
            return Err(Obstacle::Lock);
        }
        let is_lift = next_move == Move::Lift(cell);
        let removes_stub = is_lift && self.stubs.get(cell).is_some_and(|sides| sides != 0);
        if !removes_stub && !puzzle.apply(&mut self.field, next_move) {
            return Err(Obstacle::Fixed);
        }
        self.stubs[cell] = 0;
        if self.laid_from_tray.contains(&cell) && self.laid_from_tray.last() != Some(&cell) {
            self.wasted_lays += 1;
        }
        self.laid_from_tray.retain(|&other| other != cell);
        if !is_lift {
            self.laid_from_tray.push(cell);
        }
        Ok(())
    }

    /// The two cells that share an edge, each with its side toward the other. Both must be soil.
    fn edge(&self, cell: Cell, way: Direction) -> Result<[(Cell, Direction); 2], Obstacle> {
        let ends = [(cell, way), (cell.beside(way), way.opposite())];
        let is_soil = |&(cell, _): &(Cell, Direction)| {
            self.field.plots.get(cell).is_some_and(|plot| plot != Plot::Rock)
        };
        if ends.iter().all(is_soil) { Ok(ends) } else { Err(Obstacle::Fixed) }
    }

    /// Whether digging may change a cell: it is neither pinned by the puzzle nor locked.
    fn can_dig(&self, puzzle: &Puzzle, cell: Cell) -> bool {
        puzzle.is_editable(cell) && !self.locks[cell]
    }

    /// Closes the ditch across an edge if both cells are open to it, and otherwise opens it.
    fn dig(&mut self, puzzle: &Puzzle, ends: [(Cell, Direction); 2]) -> Result<(), Obstacle> {
        let is_closing = ends.iter().all(|&(cell, side)| self.opens(cell, side));
        for (cell, side) in ends {
            if self.is_fenced(cell, side) {
                return Err(Obstacle::Fence);
            }
            if self.can_dig(puzzle, cell) {
                continue;
            }
            // This cell cannot change, so a ditch can only be dug up to an opening that it has.
            if is_closing {
                return Err(Obstacle::Ditch);
            }
            if !self.opens(cell, side) {
                return Err(if self.locks[cell] { Obstacle::Lock } else { Obstacle::Fixed });
            }
        }
        for (cell, side) in ends {
            if !self.can_dig(puzzle, cell) {
                continue;
            }
            let forced = forced_sides(&puzzle.given, cell);
            let sides = if is_closing {
                self.sides(cell) & !side.bit()
            } else {
                self.sides(cell) | side.bit() | forced
            };
            let piece = Piece::with_sides(sides);
            self.field.plots[cell] = piece.map_or(Plot::Empty, Plot::Canal);
            // A forced side opened by itself, so it leaves no stub when the last ditch is closed.
            let only_forced_is_left = is_closing && sides == forced;
            self.stubs[cell] = if piece.is_some() || only_forced_is_left { 0 } else { sides };
            self.laid_from_tray.retain(|&other| other != cell);
        }
        Ok(())
    }

    fn is_fenced(&self, cell: Cell, side: Direction) -> bool {
        self.fences[cell] & side.bit() != 0
    }

    /// Puts a fence on an edge or takes it away. No fence can be put across an opening.
    fn toggle_fence(&mut self, ends: [(Cell, Direction); 2]) -> Result<(), Obstacle> {
        if ends.iter().any(|&(cell, side)| self.opens(cell, side) && !self.is_fenced(cell, side)) {
            return Err(Obstacle::Ditch);
        }
        for (cell, side) in ends {
            self.fences[cell] ^= side.bit();
        }
        Ok(())
    }
}

/// The sides of a cell that must be open, because they face the inlet or an opening of a pinned
/// piece. Digging opens them together with the cell's first ditch.
fn forced_sides(given: &Field, cell: Cell) -> u8 {
    let is_forced = |&side: &Direction| {
        given.opens(cell.beside(side), side.opposite())
            || (cell, side) == (given.inlet, Direction::Up)
    };
    Direction::ALL.into_iter().filter(is_forced).map(Direction::bit).sum()
}
