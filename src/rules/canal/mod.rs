//! Canal: its rules, its coach and its puzzles.

pub(crate) mod classic;
pub(crate) mod coach;
mod field;
mod piece;
pub(crate) mod puzzle;

pub(crate) use field::{Field, Plot, Water};
pub(crate) use piece::{Piece, PieceSet};

/// The indices of the bits that are set, lowest first.
fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(lowest)
    })
}
