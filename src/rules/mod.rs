//! Each game's rules, solvers and generators. Harvest borrows the canal's pieces and the maze's
//! digits; otherwise the games know nothing of each other.

pub(crate) mod canal;
pub(crate) mod harvest;
pub(crate) mod maze;
