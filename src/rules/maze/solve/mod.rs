//! The solver behind par, hints, levels, generators and the `solve` command.
//!
//! It measures the walk between every two *stops* (the player, the digits and the crumbling
//! cells), chooses an order of stops, and strings the walks together.

mod bound;
mod exact;
mod paths;
#[cfg(test)]
mod tests;
mod tour;

use super::{Maze, Tile, Walk};
use crate::base::grid::{Cell, Direction};
pub(super) use paths::Paths;

/// The most digits and bridges for which every order is weighed.
pub(crate) const MAX_EXACT_STOPS: usize = 18;

/// The distance between stops with no way between them. Two of them still fit in a `u32`.
const NO_WAY: u32 = u32::MAX / 2;

/// `distances[a][b]` is the walk from stop `a` to stop `b`. Stop 0 is the player.
type Distances = Vec<Vec<u32>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    pub(crate) route: Vec<Direction>,
    /// No route is shorter than this.
    pub(crate) lower_bound: u32,
}

impl Solution {
    pub(crate) fn steps(&self) -> u32 {
        self.route.len() as u32
    }

    pub(crate) fn is_proven(&self) -> bool {
        self.steps() == self.lower_bound
    }
}

/// The shortest way found to finish a walk, or `None` if there is none.
///
/// Beyond [`MAX_EXACT_STOPS`] stops the maze must be plain, which the reader sees to.
pub(crate) fn solve(maze: &Maze, walk: &Walk) -> Option<Solution> {
    let bridges = maze.tiles.cells_where(|tile| tile == Tile::Bridge);
    let mut stops = vec![walk.player];
    stops.extend(walk.digits.iter().map(|digit| digit.cell));
    stops.extend(bridges.filter(|cell| !walk.gaps.contains(cell)));
    let is_exact = stops.len() <= MAX_EXACT_STOPS + 1;
    if maze.returns_home {
        stops.push(maze.start);
    }

    let mut paths = Paths::new(maze, |cell| maze.tile(cell) == Tile::Bridge);
    let (order, lower_bound) = if is_exact {
        let distances = stops.iter().map(|&stop| paths.distances(stop, &stops)).collect();
        exact::best_order(&distances, walk.digits.len(), maze.returns_home)?
    } else {
        let distances = two_way_distances(&mut paths, &stops)?;
        let (order, steps) = tour::good_order(&distances);
        (order, bound::lower_bound(&distances, steps))
    };

    let (mut route, mut walk) = (Vec::new(), walk.clone());
    for stop in order.into_iter().skip(1) {
        // A tour may have crossed this digit on its way to another.
        if is_exact || walk.digit_at(stops[stop]).is_some() {
            let leg = paths.route(walk.player, stops[stop])?;
            if !leg.iter().all(|&direction| walk.step(maze, direction)) {
                return None;
            }
            route.extend(leg);
        }
    }
    Some(Solution { route, lower_bound })
}

/// In a plain maze each walk is as long as its reverse, which halves the searching.
fn two_way_distances(paths: &mut Paths, stops: &[Cell]) -> Option<Distances> {
    let mut distances: Distances = Vec::new();
    for (from, &stop) in stops.iter().enumerate() {
        let known = distances.iter().map(|earlier| earlier[from]);
        distances.push(known.chain(paths.distances(stop, &stops[from..])).collect());
    }
    (!distances[0].contains(&NO_WAY)).then_some(distances)
}

/// The shortest way to one cell, whatever it costs the rest of the walk.
pub(crate) fn route_to(maze: &Maze, walk: &Walk, goal: Cell) -> Option<Vec<Direction>> {
    let is_open = maze.tile(goal) != Tile::Wall && !walk.gaps.contains(&goal);
    is_open.then(|| Paths::new(maze, |cell| walk.gaps.contains(&cell)).route(walk.player, goal))?
}
