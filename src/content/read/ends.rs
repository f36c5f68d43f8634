//! The start and the goal, where a file gives them as numbers.

use super::{Meaning, Meanings, ReadOptions, WALL};
use crate::base::grid::Cell;

const START_WORDS: [&str; 8] =
    ["start", "source", "src", "begin", "entry", "entrance", "起点", "入口"];
const GOAL_WORDS: [&str; 10] =
    ["end", "goal", "destination", "dest", "dst", "target", "exit", "finish", "终点", "出口"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Counting {
    /// Row first and from 1, unless that is ruled out.
    AsInContests,
    AsInPrograms,
    /// `x,y`, from 0.
    ColumnFirst,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Ends {
    /// The start and the goal.
    pub(super) pairs: [Option<[i32; 2]>; 2],
    pub(super) line: u32,
    pub(super) counting: Counting,
}

/// As in `start = [3, 1]` or `Goal: (5, 7)`.
pub(super) fn named_in<'a>(lines: impl IntoIterator<Item = (&'a str, u32)>) -> Option<Ends> {
    let mut ends = Ends { pairs: [None; 2], line: 0, counting: Counting::AsInContests };
    for (text, line) in lines {
        let text: String =
            text.chars().map(super::decode::narrow).collect::<String>().to_lowercase();
        let words = text
            .split(|symbol: char| !symbol.is_alphanumeric())
            .filter(|word| !["", "pos", "point", "cell", "at", "is", "new", "int"].contains(word));
        for [name, first, second] in words.collect::<Vec<_>>().array_windows() {
            let role =
                [&START_WORDS[..], &GOAL_WORDS].iter().position(|words| words.contains(name));
            if let (Some(role), Ok(first), Ok(second)) = (role, first.parse(), second.parse()) {
                ends.pairs[role].get_or_insert([first, second]);
                ends.line = if ends.line == 0 { line } else { ends.line };
                if text.contains(['=', '[']) {
                    ends.counting = Counting::AsInPrograms;
                }
            }
        }
    }
    (ends.line > 0).then_some(ends)
}

impl Ends {
    /// Marks them by the likeliest counting that puts both on open cells, and agrees with any marks.
    /// Returns how many likelier countings were ruled out.
    pub(super) fn mark(
        &self,
        meanings: &mut Meanings,
        is_drawing: bool,
        options: &ReadOptions,
    ) -> Option<usize> {
        let countings: &[(bool, i32)] = match self.counting {
            Counting::AsInContests => &[(false, 1), (false, 0), (true, 1), (true, 0)],
            Counting::AsInPrograms => &[(false, 0), (true, 0)],
            Counting::ColumnFirst => &[(true, 0)],
        };
        let roles = [Meaning::Start, Meaning::Target(None)];
        let is_marked =
            [0, 1].map(|role| meanings.values().iter().any(|meaning| meaning.role() == Some(role)));
        let pairs = match self.pairs {
            // A lone pair is the goal where only that is missing.
            [lone, None] if is_marked == [true, false] && options.from.is_none() => [None, lone],
            [start, goal] => {
                [start.filter(|_| options.from.is_none()), goal.filter(|_| options.to.is_empty())]
            }
        };
        let (rank, cells) =
            countings.iter().enumerate().find_map(|(rank, &(is_column_first, base))| {
                let cell = |[first, second]: [i32; 2]| {
                    let [row, col] =
                        if is_column_first { [second, first] } else { [first, second] }
                            .map(|at| at.clamp(-9, 9999) - base);
                    if is_drawing {
                        Cell::new(2 * row + 1, 2 * col + 1)
                    } else {
                        Cell::new(row, col)
                    }
                };
                let cells = pairs.map(|pair| pair.map(cell));
                let fits = |role: usize| {
                    cells[role].is_none_or(|cell| {
                        meanings.get(cell).is_some_and(|meaning| {
                            meaning != WALL && meaning.role() == is_marked[role].then_some(role)
                        })
                    })
                };
                (fits(0) && fits(1) && (cells[0].is_none() || cells[0] != cells[1]))
                    .then_some((rank, cells))
            })?;
        for role in (0..2).filter(|&role| !is_marked[role]) {
            if let Some(cell) = cells[role] {
                meanings[cell] = roles[role];
            }
        }
        Some(rank)
    }
}
