//! Generates the expert daily maze. It has two mechanics that each change par, and its best order
//! of digits is not one that a player would hit on by going to the nearest digit.
//!
//! `tests/seeds.txt` freezes what it makes, so the order of the random draws must not change.

use super::classic::{START, free_cells, scatter};
use super::generate::{carve, is_between_rooms};
use super::review::greedy_steps;
use super::slides::Slides;
use super::solve::solve;
use super::{Maze, Tile, Walk};
use crate::base::date::Date;
use crate::base::grid::{Cell, Direction, Grid, Size, bfs_distances};
use crate::base::job::run_to_end;
use crate::base::rng::{Purpose, Rng};

const SIZE: Size = Size::new(15, 19);
const DIGITS: usize = 7;
/// How many placements of the digits are tried on one map before another map is carved.
const DEALS_PER_MAP: usize = 12;
const DOORS: usize = 5;
const BRIDGES: usize = 3;
/// The size of the one patch of ice.
const RINK: Size = Size::new(5, 7);
/// Stands for the distance between cells with no path. It is longer than any walk, and yet small
/// enough to be added up.
const UNREACHABLE: u32 = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mechanic {
    Ice,
    Doors,
    Bridges,
}

impl Mechanic {
    fn uses_tile(self, tile: Tile) -> bool {
        matches!(
            (self, tile),
            (Self::Ice, Tile::Ice) | (Self::Doors, Tile::Door(_)) | (Self::Bridges, Tile::Bridge)
        )
    }
}

pub(crate) fn daily(date: Date) -> Maze {
    use Mechanic::{Bridges, Doors, Ice};
    let mut rng = Rng::new(Purpose::ExpertMaze, &[date.number().into()]);
    let pairs = [[Ice, Doors], [Doors, Bridges], [Ice, Bridges]];
    let mechanics = pairs[date.number() as usize % pairs.len()];
    loop {
        let mut maze =
            Maze { tiles: carve(&mut rng, SIZE), start: START, digits: Vec::new(), home: None };
        for mechanic in mechanics {
            match mechanic {
                Ice => add_rink(&mut maze.tiles, &mut rng),
                Doors => add_to_passages(&mut maze.tiles, DOORS, Tile::Door, &mut rng),
                Bridges => add_to_passages(&mut maze.tiles, BRIDGES, |_| Tile::Bridge, &mut rng),
            }
        }
        let mut cells = free_cells(&maze);
        for _ in 0..DEALS_PER_MAP {
            maze.digits = scatter(&mut cells, DIGITS, &mut rng);
            if maze.digits.len() == DIGITS && is_hard_enough(&maze, mechanics) {
                return maze;
            }
        }
    }
}

/// Covers a rectangle with ice. Its corner has odd coordinates, so it lines up with the corridors.
fn add_rink(tiles: &mut Grid<Tile>, rng: &mut Rng) {
    let top = 3 + 2 * rng.below(3) as i32;
    let left = 3 + 2 * rng.below(4) as i32;
    for cell in RINK.cells() {
        // A few walls inside the rink give slides somewhere to stop.
        let tile = if rng.chance(1, 8) { Tile::Wall } else { Tile::Ice };
        tiles[Cell::new(top + cell.row, left + cell.col)] = tile;
    }
}

/// Puts a tile on `count` random passages: cells with floor before and behind, and walls on both
/// sides. `tile_for` is given one of the passage's two directions.
fn add_to_passages(
    tiles: &mut Grid<Tile>,
    count: usize,
    tile_for: impl Fn(Direction) -> Tile,
    rng: &mut Rng,
) {
    let has_on_both_sides = |cell: Cell, way: Direction, tile: Tile| {
        tiles.get(cell.beside(way)) == Some(tile)
            && tiles.get(cell.beside(way.opposite())) == Some(tile)
    };
    let is_passage = |cell: Cell, way: Direction| {
        has_on_both_sides(cell, way, Tile::Floor)
            && has_on_both_sides(cell, way.clockwise(), Tile::Wall)
    };
    let mut passages: Vec<(Cell, Direction)> = tiles
        .cells_where(|tile| tile == Tile::Floor)
        .filter(|&cell| is_between_rooms(cell))
        .flat_map(|cell| Direction::ALL.map(|way| (cell, way)))
        .filter(|&(cell, way)| is_passage(cell, way))
        .collect();
    rng.shuffle(&mut passages);
    for &(cell, way) in passages.iter().take(count) {
        tiles[cell] = tile_for(way);
    }
}

fn par(maze: &Maze) -> Option<u32> {
    solve(maze, &Walk::new(maze)).map(|best| best.steps())
}

/// Whether a maze can be finished, no greedy or nearly greedy walk reaches par, and replacing
/// either mechanic with floor would change par.
fn is_hard_enough(maze: &Maze, mechanics: [Mechanic; 2]) -> bool {
    let Some(best) = par(maze) else { return false };
    let matters = |mechanic: Mechanic| {
        let tiles = Grid::from_fn(SIZE, |cell| {
            if mechanic.uses_tile(maze.tiles[cell]) { Tile::Floor } else { maze.tiles[cell] }
        });
        par(&Maze { tiles, ..maze.clone() }) != Some(best)
    };
    greedy_steps(maze) != Some(best)
        && fewest_steps_of_nearly_greedy_orders(maze) > best
        && mechanics.into_iter().all(matters)
}

/// The fewest steps of any order that always takes a nearest digit, as it is or with two digits
/// swapped. Bridges are assumed never to fall, so no real walk in such an order is shorter.
fn fewest_steps_of_nearly_greedy_orders(maze: &Maze) -> u32 {
    let slides = run_to_end(async |meter| Slides::of(maze, meter).await);
    let mut stops = vec![maze.start];
    stops.extend(maze.digits.iter().map(|digit| digit.cell));
    let distances_from = |&from: &Cell| {
        let to_cells = bfs_distances(SIZE, from, |cell, way| slides.landing(cell, way));
        stops.iter().map(|&to| to_cells[to].unwrap_or(UNREACHABLE)).collect()
    };
    let distances: Vec<Vec<u32>> = stops.iter().map(distances_from).collect();

    let mut fewest = u32::MAX;
    // Each order grows from the start, and branches wherever several stops are equally near.
    let mut orders = vec![vec![0]];
    while let Some(order) = orders.pop() {
        let from_last = &distances[order[order.len() - 1]];
        let unvisited = (1..stops.len()).filter(|stop| !order.contains(stop));
        if let Some(nearest) = unvisited.clone().map(|stop| from_last[stop]).min() {
            for stop in unvisited.filter(|&stop| from_last[stop] == nearest) {
                let mut longer = order.clone();
                longer.push(stop);
                orders.push(longer);
            }
        } else {
            fewest = fewest.min(fewest_steps_with_one_swap(&order, &distances));
        }
    }
    fewest
}

/// The fewest steps of an order in which at most two stops are swapped. The start stays first.
fn fewest_steps_with_one_swap(order: &[usize], distances: &[Vec<u32>]) -> u32 {
    let mut fewest = u32::MAX;
    for a in 1..order.len() {
        for b in 1..=a {
            let mut swapped = order.to_vec();
            swapped.swap(a, b);
            fewest = fewest.min(swapped.windows(2).map(|leg| distances[leg[0]][leg[1]]).sum());
        }
    }
    fewest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::maze::review::digit_order;
    use crate::rules::maze::solve::Paths;

    /// The walk that goes to each digit in turn by a shortest way. `None` if it gets stuck.
    fn walk_in_order(maze: &Maze, order: &[Cell]) -> Option<Walk> {
        let mut walk = Walk::new(maze);
        for &goal in order {
            let route = Paths::for_walk(maze, &walk).route(walk.player, goal)?;
            if !route.into_iter().all(|way| walk.step(maze, way)) {
                return None;
            }
        }
        Some(walk)
    }

    #[test]
    fn each_mechanic_matters_and_neither_greed_nor_a_swap_reaches_par() {
        for day in 0..45 {
            let maze = daily(Date::from_number(46_380 + day).unwrap());
            let best = solve(&maze, &Walk::new(&maze)).unwrap();
            let present = [Mechanic::Ice, Mechanic::Doors, Mechanic::Bridges]
                .map(|mechanic| maze.tiles.values().iter().any(|&tile| mechanic.uses_tile(tile)));
            assert_eq!(present.iter().filter(|&&is_there| is_there).count(), 2);
            assert_ne!(greedy_steps(&maze), Some(best.steps()));
            // No swap leads from the best order to one that always takes a nearest digit.
            let order: Vec<Cell> = digit_order(&maze, &best.route)
                .iter()
                .map(|&value| maze.digits[usize::from(value) - 1].cell)
                .collect();
            for (a, b) in (0..DIGITS).flat_map(|a| (0..=a).map(move |b| (a, b))) {
                let mut swapped = order.clone();
                swapped.swap(a, b);
                let is_nearest = |done: usize| {
                    walk_in_order(&maze, &swapped[..done]).is_some_and(|walk| {
                        let distances = Paths::for_walk(&maze, &Walk::new(&maze))
                            .distances(walk.player, &swapped[done..]);
                        distances.iter().min() == distances.first()
                    })
                };
                assert!(!(0..DIGITS).all(is_nearest), "day {day}");
            }
        }
    }
}
