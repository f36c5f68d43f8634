//! Canal: its rules, its coach and its puzzles.

pub(crate) mod classic;
pub(crate) mod coach;
mod field;
mod piece;
pub(crate) mod puzzle;

pub(crate) use field::{Field, Plot, Water};
pub(crate) use piece::{Piece, Pieces};
