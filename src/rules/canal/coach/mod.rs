//! The coach, which suggests moves in Classic Canal. It sees what the player sees: the field, the
//! queue and the coins.
//!
//! `search` tries ways to play the four queued pieces on a `board`, and `net` estimates the chance
//! of success from each board that results.

pub(crate) mod net;
mod search;
pub(crate) mod wall_graph;

use super::classic::{INLET, Move, Queue, SIZE, Skill};
use super::{Field, Plot};
use search::best_plan;
use wall_graph::{Aim, WallGraph};

/// A plan for both awards whose value is below this is not worth the risk to the win.
const MIN_VALUE_FOR_AWARDS: f32 = 0.3;

/// Why the coach advises a move, as the player is told it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AdviceReason {
    /// On any other cell the piece would lose the round.
    OnlySafeCell,
    /// The piece's closed sides all lie against walls that are there already.
    BuildsNoWall,
    /// The move keeps both awards possible.
    KeepsAwards,
    /// The move leaves the best chance for the pieces to come.
    KeepsRoom,
    /// Only the inlet is left, and filling it last earns Instant Flow.
    InletLast,
    /// The piece is safe on no cell, so a skill is needed.
    FitsNowhere,
    /// The piece could be laid, but a skill improves the chances by more than it costs.
    WorthTheCoins,
    /// The round cannot be won.
    Hopeless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    pub(crate) next_move: Move,
    pub(crate) reason: AdviceReason,
}

/// About how many cells the search may look at for each piece of the queue.
#[derive(Clone, Copy)]
pub(crate) enum Effort {
    /// This is cheap enough to run between two frames of an animation.
    Glance = 2_000,
    Full = 12_000,
}

/// The factor by which each skill that a plan pays for lowers its value.
pub(crate) fn skill_discount(aim: Aim) -> f32 {
    match aim {
        Aim::Win => 0.6,
        Aim::BothAwards => 0.9,
    }
}

/// Returns the best move that the search finds, or `None` if the field is full.
pub(crate) fn advise(field: &Field, queue: Queue, coins: u32, effort: Effort) -> Option<Advice> {
    let first_empty = field.empty_cells().next()?;
    let hopeless = |last_resort| {
        let can_restart = coins >= Skill::Restart.price();
        let next_move = if can_restart { Move::Use(Skill::Restart) } else { last_resort };
        Some(Advice { next_move, reason: AdviceReason::Hopeless })
    };
    if field.is_lost() {
        return hopeless(Move::FillRest);
    }
    let board = WallGraph::of(field);
    // Turning and discarding all have the same price.
    let affordable_skills = coins / Skill::Discard.price();
    let search = |aim| best_plan(&board, queue, affordable_skills, aim, effort);
    let advice =
        |next_move, aim| Some(Advice { next_move, reason: reason(&board, queue, next_move, aim) });

    // Going for the awards is safe while a skill can mend a bad draw, or once the queue shows
    // every piece that is still needed.
    let awards_are_safe = affordable_skills > 0 || board.empty_count() <= queue.len();
    let awards_are_possible = field.plots[INLET] == Plot::Empty && field.spills().next().is_none();
    if awards_are_safe
        && awards_are_possible
        && let Some(plan) = search(Aim::BothAwards)
        && plan.covers_queue
        && plan.value >= MIN_VALUE_FOR_AWARDS
    {
        return advice(plan.first_move, Aim::BothAwards);
    }
    match search(Aim::Win) {
        Some(plan) => advice(plan.first_move, Aim::Win),
        None => hopeless(Move::Lay(first_empty)),
    }
}

/// Picks the simplest true explanation of a move that the search has chosen.
fn reason(board: &WallGraph, queue: Queue, next_move: Move, aim: Aim) -> AdviceReason {
    let safe_cells = board.placements(queue[0], Aim::Win).count();
    let Move::Lay(cell) = next_move else {
        return if safe_cells == 0 {
            AdviceReason::FitsNowhere
        } else {
            AdviceReason::WorthTheCoins
        };
    };
    let builds_no_wall = board.placements(queue[0], aim).any(|(index, after)| {
        index == SIZE.index(cell) && after.inner_walls() == board.inner_walls()
    });
    if cell == INLET && board.empty_count() == 1 {
        AdviceReason::InletLast
    } else if safe_cells == 1 {
        AdviceReason::OnlySafeCell
    } else if builds_no_wall {
        AdviceReason::BuildsNoWall
    } else {
        match aim {
            Aim::BothAwards => AdviceReason::KeepsAwards,
            Aim::Win => AdviceReason::KeepsRoom,
        }
    }
}
