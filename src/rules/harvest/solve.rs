//! Solves a level by breadth-first search over its positions.
//!
//! A small level is searched to its last position, and then the steps are followed backwards from
//! every finish. That tells of each position whether it can be won, and in how many steps, so hints
//! need no further search. A large level is searched only until one shortest route is found.

use super::field::HarvestLevel;
use super::position::Position;
use crate::base::grid::Direction;
use crate::base::job::{Meter, Work};
use indexmap::IndexSet;
use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

/// The search gives up after this many positions, which is as many as fit in 256 MiB.
pub(crate) const MAX_POSITIONS: usize = 3_200_000;
/// Up to this many positions, the search goes on past the first finish in order to see them all.
const MAX_EXHAUSTIVE_POSITIONS: usize = 200_000;
const WORK_PER_POSITION: Work = 120;

/// What a search has proven about the positions that can be reached from where it began.
pub(crate) struct SearchResult {
    /// The fewest steps to a finish, for each position that is known to be winnable.
    steps_left: HashMap<Position, u32>,
    /// True if every reachable position was searched, so that any not in `steps_left` is lost.
    /// Otherwise `steps_left` holds only one shortest route, or nothing if the search gave up.
    is_exhaustive: bool,
    /// A digit is ripe or taken here if it is so in any position that was searched. This tells
    /// which digit is to blame when a level cannot be finished.
    pub(crate) digits_reached: Position,
}

/// Whether a level can still be won from some position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    /// It can be won, and this is the fewest steps that it takes.
    Winnable(u32),
    Lost,
    /// The search stopped before it could tell.
    Unknown,
}

impl SearchResult {
    /// Looks up a position, which must be reachable from where the search began.
    pub(crate) fn outlook(&self, position: &Position) -> Outlook {
        match self.steps_left.get(position) {
            Some(&steps) => Outlook::Winnable(steps),
            None if self.is_exhaustive => Outlook::Lost,
            None => Outlook::Unknown,
        }
    }

    /// A shortest route from a position to a finish. It is empty if none is known.
    pub(crate) fn route(&self, field: &HarvestLevel, mut position: Position) -> Vec<Direction> {
        let mut route = Vec::new();
        while let Outlook::Winnable(left @ 1..) = self.outlook(&position) {
            let mut steps = Direction::ALL
                .into_iter()
                .filter_map(|way| Some((way, field.try_step(&position, way).ok()?.after)));
            let Some((way, after)) =
                steps.find(|(_, after)| self.outlook(after) == Outlook::Winnable(left - 1))
            else {
                break;
            };
            route.push(way);
            position = after;
        }
        route
    }
}

/// Searches from a position, within the usual limits.
pub(crate) async fn search(field: &HarvestLevel, from: Position, meter: &Meter) -> SearchResult {
    // On an open field with many pieces, the search would take seconds to find that all is lost.
    if field.digit_beyond_water().is_some() {
        return SearchResult {
            steps_left: HashMap::new(),
            is_exhaustive: true,
            digits_reached: from,
        };
    }
    search_within(MAX_POSITIONS, MAX_EXHAUSTIVE_POSITIONS, field, from, meter).await
}

/// Searches from a position. It stops early once it has seen more than `max_positions` without a
/// finish, or more than `max_exhaustive_positions` with one.
pub(crate) async fn search_within(
    max_positions: usize,
    max_exhaustive_positions: usize,
    field: &HarvestLevel,
    from: Position,
    meter: &Meter,
) -> SearchResult {
    // This set is also the search's queue. The lists below name positions by their index in it.
    let mut seen = IndexSet::from([from]);
    // For each position, the one from which it was first reached.
    let mut parents: Vec<u32> = vec![0];
    let mut edges: Vec<Edge> = Vec::new();
    let mut finishes: Vec<u32> = Vec::new();
    let mut digits_reached = from;
    let mut current = 0;
    while let Some(&position) = seen.get_index(current as usize) {
        digits_reached = digits_reached.with_digits_of(&position);
        if field.is_finished(&position) {
            finishes.push(current);
        } else {
            let water = field.water(&position);
            for way in Direction::ALL {
                let Ok(step) = field.step(&position, &water, way) else { continue };
                let (index, is_new) = seen.insert_full(step.after);
                if is_new {
                    parents.push(current);
                }
                if seen.len() <= max_exhaustive_positions {
                    edges.push(Edge { to: index as u32, from: current });
                }
            }
        }
        let limit = if finishes.is_empty() { max_positions } else { max_exhaustive_positions };
        if seen.len() > limit {
            let steps_left = match finishes.first() {
                Some(&nearest) => steps_left_on_route(&seen, &parents, nearest),
                None => HashMap::new(),
            };
            return SearchResult { steps_left, is_exhaustive: false, digits_reached };
        }
        current += 1;
        meter.spend(WORK_PER_POSITION).await;
    }
    let steps_left = steps_left_everywhere(&seen, edges, &finishes, meter).await;
    SearchResult { steps_left, is_exhaustive: true, digits_reached }
}

/// A step between two positions, by their indices. Edges sort by where they lead.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    to: u32,
    from: u32,
}

/// The steps left from each position on the route by which a finish was first reached.
fn steps_left_on_route(
    seen: &IndexSet<Position>,
    parents: &[u32],
    finish: u32,
) -> HashMap<Position, u32> {
    let mut steps_left = HashMap::new();
    let mut index = finish as usize;
    for steps in 0.. {
        steps_left.insert(seen[index], steps);
        if index == 0 {
            break;
        }
        index = parents[index] as usize;
    }
    steps_left
}

/// The steps left from every winnable position, by a search backwards from all the finishes.
async fn steps_left_everywhere(
    seen: &IndexSet<Position>,
    mut edges: Vec<Edge>,
    finishes: &[u32],
    meter: &Meter,
) -> HashMap<Position, u32> {
    edges.sort_unstable();
    let mut steps_left = HashMap::new();
    let mut queue: VecDeque<(u32, u32)> = finishes.iter().map(|&index| (index, 0)).collect();
    while let Some((index, steps)) = queue.pop_front() {
        if let Entry::Vacant(entry) = steps_left.entry(seen[index as usize]) {
            entry.insert(steps);
            let first_edge = edges.partition_point(|edge| edge.to < index);
            for edge in edges[first_edge..].iter().take_while(|edge| edge.to == index) {
                queue.push_back((edge.from, steps + 1));
            }
            meter.spend(WORK_PER_POSITION).await;
        }
    }
    steps_left
}
