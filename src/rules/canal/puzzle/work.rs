//! The player's work on a puzzle: pieces laid from the tray, ditches dug, and marks of what is sure.

use super::{Move, Puzzle, count_pieces, is_solved};
use crate::base::grid::{Cell, Direction, Grid};
use crate::rules::canal::{Field, Piece, Plot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    Tray(Move),
    /// Opens the ditch from a cell to its neighbour, or closes it.
    Dig(Cell, Direction),
    /// Marks that edge as surely closed, or takes the mark away.
    Fence(Cell, Direction),
    /// Marks a piece as surely right, or takes the mark away.
    Lock(Cell),
}

/// Why a stroke changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// A rock, a pinned piece or the field's edge.
    Fixed,
    Fence,
    Lock,
    /// The ditch is there, and cannot be closed or fenced.
    Ditch,
    NoPiece,
}

#[derive(Clone)]
pub(crate) struct Work {
    pub(crate) field: Field,
    /// The one open side of each half-dug cell, as its [`Direction::bit`]. The field has it as empty.
    pub(crate) stubs: Grid<u8>,
    /// The fenced sides of each cell.
    pub(crate) fences: Grid<u8>,
    pub(crate) locks: Grid<bool>,
    /// The pieces that are as they were laid from the tray, oldest first.
    laid: Vec<Cell>,
    /// How many of those were lifted when they were no longer the latest.
    wasted: u32,
}

impl Work {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let (field, size) = (puzzle.given.clone(), puzzle.given.size());
        Self {
            field,
            stubs: Grid::filled(size, 0),
            fences: Grid::filled(size, 0),
            locks: Grid::filled(size, false),
            laid: Vec::new(),
            wasted: 0,
        }
    }

    /// What is held against par.
    pub(crate) fn lays(&self, puzzle: &Puzzle) -> u32 {
        puzzle.par() - self.field.empty_cells().count() as u32 + self.wasted
    }

    /// Ditches may all meet, and yet make other pieces than the tray's.
    pub(crate) fn is_finished(&self, puzzle: &Puzzle) -> bool {
        is_solved(&self.field) && count_pieces(&self.field) == count_pieces(&puzzle.solution)
    }

    pub(crate) fn sides(&self, cell: Cell) -> u8 {
        self.field.plots[cell].piece().map_or(self.stubs[cell], Piece::sides)
    }

    fn opens(&self, cell: Cell, side: Direction) -> bool {
        self.sides(cell) & side.bit() != 0
    }

    pub(crate) fn make(&mut self, puzzle: &Puzzle, stroke: Stroke) -> Result<(), Obstacle> {
        match stroke {
            Stroke::Tray(next_move) => self.lay_or_lift(puzzle, next_move),
            Stroke::Dig(cell, way) => self.dig(puzzle, self.edge(cell, way)?),
            Stroke::Fence(cell, way) => self.fence(self.edge(cell, way)?),
            Stroke::Lock(cell) if !puzzle.is_free(cell) => Err(Obstacle::Fixed),
            Stroke::Lock(cell) if self.field.plots[cell] == Plot::Empty => Err(Obstacle::NoPiece),
            Stroke::Lock(cell) => {
                self.locks[cell] ^= true;
                Ok(())
            }
        }
    }

    fn lay_or_lift(&mut self, puzzle: &Puzzle, next_move: Move) -> Result<(), Obstacle> {
        let (Move::Lay(cell, _) | Move::Lift(cell)) = next_move;
        if self.locks.get(cell) == Some(true) {
            return Err(Obstacle::Lock);
        }
        let fills_in_a_stub = next_move == Move::Lift(cell) && self.stubs.get(cell) > Some(0);
        if !fills_in_a_stub && !puzzle.apply(&mut self.field, next_move) {
            return Err(Obstacle::Fixed);
        }
        self.stubs[cell] = 0;
        self.wasted += u32::from(self.laid.contains(&cell) && self.laid.last() != Some(&cell));
        self.laid.retain(|&laid| laid != cell);
        self.laid.extend((next_move != Move::Lift(cell)).then_some(cell));
        Ok(())
    }

    /// The two cells that share an edge, each with its side.
    fn edge(&self, cell: Cell, way: Direction) -> Result<[(Cell, Direction); 2], Obstacle> {
        let ends = [(cell, way), (cell.beside(way), way.opposite())];
        let is_soil = |&(cell, _): &(Cell, Direction)| {
            self.field.plots.get(cell).is_some_and(|plot| plot != Plot::Rock)
        };
        if ends.iter().all(is_soil) { Ok(ends) } else { Err(Obstacle::Fixed) }
    }

    fn dig(&mut self, puzzle: &Puzzle, ends: [(Cell, Direction); 2]) -> Result<(), Obstacle> {
        let is_open = ends.iter().all(|&(cell, side)| self.opens(cell, side));
        for (cell, side) in ends {
            match () {
                _ if self.fences[cell] & side.bit() != 0 => return Err(Obstacle::Fence),
                _ if puzzle.is_free(cell) && !self.locks[cell] => {}
                _ if is_open => return Err(Obstacle::Ditch),
                _ if self.opens(cell, side) => {}
                _ => return Err(if self.locks[cell] { Obstacle::Lock } else { Obstacle::Fixed }),
            }
        }
        for (cell, side) in ends {
            if puzzle.is_free(cell) && !self.locks[cell] {
                let (sides, sure) = (self.sides(cell), sure_sides(&puzzle.given, cell));
                let sides = if is_open { sides & !side.bit() } else { sides | side.bit() | sure };
                let piece = Piece::with_sides(sides);
                self.field.plots[cell] = piece.map_or(Plot::Empty, Plot::Canal);
                self.stubs[cell] =
                    if piece.is_some() || is_open && sides == sure { 0 } else { sides };
                self.laid.retain(|&laid| laid != cell);
            }
        }
        Ok(())
    }

    fn fence(&mut self, ends: [(Cell, Direction); 2]) -> Result<(), Obstacle> {
        if ends
            .iter()
            .any(|&(cell, side)| self.opens(cell, side) && self.fences[cell] & side.bit() == 0)
        {
            return Err(Obstacle::Ditch);
        }
        for (cell, side) in ends {
            self.fences[cell] ^= side.bit();
        }
        Ok(())
    }
}

/// The sides toward the inlet and the openings of pinned pieces. They open with the first ditch.
fn sure_sides(given: &Field, cell: Cell) -> u8 {
    let is_sure = |&side: &Direction| {
        given.opens(cell.beside(side), side.opposite())
            || (cell, side) == (given.inlet, Direction::Up)
    };
    Direction::ALL.into_iter().filter(is_sure).map(Direction::bit).sum()
}
