//! Tests the maze solver against brute force, and its tours against proven optima.

use super::*;
use crate::base::grid::{Grid, Size};
use crate::base::job::{Job, advance, run_to_end};
use crate::base::rng::{Purpose, Rng};
use crate::rules::maze::classic::{free_cells, scatter};
use crate::rules::maze::slides::Slides;
use crate::rules::maze::{Digit, generate};
use crate::testing::seeded;
use proptest::prelude::*;
use std::collections::{BTreeSet, VecDeque};

/// Tries every sequence of steps that the rules allow, shortest first.
fn brute_force(maze: &Maze, walk: &Walk) -> Option<u32> {
    let mut seen = BTreeSet::new();
    let mut frontier = VecDeque::from([walk.clone()]);
    while let Some(here) = frontier.pop_front() {
        if here.is_finished(maze) {
            return Some(here.steps - walk.steps);
        }
        for direction in Direction::ALL {
            let mut next = here.clone();
            let moved = next.step(maze, direction);
            next.gaps.sort();
            if moved && seen.insert((next.player, next.digits.clone(), next.gaps.clone())) {
                frontier.push_back(next);
            }
        }
    }
    None
}

fn maze_with_every_mechanic(rng: &mut Rng) -> Maze {
    let symbols: Vec<char> = ".............####~~~~~==^v<>".chars().collect();
    let mut tiles =
        Grid::from_fn(Size::new(5, 6), |_| Tile::from_symbol(rng.pick(&symbols)).unwrap());
    let mut digits = scatter(&mut tiles.size().cells().collect::<Vec<_>>(), 5, rng);
    for digit in digits.iter() {
        tiles[digit.cell] = Tile::Floor;
    }
    let start = digits.pop().unwrap().cell;
    Maze { tiles, start, digits, home: rng.chance(1, 2).then_some(start) }
}

fn assert_finishes(maze: &Maze, mut walk: Walk, route: &[Direction]) {
    for &direction in route {
        assert!(!walk.is_finished(maze), "the route goes on after the end");
        assert!(walk.step(maze, direction), "the route bumps");
    }
    assert!(walk.is_finished(maze));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn equals_brute_force_with_every_mechanic_from_any_position(seed: u64, wander in 0..8) {
        let mut rng = Rng::new(Purpose::Experiment, &[seed]);
        let maze = maze_with_every_mechanic(&mut rng);
        let mut walk = Walk::new(&maze);
        for _ in 0..wander {
            walk.step(&maze, rng.pick(&Direction::ALL));
        }
        let solution = solve(&maze, &walk);
        prop_assert_eq!(solution.as_ref().map(Solution::steps), brute_force(&maze, &walk));
        if let Some(solution) = solution {
            prop_assert!(solution.is_proven());
            assert_finishes(&maze, walk, &solution.route);
        }
    }

    #[test]
    fn the_table_of_slides_agrees_with_the_rule(seed: u64) {
        let maze = maze_with_every_mechanic(&mut Rng::new(Purpose::Experiment, &[seed]));
        let slides = run_to_end(async |meter| Slides::of(&maze, meter).await);
        for (cell, way) in maze.tiles.size().cells().flat_map(|cell| Direction::ALL.map(|way| (cell, way))) {
            prop_assert_eq!(slides.landing(cell, way), maze.landing(cell, way));
        }
    }

    #[test]
    fn a_reversible_step_never_spoils_a_walk(seed: u64, way in 0..4usize) {
        let maze = maze_with_every_mechanic(&mut Rng::new(Purpose::Experiment, &[seed]));
        let mut walk = Walk::new(&maze);
        if maze.is_reversible(walk.player, Direction::ALL[way]) && solve(&maze, &walk).is_some() {
            walk.step(&maze, Direction::ALL[way]);
            prop_assert!(solve(&maze, &walk).is_some());
        }
    }
}

/// A plain random maze with any number of digits.
fn crowded_maze(seed: u64, digits: usize) -> Maze {
    let maze = generate::random(seed, Size::new(21, 21));
    let digits: Vec<Digit> =
        scatter(&mut free_cells(&maze), digits, &mut Rng::new(Purpose::Experiment, &[seed]));
    Maze { digits, ..maze }
}

#[test]
fn the_tour_and_its_bound_bracket_the_proven_optimum() {
    for seed in 0..8 {
        let maze = crowded_maze(seed, 14);
        let best = solve(&maze, &Walk::new(&maze)).unwrap().steps();
        let stops: Vec<Cell> =
            [maze.start].into_iter().chain(maze.digits.iter().map(|digit| digit.cell)).collect();
        let distances = run_to_end(async |meter| {
            two_way_distances(&mut Paths::for_walk(&maze, &Walk::new(&maze)), &stops, meter).await
        })
        .unwrap();
        let (_, steps) = run_to_end(async |meter| tour::good_order(&distances, meter).await);
        assert_eq!(steps, best);
        // A loose known tour must not drag the bound above the optimum either.
        for known in [steps, 2 * steps] {
            let bound =
                run_to_end(async |meter| bound::lower_bound(&distances, known, meter).await);
            assert!((best * 8 / 10..=best).contains(&bound));
        }
    }
}

#[test]
fn a_hundred_targets_get_a_legal_route_near_its_bound() {
    let maze = crowded_maze(1, 100);
    let solution = solve(&maze, &Walk::new(&maze)).unwrap();
    assert_finishes(&maze, Walk::new(&maze), &solution.route);
    assert!((solution.lower_bound..=solution.lower_bound * 105 / 100).contains(&solution.steps()));
    // This optimum was proven once, by an integer programme over the maze's steps in SciPy.
    let optimum = 236;
    assert!((optimum..=optimum * 103 / 100).contains(&solution.steps()));
}

#[test]
fn a_search_that_pauses_often_finds_the_same_route() {
    for maze in [crowded_maze(1, 12), crowded_maze(1, 30)] {
        let expected = solve(&maze, &Walk::new(&maze));
        let mut job =
            Some(Job::new(async move |meter| search(&maze, &Walk::new(&maze), meter).await));
        let mut pauses = 0;
        while job.is_some() {
            match advance(&mut job, 1000) {
                Some(answer) => assert_eq!(answer, expected),
                None => pauses += 1,
            }
        }
        assert!(pauses > 100, "it paused only {pauses} times");
    }
}

#[test]
fn a_tour_of_many_targets_ends_at_home_and_its_bound_is_true() {
    let mut maze = crate::testing::maze(&format!("%P{}  %", ".".repeat(24)));
    for (home, steps) in [(1, 48), (27, 26)] {
        maze.home = Some(Cell::new(0, home));
        let best = solve(&maze, &Walk::new(&maze)).unwrap();
        assert!(Walk::along(&maze, &best.route).unwrap().is_finished(&maze));
        assert!(best.steps() == steps && best.lower_bound <= steps);
    }
}
