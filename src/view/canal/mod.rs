//! The screens on which Canal is played, and what Classic and the puzzles share.

pub(super) mod puzzle;
