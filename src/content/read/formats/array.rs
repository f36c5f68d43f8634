//! Finds a maze written as an array in C, Python or a similar language, as in
//! `int map[3][3] = {{1,0,1}, {1,0,1}, {1,0,1}};`. The rest of the program is ignored.

use crate::content::read::decode::half_width_text;
use crate::content::read::table::Table;
use crate::content::read::table::endpoints::{CoordinateStyle, Endpoints};
use crate::content::read::table::row::{Row, TextCell};
use crate::content::read::{Cause, Place, ReadError, ReadOptions};
use crate::rules::maze::MAX_SIDE;

/// A smaller array is something else in the program, such as its table of four directions.
const MIN_CELLS: usize = 9;
/// The longest quoted token that is one cell: `"-1"` with its quotes. A longer one is a whole row.
const MAX_QUOTED_CELL_LENGTH: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum TokenKind {
    OpenBracket,
    CloseBracket,
    Quoted,
    /// A name or a number.
    Word,
}

struct Token<'a> {
    kind: TokenKind,
    text: &'a str,
    place: Place,
}

/// Takes the largest array as the maze. Another that is over half as large is a second maze.
pub(super) fn find_table(text: &str, _options: &ReadOptions) -> Result<Option<Table>, ReadError> {
    if !text.contains(['{', '[', '｛', '［']) {
        return Ok(None);
    }
    let text = half_width_text(text);
    let tokens = tokenize(&text);
    let mut arrays: Vec<Vec<Row>> = array_spans(&tokens)
        .into_iter()
        .map(|(open, close)| array_rows(&tokens, open, close))
        .filter(|rows| could_be_maze(rows))
        .collect();
    let Some(largest) = (0..arrays.len()).max_by_key(|&index| cell_count(&arrays[index])) else {
        return Ok(None);
    };
    let mut maze = arrays.remove(largest);
    // An array with too many rows is refused below, so it is not expanded first.
    if maze.len() <= MAX_SIDE {
        expand_rows_of_zeros(&mut maze);
    }
    if let Some(second) = arrays.iter().find(|other| 2 * cell_count(other) > cell_count(&maze)) {
        return Err(Cause::Interrupted.at(second[0].place(0)));
    }
    let endpoints = Endpoints::named_in(text.lines().zip(1..))
        .map(|endpoints| Endpoints { style: CoordinateStyle::Program, ..endpoints });
    Ok(Some(Table { endpoints, ..Table::new(maze)? }))
}

fn cell_count(rows: &[Row]) -> usize {
    rows.iter().map(Row::width).sum()
}

/// A maze has several rows and enough cells, and fewer than half of its cells are words.
fn could_be_maze(rows: &[Row]) -> bool {
    let cells = cell_count(rows);
    let words = rows.iter().flat_map(|row| &row.cells).filter(|cell| cell.is_word).count();
    rows.len() > 1 && cells >= MIN_CELLS && 2 * words < cells
}

/// In C, `{0}` is a whole row of zeros.
fn expand_rows_of_zeros(rows: &mut [Row]) {
    let width = rows.iter().map(Row::width).max().unwrap_or(0);
    for row in rows {
        if let [zero @ TextCell { symbol: '0', is_word: false, .. }] = row.cells[..] {
            row.cells = vec![zero; width.min(MAX_SIDE + 1)];
        }
    }
}

/// Splits source code into brackets, quoted texts and words. Comments and punctuation are dropped.
fn tokenize(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = text;
    let mut place = Place { line: 1, column: 1 };
    while let Some(first) = rest.chars().next() {
        let (kind, length) = next_token(first, rest);
        let (text, after) = rest.split_at(length);
        if let Some(kind) = kind {
            tokens.push(Token { kind, text, place });
        }
        for symbol in text.chars() {
            place = match symbol {
                '\n' => Place { line: place.line + 1, column: 1 },
                _ => Place { column: place.column + 1, ..place },
            };
        }
        rest = after;
    }
    tokens
}

/// The kind and the length in bytes of the token at the start of `rest`, whose first character is
/// `first`. The kind is `None` for text that is to be skipped.
fn next_token(first: char, rest: &str) -> (Option<TokenKind>, usize) {
    let is_in_word = |symbol: char| symbol.is_alphanumeric() || "-._".contains(symbol);
    if is_in_word(first) {
        let length = rest.find(|symbol| !is_in_word(symbol)).unwrap_or(rest.len());
        return (Some(TokenKind::Word), length);
    }
    let length_through =
        |end: &str| rest[1..].find(end).map_or(rest.len(), |at| at + 1 + end.len());
    match first {
        // A `#define` may give the array's width. Any other `#` begins a comment.
        '#' if rest.starts_with("#define") => (None, 1),
        '#' => (None, length_through("\n")),
        '/' if rest.starts_with("//") => (None, length_through("\n")),
        '/' if rest.starts_with("/*") => (None, length_through("*/")),
        // A quote that is not closed on its line is only an apostrophe.
        '"' | '\'' => match rest[1..].find([first, '\n']) {
            Some(at) if rest[1 + at..].starts_with(first) => (Some(TokenKind::Quoted), at + 2),
            _ => (None, 1),
        },
        '{' | '[' | '(' => (Some(TokenKind::OpenBracket), 1),
        '}' | ']' | ')' => (Some(TokenKind::CloseBracket), 1),
        _ => (None, first.len_utf8()),
    }
}

/// The indices of the opening and the closing bracket of each array. An array holds only values,
/// as `[1, 0]` does, or only lists of values, as `[[1, 0], [0, 1]]` does.
fn array_spans(tokens: &[Token]) -> Vec<(usize, usize)> {
    let mut spans = Vec::new();
    let mut open = 0;
    while open < tokens.len() {
        // The parentheses of a call, as in `array([...])`, wrap the array and are not part of it.
        let is_call =
            tokens[open].text == "(" && tokens.get(open + 1).is_some_and(|next| next.text == "[");
        if tokens[open].kind == TokenKind::OpenBracket
            && !is_call
            && let Some(close) =
                flat_list_end(tokens, open).or_else(|| nested_list_end(tokens, open))
        {
            spans.push((open, close));
            open = close;
        }
        open += 1;
    }
    spans
}

/// The index of the bracket that closes the one at `open`, if only values lie between them.
fn flat_list_end(tokens: &[Token], open: usize) -> Option<usize> {
    let mut next = open + 1;
    while matches!(tokens.get(next)?.kind, TokenKind::Word | TokenKind::Quoted) {
        next += 1;
    }
    (tokens[next].kind == TokenKind::CloseBracket).then_some(next)
}

/// The index of the bracket that closes the one at `open`, if only flat lists lie between them.
fn nested_list_end(tokens: &[Token], open: usize) -> Option<usize> {
    let mut next = open + 1;
    while tokens.get(next)?.kind == TokenKind::OpenBracket {
        next = flat_list_end(tokens, next)? + 1;
    }
    (tokens[next].kind == TokenKind::CloseBracket).then_some(next)
}

/// Splits the array between two brackets into rows.
fn array_rows(tokens: &[Token], open: usize, close: usize) -> Vec<Row> {
    let inside = &tokens[open + 1..close];
    if inside.first().is_some_and(|token| token.kind == TokenKind::OpenBracket) {
        // Each inner list is a row.
        let is_bracket =
            |token: &Token| matches!(token.kind, TokenKind::OpenBracket | TokenKind::CloseBracket);
        inside.split(is_bracket).filter_map(row_of_values).collect()
    } else if inside.iter().all(is_quoted_row) {
        inside.chunks(1).filter_map(row_of_values).collect()
    } else if inside.len() >= MIN_CELLS
        && let Some(width) = declared_width(&tokens[..open])
    {
        inside.chunks(width).filter_map(row_of_values).collect()
    } else {
        // Only the line breaks show where the rows of this flat array end.
        inside.chunk_by(|a, b| a.place.line == b.place.line).filter_map(row_of_values).collect()
    }
}

/// Whether a token is a whole row in one string, such as `"#S..#"`.
fn is_quoted_row(token: &Token) -> bool {
    token.kind == TokenKind::Quoted && token.text.chars().count() > MAX_QUOTED_CELL_LENGTH
}

/// Returns `None` if there are no values.
fn row_of_values(values: &[Token]) -> Option<Row> {
    let first = values.first()?;
    if values.len() == 1 && is_quoted_row(first) {
        let unquoted = &first.text[1..first.text.len() - 1];
        return Some(Row::of_characters(first.place.line, first.place.column + 1, unquoted));
    }
    let cells = values.iter().map(|value| TextCell::from_token(value.text, value.place.column));
    Some(Row { line: first.place.line, cells: cells.collect() })
}

/// Finds the 15 of `int map[11][15] =` or `int map[11 * 15] =` in the tokens before an array.
/// If a name stands for the width, its value is taken from a line such as `#define W 15`.
fn declared_width(before: &[Token]) -> Option<usize> {
    let [.., second_before, just_before, width, close] = before else { return None };
    let is_second_index = second_before.text == "]" && just_before.text == "[";
    // The `*` is not a token, so the two factors are neighbours.
    let is_product = second_before.text == "[" && just_before.kind == TokenKind::Word;
    if close.text != "]" || !(is_second_index || is_product) {
        return None;
    }
    let mut definitions = before.windows(2).filter(|pair| pair[0].text == width.text);
    let number =
        width.text.parse().ok().or_else(|| definitions.find_map(|pair| pair[1].text.parse().ok()));
    number.filter(|&width| width > 0)
}
