//! The save on the disk: opening it, keeping what is old or damaged, and writing what changes.
//! `docs/saves.md` has the rules.

mod folder;
#[cfg(test)]
mod tests;
mod writer;

use crate::app::Progress;
use crate::app::save::{self, MAIN};
use crate::host::{disk, platform};
use crate::model::save_error::{Damage, SaveError};
use etcetera::BaseStrategy;
use folder::{Folder, Found, place_for_damaged};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::{fs, io};
use writer::Writer;

#[derive(Default)]
pub(crate) struct Opened {
    pub(crate) progress: Progress,
    pub(crate) damage: Vec<Damage>,
    /// `None` if nothing is meant to be saved.
    pub(crate) store: Option<Store>,
}

pub(crate) struct Store {
    folder: Option<Folder>,
    /// If there is none, why play goes on unsaved.
    writer: Result<Writer, (SaveError, String)>,
}

/// The platform's usual place. `None` if there is no home folder.
pub(crate) fn usual_folder() -> Option<PathBuf> {
    let places = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(places.data_dir().join("maze-and-canal")).filter(|folder| folder.is_absolute())
}

pub(crate) fn open(path: Option<&Path>) -> Opened {
    let folder = path.map(|path| Folder { path: path.into() });
    let mut damage = Vec::new();
    let mut progress = Progress::open(Default::default(), run_name(), &mut damage);
    let writer = match &folder {
        Some(folder) => load(folder, folder.lock(), &mut progress, &mut damage),
        None => Err((SaveError::Failed, "there is no home folder".into())),
    };
    Opened { progress, damage, store: Some(Store { folder, writer }) }
}

fn run_name() -> String {
    format!("{:016x}", platform::entropy())
}

/// Reads the save, even if it cannot be written.
fn load(
    folder: &Folder,
    lock: io::Result<File>,
    progress: &mut Progress,
    damage: &mut Vec<Damage>,
) -> Result<Writer, (SaveError, String)> {
    let failed = |error: io::Error| match error.kind() {
        io::ErrorKind::WouldBlock => (SaveError::Busy, error.to_string()),
        _ => (SaveError::Failed, error.to_string()),
    };
    let Some(mut found) = folder.read().map_err(failed)? else {
        return Err((SaveError::Newer, String::new()));
    };
    *progress = Progress::open(found.parts.clone(), run_name(), damage);
    let kept =
        lock.and_then(|lock| keep_originals(folder, &mut found, !damage.is_empty()).map(|()| lock));
    damage.extend(&found.damage);
    Writer::start(folder.clone(), kept.map_err(failed)?, found).map_err(failed)
}

/// Before anything is written over, what is damaged or of an older format gets a name of its own.
fn keep_originals(folder: &Folder, found: &mut Found, is_repaired: bool) -> io::Result<()> {
    for path in &found.damaged {
        fs::rename(path, place_for_damaged(path))?;
    }
    let is_old = found.parts.get(MAIN).is_some_and(|main| save::version_of(main) == Ok(1));
    // Nor is such a file fit to be the copy before the next save.
    let Some(original) = found.main.take_if(|_| is_old || is_repaired) else { return Ok(()) };
    let mut place = folder.beside_main("v1.json");
    if !is_old || fs::read(&place).is_ok_and(|other| other != original) {
        place = place_for_damaged(&folder.main());
    }
    disk::replace(&place, &folder.beside_main("tmp"), &original)
}

impl Store {
    /// If the save could not be written so far and now can, returns it as it is by now.
    pub(crate) fn try_to_take_over(&mut self) -> Option<(Progress, Vec<Damage>)> {
        let is_waiting = matches!(self.writer, Err((SaveError::Busy | SaveError::Failed, _)));
        let folder = self.folder.as_ref().filter(|_| is_waiting)?;
        let lock = folder.lock().ok()?;
        let (mut progress, mut damage) = (Progress::default(), Vec::new());
        self.writer = load(folder, Ok(lock), &mut progress, &mut damage);
        self.writer.is_ok().then_some((progress, damage))
    }

    pub(crate) fn levels_folder(&self) -> Option<String> {
        self.folder.as_ref().map(|folder| folder.levels().display().to_string())
    }

    /// Hands what has changed to the writer.
    pub(crate) fn save(&mut self, progress: &mut Progress) {
        if let Ok(writer) = &self.writer {
            writer.submit(progress.take_changes());
        }
    }

    /// Hands over the records at once. A second copy writes them down beside the first copy's save.
    pub(crate) fn secure(&mut self, progress: &mut Progress) -> io::Result<()> {
        if let Ok(writer) = &self.writer {
            writer.submit(progress.take_main_change());
        }
        let (Some(folder), Err((SaveError::Busy, _))) = (&self.folder, &self.writer) else {
            return Ok(());
        };
        let (name, part) = progress.unsaved_part();
        let path = folder.part(&name);
        fs::create_dir_all(folder.beside_main("parts"))?;
        disk::replace(&path, &path.with_extension("tmp"), &serde_json::to_vec(&part)?)
    }

    pub(crate) fn error(&self) -> Option<SaveError> {
        match &self.writer {
            Ok(writer) => writer.has_failed().then_some(SaveError::Failed),
            Err((error, _)) => Some(*error),
        }
    }

    /// Whether [`Self::error`] may yet change by itself.
    pub(crate) fn is_writing(&self) -> bool {
        self.writer.as_ref().is_ok_and(Writer::is_writing)
    }

    /// Waits until all is on the disk, and else says where and why it is not.
    pub(crate) fn close(mut self, progress: &mut Progress) -> Result<(), String> {
        self.save(progress);
        let secured = self.secure(progress);
        let cause = match self.writer {
            Ok(writer) => writer.close(),
            Err((SaveError::Failed | SaveError::StorageFull, cause)) => Some(cause),
            Err((SaveError::Busy | SaveError::Newer, _)) => {
                secured.err().map(|error| error.to_string())
            }
        };
        let place =
            self.folder.map(|folder| format!(" in {}", folder.path.display())).unwrap_or_default();
        cause.map_or(Ok(()), |cause| Err(format!("progress could not be saved{place}: {cause}")))
    }
}
