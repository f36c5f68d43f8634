//! Writes the save on a thread of its own, so that a slow disk never delays a key.

use super::folder::{Folder, Found};
use crate::app::save::LEVEL;
use crate::app::save::{Changes, MAIN, Parts};
use crate::host::disk;
use std::fs::{self, File};
use std::io;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// The rest between two writes.
const REST: Duration = Duration::from_millis(200);
const RETRY_AFTER: Duration = Duration::from_millis(500);
/// At quitting, a write that fails is tried this many times more, after a rest each.
const LAST_TRIES: usize = 3;

#[derive(Default)]
struct Mailbox {
    waiting: Option<Changes>,
    is_writing: bool,
    /// Why the last write failed.
    failure: Option<String>,
    is_closing: bool,
}

#[derive(Default)]
struct Shared {
    mailbox: Mutex<Mailbox>,
    changed: Condvar,
}

impl Shared {
    fn mailbox(&self) -> MutexGuard<'_, Mailbox> {
        self.mailbox.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn serve(&self, mut files: Files) {
        let mut last_tries = LAST_TRIES;
        loop {
            let is_quiet = |mailbox: &mut Mailbox| !mailbox.is_writing && !mailbox.is_closing;
            let Ok(mut mailbox) = self.changed.wait_while(self.mailbox(), is_quiet) else { return };
            let (changes, is_last) = (mailbox.waiting.take(), mailbox.is_closing);
            drop(mailbox);
            let failure =
                files.write(changes.unwrap_or_default()).err().map(|error| error.to_string());

            let (mut mailbox, has_failed) = (self.mailbox(), failure.is_some());
            (mailbox.failure, mailbox.is_writing) =
                (failure, has_failed || mailbox.waiting.is_some());
            if !is_last {
                let rest = if has_failed { RETRY_AFTER } else { REST };
                drop(self.changed.wait_timeout_while(mailbox, rest, |mailbox| !mailbox.is_closing));
            } else if has_failed && last_tries > 0 {
                last_tries -= 1;
                drop(mailbox);
                thread::sleep(REST);
            } else {
                return;
            }
        }
    }
}

pub(super) struct Writer {
    shared: Arc<Shared>,
    thread: JoinHandle<()>,
}

impl Writer {
    pub(super) fn start(folder: Folder, lock: File, found: Found) -> io::Result<Self> {
        let files = Files {
            folder,
            lock,
            parts: found.parts,
            unwritten: Changes::new(),
            last_main: found.main,
        };
        let shared = Arc::new(Shared::default());
        let theirs = shared.clone();
        Ok(Self { shared, thread: thread::Builder::new().spawn(move || theirs.serve(files))? })
    }

    pub(super) fn submit(&self, changes: Changes) {
        if changes.is_empty() {
            return;
        }
        let mut mailbox = self.shared.mailbox();
        mailbox.waiting.get_or_insert_default().extend(changes);
        mailbox.is_writing = true;
        self.shared.changed.notify_one();
    }

    pub(super) fn has_failed(&self) -> bool {
        self.shared.mailbox().failure.is_some()
    }

    pub(super) fn is_writing(&self) -> bool {
        self.shared.mailbox().is_writing
    }

    /// Waits for the last write, and returns why it failed if it did.
    pub(super) fn close(self) -> Option<String> {
        self.shared.mailbox().is_closing = true;
        self.shared.changed.notify_one();
        _ = self.thread.join();
        self.shared.mailbox().failure.take()
    }
}

struct Files {
    folder: Folder,
    lock: File,
    /// The whole save, from which a folder that was deleted is made again.
    parts: Parts,
    unwritten: Changes,
    /// It becomes the previous copy.
    last_main: Option<Vec<u8>>,
}

impl Files {
    fn write(&mut self, changes: Changes) -> io::Result<()> {
        for (name, part) in changes {
            match &part {
                Some(part) => self.parts.insert(name.clone(), part.clone()),
                None => self.parts.remove(&name),
            };
            self.unwritten.insert(name, part);
        }
        self.make_again_what_is_gone()?;
        // Stars go before the round that earned them, and a board before the round that names it.
        // A first main part goes last, since it tells that a migration is done.
        let mut names: Vec<String> = self.unwritten.keys().cloned().collect();
        names.sort_by_key(|name| {
            let is_removed = self.unwritten[name].is_none();
            (is_removed, (name == MAIN) == self.last_main.is_none(), !name.contains('.'))
        });
        for name in names {
            self.write_part(&name)?;
            self.unwritten.remove(&name);
        }
        // Makes the renames outlast a power cut, on the systems that can open a folder.
        for folder in [
            self.folder.levels(),
            self.folder.beside_main("parts"),
            self.folder.main().with_file_name("."),
        ] {
            _ = File::open(folder).and_then(|folder| folder.sync_all());
        }
        Ok(())
    }

    fn make_again_what_is_gone(&mut self) -> io::Result<()> {
        if !self.folder.lock_file().exists() {
            self.lock = self.folder.lock()?;
        }
        let parts = self.folder.beside_main("parts");
        if !parts.is_dir() || !self.folder.main().exists() {
            // A level that is still there may be the player's own file, in its own encoding.
            let gone = self
                .parts
                .iter()
                .filter(|(name, _)| !name.starts_with(LEVEL) || !self.folder.part(name).exists());
            self.unwritten.extend(gone.map(|(name, part)| (name.clone(), Some(part.clone()))));
            fs::create_dir_all(parts)?;
        }
        Ok(())
    }

    fn write_part(&mut self, name: &str) -> io::Result<()> {
        let (folder, draft) = (&self.folder, self.folder.beside_main("tmp"));
        let Some(part) = &self.unwritten[name] else {
            // Where capitals are not told from small letters, this may be the file of a level just renamed.
            let is_that_file = |other: &String| {
                same_file::is_same_file(folder.part(name), folder.part(other)).unwrap_or(false)
            };
            if let Some(other) = self
                .parts
                .keys()
                .find(|other| other.to_lowercase() == name.to_lowercase() && is_that_file(other))
            {
                return fs::rename(folder.part(name), folder.part(other));
            }
            return match fs::remove_file(folder.part(name)) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
                outcome => outcome,
            };
        };
        if let Some(text) = part.as_str().filter(|_| name.starts_with(LEVEL)) {
            fs::create_dir_all(folder.levels())?;
            return disk::replace(&folder.part(name), &draft, text.as_bytes());
        }
        let json = serde_json::to_vec(&**part)?;
        if name != MAIN {
            return disk::replace(&folder.part(name), &draft, &json);
        }
        disk::replace(
            &folder.beside_main("previous.json"),
            &draft,
            self.last_main.as_ref().unwrap_or(&json),
        )?;
        disk::replace(&folder.main(), &draft, &json)?;
        self.last_main = Some(json);
        Ok(())
    }
}
