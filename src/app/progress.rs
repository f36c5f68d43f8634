//! All that is kept between runs, and how it becomes the parts of a save.
//!
//! Progress from elsewhere comes in two ways. An export has nothing in common with this save that is
//! known, so [`Progress::merge`] only ever adds. Another copy of the game shares this save, so
//! [`Progress::catch_up`] knows what each has changed, and keeps removals too.

use super::open_round::OpenRound;
use super::save::main_part::Contents;
use super::save::saved_rounds::{SavedRounds, State};
use super::save::{Changes, DAMAGED, MAIN, Parts, VERSION, bundle, levels, migration, version_of};
use crate::content::deal::Mode;
use crate::model::library::{Library, Location};
use crate::model::records::Records;
use crate::model::save_error::Damage;
use crate::model::settings::{LastModes, Settings};
use serde_json::Value;
use std::sync::Arc;

/// The name of the part that lists the stems of My levels in the player's order.
const LEVEL_ORDER: &str = "order";

/// What another copy of the game has done to the open round.
#[derive(PartialEq, Eq)]
pub(super) enum Fate {
    Unchanged,
    PlayedOn,
    /// The other copy has finished it and gone on to another.
    Finished,
    Erased,
}

#[derive(Default)]
pub(crate) struct Progress {
    pub(crate) settings: Settings,
    pub(crate) records: Records,
    pub(super) modes: LastModes,
    pub(super) open_round: Option<OpenRound>,
    pub(super) saved_rounds: SavedRounds,
    pub(super) library: Library,
    /// The name of this run of the program, which no other run has on any computer.
    pub(super) run: String,
    /// The main part as it was last read or written, with any fields that this release does not know.
    pub(super) main: Value,
    /// What `main` holds. It is `None` if the main part must be written in any case.
    pub(super) written: Option<Contents>,
}

impl Progress {
    pub(crate) fn open(mut parts: Parts, run: String, damage: &mut Vec<Damage>) -> Self {
        let mut main = parts.remove(MAIN).map(Arc::unwrap_or_clone).unwrap_or_default();
        let is_bundle = |name: &String, _: &mut _| {
            name.starts_with(bundle::LEFT_BY_A_COPY) && !name.contains(DAMAGED)
        };
        let bundles: Parts = parts.extract_if(.., is_bundle).collect();
        let library = levels::take_library(&mut parts);
        let mut classic_canal = parts.get("canal-classic").map(|part| part["round"].clone());
        let mut saved_rounds = SavedRounds::new(parts, damage);

        let version = version_of(&main);
        if version == Ok(1) {
            classic_canal = main.get("canal").cloned();
            main = migration::from_format_1(&main, &mut saved_rounds, damage);
        }
        let known_damage = damage.len();
        let mut contents = Contents::read(&main, damage);
        // Without a main part, as after damage, the round still tells how many coins there were.
        if version != Ok(VERSION) {
            migration::from_format_2(
                &classic_canal.unwrap_or_default(),
                &saved_rounds,
                &mut contents.records,
            );
        }
        let is_up_to_date = version == Ok(VERSION) && damage.len() == known_damage;
        let written = is_up_to_date.then(|| contents.clone());
        let Contents { settings, records, modes } = contents;
        let mut progress = Self {
            settings,
            records,
            modes,
            open_round: None,
            saved_rounds,
            library,
            run,
            main,
            written,
        };
        for (name, part) in bundles {
            if let Ok(parts) = bundle::unpack(&part) {
                progress.merge(Self::open(parts, String::new(), damage), damage);
                progress.saved_rounds.remove_foreign(name);
            }
        }
        progress.read_level_order();
        progress
    }

    fn read_level_order(&mut self) {
        let saved = self.saved_rounds.other_part(LEVEL_ORDER);
        let order = saved.and_then(|order| serde_json::from_value(Value::clone(&order)).ok());
        self.library.order = order.unwrap_or_default();
    }

    /// Call this after the order of My levels has changed.
    pub(super) fn keep_level_order(&mut self) {
        if !self.library.order.is_empty() {
            self.saved_rounds.keep_other_part(LEVEL_ORDER, self.library.order.clone().into());
        }
    }

    /// Whether a main part can be read without resetting anything.
    pub(crate) fn is_main_part_whole(main: &Value) -> bool {
        let mut damage = Vec::new();
        Contents::read(main, &mut damage);
        damage.is_empty()
    }

    /// The name under which this run counts. It changes at an erasure, so that the counts from
    /// before and after are both there once an export has brought the old ones back.
    pub(crate) fn account(&self) -> String {
        match self.records.erasures {
            0 => self.run.clone(),
            erasures => format!("{}-{erasures}", self.run),
        }
    }

    /// Adds what another save has earned, begun and made. The settings stay ours.
    pub(super) fn merge(&mut self, mut theirs: Self, damage: &mut Vec<Damage>) {
        self.keep_open_round();
        self.open_round = None;
        self.records.merge(&theirs.records);
        self.library.merge(&theirs.library);
        self.saved_rounds.merge_unknown_parts(&theirs.saved_rounds);
        self.read_level_order();
        // The latest goes first, so that a mode which has no round here goes on from that one.
        let mut names = theirs.saved_rounds.names();
        names.sort_by_key(|name| !theirs.saved_rounds.is_latest(name));
        for name in names {
            if !self.has_finished_since(&name, &theirs.saved_rounds) {
                self.saved_rounds.merge_round(&name, &mut theirs.saved_rounds, damage);
            }
        }
    }

    /// Whether a round of another save is only the beginning of the best route that is kept here.
    fn has_finished_since(&self, name: &str, theirs: &SavedRounds) -> bool {
        let Some(best) = self.records.best_routes.get(name) else { return false };
        theirs.read(name).is_some_and(|round| round.is_only_on_the_way(best))
    }

    /// Goes on from `stored`, which is the save as another copy has left it. `base` is the save as
    /// this copy last knew it, and all that this copy has changed since then is done again on top.
    pub(super) fn catch_up(
        &mut self,
        mut base: Parts,
        stored: Parts,
        damage: &mut Vec<Damage>,
    ) -> Fate {
        self.keep_open_round();
        if !stored.contains_key(MAIN) {
            // The whole save was deleted from outside. No player asked for that in the game.
            base.clear();
        }
        let base = Self::open(base, String::new(), &mut Vec::new());
        let mut ours = std::mem::replace(self, Self::open(stored, self.run.clone(), damage));

        let mut contents = self.contents();
        contents.reapply(&base.contents(), &ours.contents());
        self.settings = contents.settings;
        self.records = contents.records;
        self.modes = contents.modes;
        self.library.reapply(&base.library, &ours.library);
        self.saved_rounds.reapply(&base.saved_rounds, &mut ours.saved_rounds, damage);
        self.read_level_order();

        let Some(mut round) = ours.open_round.take() else { return Fate::Unchanged };
        let name = round.screen.part_name();
        let is_same = self.saved_rounds.has_same_round(&ours.saved_rounds, &name);
        if is_same || round.screen.mode() == Mode::Practice {
            self.read_records_into(&mut round.screen);
            self.open_round = Some(round);
            return Fate::Unchanged;
        }
        if let Some(mut screen) = self.saved_rounds.restore(&name, damage) {
            self.read_records_into(&mut screen);
            self.open_round = Some(OpenRound::new(screen, round.origin));
            return Fate::PlayedOn;
        }
        if self.records.erasures > ours.records.erasures {
            return Fate::Erased;
        }
        // A round that is untouched or finished is pruned when another is opened, and may stay here.
        let is_unfinished = State::of(&round.screen) == State::Unfinished;
        self.open_round = Some(round);
        if is_unfinished { Fate::Finished } else { Fate::Unchanged }
    }

    /// All of it as one value, to be opened on another computer.
    pub(crate) fn export(&mut self) -> Value {
        self.keep_open_round();
        let mut main = self.main.clone();
        self.contents().write(&mut main);
        let mut parts = self.saved_rounds.undamaged_parts();
        parts.insert(MAIN.into(), main.into());
        for (stem, level) in self.library.in_order() {
            if let Some(text) = level.text() {
                parts.insert(
                    levels::part_name(&Location::Listed(stem.into())),
                    Arc::new(text.into()),
                );
            }
        }
        bundle::pack(parts)
    }

    pub(super) fn contents(&self) -> Contents {
        Contents {
            settings: self.settings.clone(),
            records: self.records.clone(),
            modes: self.modes.clone(),
        }
    }

    /// The parts that have changed since the last call.
    pub(crate) fn take_changes(&mut self) -> Changes {
        self.keep_open_round();
        let mut changes = std::mem::take(&mut self.saved_rounds.changes);
        for (location, file) in self.library.take_changes() {
            changes.insert(
                levels::part_name(&location),
                file.map(|file| levels::part_of(file).into()),
            );
        }
        let is_written = self.written.as_ref().is_some_and(|written| {
            written.settings == self.settings
                && written.modes == self.modes
                && written.records == self.records
        });
        if !is_written {
            let contents = self.contents();
            contents.write(&mut self.main);
            self.written = Some(contents);
            changes.insert(MAIN.into(), Some(self.main.clone().into()));
        }
        changes
    }

    /// Erases all but the settings and the player's own levels.
    pub(super) fn erase(&mut self) {
        let erasures = self.records.erasures.saturating_add(1);
        self.records = Records { erasures, ..Records::default() };
        self.modes = LastModes::default();
        if let Some(fields) = self.main.as_object_mut() {
            fields.remove("records");
        }
        self.open_round = None;
        self.saved_rounds.clear();
    }

    /// All of it as a value that can be compared.
    #[cfg(test)]
    pub(crate) fn snapshot(&self) -> String {
        let mut saved_rounds = self.saved_rounds.clone();
        let open = self.open_round.as_ref().map(|round| &round.screen);
        open.inspect(|screen| saved_rounds.keep(screen, super::save::saved_rounds::Origin::Own));
        let rounds: std::collections::BTreeMap<_, _> = saved_rounds
            .names()
            .into_iter()
            .map(|name| (name.clone(), saved_rounds.round(&name)))
            .collect();
        let modes = crate::content::deal::Game::ALL.map(|game| self.modes.of(game));
        format!("{:?} {:?} {modes:?} {}", self.settings, self.records, serde_json::json!(rounds))
    }
}
