//! What never changes in a level of Harvest, and where its water runs.

use super::position::Position;
use crate::base::grid::{Cell, Direction, Grid, bfs_distances};
use crate::rules::canal::Piece;
use crate::rules::maze::Digit;

/// The fixed part of a cell (rule H1). Loose pieces, digits and the smiley stand on top of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Wall,
    Floor,
    /// Floor that turns a piece which comes onto it (rule H9).
    Wheel,
    /// Floor until water runs against it while it is bare, and then a wall for good (rule H12).
    Weed,
    /// Floor while water runs against it, and else a wall (rule H13).
    Gate,
    /// A wall that pours water in the given direction.
    Inlet(Direction),
    /// A piece that never moves.
    Stone(Piece),
}

// These matches list every kind of ground, so that the compiler asks each question of a new kind.
impl Ground {
    /// Whether the cell is inside the playing area, so that the smiley or water may ever enter it.
    pub(crate) fn is_open(self) -> bool {
        match self {
            Self::Floor | Self::Wheel | Self::Weed | Self::Gate | Self::Stone(_) => true,
            Self::Wall | Self::Inlet(_) => false,
        }
    }

    /// Whether the cell is level ground, which takes the smiley or a loose piece from any side.
    pub(crate) fn is_walkable(self, is_watered: bool, is_grown: bool) -> bool {
        match self {
            Self::Floor | Self::Wheel => true,
            Self::Weed => !is_grown,
            Self::Gate => is_watered,
            Self::Wall | Self::Inlet(_) | Self::Stone(_) => false,
        }
    }

    /// Whether the cell is ever level ground.
    pub(crate) fn may_be_walkable(self) -> bool {
        self.is_walkable(true, false)
    }

    /// Whether water makes it grow (rule H12).
    pub(crate) fn grows(self) -> bool {
        match self {
            Self::Weed => true,
            Self::Wall
            | Self::Floor
            | Self::Wheel
            | Self::Gate
            | Self::Inlet(_)
            | Self::Stone(_) => false,
        }
    }

    /// Whether the cell is mere wall, in which there is nothing for the player to point at.
    pub(crate) fn is_plain_wall(self) -> bool {
        match self {
            Self::Wall => true,
            Self::Floor
            | Self::Wheel
            | Self::Weed
            | Self::Gate
            | Self::Inlet(_)
            | Self::Stone(_) => false,
        }
    }

    /// Whether a loose piece that comes onto the cell turns clockwise (rule H9).
    pub(crate) fn turns_pieces(self) -> bool {
        match self {
            Self::Wheel => true,
            Self::Wall
            | Self::Floor
            | Self::Weed
            | Self::Gate
            | Self::Inlet(_)
            | Self::Stone(_) => false,
        }
    }
}

/// A level of Harvest. All that changes during play is in a [`Position`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HarvestLevel {
    pub(crate) ground: Grid<Ground>,
    pub(crate) digits: Vec<Digit>,
    /// The cell on which the smiley must end, if the level has one (rule H10).
    pub(crate) home: Option<Cell>,
    pub(crate) start: Position,
    /// Each inlet and the direction in which it pours, so that no step has to search for them.
    inlets: Vec<(Cell, Direction)>,
}

/// Water that runs into a cell, whether or not there is a piece to take it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stream {
    pub(crate) cell: Cell,
    /// The direction in which the water runs.
    pub(crate) way: Direction,
    /// How many pieces the water has come through since its inlet.
    pub(crate) depth: u32,
    /// True if this stream enters a piece in the cell, and is the first to do so.
    pub(crate) fills: bool,
}

/// All the streams of one position, in order of their depth.
pub(crate) struct Streams(pub(crate) Vec<Stream>);

impl Streams {
    /// The streams that fill a piece. There is one for each wet piece.
    pub(crate) fn wet(&self) -> impl Iterator<Item = &Stream> {
        self.0.iter().filter(|stream| stream.fills)
    }

    pub(crate) fn is_wet(&self, cell: Cell) -> bool {
        self.wet().any(|stream| stream.cell == cell)
    }

    /// Whether water runs against a cell.
    pub(crate) fn reaches(&self, cell: Cell) -> bool {
        self.0.iter().any(|stream| stream.cell == cell)
    }
}

impl HarvestLevel {
    /// Builds a level, which must be within the limits in [`super::position`]. With `is_home`, the
    /// cell on which the player starts is also home.
    pub(crate) fn new(
        ground: Grid<Ground>,
        player: Cell,
        is_home: bool,
        pieces: &[(Cell, Piece)],
        digits: Vec<Digit>,
    ) -> Self {
        let mut inlets = Vec::new();
        for cell in ground.size().cells() {
            if let Ground::Inlet(way) = ground[cell] {
                inlets.push((cell, way));
            }
        }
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

    /// The ground of any cell. All beyond the grid is wall (rule H1).
    pub(crate) fn ground(&self, cell: Cell) -> Ground {
        self.ground.get(cell).unwrap_or(Ground::Wall)
    }

    /// Whether the ground of a cell takes the smiley or a loose piece just now.
    pub(crate) fn is_walkable(&self, position: &Position, water: &Streams, cell: Cell) -> bool {
        let ground = self.ground(cell);
        ground.is_walkable(water.reaches(cell), ground.is_open() && position.is_grown(cell))
    }

    /// Whether a cell is a grown weed, or a shut gate that nothing holds down.
    pub(crate) fn is_barred(&self, position: &Position, water: &Streams, cell: Cell) -> bool {
        self.ground(cell).may_be_walkable()
            && !self.is_walkable(position, water, cell)
            && position.is_bare(cell)
    }

    /// The piece on a cell, whether it is loose or stone.
    pub(crate) fn piece_at(&self, position: &Position, cell: Cell) -> Option<Piece> {
        match self.ground(cell) {
            Ground::Stone(piece) => Some(piece),
            Ground::Floor | Ground::Wheel | Ground::Weed | Ground::Gate => position.loose_at(cell),
            Ground::Wall | Ground::Inlet(_) => None,
        }
    }

    /// The digits that have not been taken, each with its index in `self.digits`.
    pub(crate) fn digits_left(&self, position: &Position) -> impl Iterator<Item = (usize, Digit)> {
        self.digits.iter().copied().enumerate().filter(|&(index, _)| !position.is_taken(index))
    }

    /// The index of the digit on a cell, unless it has been taken.
    pub(crate) fn digit_at(&self, position: &Position, cell: Cell) -> Option<usize> {
        self.digits_left(position).find(|(_, digit)| digit.cell == cell).map(|(index, _)| index)
    }

    /// Finds a digit that water can never reach, because it is farther from every inlet than all
    /// the pieces laid end to end. This is a cheap proof that a level cannot be finished.
    pub(crate) fn digit_beyond_water(&self) -> Option<Digit> {
        if self.start.loose().any(|(_, piece)| piece.pours().is_some()) {
            // A cart can bring water anywhere.
            return None;
        }
        let stones = self.ground.cells_where(|ground| matches!(ground, Ground::Stone(_))).count();
        let longest_canal = (stones + self.start.loose().count()) as u32;
        let open_neighbour = |cell: Cell, way: Direction| {
            let neighbour = cell.beside(way);
            self.ground(neighbour).is_open().then_some(neighbour)
        };
        let distances_by_inlet: Vec<_> = self
            .inlets
            .iter()
            .filter_map(|&(inlet, way)| open_neighbour(inlet, way))
            .map(|first_cell| bfs_distances(self.ground.size(), first_cell, open_neighbour))
            .collect();
        let is_in_reach = |digit: &Digit| {
            let mut distances = distances_by_inlet.iter().filter_map(|grid| grid[digit.cell]);
            distances.any(|distance| distance <= longest_canal)
        };
        self.digits.iter().copied().find(|digit| !is_in_reach(digit))
    }

    /// Where the water runs in a position (rule H2).
    pub(crate) fn water(&self, position: &Position) -> Streams {
        let out_of =
            |cell: Cell, way, depth| Stream { cell: cell.beside(way), way, depth, fills: false };
        let mut water = Streams(Vec::with_capacity(16));
        water.0.extend(self.inlets.iter().map(|&(cell, way)| out_of(cell, way, 0)));
        for (cell, piece) in position.loose() {
            // A cart is always wet, and water runs from it as from an inlet (rule H11).
            if let Some(way) = piece.pours() {
                water.0.insert(0, Stream { cell, way, depth: 0, fills: true });
                water.0.push(out_of(cell, way, 0));
            }
        }
        // This is a breadth-first search, in which the list of streams is its own queue.
        let mut next = 0;
        while let Some(&Stream { cell, way, depth, .. }) = water.0.get(next) {
            if let Some(piece) = self.piece_at(position, cell)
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

    /// The position after every digit that water runs against has ripened, and every such
    /// weed that is bare has grown (rules H3, H12).
    pub(super) fn ripened(&self, mut position: Position) -> Position {
        for stream in self.water(&position).0 {
            if let Some(digit) = self.digit_at(&position, stream.cell) {
                position.ripen(digit);
            }
            if self.ground(stream.cell).grows() && position.is_bare(stream.cell) {
                position.grow(stream.cell);
            }
        }
        position
    }

    /// Whether every digit is taken, and the smiley is at home if there is one (rule H10).
    pub(crate) fn is_finished(&self, position: &Position) -> bool {
        let is_home = |home| position.player() == home && position.loose_at(home).is_none();
        self.digits_left(position).next().is_none() && self.home.is_none_or(is_home)
    }
}
