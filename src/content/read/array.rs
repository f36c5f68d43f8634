//! Finds a maze written as an array in C, Python or a language like them.

use super::ReadOptions;
use super::decode::narrow;
use super::ends::{self, Counting, Ends};
use super::row::{Row, Symbol};
use super::table::Table;
use super::{Cause, Place, ReadError};
use crate::rules::maze::MAX_SIDE;

/// Smaller arrays are the program's own business, such as its table of directions.
const MIN_CELLS: usize = 9;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Open,
    Close,
    Quoted,
    Word,
}

struct Token<'a> {
    kind: Kind,
    text: &'a str,
    place: Place,
}

pub(super) fn find(text: &str, _said: &ReadOptions) -> Result<Option<Table>, ReadError> {
    if !text.contains(['{', '[', '｛', '［']) {
        return Ok(None);
    }
    let text: String = text.chars().map(narrow).collect();
    let tokens = tokens(&text);
    let cells = |rows: &[Row]| rows.iter().map(|row| row.symbols.len()).sum::<usize>();
    let groups = groups(&tokens).map(|(first, last)| rows(&tokens, first, last));
    let mut arrays: Vec<Vec<Row>> =
        groups.filter(|rows| rows.len() > 1 && cells(rows) >= MIN_CELLS).collect();
    arrays.retain(|rows| {
        2 * rows.iter().flat_map(|row| &row.symbols).filter(|cell| cell.is_word).count()
            < cells(rows)
    });
    let Some(largest) = (0..arrays.len()).max_by_key(|&index| cells(&arrays[index])) else {
        return Ok(None);
    };
    let mut largest = arrays.remove(largest);
    if largest.len() <= MAX_SIDE {
        fill_rows_of_zeros(&mut largest);
    }
    match arrays.iter().find(|rival| 2 * cells(rival) > cells(&largest)) {
        Some(rival) => Err(Cause::Interrupted.at(rival[0].place(0))),
        None => {
            let ends = ends::named_in(text.lines().zip(1..))
                .map(|ends| Ends { counting: Counting::AsInPrograms, ..ends });
            Ok(Some(Table { ends, ..Table::new(largest)? }))
        }
    }
}

/// In C, `{0}` is a whole row of zeros.
fn fill_rows_of_zeros(rows: &mut [Row]) {
    let width = rows.iter().map(|row| row.symbols.len()).max().unwrap_or(0);
    for row in rows {
        if let [zero @ Symbol { symbol: '0', is_word: false, .. }] = row.symbols[..] {
            row.symbols = vec![zero; width.min(MAX_SIDE + 1)];
        }
    }
}

/// Brackets, quoted texts and words, without comments or punctuation.
fn tokens(text: &str) -> Vec<Token<'_>> {
    let is_word = |symbol: char| symbol.is_alphanumeric() || "-._".contains(symbol);
    let (mut tokens, mut rest, mut place) = (Vec::new(), text, Place { line: 1, column: 1 });
    while let Some(first) = rest.chars().next() {
        let through = |end: &str| rest[1..].find(end).map_or(rest.len(), |at| at + 1 + end.len());
        let (kind, length) = match first {
            '#' if rest.starts_with("#define") => (None, 1),
            '#' => (None, through("\n")),
            '/' if rest.starts_with("//") => (None, through("\n")),
            '/' if rest.starts_with("/*") => (None, through("*/")),
            '"' | '\'' => match rest[1..].find([first, '\n']) {
                Some(at) if rest[1 + at..].starts_with(first) => (Some(Kind::Quoted), at + 2),
                _ => (None, 1),
            },
            '{' | '[' | '(' => (Some(Kind::Open), 1),
            '}' | ']' | ')' => (Some(Kind::Close), 1),
            _ if is_word(first) => {
                (Some(Kind::Word), rest.find(|symbol| !is_word(symbol)).unwrap_or(rest.len()))
            }
            _ => (None, first.len_utf8()),
        };
        let (text, after) = rest.split_at(length);
        tokens.extend(kind.map(|kind| Token { kind, text, place }));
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

/// The first and last token of each outermost bracket that holds only values, or only rows of them.
fn groups(tokens: &[Token]) -> impl Iterator<Item = (usize, usize)> {
    let is = |index: usize, kind: Kind| tokens.get(index).is_some_and(|token| token.kind == kind);
    let list_end = move |first: usize| {
        let end =
            (first + 1..).find(|&index| !is(index, Kind::Word) && !is(index, Kind::Quoted))?;
        (is(first, Kind::Open) && is(end, Kind::Close)).then_some(end)
    };
    let nested_end = move |first: usize| {
        let mut next = first + 1;
        while is(next, Kind::Open) {
            next = list_end(next)? + 1;
        }
        is(next, Kind::Close).then_some(next)
    };
    let mut next = 0;
    std::iter::from_fn(move || {
        let mut opens = (next..tokens.len()).filter(|&first| is(first, Kind::Open));
        let (first, last) = opens.find_map(|first| {
            // A call's brackets, as in `array([...])`, wrap the array and are no part of it.
            let wraps = tokens[first].text == "("
                && tokens.get(first + 1).is_some_and(|token| token.text == "[");
            Some((first, list_end(first).or_else(|| nested_end(first)).filter(|_| !wraps)?))
        })?;
        next = last + 1;
        Some((first, last))
    })
}

fn rows(tokens: &[Token], first: usize, last: usize) -> Vec<Row> {
    let inside = &tokens[first + 1..last];
    let is_line_of_text =
        |token: &Token| token.kind == Kind::Quoted && token.text.chars().count() > 4;
    let row = |values: &[Token]| match values {
        [] => None,
        [Token { text, place, .. }] if is_line_of_text(&values[0]) => {
            Some(Row::of_characters(place.line, place.column + 1, &text[1..text.len() - 1]))
        }
        _ => {
            let symbols =
                values.iter().map(|value| Symbol::from_token(value.text, value.place.column));
            Some(Row { line: values[0].place.line, symbols: symbols.collect() })
        }
    };
    if inside.first().is_some_and(|token| token.kind == Kind::Open) {
        inside
            .split(|token| matches!(token.kind, Kind::Open | Kind::Close))
            .filter_map(row)
            .collect()
    } else if inside.iter().all(is_line_of_text) {
        inside.chunks(1).filter_map(row).collect()
    } else if let Some(width) = declared_width(&tokens[..first], inside.len()) {
        inside.chunks(width).filter_map(row).collect()
    } else {
        inside.chunk_by(|a, b| a.place.line == b.place.line).filter_map(row).collect()
    }
}

/// The 15 of `int map[11][15] =` or `int map[11 * 15] =`, also where a named constant stands for it.
fn declared_width(before: &[Token], values: usize) -> Option<usize> {
    let [.., previous, open, width, close] = before else { return None };
    let is_second_index = previous.text == "]" && open.text == "[";
    let is_product = previous.text == "[" && open.kind == Kind::Word;
    if values < MIN_CELLS || close.text != "]" || !(is_second_index || is_product) {
        return None;
    }
    let mut definitions = before.windows(2).filter(|pair| pair[0].text == width.text);
    let number =
        width.text.parse().ok().or_else(|| definitions.find_map(|pair| pair[1].text.parse().ok()));
    number.filter(|&width| width > 0)
}
