//! Reads and writes the file format of a Harvest level, which `docs/harvest.md` describes.

use super::read::decode::to_half_width;
use super::read::{Cause, Place, ReadError};
use crate::base::grid::{Direction, Grid, Size};
use crate::rules::canal::Piece;
use crate::rules::harvest::field::{Ground, HarvestLevel};
use crate::rules::harvest::position::{MAX_DIGITS, MAX_PIECES, MAX_SIDE, Position};
use crate::rules::maze::Digit;

/// The first line of a file, which tells a Harvest level from a maze.
pub(crate) const FIRST_LINE: &str = "harvest";
/// Loose pieces may also be written in these thin lines, here in the order of [`Piece::index`].
const THIN_PIECES: &str = "┼┤├┴┬┌└┐┘─│";
/// The symbols of the stone pieces, in the order of [`Piece::index`].
const STONE_PIECES: &str = "╬╣╠╩╦╔╚╗╝═║";
/// The symbols of the inlets, in the order of [`Direction::ALL`].
const INLETS: &str = "^v<>";

/// Reads a level, which must have a digit. The text's first line is skipped without being checked.
pub(crate) fn read_level(text: &str) -> Result<HarvestLevel, ReadError> {
    read_rows(&lines_after_the_first(text), true)
}

/// Reads a level as [`read_level`] does, but accepts one without digits, as a draft may be.
pub(super) fn read_unfinished(text: &str) -> Result<HarvestLevel, ReadError> {
    read_rows(&lines_after_the_first(text), false)
}

fn lines_after_the_first(text: &str) -> Vec<(&str, u32)> {
    text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()).skip(1).collect()
}

pub(super) fn is_level_symbol(symbol: char) -> bool {
    ground_of(symbol).is_some() || loose_piece(symbol).is_some() || "@Hh123456789".contains(symbol)
}

/// Reads a level from its rows, each with the number of its line.
pub(super) fn read_rows(
    lines: &[(&str, u32)],
    needs_a_digit: bool,
) -> Result<HarvestLevel, ReadError> {
    let rows = rows_of(lines)?;
    let size = Size::new(rows.len() as i32, rows.iter().map(Vec::len).max().unwrap_or(0) as i32);
    let mut ground = Grid::filled(size, Ground::Wall);
    let mut start = None;
    let mut pieces = Vec::new();
    let mut digits = Vec::new();
    for cell in size.cells() {
        // The cells past the end of a short row stay wall.
        let Some(&(symbol, place)) = rows[cell.row as usize].get(cell.col as usize) else {
            continue;
        };
        if let Some(written) = ground_of(symbol) {
            ground[cell] = written;
            continue;
        }
        // Every other symbol is something that stands on floor.
        ground[cell] = Ground::Floor;
        match symbol.to_ascii_uppercase() {
            '@' | 'H' if start.is_some() => return Err(Cause::TwoSmileys.at(place)),
            '@' | 'H' => start = Some((cell, symbol != '@')),
            '1'..='9' if digits.len() == MAX_DIGITS => return Err(Cause::TooManyDigits.at(place)),
            '1'..='9' => digits.push(Digit { cell, value: symbol as u16 - u16::from(b'0') }),
            _ => {
                let piece = loose_piece(symbol).ok_or(Cause::NotOfHarvest(symbol).at(place))?;
                if pieces.len() == MAX_PIECES {
                    return Err(Cause::TooManyPieces.at(place));
                }
                pieces.push((cell, piece));
            }
        }
    }
    let (player, is_home) = start.ok_or(Cause::NoStart.at(top_left(&rows)))?;
    if needs_a_digit && digits.is_empty() {
        return Err(Cause::NoDigits.at(top_left(&rows)));
    }
    Ok(HarvestLevel::new(ground, player, is_home, &pieces, digits))
}

/// The symbols of one row, each with its place in the file.
type Row = Vec<(char, Place)>;

/// The level's rows, without the indent that they share.
fn rows_of(lines: &[(&str, u32)]) -> Result<Vec<Row>, ReadError> {
    let lines = lines.iter().map(|&(text, line)| (text.trim_end(), line));
    let indent_of =
        |(line, _): (&str, u32)| line.chars().take_while(|symbol| symbol.is_whitespace()).count();
    let indent = lines.clone().map(indent_of).min().unwrap_or(0);
    let mut rows = Vec::new();
    for (text, line) in lines {
        let with_place = |(symbol, column)| (to_half_width(symbol), Place { line, column });
        let row: Row =
            text.chars().zip(1..).map(with_place).skip(indent).take(MAX_SIDE + 1).collect();
        let first_past_limit = if rows.len() < MAX_SIDE { row.get(MAX_SIDE) } else { row.first() };
        if let Some(&(_, place)) = first_past_limit {
            return Err(Cause::FieldTooLarge.at(place));
        }
        rows.push(row);
    }
    Ok(rows)
}

/// Where the level begins in its file. Errors that concern the whole level point there.
fn top_left(rows: &[Row]) -> Place {
    match rows.first().and_then(|row| row.first()) {
        Some(&(_, place)) => place,
        None => Place { line: 2, column: 1 },
    }
}

fn index_in(symbols: &str, symbol: char) -> Option<usize> {
    symbols.chars().position(|known| known == symbol)
}

pub(super) fn loose_piece(symbol: char) -> Option<Piece> {
    let cart = Piece::CARTS.into_iter().find(|cart| cart.symbol() == symbol);
    Piece::from_symbol(symbol).or(cart).or(index_in(THIN_PIECES, symbol).map(Piece::from_index))
}

pub(super) fn stone_piece(symbol: char) -> Option<Piece> {
    index_in(STONE_PIECES, symbol).map(Piece::from_index)
}

/// Returns `None` if the symbol is not part of the ground, which never changes during play.
fn ground_of(symbol: char) -> Option<Ground> {
    match symbol.to_ascii_lowercase() {
        '#' => Some(Ground::Wall),
        '.' => Some(Ground::Floor),
        'o' => Some(Ground::Wheel),
        '*' => Some(Ground::Weed),
        'g' => Some(Ground::Gate),
        symbol => match index_in(INLETS, symbol) {
            Some(index) => Some(Ground::Inlet(Direction::ALL[index])),
            None => stone_piece(symbol).map(Ground::Stone),
        },
    }
}

pub(super) fn symbol_of(ground: Ground) -> char {
    let nth = |symbols: &str, index| symbols.chars().nth(index).unwrap_or('#');
    match ground {
        Ground::Wall => '#',
        Ground::Floor => '.',
        Ground::Wheel => 'o',
        Ground::Weed => '*',
        Ground::Gate => 'G',
        Ground::Inlet(direction) => nth(INLETS, direction as usize),
        Ground::Stone(piece) => nth(STONE_PIECES, piece.index()),
    }
}

/// The rows of the ground alone, with floor in place of the player, the digits and the loose pieces.
pub(crate) fn map(field: &HarvestLevel) -> Vec<String> {
    field.ground.rows().map(|row| row.iter().copied().map(symbol_of).collect()).collect()
}

/// The rows of a position. For the starting position, these are the rows of the level's file.
pub(crate) fn written(field: &HarvestLevel, position: &Position) -> Vec<String> {
    symbols(field, position).rows().map(String::from_iter).collect()
}

/// The symbol of each cell in a position.
pub(super) fn symbols(field: &HarvestLevel, position: &Position) -> Grid<char> {
    let mut symbols = Grid::from_fn(field.ground.size(), |cell| {
        position.loose_at(cell).map_or(symbol_of(field.ground(cell)), Piece::symbol)
    });
    for (_, digit) in field.digits_left(position) {
        symbols[digit.cell] = char::from(b'0' + digit.value as u8);
    }
    symbols[position.player()] = if field.home == Some(position.player()) { 'H' } else { '@' };
    symbols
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
            let text = crate::content::read::decode::text(bytes).unwrap();
            assert_eq!(crate::content::pack::read(&text), crate::content::pack::read(LEVEL));
        }
        let field = read_level(LEVEL).unwrap();
        assert_eq!(format!("harvest\n{}\n", written(&field, &field.start).join("\n")), LEVEL);
    }

    #[test]
    fn a_bad_level_gets_its_line_its_column_and_the_cause() {
        let cases = [
            ("@1\n.x".into(), 3, 2, Cause::NotOfHarvest('x')),
            ("@1\n\n.H".into(), 4, 2, Cause::TwoSmileys),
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
