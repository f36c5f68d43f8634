//! Sorts the lines of a text into the grid's rows, the lines of numbers round it, and prose.
//! A line that is none of these is refused, so that no part of a maze is dropped in silence.

use super::margins::{self, Line, has_only_maze_symbols, is_horizontal_rule, is_uniform};
use super::metadata::NumberLine;
use super::prose::is_prose;
use super::split::Splitter;
use crate::content::read::drawings::{ascii, box_lines, underscores};
use crate::content::read::table::row::{Row, TextCell, is_bit, is_number_grid, is_wall_symbol};
use crate::content::read::{Cause, ReadError, ReadOptions};
use std::ops::Range;

/// More blank lines than this in succession end the grid. Fewer may be rows of corridor.
const MAX_BLANK_ROWS: u32 = 8;
/// A faulty row may be this many cells longer or shorter than its neighbour.
const MAX_WIDTH_DIFFERENCE: usize = 2;

pub(crate) struct Sections<'a> {
    pub(crate) rows: Vec<Row>,
    /// The lines of numbers above the grid.
    pub(super) before: Vec<NumberLine>,
    /// The lines of numbers below the grid.
    pub(super) after: Vec<NumberLine>,
    /// Each line of prose, with its number.
    pub(super) prose: Vec<(&'a str, u32)>,
}

pub(crate) fn find<'a>(text: &'a str, options: &ReadOptions) -> Result<Sections<'a>, ReadError> {
    let splitter = Splitter::detect(text, |line| is_prose(line, options));
    let parse_line = |(text, number): (&'a str, u32)| Line {
        text,
        row: splitter.split(text, number),
        is_prose: is_prose(text, options),
        numbers: NumberLine::parse(text, number),
    };
    let mut lines: Vec<Line> =
        text.lines().zip(1..).map(parse_line).filter(|line| line.width() > 0).collect();
    reclassify_faulty_rows(&mut lines);

    // The grid is the largest run of lines without prose, less that run's margins.
    let run = largest_run(&lines);
    let (top, bottom) = margins::measure(&lines[run.clone()], splitter.separator.is_some());
    let top_margin = &lines[run.start..run.start + top];
    let grid = &lines[run.start + top..run.end - bottom];
    let bottom_margin = &lines[run.end - bottom..run.end];
    let rows: Vec<Row> = grid.iter().map(|line| line.row.clone()).collect();
    if !is_grid(&rows, options) {
        return Err(Cause::NoMaze.into());
    }
    if let Some(second) = grid.iter().find(|line| begins_another_maze(line, grid, &rows)) {
        return Err(Cause::Interrupted.at_line(second.row.line));
    }

    let above = &lines[..run.start];
    let below = &lines[run.end..];
    check_for_other_rows(above, grid[0].width(), None)?;
    check_for_other_rows(below, grid[0].width(), rows.last().map(|row| row.line))?;
    let prose = lines.iter().filter(|line| line.is_prose).map(|line| (line.text, line.row.line));
    Ok(Sections {
        rows: with_blank_rows(rows)?,
        before: [number_lines(above), number_lines(top_margin)].concat(),
        after: [number_lines(bottom_margin), number_lines(below)].concat(),
        prose: prose.collect(),
    })
}

/// A row with a word in it, such as `1,0,NaN,1`, looks like prose and would be dropped. This marks
/// it as a row again if it fits its neighbours, so that the faulty cell is reported.
fn reclassify_faulty_rows(lines: &mut [Line]) {
    for index in 0..lines.len() {
        let line = &lines[index];
        let above = index.checked_sub(1).map(|above| &lines[above]);
        let below = lines.get(index + 1);
        let has_row_like_it = |neighbour: Option<&Line>, max_difference: usize| {
            neighbour.is_some_and(|neighbour| {
                !neighbour.is_prose
                    && neighbour.row.line.abs_diff(line.row.line) == 1
                    && neighbour.width().abs_diff(line.width()) <= max_difference
            })
        };
        let is_between_rows = has_row_like_it(above, 0) && has_row_like_it(below, 0);
        let is_beside_row = has_row_like_it(above, MAX_WIDTH_DIFFERENCE)
            || has_row_like_it(below, MAX_WIDTH_DIFFERENCE);
        if is_between_rows || (is_beside_row && is_mostly_walls_and_bits(&line.row)) {
            lines[index].is_prose = false;
        }
    }
}

/// Whether at least two thirds of a row's cells are wall symbols or bits.
fn is_mostly_walls_and_bits(row: &Row) -> bool {
    let counts =
        |cell: &&TextCell| !cell.is_word && (is_wall_symbol(cell.symbol) || is_bit(cell.symbol));
    3 * row.cells.iter().filter(counts).count() >= 2 * row.width()
}

/// The run of neighbouring lines without prose that holds the most cells. The last wins a tie.
fn largest_run(lines: &[Line]) -> Range<usize> {
    let mut largest = 0..0;
    let mut most_cells = 1;
    let mut start = 0;
    for run in lines.chunk_by(|above, below| above.is_prose == below.is_prose) {
        let cells = run.iter().map(Line::width).sum();
        if !run[0].is_prose && cells >= most_cells {
            most_cells = cells;
            largest = start..start + run.len();
        }
        start += run.len();
    }
    largest
}

fn number_lines(lines: &[Line]) -> Vec<NumberLine> {
    lines.iter().filter_map(|line| line.numbers.clone()).collect()
}

/// Checks the lines that prose separates from the grid. One that is as wide as the grid, or several
/// that look like rows, are a second maze. A single one of another width is a stray line.
///
/// If the lines are below the grid, `last_grid_line` is the number of the grid's last line.
fn check_for_other_rows(
    lines: &[Line],
    grid_width: usize,
    last_grid_line: Option<u32>,
) -> Result<(), ReadError> {
    let could_be_row = |line: &Line| {
        !line.is_prose && !is_horizontal_rule(&line.row) && has_only_maze_symbols(&line.row)
    };
    let is_stray = |line: &Line| could_be_row(line) && line.numbers.is_none();
    let is_full_row = |line: &Line| {
        let could_be_metadata = line.numbers.is_some() && grid_width <= margins::ENDPOINT_NUMBERS;
        could_be_row(line) && line.width() == grid_width && !could_be_metadata
    };
    let strays = lines.iter().filter(|line| is_stray(line)).count();
    if let Some(other) =
        lines.iter().rfind(|line| is_full_row(line) || (strays > 1 && is_stray(line)))
    {
        // The error points just past the upper of the two mazes, where the file can be cut.
        let end_of_upper_maze = last_grid_line.unwrap_or(other.row.line);
        return Err(Cause::Interrupted.at_line(end_of_upper_maze + 1));
    }
    match lines.iter().find(|line| is_stray(line)) {
        Some(stray) => Err(Cause::StrayLine.at_line(stray.row.line)),
        None => Ok(()),
    }
}

/// Rows are taken as a grid if they form a rectangle or have walls of any kind.
fn is_grid(rows: &[Row], options: &ReadOptions) -> bool {
    let is_wall = |symbol: char| {
        is_wall_symbol(symbol) || options.is_wall(symbol) || box_lines::is_box_symbol(symbol)
    };
    let is_rectangle = rows.len() > 1 && rows.iter().all(|row| row.width() == rows[0].width());
    is_rectangle
        || ascii::is_drawing(rows)
        || underscores::is_drawing(rows)
        || is_number_grid(rows)
        || rows.iter().flat_map(Row::visible).any(is_wall)
}

/// Whether a line inside the grid is really the header of a second maze: numbers such as `2 3`
/// among rows of symbols, or a size that does not fit among rows of numbers.
fn begins_another_maze(line: &Line, grid: &[Line], rows: &[Row]) -> bool {
    let Some(NumberLine { values, .. }) = &line.numbers else { return false };
    if values.len() < 2 || line.row.visible().all(is_bit) {
        return false;
    }
    let is_size = values.len() == 2 && values.iter().all(|&side| side > 1);
    if is_size && line.width() != grid[0].width() {
        return true;
    }
    !is_number_grid(rows) && (is_size || rows.iter().flat_map(Row::visible).any(is_wall_symbol))
}

/// Decides what the blank lines inside the grid are. If all rows are equally far apart, the blanks
/// are only spacing. Otherwise they are rows of corridor, or the break between two mazes.
fn with_blank_rows(rows: Vec<Row>) -> Result<Vec<Row>, ReadError> {
    let blanks_between = |above: &Row, below: &Row| below.line - above.line - 1;
    let is_evenly_spaced = rows
        .array_windows()
        .all(|[above, below]| blanks_between(above, below) == blanks_between(&rows[0], &rows[1]));
    if is_evenly_spaced {
        return Ok(rows);
    }
    // A number grid has no spaces for corridor, so its blank lines are never rows.
    let may_have_blank_rows = !is_number_grid(&rows);
    let has_left_wall =
        rows.iter().all(|row| row.cells.first().is_some_and(|cell| is_wall_symbol(cell.symbol)));
    let is_border = |row: &Row| is_uniform(row) || ascii::is_border_row(row);
    let mut all_rows = vec![rows[0].clone()];
    for [above, below] in rows.array_windows() {
        let blanks = blanks_between(above, below);
        let is_between_borders = is_border(above) && is_border(below);
        if blanks > 0 && (is_between_borders || has_left_wall || blanks > MAX_BLANK_ROWS) {
            return Err(Cause::Interrupted.at_line(above.line + 1));
        }
        if may_have_blank_rows {
            all_rows
                .extend((above.line + 1..below.line).map(|line| Row { line, cells: Vec::new() }));
        }
        all_rows.push(below.clone());
    }
    Ok(all_rows)
}
