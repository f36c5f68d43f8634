//! What can go wrong with the save, and what the player is told.

use crate::base::text::Text;

/// What went wrong with the save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SaveError {
    Restored,
    Lost,
    Newer,
    Busy,
    Failed,
}

impl SaveError {
    pub(crate) fn text(self) -> Text {
        match self {
            Self::Restored => Text::SaveRestored,
            Self::Lost => Text::SaveLost,
            Self::Newer => Text::SaveNewer,
            Self::Busy => Text::SaveBusy,
            Self::Failed => Text::SaveFailed,
        }
    }
}
