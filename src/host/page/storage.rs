//! The save in the browser's storage: a key for each part. `docs/web.md` tells how tabs share it.

use crate::app::save::queue::WriteQueue;
use crate::app::save::{self, Changes, DAMAGED, MAIN, Parts, Unreadable};
use crate::app::{App, Progress};
use crate::model::save_error::{Damage, SaveError};
use serde_json::Value;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The text of each part, by its name.
pub(super) type Texts = BTreeMap<String, String>;

pub(super) struct Storage {
    queue: WriteQueue,
    /// The parts that the script has been told to write, until it says how that went.
    in_flight: Vec<String>,
    is_newer: bool,
    /// Whether the browser has refused a part in the last write, or gives no storage at all.
    is_refused: bool,
}

impl Storage {
    pub(super) fn open(
        stored: Option<&Texts>,
        run: String,
        damage: &mut Vec<Damage>,
    ) -> (Self, Progress) {
        let mut storage = Self {
            queue: WriteQueue::default(),
            in_flight: Vec::new(),
            is_newer: false,
            is_refused: stored.is_none(),
        };
        let parts = stored.and_then(|stored| storage.read(stored, damage));
        (storage, Progress::open(parts.unwrap_or_default(), run, damage))
    }

    /// Takes in what another tab has stored.
    pub(super) fn catch_up(&mut self, app: &mut App, stored: &Texts) {
        let base = self.queue.stored.clone();
        let mut damage = Vec::new();
        if let Some(parts) = self.read(stored, &mut damage) {
            app.catch_up(base, parts, damage);
        }
    }

    /// Returns the parts that can be read, or `None` for a save from a newer release.
    /// The others are queued to move to names of their own.
    fn read(&mut self, stored: &Texts, damage: &mut Vec<Damage>) -> Option<Parts> {
        let parse = |(name, text): (&String, &String)| {
            (name.clone(), Arc::new(save::parse(text.as_bytes())))
        };
        let mut parts: Parts = stored.iter().map(parse).collect();
        let version = parts.get(MAIN).map(|main| save::version_of(main));
        self.is_newer = version == Some(Err(Unreadable::Newer));
        if self.is_newer {
            return None;
        }
        self.queue = WriteQueue::new(parts.clone());

        let is_main_lost = version == Some(Err(Unreadable::Damaged));
        let is_lost =
            |name: &String, part: &mut Arc<Value>| part.is_null() || name == MAIN && is_main_lost;
        let mut changes = Changes::new();
        for (name, _) in parts.extract_if(.., is_lost) {
            damage.extend(if name == MAIN { Some(Damage::Lost) } else { save::damage_to(&name) });
            changes.extend([original(&name, &stored[&name]), (name, None)]);
        }
        if parts.get(MAIN).is_some_and(|main| !Progress::is_main_part_whole(main)) {
            changes.extend([original(MAIN, &stored[MAIN])]);
        }
        self.queue.add(changes);
        Some(parts)
    }

    pub(super) fn save(&mut self, progress: &mut Progress) {
        self.queue.add(progress.take_changes());
    }

    /// What the script is to write next. It answers with the names that the browser has refused.
    pub(super) fn next_batch(&mut self) -> Option<BTreeMap<String, Option<String>>> {
        let batch = self.queue.next_batch().filter(|_| !self.is_newer)?;
        self.in_flight = batch.keys().cloned().collect();
        Some(
            batch
                .into_iter()
                .map(|(name, part)| (name, part.map(|part| part.to_string())))
                .collect(),
        )
    }

    /// What is refused is tried again with the next change.
    pub(super) fn confirm(&mut self, refused: &[String]) {
        for name in std::mem::take(&mut self.in_flight) {
            self.queue.confirm(&name, !refused.contains(&name));
        }
        self.is_refused = self.queue.has_refusals();
    }

    pub(super) fn error(&self) -> Option<SaveError> {
        if self.is_newer {
            return Some(SaveError::Newer);
        }
        self.is_refused.then_some(SaveError::StorageFull)
    }
}

/// The part that keeps the text of a damaged one for the player.
fn original(name: &str, text: &str) -> (String, Option<Arc<Value>>) {
    let name = format!("{name}{DAMAGED}{:08x}", crc32fast::hash(text.as_bytes()));
    (name, Some(Arc::new(text.into())))
}
