//! The coach for Classic Canal. It is given the field, the queue and the coins, and nothing else.

pub(crate) mod board;
pub(crate) mod net;
mod search;

use super::classic::{INLET, Move, Queue, SIZE, Skill};
use super::{Field, Plot};
use crate::base::grid::Cell;
use board::{Aim, Board};
use search::best_line;

/// Below this chance the awards are not worth the risk to the win.
const AWARDS_WORTH_TRYING: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    OnlySafeCell,
    BuildsNoWall,
    KeepsAwards,
    KeepsRoom,
    InletLast,
    FitsNowhere,
    WorthTheCoins,
    Hopeless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    pub(crate) next_move: Move,
    pub(crate) reason: Reason,
}

/// About how many cells the search may look at for each piece of the queue.
#[derive(Clone, Copy)]
pub(crate) enum Effort {
    /// Cheap enough to run between two frames of an animation.
    Glance = 2_000,
    Full = 12_000,
}

/// What paying for one skill does to the worth of a plan.
pub(crate) fn skill_discount(aim: Aim) -> f32 {
    match aim {
        Aim::Win => 0.6,
        Aim::BothAwards => 0.9,
    }
}

/// The best move found, or `None` for a full field.
pub(crate) fn advise(field: &Field, queue: Queue, coins: u32, effort: Effort) -> Option<Advice> {
    let first_empty = field.empty_cells().next()?;
    let hopeless = |last_resort| {
        let can_restart = coins >= Skill::Restart.price();
        let next_move = if can_restart { Move::Use(Skill::Restart) } else { last_resort };
        Some(Advice { next_move, reason: Reason::Hopeless })
    };
    if field.is_lost() {
        return hopeless(Move::FillRest);
    }
    let board = Board::of(field);
    let skills = coins / Skill::Discard.price();
    let search = |aim| best_line(&board, queue, skills, aim, effort).map(|line| (aim, line));

    // Going for the awards is safe while a skill can mend a bad draw, or once the end is in view.
    let is_safe = skills > 0 || board.empty_count() <= queue.len();
    let is_possible = field.plots[INLET] == Plot::Empty && field.spills().next().is_none();
    let for_awards = (is_safe && is_possible).then(|| search(Aim::BothAwards)).flatten();
    let for_awards =
        for_awards.filter(|(_, line)| line.survives && line.worth >= AWARDS_WORTH_TRYING);
    match for_awards.or_else(|| search(Aim::Win)) {
        Some((aim, line)) => {
            Some(Advice { next_move: line.first, reason: reason(&board, queue, line.first, aim) })
        }
        None => hopeless(Move::Lay(first_empty)),
    }
}

fn reason(board: &Board, queue: Queue, next_move: Move, aim: Aim) -> Reason {
    let safe_cells = board.placements(queue[0], Aim::Win).count();
    let adds_no_wall = |cell: Cell| {
        let mut placements = board.placements(queue[0], aim);
        placements
            .any(|(at, next)| at == SIZE.index(cell) && next.inner_walls() == board.inner_walls())
    };
    match next_move {
        Move::Lay(INLET) if board.empty_count() == 1 => Reason::InletLast,
        Move::Lay(_) if safe_cells == 1 => Reason::OnlySafeCell,
        Move::Lay(cell) if adds_no_wall(cell) => Reason::BuildsNoWall,
        Move::Lay(_) if aim == Aim::BothAwards => Reason::KeepsAwards,
        Move::Lay(_) => Reason::KeepsRoom,
        _ if safe_cells == 0 => Reason::FitsNowhere,
        _ => Reason::WorthTheCoins,
    }
}
