//! What can go wrong with the save, and what the player is told.

use crate::base::text::Text;
use crate::content::deal::{Game, Mode};

/// Why progress is not being saved just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SaveError {
    /// A newer version of the game wrote the save, so this one must not overwrite it.
    Newer,
    /// Another program keeps the save locked, as an older release does while it runs.
    Busy,
    /// The save could not be read or written.
    Failed,
    /// The browser gives no storage, or its storage is full.
    StorageFull,
}

impl SaveError {
    pub(crate) fn text(self) -> Text {
        match self {
            Self::Newer => Text::SaveNewer,
            Self::Busy => Text::SaveBusy,
            Self::StorageFull => Text::SaveNoRoom,
            Self::Failed => Text::SaveFailed,
        }
    }
}

/// Something in the save that could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Damage {
    /// The main file was damaged, and its previous copy was loaded instead.
    Restored,
    /// Both the main file and its previous copy were damaged.
    Lost,
    /// One setting or record was damaged. The text names it for the player.
    Part(Text),
    /// The saved round of this game and mode was damaged.
    Round(Game, Mode),
}
