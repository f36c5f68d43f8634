//! A field of plots, and where its water goes.

use super::piece::Piece;
use crate::base::grid::{Cell, Direction, Grid, Size, bfs_distances};

/// What one cell of a field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Plot {
    Empty,
    Rock,
    Canal(Piece),
}

impl Plot {
    pub(crate) fn piece(self) -> Option<Piece> {
        match self {
            Self::Canal(piece) => Some(piece),
            Self::Empty | Self::Rock => None,
        }
    }

    /// The plot as saves and the state line write it: its piece's number, 0 if it is empty, or -1
    /// for a rock.
    pub(crate) fn number(self) -> i8 {
        match self {
            Self::Empty => 0,
            Self::Rock => -1,
            Self::Canal(piece) => u8::from(piece) as i8,
        }
    }

    pub(crate) fn from_number(number: i8) -> Option<Self> {
        match number {
            0 => Some(Self::Empty),
            -1 => Some(Self::Rock),
            _ => Piece::try_from(number as u8).ok().map(Self::Canal),
        }
    }
}

/// For each cell, how many cells the water runs through before it, or `None` if it is dry.
pub(crate) type Water = Grid<Option<u32>>;

/// The grid on which Classic Canal and the puzzles are played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    pub(crate) plots: Grid<Plot>,
    /// The cell of the top row through whose top side water enters.
    pub(crate) inlet: Cell,
}

impl Field {
    pub(crate) fn empty(size: Size, inlet: Cell) -> Self {
        Self { plots: Grid::filled(size, Plot::Empty), inlet }
    }

    pub(crate) fn size(&self) -> Size {
        self.plots.size()
    }

    /// A copy of the field with one more piece laid.
    pub(crate) fn with(&self, cell: Cell, piece: Piece) -> Self {
        let mut field = self.clone();
        field.plots[cell] = Plot::Canal(piece);
        field
    }

    pub(crate) fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.plots.cells_where(|plot| plot == Plot::Empty)
    }

    pub(crate) fn is_full(&self) -> bool {
        self.empty_cells().next().is_none()
    }

    /// The cells that need water: all but the rocks.
    pub(crate) fn soil(&self) -> impl Iterator<Item = Cell> {
        self.plots.cells_where(|plot| plot != Plot::Rock)
    }

    /// Whether a cell holds a piece that is open on a given side.
    pub(crate) fn opens(&self, cell: Cell, side: Direction) -> bool {
        self.plots.get(cell).and_then(Plot::piece).is_some_and(|piece| piece.opens(side))
    }

    /// Where the water runs (rule C5).
    pub(crate) fn water(&self) -> Water {
        if !self.opens(self.inlet, Direction::Up) {
            return Grid::filled(self.size(), None);
        }
        bfs_distances(self.size(), self.inlet, |cell, side| {
            let neighbour = cell.beside(side);
            (self.opens(cell, side) && self.opens(neighbour, side.opposite())).then_some(neighbour)
        })
    }

    pub(crate) fn wet_cells(&self) -> Vec<Cell> {
        self.water().cells_where(|depth| depth.is_some()).collect()
    }

    /// The cells that would stay dry even if every empty plot became a cross.
    pub(crate) fn cut_off(&self) -> Vec<Cell> {
        let mut best_case = self.clone();
        for cell in self.empty_cells() {
            best_case.plots[cell] = Plot::Canal(Piece::CROSS);
        }
        let water = best_case.water();
        self.soil().filter(|&cell| water[cell].is_none()).collect()
    }

    /// Whether some cell can no longer get water, whatever is laid.
    pub(crate) fn is_lost(&self) -> bool {
        !self.cut_off().is_empty()
    }

    /// The openings that nothing can meet: they face the edge, a rock or a closed side.
    pub(crate) fn dead_openings(&self) -> impl Iterator<Item = (Cell, Direction)> {
        let sides = self.size().cells().flat_map(|cell| Direction::ALL.map(|side| (cell, side)));
        sides.filter(|&(cell, side)| {
            let neighbour = cell.beside(side);
            self.opens(cell, side)
                && (cell, side) != (self.inlet, Direction::Up)
                && self.plots.get(neighbour) != Some(Plot::Empty)
                && !self.opens(neighbour, side.opposite())
        })
    }

    /// The openings that leave the field other than at the inlet.
    pub(crate) fn spills(&self) -> impl Iterator<Item = (Cell, Direction)> {
        self.dead_openings().filter(|&(cell, side)| !self.size().contains(cell.beside(side)))
    }

    /// The rows of the field, with each plot as its [`Plot::number`].
    pub(crate) fn numbers(&self) -> Vec<Vec<i8>> {
        self.plots.rows().map(|row| row.iter().map(|plot| plot.number()).collect()).collect()
    }

    /// The inverse of [`Self::numbers`]. Returns `None` unless the numbers make a rectangle of
    /// plots, and the inlet is in its top row and is no rock.
    pub(crate) fn from_numbers(numbers: &[Vec<i8>], inlet: Cell) -> Option<Self> {
        let parse_row =
            |row: &Vec<i8>| row.iter().map(|&number| Plot::from_number(number)).collect();
        let rows: Vec<Vec<Plot>> = numbers.iter().map(parse_row).collect::<Option<_>>()?;
        let plots = Grid::from_rows(&rows)?;
        if inlet.row != 0 || plots.get(inlet)? == Plot::Rock {
            return None;
        }
        Some(Self { plots, inlet })
    }
}
