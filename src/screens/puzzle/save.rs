//! A saved puzzle.

use super::PuzzleScreen;
use crate::base::grid::Cell;
use crate::content::deal::{Game, Mode};
use crate::model::saved::attempt::{Notation, SavedAttempt};
use crate::rules::canal::puzzle::{Move, Puzzle, is_solved};
use crate::rules::canal::{Field, Plot};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// `row,column,piece`, with piece 0 for a lift.
impl Notation for Move {
    const GAP: &str = " ";

    fn write(self, history: &mut String) {
        let (cell, number) = match self {
            Self::Lay(cell, piece) => (cell, piece.into()),
            Self::Lift(cell) => (cell, 0u8),
        };
        *history += &format!("{},{},{number}", cell.row, cell.col);
    }

    fn read(entry: &str) -> Option<Self> {
        let numbers: Vec<u8> =
            entry.split(',').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let [row, col, number] = numbers.try_into().ok()?;
        let cell = Cell::new(row.into(), col.into());
        Some(if number == 0 { Self::Lift(cell) } else { Self::Lay(cell, number.try_into().ok()?) })
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedPuzzle {
    given: Vec<Vec<i8>>,
    solution: Vec<Vec<i8>>,
    inlet: [i32; 2],
    cursor: [i32; 2],
    picked: u8,
    attempt: SavedAttempt,
}

impl SavedPuzzle {
    pub(crate) fn of(game: &PuzzleScreen) -> Self {
        Self {
            given: game.puzzle().given.numbers(),
            solution: game.puzzle().solution.numbers(),
            inlet: game.field().inlet.into(),
            cursor: game.cursor.into(),
            picked: game.picked.into(),
            attempt: SavedAttempt::of(&game.attempt),
        }
    }

    pub(crate) fn restore(self) -> Option<PuzzleScreen> {
        let given = Field::from_numbers(&self.given, self.inlet.into())?;
        let solution = Field::from_numbers(&self.solution, self.inlet.into())?;
        let size = given.size();
        let agrees = |cell| match (given.plots[cell], solution.plots[cell]) {
            (Plot::Empty, solved) => solved != Plot::Rock,
            (fixed, solved) => fixed == solved,
        };
        let is_possible = Game::Canal.allows(size)
            && size == solution.size()
            && size.cells().all(agrees)
            && size.contains(self.cursor.into())
            && is_solved(&solution);
        if !is_possible {
            return None;
        }
        let attempt = self.attempt.restore(Game::Canal, Rc::new(Puzzle { given, solution }))?;
        let game = PuzzleScreen {
            attempt,
            cursor: self.cursor.into(),
            picked: self.picked.try_into().ok()?,
            hint: None,
        };
        (game.attempt.deal.mode() != Mode::Classic).then_some(game)
    }
}
