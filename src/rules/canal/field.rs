//! A field of plots, and where its water goes.

use super::piece::Piece;
use crate::base::grid::{Cell, Direction, Grid, Size, flood};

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

    /// A piece's number, 0 for an empty plot and -1 for a rock.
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

/// For each cell that water reaches, how many cells it has run through before.
pub(crate) type Water = Grid<Option<u32>>;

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

    pub(crate) fn opens(&self, cell: Cell, side: Direction) -> bool {
        self.plots.get(cell).and_then(Plot::piece).is_some_and(|piece| piece.opens(side))
    }

    pub(crate) fn water(&self) -> Water {
        if !self.opens(self.inlet, Direction::Up) {
            return Grid::filled(self.size(), None);
        }
        flood(self.size(), self.inlet, |cell, side| {
            let near = cell.beside(side);
            (self.opens(cell, side) && self.opens(near, side.opposite())).then_some(near)
        })
    }

    pub(crate) fn wet_cells(&self) -> Vec<Cell> {
        self.water().cells_where(|depth| depth.is_some()).collect()
    }

    /// The cells that would stay dry even if every empty plot became a cross.
    pub(crate) fn cut_off(&self) -> Vec<Cell> {
        let mut best = self.clone();
        for cell in self.empty_cells() {
            best.plots[cell] = Plot::Canal(Piece::CROSS);
        }
        let water = best.water();
        self.soil().filter(|&cell| water[cell].is_none()).collect()
    }

    pub(crate) fn is_lost(&self) -> bool {
        !self.cut_off().is_empty()
    }

    /// The openings that nothing can meet: they face the edge, a rock or a closed side.
    pub(crate) fn dead_openings(&self) -> impl Iterator<Item = (Cell, Direction)> {
        let sides = self.size().cells().flat_map(|cell| Direction::ALL.map(|side| (cell, side)));
        sides.filter(|&(cell, side)| {
            let near = cell.beside(side);
            self.opens(cell, side)
                && (cell, side) != (self.inlet, Direction::Up)
                && self.plots.get(near) != Some(Plot::Empty)
                && !self.opens(near, side.opposite())
        })
    }

    /// The openings that leave the field other than at the inlet.
    pub(crate) fn spills(&self) -> impl Iterator<Item = (Cell, Direction)> {
        self.dead_openings().filter(|&(cell, side)| !self.size().contains(cell.beside(side)))
    }

    pub(crate) fn numbers(&self) -> Vec<Vec<i8>> {
        self.plots.rows().map(|row| row.iter().map(|plot| plot.number()).collect()).collect()
    }

    /// `None` unless the numbers make a rectangle of plots with soil at the inlet, on top.
    pub(crate) fn from_numbers(numbers: &[Vec<i8>], inlet: Cell) -> Option<Self> {
        let plots = |row: &Vec<i8>| row.iter().map(|&number| Plot::from_number(number)).collect();
        let plots = Grid::from_rows(&numbers.iter().map(plots).collect::<Option<Vec<_>>>()?)?;
        (inlet.row == 0 && plots.get(inlet)? != Plot::Rock).then_some(Self { plots, inlet })
    }
}
