//! What Classic Canal and the puzzles share: the field, its picture and its cursor.

pub(crate) mod example;
pub(crate) mod marks;
pub(crate) mod narrate;
pub(crate) mod painter;
pub(crate) mod state;
pub(crate) mod view;
