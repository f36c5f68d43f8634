//! What the numbers of a number grid mean, and which of them is the wall.

use super::check::regions;
use super::row::MINUS_ONE;
use super::table::Table;
use super::{CORRIDOR, Cause, Meaning, Meanings, ReadError, WALL};
use crate::base::grid::{Cell, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WallNumber {
    Zero,
    One,
}

impl WallNumber {
    pub(crate) const BOTH: [Self; 2] = [Self::Zero, Self::One];
}

pub(super) fn read(table: &Table, wall: Option<WallNumber>) -> Result<Meanings, ReadError> {
    check_shape(table)?;
    let reading = |wall: char, corridor: char| {
        table.meanings(|symbol| match symbol {
            _ if symbol == wall => Some(WALL),
            _ if symbol == corridor => Some(CORRIDOR),
            'S' | '2' => Some(Meaning::Start),
            'E' | 'F' | '3' => Some(Meaning::Target(None)),
            _ => None,
        })
    };
    if table.count(&MINUS_ONE.to_string()) > 0 {
        return reading('0', MINUS_ONE);
    }
    match wall {
        Some(WallNumber::Zero) => reading('0', '1'),
        Some(WallNumber::One) => reading('1', '0'),
        None => likelier([reading('0', '1')?, reading('1', '0')?]),
    }
}

fn check_shape(table: &Table) -> Result<(), ReadError> {
    let mut widths: Vec<usize> = table.rows.iter().map(|row| row.symbols.len()).collect();
    widths.sort();
    let expected = widths[widths.len() / 2];
    let mut threes = 0;
    for row in &table.rows {
        let cells = row.marks().count();
        if cells != expected {
            let hole = row.symbols.iter().position(|cell| cell.symbol == ' ');
            return Err(Cause::UnevenRow { cells, expected }
                .at(row.place(hole.unwrap_or(cells.min(expected)))));
        }
        for index in (0..cells).filter(|&index| row.symbols[index].symbol == '3') {
            threes += 1;
            if threes > 1 {
                return Err(Cause::TwoThrees.at(row.place(index)));
            }
        }
    }
    // A lone line of digits is more likely a number than a maze.
    if table.rows.len() < 2 { Err(Cause::NoMaze.into()) } else { Ok(()) }
}

/// What speaks for one reading.
struct Evidence {
    /// The largest connected corridor's share of all corridor, in per cent, rounded down.
    cohesion: usize,
    has_marks: bool,
    joins_marks: bool,
    has_border: bool,
}

impl Evidence {
    fn of(meanings: &Meanings) -> Self {
        let (labels, areas) = regions(meanings);
        let is_mark = |meaning| !matches!(meaning, Meaning::Tile(_));
        let marks: Vec<u32> = meanings.cells_where(is_mark).map(|cell| labels[cell]).collect();
        let size = meanings.size();
        let is_outer =
            |cell: &Cell| Direction::ALL.iter().any(|&side| !size.contains(cell.beside(side)));
        let border =
            |kind| size.cells().filter(is_outer).filter(|&cell| meanings[cell] == kind).count();
        Self {
            cohesion: areas
                .iter()
                .max()
                .map_or(0, |largest| 100 * largest / areas.iter().sum::<usize>()),
            has_marks: marks.len() > 1,
            joins_marks: marks.iter().all(|&label| label == marks[0]),
            has_border: border(WALL) >= 3 * border(CORRIDOR),
        }
    }

    fn is_whole(&self) -> bool {
        self.joins_marks && self.cohesion == 100
    }

    /// A walled maze with a sealed pocket or two.
    fn is_nearly_whole(&self) -> bool {
        self.joins_marks && self.has_border && self.cohesion >= 90
    }
}

fn likelier(readings: [Meanings; 2]) -> Result<Meanings, ReadError> {
    let evidence = [0, 1].map(|index| Evidence::of(&readings[index]));
    let only = |test: fn(&Evidence) -> bool| match evidence.each_ref().map(test) {
        [true, false] => Some(0),
        [false, true] => Some(1),
        _ => None,
    };
    let choice = match only(Evidence::is_whole) {
        // The walls of many a maze hang together too, so a pocket alone must not turn it inside out.
        Some(whole) => Some(whole).filter(|_| !evidence[1 - whole].is_nearly_whole()),
        None => only(|reading| reading.has_marks && reading.joins_marks)
            .or_else(|| only(|reading| reading.has_border)),
    };
    choice.and_then(|index| readings.into_iter().nth(index)).ok_or(Cause::WhichWall.into())
}
