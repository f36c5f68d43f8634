//! Runs the solvers on a draft, to tell its author whether it can be finished and how good it is.

use super::edit::{Edit, is_loose_piece, is_stone_piece};
use super::{Draft, DraftBoard};
use crate::base::grid::Cell;
use crate::base::job::Meter;
use crate::content::read::Cause;
use crate::rules::harvest::field::HarvestLevel;
use crate::rules::harvest::position::Position;
use crate::rules::harvest::solve::{self, Effort, Findings, Outlook, breadth_first};
use crate::rules::maze::review::{digit_out_of_reach, search_greedily};
use crate::rules::maze::solve::{MAX_EXACT_STOPS, Solution, search};
use crate::rules::maze::{Digit, Walk};

/// The digit that is to blame for a lost level is looked for among at most this many positions.
const MAX_POSITIONS_FOR_A_CAUSE: usize = 100_000;

/// Whether a draft can be finished, and if not, why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Finishable(Solution),
    /// The draft failed [`DraftBoard::check`], so the solver was not run.
    Refused(Cause),
    /// The player can never get to this digit.
    OutOfReach(Digit),
    /// The water can never get to this digit of a Harvest level.
    NeverWatered(Digit),
    /// Each digit can be taken, but not all in one walk that ends where it must.
    NoWay,
    /// The solver gave up before it found an answer.
    TooLarge,
}

/// A comment on the design of a level that can be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    /// The level can be finished without the piece on this cell, and then has this par.
    SparePiece(Cell, u32),
    AllPiecesNeeded,
    /// How many steps it takes always to go to the nearest digit, or `None` if that gets stuck.
    GreedyRoute(Option<u32>),
}

/// For a level of Harvest, `findings` gets each route as it is found.
pub(crate) async fn judge(board: &DraftBoard, findings: &Findings, meter: &Meter) -> Verdict {
    if let Err(cause) = board.check() {
        return Verdict::Refused(cause);
    }
    match board {
        DraftBoard::Harvest(field) => judge_field(field, Effort::Full, findings, meter).await,
        DraftBoard::Maze(maze) => match digit_out_of_reach(maze, meter).await {
            Some(digit) => Verdict::OutOfReach(digit),
            None => search(maze, &Walk::new(maze), meter)
                .await
                .map_or(Verdict::NoWay, Verdict::Finishable),
        },
    }
}

async fn judge_field(
    field: &HarvestLevel,
    effort: Effort,
    findings: &Findings,
    meter: &Meter,
) -> Verdict {
    if let Some(digit) = field.digit_beyond_water() {
        return Verdict::NeverWatered(digit);
    }
    solve::search(field, field.start, effort, findings, meter).await;
    match findings.outlook(&field.start) {
        Outlook::Winnable(_) => Verdict::Finishable(best_known(field, findings)),
        Outlook::Unknown => Verdict::TooLarge,
        Outlook::Lost if effort == Effort::Quick => Verdict::NoWay,
        Outlook::Lost => cause_of_loss(field, meter).await.unwrap_or(Verdict::NoWay),
    }
}

/// The best route from the start that has been found so far. It is empty if there is none yet.
pub(crate) fn best_known(field: &HarvestLevel, findings: &Findings) -> Solution {
    let route = findings.route(field, field.start);
    Solution {
        lower_bound: if findings.is_proven(&field.start) { route.len() as u32 } else { 0 },
        route,
    }
}

/// Looks for a digit that is never ripe, or never taken, in any position.
async fn cause_of_loss(field: &HarvestLevel, meter: &Meter) -> Option<Verdict> {
    let reached =
        breadth_first::search_all(field, MAX_POSITIONS_FOR_A_CAUSE, meter).await?.digits_reached;
    let digit_that_never = |happens: fn(&Position, usize) -> bool| {
        (0..field.digits.len())
            .find(|&index| !happens(&reached, index))
            .map(|index| field.digits[index])
    };
    let never_watered = digit_that_never(Position::is_ripe).map(Verdict::NeverWatered);
    never_watered.or(digit_that_never(Position::is_taken).map(Verdict::OutOfReach))
}

/// Comments on a draft that can be finished. Returns `None` if it is too large to analyse.
pub(crate) async fn remark(draft: &Draft, meter: &Meter) -> Option<Remark> {
    match draft.board() {
        DraftBoard::Maze(maze) if maze.digits.len() > MAX_EXACT_STOPS => None,
        DraftBoard::Maze(maze) => Some(Remark::GreedyRoute(search_greedily(&maze, meter).await)),
        DraftBoard::Harvest(_) => spare_piece(draft, meter).await,
    }
}

/// Solves the level without each piece in turn. A loose piece is replaced by floor, and a stone
/// piece by wall.
async fn spare_piece(draft: &Draft, meter: &Meter) -> Option<Remark> {
    let loose = draft.symbols.cells_where(is_loose_piece).map(|cell| (cell, '.'));
    let stone = draft.symbols.cells_where(is_stone_piece).map(|cell| (cell, '#'));
    let mut remark = Some(Remark::AllPiecesNeeded);
    for (cell, replacement) in loose.chain(stone) {
        let mut without = draft.clone();
        without.edit(Edit::Paint(cell, replacement));
        let DraftBoard::Harvest(field) = without.board() else { return None };
        match judge_field(&field, Effort::Quick, &Findings::default(), meter).await {
            Verdict::Finishable(best) => return Some(Remark::SparePiece(cell, best.steps())),
            // This piece may or may not be needed, but a later one could still prove spare.
            Verdict::TooLarge => remark = None,
            Verdict::Refused(_)
            | Verdict::OutOfReach(_)
            | Verdict::NeverWatered(_)
            | Verdict::NoWay => {}
        }
    }
    remark
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::job::run_to_end;
    use crate::content::deal::Game::{self, Harvest, Maze};
    use crate::content::draft::tests::draft;
    use crate::content::levels::harvest::field_of;

    fn verdict(game: Game, rows: &str) -> Verdict {
        run_to_end(async |meter| {
            judge(&draft(game, rows).board(), &Findings::default(), meter).await
        })
    }

    fn remark_on(game: Game, rows: &str) -> Option<Remark> {
        run_to_end(async |meter| remark(&draft(game, rows), meter).await)
    }

    #[test]
    fn a_level_that_cannot_be_finished_gets_its_cause() {
        let two = |row, col| Digit { cell: Cell::new(row, col), value: 2 };
        assert_eq!(verdict(Maze, "@.."), Verdict::Refused(Cause::NoDigits));
        assert_eq!(verdict(Maze, "1@<2"), Verdict::OutOfReach(two(0, 3)));
        assert_eq!(verdict(Maze, "1=@=2"), Verdict::NoWay);
        assert_eq!(verdict(Maze, "H>1"), Verdict::NoWay);
        assert_eq!(verdict(Harvest, ">1.2 .@.."), Verdict::NeverWatered(two(0, 3)));
        assert_eq!(verdict(Harvest, ">.2 .┃. .@."), Verdict::NeverWatered(two(0, 2)));
        assert_eq!(verdict(Harvest, ">2#@"), Verdict::OutOfReach(two(0, 1)));
    }

    #[test]
    fn every_built_in_level_of_harvest_is_within_reach_of_its_water() {
        assert!(
            Harvest.levels().iter().all(|level| field_of(level).digit_beyond_water().is_none())
        );
    }

    #[test]
    fn a_piece_that_is_not_needed_is_pointed_out() {
        assert_eq!(remark_on(Harvest, ">.1 .━. .@."), Some(Remark::AllPiecesNeeded));
        assert_eq!(remark_on(Harvest, ">.1 .━. ┓@."), Some(Remark::SparePiece(Cell::new(2, 0), 3)));
        assert_eq!(remark_on(Harvest, ">.1 .━. ╗@."), Some(Remark::SparePiece(Cell::new(2, 0), 3)));
    }

    #[test]
    fn the_steps_of_the_greedy_route_are_reported() {
        assert_eq!(remark_on(Maze, "1..@.2......3"), Some(Remark::GreedyRoute(Some(19))));
        assert_eq!(remark_on(Maze, "1..@>2"), Some(Remark::GreedyRoute(None)));
    }
}
