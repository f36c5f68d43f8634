//! Harvest: rules H1 to H13 of `docs/harvest.md`, and their solver.

pub(crate) mod field;
pub(crate) mod position;
pub(crate) mod solve;
pub(crate) mod step;
#[cfg(test)]
mod tests;
