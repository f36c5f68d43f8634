//! Estimates the steps from a state to a finish.
//!
//! Each digit that is not ripe needs one of its canals, and a canal costs at least the travel of the
//! pieces that suit it best. A move changes the costs of only one group of pieces, so each group's
//! costs for all canals are kept as one row of bytes, and rows are added eight bytes at a time.

use super::board::{Board, CELLS, FAR, Placed, State};
use super::canals::{Canal, canals_to};
use super::table::Table;
use super::travel::Travel;
use crate::base::job::{Meter, Work};
use crate::rules::harvest::position::MAX_PIECES;
use std::collections::HashMap;
use std::ops::Range;

/// The canals of all digits together are at most this many.
const MAX_CANALS: usize = 1200;
/// A group's kept rows are forgotten when they have this many words.
const MAX_KEPT_WORDS: usize = 1 << 17;
/// The cost of a canal that cannot be built. Each byte's highest bit is kept free for sums.
const IMPOSSIBLE: u8 = 127;
const HIGH_BITS: u64 = 0x8080_8080_8080_8080;

#[derive(Clone, Copy)]
pub(super) struct Estimate {
    /// No route to a finish has fewer steps.
    pub(super) bound: u16,
    /// A guess that leads to some finish sooner, and may be too high.
    pub(super) guess: u16,
}

struct DigitPlan {
    /// The words of each row that hold this digit's canals.
    words: Range<usize>,
    is_complete: bool,
    distances: [u8; CELLS],
}

/// The costs of one group of pieces.
struct Group {
    /// The distinct lists of places that canals need this group to fill.
    needs: Vec<Vec<Placed>>,
    /// Each canal's index in `needs`. The padding between digits has none.
    need_of_canal: Vec<Option<usize>>,
    /// The arrangements whose rows are kept, in the order of `rows`.
    arrangements: Table,
    rows: Vec<u64>,
    /// A higher cost counts as this, so that no sum of possible costs reaches [`IMPOSSIBLE`].
    max_cost: u16,
}

pub(super) struct Estimator {
    travel: Travel,
    digits: Vec<DigitPlan>,
    to_home: [u8; CELLS],
    groups: Vec<Group>,
    row_length: usize,
    /// For the prepared state and each group: the sum of that group's row and all later ones.
    suffix_sums: Vec<Vec<u64>>,
    /// For the prepared state and each group: the sum of all rows but that group's.
    sums_of_others: Vec<Vec<u64>>,
    /// The work that was done since it was last taken.
    pub(super) work: Work,
}

impl Estimator {
    /// Only routes from `start` that have fewer than `max_steps` are of interest.
    pub(super) async fn new(board: &Board, start: &State, max_steps: u16, meter: &Meter) -> Self {
        let mut travel = Travel::new(board, start);
        let unripe = board.digits.len() - start.ripe.count_ones() as usize;
        let mut canals: Vec<Option<Canal>> = Vec::new();
        let mut digits = Vec::new();
        for (index, &cell) in board.digits.iter().enumerate() {
            let first = canals.len() / 8;
            let mut is_complete = true;
            if start.ripe >> index & 1 == 0 {
                let limit = MAX_CANALS / unripe;
                let found = canals_to(cell, 8 * limit, board, start, &mut travel);
                let with_cost =
                    |canal: Canal| Some((canal_cost(board, start, &travel, &canal)?, canal));
                let mut priced: Vec<_> = found.list.into_iter().filter_map(with_cost).collect();
                priced.retain(|&(cost, _)| cost < max_steps);
                priced.sort_by_key(|&(cost, _)| cost);
                is_complete = found.is_complete && priced.len() <= limit;
                canals.extend(priced.into_iter().take(limit).map(|(_, canal)| Some(canal)));
                canals.resize(canals.len().next_multiple_of(8), None);
                meter.spend(400_000).await;
            }
            digits.push(DigitPlan {
                words: first..canals.len() / 8,
                is_complete,
                distances: board.distances_to([cell]),
            });
        }
        let row_length = canals.len() / 8;
        let rows = vec![vec![0; row_length]; board.groups.len() + 1];
        Self {
            travel,
            digits,
            to_home: board.home.map_or([0; CELLS], |home| board.distances_to([home])),
            groups: (0..board.groups.len())
                .map(|group| Group::new(group, board, &canals))
                .collect(),
            row_length,
            suffix_sums: rows.clone(),
            sums_of_others: rows,
            work: 0,
        }
    }

    /// Call this before [`Self::estimate`] for a state, or for the states to which its moves lead.
    pub(super) fn prepare(&mut self, board: &Board, state: &State) {
        // The sums before each group are taken on the way up, and those after it on the way down.
        let count = self.groups.len();
        self.sums_of_others[0].fill(0);
        for group in 0..count {
            let row = self.row(board, state, group);
            self.suffix_sums[group].copy_from_slice(&self.groups[group].rows[row]);
            let (before, after) = self.sums_of_others.split_at_mut(group + 1);
            after[0].copy_from_slice(&before[group]);
            add_to(&mut after[0], &self.suffix_sums[group]);
        }
        for group in (1..count).rev() {
            let (before, after) = self.suffix_sums.split_at_mut(group);
            add_to(&mut self.sums_of_others[group - 1], &after[0]);
            add_to(&mut before[group - 1], &after[0]);
        }
        self.work += count * self.row_length;
    }

    /// `moved` is the group in which the state differs from the prepared one.
    /// Returns `None` if no route of interest leads to a finish.
    pub(super) fn estimate(
        &mut self,
        board: &Board,
        state: &State,
        moved: Option<usize>,
    ) -> Option<Estimate> {
        let row = moved.map(|group| (group, self.row(board, state, group)));
        let (own, others) = match row {
            Some((group, row)) => (&self.groups[group].rows[row], &self.sums_of_others[group]),
            // Past the last group, the first of these sums is empty and the second has every row.
            None => {
                (&self.suffix_sums[self.groups.len()][..], &self.sums_of_others[self.groups.len()])
            }
        };
        self.work += self.row_length;

        let untaken = self.digits.len() as u16 - state.taken.count_ones() as u16;
        let mut dearest_canal = 0;
        let mut longest_walk = u16::from(self.to_home[state.player]);
        let mut guess = 0;
        let mut nearest_ripe = None;
        for (index, digit) in
            self.digits.iter().enumerate().filter(|(index, _)| state.taken >> index & 1 == 0)
        {
            let distance = u16::from(digit.distances[state.player]);
            longest_walk =
                longest_walk.max(distance + u16::from(self.to_home[board.digits[index]]));
            if state.ripe >> index & 1 == 1 {
                nearest_ripe = Some(distance.min(nearest_ripe.unwrap_or(distance)));
                guess += 4;
                continue;
            }
            let cost = least_sum(&own[digit.words.clone()], &others[digit.words.clone()]);
            if digit.is_complete {
                if cost == IMPOSSIBLE {
                    return None;
                }
                dearest_canal = dearest_canal.max(cost.into());
            }
            guess += 12 + u16::from(cost.min(40));
        }
        // A smiley that is inside a piece has already paid for getting in.
        let is_inside = board.slot_at(state, state.player).is_some();
        let work = u16::saturating_sub(dearest_canal, is_inside.into()) + untaken;
        let walk = if untaken == 0 { longest_walk } else { nearest_ripe.unwrap_or(0) / 3 };
        Some(Estimate { bound: work.max(longest_walk), guess: guess + walk })
    }

    /// Where the row for a group's pieces lies in that group's `rows`.
    fn row(&mut self, board: &Board, state: &State, group: usize) -> Range<usize> {
        let pieces = &state.pieces[board.groups[group].clone()];
        let group = &mut self.groups[group];
        let mut key = [0; 2 * MAX_PIECES];
        for (bytes, placed) in key.chunks_exact_mut(2).zip(pieces) {
            bytes.copy_from_slice(&placed.0.to_le_bytes());
        }
        let key = &key[..2 * pieces.len()];
        let index = group.arrangements.find(key).unwrap_or_else(|| {
            if group.rows.len() >= MAX_KEPT_WORDS || group.arrangements.is_crowded() {
                group.rows.clear();
                group.arrangements.clear();
            }
            for &piece in pieces {
                self.travel.costs_from(board, piece);
            }
            self.work += group.add_row(pieces, &self.travel);
            group.arrangements.insert(key)
        });
        index * self.row_length..(index + 1) * self.row_length
    }
}

impl Group {
    fn new(group: usize, board: &Board, canals: &[Option<Canal>]) -> Self {
        let mut needs = Vec::new();
        let mut indices = HashMap::new();
        let mut index_of = |canal: &Canal| {
            *indices.entry(places_for(group, canal)).or_insert_with_key(|places| {
                needs.push(places.clone());
                needs.len() - 1
            })
        };
        let need_of_canal = canals.iter().map(|canal| canal.as_ref().map(&mut index_of)).collect();
        let arrangements = Table::new(2 * board.groups[group].len(), 0, 1 << 16);
        Self {
            needs,
            need_of_canal,
            arrangements,
            rows: Vec::new(),
            max_cost: u16::from(IMPOSSIBLE - 1) / board.groups.len() as u16,
        }
    }

    /// Returns the work that it took.
    fn add_row(&mut self, pieces: &[Placed], travel: &Travel) -> Work {
        let costs: Vec<&[u8]> = pieces.iter().map(|&piece| travel.known_costs(piece)).collect();
        let need_costs: Vec<u8> = self
            .needs
            .iter()
            .map(|places| {
                filling_cost(places, &costs, 0)
                    .map_or(IMPOSSIBLE, |cost| cost.min(self.max_cost) as u8)
            })
            .collect();
        for canals in self.need_of_canal.chunks_exact(8) {
            let cost = |index: usize| canals[index].map_or(IMPOSSIBLE, |need| need_costs[need]);
            self.rows.push(u64::from_le_bytes(std::array::from_fn(cost)));
        }
        200 + self.need_of_canal.len() + self.needs.len() * pieces.len() * pieces.len() * 2
    }
}

fn places_for(group: usize, canal: &Canal) -> Vec<Placed> {
    let mut places: Vec<Placed> = canal
        .iter()
        .filter(|(its_group, _)| *its_group == group)
        .map(|&(_, placed)| placed)
        .collect();
    places.sort();
    places
}

/// Returns `None` if the canal cannot be built.
fn canal_cost(board: &Board, state: &State, travel: &Travel, canal: &Canal) -> Option<u16> {
    let group_cost = |(group, slots): (usize, &Range<usize>)| {
        let costs: Vec<&[u8]> =
            state.pieces[slots.clone()].iter().map(|&piece| travel.known_costs(piece)).collect();
        filling_cost(&places_for(group, canal), &costs, 0)
    };
    board.groups.iter().enumerate().map(group_cost).sum()
}

/// The least cost of bringing a piece to each place, of those that have no bit in `used`.
/// Where trying every order would take too long, one piece may serve several places.
fn filling_cost(places: &[Placed], costs: &[&[u8]], used: u16) -> Option<u16> {
    let Some((place, rest)) = places.split_first() else { return Some(0) };
    let cost_of = |piece: usize| {
        let cost = costs[piece][usize::from(place.0)];
        (used >> piece & 1 == 0 && cost != FAR).then_some(u16::from(cost))
    };
    if costs.len() > 4 {
        return Some(
            (0..costs.len()).filter_map(cost_of).min()? + filling_cost(rest, costs, used)?,
        );
    }
    (0..costs.len())
        .filter_map(|piece| Some(cost_of(piece)? + filling_cost(rest, costs, used | 1 << piece)?))
        .min()
}

/// Turns each byte's highest bit into a mask of the seven below it.
#[inline(always)]
fn mask_of(high_bits: u64) -> u64 {
    high_bits - (high_bits >> 7)
}

/// Adds eight pairs of costs. A sum stops at [`IMPOSSIBLE`].
#[inline(always)]
fn add(a: u64, b: u64) -> u64 {
    let sum = a + b;
    (sum | mask_of(sum & HIGH_BITS)) & !HIGH_BITS
}

fn add_to(sums: &mut [u64], row: &[u64]) {
    for (sum, &costs) in sums.iter_mut().zip(row) {
        *sum = add(*sum, costs);
    }
}

/// The least of the sums of two rows.
fn least_sum(a: &[u64], b: &[u64]) -> u8 {
    let mut least = !HIGH_BITS;
    for (&a, &b) in a.iter().zip(b) {
        let sums = add(a, b);
        let is_lower = mask_of(((least | HIGH_BITS) - sums) & HIGH_BITS);
        least = sums & is_lower | least & !is_lower;
    }
    least.to_le_bytes().into_iter().fold(IMPOSSIBLE, u8::min)
}
