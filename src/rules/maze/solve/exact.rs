//! The best order of stops, by Held and Karp's dynamic programme over sets.
//!
//! A bridge is a stop that may be left out. No walk between stops crosses one, and an
//! order holds each stop at most once, so no bridge is used twice.

use super::{Distances, NO_WAY};
use crate::base::job::Meter;

/// Finds the shortest order of stops, from stop 0, and returns it with its length in steps. Returns
/// `None` if no order can be walked.
///
/// Stops `1..=digits` must be visited, and the bridges after them may be. With `returns_home`, the
/// last stop is home, where the order must end.
pub(super) async fn best_order(
    distances: &Distances,
    digits: usize,
    returns_home: bool,
    meter: &Meter,
) -> Option<(Vec<usize>, u32)> {
    let home = returns_home.then_some(distances.len() - 1);
    let stops = home.unwrap_or(distances.len());
    // A set of stops is a bit mask. Stop 0 is where every order begins, so it needs no bit.
    let bit = |stop: usize| 1 << (stop - 1);
    let all_digits = (1 << digits) - 1;

    // `to_finish[visited * stops + stop]` is the fewest steps to finish from `stop`, once the set
    // `visited` has been visited. Each entry depends only on larger sets, so those come first.
    let mut to_finish = vec![NO_WAY; stops << (stops - 1)];
    let steps_to_end_here = |visited: usize, stop: usize| {
        if visited & all_digits != all_digits {
            return NO_WAY;
        }
        home.map_or(0, |home| distances[stop][home])
    };
    // For the set in hand, the steps that remain after going on to each stop.
    let mut via_next = vec![NO_WAY; stops];
    for visited in (0..1 << (stops - 1)).rev() {
        for next in 1..stops {
            let is_new = visited & bit(next) == 0;
            via_next[next] =
                if is_new { to_finish[(visited | bit(next)) * stops + next] } else { NO_WAY };
        }
        for stop in 0..stops {
            let can_stand_here = if stop == 0 { visited == 0 } else { visited & bit(stop) != 0 };
            if !can_stand_here {
                continue;
            }
            let ways = distances[stop].iter().zip(&via_next).map(|(leg, rest)| leg + rest);
            to_finish[visited * stops + stop] =
                ways.fold(steps_to_end_here(visited, stop), u32::min);
        }
        meter.spend(stops * stops / 4).await;
    }

    let steps = to_finish[0];
    if steps >= NO_WAY {
        return None;
    }

    // Read the order out of the table. Among equally good next stops, the nearest is taken.
    let mut order = vec![0];
    let mut visited = 0;
    let mut stop = 0;
    while to_finish[visited * stops + stop] != steps_to_end_here(visited, stop) {
        let is_best = |&next: &usize| {
            visited & bit(next) == 0
                && distances[stop][next] + to_finish[(visited | bit(next)) * stops + next]
                    == to_finish[visited * stops + stop]
        };
        stop = (1..stops).filter(is_best).min_by_key(|&next| distances[stop][next])?;
        visited |= bit(stop);
        order.push(stop);
    }
    order.extend(home);
    Some((order, steps))
}
