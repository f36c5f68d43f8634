//! The save on the disk, which any number of copies of the game may share. `docs/saves.md` has the rules.

mod files;
mod folder;
#[cfg(test)]
mod tests;
mod writer;

use crate::app::save::bundle::LEFT_BY_A_COPY;
use crate::app::{App, Progress};
use crate::host::{disk, platform};
use crate::model::save_error::{Damage, SaveError};
use etcetera::BaseStrategy;
use files::{Files, KnownStamps, LOCK_TIME_LIMIT, Reading, Trouble};
use folder::Folder;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io, thread};
use writer::Writer;

/// At quitting, a write that fails is tried this many times, with a pause after each failure.
const LAST_TRIES: usize = 4;
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(200);

pub(crate) struct Opened {
    pub(crate) progress: Progress,
    pub(crate) damage: Vec<Damage>,
    pub(crate) store: Result<Store, NoStore>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoStore {
    /// Nothing is meant to be saved, or the save has been closed.
    NotWanted,
    NoHomeFolder,
}

impl Opened {
    pub(crate) fn without_store(reason: NoStore) -> Self {
        let progress = Progress::open(Default::default(), run_name(), &mut Vec::new());
        Self { progress, damage: Vec::new(), store: Err(reason) }
    }
}

pub(crate) struct Store {
    folder: Folder,
    /// The writer has these too, but asking it would wait for its write.
    stamps: KnownStamps,
    writer: Writer,
}

/// The system's usual place for a save. Returns `None` if there is no home folder.
pub(crate) fn usual_folder() -> Option<PathBuf> {
    let places = etcetera::base_strategy::choose_native_strategy().ok()?;
    let folder = places.data_dir().join("maze-and-canal");
    folder.is_absolute().then_some(folder)
}

fn run_name() -> String {
    format!("{:016x}", platform::entropy())
}

pub(crate) fn open(path: &Path) -> Opened {
    let folder = Folder { path: path.into() };
    let run = run_name();
    let files = Files::new(folder.clone(), run.clone());
    let mut store = Store { folder, stamps: files.stamps.clone(), writer: Writer::start(files) };
    let (parts, mut damage) = match store.read().or_else(|| store.writer.files().peek()) {
        Some(reading) => (reading.parts, reading.damage),
        None => Default::default(),
    };
    let progress = Progress::open(parts, run, &mut damage);
    Opened { progress, damage, store: Ok(store) }
}

impl Store {
    fn read(&mut self) -> Option<Reading> {
        let mut files = self.writer.files();
        // Once another program is known to keep the lock, no key waits for it again.
        let is_busy = self.writer.mailbox().trouble == Some(Trouble::Busy);
        let outcome = files.read(if is_busy { Duration::ZERO } else { LOCK_TIME_LIMIT });
        self.stamps = files.stamps.clone();
        let mut mailbox = self.writer.mailbox();
        mailbox.waiting.clear();
        mailbox.must_read = outcome.is_err();
        mailbox.trouble = outcome.as_ref().err().cloned();
        outcome.ok()
    }

    /// Takes in what another copy has written, if any has. Returns whether the save was read.
    pub(crate) fn catch_up(&mut self, app: &mut App) -> bool {
        let must_read = self.writer.mailbox().must_read;
        (must_read || self.stamps.has_other_copy_written(&self.folder)) && self.read_into(app)
    }

    /// Takes in level files that were changed by other programs. Returns whether any were.
    pub(crate) fn look_at_levels(&mut self, app: &mut App) -> bool {
        let have_changed = self.writer.files().have_levels_changed();
        have_changed && self.read_into(app)
    }

    fn read_into(&mut self, app: &mut App) -> bool {
        let Some(Reading { base, parts, damage }) = self.read() else { return false };
        app.catch_up(base, parts, damage);
        true
    }

    /// Whether a write has been refused because the folder had changed.
    pub(crate) fn is_outdated(&self) -> bool {
        self.writer.mailbox().trouble == Some(Trouble::Outdated)
    }

    pub(crate) fn levels_folder(&self) -> String {
        self.folder.levels().display().to_string()
    }

    /// Hands what has changed to the writer.
    pub(crate) fn save(&mut self, app: &mut App) {
        self.writer.submit(app.progress.take_changes());
    }

    pub(crate) fn error(&self) -> Option<SaveError> {
        match self.writer.mailbox().trouble.as_ref()? {
            Trouble::Outdated => None,
            Trouble::Busy => Some(SaveError::Busy),
            Trouble::Newer => Some(SaveError::Newer),
            Trouble::Failed(_) => Some(SaveError::Failed),
        }
    }

    /// Whether [`Self::error`] or [`Self::is_outdated`] may yet change by itself.
    pub(crate) fn is_writing(&self) -> bool {
        self.writer.mailbox().is_writing
    }

    /// Returns when all is on the disk, or else says where and why it is not.
    pub(crate) fn close(mut self, app: &mut App) -> Result<(), String> {
        let mut cause = String::from("other programs keep changing it");
        for _ in 0..LAST_TRIES {
            self.catch_up(app);
            self.save(app);
            self.writer.flush();
            let trouble = self.writer.mailbox().trouble.clone();
            match trouble {
                None | Some(Trouble::Newer) => return Ok(()),
                Some(Trouble::Failed(failure)) => {
                    cause = failure;
                    thread::sleep(PAUSE_AFTER_FAILURE);
                }
                Some(Trouble::Outdated) => {}
                Some(Trouble::Busy) => match self.leave_for_later(app) {
                    Ok(()) => return Ok(()),
                    Err(error) => cause = error.to_string(),
                },
            }
        }
        Err(format!("progress could not be saved in {}: {cause}", self.folder.path.display()))
    }

    /// While another program keeps the lock, the progress goes into a part of its own.
    /// The next copy that reads the save merges it.
    pub(crate) fn leave_for_later(&self, app: &mut App) -> io::Result<()> {
        let path = self.folder.part(&format!("{LEFT_BY_A_COPY}{}", self.stamps.run));
        fs::create_dir_all(self.folder.beside_main("parts"))?;
        disk::replace(
            &path,
            &path.with_extension("tmp"),
            &serde_json::to_vec(&app.progress.export())?,
        )
    }
}
