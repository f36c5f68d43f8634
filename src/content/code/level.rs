//! Packs a player's own level into the body of a code, and unpacks it.
//!
//! | Bits | Content |
//! |---|---|
//! | 8 and 8 | The numbers of rows and of columns |
//! | 1 | Whether the whole border is wall. If so, its cells are left out below |
//! | 3 indices | The three commonest symbols, each as its index in [`Draft::alphabet`] |
//! | For each cell | `0`, `10` or `110` for those three symbols, or else `111` and an index |
//!
//! Zeros pad the bits to a whole number of base-32 digits. Three digits of a CRC-32 follow, which
//! guard this long body in addition to the envelope's own checksum.

use super::envelope::{DIGIT_BITS, DIGIT_MASK};
use crate::base::grid::{Cell, Grid, Size};
use crate::content::deal::Game;
use crate::content::draft::Draft;
use crate::content::draft::edit::is_on_border;
use std::cmp::Reverse;

const SIDE_BITS: u32 = 8;
/// How many of the commonest symbols get a short bit pattern.
const COMMON_SYMBOLS: usize = 3;

/// How many bits an index into the alphabet takes.
fn index_bits(alphabet: &[char]) -> u32 {
    alphabet.len().ilog2() + 1
}

/// The cells that a code holds, in reading order.
fn stored_cells(size: Size, is_walled: bool) -> impl Iterator<Item = Cell> {
    size.cells().filter(move |&cell| !is_walled || !is_on_border(size, cell))
}

/// Appends the lowest `width` bits of a number, with the highest of them first.
fn push_bits(bits: &mut Vec<u8>, number: usize, width: u32) {
    bits.extend((0..width).rev().map(|place| (number >> place & 1) as u8));
}

/// The lowest 15 bits of the body's CRC-32, as three digits with the lowest first.
pub(super) fn body_checksum(body: &[u8]) -> [u8; 3] {
    let sum = crc32fast::hash(body);
    [0, 1, 2].map(|place| (sum >> (DIGIT_BITS * place)) as u8 & DIGIT_MASK)
}

/// Returns `None` if the level has too many rows or columns.
pub(super) fn write(draft: &Draft) -> Option<Vec<u8>> {
    let symbols = draft.symbols();
    let size = symbols.size();
    if size.rows.max(size.cols) >= 1 << SIDE_BITS {
        return None;
    }
    let alphabet: Vec<char> = Draft::alphabet(draft.game()).chars().collect();
    let is_walled = size.cells().all(|cell| !is_on_border(size, cell) || symbols[cell] == '#');
    let indices: Vec<usize> = stored_cells(size, is_walled)
        .map(|cell| alphabet.iter().position(|&symbol| symbol == symbols[cell]))
        .collect::<Option<_>>()?;
    let mut common: Vec<usize> = (0..alphabet.len()).collect();
    common.sort_by_cached_key(|&index| {
        Reverse(indices.iter().filter(|&&other| other == index).count())
    });
    common.truncate(COMMON_SYMBOLS);

    let mut bits = Vec::new();
    push_bits(&mut bits, size.rows as usize, SIDE_BITS);
    push_bits(&mut bits, size.cols as usize, SIDE_BITS);
    bits.push(is_walled.into());
    for &index in &common {
        push_bits(&mut bits, index, index_bits(&alphabet));
    }
    for index in indices {
        match common.iter().position(|&other| other == index) {
            Some(rank) => {
                bits.extend(std::iter::repeat_n(1, rank));
                bits.push(0);
            }
            None => {
                bits.extend([1; COMMON_SYMBOLS]);
                push_bits(&mut bits, index, index_bits(&alphabet));
            }
        }
    }
    bits.resize(bits.len().next_multiple_of(DIGIT_BITS as usize), 0);
    let to_digit = |bits: &[u8]| bits.iter().fold(0, |digit, bit| digit << 1 | bit);
    let mut body: Vec<u8> = bits.chunks(DIGIT_BITS as usize).map(to_digit).collect();
    body.extend(body_checksum(&body));
    Some(body)
}

/// Returns `None` unless the body is exactly what [`write`] gives for some level.
pub(super) fn read(game: Game, body: &[u8]) -> Option<Draft> {
    let alphabet: Vec<char> = Draft::alphabet(game).chars().collect();
    let mut bits = body
        .iter()
        .flat_map(|digit| (0..DIGIT_BITS).rev().map(move |place| usize::from(digit >> place & 1)));
    let mut take_bits =
        |width: u32| (0..width).try_fold(0, |number, _| Some(number << 1 | bits.next()?));
    let rows = take_bits(SIDE_BITS)?;
    let cols = take_bits(SIDE_BITS)?;
    let is_walled = take_bits(1)? == 1;
    let size = Size::new(rows as i32, cols as i32);
    if alphabet.is_empty() || size.area() == 0 {
        return None;
    }
    let width = index_bits(&alphabet);
    let common = [take_bits(width)?, take_bits(width)?, take_bits(width)?];
    let mut symbols = Grid::filled(size, '#');
    for cell in stored_cells(size, is_walled) {
        let mut rank = 0;
        while rank < COMMON_SYMBOLS && take_bits(1)? == 1 {
            rank += 1;
        }
        let index = if rank < COMMON_SYMBOLS { common[rank] } else { take_bits(width)? };
        symbols[cell] = *alphabet.get(index)?;
    }
    let draft = Draft::new(game, symbols).ok()?;
    // Writing the level again checks the body's length and its checksum.
    (write(&draft)? == body).then_some(draft)
}
