//! What never changes in a level of Harvest, and where its water runs.

use super::position::Position;
use crate::base::grid::flood;
use crate::base::grid::{Cell, Direction, Grid};
use crate::rules::canal::Piece;
use crate::rules::maze::Digit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Wall,
    Floor,
    Wheel,
    /// With the way its water runs.
    Inlet(Direction),
    Stone(Piece),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    pub(crate) ground: Grid<Ground>,
    pub(crate) digits: Vec<Digit>,
    pub(crate) home: Option<Cell>,
    pub(crate) start: Position,
    inlets: Vec<(Cell, Direction)>,
}

/// Water that runs into a cell, whether or not there is a piece to take it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stream {
    pub(crate) cell: Cell,
    pub(crate) way: Direction,
    /// How many pieces it has come through.
    pub(crate) depth: u32,
    /// Whether it is the first to fill a piece there.
    pub(crate) fills: bool,
}

pub(crate) struct Water(pub(crate) Vec<Stream>);

impl Water {
    pub(crate) fn wet(&self) -> impl Iterator<Item = &Stream> {
        self.0.iter().filter(|stream| stream.fills)
    }

    pub(crate) fn is_wet(&self, cell: Cell) -> bool {
        self.wet().any(|stream| stream.cell == cell)
    }
}

impl Field {
    /// All must be within the limits of [`super::position`].
    pub(crate) fn new(
        ground: Grid<Ground>,
        player: Cell,
        is_home: bool,
        pieces: &[(Cell, Piece)],
        digits: Vec<Digit>,
    ) -> Self {
        let inlet =
            |cell| if let Ground::Inlet(way) = ground[cell] { Some((cell, way)) } else { None };
        let inlets = ground.size().cells().filter_map(inlet).collect();
        let mut field = Self {
            ground,
            digits,
            home: is_home.then_some(player),
            start: Position::new(player, pieces),
            inlets,
        };
        field.start = field.ripened(field.start);
        field
    }

    pub(crate) fn ground(&self, cell: Cell) -> Ground {
        self.ground.get(cell).unwrap_or(Ground::Wall)
    }

    /// Loose or stone.
    pub(crate) fn piece_at(&self, at: &Position, cell: Cell) -> Option<Piece> {
        match self.ground(cell) {
            Ground::Stone(piece) => Some(piece),
            Ground::Floor | Ground::Wheel => at.loose_at(cell),
            Ground::Wall | Ground::Inlet(_) => None,
        }
    }

    /// Each with its place among all the digits.
    pub(crate) fn digits_left(&self, at: &Position) -> impl Iterator<Item = (usize, Digit)> {
        self.digits.iter().copied().enumerate().filter(|&(index, _)| !at.is_taken(index))
    }

    pub(crate) fn digit_at(&self, at: &Position, cell: Cell) -> Option<usize> {
        self.digits_left(at).find(|(_, digit)| digit.cell == cell).map(|(index, _)| index)
    }

    /// A digit that is farther from every inlet than all the pieces together are long.
    pub(crate) fn digit_beyond_water(&self) -> Option<Digit> {
        let stones = self.ground.cells_where(|ground| matches!(ground, Ground::Stone(_))).count();
        let length = (stones + self.start.loose().count()) as u32;
        let is_open = |cell: &Cell| !matches!(self.ground(*cell), Ground::Wall | Ground::Inlet(_));
        let mouths = self.inlets.iter().map(|&(cell, way)| cell.beside(way)).filter(is_open);
        let floods: Vec<_> = mouths
            .map(|mouth| {
                flood(self.ground.size(), mouth, |cell, way| Some(cell.beside(way)).filter(is_open))
            })
            .collect();
        let is_near = |digit: &Digit| {
            floods
                .iter()
                .any(|distances| distances[digit.cell].is_some_and(|distance| distance <= length))
        };
        self.digits.iter().copied().find(|digit| !is_near(digit))
    }

    /// H2.
    pub(crate) fn water(&self, at: &Position) -> Water {
        let out_of =
            |cell: Cell, way, depth| Stream { cell: cell.beside(way), way, depth, fills: false };
        let mut water = Water(Vec::with_capacity(16));
        water.0.extend(self.inlets.iter().map(|&(cell, way)| out_of(cell, way, 0)));
        let mut next = 0;
        while let Some(&Stream { cell, way, depth, .. }) = water.0.get(next) {
            if let Some(piece) = self.piece_at(at, cell)
                && piece.opens(way.opposite())
                && !water.is_wet(cell)
            {
                water.0[next].fills = true;
                let onward = Direction::ALL
                    .into_iter()
                    .filter(|&side| piece.opens(side) && side != way.opposite());
                water.0.extend(onward.map(|side| out_of(cell, side, depth + 1)));
            }
            next += 1;
        }
        water
    }

    /// H3.
    pub(super) fn ripened(&self, mut at: Position) -> Position {
        for stream in self.water(&at).0 {
            if let Some(digit) = self.digit_at(&at, stream.cell) {
                at.ripen(digit);
            }
        }
        at
    }

    /// H10.
    pub(crate) fn is_finished(&self, at: &Position) -> bool {
        let is_home = |home| at.player() == home && at.loose_at(home).is_none();
        self.digits_left(at).next().is_none() && self.home.is_none_or(is_home)
    }
}
