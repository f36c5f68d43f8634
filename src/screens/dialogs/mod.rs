//! The dialogs that belong to no one game.

pub(crate) mod keys;
