//! The changes that the editor makes to a draft. Each leaves one start, and keeps within the limits.

use super::{Draft, EXIT, GEM};
use crate::base::grid::{Cell, Direction, Grid, Size};
use crate::content::deal::Game;
use crate::content::harvest_file::{loose_piece, stone_piece, symbol_of};
use crate::rules::harvest::field::Ground;
use crate::rules::harvest::position as harvest;
use crate::rules::maze::{self, Tile};

/// The smallest draft is one cell with a border round it.
const MIN_SIDE: i32 = 3;
/// A maze with more targets than this shows them all as gems, because the digits have run out.
const MAX_NUMBERED_TARGETS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    /// Puts a symbol on a cell. Any digit means "a new target", and the draft chooses its number.
    Paint(Cell, char),
    /// Adds a row or a column just inside the border on one side.
    Grow(Direction),
    /// Removes the row or the column just inside the border on one side.
    Shrink(Direction),
    /// Moves the level by one cell between two of its borders. The line that is pushed out is lost.
    Slide(Direction),
    /// Rotates the level a quarter turn clockwise.
    Turn,
    /// Swaps left and right.
    Mirror,
}

/// Why an edit is not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditError {
    /// The cell already holds what would be painted.
    NoChange,
    /// The start cannot be painted over. It can only be moved.
    CoversStart,
    /// A maze's border must stay wall.
    OpensBorder,
    /// The level cannot shrink any further.
    Smallest,
    /// A side would be longer than this limit.
    Largest(usize),
    /// There would be more loose pieces than this limit.
    Pieces(usize),
    /// There would be more targets than this limit.
    Digits(usize),
}

pub(crate) fn is_start(symbol: char) -> bool {
    matches!(symbol, '@' | 'H')
}

pub(crate) fn is_target(symbol: char) -> bool {
    matches!(symbol, '1'..='9' | GEM)
}

pub(super) fn is_loose_piece(symbol: char) -> bool {
    loose_piece(symbol).is_some()
}

pub(super) fn is_stone_piece(symbol: char) -> bool {
    stone_piece(symbol).is_some()
}

/// What a symbol becomes when the level is turned or mirrored. `change` maps each old direction to
/// the new one. Only arrows (doors and inlets) and pieces are affected.
fn reoriented(symbol: char, change: fn(Direction) -> Direction) -> char {
    if let Some(Tile::Door(arrow)) = Tile::from_symbol(symbol) {
        Tile::Door(change(arrow)).symbol()
    } else if let Some(piece) = stone_piece(symbol) {
        symbol_of(Ground::Stone(piece.reoriented(change)))
    } else if let Some(piece) = loose_piece(symbol) {
        piece.reoriented(change).symbol()
    } else {
        symbol
    }
}

fn mirrored(direction: Direction) -> Direction {
    match direction {
        Direction::Left | Direction::Right => direction.opposite(),
        Direction::Up | Direction::Down => direction,
    }
}

pub(in crate::content) fn is_on_border(size: Size, cell: Cell) -> bool {
    cell.row == 0 || cell.col == 0 || cell.row == size.rows - 1 || cell.col == size.cols - 1
}

/// What differs between the games when a draft is edited.
struct Limits {
    max_side: usize,
    max_targets: usize,
    /// How many targets may be written as digits before all of them become gems.
    max_numbered_targets: usize,
    has_wall_border: bool,
}

impl Draft {
    fn limits(&self) -> Limits {
        match self.game {
            Game::Maze | Game::Canal => Limits {
                max_side: maze::MAX_SIDE,
                max_targets: maze::MAX_TARGETS,
                max_numbered_targets: MAX_NUMBERED_TARGETS,
                has_wall_border: true,
            },
            // Harvest has no gems. Its digits repeat instead.
            Game::Harvest => Limits {
                max_side: harvest::MAX_SIDE,
                max_targets: harvest::MAX_DIGITS,
                max_numbered_targets: usize::MAX,
                has_wall_border: false,
            },
        }
    }

    /// Brings a draft into the form that the editor keeps, whose file can be read in only one way.
    /// A maze gets a border of wall, and its exit becomes an ordinary target.
    pub(crate) fn normalised(mut self) -> Self {
        match self.game {
            Game::Maze | Game::Canal => self.tidy_maze(),
            Game::Harvest => {}
        }
        self
    }

    fn tidy_maze(&mut self) {
        let size = self.symbols.size();
        let has_open_border =
            self.symbols.cells_where(|symbol| symbol != '#').any(|cell| is_on_border(size, cell));
        if has_open_border && size.rows.max(size.cols) as usize + 2 <= maze::MAX_SIDE {
            self.symbols = Grid::from_fn(Size::new(size.rows + 2, size.cols + 2), |cell| {
                self.symbols.get(Cell::new(cell.row - 1, cell.col - 1)).unwrap_or('#')
            });
        }
        if let Some(exit) = self.first(|symbol| symbol == EXIT) {
            self.symbols[exit] = if self.count(is_target) < maze::MAX_TARGETS { GEM } else { '.' };
        }
        self.number_the_targets();
    }

    /// Makes an edit and returns true. If the edit has an [`EditError`], nothing changes.
    pub(crate) fn edit(&mut self, edit: Edit) -> bool {
        if self.edit_error(edit).is_some() {
            return false;
        }
        let Size { rows, cols } = self.symbols.size();
        match edit {
            Edit::Paint(cell, symbol) => self.paint(cell, symbol),
            Edit::Grow(side) => self.resize(side, 1),
            Edit::Shrink(side) => self.resize(side, -1),
            Edit::Slide(direction) => {
                // Growing comes first, so that the start always has a line to move into.
                self.resize(direction.opposite(), 1);
                self.resize(direction, -1);
            }
            Edit::Turn => {
                self.symbols = Grid::from_fn(Size::new(cols, rows), |cell| {
                    let old_cell = Cell::new(rows - 1 - cell.col, cell.row);
                    reoriented(self.symbols[old_cell], Direction::clockwise)
                });
            }
            Edit::Mirror => {
                self.symbols = Grid::from_fn(Size::new(rows, cols), |cell| {
                    let old_cell = Cell::new(cell.row, cols - 1 - cell.col);
                    reoriented(self.symbols[old_cell], mirrored)
                });
            }
        }
        true
    }

    /// Why an edit cannot be made, or `None` if it can.
    pub(crate) fn edit_error(&self, edit: Edit) -> Option<EditError> {
        match edit {
            Edit::Paint(cell, symbol) => self.paint_error(cell, symbol),
            Edit::Grow(side) => {
                let max_side = self.limits().max_side;
                (self.length_toward(side) >= max_side as i32)
                    .then_some(EditError::Largest(max_side))
            }
            Edit::Shrink(side) => {
                (self.length_toward(side) <= MIN_SIDE).then_some(EditError::Smallest)
            }
            Edit::Slide(direction) => {
                (self.length_toward(direction) < MIN_SIDE).then_some(EditError::NoChange)
            }
            Edit::Turn | Edit::Mirror => None,
        }
    }

    fn paint_error(&self, cell: Cell, new: char) -> Option<EditError> {
        let Some(old) = self.symbols.get(cell) else { return Some(EditError::NoChange) };
        let limits = self.limits();
        let would_exceed = |is_kind: fn(char) -> bool, limit| {
            is_kind(new) && !is_kind(old) && self.count(is_kind) >= limit
        };
        if old == new || (is_target(old) && is_target(new)) {
            Some(EditError::NoChange)
        } else if is_start(old) && !is_start(new) {
            Some(EditError::CoversStart)
        } else if limits.has_wall_border && new != '#' && is_on_border(self.symbols.size(), cell) {
            Some(EditError::OpensBorder)
        } else if would_exceed(is_loose_piece, harvest::MAX_PIECES) {
            Some(EditError::Pieces(harvest::MAX_PIECES))
        } else if would_exceed(is_target, limits.max_targets) {
            Some(EditError::Digits(limits.max_targets))
        } else {
            None
        }
    }

    /// How many cells lie between a side and the opposite one, with both borders.
    fn length_toward(&self, side: Direction) -> i32 {
        match side {
            Direction::Up | Direction::Down => self.symbols.size().rows,
            Direction::Left | Direction::Right => self.symbols.size().cols,
        }
    }

    fn count(&self, test: fn(char) -> bool) -> usize {
        self.symbols.values().iter().filter(|&&symbol| test(symbol)).count()
    }

    fn first(&self, test: fn(char) -> bool) -> Option<Cell> {
        self.symbols.cells_where(test).next()
    }

    pub(crate) fn start_cell(&self) -> Cell {
        self.first(is_start).unwrap_or_default()
    }

    fn paint(&mut self, cell: Cell, symbol: char) {
        if is_start(symbol) {
            let start = self.start_cell();
            self.symbols[start] = '.';
        }
        let old = self.symbols[cell];
        // A new target is a gem until it is given its number.
        self.symbols[cell] = if is_target(symbol) { GEM } else { symbol };
        if is_target(old) || is_target(symbol) {
            self.number_the_targets();
        }
    }

    /// Gives each gem the lowest of the least used digits. If there are too many targets for that,
    /// all of them become gems instead.
    fn number_the_targets(&mut self) {
        let targets: Vec<Cell> = self.symbols.cells_where(is_target).collect();
        let are_all_gems = targets.len() > self.limits().max_numbered_targets;
        for &cell in &targets {
            let uses = |digit: &char| {
                targets.iter().filter(|&&other| self.symbols[other] == *digit).count()
            };
            if are_all_gems {
                self.symbols[cell] = GEM;
            } else if self.symbols[cell] == GEM {
                self.symbols[cell] = ('1'..='9').min_by_key(uses).unwrap_or('1');
            }
        }
    }

    /// Inserts (1) or removes (-1) the row or column next to one side's border, which is kept.
    fn resize(&mut self, side: Direction, change: i32) {
        let old_size = self.symbols.size();
        let (down, right) = side.offset();
        let size =
            Size::new(old_size.rows + change * down.abs(), old_size.cols + change * right.abs());
        let start = self.start_cell();
        let start_symbol = self.symbols[start];
        self.symbols = Grid::from_fn(size, |cell| {
            if let Some(row) = index_before_resize(cell.row, old_size.rows, size.rows, down)
                && let Some(col) = index_before_resize(cell.col, old_size.cols, size.cols, right)
            {
                self.symbols[Cell::new(row, col)]
            } else if is_on_border(size, cell) {
                '#'
            } else {
                '.'
            }
        });
        // If the start was in the row or column that has gone, it moves into the next one inward.
        if self.first(is_start).is_none() {
            let inward = match side {
                Direction::Up | Direction::Left => start,
                Direction::Down | Direction::Right => start.beside(side.opposite()),
            };
            self.symbols[inward] = start_symbol;
        }
        self.number_the_targets();
    }
}

/// The index that a row or a column had before a resize, or `None` if it is new. `end` is negative
/// if the change was at the first border, and otherwise it was at the last.
fn index_before_resize(index: i32, old_side: i32, new_side: i32, end: i32) -> Option<i32> {
    if end < 0 {
        let from_the_last = index_before_resize(new_side - 1 - index, old_side, new_side, 1)?;
        Some(old_side - 1 - from_the_last)
    } else if index == new_side - 1 {
        Some(old_side - 1)
    } else if index == new_side - 2 && new_side > old_side {
        None
    } else {
        Some(index)
    }
}
