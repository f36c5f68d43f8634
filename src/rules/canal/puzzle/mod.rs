//! Canal puzzles: every piece is known, every opening must meet another, and one layout fits.

mod deduce;
pub(crate) mod generate;
pub(crate) mod hint;
#[cfg(test)]
mod tests;
pub(crate) mod work;

use super::{Field, Piece, Plot};
use crate::base::grid::Cell;

/// How many there are of each piece.
pub(crate) type Tray = [u8; Piece::COUNT];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    /// The rocks and the pinned pieces.
    pub(crate) given: Field,
    pub(crate) solution: Field,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Lay(Cell, Piece),
    Lift(Cell),
}

impl Puzzle {
    /// `None` unless the tray fills the field in exactly one way.
    pub(crate) fn new(given: Field, tray: Tray) -> Option<Self> {
        let [solution] = deduce::solutions(&given, tray).try_into().ok()?;
        Some(Self { given, solution })
    }

    /// The pieces that are not on a field.
    pub(crate) fn tray(&self, field: &Field) -> Tray {
        let (all, laid) = (count_pieces(&self.solution), count_pieces(field));
        std::array::from_fn(|piece| all[piece].saturating_sub(laid[piece]))
    }

    /// How many of a piece the tray has left. Digging can take it below 0.
    pub(crate) fn left_of(&self, piece: Piece, field: &Field) -> i8 {
        count_pieces(&self.solution)[piece.index()] as i8 - count_pieces(field)[piece.index()] as i8
    }

    /// The fewest pieces that must be laid.
    pub(crate) fn par(&self) -> u32 {
        self.given.empty_cells().count() as u32
    }

    /// Whether the player may lay and lift pieces on a cell.
    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        self.given.plots.get(cell) == Some(Plot::Empty)
    }

    /// Makes a move and tells whether it was legal. One that is not changes nothing.
    pub(crate) fn apply(&self, field: &mut Field, next_move: Move) -> bool {
        let (Move::Lay(cell, _) | Move::Lift(cell)) = next_move;
        let is_empty = field.plots.get(cell) == Some(Plot::Empty);
        match next_move {
            Move::Lay(_, piece) if is_empty && self.tray(field)[piece.index()] > 0 => {
                field.plots[cell] = Plot::Canal(piece);
            }
            Move::Lift(_) if self.is_free(cell) && !is_empty => field.plots[cell] = Plot::Empty,
            _ => return false,
        }
        true
    }
}

/// The goal as the player is told it: a full field, all of it wet, and no opening unmet.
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

#[cfg(any(test, feature = "tools"))]
pub(crate) fn pieces_in(tray: Tray) -> impl Iterator<Item = Piece> {
    Piece::all().flat_map(move |piece| std::iter::repeat_n(piece, tray[piece.index()].into()))
}

fn count_pieces(field: &Field) -> Tray {
    tray_of(field.plots.values().iter().filter_map(|plot| plot.piece()))
}
