//! A saved puzzle.

use super::PuzzleScreen;
use super::checkpoint::Checkpoint;
use crate::base::grid::{Cell, Direction};
use crate::content::deal::{Game, Mode};
use crate::model::route::Notation;
use crate::model::saved::attempt::SavedAttempt;
use crate::rules::canal::puzzle::work::Stroke;
use crate::rules::canal::puzzle::{Move, Puzzle, is_solved};
use crate::rules::canal::{Field, Plot};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// A move is saved as `row,column,what`, where `what` is a piece's number, 0 for a lift, `dig` or
/// `fence` followed by a direction's letter, or `lock`.
impl Notation for Stroke {
    const GAP: &str = " ";

    fn write(self, history: &mut String) {
        let (cell, what) = match self {
            Self::Tray(Move::Lay(cell, piece)) => (cell, u8::from(piece).to_string()),
            Self::Tray(Move::Lift(cell)) => (cell, "0".into()),
            Self::Dig(cell, direction) => (cell, format!("dig{}", direction.letter())),
            Self::Fence(cell, direction) => (cell, format!("fence{}", direction.letter())),
            Self::Lock(cell) => (cell, "lock".into()),
        };
        *history += &format!("{},{},{what}", cell.row, cell.col);
    }

    fn read(entry: &str) -> Option<Self> {
        let [row, col, what] = entry.split(',').collect::<Vec<_>>().try_into().ok()?;
        let cell = Cell::new(row.parse::<u8>().ok()?.into(), col.parse::<u8>().ok()?.into());
        let direction = |verb| what.strip_prefix(verb).and_then(Direction::read);
        if let Some(direction) = direction("dig") {
            return Some(Self::Dig(cell, direction));
        }
        if let Some(direction) = direction("fence") {
            return Some(Self::Fence(cell, direction));
        }
        Some(match what {
            "0" => Self::Tray(Move::Lift(cell)),
            "lock" => Self::Lock(cell),
            _ => Self::Tray(Move::Lay(cell, what.parse::<u8>().ok()?.try_into().ok()?)),
        })
    }
}

fn written(moves: &[Stroke]) -> String {
    let mut text = String::new();
    for stroke in moves {
        if !text.is_empty() {
            text += Stroke::GAP;
        }
        stroke.write(&mut text);
    }
    text
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedPuzzle {
    given: Vec<Vec<i8>>,
    solution: Vec<Vec<i8>>,
    inlet: [i32; 2],
    cursor: [i32; 2],
    picked: u8,
    attempt: SavedAttempt,
    /// The moves from the start to the checkpoint, written as in a history.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    checkpoint: Option<String>,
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
            checkpoint: game.checkpoint.as_ref().map(|checkpoint| written(&checkpoint.moves)),
        }
    }

    /// Returns `None` if no play could have led to the saved puzzle.
    pub(crate) fn restore(self) -> Option<PuzzleScreen> {
        let given = Field::from_numbers(&self.given, self.inlet.into())?;
        let solution = Field::from_numbers(&self.solution, self.inlet.into())?;
        let size = given.size();
        let agrees = |cell| match (given.plots[cell], solution.plots[cell]) {
            (Plot::Empty, solved) => solved != Plot::Rock,
            (fixed, solved) => fixed == solved,
        };
        let is_valid = Game::Canal.allows(size)
            && size == solution.size()
            && size.cells().all(agrees)
            && size.contains(self.cursor.into())
            && is_solved(&solution);
        if !is_valid {
            return None;
        }
        let attempt = self.attempt.restore(Game::Canal, Rc::new(Puzzle { given, solution }))?;
        let mut game = PuzzleScreen::new(attempt, self.cursor.into(), self.picked.try_into().ok()?);
        if let Some(text) = self.checkpoint {
            let moves = text.split_whitespace().map(Stroke::read).collect::<Option<_>>()?;
            game.checkpoint = Some(Checkpoint::after(moves, game.puzzle())?);
        }
        (game.attempt.deal.mode() != Mode::Classic).then_some(game)
    }
}
