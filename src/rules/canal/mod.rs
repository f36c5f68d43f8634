//! Canal: its rules, its coach and its puzzles.

pub(crate) mod classic;
pub(crate) mod coach;
mod field;
mod piece;
pub(crate) mod puzzle;

pub(crate) use field::{Field, Plot, Water};
pub(crate) use piece::{Piece, Pieces};

/// The members of a set that is kept as bits, lowest first.
fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
