//! The eleven pieces, sets of them, and the four carts that only Harvest has.

use super::set_bits;
use crate::base::grid::Direction;
use serde::Serialize;

const UP: u8 = Direction::Up.bit();
const DOWN: u8 = Direction::Down.bit();
const LEFT: u8 = Direction::Left.bit();
const RIGHT: u8 = Direction::Right.bit();

/// Each piece's symbol and open sides, in the order of the pieces' numbers.
const SHAPES: [(char, u8); Piece::COUNT + 4] = [
    ('╋', UP | DOWN | LEFT | RIGHT),
    ('┫', UP | DOWN | LEFT),
    ('┣', UP | DOWN | RIGHT),
    ('┻', UP | LEFT | RIGHT),
    ('┳', DOWN | LEFT | RIGHT),
    ('┏', DOWN | RIGHT),
    ('┗', UP | RIGHT),
    ('┓', DOWN | LEFT),
    ('┛', UP | LEFT),
    ('━', LEFT | RIGHT),
    ('┃', UP | DOWN),
    ('↑', UP),
    ('→', RIGHT),
    ('↓', DOWN),
    ('←', LEFT),
];

/// One of the eleven shapes of canal, kept as its index from 0. The player and JSON know it by its
/// number, from 1 to 11. Harvest's carts follow as 12 to 15, but are not among [`Piece::all`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "u8")]
pub(crate) struct Piece(u8);

impl Piece {
    pub(crate) const COUNT: usize = 11;
    /// The piece `╋`.
    pub(crate) const CROSS: Self = Self(0);
    /// The piece `━`.
    pub(crate) const HORIZONTAL: Self = Self(9);

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::from_index)
    }

    /// The carts, which have one opening each, in clockwise order.
    pub(crate) const CARTS: [Self; 4] = [Self(11), Self(12), Self(13), Self(14)];

    /// The piece or the cart with a given [`Self::index`].
    pub(crate) const fn from_index_with_carts(index: usize) -> Self {
        Self((index % SHAPES.len()) as u8)
    }

    /// The direction in which it pours, if it is a cart.
    pub(crate) fn pours(self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|side| side.bit() == self.sides())
    }

    /// The piece with a given index. An index past the last piece wraps around.
    pub(crate) const fn from_index(index: usize) -> Self {
        Self((index % Self::COUNT) as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The piece with exactly these open sides. Every set of two or more sides has one.
    pub(crate) fn with_sides(sides: u8) -> Option<Self> {
        Self::all().find(|piece| piece.sides() == sides)
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        Self::all().find(|piece| piece.symbol() == symbol)
    }

    pub(crate) const fn symbol(self) -> char {
        SHAPES[self.index()].0
    }

    /// The open sides, as a set of [`Direction::bit`].
    pub(crate) const fn sides(self) -> u8 {
        SHAPES[self.index()].1
    }

    pub(crate) const fn opens(self, side: Direction) -> bool {
        self.sides() & side.bit() != 0
    }

    pub(crate) fn clockwise(self) -> Self {
        self.reoriented(Direction::clockwise)
    }

    /// The piece or the cart whose openings are these, each moved to the side that `change` gives.
    pub(crate) fn reoriented(self, change: impl Fn(Direction) -> Direction) -> Self {
        let open = Direction::ALL.into_iter().filter(|&side| self.opens(side));
        let sides: u8 = open.map(|side| change(side).bit()).sum();
        Self::all().chain(Self::CARTS).find(|piece| piece.sides() == sides).unwrap_or(self)
    }

    pub(crate) fn anticlockwise(self) -> Self {
        self.clockwise().clockwise().clockwise()
    }
}

impl TryFrom<u8> for Piece {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        match number {
            1..=11 => Ok(Self(number - 1)),
            _ => Err(format!("there is no piece {number}")),
        }
    }
}

impl From<Piece> for u8 {
    fn from(piece: Piece) -> Self {
        piece.0 + 1
    }
}

/// A set of pieces, one bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PieceSet(u16);

impl PieceSet {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self((1 << Piece::COUNT) - 1);

    /// For each of the 16 sets of sides, the pieces that are open on at least one of them.
    const OPENING: [Self; 16] = {
        let mut sets = [Self::NONE; 16];
        // A constant cannot use `for`.
        let mut sides = 0;
        while sides < sets.len() {
            let mut index = 0;
            while index < Piece::COUNT {
                let piece = Piece::from_index(index);
                if piece.sides() & sides as u8 != 0 {
                    sets[sides].0 |= Self::only(piece).0;
                }
                index += 1;
            }
            sides += 1;
        }
        sets
    };

    pub(crate) const fn only(piece: Piece) -> Self {
        Self(1 << piece.0)
    }

    /// The pieces that are open on a given side.
    pub(crate) const fn opening(side: Direction) -> Self {
        Self::opening_any(side.bit())
    }

    /// The pieces that are open on at least one of a set of sides.
    pub(crate) const fn opening_any(sides: u8) -> Self {
        Self::OPENING[sides as usize % 16]
    }

    pub(crate) const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(crate) const fn contains(self, piece: Piece) -> bool {
        self.0 >> piece.0 & 1 == 1
    }

    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) const fn bits(self) -> u16 {
        self.0
    }

    /// The one piece in the set, if it has exactly one.
    pub(crate) fn single(self) -> Option<Piece> {
        self.0.is_power_of_two().then(|| Piece(self.0.trailing_zeros() as u8))
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Piece> {
        set_bits(self.0.into()).map(|index| Piece(index as u8))
    }
}

impl FromIterator<Piece> for PieceSet {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        Self(pieces.into_iter().fold(0, |set, piece| set | Self::only(piece).0))
    }
}
