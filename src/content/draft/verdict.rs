//! What the solvers have to say of a draft.

use super::edit::{Edit, is_loose, is_stone};
use super::{Board, Draft};
use crate::base::grid::Cell;
use crate::base::job::Meter;
use crate::content::read::Cause;
use crate::rules::harvest::field::Field;
use crate::rules::harvest::position::Position;
use crate::rules::harvest::solve::{MAX_POSITIONS, Outlook, search_within};
use crate::rules::maze::review::{digit_out_of_reach, search_greedily};
use crate::rules::maze::solve::{MAX_EXACT_STOPS, Solution, search};
use crate::rules::maze::{Digit, Walk};

/// A level is solved again without each of its pieces, so each of those searches is a short one.
const POSITIONS_WITHOUT_A_PIECE: usize = 400_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Finishable(Solution),
    /// It was not given to the solver.
    Refused(Cause),
    OutOfReach(Digit),
    NeverWatered(Digit),
    /// Each digit can be taken, but not all in one walk that ends where it must.
    NoWay,
    TooLarge,
}

/// On a level that can be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    /// With the par that the level has without it.
    SparePiece(Cell, u32),
    AllPiecesNeeded,
    /// The steps of always going to the nearest digit. `None` if that gets stuck.
    Greed(Option<u32>),
}

pub(crate) async fn judge(board: &Board, meter: &Meter) -> Verdict {
    if let Err(cause) = board.check() {
        return Verdict::Refused(cause);
    }
    match board {
        Board::Harvest(field) => judge_field(field, MAX_POSITIONS, meter).await,
        Board::Maze(maze) => match digit_out_of_reach(maze, meter).await {
            Some(digit) => Verdict::OutOfReach(digit),
            None => search(maze, &Walk::new(maze), meter)
                .await
                .map_or(Verdict::NoWay, Verdict::Finishable),
        },
    }
}

async fn judge_field(field: &Field, most_positions: usize, meter: &Meter) -> Verdict {
    if let Some(digit) = field.digit_beyond_water() {
        return Verdict::NeverWatered(digit);
    }
    let chart = search_within(most_positions, 0, field, field.start, meter).await;
    let never = |happens: fn(&Position, usize) -> bool| {
        (0..field.digits.len())
            .find(|&index| !happens(&chart.digits_reached, index))
            .map(|index| field.digits[index])
    };
    match chart.outlook(&field.start) {
        Outlook::Winnable(par) => Verdict::Finishable(Solution {
            route: chart.route(field, field.start),
            lower_bound: par,
        }),
        Outlook::Unknown => Verdict::TooLarge,
        Outlook::Lost => never(Position::is_ripe)
            .map(Verdict::NeverWatered)
            .or(never(Position::is_taken).map(Verdict::OutOfReach))
            .unwrap_or(Verdict::NoWay),
    }
}

/// `None` where the solver cannot tell.
pub(crate) async fn remark(draft: &Draft, meter: &Meter) -> Option<Remark> {
    match draft.board() {
        Board::Maze(maze) if maze.digits.len() > MAX_EXACT_STOPS => None,
        Board::Maze(maze) => Some(Remark::Greed(search_greedily(&maze, meter).await)),
        Board::Harvest(_) => spare_piece(draft, meter).await,
    }
}

/// A loose piece is taken off its floor, and a stone one gives way to a hedge.
async fn spare_piece(draft: &Draft, meter: &Meter) -> Option<Remark> {
    let loose = draft.symbols.cells_where(is_loose).map(|cell| (cell, '.'));
    let stone = draft.symbols.cells_where(is_stone).map(|cell| (cell, '#'));
    let mut remark = Some(Remark::AllPiecesNeeded);
    for (cell, stand_in) in loose.chain(stone) {
        let mut without = draft.clone();
        without.edit(Edit::Paint(cell, stand_in));
        let Board::Harvest(field) = without.board() else { return None };
        match judge_field(&field, POSITIONS_WITHOUT_A_PIECE, meter).await {
            Verdict::Finishable(best) => return Some(Remark::SparePiece(cell, best.steps())),
            Verdict::TooLarge => remark = None,
            _ => {}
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
        run_to_end(async |meter| judge(&draft(game, rows).board(), meter).await)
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
    fn greed_is_held_against_par() {
        assert_eq!(remark_on(Maze, "1..@.2......3"), Some(Remark::Greed(Some(19))));
        assert_eq!(remark_on(Maze, "1..@>2"), Some(Remark::Greed(None)));
    }
}
