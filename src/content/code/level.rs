//! A level as the body of a code.
//!
//! Its bits are the rows and the columns, whether a wall runs round it, and its three commonest signs.
//! Then each cell, without that wall: `0`, `10` or `110` for those three, or `111` and its own sign.
//! Zeros fill the last symbol, and three symbols of a second checksum follow.

use crate::base::grid::{Cell, Grid, Size};
use crate::content::deal::Game;
use crate::content::draft::Draft;

const SIDE_BITS: u32 = 8;
const COMMON: usize = 3;

fn sign_bits(alphabet: &[char]) -> u32 {
    alphabet.len().ilog2() + 1
}

fn is_rim(size: Size, cell: Cell) -> bool {
    cell.row == 0 || cell.col == 0 || cell.row == size.rows - 1 || cell.col == size.cols - 1
}

/// `None` for a level with too many rows or columns.
pub(super) fn write(draft: &Draft) -> Option<Vec<u8>> {
    let (signs, size) = (draft.symbols(), draft.symbols().size());
    if size.rows.max(size.cols) >= 1 << SIDE_BITS {
        return None;
    }
    let alphabet: Vec<char> = Draft::alphabet(draft.game()).chars().collect();
    let is_walled = size.cells().all(|cell| !is_rim(size, cell) || signs[cell] == '#');
    let inside = size.cells().filter(|&cell| !is_walled || !is_rim(size, cell));
    let cells: Vec<usize> = inside
        .map(|cell| alphabet.iter().position(|&sign| sign == signs[cell]))
        .collect::<Option<_>>()?;
    let mut common: Vec<usize> = (0..alphabet.len()).collect();
    common.sort_by_cached_key(|&sign| {
        std::cmp::Reverse(cells.iter().filter(|&&cell| cell == sign).count())
    });
    common.truncate(COMMON);

    let mut bits = Vec::new();
    let mut put = |number: usize, width: u32| {
        bits.extend((0..width).rev().map(|place| (number >> place & 1) as u8))
    };
    put(size.rows as usize, SIDE_BITS);
    put(size.cols as usize, SIDE_BITS);
    put(is_walled.into(), 1);
    common.iter().for_each(|&sign| put(sign, sign_bits(&alphabet)));
    for sign in cells {
        match common.iter().position(|&other| other == sign) {
            Some(rank) => put(!1, rank as u32 + 1),
            None => {
                put(!0, COMMON as u32);
                put(sign, sign_bits(&alphabet));
            }
        }
    }
    bits.resize(bits.len().next_multiple_of(5), 0);
    let mut body: Vec<u8> =
        bits.chunks(5).map(|five| five.iter().fold(0, |symbol, bit| symbol << 1 | bit)).collect();
    let sum = crc32fast::hash(&body);
    body.extend([0, 5, 10].map(|shift| (sum >> shift & 31) as u8));
    Some(body)
}

pub(super) fn read(game: Game, body: &[u8]) -> Option<Draft> {
    let alphabet: Vec<char> = Draft::alphabet(game).chars().collect();
    let mut bits = body
        .iter()
        .flat_map(|symbol| (0..5).rev().map(move |place| usize::from(symbol >> place & 1)));
    let mut take =
        |width: u32| (0..width).try_fold(0, |number, _| Some(number << 1 | bits.next()?));
    let (size, is_walled) =
        (Size::new(take(SIDE_BITS)? as i32, take(SIDE_BITS)? as i32), take(1)? == 1);
    if alphabet.is_empty() || size.area() == 0 {
        return None;
    }
    let width = sign_bits(&alphabet);
    let common = [take(width)?, take(width)?, take(width)?];
    let mut signs = Grid::filled(size, '#');
    for cell in size.cells().filter(|&cell| !is_walled || !is_rim(size, cell)) {
        let mut rank = 0;
        while rank < COMMON && take(1)? == 1 {
            rank += 1;
        }
        signs[cell] = *alphabet.get(common.get(rank).copied().or_else(|| take(width))?)?;
    }
    // Writing it again checks the length and the second checksum.
    Draft::new(game, signs).ok().filter(|draft| write(draft).is_some_and(|again| again == body))
}
