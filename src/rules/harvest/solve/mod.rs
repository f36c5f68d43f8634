//! Solves a level of Harvest: first some route, then shorter ones, and then the proof.
//!
//! A small level is simply searched to its last position (`breadth_first`). A larger one gets
//! best-first searches over whole moves, each less greedy than the one before, and the last of them
//! exact. All are limited by a count of their work, so a level has the same answer on every computer.

mod best_first;
mod board;
pub(crate) mod breadth_first;
mod canals;
mod estimate;
mod keys;
mod moves;
mod table;
#[cfg(test)]
mod tests;
mod travel;

use super::field::HarvestLevel;
use super::position::Position;
use crate::base::grid::Direction;
use crate::base::job::{Meter, Work};
use best_first::{Known, Outcome, Pass, Search};
use board::Board;
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// A level of up to this many positions is searched completely, which answers every later question.
const MAX_SMALL_POSITIONS: usize = 30_000;
const MILLION: Work = 1_000_000;

/// How hard to try.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effort {
    /// Up to several seconds and 96 MiB, for a level's par.
    Full,
    /// Up to a few tenths of a second and 12 MiB, for a hint.
    Quick,
}

impl Effort {
    fn passes(self) -> Vec<Pass> {
        let max_bytes = if self == Self::Full { 96 << 20 } else { 12 << 20 };
        let always = |greed, millions: Work| Pass {
            greed,
            max_work: millions * MILLION,
            max_bytes,
            is_fallback: false,
        };
        let fallback = |greed, millions| Pass { is_fallback: true, ..always(greed, millions) };
        match self {
            Self::Full => vec![
                always(Some(12), 15),
                always(Some(4), 30),
                fallback(Some(7), 100),
                fallback(Some(25), 100),
                always(Some(3), 30),
                always(Some(2), 50),
                always(None, 600),
            ],
            Self::Quick => vec![fallback(Some(4), 15), fallback(Some(12), 15), always(None, 10)],
        }
    }
}

/// Whether a level can still be won from some position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    /// It can be won in this many steps. [`Findings::is_proven`] tells whether they are the fewest.
    Winnable(u32),
    Lost,
    /// No search has been able to tell.
    Unknown,
}

/// All that searches have found out about one level. Its clones share it, so a screen sees each
/// route as soon as a search has found it, and each search builds on the ones before.
#[derive(Clone, Default)]
pub(crate) struct Findings(Rc<RefCell<Facts>>);

#[derive(Default)]
struct Facts {
    /// The fewest steps to a finish that are known, for each position that is known to be winnable.
    steps_left: HashMap<Position, u32>,
    /// The positions whose steps are proven to be the fewest.
    proven: HashSet<Position>,
    lost: HashSet<Position>,
    /// True if every position of the level was searched, so that any not in `steps_left` is lost.
    is_exhaustive: bool,
}

impl Findings {
    /// Looks up a position, which must be reachable from the level's start.
    pub(crate) fn outlook(&self, position: &Position) -> Outlook {
        let facts = self.0.borrow();
        match facts.steps_left.get(position) {
            Some(&steps) => Outlook::Winnable(steps),
            None if facts.is_exhaustive || facts.lost.contains(position) => Outlook::Lost,
            None => Outlook::Unknown,
        }
    }

    pub(crate) fn is_proven(&self, position: &Position) -> bool {
        let facts = self.0.borrow();
        facts.is_exhaustive || facts.proven.contains(position)
    }

    /// The shortest route from a position to a finish that is known. It is empty if none is.
    pub(crate) fn route(&self, level: &HarvestLevel, mut position: Position) -> Vec<Direction> {
        let facts = self.0.borrow();
        let mut route = Vec::new();
        while facts.steps_left.get(&position).is_some_and(|&left| left > 0) {
            let onward = |way| {
                let after = level.try_step(&position, way).ok()?.after;
                Some((*facts.steps_left.get(&after)?, way, after))
            };
            let best = Direction::ALL.into_iter().filter_map(onward).min_by_key(|&(left, ..)| left);
            let Some((_, way, after)) = best else { break };
            route.push(way);
            position = after;
        }
        route
    }

    /// Learns from steps that lead to a finish, or to a position from which the rest is known.
    pub(crate) fn add_route(&self, level: &HarvestLevel, from: Position, route: &[Direction]) {
        let mut positions = vec![from];
        for &way in route {
            let Ok(step) = level.try_step(&positions[positions.len() - 1], way) else { return };
            positions.push(step.after);
        }
        let steps_left = &mut self.0.borrow_mut().steps_left;
        let end = positions[route.len()];
        let Some(mut left) = level.is_finished(&end).then_some(0).or(steps_left.get(&end).copied())
        else {
            return;
        };
        for position in positions.into_iter().rev() {
            let known = steps_left.entry(position).or_insert(left);
            *known = left.min(*known);
            left = *known + 1;
        }
    }

    fn known_states(&self, board: &Board) -> Known {
        let steps_left = &self.0.borrow().steps_left;
        let mut known =
            Known::new(board.key_length(), 2, (2 * steps_left.len() + 2).next_power_of_two());
        let mut key = Vec::new();
        for (position, &left) in steps_left {
            board.pack(&board.state_of(position), &mut key);
            let index = known.insert(&key);
            known.value(index).copy_from_slice(&(left as u16).to_le_bytes());
        }
        known
    }
}

/// Solves a level from its start.
pub(crate) async fn solve(level: &HarvestLevel, meter: &Meter) -> Findings {
    let findings = Findings::default();
    search(level, level.start, Effort::Full, &findings, meter).await;
    findings
}

/// Searches from a position, and adds to `findings` as it goes.
pub(crate) async fn search(
    level: &HarvestLevel,
    from: Position,
    effort: Effort,
    findings: &Findings,
    meter: &Meter,
) {
    if level.digit_beyond_water().is_some() {
        findings.0.borrow_mut().is_exhaustive = true;
        return;
    }
    if from == level.start
        && let Some(everything) = breadth_first::search_all(level, MAX_SMALL_POSITIONS, meter).await
    {
        *findings.0.borrow_mut() =
            Facts { steps_left: everything.steps_left, is_exhaustive: true, ..Facts::default() };
        return;
    }
    search_best_first(level, from, effort, findings, meter).await;
}

/// How much a search has kept in its largest pass.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Footprint {
    pub(crate) positions: usize,
    pub(crate) bytes: usize,
}

pub(crate) async fn search_best_first(
    level: &HarvestLevel,
    from: Position,
    effort: Effort,
    findings: &Findings,
    meter: &Meter,
) -> Footprint {
    let board = Board::new(level);
    let start = board.state_of(&from);
    let mut largest = Footprint::default();
    for pass in effort.passes() {
        let max_steps = match findings.outlook(&from) {
            Outlook::Winnable(_) if pass.is_fallback => continue,
            Outlook::Winnable(steps) => steps as u16,
            Outlook::Unknown => u16::MAX,
            Outlook::Lost => break,
        };
        let mut known = findings.known_states(&board);
        let mut search = Search::new(&board, &start, &mut known, pass, max_steps, meter).await;
        let outcome = search.run(&start, meter).await;
        largest = largest.max(search.footprint());
        if let Outcome::Found(route) = &outcome {
            findings.add_route(level, from, route);
        }
        let facts = &mut findings.0.borrow_mut();
        match outcome {
            Outcome::Exhausted if max_steps == u16::MAX => _ = facts.lost.insert(from),
            Outcome::Exhausted | Outcome::Found(_) if pass.greed.is_none() => {
                _ = facts.proven.insert(from)
            }
            Outcome::Exhausted | Outcome::Found(_) | Outcome::GaveUp => {}
        }
    }
    largest
}
