//! Holds a route against the best: for the debrief, the `check` command and the generators.

use super::Digit;
use super::solve::NO_WAY;
use super::solve::{Paths, search};
use super::{Maze, Walk};
use crate::base::grid::{Cell, Direction};
use crate::base::job::Meter;
use crate::base::job::run_to_end;
use std::collections::HashSet;

/// The step of a legal route, from 1, after which a proven `par` was out of reach.
pub(crate) async fn step_that_lost_par(
    maze: &Maze,
    route: &[Direction],
    par: u32,
    meter: &Meter,
) -> Option<usize> {
    // Par, once lost, stays lost, so the step can be found by halving.
    let last = route.len().min(par as usize + 1);
    let (mut kept, mut lost) = (0, last + 1);
    while kept + 1 < lost {
        let steps = (kept + lost) / 2;
        let walk = Walk::along(maze, &route[..steps]).ok()?;
        match search(maze, &walk, meter).await {
            Some(rest) if steps as u32 + rest.steps() <= par => kept = steps,
            _ => lost = steps,
        }
    }
    (lost <= last).then_some(lost)
}

/// The digits' values in the order in which a route takes them.
pub(crate) fn digit_order(maze: &Maze, route: &[Direction]) -> Vec<u16> {
    let mut walk = Walk::new(maze);
    let take = |&direction: &Direction| {
        let digit = walk.landing(maze, direction).and_then(|cell| walk.digit_at(cell));
        walk.step(maze, direction);
        digit.map(|digit| digit.value)
    };
    route.iter().filter_map(take).collect()
}

/// The steps of always going to the nearest digit, with the luckiest choice among equals.
/// `None` if that gets stuck.
pub(crate) fn greedy_steps(maze: &Maze) -> Option<u32> {
    run_to_end(async |meter| search_greedily(maze, meter).await)
}

/// [`greedy_steps`], with pauses.
pub(crate) async fn search_greedily(maze: &Maze, meter: &Meter) -> Option<u32> {
    let (mut waiting, mut seen, mut finishes) = (vec![Walk::new(maze)], HashSet::new(), Vec::new());
    while let Some(walk) = waiting.pop() {
        if walk.is_finished(maze) {
            finishes.push(walk.steps);
            continue;
        }
        let digits = walk.digits.iter().map(|digit| digit.cell);
        let goals: Vec<Cell> = digits.chain(maze.home.filter(|_| walk.digits.is_empty())).collect();
        let mut paths = Paths::new(maze, |cell| walk.gaps.contains(&cell), meter).await;
        let distances = paths.distances(walk.player, &goals);
        for (&goal, distance) in goals.iter().zip(&distances) {
            meter.spend(paths.last_work()).await;
            let mut onward = walk.clone();
            if Some(distance) == distances.iter().min()
                && let Some(route) = paths.route(walk.player, goal)
                && route.into_iter().all(|way| onward.step(maze, way))
                && seen.insert(onward.clone())
            {
                waiting.push(onward);
            }
        }
    }
    finishes.into_iter().min()
}

/// A digit to which no walk leads, whatever else is left undone.
pub(crate) async fn digit_out_of_reach(maze: &Maze, meter: &Meter) -> Option<Digit> {
    let goals: Vec<Cell> = maze.digits.iter().map(|digit| digit.cell).collect();
    let distances = Paths::new(maze, |_| false, meter).await.distances(maze.start, &goals);
    distances.iter().position(|&distance| distance == NO_WAY).map(|index| maze.digits[index])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{maze, route};

    const CORRIDOR: &str = "##############\n#2..@.1.....3#\n##############";

    #[test]
    fn greed_pays_for_starting_with_the_nearest_digit() {
        assert_eq!(greedy_steps(&maze(CORRIDOR)), Some(2 + 5 + 11));
    }

    #[test]
    fn finds_the_step_that_lost_par() {
        let lost = |letters| {
            run_to_end(async |meter| {
                step_that_lost_par(&maze(CORRIDOR), &route(letters), 14, meter).await
            })
        };
        assert_eq!(lost("LLLRRRRRRRRRRR"), None);
        assert_eq!(lost("RRLLLLLRRRRRRRRRRR"), Some(1));
        assert_eq!(lost("LLLRRRRRRRRRRLRR"), Some(14));
    }

    #[test]
    fn lists_the_digits_as_they_were_taken() {
        assert_eq!(digit_order(&maze(CORRIDOR), &route("RRLLLLLRRRRRRRRRRR")), [1, 2, 3]);
    }
}
