//! The puzzle levels in `assets/canal/`, and their plain-text form.
//!
//! A `v` on the first line points at the inlet. The field follows, with `.` for an empty cell,
//! `#` for a rock and a piece's symbol for a pinned one. The last line is `tray:` and its pieces.

use super::Level;
use crate::base::grid::{Cell, Grid};
use crate::rules::canal::puzzle::{Puzzle, tray_of};
use crate::rules::canal::{Field, Piece, Plot};

pub(crate) fn puzzle_of(level: &Level) -> Puzzle {
    parse(level.text).expect("a test proves every level")
}

/// What a level begins with. Unlike its puzzle, that needs no solving.
pub(crate) fn given_of(level: &Level) -> Field {
    parse_field(level.text).expect("a test proves every level")
}

fn parse(text: &str) -> Option<Puzzle> {
    let tray: Option<Vec<Piece>> = text
        .split_once("tray:")?
        .1
        .split_whitespace()
        .flat_map(str::chars)
        .map(Piece::from_symbol)
        .collect();
    Puzzle::new(parse_field(text)?, tray_of(tray?))
}

fn parse_field(text: &str) -> Option<Field> {
    let (pointer, rows) = text.split_once("tray:")?.0.split_once('\n')?;
    let plot = |symbol| match symbol {
        '.' => Some(Plot::Empty),
        '#' => Some(Plot::Rock),
        _ => Piece::from_symbol(symbol).map(Plot::Canal),
    };
    let rows: Option<Vec<Vec<Plot>>> =
        rows.split_whitespace().map(|row| row.chars().map(plot).collect()).collect();

    let inlet = Cell::new(0, pointer.find('v')? as i32);
    Some(Field { plots: Grid::from_rows(&rows?)?, inlet })
}

/// A puzzle in the form that a level file has.
#[cfg(any(test, feature = "tools"))]
pub(crate) fn written(puzzle: &Puzzle) -> String {
    let symbol = |plot: &Plot| match plot {
        Plot::Empty => '.',
        Plot::Rock => '#',
        Plot::Canal(piece) => piece.symbol(),
    };
    let rows: String =
        puzzle.given.plots.rows().flat_map(|row| row.iter().map(symbol).chain(['\n'])).collect();
    let pieces = crate::rules::canal::puzzle::pieces_in(puzzle.tray(&puzzle.given));
    let tray: String = pieces.map(Piece::symbol).collect();
    format!("{}v\n{rows}tray: {tray}\n", " ".repeat(puzzle.given.inlet.col as usize))
}
