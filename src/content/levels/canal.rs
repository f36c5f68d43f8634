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

/// The field with which a level begins. This is cheaper than [`puzzle_of`], which runs the solver.
pub(crate) fn starting_field(level: &Level) -> Field {
    parse_field(level.text).expect("a test proves every level")
}

fn parse(text: &str) -> Option<Puzzle> {
    let (_, tray) = text.split_once("tray:")?;
    let symbols = tray.chars().filter(|symbol| !symbol.is_whitespace());
    let pieces: Vec<Piece> = symbols.map(Piece::from_symbol).collect::<Option<_>>()?;
    Puzzle::new(parse_field(text)?, tray_of(pieces))
}

fn parse_field(text: &str) -> Option<Field> {
    let (field, _) = text.split_once("tray:")?;
    let (inlet_line, rows) = field.split_once('\n')?;
    let plot = |symbol| match symbol {
        '.' => Some(Plot::Empty),
        '#' => Some(Plot::Rock),
        _ => Piece::from_symbol(symbol).map(Plot::Canal),
    };
    let rows: Option<Vec<Vec<Plot>>> =
        rows.split_whitespace().map(|row| row.chars().map(plot).collect()).collect();

    let inlet = Cell::new(0, inlet_line.find('v')? as i32);
    Some(Field { plots: Grid::from_rows(&rows?)?, inlet })
}

/// Writes a puzzle as the text of a level file.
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
