//! Solves a level by visiting its positions, nearest first.

use super::field::Field;
use super::position::Position;
use crate::base::grid::Direction;
use crate::base::job::{Meter, Work};
use indexmap::IndexSet;
use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

/// As many as fit in 256 MiB.
pub(crate) const MAX_POSITIONS: usize = 3_200_000;
/// Up to this many, the search goes on past the first finish, and so answers for every position.
const MAX_CHARTED: usize = 200_000;
const WORK_PER_POSITION: Work = 120;

/// What is proven about the positions that a search began from or came to.
pub(crate) struct SearchResult {
    steps_left: HashMap<Position, u32>,
    /// If not, it has only one best route, or nothing.
    is_whole: bool,
    /// Its digits are ripe or taken if they are so in any position that the search came to.
    pub(crate) digits_reached: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    /// In so many steps at the fewest.
    Winnable(u32),
    Lost,
    Unknown,
}

impl SearchResult {
    /// `at` must be reachable from where the search began.
    pub(crate) fn outlook(&self, at: &Position) -> Outlook {
        match self.steps_left.get(at) {
            Some(&steps) => Outlook::Winnable(steps),
            None if self.is_whole => Outlook::Lost,
            None => Outlook::Unknown,
        }
    }

    /// A shortest way to finish. Empty if none is known.
    pub(crate) fn route(&self, field: &Field, mut at: Position) -> Vec<Direction> {
        let mut route = Vec::new();
        while let Outlook::Winnable(left @ 1..) = self.outlook(&at) {
            let mut steps = Direction::ALL
                .into_iter()
                .filter_map(|way| Some((way, field.try_step(&at, way).ok()?.after)));
            let Some((way, after)) =
                steps.find(|(_, after)| self.outlook(after) == Outlook::Winnable(left - 1))
            else {
                break;
            };
            route.push(way);
            at = after;
        }
        route
    }
}

pub(crate) async fn search(field: &Field, from: Position, meter: &Meter) -> SearchResult {
    // An open field with many pieces would take seconds to tell the same.
    if field.digit_beyond_water().is_some() {
        return SearchResult { steps_left: HashMap::new(), is_whole: true, digits_reached: from };
    }
    search_within(MAX_POSITIONS, MAX_CHARTED, field, from, meter).await
}

pub(crate) async fn search_within(
    most: usize,
    most_charted: usize,
    field: &Field,
    from: Position,
    meter: &Meter,
) -> SearchResult {
    let mut seen = IndexSet::from([from]);
    // By their places in `seen`: where each was first come to from, and each step as its end and its start.
    let (mut parents, mut steps, mut finishes) = (vec![0], Vec::new(), Vec::new());
    let (mut next, mut digits_reached) = (0, from);
    while let Some(&at) = seen.get_index(next) {
        digits_reached = digits_reached.with_digits_of(&at);
        if field.is_finished(&at) {
            finishes.push(next as u32);
        } else {
            let water = field.water(&at);
            for step in
                Direction::ALL.into_iter().filter_map(|way| field.step(&at, &water, way).ok())
            {
                let (index, is_new) = seen.insert_full(step.after);
                parents.extend(is_new.then_some(next as u32));
                steps.extend((seen.len() <= most_charted).then_some((index as u32, next as u32)));
            }
        }
        if seen.len() > if finishes.is_empty() { most } else { most_charted } {
            let route = std::iter::successors(finishes.first().copied(), |&index| {
                (index > 0).then(|| parents[index as usize])
            });
            return SearchResult {
                steps_left: route.map(|index| seen[index as usize]).zip(0..).collect(),
                is_whole: false,
                digits_reached,
            };
        }
        next += 1;
        meter.spend(WORK_PER_POSITION).await;
    }
    steps.sort_unstable();
    let mut steps_left = HashMap::new();
    let mut queue: VecDeque<(u32, u32)> = finishes.into_iter().map(|index| (index, 0)).collect();
    while let Some((index, left)) = queue.pop_front() {
        if let Entry::Vacant(entry) = steps_left.entry(seen[index as usize]) {
            entry.insert(left);
            let leading_here = steps[steps.partition_point(|&(end, _)| end < index)..]
                .iter()
                .take_while(|&&(end, _)| end == index);
            queue.extend(leading_here.map(|&(_, start)| (start, left + 1)));
            meter.spend(WORK_PER_POSITION).await;
        }
    }
    SearchResult { steps_left, is_whole: true, digits_reached }
}
