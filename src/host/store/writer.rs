//! Writes the save on a thread of its own, so that a slow disk never delays a key.

use super::files::{Files, Trouble};
use crate::app::save::Changes;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

const RETRY_AFTER: Duration = Duration::from_millis(500);

/// What the game and the thread tell each other. Neither holds its lock for long.
#[derive(Default)]
pub(super) struct Mailbox {
    pub(super) waiting: Changes,
    /// Whether something is waiting, being written, or to be tried again.
    pub(super) is_writing: bool,
    /// Why the last read or write has failed.
    pub(super) trouble: Option<Trouble>,
    /// Whether the save must be read before anything more is written.
    pub(super) must_read: bool,
    is_closing: bool,
}

struct Shared {
    /// Whoever needs both locks takes this one first.
    files: Mutex<Files>,
    mailbox: Mutex<Mailbox>,
    mailbox_changed: Condvar,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shared {
    fn serve(&self) {
        let is_idle = |mailbox: &mut Mailbox| !mailbox.is_writing && !mailbox.is_closing;
        loop {
            let Ok(mailbox) = self.mailbox_changed.wait_while(lock(&self.mailbox), is_idle) else {
                return;
            };
            if mailbox.is_closing {
                return;
            }
            drop(mailbox);
            self.write_waiting();
            let mailbox = lock(&self.mailbox);
            if matches!(mailbox.trouble, Some(Trouble::Failed(_))) {
                let is_open = |mailbox: &mut Mailbox| !mailbox.is_closing;
                drop(self.mailbox_changed.wait_timeout_while(mailbox, RETRY_AFTER, is_open));
            }
        }
    }

    fn write_waiting(&self) {
        let mut files = lock(&self.files);
        let mut mailbox = lock(&self.mailbox);
        if mailbox.must_read {
            mailbox.is_writing = false;
            return;
        }
        let changes = std::mem::take(&mut mailbox.waiting);
        drop(mailbox);

        let trouble = files.write(changes).err();
        let mut mailbox = lock(&self.mailbox);
        let has_failed = matches!(trouble, Some(Trouble::Failed(_)));
        // An old release that holds the lock writes without a stamp, so after it all is read again.
        mailbox.must_read = matches!(trouble, Some(Trouble::Outdated | Trouble::Busy));
        mailbox.is_writing = has_failed || !mailbox.waiting.is_empty();
        mailbox.trouble = trouble;
    }
}

pub(super) struct Writer {
    shared: Arc<Shared>,
    /// Without a thread, which the system may refuse, the save is written only at the end.
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub(super) fn start(files: Files) -> Self {
        let shared = Arc::new(Shared {
            files: Mutex::new(files),
            mailbox: Mutex::new(Mailbox { must_read: true, ..Mailbox::default() }),
            mailbox_changed: Condvar::new(),
        });
        let served = shared.clone();
        Self { shared, thread: thread::Builder::new().spawn(move || served.serve()).ok() }
    }

    /// Waits for the write that is under way, and keeps the thread from beginning another.
    pub(super) fn files(&self) -> MutexGuard<'_, Files> {
        lock(&self.shared.files)
    }

    pub(super) fn mailbox(&self) -> MutexGuard<'_, Mailbox> {
        lock(&self.shared.mailbox)
    }

    pub(super) fn submit(&self, changes: Changes) {
        if changes.is_empty() {
            return;
        }
        let mut mailbox = self.mailbox();
        mailbox.waiting.extend(changes);
        mailbox.is_writing = true;
        self.shared.mailbox_changed.notify_one();
    }

    /// Writes what is waiting on the caller's own thread.
    pub(super) fn flush(&self) {
        self.shared.write_waiting();
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.mailbox().is_closing = true;
        self.shared.mailbox_changed.notify_one();
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}
