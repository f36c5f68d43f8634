//! The best order of stops, by Held and Karp's dynamic programme over sets.
//!
//! A bridge is a stop that may be left out. No walk between stops crosses one, and an
//! order holds each stop at most once, so no bridge is used twice.

use super::{Distances, NO_WAY};
use crate::base::job::Meter;

/// Stops `1..=digits` must be visited. With `returns_home` the last stop is home.
/// Returns the order, from stop 0, and its steps.
pub(super) async fn best_order(
    distances: &Distances,
    digits: usize,
    returns_home: bool,
    meter: &Meter,
) -> Option<(Vec<usize>, u32)> {
    let home = returns_home.then_some(distances.len() - 1);
    let stops = home.unwrap_or(distances.len());
    let bit = |stop: usize| 1 << (stop - 1);
    let needed = (1 << digits) - 1;

    // The fewest steps to finish from a stop, once a set of stops has been visited.
    let mut to_finish = vec![NO_WAY; stops << (stops - 1)];
    let ending = |set: usize, stop: usize| {
        if set & needed == needed { home.map_or(0, |home| distances[stop][home]) } else { NO_WAY }
    };
    let mut onward = vec![NO_WAY; stops];
    for set in (0..1 << (stops - 1)).rev() {
        for next in 1..stops {
            let is_new = set & bit(next) == 0;
            onward[next] =
                if is_new { to_finish[(set | bit(next)) * stops + next] } else { NO_WAY };
        }
        for stop in
            (0..stops).filter(|&stop| if stop == 0 { set == 0 } else { set & bit(stop) != 0 })
        {
            let ways = distances[stop].iter().zip(&onward).map(|(leg, rest)| leg + rest);
            to_finish[set * stops + stop] = ways.fold(ending(set, stop), u32::min);
        }
        meter.spend(stops * stops / 4).await;
    }

    let steps = Some(to_finish[0]).filter(|&steps| steps < NO_WAY)?;
    let (mut order, mut set, mut stop) = (vec![0], 0, 0);
    while to_finish[set * stops + stop] != ending(set, stop) {
        let is_best = |&next: &usize| {
            set & bit(next) == 0
                && distances[stop][next] + to_finish[(set | bit(next)) * stops + next]
                    == to_finish[set * stops + stop]
        };
        stop = (1..stops).filter(is_best).min_by_key(|&next| distances[stop][next])?;
        set |= bit(stop);
        order.push(stop);
    }
    order.extend(home);
    Some((order, steps))
}
