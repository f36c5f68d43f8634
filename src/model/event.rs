//! What the game tells its host: events, which drive animations and sounds, and the state line.

use super::action::Action;
use super::score::Score;
use crate::base::grid::{Cell, Direction};
use crate::content::read::ReadError;
use crate::rules::canal::classic::Refusal;
use crate::rules::harvest::step::Shift;
use crate::rules::maze::Digit;
use serde::Serialize;
use serde_json::{Value, json};

/// Something that an input has caused. The game's state has changed already, and animations and
/// sounds follow from this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Another screen, round or position is shown, so nothing that was moving still applies.
    SceneChanged,
    Stepped {
        from: Cell,
        to: Cell,
    },
    /// A step in this direction was blocked.
    Bumped(Direction),
    /// This cell was in the way of a step.
    Blocked(Cell),
    /// A Harvest piece was pushed or carried.
    Shifted(Shift),
    /// The Harvest piece on this cell was cut off from the water.
    Drained(Cell),
    /// The digit on this cell has ripened. The number is how many cells the water runs through to
    /// get there, which delays the animation.
    Ripened(Cell, u32),
    /// The weed on this cell has grown. The number delays the animation, as for [`Self::Ripened`].
    Grew(Cell, u32),
    /// The gate on this cell has opened. The number delays the animation, as for [`Self::Ripened`].
    GateOpened(Cell, u32),
    GateShut(Cell),
    /// A digit was taken. The number is how many were taken before it.
    Took(Digit, usize),
    /// A round with a par was finished, by a move on this cell.
    Cleared(Cell, Score),
    /// A round that was finished earlier has come back onto the screen.
    Reopened(Score),
    Laid(Cell),
    /// A piece was lifted, or some other small edit was made.
    Lifted,
    /// Water has reached this cell. The number is how many cells it runs through to get there,
    /// which delays the animation.
    Watered(Cell, u32),
    /// The closing scene, which follows a game's last level, has begun.
    Finale,
    /// A built-in level of Harvest has come onto the screen.
    Arrived,
    /// A win has completed a chapter of Harvest.
    ChapterFinished,
    /// The valley is shown with fields that were not in bloom when it was last seen.
    Flourished,
    /// The smiley has gone to another field of the valley.
    Hopped,
    QueueMoved,
    /// Coins were paid for a skill.
    Spent,
    /// A round of Classic Canal was won, and paid this many coins.
    Won {
        coins: u32,
    },
    /// A round of Classic Canal was lost.
    Lost,
    Refused(Refusal),
    /// What a hint recommends, and the cell on which to do it.
    Hinted(Action, Option<Cell>),
    /// A short message for the player, which the next move dismisses.
    Notice(String),
    /// A notice that says why a key has done nothing.
    NoEffectReason(String),
    /// A notice that takes longer to read, and so stays through the next moves.
    Advice(String),
    /// A notice that an achievement was earned.
    Achieved(String),
    /// A notice about saving, which stays longer.
    Warning(String),
    /// A file could not be opened. A dialog tells the player why.
    NotOpened(ReadError),
    /// A maze file was opened. `statement` says how it was understood, and `is_inferred` whether
    /// that took some guessing.
    Read {
        statement: String,
        is_inferred: bool,
    },
    /// Saving works again, so the warnings about it no longer hold.
    SavingAgain,
    /// The host should put this text on the clipboard.
    Copied(String),
    /// The host should open the share sheet with this text.
    Shared(String),
    /// The host should hand over what is on the clipboard.
    WantsPaste,
    /// The host should let the player choose a file, in a dialog with this title.
    WantsFile(String),
    /// The host should look whether other programs have changed the player's level files.
    WantsLevels,
    /// The host should write the player's progress to a file.
    WantsExport,
    /// The host should write this text as a level file.
    WantsLevelFile(String),
    /// The host should write this text as a pack of levels.
    WantsPackFile(String),
    /// An export was written to this path.
    Exported(String),
    VolumeChanged,
}

/// One JSON line of `--headless` and `--trace`, to which each part of the game adds its fields.
#[derive(Default)]
pub(crate) struct StateLine(serde_json::Map<String, Value>);

impl StateLine {
    pub(crate) fn set(&mut self, field: &str, value: impl Serialize) {
        self.0.insert(field.into(), json!(value));
    }

    pub(crate) fn into_json(self) -> Value {
        self.0.into()
    }
}
