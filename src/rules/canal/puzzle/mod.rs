//! Canal puzzles: every piece is known, every opening must meet another, and one layout fits.

mod deduce;
pub(crate) mod generate;
pub(crate) mod hint;
#[cfg(test)]
mod tests;
pub(crate) mod work;

use super::{Field, Piece, Plot};
use crate::base::grid::Cell;

/// How many there are of each piece, by [`Piece::index`].
pub(crate) type Tray = [u8; Piece::COUNT];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    /// The field as the player first sees it, with its rocks and the pinned pieces that cannot
    /// move.
    pub(crate) given: Field,
    pub(crate) solution: Field,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Lay(Cell, Piece),
    Lift(Cell),
}

impl Puzzle {
    /// Solves a puzzle. Returns `None` unless the tray fills the field in exactly one way.
    pub(crate) fn new(given: Field, tray: Tray) -> Option<Self> {
        let [solution] = deduce::solutions(&given, tray).try_into().ok()?;
        Some(Self { given, solution })
    }

    /// The pieces of the solution that have not yet been laid on a field.
    pub(crate) fn tray(&self, field: &Field) -> Tray {
        let all = count_pieces(&self.solution);
        let laid = count_pieces(field);
        std::array::from_fn(|piece| all[piece].saturating_sub(laid[piece]))
    }

    /// How many of a piece the tray has left. It is negative if the player has dug more of that
    /// shape than the solution has.
    pub(crate) fn remaining(&self, piece: Piece, field: &Field) -> i8 {
        count_pieces(&self.solution)[piece.index()] as i8 - count_pieces(field)[piece.index()] as i8
    }

    /// The fewest pieces that must be laid.
    pub(crate) fn par(&self) -> u32 {
        self.given.empty_cells().count() as u32
    }

    /// Whether the player may lay and lift pieces on a cell.
    pub(crate) fn is_editable(&self, cell: Cell) -> bool {
        self.given.plots.get(cell) == Some(Plot::Empty)
    }

    /// Makes a move, and returns whether it was legal. An illegal move changes nothing.
    pub(crate) fn apply(&self, field: &mut Field, next_move: Move) -> bool {
        match next_move {
            Move::Lay(cell, piece) => {
                let is_empty = field.plots.get(cell) == Some(Plot::Empty);
                if !is_empty || self.tray(field)[piece.index()] == 0 {
                    return false;
                }
                field.plots[cell] = Plot::Canal(piece);
            }
            Move::Lift(cell) => {
                if !self.is_editable(cell) || field.plots[cell] == Plot::Empty {
                    return false;
                }
                field.plots[cell] = Plot::Empty;
            }
        }
        true
    }
}

/// Whether a field meets the goal: it is full, all of it is wet, and every opening meets another.
pub(crate) fn is_solved(field: &Field) -> bool {
    field.is_full() && field.dead_openings().next().is_none() && !field.is_lost()
}

pub(crate) fn tray_of(pieces: impl IntoIterator<Item = Piece>) -> Tray {
    let mut tray = Tray::default();
    for piece in pieces {
        tray[piece.index()] = tray[piece.index()].saturating_add(1);
    }
    tray
}

/// The inverse of [`tray_of`]: each piece, as many times as the tray has it.
#[cfg(any(test, feature = "tools"))]
pub(crate) fn pieces_in(tray: Tray) -> impl Iterator<Item = Piece> {
    Piece::all().flat_map(move |piece| std::iter::repeat_n(piece, tray[piece.index()].into()))
}

fn count_pieces(field: &Field) -> Tray {
    tray_of(field.plots.values().iter().filter_map(|plot| plot.piece()))
}
