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
use crate::base::grid::flood;
use crate::base::grid::{Cell, Direction};
use crate::base::job::{Meter, run_to_end};
pub(super) use paths::Paths;

/// The most digits and bridges for which every order is weighed.
pub(crate) const MAX_EXACT_STOPS: usize = 18;

/// The distance between stops with no way between them. Two of them still fit in a `u32`.
pub(super) const NO_WAY: u32 = u32::MAX / 2;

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

/// [`search`], without a pause.
pub(crate) fn solve(maze: &Maze, walk: &Walk) -> Option<Solution> {
    run_to_end(async |meter| search(maze, walk, meter).await)
}

/// The shortest way found to finish a walk, or `None` if there is none.
///
/// Beyond [`MAX_EXACT_STOPS`] stops the maze must be plain, which the reader sees to.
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
        let toll = if maze.home.is_some() { charge_for_the_last_stop(&mut distances) } else { 0 };
        let (mut order, steps) = tour::good_order(&distances, meter).await;
        order.sort_by_key(|&stop| maze.home.is_some() && stop == stops.len() - 1);
        (order, bound::lower_bound(&distances, steps, meter).await.saturating_sub(toll))
    };

    let (mut route, mut walk) = (Vec::new(), walk.clone());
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

/// Makes each walk to or from the last stop so dear that a best tour ends there. Returns the toll.
fn charge_for_the_last_stop(distances: &mut Distances) -> u32 {
    let (last, toll) = (distances.len() - 1, 1 + distances.iter().flatten().max().unwrap_or(&0));
    for row in &mut distances[..last] {
        row[last] += toll;
    }
    distances[last][..last].iter_mut().for_each(|walk| *walk += toll);
    toll
}

/// In a plain maze each walk is as long as its reverse, which halves the searching.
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

/// The shortest way to one cell over plain floor alone, whatever it costs the rest of the walk.
pub(crate) fn route_over_floor(maze: &Maze, walk: &Walk, goal: Cell) -> Option<Vec<Direction>> {
    if maze.tile(goal) != Tile::Floor {
        return None;
    }
    let can_step = |from: Cell, way| {
        maze.next_cell(from, way).is_some_and(|next| maze.tile(next) == Tile::Floor)
    };
    // Floor is walked both ways, so the distances from the goal lead there.
    let distances = flood(maze.tiles.size(), goal, |cell, way| {
        Some(cell.beside(way)).filter(|&next| maze.tiles.get(next) == Some(Tile::Floor))
    });
    let (mut cell, mut route) = (walk.player, Vec::new());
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
