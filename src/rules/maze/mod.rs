//! Number Maze: its rules, its solver and its generators.

pub(crate) mod classic;
pub(crate) mod expert;
pub(crate) mod generate;
pub(crate) mod review;
mod rules;
mod slides;
pub(crate) mod solve;

pub(crate) use rules::{Digit, MAX_SIDE, MAX_TARGETS, Maze, Tile, Walk, route_text};
pub(crate) use slides::distances_from_start;
