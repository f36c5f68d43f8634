//! Tells the player why the program cannot go on: on standard error, in a message box or in a log.

use crate::host::platform;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

const NO_OPENGL: &str =
    "cannot open a window: OpenGL is not available (--headless plays without one)";

/// Until the first frame, a panic can only be macroquad's way of saying that it found no OpenGL.
static IS_OPENING_WINDOW: AtomicBool = AtomicBool::new(false);

#[derive(Debug)]
pub(crate) enum Failure {
    /// The command line is wrong. The exit status is 2.
    Usage(String),
    /// Anything else has failed. The exit status is 1.
    Other(String),
    /// The reader of our output has closed it, as `head` does. The exit status is 0.
    ClosedPipe,
}

impl Failure {
    pub(crate) fn usage(cause: impl Into<String>) -> Self {
        Self::Usage(cause.into())
    }

    pub(crate) fn from_output_error(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Other(format!("cannot write the output: {error}")),
        }
    }

    /// Tells the player, and returns the exit status.
    pub(crate) fn report(&self, wants_window: bool) -> u8 {
        let (cause, status) = match self {
            Self::Usage(cause) => (format!("{cause} (see --help)"), 2),
            Self::Other(cause) => (cause.clone(), 1),
            Self::ClosedPipe => return 0,
        };
        // A file's name or an argument may hold anything, and the message must stay one line.
        let cause = cause
            .chars()
            .map(|symbol| {
                if symbol.is_control() { symbol.escape_debug().to_string() } else { symbol.into() }
            })
            .collect::<String>();
        _ = writeln!(io::stderr(), "maze-and-canal: {cause}");
        if wants_window && platform::is_standard_error_unseen() {
            platform::message_box(&cause);
        }
        status
    }
}

pub(crate) fn set_opening_window(is_opening: bool) {
    IS_OPENING_WINDOW.store(is_opening, Ordering::Relaxed);
}

/// From now on a panic ends the program with one line and a log in `folder`.
pub(crate) fn install_panic_hook(folder: Option<PathBuf>, wants_window: bool) {
    std::panic::set_hook(Box::new(move |panic| {
        let cause = if IS_OPENING_WINDOW.load(Ordering::Relaxed) {
            NO_OPENGL.into()
        } else {
            log_crash(folder.as_deref(), &panic.to_string())
        };
        std::process::exit(Failure::Other(cause).report(wants_window).into());
    }));
}

/// Writes the log into `folder`, or else into the temporary folder. Returns the player's message.
fn log_crash(folder: Option<&Path>, panic: &str) -> String {
    let system = std::env::consts::OS;
    let version = env!("CARGO_PKG_VERSION");
    let log = format!("maze-and-canal {version} on {system}\n{panic}\n");
    let write = |path: &PathBuf| {
        path.parent().is_none_or(|folder| std::fs::create_dir_all(folder).is_ok())
            && std::fs::write(path, &log).is_ok()
    };
    let fallback =
        std::env::temp_dir().join(format!("maze-and-canal-crash-{}.log", std::process::id()));
    let preferred = folder.map(|folder| folder.join("crash.log"));
    match preferred.into_iter().chain([fallback]).find(write) {
        Some(path) => format!("the game has crashed; the details are in {}", path.display()),
        None => format!("the game has crashed: {panic}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::process::Command;

    const FOLDER: &str = "MAZE_AND_CANAL_CRASH_FOLDER";

    /// The test runs itself again, so that the copy can crash.
    #[test]
    fn a_crash_leaves_a_log_and_says_where() {
        if let Some(folder) = std::env::var_os(FOLDER) {
            install_panic_hook(Some(folder.into()), false);
            panic!("on purpose");
        }
        let folder = tempfile::tempdir().unwrap();
        let mut copy = Command::new(std::env::current_exe().unwrap());
        let output = copy.arg("a_crash_leaves_a_log").env(FOLDER, folder.path()).output().unwrap();
        let log = folder.path().join("crash.log");
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1));
        assert!(message.contains(log.to_str().unwrap()), "{message}");
        assert!(std::fs::read_to_string(log).unwrap().contains("on purpose"));
    }
}
