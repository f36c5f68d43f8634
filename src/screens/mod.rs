//! The screens. Each has a folder that holds its controls, layout, drawing, save and state line.

pub(crate) mod about;
pub(crate) mod canal;
pub(crate) mod dialogs;
pub(crate) mod editor;
pub(crate) mod field;
pub(crate) mod games;
pub(crate) mod harvest;
pub(crate) mod maze;
pub(crate) mod narrator;
pub(crate) mod play;
pub(crate) mod puzzle;
pub(crate) mod screen;
pub(crate) mod title;
pub(crate) mod valley;
