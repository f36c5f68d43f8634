//! A maze, and the one rule by which the player and the solver move through it.

use crate::base::grid::{Cell, Direction, Grid};

pub(crate) const MAX_SIDE: usize = 1024;
pub(crate) const MAX_TARGETS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Wall,
    Floor,
    /// Entered only along its arrow, and never left against it.
    Door(Direction),
    /// Bears the player once.
    Bridge,
    /// The player slides on until something else is underfoot or in the way.
    Ice,
}

impl Tile {
    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Floor => '.',
            Self::Door(arrow) => ['^', 'v', '<', '>'][arrow as usize],
            Self::Bridge => '=',
            Self::Ice => '~',
        }
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        let tiles = [Self::Wall, Self::Floor, Self::Bridge, Self::Ice].into_iter();
        tiles.chain(Direction::ALL.map(Self::Door)).find(|tile| tile.symbol() == symbol)
    }
}

/// A target. It always lies on plain floor, so a slide stops on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Digit {
    pub(crate) cell: Cell,
    pub(crate) value: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Maze {
    pub(crate) tiles: Grid<Tile>,
    pub(crate) start: Cell,
    pub(crate) digits: Vec<Digit>,
    /// Where the walk must end, after the last digit.
    pub(crate) home: Option<Cell>,
}

impl Maze {
    /// Outside the grid is wall.
    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        self.tiles.get(cell).unwrap_or(Tile::Wall)
    }

    /// The neighbour onto which a cell can be left, before any slide. `None` is a bump.
    #[inline(always)]
    pub(super) fn next_cell(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let next = from.beside(direction);
        match (self.tile(from), self.tile(next)) {
            (_, Tile::Wall) => None,
            (Tile::Door(arrow), _) if arrow == direction.opposite() => None,
            (_, Tile::Door(arrow)) if arrow != direction => None,
            _ => Some(next),
        }
    }

    /// Where one step from a cell ends, slide included. `None` is a bump.
    pub(crate) fn landing(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let mut cell = self.next_cell(from, direction)?;
        while self.tile(cell) == Tile::Ice
            && let Some(next) = self.next_cell(cell, direction)
        {
            cell = next;
        }
        Some(cell)
    }

    /// Whether a step can be taken back by another, so that it cannot spoil anything.
    pub(crate) fn is_reversible(&self, from: Cell, direction: Direction) -> bool {
        self.landing(from, direction).is_none_or(|to| {
            self.landing(to, direction.opposite()) == Some(from)
                && ![from, to].iter().any(|&cell| self.tile(cell) == Tile::Bridge)
        })
    }

    /// Whether it has only walls and corridors, so that every step can be taken back.
    pub(crate) fn is_plain(&self) -> bool {
        self.tiles.values().iter().all(|tile| matches!(tile, Tile::Wall | Tile::Floor))
    }

    /// Whether each target can be shown as one digit.
    pub(crate) fn has_few_digits(&self) -> bool {
        self.digits.len() <= 9
    }

    /// The tiles as rows of symbols, without the start or the digits.
    pub(crate) fn map(&self) -> Vec<String> {
        self.tiles.rows().map(|row| row.iter().map(|tile| tile.symbol()).collect()).collect()
    }

    /// The inverse of [`Self::map`].
    pub(crate) fn tiles_from_map(
        map: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Option<Grid<Tile>> {
        let rows = map.into_iter().map(|row| row.as_ref().chars().map(Tile::from_symbol).collect());
        Grid::from_rows(&rows.collect::<Option<Vec<_>>>()?)
    }
}

/// How far the player has got in a maze.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Walk {
    pub(crate) player: Cell,
    /// Those still on the map.
    pub(crate) digits: Vec<Digit>,
    /// Bridges that have been stepped on.
    pub(crate) gaps: Vec<Cell>,
    pub(crate) steps: u32,
}

impl Walk {
    pub(crate) fn new(maze: &Maze) -> Self {
        Self { player: maze.start, digits: maze.digits.clone(), gaps: Vec::new(), steps: 0 }
    }

    /// The walk after a route, or the index of its first move that bumps.
    pub(crate) fn along(maze: &Maze, route: &[Direction]) -> Result<Self, usize> {
        let mut walk = Self::new(maze);
        for (index, &direction) in route.iter().enumerate() {
            if !walk.step(maze, direction) {
                return Err(index);
            }
        }
        Ok(walk)
    }

    /// Where a step would end. One that would end in a gap is a bump.
    pub(crate) fn landing(&self, maze: &Maze, direction: Direction) -> Option<Cell> {
        maze.landing(self.player, direction).filter(|cell| !self.gaps.contains(cell))
    }

    /// Takes a step and tells whether it went through. A bump changes nothing.
    pub(crate) fn step(&mut self, maze: &Maze, direction: Direction) -> bool {
        let Some(cell) = self.landing(maze, direction) else { return false };
        self.player = cell;
        self.steps += 1;
        self.digits.retain(|digit| digit.cell != cell);
        if maze.tile(cell) == Tile::Bridge {
            self.gaps.push(cell);
        }
        true
    }

    pub(crate) fn digit_at(&self, cell: Cell) -> Option<Digit> {
        self.digits.iter().copied().find(|digit| digit.cell == cell)
    }

    pub(crate) fn is_finished(&self, maze: &Maze) -> bool {
        self.digits.is_empty() && maze.home.is_none_or(|home| self.player == home)
    }

    /// The cells on which each step of a route ends, after the one where the player stands.
    pub(crate) fn stops(&self, maze: &Maze, route: &[Direction]) -> Vec<Cell> {
        let (mut cell, mut stops) = (self.player, vec![self.player]);
        for &direction in route {
            let Some(next) = maze.landing(cell, direction) else { break };
            cell = next;
            stops.push(next);
        }
        stops
    }

    /// The steps of a run: round bends, up to the next junction, digit or special tile.
    pub(crate) fn run(&self, maze: &Maze, mut direction: Direction) -> Vec<Direction> {
        let mut route = vec![direction];
        let mut walk = self.clone();
        while walk.step(maze, direction) {
            let is_plain = maze.tile(walk.player) == Tile::Floor;
            let is_home = maze.home == Some(walk.player);
            let has_looped = walk.player == self.player;
            let is_open = |way: &Direction| maze.tile(walk.player.beside(*way)) != Tile::Wall;
            let ways = Direction::ALL.into_iter().filter(|&way| way != direction.opposite());
            let [onward] = ways.filter(is_open).collect::<Vec<_>>()[..] else { break };
            let is_safe = maze.tile(walk.player.beside(onward)) == Tile::Floor;
            if !is_plain
                || !is_safe
                || is_home
                || has_looped
                || walk.digits.len() < self.digits.len()
            {
                break;
            }
            direction = onward;
            route.push(direction);
        }
        route
    }
}

/// A route as the letters U, D, L and R.
pub(crate) fn route_text(route: &[Direction]) -> String {
    route.iter().map(|direction| direction.letter()).collect()
}
