//! macOS: the message box, and finding the system's libraries.

mod cocoa;
mod speaker;
mod window;

use std::ffi::c_void;
use std::process::{Command, Stdio};
use std::time::Duration;

pub(crate) use speaker::Speaker;
pub(crate) use window::{native_window, wake};

use super::unix::DynamicLibrary;
use super::{Desktop, TITLE};

type Pointer = *mut c_void;

/// Nothing here can block until an event comes, so each wait checks this often.
const POLL_INTERVAL: Duration = Duration::from_millis(8);

fn framework(name: &str) -> Option<DynamicLibrary> {
    DynamicLibrary::open(&format!("/System/Library/Frameworks/{name}.framework/{name}"))
}

pub(crate) fn desktop() -> Option<Desktop> {
    cocoa::handle_files_from_finder();
    cocoa::save_before_terminating();
    Some(Desktop { size: None, uses_points: true, is_wayland: false })
}

/// Builds a command that runs an AppleScript. The texts go in as `argv`, so that nothing in them is
/// taken for script.
pub(super) fn apple_script(lines: &[&str], texts: &[&str]) -> Command {
    let mut command = Command::new("/usr/bin/osascript");
    for line in [&["on run argv"], lines, &["end run"]].concat() {
        command.args(["-e", line]);
    }
    command.args(texts).stderr(Stdio::null());
    command
}

pub(crate) fn message_box(message: &str) {
    let script = "display alert (item 1 of argv) message (item 2 of argv)";
    _ = apple_script(&[script], &[TITLE, message]).stdout(Stdio::null()).spawn();
}
