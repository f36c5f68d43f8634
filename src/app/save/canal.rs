//! A saved round of Classic Canal, and a saved puzzle.

use super::deal::SavedSeed;
use super::{Notation, SavedAttempt};
use crate::app::{CanalGame, PuzzleGame};
use crate::base::grid::Cell;
use crate::content::deal::{Game, Mode, Seed};
use crate::rules::canal::classic::{
    Classic, INLET, INLET_PAY, LOSS_COST, LUCK_PAY, Outcome, PieceSource, SEALED_PAY, SIZE,
};
use crate::rules::canal::puzzle::{Move, Puzzle, is_solved};
use crate::rules::canal::{Field, Piece, Plot};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedOutcome {
    /// The awards for luck, the inlet and a sealed field.
    Won([u32; 3]),
    /// The coins paid.
    Lost(u32),
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedCanal {
    seed: SavedSeed,
    round: u32,
    drawn: u32,
    field: Vec<Vec<i8>>,
    queue: [u8; 4],
    cursor: [i32; 2],
    coins: u32,
    outcome: Option<SavedOutcome>,
    helped: bool,
}

impl SavedCanal {
    pub(super) fn of(game: &CanalGame) -> Self {
        let Classic { source, field, queue, coins, outcome } = &game.rules;
        let saved = |outcome| match outcome {
            Outcome::Won { luck, inlet, sealed } => SavedOutcome::Won([luck, inlet, sealed]),
            Outcome::Lost { paid } => SavedOutcome::Lost(paid),
        };
        Self {
            seed: SavedSeed::of(Seed(source.seed)),
            round: source.round,
            drawn: source.drawn,
            field: field.numbers(),
            queue: queue.map(u8::from),
            cursor: game.cursor.into(),
            coins: *coins,
            outcome: outcome.map(saved),
            helped: game.helped,
        }
    }

    pub(super) fn restore(self) -> Option<CanalGame> {
        let field = Field::from_numbers(&self.field, INLET)?;
        let are_awards = |awards: [u32; 3]| {
            awards
                .iter()
                .zip([LUCK_PAY, INLET_PAY, SEALED_PAY])
                .all(|(&award, pay)| award == 0 || award == pay)
        };
        let outcome = match (self.outcome, field.is_full(), field.is_lost()) {
            (None, false, _) => None,
            (Some(SavedOutcome::Lost(paid @ ..=LOSS_COST)), true, true) => {
                Some(Outcome::Lost { paid })
            }
            (Some(SavedOutcome::Won(awards @ [luck, inlet, sealed])), true, false)
                if are_awards(awards) =>
            {
                Some(Outcome::Won { luck, inlet, sealed })
            }
            _ => return None,
        };
        let is_classic = field.size() == SIZE && field.soil().count() == SIZE.area();
        let source = PieceSource {
            drawn: self.drawn,
            ..PieceSource::new(self.seed.restore()?.0, self.round)
        };
        let [a, b, c, d] = self.queue.map(|number| Piece::try_from(number).ok());
        let rules = Classic { source, field, queue: [a?, b?, c?, d?], coins: self.coins, outcome };
        let game = CanalGame {
            cursor: self.cursor.into(),
            helped: self.helped,
            ..CanalGame::new(rules, false)
        };
        (is_classic && SIZE.contains(self.cursor.into()) && self.round > 0).then_some(game)
    }
}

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
