//! Holds a route against the best: for the debrief, the `check` command and the generators.

use super::solve::{Paths, solve};
use super::{Maze, Walk};
use crate::base::grid::{Cell, Direction};

/// The step of a legal route, from 1, after which a proven `par` was out of reach.
pub(crate) fn step_that_lost_par(maze: &Maze, route: &[Direction], par: u32) -> Option<usize> {
    let keeps_par = |&steps: &usize| {
        let walk = Walk::along(maze, &route[..steps]).ok();
        walk.and_then(|walk| solve(maze, &walk))
            .is_some_and(|rest| steps as u32 + rest.steps() <= par)
    };
    // Par, once lost, stays lost, so the step can be found by halving.
    let steps: Vec<usize> = (1..=route.len().min(par as usize + 1)).collect();
    steps.get(steps.partition_point(keeps_par)).copied()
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
    greedy_from(maze, &Walk::new(maze))
}

fn greedy_from(maze: &Maze, walk: &Walk) -> Option<u32> {
    if walk.is_finished(maze) {
        return Some(walk.steps);
    }
    let mut goals: Vec<Cell> = walk.digits.iter().map(|digit| digit.cell).collect();
    if goals.is_empty() {
        goals.push(maze.start);
    }
    let mut paths = Paths::new(maze, |cell| walk.gaps.contains(&cell));
    let distances = paths.distances(walk.player, &goals);
    let least = distances.iter().min()?;
    let nearest = goals.iter().zip(&distances).filter(|&(_, distance)| distance == least);
    let finish = |(&goal, _)| {
        let mut walk = walk.clone();
        let route = paths.route(walk.player, goal)?;
        for direction in route {
            if !walk.step(maze, direction) {
                return None;
            }
        }
        greedy_from(maze, &walk)
    };
    nearest.filter_map(finish).min()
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
        let lost = |letters| step_that_lost_par(&maze(CORRIDOR), &route(letters), 14);
        assert_eq!(lost("LLLRRRRRRRRRRR"), None);
        assert_eq!(lost("RRLLLLLRRRRRRRRRRR"), Some(1));
        assert_eq!(lost("LLLRRRRRRRRRRLRR"), Some(14));
    }

    #[test]
    fn lists_the_digits_as_they_were_taken() {
        assert_eq!(digit_order(&maze(CORRIDOR), &route("RRLLLLLRRRRRRRRRRR")), [1, 2, 3]);
    }
}
