//! The plain search: every position of a level, a step at a time, by the game's own rules.

use super::Footprint;
use crate::base::grid::Direction;
use crate::base::job::{Meter, Work};
use crate::rules::harvest::field::HarvestLevel;
use crate::rules::harvest::position::Position;
use indexmap::IndexSet;
use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

const WORK_PER_POSITION: Work = 150;

pub(crate) struct Everything {
    /// The fewest steps to a finish, for each position that can be won.
    pub(crate) steps_left: HashMap<Position, u32>,
    /// A digit is ripe or taken here if it is so in any position. This tells which digit is to
    /// blame when a level cannot be finished.
    pub(crate) digits_reached: Position,
    #[cfg_attr(not(feature = "tools"), expect(dead_code, reason = "only the benchmark reads it"))]
    pub(crate) footprint: Footprint,
}

/// Searches forwards from the start, and then backwards from every finish.
/// Returns `None` if the level has more than `max_positions`.
pub(crate) async fn search_all(
    level: &HarvestLevel,
    max_positions: usize,
    meter: &Meter,
) -> Option<Everything> {
    // This set is also the search's queue. The lists below name positions by their index in it.
    let mut seen = IndexSet::from([level.start]);
    let mut edges: Vec<Edge> = Vec::new();
    let mut finishes: Vec<u32> = Vec::new();
    let mut digits_reached = level.start;
    let mut current = 0;
    while let Some(&position) = seen.get_index(current as usize) {
        digits_reached = digits_reached.with_digits_of(&position);
        if level.is_finished(&position) {
            finishes.push(current);
        } else {
            let water = level.water(&position);
            for way in Direction::ALL {
                let Ok(step) = level.step(&position, &water, way) else { continue };
                edges.push(Edge { to: seen.insert_full(step.after).0 as u32, from: current });
            }
        }
        if seen.len() > max_positions {
            return None;
        }
        current += 1;
        meter.spend(WORK_PER_POSITION).await;
    }
    // The set keeps a hash and an index beside each position.
    let bytes = seen.len() * (size_of::<Position>() + 16) + size_of_val(edges.as_slice());
    Some(Everything {
        footprint: Footprint { positions: seen.len(), bytes },
        steps_left: steps_left_everywhere(&seen, edges, &finishes, meter).await,
        digits_reached,
    })
}

/// A step between two positions, by their indices. Edges sort by where they lead.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    to: u32,
    from: u32,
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
