//! The result of reading a file: the maze, and how its walls, start and targets were found.

use super::error::quoted;
use super::{Cause, ReadError, border_cells};
use crate::base::grid::Cell;
use crate::base::text::{Lang, Text};
use crate::rules::maze::{Digit, Maze, Tile, distances_from_start};

/// How the reader knew the walls, the start or the targets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    /// The file writes it with these symbols.
    Symbols(Vec<char>),
    /// The reader worked out that this symbol is the wall, for the reason in the text.
    Inferred(char, Text),
    /// The file gives its coordinates on this line.
    Line(u32),
    /// The player named it with this flag.
    Flag(&'static str),
    /// The format always shows it in the same way, as a picture shows walls by dark pixels.
    Format(Text),
    /// The file does not say, so the default that the text names was used.
    Default(Text),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    /// The maze has no digits if the file marks no targets.
    pub(crate) maze: Maze,
    pub(super) wall: Origin,
    pub(super) start: Origin,
    pub(super) targets: Origin,
}

impl Origin {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Symbols(symbols) if symbols.is_empty() => Text::NoWall.translate(lang),
            Self::Symbols(symbols) => quoted(symbols),
            Self::Inferred(symbol, reason) => reason.translate_with(lang, &[&quoted(&[*symbol])]),
            Self::Line(line) => Text::FromLine.translate_with(lang, &[line]),
            Self::Flag(flag) => (*flag).into(),
            Self::Format(text) | Self::Default(text) => text.translate(lang),
        }
    }
}

impl Reading {
    /// Whether the reader had to work anything out that the grid does not plainly show.
    pub(crate) fn is_inferred(&self) -> bool {
        [&self.wall, &self.start, &self.targets].iter().any(|origin| {
            matches!(origin, Origin::Inferred(..) | Origin::Line(_) | Origin::Default(_))
        })
    }

    /// One line that tells the player how the file was read.
    pub(crate) fn statement(&self, lang: Lang) -> String {
        let maze = &self.maze;
        let size = maze.tiles.size();
        let position = |cell: Cell| format!("({}, {})", cell.row, cell.col);
        let wall = self.wall.describe(lang);
        let start = self.start.describe(lang);
        let origin = self.targets.describe(lang);
        let mut targets = match maze.digits[..] {
            [] => origin,
            [digit] => Text::OneTarget.translate_with(lang, &[&position(digit.cell), &origin]),
            _ => Text::SomeTargets.translate_with(lang, &[&maze.digits.len(), &origin]),
        };
        if let Some(home) = maze.home {
            targets = Text::ThenHome.translate_with(lang, &[&targets, &position(home)]);
        }
        Text::ReadAs.translate_with(
            lang,
            &[&size.rows, &size.cols, &wall, &position(maze.start), &start, &targets],
        )
    }

    /// Gives `solve` and `check` a goal if the maze has no targets. The walk goes between the two
    /// gaps in the border, or else from the top left corner to the bottom right one.
    /// A start that the file or the player has given is kept.
    pub(crate) fn with_default_endpoints(mut self) -> Result<Self, ReadError> {
        if !self.maze.digits.is_empty() {
            return Ok(self);
        }
        let has_start = !matches!(self.start, Origin::Default(_));
        let (start, goal, origin) =
            default_endpoints(&self.maze, has_start).ok_or(Cause::NoTargets)?;
        self.maze.start = start;
        self.maze.digits = vec![Digit { cell: goal, value: 1 }];
        self.targets = Origin::Default(origin);
        if !has_start {
            self.start = Origin::Default(origin);
        }
        if distances_from_start(&self.maze)[goal].is_none() {
            return Err(Cause::DefaultEndpointsApart.into());
        }
        Ok(self)
    }
}

/// Returns a start, a goal, and the text that says how they were chosen.
fn default_endpoints(maze: &Maze, has_start: bool) -> Option<(Cell, Cell, Text)> {
    let size = maze.tiles.size();
    let top_left = Cell::new(0, 0);
    let bottom_right = size.cell(size.area() - 1);
    let mut gaps = border_gaps(maze);
    if has_start {
        // The given start counts as the first gap, so exactly one other is needed.
        gaps.retain(|&gap| gap != maze.start);
        gaps.insert(0, maze.start);
    }
    if let [start, goal] = gaps[..]
        && [start, goal] != [top_left, bottom_right]
    {
        return Some((start, goal, Text::FromGaps));
    }
    let start = if has_start { maze.start } else { top_left };
    let is_open = |cell: Cell| maze.tile(cell) != Tile::Wall;
    if start != bottom_right && is_open(start) && is_open(bottom_right) {
        return Some((start, bottom_right, Text::FromCorners));
    }
    None
}

/// The middle cell of each opening in the border, in reading order. An opening several cells wide
/// counts as a gap only if at least seven eighths of the border is wall; otherwise none does.
fn border_gaps(maze: &Maze) -> Vec<Cell> {
    let border = border_cells(maze.tiles.size());
    let is_open = |cell: &Cell| maze.tile(*cell) != Tile::Wall;
    let openings: Vec<&[Cell]> =
        border.chunk_by(|a, b| is_open(a) == is_open(b)).filter(|run| is_open(&run[0])).collect();
    let open_cells: usize = openings.iter().map(|opening| opening.len()).sum();
    let are_single_cells = open_cells == openings.len();
    let is_mostly_wall = 8 * open_cells <= border.len();
    if !are_single_cells && !is_mostly_wall {
        return Vec::new();
    }
    let mut gaps: Vec<Cell> = openings.iter().map(|opening| opening[opening.len() / 2]).collect();
    gaps.sort();
    gaps
}
