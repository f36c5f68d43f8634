//! What the signs of a drawn maze mean, by its kind.

use super::block::is_wall_sign;
use super::table::Table;
use super::{CORRIDOR, Fault, Meaning, Meanings, WALL};
use crate::maze::Tile;

pub(super) fn read(table: &Table) -> Result<Meanings, Fault> {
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
    table.meanings(|sign| match sign {
        '0' => Some(zero),
        _ => common(sign).or_else(|| level(sign).filter(|_| is_level)),
    })
}

/// Ours and the textbooks'.
fn common(sign: char) -> Option<Meaning> {
    match sign {
        '.' | ' ' | 'O' => Some(CORRIDOR),
        '@' | 'S' | 'A' => Some(Meaning::Start),
        'E' | 'F' | 'G' | 'T' | 'B' => Some(Meaning::Target(None)),
        '1'..='9' => Some(Meaning::Target(Some(sign as u8 - b'0'))),
        _ => (is_wall_sign(sign) && sign != '%').then_some(WALL),
    }
}

fn level(sign: char) -> Option<Meaning> {
    match sign {
        'H' => Some(Meaning::Home),
        _ => Tile::from_sign(sign.to_ascii_lowercase()).map(Meaning::Tile),
    }
}

fn pac_man(sign: char) -> Option<Meaning> {
    match sign {
        '%' => Some(WALL),
        ' ' | 'G' | 'O' => Some(CORRIDOR),
        'P' => Some(Meaning::Start),
        '.' => Some(Meaning::Target(None)),
        _ => None,
    }
}

fn moving_ai(sign: char) -> Option<Meaning> {
    match sign {
        '@' | 'O' | 'T' | 'W' => Some(WALL),
        '.' | 'G' | 'S' | ' ' => Some(CORRIDOR),
        _ => None,
    }
}
