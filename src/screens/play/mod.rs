//! What the screens of all games share: the bars round the board, undo, hints and the result card.

pub(crate) mod bars;
pub(crate) mod card;
mod describe;
pub(crate) mod playback;
pub(crate) mod solver;
pub(crate) mod undo;
pub(crate) mod walking;
