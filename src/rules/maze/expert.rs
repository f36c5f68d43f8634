//! The expert daily: two mechanics that each change par, and an order that is not found by trying.
//!
//! `tests/seeds.txt` freezes what it makes.

use super::classic::{START, free_cells, scatter};
use super::generate::carve;
use super::review::greedy_steps;
use super::slides::Slides;
use super::solve::solve;
use super::{Maze, Tile, Walk};
use crate::base::date::Date;
use crate::base::grid::{Cell, Direction, Grid, Size, flood};
use crate::base::job::run_to_end;
use crate::base::rng::{Purpose, Rng};

const SIZE: Size = Size::new(15, 19);
const DIGITS: usize = 7;
const DEALS_PER_MAP: usize = 12;
const NO_WAY: u32 = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mechanic {
    Ice,
    Doors,
    Bridges,
}

impl Mechanic {
    fn has(self, tile: Tile) -> bool {
        matches!(
            (self, tile),
            (Self::Ice, Tile::Ice) | (Self::Doors, Tile::Door(_)) | (Self::Bridges, Tile::Bridge)
        )
    }
}

pub(crate) fn daily(date: Date) -> Maze {
    use Mechanic::{Bridges, Doors, Ice};
    let mut rng = Rng::new(Purpose::ExpertMaze, &[date.number().into()]);
    let mechanics = [[Ice, Doors], [Doors, Bridges], [Ice, Bridges]][date.number() as usize % 3];
    loop {
        let mut maze =
            Maze { tiles: carve(&mut rng, SIZE), start: START, digits: Vec::new(), home: None };
        for mechanic in mechanics {
            add(&mut maze.tiles, mechanic, &mut rng);
        }
        let mut cells = free_cells(&maze);
        for _ in 0..DEALS_PER_MAP {
            maze.digits = scatter(&mut cells, DIGITS, &mut rng);
            if maze.digits.len() == DIGITS && resists(&maze, mechanics) {
                return maze;
            }
        }
    }
}

fn add(tiles: &mut Grid<Tile>, mechanic: Mechanic, rng: &mut Rng) {
    if mechanic == Mechanic::Ice {
        let corner = Cell::new(3 + 2 * rng.below(3) as i32, 3 + 2 * rng.below(4) as i32);
        for cell in Size::new(5, 7).cells() {
            // The few stones in the rink are its brakes.
            tiles[Cell::new(corner.row + cell.row, corner.col + cell.col)] =
                if rng.chance(1, 8) { Tile::Wall } else { Tile::Ice };
        }
        return;
    }
    let is_passage = |cell: Cell, way: Direction| {
        let (along, across) =
            ([way, way.opposite()], [way.clockwise(), way.clockwise().opposite()]);
        along.iter().all(|&side| tiles.get(cell.beside(side)) == Some(Tile::Floor))
            && across.iter().all(|&side| tiles.get(cell.beside(side)) == Some(Tile::Wall))
    };
    let between_rooms =
        tiles.cells_where(|tile| tile == Tile::Floor).filter(|cell| (cell.row + cell.col) % 2 == 1);
    let mut passages: Vec<(Cell, Direction)> = between_rooms
        .flat_map(|cell| Direction::ALL.map(|way| (cell, way)))
        .filter(|&(cell, way)| is_passage(cell, way))
        .collect();
    rng.shuffle(&mut passages);
    for &(cell, way) in passages.iter().take(if mechanic == Mechanic::Doors { 5 } else { 3 }) {
        tiles[cell] = if mechanic == Mechanic::Doors { Tile::Door(way) } else { Tile::Bridge };
    }
}

fn par(maze: &Maze) -> Option<u32> {
    solve(maze, &Walk::new(maze)).map(|best| best.steps())
}

fn resists(maze: &Maze, mechanics: [Mechanic; 2]) -> bool {
    let Some(best) = par(maze) else { return false };
    let matters = |mechanic: Mechanic| {
        let tiles = Grid::from_fn(SIZE, |cell| {
            if mechanic.has(maze.tiles[cell]) { Tile::Floor } else { maze.tiles[cell] }
        });
        par(&Maze { tiles, ..maze.clone() }) != Some(best)
    };
    greedy_steps(maze) != Some(best)
        && fewest_steps_near_greed(maze) > best
        && mechanics.into_iter().all(matters)
}

/// The least that a nearest-first order can take, as it is or with any two digits swapped.
/// Bridges are taken never to fall, so no real walk in such an order is shorter.
fn fewest_steps_near_greed(maze: &Maze) -> u32 {
    let slides = run_to_end(async |meter| Slides::of(maze, meter).await);
    let stops: Vec<Cell> =
        [maze.start].into_iter().chain(maze.digits.iter().map(|digit| digit.cell)).collect();
    let legs_from = |&from: &Cell| {
        let distances = flood(SIZE, from, |cell, way| slides.landing(cell, way));
        stops.iter().map(|&to| distances[to].unwrap_or(NO_WAY)).collect()
    };
    let legs: Vec<Vec<u32>> = stops.iter().map(legs_from).collect();
    let (mut fewest, mut orders) = (u32::MAX, vec![vec![0]]);
    while let Some(order) = orders.pop() {
        let (last, left) =
            (order[order.len() - 1], (1..stops.len()).filter(|stop| !order.contains(stop)));
        if let Some(least) = left.clone().map(|stop| legs[last][stop]).min() {
            orders.extend(
                left.filter(|&stop| legs[last][stop] == least)
                    .map(|stop| [&order[..], &[stop]].concat()),
            );
            continue;
        }
        for (a, b) in (1..order.len()).flat_map(|a| (1..=a).map(move |b| (a, b))) {
            let mut swapped = order.clone();
            swapped.swap(a, b);
            fewest = fewest.min(swapped.windows(2).map(|leg| legs[leg[0]][leg[1]]).sum());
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
            route.into_iter().all(|way| walk.step(maze, way)).then_some(())?;
        }
        Some(walk)
    }

    #[test]
    fn each_mechanic_matters_and_neither_greed_nor_a_swap_reaches_par() {
        for day in 0..45 {
            let maze = daily(Date::from_number(46_380 + day).unwrap());
            let best = solve(&maze, &Walk::new(&maze)).unwrap();
            let present = [Mechanic::Ice, Mechanic::Doors, Mechanic::Bridges]
                .map(|mechanic| maze.tiles.values().iter().any(|&tile| mechanic.has(tile)));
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
