//! Tells the rows of a grid from what stands directly above and below them.

use super::notes::Numbers;
use super::row::{Row, Symbol, are_numbers, is_bit, is_wall_symbol};
use super::{Cause, Place, ReadError, box_lines, drawing, underscores};

/// With the walls, all that a row of some kind of maze may hold.
const SIGNS: &str = ".@SAEFGTBHPCOV0123456789^<>=~-+|□";

pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    pub(super) row: Row,
    pub(super) is_prose: bool,
    pub(super) numbers: Option<Numbers>,
}

impl Line<'_> {
    pub(super) fn width(&self) -> usize {
        self.row.symbols.len()
    }

    pub(super) fn refuse(&self, cause: Cause) -> ReadError {
        cause.at(Place { line: self.row.line, column: 1 })
    }
}

/// A row with a word in it looks like a note, but must be refused by its cell, and not dropped.
pub(super) fn take_garbled_rows_for_rows(lines: &mut [Line]) {
    for index in 0..lines.len() {
        let (line, neighbours) = (
            &lines[index],
            [index.wrapping_sub(1), index + 1]
                .map(|near| lines.get(near).filter(|near| !near.is_prose)),
        );
        let is_plain =
            |cell: &&Symbol| !cell.is_word && (is_wall_symbol(cell.symbol) || is_bit(cell.symbol));
        let is_mostly_plain =
            3 * line.row.symbols.iter().filter(is_plain).count() >= 2 * line.width();
        let touches = |near: &&Line| {
            near.row.line.abs_diff(line.row.line) == 1 && near.width().abs_diff(line.width()) <= 2
        };
        let is_between = neighbours
            .iter()
            .all(|near| near.is_some_and(|near| touches(&near) && near.width() == line.width()));
        if is_between || is_mostly_plain && neighbours.iter().flatten().any(touches) {
            lines[index].is_prose = false;
        }
    }
}

/// How many lines at the top and at the bottom of a run are no rows.
pub(super) fn margins(run: &[Line], is_separated: bool) -> (usize, usize) {
    let width = usual_width(run, is_separated);
    let has_dashes = run.iter().any(|line| {
        !is_rule(&line.row)
            && line.row.marks().any(|sign| sign == '-')
            && line.row.marks().any(is_wall_symbol)
    });
    let is_margin = |line: &Line| {
        is_note(line, width, is_separated)
            || is_rule(&line.row) && !(has_dashes && line.width() == width)
    };
    let mut top = 0;
    while let [line, next, rest @ ..] = &run[top..]
        && !underscores::is_top(&line.row, &next.row)
        && (is_margin(line) || !rest.is_empty() && is_heading(line, next))
    {
        top += 1;
    }
    let bottom = run[top..].iter().skip(1).rev().take_while(|line| is_margin(line)).count();
    // Where the grid is as wide as the line of its ends, only its size tells them apart.
    if !is_longer_than_stated(&run[..top], run.len() - top - bottom) {
        (top, bottom)
    } else if may_hold_ends(&run[run.len() - bottom - 1]) {
        (top, bottom + 1)
    } else {
        (top + usize::from(may_hold_ends(&run[top])), bottom)
    }
}

/// The median, but for a few packed rows, which their lines of numbers may outnumber.
fn usual_width(run: &[Line], is_separated: bool) -> usize {
    let mut widths: Vec<usize> = run.iter().map(Line::width).collect();
    widths.sort();
    match run.iter().rfind(|line| line.numbers.is_none()) {
        Some(row) if !is_separated && run.len() < 9 => row.width(),
        _ => widths.get(widths.len() / 2).copied().unwrap_or(0),
    }
}

/// Whether it is numbers about the grid, such as its size, and no row of it.
fn is_note(line: &Line, width: usize, is_separated: bool) -> bool {
    let Some(numbers) = &line.numbers else { return false };
    let (fits, is_of_bits) = (line.width() == width, line.row.marks().all(is_bit));
    let is_row = if is_separated {
        fits || is_of_bits && line.width() > 4
    } else if numbers.values.len() == 1 && line.row.marks().count() > 1 {
        fits && (width > 2 || is_of_bits) || is_of_bits && line.width() > 3
    } else {
        fits && is_of_bits && numbers.values.iter().any(|&value| value > 10)
    };
    !is_row
}

fn is_longer_than_stated(notes: &[Line], rows: usize) -> bool {
    let sides: Vec<i32> = notes
        .iter()
        .filter_map(|line| line.numbers.as_ref())
        .flat_map(|numbers| numbers.values.clone())
        .collect();
    sides.iter().skip_while(|&&side| side == 1).take(2).all(|&side| side != rows as i32)
        && sides.iter().any(|&side| side > 1 && (side as usize) < rows)
}

fn may_hold_ends(line: &Line) -> bool {
    line.numbers.as_ref().is_some_and(|numbers| {
        numbers.values.len() <= 4 && numbers.values.iter().any(|&value| value > 1)
    })
}

/// What stands above a grid without being a word: its columns' names, or a title such as `Q1`.
fn is_heading(line: &Line, next: &Line) -> bool {
    let marks: String = line.row.marks().collect();
    let has_walls = marks.contains(is_wall_symbol)
        || drawing::is_corner_row(&line.row)
        || marks.contains(box_lines::is_line);
    let counts_columns = ["0123", "1234", "ABCD"].iter().any(|count| marks.starts_with(count))
        && line.width() >= next.width();
    let is_on_a_wall = drawing::is_corner_row(&next.row)
        || is_uniform(&next.row) && next.row.marks().all(is_wall_symbol);
    let is_apart = next.row.line > line.row.line + 1
        || is_on_a_wall
        || are_numbers(std::slice::from_ref(&next.row)) && !marks.contains(is_bit);
    !has_walls
        && (counts_columns || is_apart && !is_all_signs(&line.row) && line.width() != next.width())
}

pub(super) fn is_all_signs(row: &Row) -> bool {
    let is_sign = |sign: char| {
        is_wall_symbol(sign)
            || is_bit(sign)
            || box_lines::is_line(sign)
            || SIGNS.contains(sign.to_ascii_uppercase())
    };
    row.marks().all(is_sign) && !row.symbols.iter().any(|cell| cell.is_word)
}

/// A line of dashes or the like, as under a title.
pub(super) fn is_rule(row: &Row) -> bool {
    row.marks().all(|symbol| "-=_~`".contains(symbol))
}

pub(super) fn is_uniform(row: &Row) -> bool {
    row.symbols
        .iter()
        .map(|cell| cell.symbol)
        .skip_while(|symbol| symbol.is_whitespace())
        .all(|symbol| Some(symbol) == row.marks().next())
}
