//! Compares a route with the best one and with the greedy one, for the debrief, the `check` command
//! and the generators.

use super::solve::{NO_WAY, Paths, search};
use super::{Digit, Maze, Walk};
use crate::base::grid::{Cell, Direction};
use crate::base::job::{Meter, run_to_end};
use std::collections::HashSet;

/// Finds the step of a route, counted from 1, after which par was out of reach. Returns `None` if
/// no step lost it. The route must be legal, and `par` proven to be the shortest.
pub(crate) async fn step_that_lost_par(
    maze: &Maze,
    route: &[Direction],
    par: u32,
    meter: &Meter,
) -> Option<usize> {
    // Par, once lost, stays lost, so a binary search finds the step.
    let last = route.len().min(par as usize + 1);
    // Par is still in reach after `kept` steps, and out of reach after `lost`.
    let mut kept = 0;
    let mut lost = last + 1;
    while kept + 1 < lost {
        let steps = (kept + lost) / 2;
        let walk = Walk::along(maze, &route[..steps]).ok()?;
        let rest = search(maze, &walk, meter).await;
        if rest.is_some_and(|rest| steps as u32 + rest.steps() <= par) {
            kept = steps;
        } else {
            lost = steps;
        }
    }
    (lost <= last).then_some(lost)
}

/// The digits' values in the order in which a route takes them.
pub(crate) fn digit_order(maze: &Maze, route: &[Direction]) -> Vec<u16> {
    let mut walk = Walk::new(maze);
    let mut order = Vec::new();
    for &direction in route {
        if let Some(cell) = walk.landing(maze, direction)
            && let Some(digit) = walk.digit_at(cell)
        {
            order.push(digit.value);
        }
        walk.step(maze, direction);
    }
    order
}

/// The length of the greedy walk, which always goes to the nearest digit. Where several are equally
/// near, it makes the luckiest choice. Returns `None` if every such walk gets stuck.
pub(crate) fn greedy_steps(maze: &Maze) -> Option<u32> {
    run_to_end(async |meter| search_greedily(maze, meter).await)
}

/// Computes [`greedy_steps`] as a job that can pause.
pub(crate) async fn search_greedily(maze: &Maze, meter: &Meter) -> Option<u32> {
    let mut waiting = vec![Walk::new(maze)];
    let mut seen = HashSet::new();
    let mut finished_lengths = Vec::new();
    while let Some(walk) = waiting.pop() {
        if walk.is_finished(maze) {
            finished_lengths.push(walk.steps);
            continue;
        }
        let goals: Vec<Cell> = if walk.digits.is_empty() {
            maze.home.into_iter().collect()
        } else {
            walk.digits.iter().map(|digit| digit.cell).collect()
        };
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
    finished_lengths.into_iter().min()
}

/// Finds a digit that cannot be reached from the start, even by a walk that ignores all the others.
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
