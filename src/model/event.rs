//! What the game tells its host, for pictures, sounds and the state line.

use super::action::Action;
use super::score::Score;
use crate::base::grid::{Cell, Direction};
use crate::content::read::ReadError;
use crate::rules::canal::classic::Refusal;
use crate::rules::harvest::step::Shift;
use crate::rules::maze::Digit;

/// What an input brought about. The rules are done with it; pictures and sounds follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Another screen, round or position is shown, so nothing that was moving still applies.
    SceneChanged,
    Stepped {
        from: Cell,
        to: Cell,
    },
    Bumped(Direction),
    /// What was in the way of a bump.
    Blocked(Cell),
    Shifted(Shift),
    Drained(Cell),
    /// With how many cells the water runs through to get there.
    Ripened(Cell, u32),
    /// With how many digits were taken before it.
    Took(Digit, usize),
    /// A maze or a puzzle is finished, on this cell.
    Cleared(Cell, Score),
    /// A round that was finished earlier has come back onto the screen.
    Reopened(Score),
    Laid(Cell),
    Lifted,
    /// With how many cells the water runs through to get there.
    Watered(Cell, u32),
    /// The ending has begun.
    Finale,
    QueueMoved,
    Spent,
    Won {
        coins: u32,
    },
    Lost,
    Refused(Refusal),
    /// What a hint recommends, and the cell on which to do it.
    Hinted(Action, Option<Cell>),
    Notice(String),
    /// A notice of why a key has done nothing.
    NoEffectReason(String),
    /// A notice that takes longer to read.
    Advice(String),
    /// A notice of an achievement.
    Achieved(String),
    /// A notice about saving, which stays longer.
    Warning(String),
    /// A dialog tells the player why.
    NotOpened(ReadError),
    /// How a maze file was taken.
    Read {
        statement: String,
        is_inferred: bool,
    },
    /// No warning holds any more.
    SavingAgain,
    Copied(String),
    WantsPaste,
    /// With a title for the dialog.
    WantsFile(String),
    WantsExport,
    /// With its text.
    WantsLevelFile(String),
    /// To this file.
    Exported(String),
    VolumeChanged,
}
