//! Reads and writes a level of Harvest. `docs/harvest.md` describes the file.

use super::read::decode::{self, to_half_width};
use super::read::{Cause, Place, ReadError};
use crate::base::grid::{Direction, Grid, Size};
use crate::rules::canal::Piece;
use crate::rules::harvest::field::{Field, Ground};
use crate::rules::harvest::position::{MAX_DIGITS, MAX_PIECES, MAX_SIDE, Position};
use crate::rules::maze::Digit;

pub(crate) const FIRST_LINE: &str = "harvest";
/// In the order of the pieces' numbers.
const THIN: &str = "┼┤├┴┬┌└┐┘─│";
pub(crate) const STONE: &str = "╬╣╠╩╦╔╚╗╝═║";
/// In the order of [`Direction::ALL`].
const INLETS: &str = "^v<>";

/// `None` if the file is no level of Harvest.
pub(crate) fn in_file(bytes: &[u8]) -> Option<Result<Field, ReadError>> {
    let text = decode::text(bytes).ok()?;
    let first: String = text.trim_start().lines().next()?.chars().map(to_half_width).collect();
    first.trim().eq_ignore_ascii_case(FIRST_LINE).then(|| read_level(&text))
}

/// The first line is passed over.
pub(crate) fn read_level(text: &str) -> Result<Field, ReadError> {
    let field = read_unfinished(text)?;
    if field.digits.is_empty() {
        return Err(Cause::NoDigits.at(rows_of(text)?[0][0].1));
    }
    Ok(field)
}

/// The same, for a level that may have no digit yet.
pub(crate) fn read_unfinished(text: &str) -> Result<Field, ReadError> {
    let rows = rows_of(text)?;
    let size = Size::new(rows.len() as i32, rows.iter().map(Vec::len).max().unwrap_or(0) as i32);
    let (mut ground, mut start) = (Grid::filled(size, Ground::Wall), None);
    let (mut pieces, mut digits) = (Vec::new(), Vec::new());
    for cell in size.cells() {
        let Some(&(sign, place)) = rows[cell.row as usize].get(cell.col as usize) else { continue };
        ground[cell] = ground_of(sign).unwrap_or(Ground::Floor);
        match sign.to_ascii_uppercase() {
            _ if ground_of(sign).is_some() => {}
            '@' | 'H' if start.is_some() => return Err(Cause::TwoStarts.at(place)),
            '@' | 'H' => start = Some((cell, sign != '@')),
            '1'..='9' if digits.len() == MAX_DIGITS => return Err(Cause::TooManyDigits.at(place)),
            '1'..='9' => digits.push(Digit { cell, value: sign as u16 - u16::from(b'0') }),
            _ => {
                let piece = Piece::from_symbol(sign).or(place_in(THIN, sign).map(Piece::at));
                pieces.push((cell, piece.ok_or(Cause::UnknownSymbol(sign).at(place))?));
                if pieces.len() > MAX_PIECES {
                    return Err(Cause::TooManyPieces.at(place));
                }
            }
        }
    }
    let corner = rows.first().map_or(Place { line: 2, column: 1 }, |row| row[0].1);
    let (player, is_home) = start.ok_or(Cause::NoStart.at(corner))?;

    Ok(Field::new(ground, player, is_home, &pieces, digits))
}

/// Each sign with its place, without blank lines and the common indent.
fn rows_of(text: &str) -> Result<Vec<Vec<(char, Place)>>, ReadError> {
    let lines =
        text.lines().map(str::trim_end).zip(1..).filter(|(line, _)| !line.is_empty()).skip(1);
    let indent_of =
        |(line, _): (&str, u32)| line.chars().take_while(|sign| sign.is_whitespace()).count();
    let indent = lines.clone().map(indent_of).min().unwrap_or(0);
    let mut rows = Vec::new();
    for (text, line) in lines {
        let signs = text
            .chars()
            .zip(1..)
            .map(|(sign, column)| (to_half_width(sign), Place { line, column }));
        let row: Vec<_> = signs.skip(indent).take(MAX_SIDE + 1).collect();
        if let Some(&(_, place)) = row.get(if rows.len() < MAX_SIDE { MAX_SIDE } else { 0 }) {
            return Err(Cause::FieldTooLarge.at(place));
        }
        rows.push(row);
    }
    Ok(rows)
}

fn place_in(signs: &str, sign: char) -> Option<usize> {
    signs.chars().position(|known| known == sign)
}

fn ground_of(sign: char) -> Option<Ground> {
    match sign.to_ascii_lowercase() {
        '#' => Some(Ground::Wall),
        '.' => Some(Ground::Floor),
        'o' => Some(Ground::Wheel),
        sign => place_in(INLETS, sign)
            .map(|way| Ground::Inlet(Direction::ALL[way]))
            .or(place_in(STONE, sign).map(|piece| Ground::Stone(Piece::at(piece)))),
    }
}

fn sign_of(ground: Ground) -> char {
    let nth = |signs: &str, index| signs.chars().nth(index).unwrap_or('#');
    match ground {
        Ground::Wall => '#',
        Ground::Floor => '.',
        Ground::Wheel => 'o',
        Ground::Inlet(way) => nth(INLETS, way as usize),
        Ground::Stone(piece) => nth(STONE, piece.index()),
    }
}

/// The rows of the ground alone.
pub(crate) fn map(field: &Field) -> Vec<String> {
    field.ground.rows().map(|row| row.iter().copied().map(sign_of).collect()).collect()
}

/// The rows of a position. Those of the start are the level's file.
pub(crate) fn written(field: &Field, at: &Position) -> Vec<String> {
    signs(field, at).rows().map(String::from_iter).collect()
}

pub(crate) fn signs(field: &Field, at: &Position) -> Grid<char> {
    let mut signs = Grid::from_fn(field.ground.size(), |cell| {
        at.loose_at(cell).map_or(sign_of(field.ground(cell)), Piece::symbol)
    });
    for (_, digit) in field.digits_left(at) {
        signs[digit.cell] = char::from(b'0' + digit.value as u8);
    }
    signs[at.player()] = if field.home == Some(at.player()) { 'H' } else { '@' };
    signs
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEVEL: &str = "harvest\n##v###\n#Ho╚1#\n#.┛###\n";

    #[test]
    fn a_level_reads_the_same_however_it_is_saved() {
        let careless = "\r\n  Harvest \r\n\r\n  ##V###\r\n  #hO╚１#  \r\n  #.┘\r\n\r\n";
        let utf16: Vec<u8> =
            format!("\u{FEFF}{LEVEL}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [careless.as_bytes(), &encoding_rs::GBK.encode(LEVEL).0, &utf16] {
            assert_eq!(in_file(bytes), Some(read_level(LEVEL)));
        }
        let field = read_level(LEVEL).unwrap();
        assert_eq!(format!("harvest\n{}\n", written(&field, &field.start).join("\n")), LEVEL);
    }

    #[test]
    fn a_bad_level_gets_its_line_its_column_and_the_cause() {
        let cases = [
            ("@1\n.x".into(), 3, 2, Cause::UnknownSymbol('x')),
            ("@1\n\n.H".into(), 4, 2, Cause::TwoStarts),
            (format!("@1{}", "━".repeat(13)), 2, 15, Cause::TooManyPieces),
            (format!(" @1{}", "#".repeat(15)), 2, 18, Cause::FieldTooLarge),
            ("#\n".repeat(17), 18, 1, Cause::FieldTooLarge),
            ("11111111111\n".repeat(3), 4, 11, Cause::TooManyDigits),
            (".1".into(), 2, 1, Cause::NoStart),
            ("@.".into(), 2, 1, Cause::NoDigits),
            (String::new(), 2, 1, Cause::NoStart),
        ];
        for (rows, line, column, cause) in cases {
            assert_eq!(
                read_level(&format!("harvest\n{rows}")),
                Err(cause.at(Place { line, column }))
            );
        }
    }
}
