//! Cells, directions and rectangular grids, which all the games share.

use serde::Serialize;
use std::ops::{Index, IndexMut};

/// Tables here and elsewhere are indexed by `direction as usize`, so the order must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// How far one step in this direction goes, as (rows down, columns right).
    pub(crate) const fn offset(self) -> (i32, i32) {
        [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize]
    }

    pub(crate) const fn opposite(self) -> Self {
        [Self::Down, Self::Up, Self::Right, Self::Left][self as usize]
    }

    pub(crate) const fn clockwise(self) -> Self {
        [Self::Right, Self::Left, Self::Up, Self::Down][self as usize]
    }

    /// This direction's bit in a set of directions that is kept as a `u8`.
    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }

    pub(crate) const fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase())
    }
}

/// A place in a grid, counted from 0 at the top left. In JSON it is `[row, column]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "[i32; 2]")]
pub(crate) struct Cell {
    pub(crate) row: i32,
    pub(crate) col: i32,
}

impl Cell {
    pub(crate) const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    pub(crate) const fn beside(self, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        Self::new(self.row + down, self.col + right)
    }

    /// The rows and the columns between two cells, added up.
    pub(crate) const fn distance(self, other: Self) -> i32 {
        (other.row - self.row).abs() + (other.col - self.col).abs()
    }

    /// The direction in which `other` lies, if it shares this cell's row or column.
    pub(crate) fn toward(self, other: Self) -> Option<Direction> {
        let offset = ((other.row - self.row).signum(), (other.col - self.col).signum());
        Direction::ALL.into_iter().find(|direction| direction.offset() == offset)
    }
}

impl From<[i32; 2]> for Cell {
    fn from([row, col]: [i32; 2]) -> Self {
        Self::new(row, col)
    }
}

impl From<Cell> for [i32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.col]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub(crate) rows: i32,
    pub(crate) cols: i32,
}

impl Size {
    pub(crate) const fn new(rows: i32, cols: i32) -> Self {
        Self { rows, cols }
    }

    pub(crate) const fn area(self) -> usize {
        (self.rows * self.cols) as usize
    }

    pub(crate) const fn contains(self, cell: Cell) -> bool {
        0 <= cell.row && cell.row < self.rows && 0 <= cell.col && cell.col < self.cols
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }

    /// A cell's index in reading order.
    pub(crate) const fn index(self, cell: Cell) -> usize {
        (cell.row * self.cols + cell.col) as usize
    }

    /// The inverse of [`Self::index`].
    pub(crate) const fn cell(self, index: usize) -> Cell {
        Cell::new(index as i32 / self.cols, index as i32 % self.cols)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub(crate) fn filled(size: Size, value: T) -> Self {
        Self { size, values: vec![value; size.area()] }
    }

    pub(crate) fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        Self { size, values: size.cells().map(value).collect() }
    }

    /// Returns `None` if the rows are empty or differ in length.
    pub(crate) fn from_rows(rows: &[Vec<T>]) -> Option<Self> {
        let cols = rows.first()?.len();
        if cols == 0 || rows.iter().any(|row| row.len() != cols) {
            return None;
        }
        Some(Self { size: Size::new(rows.len() as i32, cols as i32), values: rows.concat() })
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn get(&self, cell: Cell) -> Option<T> {
        self.size.contains(cell).then(|| self[cell])
    }

    pub(crate) fn values(&self) -> &[T] {
        &self.values
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.size.cols as usize)
    }

    /// The cells whose value passes a test, in reading order.
    pub(crate) fn cells_where(&self, test: impl Fn(T) -> bool) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(move |&cell| test(self[cell]))
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.size.index(cell)]
    }
}

/// Finds by breadth-first search how many moves each cell is from `source`, or `None` for a cell
/// that cannot be reached. `next` says where a move leads; one that leaves the grid is ignored.
pub(crate) fn bfs_distances(
    size: Size,
    source: Cell,
    next: impl Fn(Cell, Direction) -> Option<Cell>,
) -> Grid<Option<u32>> {
    let mut distances = Grid::filled(size, None);
    distances[source] = Some(0);
    let mut frontier = std::collections::VecDeque::from([(source, 0)]);
    while let Some((cell, distance)) = frontier.pop_front() {
        for neighbour in Direction::ALL.into_iter().filter_map(|direction| next(cell, direction)) {
            let is_unvisited = distances.get(neighbour) == Some(None);
            if is_unvisited {
                distances[neighbour] = Some(distance + 1);
                frontier.push_back((neighbour, distance + 1));
            }
        }
    }
    distances
}
