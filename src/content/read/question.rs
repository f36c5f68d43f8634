//! The readings between which the player may choose when a file is ambiguous.

use super::interpret::symbols::SymbolCounts;
use super::table::row::is_wall_symbol;
use super::{Cause, CellSelector, ReadError, ReadOptions, decode, formats, lines, read};
use crate::base::text::Text;
use crate::rules::maze::Maze;

pub(crate) const MAX_CHOICES: usize = 4;

/// One answer to the question. Choosing it opens `bytes` with `options`.
pub(crate) struct Choice {
    pub(crate) label: Text,
    /// The file, which is rewritten if the answer is to line up a row or to keep one of its mazes.
    pub(crate) bytes: Vec<u8>,
    pub(crate) options: ReadOptions,
    /// The maze to preview, or `None` if the file is refused with this answer too.
    pub(crate) maze: Option<Maze>,
}

impl Choice {
    fn new(label: Text, bytes: &[u8], options: ReadOptions) -> Self {
        let maze = read(bytes, &options).ok().map(|reading| reading.maze);
        Self { label, bytes: bytes.to_vec(), options, maze }
    }
}

/// The answers to offer for a refused file. The list is empty if no choice could settle the error.
pub(crate) fn choices(bytes: &[u8], options: &ReadOptions, error: ReadError) -> Vec<Choice> {
    let with_wall =
        |label, wall: Vec<char>| Choice::new(label, bytes, ReadOptions { wall, ..options.clone() });
    let with_targets = |label, symbols: Vec<char>| {
        let to = symbols.into_iter().map(CellSelector::Symbol).collect();
        Choice::new(label, bytes, ReadOptions { to, ..options.clone() })
    };
    let rewritten = |label, text: &str| Choice::new(label, text.as_bytes(), options.clone());
    let mut choices = Vec::new();
    match error.cause {
        Cause::WhichWall => {
            // The keys 0 and 1 pick these by position, so both stay even if one gives no maze.
            return vec![with_wall(Text::WallIs, vec!['0']), with_wall(Text::WallIs, vec!['1'])];
        }
        Cause::ThreeWalls => {
            // Offer each symbol as the only wall, and then all of them together.
            let walls = symbols_where(bytes, options, is_wall_symbol);
            for &wall in walls.iter().take(MAX_CHOICES - 1) {
                choices.push(with_wall(Text::ThisOne, vec![wall]));
            }
            choices.push(with_wall(Text::ThisOne, walls));
        }
        Cause::MaybeCosts => {
            let targets = symbols_where(bytes, options, |symbol| matches!(symbol, '1'..='9' | 'E'));
            choices.push(with_targets(Text::DigitsAreFloor, vec!['E']));
            choices.push(with_targets(Text::DigitsAreTargets, targets));
        }
        Cause::WhichFormat => {
            for index in 0..formats::READERS.len() {
                let options = ReadOptions { format: Some(index), ..options.clone() };
                choices.push(Choice::new(Text::ThisOne, bytes, options));
            }
        }
        Cause::WhichIndent => {
            if let Some(text) = with_first_row_lined_up(bytes, options) {
                choices.push(rewritten(Text::LinedUp, &text));
            }
            let options = ReadOptions { trusts_indent: true, ..options.clone() };
            choices.push(Choice::new(Text::AsWritten, bytes, options));
        }
        Cause::Interrupted => {
            for text in split_into_mazes(bytes, options, error) {
                choices.push(rewritten(Text::ThisOne, &text));
            }
        }
        _ => {}
    }
    choices.retain(|choice| choice.maze.is_some());
    choices
}

/// The different symbols of the file's grid that pass a test.
fn symbols_where(bytes: &[u8], options: &ReadOptions, test: fn(char) -> bool) -> Vec<char> {
    let Ok(table) = formats::find_table(bytes, options) else { return Vec::new() };
    SymbolCounts::of(&table).symbols().filter(|&symbol| test(symbol)).collect()
}

/// The file's text, with the first row of its grid indented like the other rows.
fn with_first_row_lined_up(bytes: &[u8], options: &ReadOptions) -> Option<String> {
    let text = decode::text(bytes).ok()?;
    let rows = lines::sections::find(&text, options).ok()?.rows;
    let indent = " ".repeat(lines::expected_first_indent(&rows)?);
    let rewrite = |(text, line): (&str, u32)| {
        if line == rows[0].line {
            format!("{indent}{}\n", text.trim_start())
        } else {
            format!("{text}\n")
        }
    };
    Some(text.lines().zip(1..).map(rewrite).collect())
}

/// Cuts a file of several mazes into one text for each, up to [`MAX_CHOICES`]. Each `Interrupted`
/// error tells where the next maze begins, so the rest is read again after every cut.
fn split_into_mazes(bytes: &[u8], options: &ReadOptions, mut error: ReadError) -> Vec<String> {
    let text = decode::text(bytes).unwrap_or_default();
    let mut rest: Vec<&str> = text.lines().collect();
    let mut mazes = Vec::new();
    while error.cause == Cause::Interrupted
        && mazes.len() < MAX_CHOICES
        && let Some(place) = error.place
    {
        let cut = rest.len().min(place.line as usize - 1);
        let mut maze: Vec<&str> = rest.drain(..cut).collect();
        if mazes.is_empty() && starts_with_maze_count(&maze) {
            maze.remove(0);
        }
        mazes.push(maze.join("\n"));
        match read(rest.join("\n").as_bytes(), options) {
            Ok(_) => break,
            Err(next) => error = next,
        }
    }
    mazes.push(rest.join("\n"));
    mazes.truncate(MAX_CHOICES);
    mazes
}

/// Whether the first line is the number of mazes in the file, with which contest inputs begin.
/// The second line may be a size, so the third is the one that is taken as a sample row.
fn starts_with_maze_count(lines: &[&str]) -> bool {
    let [first, _, row, ..] = lines else { return false };
    let first = first.trim();
    first.parse::<u8>().is_ok_and(|count| count > 1) && first.len() < row.len()
}
