//! Reads and writes the files of a save, taking turns with the other copies of the game.
//!
//! A copy writes only on top of what it has read. If the folder has changed since then, the write
//! is refused as [`Trouble::Outdated`]; the copy then reads again, merges, and writes the result.

use super::folder::{self, Folder, Found, place_for_damaged};
use crate::app::Progress;
use crate::app::save::queue::WriteQueue;
use crate::app::save::{self, Changes, MAIN, Parts, VERSION, levels};
use crate::host::disk;
use crate::model::save_error::Damage;
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

/// Another copy holds the lock for a moment. One that holds it longer is an old release, or frozen.
pub(super) const LOCK_TIME_LIMIT: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Trouble {
    Outdated,
    Busy,
    Newer,
    Failed(String),
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::WouldBlock => Self::Busy,
            _ => Self::Failed(error.to_string()),
        }
    }
}

/// Which stamps mean that nobody else has written.
#[derive(Clone)]
pub(super) struct KnownStamps {
    /// Each stamp of ours begins with the name of this run.
    pub(super) run: String,
    pub(super) last_read: Option<String>,
}

impl KnownStamps {
    pub(super) fn has_other_copy_written(&self, folder: &Folder) -> bool {
        let Some(stamp) = folder.stamp() else { return false };
        !stamp.starts_with(&self.run) && Some(stamp) != self.last_read
    }
}

/// A new reading of the save, and the one that it replaces.
pub(super) struct Reading {
    pub(super) base: Parts,
    pub(super) parts: Parts,
    pub(super) damage: Vec<Damage>,
}

pub(super) struct Files {
    folder: Folder,
    pub(super) stamps: KnownStamps,
    write_count: u64,
    queue: WriteQueue,
    /// The main part as it is on the disk. It becomes the previous copy at the next write.
    main_bytes: Option<Vec<u8>>,
}

impl Files {
    pub(super) fn new(folder: Folder, run: String) -> Self {
        let stamps = KnownStamps { run, last_read: None };
        Self { folder, stamps, write_count: 0, queue: WriteQueue::default(), main_bytes: None }
    }

    /// Reads the save and forgets what was still to be written, which the caller must merge again.
    pub(super) fn read(&mut self, time_limit: Duration) -> Result<Reading, Trouble> {
        let _lock = self.folder.lock(time_limit)?;
        self.finish_interrupted_write()?;
        let mut found = self.folder.read()?.ok_or(Trouble::Newer)?;
        self.keep_originals(&mut found)?;
        Ok(self.adopt(found))
    }

    /// Reads a save that cannot be locked or written, so that the player can at least see it.
    pub(super) fn peek(&mut self) -> Option<Reading> {
        let found = self.folder.read().ok()??;
        Some(self.adopt(found))
    }

    fn adopt(&mut self, found: Found) -> Reading {
        self.stamps.last_read = self.folder.stamp();
        self.main_bytes = found.main_bytes;
        let old_queue = std::mem::replace(&mut self.queue, WriteQueue::new(found.parts.clone()));
        Reading { base: old_queue.stored, parts: found.parts, damage: found.damage }
    }

    /// Before anything is written over, what is damaged or of an older format gets a name of its own.
    fn keep_originals(&self, found: &mut Found) -> io::Result<()> {
        for path in &found.damaged_files {
            fs::rename(path, place_for_damaged(path))?;
        }
        let Some(main) = found.parts.get(MAIN) else { return Ok(()) };
        let version = save::version_of(main).unwrap_or(VERSION);
        if version == VERSION && Progress::is_main_part_whole(main) {
            return Ok(());
        }
        // Such a file is not fit to become the previous copy either.
        let Some(original) = found.main_bytes.take() else { return Ok(()) };
        let mut place = self.folder.beside_main(&format!("v{version}.json"));
        if version == VERSION || fs::read(&place).is_ok_and(|other| other != original) {
            place = place_for_damaged(&self.folder.main());
        }
        self.replace(&place, &original)
    }

    /// Whether somebody has added, changed or removed a level's file behind the game's back.
    pub(super) fn have_levels_changed(&self) -> bool {
        let known = self.queue.stored.iter().filter(|(name, _)| is_level(name));
        !known.eq(&self.folder.read_levels())
    }

    /// Writes some changes, and any that have failed before. One that fails holds back no other.
    pub(super) fn write(&mut self, changes: Changes) -> Result<(), Trouble> {
        self.queue.add(changes);
        if self.queue.unwritten().is_empty() {
            return Ok(());
        }
        let _lock = self.folder.lock(LOCK_TIME_LIMIT)?;
        if self.stamps.has_other_copy_written(&self.folder) || self.would_overwrite_a_level() {
            return Err(Trouble::Outdated);
        }
        self.queue_again_what_is_gone()?;
        self.write_count += 1;
        fs::write(
            self.folder.beside_main("stamp"),
            format!("{} {}", self.stamps.run, self.write_count),
        )?;

        self.write_journal();
        let mut outcome = Ok(());
        while let Some(batch) = self.queue.next_batch() {
            for (name, part) in batch {
                let written = self.write_part(&name, part.as_deref());
                self.queue.confirm(&name, written.is_ok());
                outcome = outcome.and(written);
            }
        }
        // This makes the renames outlast a power cut, on the systems that can open a folder.
        for folder in [
            self.folder.levels(),
            self.folder.beside_main("parts"),
            self.folder.main().with_file_name("."),
        ] {
            _ = File::open(folder).and_then(|folder| folder.sync_all());
        }
        remove_if_there(&self.folder.beside_main("journal.json"))?;
        Ok(outcome?)
    }

    /// The player changes level files with other programs, which leave no stamp.
    fn would_overwrite_a_level(&self) -> bool {
        let mut names = self.queue.unwritten().keys().filter(|name| is_level(name));
        names.any(|name| {
            let Some(on_disk) = folder::read_level(&self.folder.part(name)) else { return false };
            let known_name = self.stored_under_other_capitals(name).unwrap_or(name);
            self.queue.stored.get(known_name).is_none_or(|known| **known != on_disk)
        })
    }

    /// Some file systems do not tell capitals apart, so that two names lead to one file.
    fn stored_under_other_capitals(&self, name: &str) -> Option<&str> {
        let lower_case = name.to_lowercase();
        let is_that_file = |other: &&String| {
            other.len() == name.len()
                && *other != name
                && other.to_lowercase() == lower_case
                && same_file::is_same_file(self.folder.part(name), self.folder.part(other))
                    .unwrap_or(false)
        };
        self.queue.stored.keys().find(is_that_file).map(String::as_str)
    }

    /// If the folder was deleted during play, all that it held is written again.
    fn queue_again_what_is_gone(&mut self) -> io::Result<()> {
        let parts_folder = self.folder.beside_main("parts");
        if parts_folder.is_dir() && self.folder.main().exists() {
            return Ok(());
        }
        let is_gone = |name: &String, _: &mut _| !self.folder.part(name).exists();
        let gone: Parts = self.queue.stored.extract_if(.., is_gone).collect();
        let mut changes: Changes =
            gone.into_iter().map(|(name, part)| (name, Some(part))).collect();
        changes.extend(self.queue.unwritten().clone());
        self.queue.add(changes);
        fs::create_dir_all(parts_folder)
    }

    /// A win changes the records and its round. A kill between the two files would leave a round
    /// that is paid but can be won again, so both are first written to one file, the journal.
    fn write_journal(&self) {
        let changes = self.queue.unwritten().iter().filter(|(name, _)| !is_level(name));
        let journal: BTreeMap<_, _> = changes.map(|(name, part)| (name, part.as_deref())).collect();
        if journal.len() > 1
            && let Ok(bytes) = serde_json::to_vec(&journal)
        {
            // Without the journal the parts are still worth writing.
            _ = self.replace(&self.folder.beside_main("journal.json"), &bytes);
        }
    }

    fn finish_interrupted_write(&mut self) -> io::Result<()> {
        let path = self.folder.beside_main("journal.json");
        let Some(bytes) = folder::read_if_there(&path)? else { return Ok(()) };
        self.main_bytes = None;
        for (name, part) in save::parse(&bytes).as_object().into_iter().flatten() {
            if name == MAIN || save::is_part_name(name) {
                self.write_part(name, Some(part).filter(|part| !part.is_null()))?;
            }
        }
        fs::remove_file(path)
    }

    fn write_part(&mut self, name: &str, part: Option<&Value>) -> io::Result<()> {
        let path = self.folder.part(name);
        let Some(part) = part else {
            return match self.stored_under_other_capitals(name) {
                Some(new_name) => fs::rename(path, self.folder.part(new_name)),
                None => remove_if_there(&path),
            };
        };
        if is_level(name) {
            return self.write_level(&path, part);
        }
        let json = serde_json::to_vec(part)?;
        if name != MAIN {
            return self.replace(&path, &json);
        }
        let previous = self.main_bytes.as_ref().unwrap_or(&json);
        self.replace(&self.folder.beside_main("previous.json"), previous)?;
        self.replace(&path, &json)?;
        self.main_bytes = Some(json);
        Ok(())
    }

    /// A level that has only moved is renamed, so that its file keeps every byte.
    fn write_level(&self, path: &Path, part: &Value) -> io::Result<()> {
        fs::create_dir_all(path.with_file_name(""))?;
        let mut removals = self.queue.unwritten().iter().filter(|(_, part)| part.is_none());
        let moved_from = removals.find_map(|(name, _)| {
            let old_path = self.folder.part(name);
            let is_the_same = self.queue.stored.get(name).map(Arc::as_ref) == Some(part);
            (is_the_same && old_path.symlink_metadata().is_ok()).then_some(old_path)
        });
        match (moved_from, part.as_str()) {
            (Some(old_path), _) => fs::rename(old_path, path),
            (None, Some(text)) => self.replace(&disk::resolve_symlinks(path), text.as_bytes()),
            // The game never had the bytes of this file, and somebody else has taken it away.
            (None, None) => Ok(()),
        }
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        match disk::replace(path, &self.folder.beside_main("tmp"), bytes) {
            // A folder that is a link to another disk needs a draft on that disk.
            Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
                disk::replace(path, &path.with_file_name("save.tmp"), bytes)
            }
            outcome => outcome,
        }
    }
}

fn is_level(name: &str) -> bool {
    levels::location_of(name).is_some()
}

fn remove_if_there(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}
