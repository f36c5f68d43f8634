//! The save's main part: the settings, the records, and the mode in which each game was last played.

use super::{VERSION, fields_of, records, settings};
use crate::base::text::Text;
use crate::content::deal::{Game, Mode};
use crate::model::records::Records;
use crate::model::save_error::Damage;
use crate::model::settings::{LastModes, Settings};
use serde_json::{Value, json};

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Contents {
    pub(crate) settings: Settings,
    pub(crate) records: Records,
    pub(crate) modes: LastModes,
}

#[derive(Clone, Default)]
pub(crate) struct MainPart {
    /// As it was last read or written, with any fields that this release does not know.
    pub(crate) json: Value,
    /// The name under which this run of the program keeps its counts.
    pub(crate) run: String,
}

impl MainPart {
    pub(crate) fn read(&mut self, damage: &mut Vec<Damage>) -> Contents {
        fields_of(&mut self.json);
        let mut modes = LastModes::default();
        for game in Game::ALL {
            let saved = &self.json["modes"][game.tag()];
            match saved.as_str().and_then(Mode::from_tag).filter(|&mode| game.has(mode)) {
                Some(mode) => modes.set(game, mode),
                None if saved.is_null() => {}
                None => damage.push(Damage::Part(Text::LastMode)),
            }
        }
        Contents {
            settings: settings::read(&self.json["settings"], damage),
            records: records::read(&mut self.json["records"], damage),
            modes,
        }
    }

    pub(crate) fn write(&mut self, contents: &Contents) {
        self.json["version"] = json!(VERSION);
        settings::write(&contents.settings, &mut self.json["settings"]);
        records::write(&contents.records, &self.run, &mut self.json["records"]);
        for game in Game::ALL {
            // Practice is never saved, so Classic takes its place.
            let mode = match contents.modes.of(game) {
                Mode::Practice => Mode::Classic,
                mode => mode,
            };
            fields_of(&mut self.json["modes"]).insert(game.tag().into(), mode.tag().into());
        }
    }

    /// Takes in the records of another, and returns those of both.
    pub(crate) fn merge(&mut self, theirs: &Self, damage: &mut Vec<Damage>) -> Records {
        records::raise(&mut self.json["records"], &theirs.json["records"]);
        records::read(&mut self.json["records"], damage)
    }
}
