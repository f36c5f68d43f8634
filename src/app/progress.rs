//! All that is kept between runs.

use crate::content::deal::{Game, Mode};
use crate::model::last_modes::LastModes;
use crate::model::records::Records;
use crate::model::settings::Settings;
use crate::screens::games::Screen;
use std::collections::BTreeMap;

#[derive(Default)]
pub(crate) struct Progress {
    pub(crate) settings: Settings,
    pub(crate) records: Records,
    /// The round in hand in each mode of each game.
    pub(super) screens: BTreeMap<(Game, Mode), Screen>,
    pub(super) modes: LastModes,
}

#[cfg(test)]
impl Progress {
    /// All of it as a value that can be compared.
    pub(crate) fn snapshot(&self) -> String {
        String::from_utf8(super::save::Save::of(self).to_json()).unwrap()
    }
}
