//! One best-first search over whole moves: A*, or a greedier form of it that finds a route sooner.

use super::Footprint;
use super::board::{Board, State};
use super::estimate::{Estimate, Estimator};
use super::moves::Move;
use super::table::{MAX_ENTRIES, Table};
use crate::base::grid::Direction;
use crate::base::job::{Meter, Work};

const WORK_PER_STATE: Work = 250;
const WORK_PER_MOVE: Work = 40;
/// Beside its key, a state has the number of the one before it, its steps from the start, and
/// whether it has been expanded since then.
const VALUE_LENGTH: usize = 6;
/// The bytes that a state takes at most in the table's slots and in the queue.
const OVERHEAD: usize = 11;

/// What one search is to do.
#[derive(Clone, Copy)]
pub(super) struct Pass {
    /// How many steps each point of the guess counts for. With `None` the search goes by the bound,
    /// and so its first route is a shortest one.
    pub(super) greed: Option<u16>,
    pub(super) max_work: Work,
    pub(super) max_bytes: usize,
    /// Whether it is tried only while no route at all is known.
    pub(super) is_fallback: bool,
}

pub(super) enum Outcome {
    /// The steps to a finish, or to a position from which the rest is known.
    Found(Vec<Direction>),
    /// There is no route of fewer steps than the limit.
    Exhausted,
    GaveUp,
}

/// States that are known to lead to a finish, with their steps left in two bytes.
pub(super) type Known = Table;

pub(super) struct Search<'a> {
    board: &'a Board,
    known: &'a mut Known,
    estimator: Estimator,
    pass: Pass,
    max_steps: u16,
    states: Table,
    /// The numbers of the states to expand, by their priority. The lowest goes first.
    queue: Vec<Vec<u32>>,
    lowest: usize,
    key: Vec<u8>,
    work: Work,
}

impl<'a> Search<'a> {
    /// Only a route of fewer than `max_steps` counts.
    pub(super) async fn new(
        board: &'a Board,
        start: &State,
        known: &'a mut Known,
        pass: Pass,
        max_steps: u16,
        meter: &Meter,
    ) -> Self {
        let estimator = Estimator::new(board, start, max_steps, meter).await;
        let states = Table::new(board.key_length(), VALUE_LENGTH, 1 << 12);
        Self {
            board,
            known,
            estimator,
            pass,
            max_steps,
            states,
            queue: Vec::new(),
            lowest: 0,
            key: Vec::new(),
            work: 0,
        }
    }

    pub(super) async fn run(&mut self, start: &State, meter: &Meter) -> Outcome {
        let max_states = MAX_ENTRIES
            .min(self.pass.max_bytes / (self.board.key_length() + VALUE_LENGTH + OVERHEAD));
        self.states.reserve(max_states + 1000);
        self.estimator.prepare(self.board, start);
        self.reach(start, None, 0, 0);
        let mut moves: Vec<Move> = Vec::new();
        while let Some(index) = self.pop() {
            // A state that was reached again by fewer steps is in the queue twice.
            if std::mem::replace(&mut self.states.value(index)[5], 1) == 1 {
                continue;
            }
            let state = self.board.unpack(self.states.key(index));
            let (_, steps) = self.arrival(index);
            if self.board.is_finished(&state) || self.rejoins(index, steps) {
                return Outcome::Found(self.route_to(index));
            }
            self.board.moves(&state, &mut moves);
            self.estimator.prepare(self.board, &state);
            for next in &moves {
                self.reach(&next.after, next.group, index, steps.saturating_add(next.steps));
            }

            let work = WORK_PER_STATE
                + WORK_PER_MOVE * moves.len()
                + std::mem::take(&mut self.estimator.work);
            self.work += work;
            if self.work > self.pass.max_work || self.states.len() > max_states {
                return Outcome::GaveUp;
            }
            meter.spend(work).await;
            if self.states.is_crowded() {
                self.states.grow(meter).await;
            }
        }
        Outcome::Exhausted
    }

    pub(super) fn footprint(&self) -> Footprint {
        let queued: usize = self.queue.iter().map(|states| 4 * states.capacity()).sum();
        Footprint { positions: self.states.len(), bytes: self.states.bytes() + queued }
    }

    /// Whether a greedy search may end on this state, because a good enough way on is known.
    fn rejoins(&mut self, index: usize, steps: u16) -> bool {
        self.key.clear();
        self.key.extend(self.states.key(index));
        self.has_a_known_way_on(steps)
    }

    /// Whether the state in `self.key`, reached in so many steps, is known to lead to a finish in time.
    fn has_a_known_way_on(&mut self, steps: u16) -> bool {
        if self.pass.greed.is_none() {
            return false;
        }
        let Some(index) = self.known.find(&self.key) else { return false };
        let value = self.known.value(index);
        steps.saturating_add(u16::from_le_bytes([value[0], value[1]])) < self.max_steps
    }

    fn reach(&mut self, state: &State, moved: Option<usize>, parent: usize, steps: u16) {
        // Estimating is cheaper than looking into a table that is larger than the processor's cache.
        let Some(Estimate { bound, guess }) = self.estimator.estimate(self.board, state, moved)
        else {
            return;
        };
        if steps.saturating_add(bound) >= self.max_steps {
            return;
        }
        self.board.pack(state, &mut self.key);
        let index = match self.states.find(&self.key) {
            // A greedy search gains little by going through a state again.
            Some(index) if self.pass.greed.is_some() || self.arrival(index).1 <= steps => return,
            Some(index) => index,
            None => self.states.insert(&self.key),
        };
        let value = self.states.value(index);
        value[..3].copy_from_slice(&parent.to_le_bytes()[..3]);
        value[3..5].copy_from_slice(&steps.to_le_bytes());
        value[5] = 0;

        let is_rejoining = self.has_a_known_way_on(steps);
        let priority = match self.pass.greed {
            Some(_) if is_rejoining => 0,
            Some(greed) => usize::from(steps) + usize::from(greed) * usize::from(guess),
            None => usize::from(steps + bound),
        };
        if self.queue.len() <= priority {
            self.queue.resize(priority + 1, Vec::new());
        }
        self.queue[priority].push(index as u32);
        self.lowest = self.lowest.min(priority);
    }

    fn pop(&mut self) -> Option<usize> {
        loop {
            let states = self.queue.get_mut(self.lowest)?;
            if let Some(index) = states.pop() {
                return Some(index as usize);
            }
            *states = Vec::new();
            self.lowest += 1;
        }
    }

    /// The number of the state from which one was reached, and its steps from the start.
    fn arrival(&mut self, index: usize) -> (usize, u16) {
        let value = self.states.value(index);
        (
            u32::from_le_bytes([value[0], value[1], value[2], 0]) as usize,
            u16::from_le_bytes([value[3], value[4]]),
        )
    }

    fn route_to(&mut self, mut index: usize) -> Vec<Direction> {
        let mut moves = Vec::new();
        while index != 0 {
            let (parent, _) = self.arrival(index);
            moves.push(self.board.steps_between(
                &self.board.unpack(self.states.key(parent)),
                self.states.key(index),
            ));
            index = parent;
        }
        moves.into_iter().rev().flatten().collect()
    }
}
