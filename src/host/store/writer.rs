//! Writes saves on a thread of its own, so that a slow disk never delays a key.

use super::{PREVIOUS, SAVE};
use crate::app::save::Save;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// The rest between two writes. A kill loses about this much play at most.
const REST: Duration = Duration::from_millis(200);

#[derive(Default)]
struct Mailbox {
    /// Only the newest matters.
    waiting: Option<Save>,
    is_closing: bool,
}

#[derive(Default)]
struct Shared {
    mailbox: Mutex<Mailbox>,
    changed: Condvar,
    has_failed: AtomicBool,
}

impl Shared {
    fn mailbox(&self) -> MutexGuard<'_, Mailbox> {
        self.mailbox.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for a save. `None` once the last has been taken.
    fn next(&self) -> Option<Save> {
        let is_quiet = |mailbox: &mut Mailbox| mailbox.waiting.is_none() && !mailbox.is_closing;
        self.changed.wait_while(self.mailbox(), is_quiet).ok()?.waiting.take()
    }

    fn rest(&self) {
        drop(self.changed.wait_timeout_while(self.mailbox(), REST, |mailbox| !mailbox.is_closing));
    }
}

/// Dropping it waits until the last save is on the disk.
pub(crate) struct Writer {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
    _lock: File,
}

impl Writer {
    /// `last_good` is the save that was opened, which becomes the previous copy.
    pub(super) fn start(
        folder: PathBuf,
        lock: File,
        mut last_good: Option<Vec<u8>>,
    ) -> io::Result<Self> {
        let shared = Arc::new(Shared::default());
        let theirs = shared.clone();
        let thread = thread::Builder::new().spawn(move || {
            while let Some(save) = theirs.next() {
                let json = save.to_json();
                match write_both(&folder, &json, last_good.as_deref()) {
                    Ok(()) => last_good = Some(json),
                    Err(_) => theirs.has_failed.store(true, Ordering::Relaxed),
                }
                theirs.rest();
            }
        })?;
        Ok(Self { shared, thread: Some(thread), _lock: lock })
    }

    pub(crate) fn submit(&self, save: Save) {
        self.shared.mailbox().waiting = Some(save);
        self.shared.changed.notify_one();
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.shared.has_failed.load(Ordering::Relaxed)
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.shared.mailbox().is_closing = true;
        self.shared.changed.notify_one();
        _ = self.thread.take().map(JoinHandle::join);
    }
}

fn write_both(folder: &Path, json: &[u8], last_good: Option<&[u8]>) -> io::Result<()> {
    if last_good == Some(json) && folder.join(SAVE).exists() {
        return Ok(());
    }
    replace(folder, PREVIOUS, last_good.unwrap_or(json))?;
    replace(folder, SAVE, json)
}

/// At every moment the name holds either all of the old bytes or all of the new.
fn replace(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<()> {
    let sibling = folder.join("save.tmp");
    let mut file = File::create(&sibling)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    drop(file);
    fs::rename(sibling, folder.join(name))?;
    // Makes the rename itself outlast a power cut, on the systems that can open a folder.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}
