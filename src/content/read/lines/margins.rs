//! Finds a grid's margins: the lines directly above and below it that are neither prose nor rows.
//! They are metadata such as `5 7`, rules such as `-----`, and headings such as `ABCDE`.

use super::metadata::NumberLine;
use crate::content::read::drawings::{ascii, box_lines, underscores};
use crate::content::read::table::row::{Row, is_bit, is_number_grid, is_wall_symbol};

/// The symbols, other than walls, that a row may hold in some format of maze.
const OTHER_MAZE_SYMBOLS: &str = ".@SAEFGTBHPCOV0123456789^<>=~-+|□";
/// The symbols with which people underline a title.
const RULE_SYMBOLS: &str = "-=_~`";
/// A start and a goal take this many numbers, so a line with no more than that may be metadata.
pub(super) const ENDPOINT_NUMBERS: usize = 4;
/// In a run with fewer lines than this, the lines of metadata may outnumber the rows.
const MIN_LINES_FOR_MEDIAN: usize = 9;

/// A line of the file that is not blank, parsed in each of the ways in which it might be meant.
pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    pub(super) row: Row,
    pub(super) is_prose: bool,
    /// The line's values, if it consists of a few numbers.
    pub(super) numbers: Option<NumberLine>,
}

impl Line<'_> {
    pub(super) fn width(&self) -> usize {
        self.row.width()
    }
}

/// Counts the lines at the top and at the bottom of a run that are not rows.
/// `has_separator` is true if the cells are separated, as in `1,0,1`, and not packed, as in `101`.
pub(super) fn measure(run: &[Line], has_separator: bool) -> (usize, usize) {
    let width = typical_width(run, has_separator);
    // In a maze with rows such as `#--#`, a full-width line of dashes is a corridor and not a rule.
    let is_corridor = |sign: char| {
        let has_sign = |line: &&Line| line.row.visible().any(|symbol| symbol == sign);
        run.iter().filter(has_sign).any(|line| line.row.visible().any(is_wall_symbol))
    };
    let corridors: Vec<char> = RULE_SYMBOLS.chars().filter(|&sign| is_corridor(sign)).collect();
    let is_margin = |line: &Line| {
        let could_be_corridor =
            line.width() == width && line.row.visible().all(|symbol| corridors.contains(&symbol));
        is_metadata(line, width, has_separator)
            || (is_horizontal_rule(&line.row) && !could_be_corridor)
    };
    let mut top = 0;
    while let [line, next, rest @ ..] = &run[top..]
        && !underscores::is_top_border(&line.row, &next.row)
        && (is_margin(line) || (!rest.is_empty() && is_heading(line, next)))
    {
        top += 1;
    }
    // At least one line is left for the grid.
    let mut bottom = run[top..].iter().skip(1).rev().take_while(|line| is_margin(line)).count();
    // In a grid four numbers wide, endpoints such as `1 1 4 4` look like one more row.
    // Only the stated size shows that there is a row too many.
    if has_more_rows_than_stated(&run[..top], run.len() - top - bottom) {
        if could_be_endpoints(&run[run.len() - bottom - 1]) {
            bottom += 1;
        } else if could_be_endpoints(&run[top]) {
            top += 1;
        }
    }
    (top, bottom)
}

/// The width that the grid's rows probably have. That is the median width of the lines, except in
/// a short run of packed rows, where it is the width of the last line that cannot be metadata.
fn typical_width(run: &[Line], has_separator: bool) -> usize {
    if !has_separator
        && run.len() < MIN_LINES_FOR_MEDIAN
        && let Some(row) = run.iter().rfind(|line| line.numbers.is_none())
    {
        return row.width();
    }
    let mut widths: Vec<usize> = run.iter().map(Line::width).collect();
    widths.sort();
    widths.get(widths.len() / 2).copied().unwrap_or(0)
}

/// Whether a line holds numbers about the grid, such as its size, and is not a row of numbers.
fn is_metadata(line: &Line, grid_width: usize, has_separator: bool) -> bool {
    let Some(numbers) = &line.numbers else { return false };
    let has_grid_width = line.width() == grid_width;
    let is_all_bits = line.row.visible().all(is_bit);
    // A long line of bits is a row even if its width is wrong, so that it is reported as uneven.
    let is_row = if has_separator {
        has_grid_width || (is_all_bits && line.width() > ENDPOINT_NUMBERS)
    } else if numbers.values.len() == 1 && line.row.visible().count() > 1 {
        // The line is one number of several digits: `1021` may be a row, but `28` is an answer.
        (has_grid_width && (line.width() > 2 || is_all_bits)) || (is_all_bits && line.width() > 3)
    } else {
        // `11 111` may be a row with a space for corridor, but `1 1` and `10 10` are metadata.
        has_grid_width && is_all_bits && numbers.values.iter().any(|&value| value > 10)
    };
    !is_row
}

/// Whether the top margin states a size that the number of rows does not match, and exceeds.
fn has_more_rows_than_stated(top_margin: &[Line], rows: usize) -> bool {
    let values: Vec<i32> = top_margin
        .iter()
        .filter_map(|line| line.numbers.as_ref())
        .flat_map(|numbers| numbers.values.clone())
        .collect();
    // A leading 1 is the number of mazes in the file. The size follows it, in either order.
    let mut sides = values.iter().skip_while(|&&value| value == 1).take(2);
    let matches_size = sides.any(|&side| side == rows as i32);
    !matches_size && values.iter().any(|&value| value > 1 && (value as usize) < rows)
}

fn could_be_endpoints(line: &Line) -> bool {
    line.numbers.as_ref().is_some_and(|numbers| {
        numbers.values.len() <= ENDPOINT_NUMBERS && numbers.values.iter().any(|&value| value > 1)
    })
}

/// Whether a line is a heading that has no word in it: the columns' names, or a title such as `Q1`.
fn is_heading(line: &Line, next: &Line) -> bool {
    let symbols: String = line.row.visible().collect();
    let has_walls = symbols.contains(is_wall_symbol)
        || ascii::is_border_row(&line.row)
        || symbols.contains(box_lines::is_box_symbol);
    if has_walls {
        return false;
    }
    let names_columns = ["0123", "1234", "ABCD"].iter().any(|names| symbols.starts_with(names));
    if names_columns && line.width() >= next.width() {
        return true;
    }
    // A title must be set apart from the grid in one of three ways, and must not look like a row.
    let is_above_blank_line = next.row.line > line.row.line + 1;
    let is_above_wall = ascii::is_border_row(&next.row)
        || (is_uniform(&next.row) && next.row.visible().all(is_wall_symbol));
    let is_above_numbers =
        is_number_grid(std::slice::from_ref(&next.row)) && !symbols.contains(is_bit);
    let is_set_apart = is_above_blank_line || is_above_wall || is_above_numbers;
    is_set_apart && !has_only_maze_symbols(&line.row) && line.width() != next.width()
}

pub(super) fn has_only_maze_symbols(row: &Row) -> bool {
    let is_maze_symbol = |symbol: char| {
        is_wall_symbol(symbol)
            || is_bit(symbol)
            || box_lines::is_box_symbol(symbol)
            || OTHER_MAZE_SYMBOLS.contains(symbol.to_ascii_uppercase())
    };
    row.visible().all(is_maze_symbol) && !row.cells.iter().any(|cell| cell.is_word)
}

/// Whether a row is a line of dashes or the like, such as underlines a title.
pub(super) fn is_horizontal_rule(row: &Row) -> bool {
    row.visible().all(|symbol| RULE_SYMBOLS.contains(symbol))
}

/// Whether a row repeats one symbol after its indent, as a solid border does.
pub(super) fn is_uniform(row: &Row) -> bool {
    let first = row.visible().next();
    row.cells
        .iter()
        .map(|cell| cell.symbol)
        .skip_while(|symbol| symbol.is_whitespace())
        .all(|symbol| Some(symbol) == first)
}
