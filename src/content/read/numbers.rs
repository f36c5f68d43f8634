//! What the numbers of a number grid mean, and which of them is the wall.

use super::check::regions;
use super::symbols::Key;
use super::table::Table;
use super::usual::border;
use super::{CORRIDOR, Cause, Meaning, Meanings, ReadError, ReadOptions, WALL};
use crate::base::grid::Cell;
use crate::base::text::Text;

pub(super) fn key(wall: char, corridor: char) -> Key {
    Box::new(move |symbol| match symbol {
        _ if symbol == wall => Some(WALL),
        _ if symbol == corridor => Some(CORRIDOR),
        'S' | '2' => Some(Meaning::Start),
        'E' | 'F' | '3' => Some(Meaning::Target(None)),
        _ => None,
    })
}

pub(super) fn check_shape(table: &Table, options: &ReadOptions) -> Result<(), ReadError> {
    let mut widths: Vec<usize> = table.rows.iter().map(|row| row.symbols.len()).collect();
    widths.sort();
    let (expected, mut threes) = (widths[widths.len() / 2], 0);
    for row in &table.rows {
        let cells = row.symbols.len();
        if let Some(hole) = row.symbols.iter().position(|cell| cell.symbol == ' ') {
            return Err(Cause::EmptyCell.at(row.place(hole)));
        }
        if cells != expected {
            return Err(Cause::UnevenRow { cells, expected }.at(row.place(cells.min(expected))));
        }
        for index in (0..cells)
            .filter(|&index| row.symbols[index].symbol == '3' && !row.symbols[index].is_word)
        {
            threes += 1;
            if threes > 1 && options.to.is_empty() && !options.is_wall('3') {
                return Err(Cause::TwoThrees.at(row.place(index)));
            }
        }
    }
    // A lone line of digits is more likely a number than a maze.
    if table.rows.len() < 2 { Err(Cause::NoMaze.into()) } else { Ok(()) }
}

/// How much a reading looks like a maze, whatever its ends.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Look {
    Nothing,
    /// Walled, but so small or so broken up that it may be chance.
    Enclosed,
    /// One large corridor.
    Whole,
    /// Walled, with one large corridor and at most a pocket or two.
    Walled,
}

/// What speaks for one reading.
pub(super) struct Evidence {
    look: Look,
    gaps: usize,
    has_marks: bool,
    /// The marks, or else the corners.
    joins_ends: bool,
    /// How many likelier ways to count the file's ends are ruled out. `None` if all are.
    rank: Option<usize>,
}

impl Evidence {
    pub(super) fn of(meanings: &Meanings, rank: Option<usize>) -> Self {
        let ((labels, areas), size) = (regions(meanings), meanings.size());
        let marks: Vec<Cell> = meanings.cells_where(|meaning| meaning.role().is_some()).collect();
        let ends = if marks.len() > 1 {
            marks.clone()
        } else {
            vec![marks.first().copied().unwrap_or_default(), size.cell(size.area() - 1)]
        };
        let (border, corridor) = (border(size), areas.iter().sum::<usize>());
        let gaps = border.iter().filter(|&&cell| meanings[cell] != WALL).count();
        let cohesion = 100 * areas.iter().max().unwrap_or(&0) / corridor.max(1);
        let inside = 100 * (corridor - gaps) / (size.area() - border.len()).max(1);
        let is_walled = gaps <= (border.len() / 10).max(2);
        let look = match () {
            _ if is_walled && cohesion >= 90 && corridor - gaps >= 7 && inside >= 40 => {
                Look::Walled
            }
            _ if is_walled && corridor > 1 && inside >= 30 && (gaps == 0 || cohesion == 100) => {
                Look::Enclosed
            }
            _ if cohesion == 100 && corridor >= 20 && 100 * corridor >= 45 * size.area() => {
                Look::Whole
            }
            _ => Look::Nothing,
        };
        let joins_ends =
            ends.iter().all(|&cell| meanings[cell] != WALL && labels[cell] == labels[ends[0]]);
        Self {
            look,
            gaps,
            has_marks: marks.len() > 1,
            joins_ends: joins_ends && rank.is_some(),
            rank,
        }
    }
}

/// Which of the readings with 0 and with 1 as the wall is meant, and why. `None` if the evidence disagrees.
pub(super) fn likelier(evidence: &[Evidence; 2], has_size: bool) -> Option<(usize, Text)> {
    let only = |test: &dyn Fn(&Evidence) -> bool| match evidence.each_ref().map(test) {
        [true, false] => Some(0),
        [false, true] => Some(1),
        _ => None,
    };
    let has_marks = evidence.iter().any(|reading| reading.has_marks);
    if let Some(walled) = only(&|reading| reading.look == Look::Walled && reading.rank.is_some()) {
        let is_contradicted =
            has_marks && !evidence[walled].joins_ends && evidence[1 - walled].joins_ends;
        return (!is_contradicted).then_some((walled, Text::WallByBorder));
    }
    let best_rank = evidence.iter().filter_map(|reading| reading.rank).min();
    let joined = only(&|reading| reading.joins_ends && reading.rank == best_rank);
    let Some(joined) = joined else {
        // The ends tell nothing, so the look decides. A contest's small grids may have any look.
        let is_telling = |reading: &Evidence| {
            reading.look >= Look::Enclosed
                && reading.rank.is_some()
                && (reading.joins_ends || !has_marks || reading.gaps == 0)
        };
        return only(&is_telling).filter(|_| !has_size).map(|telling| (telling, Text::WallByShape));
    };
    let (ours, other) = (&evidence[joined], &evidence[1 - joined]);
    match other.look {
        _ if has_marks && !other.joins_ends || other.rank.is_none() => {
            Some((joined, Text::WallByEnds))
        }
        Look::Enclosed if joined == 0 && other.gaps == 0 && !has_size => {
            Some((1, Text::WallByBorder))
        }
        Look::Enclosed => None,
        Look::Whole if !has_marks && !has_size && ours.look == Look::Nothing => {
            Some((1 - joined, Text::WallByShape))
        }
        _ => Some((joined, Text::WallByEnds)),
    }
}
