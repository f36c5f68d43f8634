//! What the screens of all games share: the bars round the board, and the result card.

pub(crate) mod bars;
pub(crate) mod card;
pub(crate) mod playback;
pub(crate) mod undo;
