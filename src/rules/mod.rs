//! Each game's rules, solvers and generators. No game imports another.

pub(crate) mod canal;
pub(crate) mod harvest;
pub(crate) mod maze;
