//! The changes that the editor makes to a draft. Each leaves one start, and keeps within the limits.

use super::{Draft, EXIT, GEM};
use crate::base::grid::{Cell, Direction, Grid, Size};
use crate::content::deal::Game;
use crate::content::harvest_file::STONE;
use crate::rules::canal::Piece;
use crate::rules::harvest::position as harvest;
use crate::rules::maze::{self, Tile};

/// A border, and one cell within it.
const MIN_SIDE: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    /// Any digit stands for the lowest that is free.
    Paint(Cell, char),
    /// The lower or the right border moves one cell that way.
    Resize(Direction),
    /// Clockwise.
    Turn,
    /// Left for right.
    Mirror,
}

/// Why an edit is not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditError {
    NoChange,
    TheStart,
    TheBorder,
    Smallest,
    /// Each with its limit.
    Largest(usize),
    Pieces(usize),
    Digits(usize),
}

pub(crate) fn is_start(sign: char) -> bool {
    matches!(sign, '@' | 'H')
}

pub(crate) fn is_target(sign: char) -> bool {
    matches!(sign, '1'..='9' | GEM)
}

pub(crate) fn is_loose(sign: char) -> bool {
    Piece::from_symbol(sign).is_some()
}

pub(crate) fn is_stone(sign: char) -> bool {
    STONE.contains(sign)
}

/// The sign of an arrow or a piece, with each of its directions changed.
fn redirected(sign: char, change: fn(Direction) -> Direction) -> char {
    let changed = |piece: Piece| {
        let open = Direction::ALL.into_iter().filter(|&side| piece.opens(side));
        Piece::with_sides(open.map(|side| change(side).bit()).sum()).unwrap_or(piece)
    };
    if let Some(Tile::Door(arrow)) = Tile::from_symbol(sign) {
        Tile::Door(change(arrow)).symbol()
    } else if let Some(index) = STONE.chars().position(|stone| stone == sign) {
        STONE.chars().nth(changed(Piece::at(index)).index()).unwrap_or(sign)
    } else {
        Piece::from_symbol(sign).map_or(sign, |piece| changed(piece).symbol())
    }
}

fn mirrored(way: Direction) -> Direction {
    if way.offset().0 == 0 { way.opposite() } else { way }
}

fn is_on_border(size: Size, cell: Cell) -> bool {
    !Size::new(size.rows - 2, size.cols - 2).contains(Cell::new(cell.row - 1, cell.col - 1))
}

impl Draft {
    /// As the editor keeps it, so that its file can be read in only one way: a maze has a border
    /// of wall, and no exit apart from its targets.
    pub(crate) fn tidied(mut self) -> Self {
        if self.game != Game::Maze {
            return self;
        }
        let Size { rows, cols } = self.symbols.size();
        let is_open = self
            .symbols
            .cells_where(|sign| sign != '#')
            .any(|cell| is_on_border(self.symbols.size(), cell));
        if is_open && rows.max(cols) as usize + 2 <= maze::MAX_SIDE {
            let inner =
                |cell: Cell| self.symbols.get(Cell::new(cell.row - 1, cell.col - 1)).unwrap_or('#');
            self.symbols = Grid::from_fn(Size::new(rows + 2, cols + 2), inner);
        }
        if let Some(exit) = self.first(|sign| sign == EXIT) {
            self.symbols[exit] = if self.count(is_target) < maze::MAX_TARGETS { GEM } else { '.' };
        }
        self.number_the_targets();
        self
    }

    /// Tells whether it was made. One that meets an objection changes nothing.
    pub(crate) fn edit(&mut self, edit: Edit) -> bool {
        if self.edit_error(edit).is_some() {
            return false;
        }
        let (Size { rows, cols }, old) = (self.symbols.size(), &self.symbols);
        match edit {
            Edit::Paint(cell, sign) => self.paint(cell, sign),
            Edit::Resize(way) => self.resize(way),
            Edit::Turn => {
                let from = |cell: Cell| old[Cell::new(rows - 1 - cell.col, cell.row)];
                self.symbols = Grid::from_fn(Size::new(cols, rows), |cell| {
                    redirected(from(cell), Direction::clockwise)
                });
            }
            Edit::Mirror => {
                let from = |cell: Cell| old[Cell::new(cell.row, cols - 1 - cell.col)];
                self.symbols = Grid::from_fn(old.size(), |cell| redirected(from(cell), mirrored));
            }
        }
        true
    }

    pub(crate) fn edit_error(&self, edit: Edit) -> Option<EditError> {
        let is_maze = self.game == Game::Maze;
        let (max_side, max_targets) = if is_maze {
            (maze::MAX_SIDE, maze::MAX_TARGETS)
        } else {
            (harvest::MAX_SIDE, harvest::MAX_DIGITS)
        };
        match edit {
            Edit::Paint(cell, sign) => {
                let old = self.symbols.get(cell).unwrap_or(sign);
                let is_one_too_many = |kind: fn(char) -> bool, most| {
                    kind(sign) && !kind(old) && self.count(kind) >= most
                };
                Some(match () {
                    _ if old == sign || is_target(old) && is_target(sign) => EditError::NoChange,
                    _ if is_start(old) && !is_start(sign) => EditError::TheStart,
                    _ if is_maze && sign != '#' && is_on_border(self.symbols.size(), cell) => {
                        EditError::TheBorder
                    }
                    _ if is_one_too_many(is_loose, harvest::MAX_PIECES) => {
                        EditError::Pieces(harvest::MAX_PIECES)
                    }
                    _ if is_one_too_many(is_target, max_targets) => EditError::Digits(max_targets),
                    _ => return None,
                })
            }
            Edit::Resize(way) => {
                let (Size { rows, cols }, (down, right)) = (self.symbols.size(), way.offset());
                let side = if down == 0 { cols + right } else { rows + down };
                match () {
                    _ if side < MIN_SIDE && down + right < 0 => Some(EditError::Smallest),
                    _ if side as usize > max_side => Some(EditError::Largest(max_side)),
                    _ => None,
                }
            }
            Edit::Turn | Edit::Mirror => None,
        }
    }

    fn count(&self, kind: fn(char) -> bool) -> usize {
        self.symbols.values().iter().filter(|&&sign| kind(sign)).count()
    }

    fn first(&self, kind: fn(char) -> bool) -> Option<Cell> {
        self.symbols.cells_where(kind).next()
    }

    pub(crate) fn start_cell(&self) -> Cell {
        self.first(is_start).unwrap_or_default()
    }

    fn paint(&mut self, cell: Cell, sign: char) {
        if is_start(sign) {
            let start = self.start_cell();
            self.symbols[start] = '.';
        }
        let old =
            std::mem::replace(&mut self.symbols[cell], if is_target(sign) { GEM } else { sign });
        if is_target(old) || is_target(sign) {
            self.number_the_targets();
        }
    }

    /// Each new one gets the digit that is rarest. A maze with more than nine has only gems.
    fn number_the_targets(&mut self) {
        let targets: Vec<Cell> = self.symbols.cells_where(is_target).collect();
        for &cell in &targets {
            let uses = |digit: &char| {
                targets.iter().filter(|&&other| self.symbols[other] == *digit).count()
            };
            if self.game == Game::Maze && targets.len() > 9 {
                self.symbols[cell] = GEM;
            } else if self.symbols[cell] == GEM {
                self.symbols[cell] = ('1'..='9').min_by_key(uses).unwrap_or('1');
            }
        }
    }

    /// The last row or column keeps what it has, and the one before it comes or goes.
    fn resize(&mut self, way: Direction) {
        let (old, (down, right)) = (self.symbols.size(), way.offset());
        let (size, start) = (Size::new(old.rows + down, old.cols + right), self.start_cell());
        let start_sign = self.symbols[start];
        // `None` for the line that is new.
        let source = |at: i32, side: i32, growth: i32| match side - 1 - at {
            0 => Some(at - growth),
            1 if growth > 0 => None,
            _ => Some(at),
        };
        self.symbols = Grid::from_fn(size, |cell| {
            match (source(cell.row, size.rows, down), source(cell.col, size.cols, right)) {
                (Some(row), Some(col)) => self.symbols[Cell::new(row, col)],
                _ if is_on_border(size, cell) => '#',
                _ => '.',
            }
        });
        if self.first(is_start).is_none() {
            self.symbols[start.beside(way)] = start_sign;
        }
        self.number_the_targets();
    }
}
