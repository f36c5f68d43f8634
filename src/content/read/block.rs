//! Finds the lines that hold the grid. Every other line must be understood as something else.

use super::margins::{
    Line, is_all_signs, is_rule, is_uniform, margins, take_garbled_rows_for_rows,
};
use super::notes::Numbers;
use super::prose::is_prose;
use super::row::{Row, are_numbers, is_bit, is_wall_symbol};
use super::split::Splitter;
use super::{Cause, Place, ReadError, ReadOptions, box_lines, drawing, underscores};
use std::ops::Range;

pub(super) struct Block<'a> {
    pub(super) rows: Vec<Row>,
    pub(super) before: Vec<Numbers>,
    pub(super) after: Vec<Numbers>,
    pub(super) prose: Vec<(&'a str, u32)>,
}

pub(super) fn find<'a>(text: &'a str, options: &ReadOptions) -> Result<Block<'a>, ReadError> {
    let splitter = Splitter::of(text, |line| is_prose(line, options));
    let line = |(text, line): (&'a str, u32)| Line {
        text,
        row: splitter.row(text, line),
        is_prose: is_prose(text, options),
        numbers: Numbers::on(text, line),
    };
    let mut lines: Vec<Line> =
        text.lines().zip(1..).map(line).filter(|line| line.width() > 0).collect();
    take_garbled_rows_for_rows(&mut lines);
    let largest = largest_run(&lines);
    let (run, start) = (&lines[largest.clone()], largest.start);
    let (top, bottom) = margins(run, splitter.separator.is_some());
    let (above, grid, below) = (
        &lines[..start + top],
        &run[top..run.len() - bottom],
        &lines[start + run.len() - bottom..],
    );
    let rows: Vec<Row> = grid.iter().map(|line| line.row.clone()).collect();
    if !is_grid(&rows, options) {
        return Err(Cause::NoMaze.into());
    }
    if let Some(second) = grid.iter().find(|line| begins_another_maze(line, grid, &rows)) {
        return Err(second.refuse(Cause::Interrupted));
    }
    let far_above = numbers_apart(&above[..start], grid[0].width(), None)?;
    let far_below =
        numbers_apart(&below[bottom..], grid[0].width(), rows.last().map(|row| row.line))?;
    let prose =
        lines.iter().filter(|line| line.is_prose).map(|line| (line.text, line.row.line)).collect();
    Ok(Block {
        rows: with_blank_rows(rows)?,
        before: [far_above, numbers_in(&above[start..])].concat(),
        after: [numbers_in(&below[..bottom]), far_below].concat(),
        prose,
    })
}

/// The neighbouring lines without prose that hold the most cells.
fn largest_run(lines: &[Line]) -> Range<usize> {
    let (mut first, mut most, mut largest) = (0, 1, 0..0);
    for run in lines.chunk_by(|above, below| above.is_prose == below.is_prose) {
        let cells = run.iter().map(Line::width).sum();
        if !run[0].is_prose && cells >= most {
            (most, largest) = (cells, first..first + run.len());
        }
        first += run.len();
    }
    largest
}

fn numbers_in(lines: &[Line]) -> Vec<Numbers> {
    lines.iter().filter_map(|line| line.numbers.clone()).collect()
}

/// The numbers in lines that prose parts from the grid. Rows among them are refused.
/// `last_row` is the grid's, if the lines are below it.
fn numbers_apart(
    lines: &[Line],
    width: usize,
    last_row: Option<u32>,
) -> Result<Vec<Numbers>, ReadError> {
    let is_of_signs =
        |line: &Line| !line.is_prose && !is_rule(&line.row) && is_all_signs(&line.row);
    let is_stray = |line: &&Line| is_of_signs(line) && line.numbers.is_none();
    let is_row = |line: &Line| {
        is_of_signs(line) && line.width() == width && (line.numbers.is_none() || width > 4)
    };
    let strays = lines.iter().filter(is_stray).count();
    if let Some(other) = lines.iter().rfind(|line| is_row(line) || strays > 1 && is_stray(line)) {
        return Err(Cause::Interrupted
            .at(Place { line: last_row.unwrap_or(other.row.line) + 1, column: 1 }));
    }
    match lines.iter().find(is_stray) {
        Some(stray) => Err(stray.refuse(Cause::StrayLine)),
        None => Ok(numbers_in(lines)),
    }
}

/// Walls make a grid, and so do rows of one width.
fn is_grid(rows: &[Row], options: &ReadOptions) -> bool {
    let is_wall =
        |sign: char| is_wall_symbol(sign) || options.is_wall(sign) || box_lines::is_line(sign);
    let is_rectangle =
        rows.len() > 1 && rows.iter().all(|row| row.symbols.len() == rows[0].symbols.len());
    let is_drawn = rows.first().is_some_and(drawing::is_corner_row)
        || matches!(rows, [top, next, ..] if underscores::is_top(top, next));
    is_rectangle || is_drawn || are_numbers(rows) || rows.iter().flat_map(Row::marks).any(is_wall)
}

/// A line of numbers among rows of signs, or a size among rows of numbers.
fn begins_another_maze(line: &Line, grid: &[Line], rows: &[Row]) -> bool {
    let Some(Numbers { values, .. }) = &line.numbers else { return false };
    let is_size =
        values.len() == 2 && values.iter().all(|&side| side > 1) && !line.row.marks().all(is_bit);
    let is_among_signs = || {
        !line.row.marks().all(is_bit)
            && !are_numbers(rows)
            && grid.iter().any(|line| line.row.marks().any(is_wall_symbol))
    };
    is_size && line.width() != grid[0].width()
        || values.len() > 1 && is_among_signs()
        || is_size && !are_numbers(rows)
}

/// Decides what the blank lines inside the grid are: spacing, rows of corridor, or a break.
fn with_blank_rows(rows: Vec<Row>) -> Result<Vec<Row>, ReadError> {
    let gap = |pair: &[Row]| pair[1].line - pair[0].line - 1;
    if rows.windows(2).all(|pair| gap(pair) == gap(&rows)) {
        return Ok(rows);
    }
    let is_numbers = are_numbers(&rows);
    let has_sides =
        rows.iter().all(|row| row.symbols.first().is_some_and(|cell| is_wall_symbol(cell.symbol)));
    let mut all: Vec<Row> = rows[..1].to_vec();
    for pair in rows.windows(2) {
        let are_borders = pair.iter().all(|row| is_uniform(row) || drawing::is_corner_row(row));
        if gap(pair) > 0 && (are_borders || has_sides || gap(pair) > 8) {
            return Err(Cause::Interrupted.at(Place { line: pair[0].line + 1, column: 1 }));
        }
        let blanks = (pair[0].line + 1..pair[1].line).map(|line| Row { line, symbols: Vec::new() });
        all.extend(blanks.filter(|_| !is_numbers).chain([pair[1].clone()]));
    }
    Ok(all)
}
