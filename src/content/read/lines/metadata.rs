//! Interprets the lines of numbers round a grid, as programming contests write them.
//! Each of these lines is optional:
//!
//! ```text
//! 1            the number of mazes in the file
//! 2 4          the size
//! 1 2 2 3      the start and the goal, which may also come after the grid
//! #..#
//! #..#
//! 0 0          a terminator, which marks the end of the input
//! 2            the answer
//! ```

use crate::base::grid::Size;
use crate::content::read::decode::half_width_text;
use crate::content::read::table::endpoints::{CoordinateStyle, Endpoints};
use crate::content::read::{Cause, ReadError};
use crate::rules::maze::MAX_SIDE;

/// One line may hold a size, a start, a goal and one more number.
const MAX_NUMBERS: usize = 7;

/// A line that consists of a few whole numbers. It may yet turn out to be a row of a number grid.
#[derive(Clone, Debug)]
pub(crate) struct NumberLine {
    pub(crate) line: u32,
    pub(crate) values: Vec<i32>,
}

impl NumberLine {
    /// Parses a line such as `5 7`, `5x7` or `(1, 2)`. Returns `None` for any other line.
    pub(crate) fn parse(text: &str, line: u32) -> Option<Self> {
        let mut text = half_width_text(text);
        let is_side = |side: &str| side.trim().parse::<u16>().is_ok_and(|side| side > 1);
        if let Some((rows, cols)) = text.split_once(['x', 'X', '×'])
            && is_side(rows)
            && is_side(cols)
        {
            text = format!("{rows} {cols}");
        }
        let words = text
            .split(|symbol: char| symbol.is_whitespace() || ",;()[]\"".contains(symbol))
            .filter(|word| !word.is_empty());
        let mut values = Vec::new();
        for word in words {
            let value: i32 = word.parse().ok()?;
            // Nobody writes a number as `0011`, so that is a row of the grid.
            if value.to_string() != word || values.len() == MAX_NUMBERS {
                return None;
            }
            values.push(value);
        }
        (!values.is_empty()).then_some(Self { line, values })
    }

    fn is_single(&self) -> bool {
        self.values.len() == 1
    }

    /// Whether the line could mark the end of the input, as `0 0` and `-1 -1` do.
    fn is_terminator(&self) -> bool {
        self.values.iter().all(|&value| value <= 0 && value == self.values[0])
    }
}

pub(super) struct Metadata {
    /// The grid's width as its size line states it, or `None` if there is no size line.
    pub(super) width: Option<usize>,
    pub(super) endpoints: Option<Endpoints>,
}

/// Accounts for every number before and after a grid of a known size, or else refuses the file.
/// If `may_be_wider` is true, the size line may state a greater width than `size` has.
pub(super) fn parse(
    mut before: &[NumberLine],
    mut after: &[NumberLine],
    size: Size,
    may_be_wider: bool,
) -> Result<Metadata, ReadError> {
    if let [maze_count, rest @ ..] = before
        && maze_count.values == [1]
    {
        before = rest;
    }
    let stated = stated_size(before, size, may_be_wider);
    let width = stated.map(|stated| stated.width);
    // The numbers that follow the size, each with the number of its line.
    let remaining = |after: &[NumberLine]| -> Vec<(i32, u32)> {
        before
            .iter()
            .chain(after)
            .flat_map(|numbers| numbers.values.iter().map(|&value| (value, numbers.line)))
            .skip(stated.map_or(0, |stated| stated.numbers_used))
            .collect()
    };
    // Drop the answer and the terminator from the end.
    while let [rest @ .., last] = after {
        let can_be_dropped = if last.is_terminator() {
            // `0 0` is the goal if it completes the two pairs of the endpoints.
            last.is_single() || remaining(after).len() != 4
        } else {
            // There is only one answer, so two single numbers in succession are something else.
            last.is_single() && !rest.last().is_some_and(NumberLine::is_single)
        };
        if !can_be_dropped {
            break;
        }
        after = rest;
    }
    let endpoints = |start, goal, line| {
        Some(Endpoints { start: Some(start), goal, line, style: CoordinateStyle::Contest })
    };
    let endpoints = match remaining(after)[..] {
        [] => None,
        [(a, line), (b, _), (c, _), (d, _)] => endpoints([a, b], Some([c, d]), line),
        // A single pair is an endpoint, unless it stands where the size would be.
        [(a, line), (b, _)] if width.is_some() || before.is_empty() => {
            endpoints([a, b], None, line)
        }
        [(_, line), ..] => {
            let looks_like_size =
                |first: &NumberLine| first.line == line && first.values.len() <= 3;
            let cause = if width.is_none() && before.first().is_some_and(looks_like_size) {
                Cause::WrongSize { rows: size.rows as usize, cols: size.cols as usize }
            } else {
                Cause::StrayLine
            };
            return Err(cause.at_line(line));
        }
    };
    Ok(Metadata { width, endpoints })
}

#[derive(Clone, Copy)]
struct StatedSize {
    width: usize,
    /// How many of the leading numbers belong to the size.
    numbers_used: usize,
}

/// Takes the first numbers above the grid as its size, if they agree with the size that it has.
fn stated_size(before: &[NumberLine], size: Size, may_be_wider: bool) -> Option<StatedSize> {
    let stated =
        |width: i32, numbers_used| Some(StatedSize { width: width as usize, numbers_used });
    let first_line = before.first()?;
    let mut values = before.iter().flat_map(|numbers| numbers.values.iter().copied());
    let first = values.next()?;
    // A number alone on its line is the height, unless the width follows alone on the next line.
    if first == size.rows
        && first_line.is_single()
        && !before.get(1).is_some_and(NumberLine::is_single)
    {
        return stated(size.cols, 1);
    }
    let second = values.next()?;
    let could_be_width = |width: i32| {
        width == size.cols || (may_be_wider && (size.cols..=MAX_SIDE as i32).contains(&width))
    };
    // A third number on the line, such as a time limit, matters only to the contest and is skipped.
    let numbers_used = if first_line.values.len() == 3 { 3 } else { 2 };
    if first == size.rows && could_be_width(second) {
        stated(second, numbers_used)
    } else if second == size.rows && could_be_width(first) {
        stated(first, numbers_used)
    } else if first == size.rows && first == size.cols && first_line.values.len() == 5 {
        // The line is the side of a square grid, followed by the start and the goal.
        stated(size.cols, 1)
    } else {
        None
    }
}
