//! The next thing to do in a puzzle, with the plainest reason that forces it.

use super::deduce::Candidates;
use super::{Move, Puzzle};
use crate::base::grid::{Cell, Direction};
use crate::rules::canal::{Field, Piece};

/// Why a hint's move is right, as the player is told it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HintReason {
    /// The piece on the cell has an opening that the solution does not have.
    WrongPiece,
    /// The piece's openings are all right, but it lacks one or more.
    Unfinished,
    /// No other piece in the tray fits the neighbours.
    OnlyPiece,
    /// The piece fits no more cells than the tray has of it.
    OnlyPlace,
    /// The piece follows, with no guess, from what the other empty cells can hold.
    Follows,
    /// Any other piece runs into a contradiction some moves later.
    WhatIf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) next_move: Move,
    pub(crate) reason: HintReason,
}

/// Returns the next move, or `None` if the field is solved. Mistakes are lifted before anything is
/// laid.
pub(crate) fn hint(puzzle: &Puzzle, field: &Field) -> Option<Hint> {
    let is_wrong = |&cell: &Cell| {
        field.plots[cell].piece().is_some() && field.plots[cell] != puzzle.solution.plots[cell]
    };
    let is_unfinished = |&cell: &Cell| {
        Direction::ALL
            .into_iter()
            .all(|side| !field.opens(cell, side) || puzzle.solution.opens(cell, side))
    };
    let mistakes: Vec<Cell> = field.soil().filter(is_wrong).collect();
    if let Some(&cell) = mistakes.iter().find(|cell| !is_unfinished(cell)) {
        return Some(Hint { next_move: Move::Lift(cell), reason: HintReason::WrongPiece });
    }
    if let Some(&cell) = mistakes.first() {
        return Some(Hint { next_move: Move::Lift(cell), reason: HintReason::Unfinished });
    }
    let (cell, reason) = easiest_cell(Candidates::new(field, puzzle.tray(field)))?;
    Some(Hint { next_move: Move::Lay(cell, puzzle.solution.plots[cell].piece()?), reason })
}

/// The empty cell whose piece is easiest to work out, and the kind of reasoning that it takes.
fn easiest_cell(glance: Candidates) -> Option<(Cell, HintReason)> {
    if let Some((cell, _)) = glance.empty_cells().find(|(_, pieces)| pieces.len() == 1) {
        return Some((cell, HintReason::OnlyPiece));
    }
    if let Some(cell) = Piece::all().find_map(|piece| glance.only_places(piece)?.pop()) {
        return Some((cell, HintReason::OnlyPlace));
    }
    // Take the cell with the fewest candidates after propagation, and among those the one that
    // had the fewest at a glance.
    let propagated = glance.clone().propagated()?;
    let (cell, candidates_left, _) = propagated
        .empty_cells()
        .zip(glance.empty_cells())
        .map(|((cell, after), (_, before))| (cell, after.len(), before.len()))
        .min_by_key(|&(_, after, before)| (after, before))?;
    let reason = if candidates_left == 1 { HintReason::Follows } else { HintReason::WhatIf };
    Some((cell, reason))
}

/// Rates a puzzle by following its hints, and adding up how hard the reason for each one is.
#[cfg(any(test, feature = "tools"))]
pub(crate) fn difficulty(puzzle: &Puzzle) -> u32 {
    let mut field = puzzle.given.clone();
    let mut total = 0;
    while let Some(hint) = hint(puzzle, &field) {
        puzzle.apply(&mut field, hint.next_move);
        total += match hint.reason {
            HintReason::WrongPiece | HintReason::Unfinished | HintReason::OnlyPiece => 1,
            HintReason::OnlyPlace => 3,
            HintReason::Follows => 6,
            HintReason::WhatIf => 20,
        };
    }
    total
}
