//! A saved puzzle.

use super::{Notation, SavedAttempt};
use crate::app::PuzzleGame;
use crate::base::grid::Cell;
use crate::content::deal::{Game, Mode};
use crate::rules::canal::puzzle::{Move, Puzzle, is_solved};
use crate::rules::canal::{Field, Plot};
use serde::{Deserialize, Serialize};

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
pub(super) struct SavedPuzzle {
    given: Vec<Vec<i8>>,
    solution: Vec<Vec<i8>>,
    inlet: [i32; 2],
    cursor: [i32; 2],
    picked: u8,
    attempt: SavedAttempt,
}

impl SavedPuzzle {
    pub(super) fn of(game: &PuzzleGame) -> Self {
        Self {
            given: game.puzzle.given.numbers(),
            solution: game.puzzle.solution.numbers(),
            inlet: game.field.inlet.into(),
            cursor: game.cursor.into(),
            picked: game.picked.into(),
            attempt: SavedAttempt::of(&game.attempt),
        }
    }

    pub(super) fn restore(self) -> Option<PuzzleGame> {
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
        let puzzle = is_possible.then_some(Puzzle { given, solution })?;
        let attempt = self
            .attempt
            .restore(Game::Canal, &puzzle.given, |field, play| puzzle.apply(field, play))?;
        let picked = self.picked.try_into().ok()?;
        (attempt.deal.mode() != Mode::Classic)
            .then(|| PuzzleGame::resumed(puzzle, attempt, self.cursor.into(), picked))
    }
}
