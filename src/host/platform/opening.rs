//! Files that the desktop hands to the game: dropped, or chosen in the system's dialog.

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) enum Opening {
    File(PathBuf),
    /// The dialog was cancelled, or there is none; or what was dropped is no file.
    Nothing,
}

static OPENING: Mutex<Option<Opening>> = Mutex::new(None);
static IS_CHOOSING: AtomicBool = AtomicBool::new(false);

/// From any thread.
pub(crate) fn offer_file(path: Option<PathBuf>) {
    if let Ok(mut opening) = OPENING.lock() {
        *opening = Some(path.map_or(Opening::Nothing, Opening::File));
    }
    super::wake();
}

pub(crate) fn take_opening() -> Option<Opening> {
    OPENING.lock().ok()?.take()
}

/// Shows the system's dialog, one at a time, while the game goes on.
pub(crate) fn ask_for_a_file(title: String) {
    if !IS_CHOOSING.swap(true, Ordering::SeqCst) {
        std::thread::spawn(move || {
            offer_file(choose_file(&title));
            IS_CHOOSING.store(false, Ordering::SeqCst);
        });
    }
}

#[cfg(not(target_os = "macos"))]
fn choose_file(title: &str) -> Option<PathBuf> {
    rfd::FileDialog::new().set_title(title).pick_file()
}

/// Cocoa's own dialog needs the main thread, where it could begin a frame inside a frame.
#[cfg(target_os = "macos")]
fn choose_file(title: &str) -> Option<PathBuf> {
    let script = "POSIX path of (choose file with prompt (item 1 of argv))";
    let output = super::macos::apple_script(&["activate", script], &[title]).output().ok()?;
    let path = String::from_utf8(output.stdout).ok()?;
    Some(path.strip_suffix('\n')?.into()).filter(|_| output.status.success())
}
