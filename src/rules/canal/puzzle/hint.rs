//! The next thing to do in a puzzle, with the plainest reason that forces it.

use super::deduce::Options;
use super::{Move, Puzzle};
use crate::base::grid::{Cell, Direction};
use crate::rules::canal::{Field, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    WrongPiece,
    /// The piece lacks a ditch, and has none too many.
    Unfinished,
    /// No other piece in the tray fits the neighbours.
    OnlyPiece,
    /// The piece fits no more cells than the tray has of it.
    OnlyPlace,
    /// It follows from what the empty cells around can hold.
    Follows,
    /// Any other piece runs into a contradiction some moves later.
    WhatIf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) next_move: Move,
    pub(crate) reason: Reason,
}

/// `None` for a solved field.
pub(crate) fn hint(puzzle: &Puzzle, field: &Field) -> Option<Hint> {
    let is_wrong = |&cell: &Cell| {
        field.plots[cell].piece().is_some() && field.plots[cell] != puzzle.solution.plots[cell]
    };
    let is_unfinished = |&cell: &Cell| {
        Direction::ALL
            .into_iter()
            .all(|side| !field.opens(cell, side) || puzzle.solution.opens(cell, side))
    };
    if let Some(cell) = field.soil().filter(is_wrong).min_by_key(is_unfinished) {
        let reason = if is_unfinished(&cell) { Reason::Unfinished } else { Reason::WrongPiece };
        return Some(Hint { next_move: Move::Lift(cell), reason });
    }
    let (cell, reason) = forced_cell(Options::at_a_glance(field, puzzle.tray(field)))?;
    Some(Hint { next_move: Move::Lay(cell, puzzle.solution.plots[cell].piece()?), reason })
}

fn forced_cell(glance: Options) -> Option<(Cell, Reason)> {
    if let Some((cell, _)) = glance.open().find(|(_, pieces)| pieces.len() == 1) {
        return Some((cell, Reason::OnlyPiece));
    }
    if let Some(cell) = Piece::all().find_map(|piece| glance.only_places(piece)?.pop()) {
        return Some((cell, Reason::OnlyPlace));
    }
    let thought = glance.clone().propagated()?;
    let cells = thought.open().zip(glance.open());
    let ((cell, left), _) =
        cells.min_by_key(|((_, left), (_, at_first))| (left.len(), at_first.len()))?;
    Some((cell, if left.len() == 1 { Reason::Follows } else { Reason::WhatIf }))
}

/// The effort of solving a puzzle by the plainest reason at each move.
#[cfg(any(test, feature = "tools"))]
pub(crate) fn difficulty(puzzle: &Puzzle) -> u32 {
    let mut field = puzzle.given.clone();
    let effort = || {
        let hint = hint(puzzle, &field)?;
        puzzle.apply(&mut field, hint.next_move);
        Some(match hint.reason {
            Reason::WrongPiece | Reason::Unfinished | Reason::OnlyPiece => 1,
            Reason::OnlyPlace => 3,
            Reason::Follows => 6,
            Reason::WhatIf => 20,
        })
    };
    std::iter::from_fn(effort).sum()
}
