//! Finds the lines that hold the grid, among titles, notes and blank lines.

use super::decode::narrow;
use super::row::{Row, Symbol, are_numbers, is_bit, is_wall_symbol};
use super::{Cause, Place, ReadError, drawing};

/// The letters that are symbols in some kind of maze.
const SYMBOL_LETTERS: &str = "XOSAEFGTBPHV";

/// Whether a line has a word in it, as a title or a note has.
pub(super) fn is_prose(line: &str) -> bool {
    let line = line.trim();
    let is_solid = |symbol: char| is_wall_symbol(symbol) && !symbol.is_alphabetic();
    if line.starts_with(is_solid) && line.ends_with(is_solid) && !line.contains(' ') {
        return false;
    }
    let has_walls = line.contains(|symbol| is_solid(symbol) || symbol == '|')
        || line.to_uppercase().contains("XX");
    line.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| word.len() >= 3).any(|word| {
        let is_capitalised =
            word.starts_with(char::is_uppercase) && word.chars().skip(1).all(char::is_lowercase);
        let word = word.to_uppercase();
        let (letters, paving) = (word.chars().count(), word.matches(['X', 'O']).count());
        let is_strange = is_capitalised || word.contains(|letter| !SYMBOL_LETTERS.contains(letter));
        let is_mostly_numbers = line.matches(['0', '1']).count() > letters;
        letters >= 2
            && 2 * paving < letters
            && (is_strange || !(has_walls || is_mostly_numbers || paving > 0))
    })
}

/// The rows of the one grid in a text. `split` makes a row of a line and its number.
pub(super) fn find(text: &str, split: impl Fn(&str, u32) -> Row) -> Result<Vec<Row>, ReadError> {
    let (mut blocks, mut notes): (Vec<Vec<Row>>, Vec<(&str, u32)>) = (vec![Vec::new()], Vec::new());
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
        if is_prose(&line.chars().map(narrow).collect::<String>()) {
            notes.push((line, number));
            if blocks.last().is_some_and(|block| !block.is_empty()) {
                blocks.push(Vec::new());
            }
        } else if let Some(block) = blocks.last_mut() {
            block.extend(Some(split(line, number)).filter(|row| !row.symbols.is_empty()));
        }
    }
    let cells = |block: &Vec<Row>| block.iter().map(|row| row.symbols.len()).sum::<usize>();
    let largest = (0..blocks.len()).max_by_key(|&index| cells(&blocks[index])).unwrap_or(0);
    let mut rows = blocks.remove(largest);
    drop_headings(&mut rows);
    let is_grid = are_numbers(&rows)
        || rows.iter().flat_map(Row::marks).any(is_wall_symbol)
        || rows.first().is_some_and(drawing::is_corner_row);
    let (Some(first), Some(last), true) = (rows.first(), rows.last(), is_grid) else {
        return Err(Cause::NoMaze.into());
    };

    // Another stretch of rows is a second maze, or the rest of this one after a garbled line.
    let is_like_ours = |row: &Row| row.symbols.len() == first.symbols.len() && !is_rule(row);
    let ours = |block: &&Vec<Row>| block.iter().any(is_like_ours) || block.len() > 2;
    if let Some(other) = blocks.iter().find(ours).and_then(|block| block.last()) {
        let line = if other.line < first.line { other.line } else { last.line } + 1;
        return Err(Cause::Interrupted.at(Place { line, column: 1 }));
    }

    // A first or last row with a word in it looks like a note, but must be refused, not dropped.
    let touching =
        notes.into_iter().filter(|&(_, line)| line + 1 == first.line || line == last.line + 1);
    if let Some(row) =
        touching.map(|(text, line)| split(text, line)).find(|row| is_garbled(row, first))
    {
        let word = row.symbols.iter().position(|cell| {
            cell.is_word || cell.symbol.is_alphabetic() && !is_wall_symbol(cell.symbol)
        });
        return Err(row.unknown(word.unwrap_or(0)));
    }
    with_blank_rows(rows)
}

/// Whether a line is about as long as the grid's rows, and mostly made of walls or bits.
fn is_garbled(row: &Row, model: &Row) -> bool {
    let is_plain =
        |cell: &&Symbol| !cell.is_word && (is_wall_symbol(cell.symbol) || is_bit(cell.symbol));
    row.symbols.len().abs_diff(model.symbols.len()) <= 2
        && 3 * row.symbols.iter().filter(is_plain).count() >= 2 * row.symbols.len()
}

/// A line of dashes or the like, as under a title.
fn is_rule(row: &Row) -> bool {
    row.marks().all(|symbol| "-=_~`".contains(symbol))
}

fn is_uniform(row: &Row) -> bool {
    row.symbols
        .iter()
        .map(|cell| cell.symbol)
        .skip_while(|symbol| symbol.is_whitespace())
        .all(|symbol| Some(symbol) == row.marks().next())
}

/// Drops what stands above the grid without being a word: a number, the size, column headings.
fn drop_headings(rows: &mut Vec<Row>) {
    while rows.len() > 2 && rows.last().is_some_and(is_rule) {
        rows.pop();
    }
    for _ in 0..4 {
        let [first, below @ ..] = &rows[..] else { return };
        let is_heading = match below {
            [] => false,
            _ if is_rule(first) => true,
            _ if are_numbers(below) => heads_numbers(first, &below[0]),
            _ => heads_picture(first, below),
        };
        if !is_heading {
            return;
        }
        rows.remove(0);
    }
}

fn heads_numbers(row: &Row, next: &Row) -> bool {
    let marks: String = row.marks().collect();
    let counts_columns = ["0123", "1234", "ABCD"].iter().any(|count| marks.starts_with(count));
    let is_the_size = marks.len() <= 2 && next.symbols.len() > 4;
    let has_no_bits = !row.symbols.iter().any(|cell| !cell.is_word && is_bit(cell.symbol));
    // No row of packed numbers has a space in it.
    let is_spaced = |row: &Row| {
        row.symbols.iter().skip_while(|cell| cell.symbol == ' ').any(|cell| cell.symbol == ' ')
    };
    let is_packed_size =
        is_spaced(row) && !is_spaced(next) && row.symbols.len() < next.symbols.len();
    counts_columns || is_the_size || has_no_bits || is_packed_size
}

fn heads_picture(row: &Row, below: &[Row]) -> bool {
    let (marks, next): (String, _) = (row.marks().collect(), &below[0]);
    let stands_apart =
        next.line > row.line + 1 && below.get(1).is_some_and(|third| third.line == next.line + 1);
    let is_on_a_wall =
        drawing::is_corner_row(next) || is_uniform(next) && next.marks().all(is_wall_symbol);
    let is_number = marks.bytes().all(|symbol| symbol.is_ascii_digit());
    let height = below.len().to_string();
    let is_the_size = is_number && (marks.starts_with(&height) || marks.ends_with(&height));
    let has_walls = marks.contains(is_wall_symbol) || drawing::is_corner_row(row);
    !has_walls && (stands_apart || is_on_a_wall || is_the_size)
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
