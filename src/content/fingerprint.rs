//! Checksums that tell boards apart, whatever their files are called. The save keeps stars and
//! rounds under them, so they must never change.

use super::draft::DraftBoard;
use super::harvest_file;
use crate::rules::harvest::field::HarvestLevel;
use crate::rules::maze::{Digit, Maze};
use serde_json::json;

pub(crate) fn of_board(board: &DraftBoard) -> u32 {
    match board {
        DraftBoard::Maze(maze) => of_maze(maze, &maze.digits),
        DraftBoard::Harvest(level) => of_harvest(level),
    }
}

/// `digits` must be empty if they were dealt, and not read from the maze's file.
pub(crate) fn of_maze(maze: &Maze, digits: &[Digit]) -> u32 {
    let digits: Vec<_> = digits.iter().map(|digit| (digit.cell, digit.value)).collect();
    let description = json!([maze.map(), maze.start, maze.home.is_some(), digits]);
    crc32fast::hash(description.to_string().as_bytes())
}

pub(crate) fn of_harvest(level: &HarvestLevel) -> u32 {
    crc32fast::hash(harvest_file::written(level, &level.start).join("\n").as_bytes())
}
