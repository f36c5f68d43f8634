//! The readings between which the player may choose, when a file is ambiguous.

use super::options::Spot;
use super::row::is_wall_symbol;
use super::symbols::Counts;
use super::{Cause, ReadError, ReadOptions, block, decode, kinds, lines, read};
use crate::base::text::Text;
use crate::rules::maze::Maze;

pub(crate) const MAX_CHOICES: usize = 4;

pub(crate) struct Choice {
    pub(crate) label: Text,
    /// What to open, and what is then said of it.
    pub(crate) bytes: Vec<u8>,
    pub(crate) options: ReadOptions,
    /// `None` if that gives no maze either.
    pub(crate) maze: Option<Maze>,
}

/// None if the refusal is no question.
pub(crate) fn choices(bytes: &[u8], options: &ReadOptions, error: ReadError) -> Vec<Choice> {
    let saying = |label, options: ReadOptions| (label, bytes.to_vec(), options);
    let signs = |test: fn(char) -> bool| -> Vec<char> {
        kinds::find(bytes, options)
            .map(|table| Counts::of(&table).signs().filter(|&sign| test(sign)).collect())
            .unwrap_or_default()
    };
    let with_wall = |label, wall: Vec<char>| saying(label, ReadOptions { wall, ..options.clone() });
    let with_targets = |label, signs: Vec<char>| {
        saying(
            label,
            ReadOptions { to: signs.into_iter().map(Spot::Sign).collect(), ..options.clone() },
        )
    };
    let rewritten = |label, text: String| (label, text.into_bytes(), options.clone());
    let options = match error.cause {
        Cause::WhichWall => ['0', '1'].map(|wall| with_wall(Text::WallIs, vec![wall])).into(),
        Cause::ThreeWalls => {
            let walls = signs(is_wall_symbol);
            walls
                .iter()
                .map(|&wall| vec![wall])
                .take(MAX_CHOICES - 1)
                .chain([walls.clone()])
                .map(|wall| with_wall(Text::ThisOne, wall))
                .collect()
        }
        Cause::MaybeCosts => vec![
            with_targets(Text::DigitsAreFloor, vec!['E']),
            with_targets(Text::DigitsAreTargets, signs(|sign| matches!(sign, '1'..='9' | 'E'))),
        ],
        Cause::WhichKind => (0..kinds::READERS.len())
            .map(|kind| saying(Text::ThisOne, ReadOptions { kind: Some(kind), ..options.clone() }))
            .collect(),
        Cause::WhichIndent => {
            let as_written =
                saying(Text::AsWritten, ReadOptions { trusts_indent: true, ..options.clone() });
            lined_up(bytes, options)
                .map(|text| rewritten(Text::LinedUp, text))
                .into_iter()
                .chain([as_written])
                .collect()
        }
        Cause::Interrupted => mazes_in(bytes, options, error)
            .into_iter()
            .map(|text| rewritten(Text::ThisOne, text))
            .collect(),
        _ => Vec::new(),
    };
    let choice = |(label, bytes, options): (Text, Vec<u8>, ReadOptions)| Choice {
        maze: read(&bytes, &options).ok().map(|reading| reading.maze),
        label,
        bytes,
        options,
    };
    // The keys 0 and 1 name the wall, so both of those stay.
    options
        .into_iter()
        .map(choice)
        .filter(|choice| choice.maze.is_some() || error.cause == Cause::WhichWall)
        .collect()
}

/// With the first row indented as the others are.
fn lined_up(bytes: &[u8], options: &ReadOptions) -> Option<String> {
    let text = decode::text(bytes).ok()?;
    let rows = block::find(&text, options).ok()?.rows;
    let indent = " ".repeat(lines::odd_indent(&rows)?);
    let line = |(text, line): (&str, u32)| {
        if line == rows[0].line {
            format!("{indent}{}\n", text.trim_start())
        } else {
            format!("{text}\n")
        }
    };
    Some(text.lines().zip(1..).map(line).collect())
}

/// The first few, each as a text of its own.
fn mazes_in(bytes: &[u8], options: &ReadOptions, mut error: ReadError) -> Vec<String> {
    let (text, mut mazes) = (decode::text(bytes).unwrap_or_default(), Vec::new());
    let mut lines: Vec<&str> = text.lines().collect();
    while let (Cause::Interrupted, Some(place), true) =
        (error.cause, error.place, mazes.len() < MAX_CHOICES)
    {
        let first: Vec<&str> = lines.drain(..lines.len().min(place.line as usize - 1)).collect();
        // A count of the mazes is no part of the first.
        let is_count = first.len() > 2
            && first[0]
                .trim()
                .parse::<u8>()
                .is_ok_and(|count| count > 1 && first[0].trim().len() < first[2].len());
        mazes.push(first[usize::from(is_count && mazes.is_empty())..].join("\n"));
        error = read(lines.join("\n").as_bytes(), options).err().unwrap_or(Cause::NoMaze.into());
    }
    mazes.push(lines.join("\n"));
    mazes.truncate(MAX_CHOICES);
    mazes
}
