//! The maze's part of the state line.

use super::round::Round;
use crate::content::deal::Deal;
use crate::model::event::StateLine;

/// Sets the fields of the state line that describe a round.
pub(super) fn describe(line: &mut StateLine, round: &Round) {
    let digits = round
        .walk()
        .digits
        .iter()
        .map(|digit| [digit.cell.row, digit.cell.col, digit.value.into()]);
    line.set("game", "maze");
    line.set("player", round.walk().player);
    line.set("digits", digits.collect::<Vec<_>>());
    line.set("gaps", &round.walk().gaps);
    line.set("home", round.maze().home);
    line.set("round", if let Deal::Classic { round, .. } = round.attempt.deal { round } else { 1 });
    line.set("steps", round.walk().steps);
    line.set("par", round.par());
    line.set("optimal", round.is_proven());
    line.set("lost", round.is_lost());
    line.set("helped", round.attempt.helped);
}
