//! All that is kept between runs, and how it becomes the parts of a save.

use super::save::main_part::{Contents, MainPart};
use super::save::saved_rounds::{SavedRounds, name_of};
use super::save::{Changes, DAMAGED, LEVEL, MAIN, Parts, VERSION, bundle, format_1, version_of};
use crate::content::deal::{Game, Mode};
use crate::model::library::Library;
use crate::model::records::Records;
use crate::model::save_error::Damage;
use crate::model::settings::{LastModes, Settings};
use crate::screens::games::RoundScreen;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

#[derive(Default)]
pub(crate) struct Progress {
    pub(crate) settings: Settings,
    pub(crate) records: Records,
    pub(super) modes: LastModes,
    /// The round in hand in each mode that has been played in this run.
    pub(super) screens: BTreeMap<(Game, Mode), RoundScreen>,
    /// Those of them that may be ahead of the shelf.
    pub(super) played: BTreeSet<(Game, Mode)>,
    pub(super) saved_rounds: SavedRounds,
    pub(super) library: Library,
    pub(super) main: MainPart,
    /// What the main part holds on the disk. `None` if it must be written in any case.
    pub(super) saved: Option<Contents>,
}

impl Progress {
    /// `run` must differ from that of any other run, on any computer.
    pub(crate) fn open(mut parts: Parts, run: String, damage: &mut Vec<Damage>) -> Self {
        let mut json = parts.remove(MAIN).map(Arc::unwrap_or_clone).unwrap_or_default();
        let is_left = |name: &String, _: &mut _| {
            name.starts_with(bundle::LEFT_BY_A_COPY) && !name.contains(DAMAGED)
        };
        let left: Parts = parts.extract_if(.., is_left).collect();
        let levels = parts.extract_if(.., |name, _| name.starts_with(LEVEL));
        let library =
            Library::new(levels.filter_map(|(name, text)| {
                Some((name[LEVEL.len()..].into(), text.as_str()?.into()))
            }));
        let (mut saved_rounds, version) = (SavedRounds::new(parts, damage), version_of(&json));
        if version == Ok(1) {
            json = format_1::migrate(&json, &mut saved_rounds, damage);
        }
        let mut main = MainPart { json, run };
        let contents = main.read(damage);
        let saved = (version == Ok(VERSION) && damage.is_empty()).then(|| contents.clone());
        let Contents { settings, records, modes } = contents;
        let mut progress = Self {
            settings,
            records,
            modes,
            saved_rounds,
            library,
            main,
            saved,
            ..Self::default()
        };
        for (name, part) in left {
            if let Ok(parts) = bundle::unpack(&part) {
                progress.merge(Self::open(parts, String::new(), damage), damage);
                progress.saved_rounds.changes.insert(name, None);
            }
        }
        progress
    }

    /// Adds what another save has earned and begun. The settings stay ours.
    /// The rounds in hand are put on the shelf, since theirs may take their place.
    pub(super) fn merge(&mut self, mut theirs: Self, damage: &mut Vec<Damage>) {
        self.bring_parts_up_to_date();
        theirs.bring_parts_up_to_date();
        self.records = self.main.merge(&theirs.main, damage);
        self.saved_rounds.merge(theirs.saved_rounds, damage);
        self.library.merge(theirs.library);
        self.screens.retain(|&(_, mode), _| mode == Mode::Practice);
    }

    fn bring_parts_up_to_date(&mut self) {
        self.shelve_what_was_played();
        self.main.write(&self.contents());
        self.saved = None;
    }

    /// For a copy of the game that has not been able to write: goes on from the save as it is now.
    /// The round on the screen stays there, if it has been played.
    pub(super) fn go_on_from(&mut self, save: Self, shown: Option<(Game, Mode)>) {
        self.shelve_what_was_played();
        let mut ours = std::mem::replace(self, save);
        (self.settings, self.modes) = (ours.settings.clone(), ours.modes.clone());
        let shown = shown.and_then(|slot| ours.screens.remove_entry(&slot));
        let is_changed = shown
            .as_ref()
            .is_some_and(|(_, screen)| ours.saved_rounds.changes.contains_key(&name_of(screen)));
        ours.saved_rounds.forget_unchanged();
        ours.library.forget_unchanged();
        self.merge(ours, &mut Vec::new());
        let Some((slot, mut screen)) = shown else { return };
        if let Some(other) = self
            .saved_rounds
            .restore(&name_of(&screen), &mut Vec::new())
            .filter(|_| slot.1 != Mode::Practice)
        {
            if (!is_changed || screen.round_progress().moves == 0) && !other.is_over() {
                screen = other;
            } else {
                screen.absorb(&other);
            }
        }
        self.saved_rounds.keep_in_front(&screen);
        self.screens.insert(slot, screen);
    }

    /// The records and the rounds that have not been written, as a part to leave for whoever writes.
    pub(crate) fn unsaved_part(&mut self) -> (String, Value) {
        self.bring_parts_up_to_date();
        let (mut saved_rounds, mut library) = (self.saved_rounds.clone(), self.library.clone());
        saved_rounds.forget_unchanged();
        library.forget_unchanged();
        (
            format!("{}{}", bundle::LEFT_BY_A_COPY, self.main.run),
            self.bundle_with(&saved_rounds, &library),
        )
    }

    /// All of it, to be opened on another computer.
    pub(crate) fn export(&mut self) -> Value {
        self.bring_parts_up_to_date();
        self.bundle_with(&self.saved_rounds, &self.library)
    }

    fn bundle_with(&self, saved_rounds: &SavedRounds, library: &Library) -> Value {
        let mut parts = saved_rounds.whole_parts();
        parts.insert(MAIN.into(), self.main.json.clone().into());
        parts.extend(
            library.in_order().into_iter().map(|(stem, level)| {
                (format!("{LEVEL}{stem}"), Arc::new(level.text.clone().into()))
            }),
        );
        bundle::pack(parts)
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
                self.saved_rounds.keep(screen);
            }
        }
    }

    /// The parts that have changed since the last call.
    pub(crate) fn take_changes(&mut self) -> Changes {
        self.shelve_what_was_played();
        let mut changes = self.take_main_change();
        changes.append(&mut self.saved_rounds.changes);
        for (stem, text) in self.library.take_changes() {
            changes.insert(format!("{LEVEL}{stem}"), text.map(|text| Arc::new(text.into())));
        }
        changes
    }

    /// The same, of the settings and records alone.
    pub(crate) fn take_main_change(&mut self) -> Changes {
        let contents = self.contents();
        if self.saved.as_ref() == Some(&contents) {
            return Changes::new();
        }
        self.main.write(&contents);
        self.saved = Some(contents);
        [(MAIN.into(), Some(self.main.json.clone().into()))].into()
    }

    /// All but the settings and the player's own levels.
    pub(super) fn erase(&mut self) {
        (self.records, self.modes, self.saved) = Default::default();
        self.main.json["records"].take();
        self.screens.clear();
        self.saved_rounds.clear();
    }

    /// All of it as a value that can be compared.
    #[cfg(test)]
    pub(crate) fn snapshot(&self) -> String {
        let mut saved_rounds = self.saved_rounds.clone();
        self.screens.values().for_each(|screen| saved_rounds.keep(screen));
        let rounds: Vec<_> =
            saved_rounds.names().iter().map(|name| saved_rounds.round(name)).collect();
        let modes = Game::ALL.map(|game| self.modes.of(game));
        format!("{:?} {:?} {modes:?} {}", self.settings, self.records, serde_json::json!(rounds))
    }
}
