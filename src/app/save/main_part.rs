//! The save's main part: the settings, the records, and the mode in which each game was last played.

use super::{VERSION, fields_of, records, settings};
use crate::base::text::Text;
use crate::content::deal::{Game, Mode};
use crate::model::records::Records;
use crate::model::save_error::Damage;
use crate::model::settings::{LastModes, Settings};
use serde_json::{Value, json};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Contents {
    pub(crate) settings: Settings,
    pub(crate) records: Records,
    pub(crate) modes: LastModes,
}

impl Contents {
    pub(crate) fn read(json: &Value, damage: &mut Vec<Damage>) -> Self {
        let mut modes = LastModes::default();
        for game in Game::ALL {
            let saved = &json["modes"][game.tag()];
            match saved.as_str().and_then(Mode::from_tag).filter(|&mode| game.has(mode)) {
                Some(mode) => modes.set(game, mode),
                None if saved.is_null() => {}
                None => damage.push(Damage::Part(Text::LastMode)),
            }
        }
        Self {
            settings: settings::read(&json["settings"], damage),
            records: records::read(&json["records"], damage),
            modes,
        }
    }

    /// Fields of `json` that this release does not know stay as they are.
    pub(crate) fn write(&self, json: &mut Value) {
        fields_of(json).insert("version".into(), json!(VERSION));
        settings::write(&self.settings, &mut json["settings"]);
        records::write(&self.records, &mut json["records"]);
        for game in Game::ALL {
            fields_of(&mut json["modes"])
                .insert(game.tag().into(), self.modes.of(game).tag().into());
        }
    }

    /// Repeats here what `edited` has changed since it was `base`.
    pub(crate) fn reapply(&mut self, base: &Self, edited: &Self) {
        self.settings.reapply(&base.settings, &edited.settings);
        for game in Game::ALL {
            if edited.modes.of(game) != base.modes.of(game) {
                self.modes.set(game, edited.modes.of(game));
            }
        }
        // Records only grow, until they are erased. An erasure outweighs all that came before it.
        match edited.records.erasures.cmp(&self.records.erasures) {
            std::cmp::Ordering::Less => {}
            std::cmp::Ordering::Equal => self.records.merge(&edited.records),
            std::cmp::Ordering::Greater => self.records = edited.records.clone(),
        }
    }
}
