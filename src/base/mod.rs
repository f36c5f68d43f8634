//! Small foundations that know nothing of any game.

pub(crate) mod date;
pub(crate) mod geometry;
pub(crate) mod grid;
pub(crate) mod job;
pub(crate) mod rng;
pub(crate) mod text;
