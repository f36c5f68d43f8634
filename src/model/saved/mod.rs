//! The saved forms that all games share. They stand apart from the live types, which may change.

pub(crate) mod attempt;
pub(crate) mod deal;
