//! Every position of a level and the steps between them, on which the bench asks its questions.

use super::moves::{Move, MoveKinds};
use crate::base::grid::{Cell, Direction};
use crate::rules::harvest::field::{HarvestLevel, Streams};
use crate::rules::harvest::position::Position;
use crate::rules::harvest::step::Shift;
use std::collections::{HashMap, HashSet, VecDeque};

/// The index of the level's starting position.
pub(super) const START: usize = 0;

struct Edge {
    way: Direction,
    to: usize,
    shift: Option<Shift>,
    kinds: MoveKinds,
}

pub(super) struct Graph {
    pub(super) field: HarvestLevel,
    pub(super) positions: Vec<Position>,
    /// The steps from each position. A finished one has none.
    edges: Vec<Vec<Edge>>,
}

impl Graph {
    /// Returns `None` if the level has more positions than the limit.
    pub(super) fn explore(field: HarvestLevel, max_positions: usize) -> Option<Self> {
        Self::explore_with(field, max_positions, HarvestLevel::water)
    }

    /// Like [`Self::explore`], but each step is made as if the water ran as `water_of` says.
    pub(super) fn explore_with(
        field: HarvestLevel,
        max_positions: usize,
        water_of: fn(&HarvestLevel, &Position) -> Streams,
    ) -> Option<Self> {
        let mut positions = vec![field.start];
        let mut indices = HashMap::from([(field.start, START)]);
        let mut edges = Vec::new();
        while let Some(&before) = positions.get(edges.len()) {
            if positions.len() > max_positions {
                return None;
            }
            let water = water_of(&field, &before);
            let ways: &[Direction] = if field.is_finished(&before) { &[] } else { &Direction::ALL };
            let mut onward = Vec::new();
            for &way in ways {
                let Ok(step) = field.step(&before, &water, way) else { continue };
                let to = *indices.entry(step.after).or_insert_with(|| {
                    positions.push(step.after);
                    positions.len() - 1
                });
                let made = Move { field: &field, before: &before, water: &water, way, step: &step };
                onward.push(Edge { way, to, shift: step.shift, kinds: made.kinds() });
            }
            edges.push(onward);
        }
        Some(Self { field, positions, edges })
    }

    pub(super) fn is_finished(&self, index: usize) -> bool {
        self.field.is_finished(&self.positions[index])
    }

    /// The position after a step, unless the step is blocked.
    pub(super) fn after(&self, index: usize, way: Direction) -> Option<usize> {
        self.edges[index].iter().find(|edge| edge.way == way).map(|edge| edge.to)
    }

    /// A shortest route to a finish that makes no move of the banned kinds.
    pub(super) fn finish(&self, from: usize, banned: MoveKinds) -> Option<Vec<Direction>> {
        self.route(from, banned, |at| self.field.is_finished(at))
    }

    pub(super) fn route(
        &self,
        from: usize,
        banned: MoveKinds,
        is_goal: impl Fn(&Position) -> bool,
    ) -> Option<Vec<Direction>> {
        let mut came_by: Vec<Option<(usize, Direction)>> = vec![None; self.positions.len()];
        let mut queue = VecDeque::from([from]);
        while let Some(mut index) = queue.pop_front() {
            if is_goal(&self.positions[index]) {
                let mut route = Vec::new();
                while let Some((previous, way)) = came_by[index] {
                    route.push(way);
                    index = previous;
                }
                route.reverse();
                return Some(route);
            }
            for edge in &self.edges[index] {
                if edge.to != from && came_by[edge.to].is_none() && !edge.kinds.overlaps(banned) {
                    came_by[edge.to] = Some((index, edge.way));
                    queue.push_back(edge.to);
                }
            }
        }
        None
    }

    /// Those of the kinds without which the level cannot be finished.
    pub(super) fn needs(&self, kinds: MoveKinds) -> MoveKinds {
        kinds.filter(|kind| self.finish(START, kind).is_none())
    }

    /// The fewest spells of any solution. A spell is a stretch of work on one piece.
    pub(super) fn spells(&self) -> Option<usize> {
        // A state is a position and the cell of the piece that moved last. Each round of the outer
        // loop visits all the states that one more spell reaches.
        let mut seen: HashSet<(usize, Option<Cell>)> = HashSet::new();
        let mut states = vec![(START, None)];
        let mut spells = 0;
        while !states.is_empty() {
            let mut next_spell = Vec::new();
            while let Some((index, last_moved)) = states.pop() {
                if self.is_finished(index) {
                    return Some(spells);
                }
                if !seen.insert((index, last_moved)) {
                    continue;
                }
                for edge in &self.edges[index] {
                    match edge.shift {
                        None => states.push((edge.to, last_moved)),
                        Some(shift) if Some(shift.from) == last_moved => {
                            states.push((edge.to, Some(shift.to)))
                        }
                        Some(shift) => next_spell.push((edge.to, Some(shift.to))),
                    }
                }
            }
            states = next_spell;
            spells += 1;
        }
        None
    }
}
