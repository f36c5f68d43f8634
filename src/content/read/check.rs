//! Makes a maze of the symbols' meanings, and checks that it can be played.

use super::table::Table;
use super::{Cause, Meaning, Meanings, ReadError, WALL};
use crate::base::grid::{Cell, Direction, Grid};
use crate::rules::maze::solve::MAX_EXACT_STOPS;
use crate::rules::maze::{Digit, MAX_TARGETS, Maze, Tile, distances_from_start};

pub(super) fn maze(meanings: &Meanings, table: &Table) -> Result<Maze, ReadError> {
    let mut starts =
        meanings.cells_where(|meaning| matches!(meaning, Meaning::Start | Meaning::Home));
    let start = starts.next().or_else(|| default_start(meanings)).ok_or(Cause::NoMaze)?;
    if let Some(second) = starts.next() {
        return Err(Cause::TwoStarts.at(table.place(second)));
    }
    let tiles = Grid::from_fn(meanings.size(), |cell| match meanings[cell] {
        Meaning::Tile(tile) => tile,
        _ => Tile::Floor,
    });
    let mut exits = meanings.cells_where(|meaning| meaning == Meaning::Exit);
    let exit = exits.next();
    if let Some(second) = exits.next() {
        return Err(Cause::TwoExits.at(table.place(second)));
    }
    let mut maze = Maze {
        tiles,
        start,
        digits: digits(meanings)?,
        home: (meanings[start] == Meaning::Home).then_some(start).or(exit),
    };

    if maze.digits.is_empty()
        && let Some(cell) = exit
    {
        (maze.digits, maze.home) = (vec![Digit { cell, value: 1 }], None);
    }
    let distances = distances_from_start(&maze);
    if let Some(cell) = maze
        .digits
        .iter()
        .map(|digit| digit.cell)
        .chain(exit)
        .find(|&cell| distances[cell].is_none())
    {
        return Err(Cause::Unreachable.at(table.place(cell)));
    }
    if distances.values().iter().flatten().count() < 2 {
        return Err(Cause::NoMaze.into());
    }
    let stops = maze.digits.len() + maze.tiles.cells_where(|tile| tile == Tile::Bridge).count();
    if !maze.is_plain() && stops > MAX_EXACT_STOPS {
        return Err(Cause::TooManyStops.into());
    }
    if maze.digits.is_empty() && (!maze.is_plain() || maze.home.is_some()) {
        return Err(Cause::Unsolvable.into());
    }
    Ok(maze)
}

/// Targets that are not written as digits are numbered in reading order.
fn digits(meanings: &Meanings) -> Result<Vec<Digit>, ReadError> {
    let targets = meanings.size().cells().filter_map(|cell| match meanings[cell] {
        Meaning::Target(digit) => Some((cell, digit)),
        _ => None,
    });
    let numbered = targets.zip(1..=MAX_TARGETS as u16 + 1);
    let digits: Vec<Digit> = numbered
        .map(|((cell, digit), count)| Digit { cell, value: digit.map_or(count, u16::from) })
        .collect();
    if digits.len() > MAX_TARGETS { Err(Cause::TooManyTargets.into()) } else { Ok(digits) }
}

/// The first free cell of the largest connected corridor.
fn default_start(meanings: &Meanings) -> Option<Cell> {
    let (labels, areas) = regions(meanings);
    let largest = (0..areas.len()).rev().max_by_key(|&label| areas[label])?;
    let mut floor = meanings.cells_where(|meaning| meaning == Meaning::Tile(Tile::Floor));
    floor.find(|&cell| labels[cell] as usize == largest)
}

/// Numbers the connected corridors in reading order, and counts the cells of each.
pub(super) fn regions(meanings: &Meanings) -> (Grid<u32>, Vec<usize>) {
    const NONE: u32 = u32::MAX;
    let (mut labels, mut areas) = (Grid::filled(meanings.size(), NONE), Vec::new());
    let mut frontier = Vec::new();
    for first in meanings.cells_where(|meaning| meaning != WALL) {
        let mut area = 0;
        frontier.push(first);
        while let Some(cell) = frontier.pop() {
            if labels.get(cell) == Some(NONE) && meanings[cell] != WALL {
                labels[cell] = areas.len() as u32;
                area += 1;
                frontier.extend(Direction::ALL.map(|side| cell.beside(side)));
            }
        }
        if area > 0 {
            areas.push(area);
        }
    }
    (labels, areas)
}
