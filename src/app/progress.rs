//! All that is kept between runs, and how it becomes the parts of a save.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::save::main_part::{Contents, MainPart};
use super::save::shelf::Shelf;
use super::save::{Changes, MAIN, Parts, VERSION, format_1, version_of};
use crate::content::deal::{Game, Mode};
use crate::model::last_modes::LastModes;
use crate::model::records::Records;
use crate::model::save_error::Damage;
use crate::model::settings::Settings;
use crate::screens::games::Screen;

#[derive(Default)]
pub(crate) struct Progress {
    pub(crate) settings: Settings,
    pub(crate) records: Records,
    pub(super) modes: LastModes,
    /// The round in hand in each mode that has been played in this run.
    pub(super) screens: BTreeMap<(Game, Mode), Screen>,
    /// Those of them that may be ahead of the shelf.
    pub(super) played: BTreeSet<(Game, Mode)>,
    pub(super) shelf: Shelf,
    pub(super) main: MainPart,
    /// What the main part holds on the disk. `None` if it must be written in any case.
    pub(super) saved: Option<Contents>,
}

impl Progress {
    /// `run` must differ from that of any other run, on any computer.
    pub(crate) fn open(mut parts: Parts, run: String, damage: &mut Vec<Damage>) -> Self {
        let mut json = parts.remove(MAIN).map(Arc::unwrap_or_clone).unwrap_or_default();
        let (mut shelf, version) = (Shelf::new(parts, damage), version_of(&json));
        if version == Ok(1) {
            json = format_1::migrate(&json, &mut shelf, damage);
        }
        let mut main = MainPart { json, run };
        let contents = main.read(damage);
        let saved = (version == Ok(VERSION) && damage.is_empty()).then(|| contents.clone());
        let Contents { settings, records, modes } = contents;
        Self { settings, records, modes, shelf, main, saved, ..Self::default() }
    }

    pub(super) fn contents(&self) -> Contents {
        Contents {
            settings: self.settings.clone(),
            records: self.records.clone(),
            modes: self.modes.clone(),
        }
    }

    pub(super) fn shelve_what_was_played(&mut self) {
        for slot in std::mem::take(&mut self.played) {
            if let Some(screen) = self.screens.get(&slot) {
                self.shelf.keep(screen);
            }
        }
    }

    /// The parts that have changed since the last call.
    pub(crate) fn take_changes(&mut self) -> Changes {
        self.shelve_what_was_played();
        let (mut changes, contents) = (std::mem::take(&mut self.shelf.changes), self.contents());
        if self.saved.as_ref() != Some(&contents) {
            self.main.write(&contents);
            changes.insert(MAIN.into(), Some(self.main.json.clone().into()));
            self.saved = Some(contents);
        }
        changes
    }

    /// All but the settings.
    pub(super) fn erase(&mut self) {
        (self.records, self.modes, self.saved) = Default::default();
        self.main.json["records"].take();
        self.screens.clear();
        self.shelf.clear();
    }

    /// All of it as a value that can be compared.
    #[cfg(test)]
    pub(crate) fn snapshot(&self) -> String {
        let mut shelf = self.shelf.clone();
        self.screens.values().for_each(|screen| shelf.keep(screen));
        let rounds: Vec<_> = shelf.names().iter().map(|name| shelf.round(name)).collect();
        let modes = Game::ALL.map(|game| self.modes.of(game));
        format!("{:?} {:?} {modes:?} {}", self.settings, self.records, serde_json::json!(rounds))
    }
}
