//! The save in the browser's storage: a key for each part. `docs/web.md` tells how tabs share it.

use crate::app::save::{self, Changes, DAMAGED, MAIN, Parts, Unreadable};
use crate::app::{App, Progress};
use crate::model::save_error::{Damage, SaveError};
use crate::model::settings::Settings;
use std::collections::BTreeMap;
use std::sync::Arc;

pub(super) struct Storage {
    run: String,
    /// What has been handed to the browser, until it has taken it.
    unwritten: Changes,
    is_newer: bool,
    /// Whether the browser has refused the last write, or gives no storage at all.
    is_refused: bool,
}

impl Storage {
    pub(super) fn new(run: String, is_available: bool) -> Self {
        Self { run, unwritten: Changes::new(), is_newer: false, is_refused: !is_available }
    }

    /// The save as the browser holds it, with what it has refused to hold.
    pub(super) fn open(
        &mut self,
        stored: &BTreeMap<String, String>,
        damage: &mut Vec<Damage>,
    ) -> Progress {
        let mut parts = Parts::new();
        for (name, text) in stored {
            let part = save::parse(text.as_bytes());
            let version = save::version_of(&part);
            self.is_newer |= name == MAIN && version == Err(Unreadable::Newer);
            if part.is_null() || name == MAIN && version == Err(Unreadable::Damaged) {
                damage.extend(if name == MAIN {
                    Some(Damage::Lost)
                } else {
                    save::damage_to(name)
                });
                self.keep_original(name, text);
                self.unwritten.entry(name.clone()).or_default();
            } else {
                parts.insert(name.clone(), Arc::new(part));
            }
        }
        for (name, part) in self.unwritten.iter().filter(|(name, _)| *name != MAIN) {
            parts.remove(name);
            parts.extend(part.clone().map(|part| (name.clone(), part)));
        }
        parts.retain(|_, _| !self.is_newer);
        let progress = Progress::open(parts, self.run.clone(), damage);
        if let Some(original) = stored.get(MAIN).filter(|_| !damage.is_empty()) {
            self.keep_original(MAIN, original);
        }
        progress
    }

    fn keep_original(&mut self, name: &str, text: &str) {
        let place = format!("{name}{DAMAGED}{:08x}", crc32fast::hash(text.as_bytes()));
        self.unwritten.insert(place, Some(Arc::new(text.into())));
    }

    /// Goes on from what another tab has stored. Returns whether that lacks records of ours. Only
    /// then is it answered with a write, so that two tabs cannot keep each other writing.
    pub(super) fn catch_up(
        &mut self,
        app: &mut App,
        stored: &BTreeMap<String, String>,
        is_unsaved: bool,
    ) -> bool {
        let theirs = self.open(stored, &mut Vec::new());
        if self.is_newer {
            return false;
        }
        let (settings, records) = (theirs.settings.clone(), theirs.records.clone());
        app.take_over(theirs);
        if !is_unsaved && self.unwritten.is_empty() {
            app.progress.settings =
                Settings { full_screen: app.progress.settings.full_screen, ..settings };
        }
        app.progress.records != records
    }

    /// What the browser is to write.
    pub(super) fn take(
        &mut self,
        progress: &mut Progress,
    ) -> Option<BTreeMap<String, Option<String>>> {
        self.unwritten.extend(progress.take_changes());
        let texts = self
            .unwritten
            .iter()
            .map(|(name, part)| (name.clone(), part.as_ref().map(|part| part.to_string())));
        (!self.is_newer && !self.unwritten.is_empty()).then(|| texts.collect())
    }

    /// What is refused is tried again with the next change.
    pub(super) fn confirm(&mut self, refused: &[String]) {
        self.unwritten.retain(|name, _| refused.contains(name));
        self.is_refused = !refused.is_empty();
    }

    pub(super) fn error(&self) -> Option<SaveError> {
        if self.is_newer {
            return Some(SaveError::Newer);
        }
        self.is_refused.then_some(SaveError::StorageFull)
    }
}
