//! The start and the goal, where a file gives them as coordinates and not as markers in the grid.

use crate::base::grid::{Cell, Grid};
use crate::content::read::decode::half_width_text;
use crate::content::read::{Meaning, ReadOptions, Role, WALL, has_marker};

const START_WORDS: [&str; 8] =
    ["start", "source", "src", "begin", "entry", "entrance", "起点", "入口"];
const GOAL_WORDS: [&str; 10] =
    ["end", "goal", "destination", "dest", "dst", "target", "exit", "finish", "终点", "出口"];
/// Words that may stand between a name and its numbers, as in `start = new Point(3, 1)`.
const FILLER_WORDS: [&str; 7] = ["pos", "point", "cell", "at", "is", "new", "int"];

/// Coordinates are clamped to these bounds, which lie outside any maze, so that nothing overflows.
const MIN_COORDINATE: i32 = -9;
const MAX_COORDINATE: i32 = 9999;

/// The kind of text that the coordinates come from, which decides how they may be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CoordinateStyle {
    /// A programming contest's input, which most often puts the row first and counts from 1.
    Contest,
    /// Source code, which counts from 0 and most often puts the row first.
    Program,
    /// The hex format, which always writes `x,y` and counts from 0.
    Hex,
}

/// One way to turn a pair of numbers into a cell.
#[derive(Clone, Copy)]
enum Indexing {
    /// The row comes first. The number is the index of the first row and column: 0 or 1.
    RowFirst(i32),
    /// The column comes first, and the number is again the first index.
    ColumnFirst(i32),
}

impl CoordinateStyle {
    /// The indexings to try, with the likeliest first.
    fn indexings(self) -> &'static [Indexing] {
        use Indexing::{ColumnFirst, RowFirst};
        match self {
            Self::Contest => &[RowFirst(1), RowFirst(0), ColumnFirst(1), ColumnFirst(0)],
            Self::Program => &[RowFirst(0), ColumnFirst(0)],
            Self::Hex => &[ColumnFirst(0)],
        }
    }
}

impl Indexing {
    fn cell(self, pair: [i32; 2], is_drawing: bool) -> Cell {
        let [first, second] = pair.map(|number| number.clamp(MIN_COORDINATE, MAX_COORDINATE));
        let cell = match self {
            Self::RowFirst(base) => Cell::new(first - base, second - base),
            Self::ColumnFirst(base) => Cell::new(second - base, first - base),
        };
        if is_drawing { Cell::new(2 * cell.row + 1, 2 * cell.col + 1) } else { cell }
    }
}

/// The pairs of numbers as the file writes them. How they count is not yet known.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Endpoints {
    pub(crate) start: Option<[i32; 2]>,
    pub(crate) goal: Option<[i32; 2]>,
    /// The first line of the file that gives either pair.
    pub(crate) line: u32,
    pub(crate) style: CoordinateStyle,
}

impl Endpoints {
    /// Finds coordinates that follow a name, as in `start = [3, 1]` or `Goal: (5, 7)`.
    /// Each line comes with its number. If a name occurs twice, the first one counts.
    pub(crate) fn named_in<'a>(lines: impl IntoIterator<Item = (&'a str, u32)>) -> Option<Self> {
        let mut start = None;
        let mut goal = None;
        let mut first_line = None;
        let mut style = CoordinateStyle::Contest;
        for (text, line) in lines {
            let text = half_width_text(text).to_lowercase();
            let words: Vec<&str> = text
                .split(|symbol: char| !symbol.is_alphanumeric())
                .filter(|word| !word.is_empty() && !FILLER_WORDS.contains(word))
                .collect();
            for [name, first, second] in words.array_windows() {
                let Ok(first) = first.parse() else { continue };
                let Ok(second) = second.parse() else { continue };
                if START_WORDS.contains(name) {
                    start.get_or_insert([first, second]);
                } else if GOAL_WORDS.contains(name) {
                    goal.get_or_insert([first, second]);
                } else {
                    continue;
                }
                first_line.get_or_insert(line);
                if text.contains(['=', '[']) {
                    style = CoordinateStyle::Program;
                }
            }
        }
        Some(Self { start, goal, line: first_line?, style })
    }

    /// Writes the start and the goal into the grid, by the likeliest indexing that puts them on two
    /// different open cells and agrees with any markers that the grid already has.
    ///
    /// Returns that indexing's rank, where 0 is the likeliest, or `None` if no indexing fits.
    pub(in crate::content::read) fn mark(
        &self,
        meanings: &mut Grid<Meaning>,
        is_drawing: bool,
        options: &ReadOptions,
    ) -> Option<usize> {
        let has_start = has_marker(meanings, Role::Start);
        let has_goal = has_marker(meanings, Role::Goal);
        // The flags override the file's coordinates.
        let mut start = if options.from.is_none() { self.start } else { None };
        let mut goal = if options.to.is_empty() { self.goal } else { None };
        // If the grid marks only the start, a single pair of numbers gives the goal.
        if self.goal.is_none() && has_start && !has_goal && options.from.is_none() {
            goal = start.take();
        }
        for (rank, indexing) in self.style.indexings().iter().enumerate() {
            let start = start.map(|pair| indexing.cell(pair, is_drawing));
            let goal = goal.map(|pair| indexing.cell(pair, is_drawing));
            let start_fits = start.is_none_or(|cell| fits(meanings, cell, Role::Start, has_start));
            let goal_fits = goal.is_none_or(|cell| fits(meanings, cell, Role::Goal, has_goal));
            let are_one_cell = start.is_some() && start == goal;
            if !start_fits || !goal_fits || are_one_cell {
                continue;
            }
            if !has_start && let Some(cell) = start {
                meanings[cell] = Meaning::Start;
            }
            if !has_goal && let Some(cell) = goal {
                meanings[cell] = Meaning::Target(None);
            }
            return Some(rank);
        }
        None
    }
}

/// Whether a cell can take a role. If the grid already marks that role, the cell must be such a
/// marker. Otherwise it must be an open cell without any marker.
fn fits(meanings: &Grid<Meaning>, cell: Cell, role: Role, is_marked: bool) -> bool {
    let Some(meaning) = meanings.get(cell) else { return false };
    if is_marked {
        meaning.role() == Some(role)
    } else {
        meaning != WALL && meaning.role().is_none()
    }
}
