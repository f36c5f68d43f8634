//! Files that the desktop hands to the game: dropped, or chosen in the system's dialog.

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) enum OfferedFile {
    Path(PathBuf),
    /// The dialog was cancelled, the system has no dialog, or the dropped thing was not a file.
    Nothing,
}

static OFFERED: Mutex<Option<OfferedFile>> = Mutex::new(None);
static IS_CHOOSING: AtomicBool = AtomicBool::new(false);

/// Hands a file to the window's loop and wakes it. Any thread may call this.
pub(crate) fn offer_file(path: Option<PathBuf>) {
    if let Ok(mut offered) = OFFERED.lock() {
        *offered = Some(path.map_or(OfferedFile::Nothing, OfferedFile::Path));
    }
    super::wake();
}

pub(crate) fn take_offered_file() -> Option<OfferedFile> {
    OFFERED.lock().ok()?.take()
}

/// Shows the system's Open dialog on a thread, so that the game goes on. Only one is open at a time.
pub(crate) fn show_open_dialog(title: String) {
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

/// This uses AppleScript, because Cocoa's own dialog needs the main thread, where it could begin a
/// frame inside a frame.
#[cfg(target_os = "macos")]
fn choose_file(title: &str) -> Option<PathBuf> {
    let script = "POSIX path of (choose file with prompt (item 1 of argv))";
    let output = super::macos::apple_script(&["activate", script], &[title]).output().ok()?;
    if !output.status.success() {
        return None;
    }
    let path = String::from_utf8(output.stdout).ok()?;
    Some(path.strip_suffix('\n')?.into())
}

/// Returns the first local file of a `text/uri-list`, which is what a file manager gives for a drop.
#[cfg(target_os = "linux")]
pub(super) fn first_path_in_uri_list(list: &[u8]) -> Option<PathBuf> {
    use std::ffi::OsString;
    use std::os::unix::ffi::OsStringExt;

    let mut lines = list.split(|byte| b"\r\n\0".contains(byte));
    let address = lines.find_map(|line| line.strip_prefix(b"file:"))?;
    // The name of this computer may stand between the slashes.
    let path = match address.strip_prefix(b"//") {
        Some(rest) => &rest[rest.iter().position(|&byte| byte == b'/')?..],
        None => address,
    };
    Some(OsString::from_vec(percent_encoding::percent_decode(path).collect()).into())
}

#[cfg(test)]
#[cfg(target_os = "linux")]
mod tests {
    use super::first_path_in_uri_list;

    #[test]
    fn a_path_is_found_as_each_file_manager_writes_it() {
        for list in [
            "file:///a%20b/%E8%BF%B7.txt\r\nfile:///c\r\n",
            "# note\nfile://laptop/a%20b/迷.txt",
            "file:/a b/迷.txt\0",
        ] {
            assert_eq!(
                first_path_in_uri_list(list.as_bytes()),
                Some("/a b/迷.txt".into()),
                "{list}"
            );
        }
        assert_eq!(first_path_in_uri_list(b"https://example.org/maze.txt"), None);
    }
}
