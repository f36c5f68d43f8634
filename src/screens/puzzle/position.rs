//! How far a puzzle has got, and how many lays that has taken.

use crate::base::grid::Cell;
use crate::model::history::Rules;
use crate::rules::canal::Field;
use crate::rules::canal::puzzle::{Move, Puzzle, is_solved};

#[derive(Clone)]
pub(crate) struct Position {
    pub(crate) field: Field,
    /// Lifting the latest piece takes its lay back, as undo does.
    pub(crate) lays: u32,
    /// The player's pieces on the field, oldest first.
    laid: Vec<Cell>,
}

impl Rules for Puzzle {
    type Move = Move;
    type Position = Position;

    fn start(&self) -> Position {
        Position { field: self.given.clone(), lays: 0, laid: Vec::new() }
    }

    fn apply(&self, position: &mut Position, next_move: Move) -> bool {
        if !self.apply(&mut position.field, next_move) {
            return false;
        }
        match next_move {
            Move::Lay(cell, _) => {
                position.lays += 1;
                position.laid.push(cell);
            }
            Move::Lift(cell) => {
                if position.laid.last() == Some(&cell) {
                    position.lays -= 1;
                }
                position.laid.retain(|&laid| laid != cell);
            }
        }
        true
    }

    fn is_finished(&self, position: &Position) -> bool {
        is_solved(&position.field)
    }
}
