//! A true lower bound on any tour, by Held and Karp's penalised spanning trees.
//!
//! A tour is a spanning tree in which the start and one other stop have one edge, and the rest
//! two. Charging a penalty for each edge at a stop adds a known amount to every tour, so for any
//! penalties the cheapest tree, less that amount, is a bound. Better penalties raise it.

use super::Distances;
use crate::base::job::Meter;

/// Lengths and penalties are multiplied by this, so that fractions of a step are whole numbers and
/// the bound is exact.
const SCALE: i64 = 1024;
/// Limits the rounds when there are many stops, since each round looks at every distance.
const MAX_DISTANCE_LOOKUPS: usize = 100_000_000;
const MAX_ROUNDS: usize = 1500;
/// How many times the step size of the penalties is halved between the first round and the last.
const HALVINGS: usize = 12;

/// A number of steps that no tour can beat. `known_steps` is the length of the best tour found,
/// toward which the penalties are steered (subgradient ascent).
pub(super) async fn lower_bound(distances: &Distances, known_steps: u32, meter: &Meter) -> u32 {
    let stops = distances.len();
    let rounds = (MAX_DISTANCE_LOOKUPS / (stops * stops)).clamp(HALVINGS, MAX_ROUNDS);
    let mut penalties = vec![0; stops];
    let mut best = 0;
    for round in 0..rounds {
        let (bound, surplus) = cheapest_tree(distances, &penalties);
        meter.spend(stops * stops / 2).await;
        best = bound.max(best);
        let squared_surplus: i64 = surplus.iter().map(|edges| edges * edges).sum();
        let tree_is_a_tour = squared_surplus == 0;
        let proves_known_tour = best > i64::from(known_steps - 1) * SCALE;
        if tree_is_a_tour || proves_known_tour {
            break;
        }
        // Make stops with too many edges dearer, and those with too few cheaper.
        let shortfall = i64::from(known_steps) * SCALE - bound;
        let halvings = round * HALVINGS / rounds;
        let step_size = ((2 * shortfall / squared_surplus) >> halvings).max(1);
        for (penalty, edges) in penalties.iter_mut().zip(surplus) {
            *penalty += step_size * edges;
        }
    }
    // A tour has a whole number of steps, so the bound is rounded up.
    ((best + SCALE - 1) / SCALE) as u32
}

/// An edge from a stop outside the growing tree to one inside it.
struct Link {
    outside: usize,
    inside: usize,
    /// The scaled distance, plus the penalties of both stops.
    cost: i64,
}

/// Finds the minimum spanning tree under some penalties. Returns the bound that it gives, and for
/// each stop how many more edges it has in the tree than it would in a tour.
fn cheapest_tree(distances: &Distances, penalties: &[i64]) -> (i64, Vec<i64>) {
    let stops = distances.len();
    // A tour has two edges at each stop, but one at its start and one at its end. It may end
    // anywhere, so the bound must assume the stop with the lowest penalty.
    let end = (1..stops).min_by_key(|&stop| penalties[stop]).unwrap_or(0);
    let mut surplus = vec![-2; stops];
    surplus[0] += 1;
    surplus[end] += 1;

    // This is Prim's algorithm. Each stop outside the tree keeps its cheapest link into it.
    let mut links: Vec<Link> =
        (1..stops).map(|stop| Link { outside: stop, inside: 0, cost: i64::MAX }).collect();
    let mut length = 0;
    let mut newest = 0;
    while !links.is_empty() {
        let mut cheapest_cost = i64::MAX;
        let mut cheapest_index = 0;
        for (index, link) in links.iter_mut().enumerate() {
            let distance = i64::from(distances[newest][link.outside]) * SCALE;
            let cost = distance + penalties[newest] + penalties[link.outside];
            if cost < link.cost {
                link.cost = cost;
                link.inside = newest;
            }
            if link.cost < cheapest_cost {
                cheapest_cost = link.cost;
                cheapest_index = index;
            }
        }
        let link = links.swap_remove(cheapest_index);
        length += i64::from(distances[link.inside][link.outside]) * SCALE;
        surplus[link.outside] += 1;
        surplus[link.inside] += 1;
        newest = link.outside;
    }
    let charged: i64 = penalties.iter().zip(&surplus).map(|(penalty, edges)| penalty * edges).sum();
    (length + charged, surplus)
}
