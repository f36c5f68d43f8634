//! A maze, and the one rule by which the player and the solver move through it.

use crate::base::grid::{Cell, Direction, Grid};

/// The most rows or columns that a maze may have.
pub(crate) const MAX_SIDE: usize = 1024;
/// The most digits that a maze may have.
pub(crate) const MAX_TARGETS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Wall,
    Floor,
    /// A one-way door. It is entered only along its arrow, and never left against it.
    Door(Direction),
    /// A bridge can be stepped on once, and then leaves a gap.
    Bridge,
    /// On ice the player slides on, until another tile is underfoot or something is in the way.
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

/// A numbered target for the player to take. It always lies on plain floor, so a slide stops on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Digit {
    pub(crate) cell: Cell,
    pub(crate) value: u16,
}

/// All that stays the same during a round. What changes is in a [`Walk`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Maze {
    pub(crate) tiles: Grid<Tile>,
    pub(crate) start: Cell,
    pub(crate) digits: Vec<Digit>,
    /// The cell on which the walk must end after the last digit, if there is one.
    pub(crate) home: Option<Cell>,
}

impl Maze {
    /// The tile of any cell. All beyond the grid is wall.
    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        self.tiles.get(cell).unwrap_or(Tile::Wall)
    }

    /// The neighbour that a step enters first, before any slide. Returns `None` if a wall or a door
    /// blocks the step.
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

    /// The cell on which a step ends, after any slide. Returns `None` if the step is blocked.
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
        let Some(to) = self.landing(from, direction) else { return true };
        let uses_bridge = self.tile(from) == Tile::Bridge || self.tile(to) == Tile::Bridge;
        !uses_bridge && self.landing(to, direction.opposite()) == Some(from)
    }

    /// Whether the maze has only walls and floor, so that every step can be taken back.
    pub(crate) fn is_plain(&self) -> bool {
        self.tiles.values().iter().all(|tile| matches!(tile, Tile::Wall | Tile::Floor))
    }

    /// Whether there are so few targets that each one's number is a single digit.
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
    /// The digits that have not been taken yet.
    pub(crate) digits: Vec<Digit>,
    /// The bridges that have been stepped on, and so cannot be entered again.
    pub(crate) gaps: Vec<Cell>,
    pub(crate) steps: u32,
}

impl Walk {
    pub(crate) fn new(maze: &Maze) -> Self {
        Self { player: maze.start, digits: maze.digits.clone(), gaps: Vec::new(), steps: 0 }
    }

    /// Plays a route from the start. The error is the index of the first move that is blocked.
    pub(crate) fn along(maze: &Maze, route: &[Direction]) -> Result<Self, usize> {
        let mut walk = Self::new(maze);
        for (index, &direction) in route.iter().enumerate() {
            if !walk.step(maze, direction) {
                return Err(index);
            }
        }
        Ok(walk)
    }

    /// The cell on which a step would end. Returns `None` if it is blocked or would end in a gap.
    pub(crate) fn landing(&self, maze: &Maze, direction: Direction) -> Option<Cell> {
        maze.landing(self.player, direction).filter(|cell| !self.gaps.contains(cell))
    }

    /// Takes a step, and returns whether it could be made. A blocked step changes nothing.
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

    /// The player's cell, followed by the cell on which each step of a route ends.
    pub(crate) fn stops(&self, maze: &Maze, route: &[Direction]) -> Vec<Cell> {
        let mut cell = self.player;
        let mut stops = vec![cell];
        for &direction in route {
            let Some(next) = maze.landing(cell, direction) else { break };
            cell = next;
            stops.push(next);
        }
        stops
    }

    /// The steps of a run (Shift with an arrow). It follows the corridor round its bends, up to the
    /// next junction, dead end, digit or special tile.
    pub(crate) fn run(&self, maze: &Maze, mut direction: Direction) -> Vec<Direction> {
        let mut route = vec![direction];
        let mut walk = self.clone();
        while walk.step(maze, direction) {
            let here = walk.player;
            let took_digit = walk.digits.len() < self.digits.len();
            let is_home = maze.home == Some(here);
            let has_looped = here == self.player;
            if maze.tile(here) != Tile::Floor || took_digit || is_home || has_looped {
                break;
            }
            let exits: Vec<Direction> = Direction::ALL
                .into_iter()
                .filter(|&way| way != direction.opposite())
                .filter(|&way| maze.tile(here.beside(way)) != Tile::Wall)
                .collect();
            let [onward] = exits[..] else { break };
            // Stepping onto a special tile may not be reversible, so it is left to the player.
            if maze.tile(here.beside(onward)) != Tile::Floor {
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
