//! Builds a maze from the meanings of a table's cells, and checks that it can be played.

use crate::base::grid::{Cell, Direction, Grid};
use crate::content::read::table::Table;
use crate::content::read::{CORRIDOR, Cause, Meaning, ReadError, Role, WALL};
use crate::rules::maze::solve::MAX_EXACT_STOPS;
use crate::rules::maze::{Digit, MAX_TARGETS, Maze, Tile, distances_from_start};

/// The table is needed only to say where in the file an error lies.
pub(super) fn maze(meanings: &Grid<Meaning>, table: &Table) -> Result<Maze, ReadError> {
    let mut starts = meanings.cells_where(|meaning| meaning.role() == Some(Role::Start));
    let start = starts.next().or_else(|| default_start(meanings)).ok_or(Cause::NoMaze)?;
    if let Some(second) = starts.next() {
        return Err(Cause::TwoStarts.at(table.place(second)));
    }
    let mut exits = meanings.cells_where(|meaning| meaning == Meaning::Exit);
    let exit = exits.next();
    if let Some(second) = exits.next() {
        return Err(Cause::TwoExits.at(table.place(second)));
    }
    let tiles = Grid::from_fn(meanings.size(), |cell| match meanings[cell] {
        Meaning::Tile(tile) => tile,
        Meaning::Start | Meaning::Home | Meaning::Target(_) | Meaning::Exit => Tile::Floor,
    });
    let home = if meanings[start] == Meaning::Home { Some(start) } else { exit };
    let mut maze = Maze { tiles, start, digits: digits(meanings)?, home };
    // With nothing to collect on the way, the exit is simply the one target.
    if maze.digits.is_empty()
        && let Some(cell) = exit
    {
        maze.digits = vec![Digit { cell, value: 1 }];
        maze.home = None;
    }

    let distances = distances_from_start(&maze);
    let mut goals = maze.digits.iter().map(|digit| digit.cell).chain(exit);
    if let Some(cell) = goals.find(|&cell| distances[cell].is_none()) {
        return Err(Cause::Unreachable.at(table.place(cell)));
    }
    let reachable_cells = distances.values().iter().flatten().count();
    if reachable_cells < 2 {
        return Err(Cause::NoMaze.into());
    }
    // A maze with doors, ice or bridges needs the exact solver, which has a limit.
    let stops = maze.digits.len() + maze.tiles.cells_where(|tile| tile == Tile::Bridge).count();
    if !maze.is_plain() && stops > MAX_EXACT_STOPS {
        return Err(Cause::TooManyStops.into());
    }
    // Digits can be dealt only into a plain maze, so a level must bring its own.
    if maze.digits.is_empty() && (!maze.is_plain() || maze.home.is_some()) {
        return Err(Cause::NoDigits.into());
    }
    Ok(maze)
}

/// Lists the targets. One that is not written as a digit is numbered by its place in reading order.
fn digits(meanings: &Grid<Meaning>) -> Result<Vec<Digit>, ReadError> {
    let mut digits = Vec::new();
    for cell in meanings.size().cells() {
        let Meaning::Target(written) = meanings[cell] else { continue };
        if digits.len() == MAX_TARGETS {
            return Err(Cause::TooManyTargets.into());
        }
        let ordinal = digits.len() as u16 + 1;
        digits.push(Digit { cell, value: written.map_or(ordinal, u16::from) });
    }
    Ok(digits)
}

/// The start of a maze that marks none: the first plain cell of the largest region.
fn default_start(meanings: &Grid<Meaning>) -> Option<Cell> {
    let Regions { labels, areas } = Regions::of(meanings);
    let largest_area = areas.iter().max()?;
    let largest = areas.iter().position(|area| area == largest_area)?;
    meanings
        .cells_where(|meaning| meaning == CORRIDOR)
        .find(|&cell| labels[cell] as usize == largest)
}

/// The connected regions of open cells, numbered from 0 in reading order.
pub(super) struct Regions {
    /// The number of each cell's region, or [`Self::NO_REGION`] for a wall.
    pub(super) labels: Grid<u32>,
    /// How many cells each region has.
    pub(super) areas: Vec<usize>,
}

impl Regions {
    const NO_REGION: u32 = u32::MAX;

    pub(super) fn of(meanings: &Grid<Meaning>) -> Self {
        let mut labels = Grid::filled(meanings.size(), Self::NO_REGION);
        let mut areas = Vec::new();
        let mut frontier = Vec::new();
        for first in meanings.cells_where(|meaning| meaning != WALL) {
            let mut area = 0;
            frontier.push(first);
            while let Some(cell) = frontier.pop() {
                if labels.get(cell) == Some(Self::NO_REGION) && meanings[cell] != WALL {
                    labels[cell] = areas.len() as u32;
                    area += 1;
                    frontier.extend(Direction::ALL.map(|side| cell.beside(side)));
                }
            }
            // The area is 0 if the cell belongs to a region that was found before.
            if area > 0 {
                areas.push(area);
            }
        }
        Self { labels, areas }
    }
}
