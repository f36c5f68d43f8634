//! A true lower bound on any tour, by Held and Karp's penalised spanning trees.
//!
//! A tour is a spanning tree in which the start and one other stop have one edge, and the rest
//! two. Charging a penalty for each edge at a stop adds a known amount to every tour, so for any
//! penalties the cheapest tree, less that amount, is a bound. Better penalties raise it.

use super::Distances;
use crate::base::job::Meter;

/// Penalties are whole multiples of one step over this, which keeps the bound exact.
const FINE: i64 = 1024;
/// About how many distances may be looked at in all.
const BUDGET: usize = 100_000_000;
const MAX_ROUNDS: usize = 1500;
/// How many times the stride is halved on the way.
const HALVINGS: usize = 12;

pub(super) async fn lower_bound(distances: &Distances, known_steps: u32, meter: &Meter) -> u32 {
    let stops = distances.len();
    let rounds = (BUDGET / (stops * stops)).clamp(HALVINGS, MAX_ROUNDS);
    let mut penalties = vec![0; stops];
    let mut best = 0;
    for round in 0..rounds {
        let (bound, surplus) = cheapest_tree(distances, &penalties);
        meter.spend(stops * stops / 2).await;
        best = bound.max(best);
        let spread: i64 = surplus.iter().map(|edges| edges * edges).sum();
        if spread == 0 || best > i64::from(known_steps - 1) * FINE {
            break;
        }
        let stride =
            (2 * (i64::from(known_steps) * FINE - bound) / spread) >> (round * HALVINGS / rounds);
        for (penalty, edges) in penalties.iter_mut().zip(surplus) {
            *penalty += stride.max(1) * edges;
        }
    }
    ((best + FINE - 1) / FINE) as u32
}

/// The bound for these penalties, and how many more edges than in a tour each stop has.
fn cheapest_tree(distances: &Distances, penalties: &[i64]) -> (i64, Vec<i64>) {
    let stops = distances.len();
    let mut surplus = vec![-2; stops];
    surplus[0] += 1;
    surplus[(1..stops).min_by_key(|&stop| penalties[stop]).unwrap_or(0)] += 1;

    // Prim's algorithm. Each stop outside the tree keeps its cheapest link into it.
    let mut outside: Vec<(i64, usize, usize)> =
        (1..stops).map(|stop| (i64::MAX, stop, 0)).collect();
    let (mut length, mut newest) = (0, 0);
    while !outside.is_empty() {
        let mut cheapest = (i64::MAX, 0);
        for (place, (cost, stop, link)) in outside.iter_mut().enumerate() {
            let offer =
                i64::from(distances[newest][*stop]) * FINE + penalties[newest] + penalties[*stop];
            if offer < *cost {
                (*cost, *link) = (offer, newest);
            }
            cheapest = cheapest.min((*cost, place));
        }
        let (_, stop, link) = outside.swap_remove(cheapest.1);
        length += i64::from(distances[link][stop]) * FINE;
        surplus[stop] += 1;
        surplus[link] += 1;
        newest = stop;
    }
    let charged: i64 = penalties.iter().zip(&surplus).map(|(penalty, edges)| penalty * edges).sum();
    (length + charged, surplus)
}
