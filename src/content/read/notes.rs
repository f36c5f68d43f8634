//! Understands the lines of numbers round a grid: a count, its size, its ends, an end mark, the answer.

use super::decode::narrow;
use super::ends::{Counting, Ends};
use super::{Cause, Place, ReadError};
use crate::base::grid::Size;
use crate::rules::maze::MAX_SIDE;

/// A size, and both ends, and one to spare.
const MAX_NUMBERS: usize = 7;

#[derive(Clone, Debug)]
pub(super) struct Numbers {
    pub(super) line: u32,
    pub(super) values: Vec<i32>,
}

impl Numbers {
    /// `None` unless the line is a few ordinary numbers and nothing else.
    pub(super) fn on(text: &str, line: u32) -> Option<Self> {
        let text: String = text.chars().map(narrow).collect();
        let is_size = |(rows, cols): &(&str, &str)| {
            [rows, cols].iter().all(|side| side.trim().parse::<u16>().is_ok_and(|side| side > 1))
        };
        let text = text
            .split_once(['x', 'X', '×'])
            .filter(is_size)
            .map_or(text.clone(), |(rows, cols)| format!("{rows} {cols}"));
        let words = text
            .split(|symbol: char| symbol.is_whitespace() || ",;()[]\"".contains(symbol))
            .filter(|word| !word.is_empty());
        let number =
            |word: &str| word.parse::<i32>().ok().filter(|number| number.to_string() == word);
        let values: Vec<i32> = words.take(MAX_NUMBERS + 1).map(number).collect::<Option<_>>()?;
        (1..=MAX_NUMBERS).contains(&values.len()).then_some(Self { line, values })
    }

    fn is_end_mark(&self) -> bool {
        self.values.iter().all(|&value| value <= 0 && value == self.values[0])
    }
}

pub(super) struct Noted {
    /// If there is a size line.
    pub(super) width: Option<usize>,
    pub(super) ends: Option<Ends>,
}

pub(super) fn understand(
    mut before: &[Numbers],
    mut after: &[Numbers],
    size: Size,
    may_be_wider: bool,
) -> Result<Noted, ReadError> {
    if let [count, rest @ ..] = before
        && count.values == [1]
    {
        before = rest;
    }
    let (width, used) = size_in(before, size, may_be_wider).unzip();
    let left = |after: &[Numbers]| -> Vec<(i32, u32)> {
        let numbers = before
            .iter()
            .chain(after)
            .flat_map(|numbers| numbers.values.iter().map(|&value| (value, numbers.line)));
        numbers.skip(used.unwrap_or(0)).collect()
    };
    while let [rest @ .., last] = after
        && (last.values.len() == 1 || last.is_end_mark() && left(after).len() != 4)
    {
        // The answer and an end mark are a line each.
        if last.values.len() == 1
            && !last.is_end_mark()
            && rest.last().is_some_and(|other| other.values.len() == 1)
        {
            break;
        }
        after = rest;
    }
    let ends = |start, goal, line| {
        Some(Ends { pairs: [Some(start), goal], line, counting: Counting::AsInContests })
    };
    let ends = match left(after)[..] {
        [] => None,
        [(a, line), (b, _), (c, _), (d, _)] => ends([a, b], Some([c, d]), line),
        [(a, line), (b, _)] if width.is_some() || before.is_empty() => ends([a, b], None, line),
        [(_, line), ..] => {
            let is_size = width.is_none()
                && before
                    .first()
                    .is_some_and(|first| first.line == line && first.values.len() <= 3);
            let cause = if is_size {
                Cause::WrongSize { rows: size.rows as usize, cols: size.cols as usize }
            } else {
                Cause::StrayLine
            };
            return Err(cause.at(Place { line, column: 1 }));
        }
    };
    Ok(Noted { width, ends })
}

/// The width that the first numbers give, and how many of them that takes.
fn size_in(
    before: &[Numbers],
    Size { rows, cols }: Size,
    may_be_wider: bool,
) -> Option<(usize, usize)> {
    let on_first_line = before.first()?.values.len();
    let fits =
        |width: i32| width == cols || may_be_wider && (cols..=MAX_SIDE as i32).contains(&width);
    // A third number on the line, such as a time limit, is the contest's own business.
    let pair = if on_first_line == 3 { 3 } else { 2 };
    match before.iter().flat_map(|numbers| &numbers.values).take(2).collect::<Vec<_>>()[..] {
        [&height, ..]
            if height == rows
                && on_first_line == 1
                && before.get(1).is_none_or(|next| next.values.len() > 1) =>
        {
            Some((cols as usize, 1))
        }
        [&height, &width] if height == rows && fits(width) => Some((width as usize, pair)),
        [&width, &height] if height == rows && fits(width) => Some((width as usize, pair)),
        [&side, _] if side == rows && side == cols && on_first_line == 5 => {
            Some((cols as usize, 1))
        }
        _ => None,
    }
}
