//! The puzzle solver: narrows down what each cell can hold, and guesses only when it must.

use super::{Tray, is_solved};
use crate::base::grid::{Cell, Direction, Grid, flood};
use crate::rules::canal::{Field, Piece, Pieces, Plot};

#[derive(Clone)]
pub(super) struct Options<'a> {
    field: &'a Field,
    tray: Tray,
    /// The cells to fill.
    open: Vec<Cell>,
    /// What each cell can still hold. Nothing, for a rock.
    pieces: Grid<Pieces>,
}

impl<'a> Options<'a> {
    /// What fits each empty cell, judged only by the tray and by what lies beside it now.
    pub(super) fn at_a_glance(field: &'a Field, tray: Tray) -> Self {
        let pieces = Grid::from_fn(field.size(), |cell| match field.plots[cell] {
            Plot::Empty => Pieces::ALL,
            Plot::Rock => Pieces::NONE,
            Plot::Canal(piece) => Pieces::only(piece),
        });
        let mut options = Self { field, tray, open: field.empty_cells().collect(), pieces };
        let in_tray: Pieces = Piece::all().filter(|piece| tray[piece.index()] > 0).collect();
        let narrowed: Vec<_> =
            options.open.iter().map(|&cell| (cell, options.fitting(cell).and(in_tray))).collect();
        for (cell, pieces) in narrowed {
            options.pieces[cell] = pieces;
        }
        options
    }

    pub(super) fn open(&self) -> impl Iterator<Item = (Cell, Pieces)> {
        self.open.iter().map(|&cell| (cell, self.pieces[cell]))
    }

    /// The cells that can hold a piece, if the tray has just enough of it for them.
    pub(super) fn only_places(&self, piece: Piece) -> Option<Vec<Cell>> {
        let places: Vec<Cell> =
            self.open().filter(|(_, set)| set.has(piece)).map(|(cell, _)| cell).collect();
        (places.len() == usize::from(self.tray[piece.index()])).then_some(places)
    }

    /// Draws every conclusion that needs no guess. `None` is a contradiction.
    pub(super) fn propagated(mut self) -> Option<Self> {
        loop {
            let before = self.pieces.clone();
            for &cell in &self.open {
                self.pieces[cell] = self.fitting(cell);
                if self.pieces[cell] == Pieces::NONE {
                    return None;
                }
            }
            if !Piece::all().all(|piece| self.count(piece)) {
                return None;
            }
            if self.pieces == before {
                return self.can_be_watered().then_some(self);
            }
        }
    }

    pub(super) fn is_decided(&self) -> bool {
        self.open().all(|(_, set)| set.len() == 1)
    }

    /// A cell's pieces whose every side agrees with something that the neighbour can be.
    fn fitting(&self, cell: Cell) -> Pieces {
        Direction::ALL.into_iter().fold(self.pieces[cell], |set, side| {
            let near = self.pieces.get(cell.beside(side)).unwrap_or(Pieces::NONE);
            let meeting = near.and(Pieces::opening(side.opposite()));
            if (cell, side) == (self.field.inlet, Direction::Up)
                || (meeting == near && near != Pieces::NONE)
            {
                set.and(Pieces::opening(side))
            } else if meeting == Pieces::NONE {
                set.without(Pieces::opening(side))
            } else {
                set
            }
        })
    }

    /// Holds the places for one kind of piece against how many the tray has. `false` is a contradiction.
    fn count(&mut self, piece: Piece) -> bool {
        let (only, wanted) = (Pieces::only(piece), usize::from(self.tray[piece.index()]));
        let (mut certain, mut possible) = (0, 0);
        for &cell in &self.open {
            certain += usize::from(self.pieces[cell] == only);
            possible += usize::from(self.pieces[cell].has(piece));
        }
        if certain == possible || (certain < wanted && wanted < possible) {
            return (certain..=possible).contains(&wanted);
        }
        for &cell in &self.open {
            let set = &mut self.pieces[cell];
            if set.has(piece) && possible == wanted {
                *set = only;
            } else if *set != only && certain == wanted {
                *set = set.without(only);
            }
        }
        (certain..=possible).contains(&wanted)
    }

    fn can_be_watered(&self) -> bool {
        let water = flood(self.field.size(), self.field.inlet, |cell, side| {
            (self.pieces[cell].and(Pieces::opening(side)) != Pieces::NONE)
                .then(|| cell.beside(side))
        });
        self.field.soil().all(|cell| water[cell].is_some())
    }

    /// Each guess uses up one of `guesses`, and with none left the search stops short.
    fn search(self, found: &mut Vec<Field>, guesses: &mut usize) {
        let Some(options) = self.propagated() else { return };
        let undecided = options.open().filter(|(_, set)| set.len() > 1);
        let Some((cell, set)) = undecided.min_by_key(|(_, set)| set.len()) else {
            let mut field = options.field.clone();
            for (cell, set) in options.open() {
                field.plots[cell] = set.single().map_or(Plot::Empty, Plot::Canal);
            }
            if is_solved(&field) {
                found.push(field);
            }
            return;
        };
        for piece in set.iter() {
            if found.len() < 2 && *guesses > 0 {
                *guesses -= 1;
                let mut guess = options.clone();
                guess.pieces[cell] = Pieces::only(piece);
                guess.search(found, guesses);
            }
        }
    }
}

/// The ways to finish a field with a tray: none, the only one, or two of the many.
pub(super) fn solutions(field: &Field, tray: Tray) -> Vec<Field> {
    let (mut found, mut guesses) = (Vec::new(), usize::MAX);
    Options::at_a_glance(field, tray).search(&mut found, &mut guesses);
    found
}

/// Whether a search of at most so many guesses proves that there is one solution only.
pub(super) fn is_soon_proven(field: &Field, tray: Tray, mut guesses: usize) -> bool {
    let mut found = Vec::new();
    Options::at_a_glance(field, tray).search(&mut found, &mut guesses);
    found.len() == 1 && guesses > 0
}

pub(super) fn needs_no_guess(field: &Field, tray: Tray) -> bool {
    Options::at_a_glance(field, tray).propagated().is_some_and(|options| options.is_decided())
}
