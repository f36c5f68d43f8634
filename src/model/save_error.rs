//! What can go wrong with the save, and what the player is told.

use crate::base::text::Text;
use crate::content::deal::{Game, Mode};

/// Why progress is not being saved just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SaveError {
    Newer,
    Busy,
    Failed,
    /// A browser gives no storage, or no more.
    NoRoom,
}

impl SaveError {
    pub(crate) fn text(self) -> Text {
        match self {
            Self::Newer => Text::SaveNewer,
            Self::Busy => Text::SaveBusy,
            Self::NoRoom => Text::SaveNoRoom,
            Self::Failed => Text::SaveFailed,
        }
    }
}

/// Something in the save that could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Damage {
    /// The main file, for which the copy before it stands in.
    Restored,
    /// The main file and that copy.
    Lost,
    /// A setting or a record, by its name.
    Part(Text),
    Round(Game, Mode),
}
