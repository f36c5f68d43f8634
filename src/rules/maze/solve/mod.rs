//! The solver behind par, hints, levels, generators and the `solve` command.
//!
//! It measures the shortest path between every two *stops* (the player, the digits, the bridges and
//! home), chooses an order of stops, and joins the paths into a route. With few stops, `exact`
//! finds the best order. With many, `tour` finds a good one and `bound` proves how good it is.

mod bound;
mod exact;
mod paths;
#[cfg(test)]
mod tests;
mod tour;

use super::{Maze, Tile, Walk};
use crate::base::grid::{Cell, Direction, bfs_distances};
use crate::base::job::{Meter, run_to_end};
pub(super) use paths::Paths;

/// Up to this many digits and bridges, the solver proves its route to be the shortest.
pub(crate) const MAX_EXACT_STOPS: usize = 18;

/// The distance between stops that no path joins. The sum of two still fits in a `u32`.
pub(super) const NO_WAY: u32 = u32::MAX / 2;

/// `distances[a][b]` is the number of steps from stop `a` to stop `b`. Stop 0 is the player.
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

    /// Whether the route is known to be a shortest one.
    pub(crate) fn is_proven(&self) -> bool {
        self.steps() == self.lower_bound
    }
}

/// Runs [`search`] to its end.
pub(crate) fn solve(maze: &Maze, walk: &Walk) -> Option<Solution> {
    run_to_end(async |meter| search(maze, walk, meter).await)
}

/// Finds a short route that finishes a walk, or `None` if there is none.
///
/// With more than [`MAX_EXACT_STOPS`] stops the maze must be plain ([`Maze::is_plain`]). The reader
/// of maze files refuses any other.
pub(crate) async fn search(maze: &Maze, walk: &Walk, meter: &Meter) -> Option<Solution> {
    let bridges = maze.tiles.cells_where(|tile| tile == Tile::Bridge);
    let mut stops = vec![walk.player];
    stops.extend(walk.digits.iter().map(|digit| digit.cell));
    stops.extend(bridges.filter(|cell| !walk.gaps.contains(cell)));
    let is_exact = stops.len() <= MAX_EXACT_STOPS + 1;
    stops.extend(maze.home);

    let mut paths = Paths::new(maze, |cell| maze.tile(cell) == Tile::Bridge, meter).await;
    let (order, lower_bound) = if is_exact {
        let mut distances = Distances::new();
        for &stop in &stops {
            distances.push(paths.distances(stop, &stops));
            meter.spend(paths.last_work()).await;
        }
        exact::best_order(&distances, walk.digits.len(), maze.home.is_some(), meter).await?
    } else {
        let mut distances = two_way_distances(&mut paths, &stops, meter).await?;
        let toll = if maze.home.is_some() { add_toll_to_last_stop(&mut distances) } else { 0 };
        let (mut order, steps) = tour::good_order(&distances, meter).await;
        if maze.home.is_some() {
            // The toll only encourages the tour to end at home, so make sure that it does.
            let home = stops.len() - 1;
            order.retain(|&stop| stop != home);
            order.push(home);
        }
        let bound_with_toll = bound::lower_bound(&distances, steps, meter).await;
        (order, bound_with_toll.saturating_sub(toll))
    };

    let mut route = Vec::new();
    let mut walk = walk.clone();
    for stop in order.into_iter().skip(1) {
        // A tour may have crossed this digit on its way to another.
        if !is_exact && walk.digit_at(stops[stop]).is_none() && maze.home != Some(stops[stop]) {
            continue;
        }
        let leg = paths.route(walk.player, stops[stop])?;
        meter.spend(paths.last_work()).await;
        for direction in leg {
            if !walk.step(maze, direction) {
                return None;
            }
            route.push(direction);
            meter.spend(4 + walk.digits.len()).await;
        }
    }
    Some(Solution { route, lower_bound })
}

/// Adds a toll to every distance to or from the last stop, and returns it. A tour that ends there
/// pays it once and any other twice, so the best tour ends there.
fn add_toll_to_last_stop(distances: &mut Distances) -> u32 {
    let last = distances.len() - 1;
    let toll = 1 + distances.iter().flatten().max().unwrap_or(&0);
    for row in &mut distances[..last] {
        row[last] += toll;
    }
    for distance in &mut distances[last][..last] {
        *distance += toll;
    }
    toll
}

/// Measures the distances between the stops of a plain maze, where each path is as long as its
/// reverse, so that half the searching is enough. Returns `None` if a stop cannot be reached.
async fn two_way_distances(
    paths: &mut Paths<'_>,
    stops: &[Cell],
    meter: &Meter,
) -> Option<Distances> {
    let mut distances: Distances = Vec::new();
    for (from, &stop) in stops.iter().enumerate() {
        let known = distances.iter().map(|earlier| earlier[from]);
        distances.push(known.chain(paths.distances(stop, &stops[from..])).collect());
        meter.spend(paths.last_work()).await;
    }
    (!distances[0].contains(&NO_WAY)).then_some(distances)
}

/// The shortest route to one cell that uses only plain floor. It takes no account of what is best
/// for the rest of the walk.
pub(crate) fn route_over_floor(maze: &Maze, walk: &Walk, goal: Cell) -> Option<Vec<Direction>> {
    if maze.tile(goal) != Tile::Floor {
        return None;
    }
    let can_step = |from: Cell, way| {
        maze.next_cell(from, way).is_some_and(|next| maze.tile(next) == Tile::Floor)
    };
    // Floor can be walked both ways, so a route to the goal follows falling distances from it.
    let distances = bfs_distances(maze.tiles.size(), goal, |cell, way| {
        let next = cell.beside(way);
        (maze.tile(next) == Tile::Floor).then_some(next)
    });
    let mut cell = walk.player;
    let mut route = Vec::new();
    while cell != goal {
        let ways = Direction::ALL.into_iter().filter(|&way| can_step(cell, way));
        let (_, way) = ways
            .filter_map(|way| Some((distances[cell.beside(way)]?, way)))
            .min_by_key(|&(distance, _)| distance)?;
        cell = cell.beside(way);
        route.push(way);
    }
    Some(route)
}
