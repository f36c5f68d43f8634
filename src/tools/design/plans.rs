//! Plays the plans of somebody who overlooks one rule, to see whether a level punishes them.

use super::graph::{Graph, START};
use super::level_of;
use super::moves::MoveKinds;
use crate::base::grid::{Direction, Grid};
use crate::rules::harvest::field::{HarvestLevel, Stream, Streams};
use crate::rules::harvest::position::Position;
use std::fmt;

/// The tiles that a plan may take for floor, each with the name of that plan.
const TILES: [(char, &str); 3] =
    [('*', "weeds as floor"), ('G', "gates as floor"), ('o', "wheels as floor")];

/// What comes of a plan under the true rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    Wins,
    /// The plan is blocked or runs out, but the level can still be won.
    Recovers,
    /// The level is lost after so many steps of the plan.
    Loses(usize),
}

impl fmt::Display for Fate {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Wins => write!(out, "wins"),
            Self::Recovers => write!(out, "can still be won"),
            Self::Loses(step) => write!(out, "loses at step {step}"),
        }
    }
}

/// The name and the fate of each plan that the level allows.
pub(super) fn fates(
    symbols: &Grid<char>,
    graph: &Graph,
    max_positions: usize,
) -> Vec<(&'static str, Fate)> {
    let field = &graph.field;
    let mut plans = Vec::new();
    for (tile, name) in TILES {
        if symbols.values().contains(&tile) {
            plans.push((name, plan_without(tile, symbols, max_positions)));
        }
    }
    let is_all_ripe = |at: &Position| (0..field.digits.len()).all(|digit| at.is_ripe(digit));
    plans.push(("no walk to the digits", graph.route(START, MoveKinds::NONE, is_all_ripe)));
    if field.digits.len() > 1 {
        let is_any_ripened = |at: &Position| {
            (0..field.digits.len()).any(|digit| at.is_ripe(digit) && !field.start.is_ripe(digit))
        };
        plans.push(("nearest digit first", graph.route(START, MoveKinds::NONE, is_any_ripened)));
    }
    let of_crates = Graph::explore_with(field.clone(), max_positions, every_piece_wet);
    plans.push(("pieces as crates", of_crates.and_then(|all| all.finish(START, MoveKinds::NONE))));
    if field.home.is_some() {
        let is_all_taken = |at: &Position| field.digits_left(at).next().is_none();
        plans.push(("no walk home", graph.route(START, MoveKinds::NONE, is_all_taken)));
    }
    plans.into_iter().filter_map(|(name, plan)| Some((name, play(graph, &plan?)))).collect()
}

/// The best route if every such tile were floor.
fn plan_without(tile: char, symbols: &Grid<char>, max_positions: usize) -> Option<Vec<Direction>> {
    let relaxed =
        Grid::from_fn(
            symbols.size(),
            |cell| if symbols[cell] == tile { '.' } else { symbols[cell] },
        );
    Graph::explore(level_of(&relaxed)?, max_positions)?.finish(START, MoveKinds::NONE)
}

/// The water as somebody sees it who takes each loose piece for a crate, which like a wet piece is
/// pushed from every side and never entered.
fn every_piece_wet(field: &HarvestLevel, position: &Position) -> Streams {
    let mut water = field.water(position);
    let fill = |(cell, _)| Stream { cell, way: Direction::Down, depth: 0, fills: true };
    water.0.extend(position.loose().map(fill));
    water
}

/// Follows a plan up to its first blocked step.
fn play(graph: &Graph, plan: &[Direction]) -> Fate {
    let mut visited = vec![START];
    let mut at = START;
    for &way in plan {
        let Some(next) = graph.after(at, way) else { break };
        at = next;
        visited.push(at);
    }
    if graph.is_finished(at) {
        return Fate::Wins;
    }
    // Every position after a lost one is lost too, so the first can be found by halving.
    let winnable = visited.partition_point(|&index| graph.finish(index, MoveKinds::NONE).is_some());
    if winnable == visited.len() { Fate::Recovers } else { Fate::Loses(winnable) }
}
