//! What the symbols of a drawn maze mean, by its kind.

use super::row::is_wall_symbol;
use super::table::Table;
use super::{CORRIDOR, Meaning, Meanings, ReadError, WALL};
use crate::rules::maze::Tile;

pub(super) fn read(table: &Table) -> Result<Meanings, ReadError> {
    if table.is_moving_ai {
        return table.meanings(moving_ai);
    }
    if table.count("%") > table.count("#") {
        return table.meanings(pac_man);
    }
    // Our own files start at a 0, while textbooks pave their corridors with it.
    let zeros = table.count("0");
    let is_paving = zeros > 1 && zeros >= table.count(". ") || table.count("SA") > 0;
    let zero = if is_paving { CORRIDOR } else { Meaning::Start };
    // Textbooks draw a found path with arrows, so those are doors only beside our own start.
    let is_level = table.count("@H") > 0 || zeros == 1 && !is_paving;
    table.meanings(|symbol| match symbol {
        '0' => Some(zero),
        _ => common(symbol).or_else(|| level(symbol).filter(|_| is_level)),
    })
}

/// Ours and the textbooks'.
fn common(symbol: char) -> Option<Meaning> {
    match symbol {
        '.' | ' ' | 'O' => Some(CORRIDOR),
        '@' | 'S' | 'A' => Some(Meaning::Start),
        'E' | 'F' | 'G' | 'T' | 'B' => Some(Meaning::Target(None)),
        '1'..='9' => Some(Meaning::Target(Some(symbol as u8 - b'0'))),
        _ => (is_wall_symbol(symbol) && symbol != '%').then_some(WALL),
    }
}

fn level(symbol: char) -> Option<Meaning> {
    match symbol {
        'H' => Some(Meaning::Home),
        _ => Tile::from_symbol(symbol.to_ascii_lowercase()).map(Meaning::Tile),
    }
}

fn pac_man(symbol: char) -> Option<Meaning> {
    match symbol {
        '%' => Some(WALL),
        ' ' | 'G' | 'O' => Some(CORRIDOR),
        'P' => Some(Meaning::Start),
        '.' => Some(Meaning::Target(None)),
        _ => None,
    }
}

fn moving_ai(symbol: char) -> Option<Meaning> {
    match symbol {
        '@' | 'O' | 'T' | 'W' => Some(WALL),
        '.' | 'G' | 'S' | ' ' => Some(CORRIDOR),
        _ => None,
    }
}
