//! The data folder: opening the save, and setting a damaged one aside. `docs/saves.md` has the rules.

#[cfg(test)]
mod tests;
mod writer;

use crate::app::Progress;
use crate::app::save::{self, Unreadable};
use crate::model::save_error::SaveError;
use etcetera::BaseStrategy;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
pub(crate) use writer::Writer;

const SAVE: &str = "save.json";
const PREVIOUS: &str = "save.previous.json";
const LOCK: &str = "lock";
/// Far beyond any real save. Past it the file is taken for damaged.
const MAX_BYTES: u64 = 256 << 20;

#[derive(Default)]
pub(crate) struct Opened {
    pub(crate) progress: Progress,
    /// `None` if play must go on unsaved.
    pub(crate) writer: Option<Writer>,
    pub(crate) save_error: Option<SaveError>,
}

/// The platform's usual place. `None` if there is no home folder.
pub(crate) fn usual_folder() -> Option<PathBuf> {
    let places = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(places.data_dir().join("maze-and-canal")).filter(|folder| folder.is_absolute())
}

pub(crate) fn open(folder: Option<&Path>) -> Opened {
    let Some(folder) = folder else {
        return Opened { save_error: Some(SaveError::Failed), ..Opened::default() };
    };
    let mut lock = lock(folder);
    let (mut good, mut was_damaged) = (None, false);
    for path in [SAVE, PREVIOUS].map(|name| folder.join(name)) {
        match read(&path).map(|bytes| (save::read(&bytes), bytes)) {
            Ok((Ok(progress), bytes)) => {
                good = Some((progress, bytes));
                break;
            }
            Ok((Err(Unreadable::Newer), _)) => {
                return Opened { save_error: Some(SaveError::Newer), ..Opened::default() };
            }
            Ok((Err(Unreadable::Damaged), _)) => {
                was_damaged = true;
                lock = lock
                    .and_then(|lock| set_aside(&path).map(|()| lock).or(Err(SaveError::Failed)));
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            // What cannot be read may be whole, so it must not be written over.
            Err(_) => lock = lock.and(Err(SaveError::Failed)),
        }
    }
    let damage =
        was_damaged.then_some(if good.is_some() { SaveError::Restored } else { SaveError::Lost });
    let (progress, bytes) = good.unzip();
    let writer =
        lock.and_then(|lock| Writer::start(folder.into(), lock, bytes).or(Err(SaveError::Failed)));
    let save_error = writer.as_ref().err().copied().or(damage);
    Opened { progress: progress.unwrap_or_default(), writer: writer.ok(), save_error }
}

/// The system releases the lock when the process ends, however it ends.
fn lock(folder: &Path) -> Result<File, SaveError> {
    let create = |()| File::options().create(true).append(true).read(true).open(folder.join(LOCK));
    let file = fs::create_dir_all(folder).and_then(create).or(Err(SaveError::Failed))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(SaveError::Busy),
        // Some network drives cannot lock at all. Saving there is better than never saving.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn set_aside(path: &Path) -> io::Result<()> {
    let mut names = (1..).map(|number| path.with_file_name(format!("save.damaged-{number}.json")));
    fs::rename(path, names.find(|name| !name.exists()).unwrap_or_default())
}
