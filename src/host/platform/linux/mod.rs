//! Linux: finding the display, X11's or else Wayland's.

mod bell;
mod clipboard;
mod file_list;
mod scancodes;
mod speaker;
mod wayland;
mod x11_client;
mod x11_drop;
mod x11_screens;
mod x11_window;
mod xlib;

use std::process::{Command, Stdio};
use std::time::Duration;

pub(crate) use bell::wake;
pub(crate) use clipboard::{hand_over_clipboard, read_clipboard, write_clipboard};
pub(crate) use scancodes::take_scancode;
pub(crate) use speaker::Speaker;

use super::{Desktop, NativeWindow, TITLE};

/// With nothing to watch, input is looked for this often.
const NAP: Duration = Duration::from_millis(16);
/// How long another program has to hand over what is pasted or dropped.
const PATIENCE: Duration = Duration::from_secs(2);

/// `None` if there is no display to open a window on. Call it before any thread is started.
pub(crate) fn desktop() -> Option<Desktop> {
    let Some(client) = x11_client::Client::connect() else {
        return wayland::connect().map(|()| Desktop {
            size: None,
            counts_points: true,
            is_wayland: true,
        });
    };
    let size = x11_screens::work_areas(&client).first().map(|area| [area.w, area.h]);
    // A bare X server resets when its last client leaves.
    std::mem::forget(client);
    Some(Desktop { size, ..Desktop::default() })
}

/// Call it once the window is open.
pub(crate) fn native_window() -> Box<dyn NativeWindow> {
    if let Some(window) = wayland::Window::attach() {
        return Box::new(window);
    }
    x11_window::Window::attach().map_or(Box::new(Unknown), |window| Box::new(window))
}

/// The display has closed, as at logging out. That is no crash, but the save's writer needs a moment.
fn leave_with_the_desktop() -> ! {
    std::thread::sleep(Duration::from_secs(1));
    super::end_if_asked();
    // A usual exit runs OpenGL's clean-up, which waits for ever if another thread is in a frame.
    // SAFETY: it only ends the process.
    unsafe { libc::_exit(0) }
}

/// An X11 window without GLX, whose connection cannot be found.
struct Unknown;

impl NativeWindow for Unknown {
    fn wait(&self, limit: Duration) {
        std::thread::sleep(limit.min(NAP));
    }
}

/// Linux has no box of its own, so this uses the desktop's, if it has one.
pub(crate) fn message_box(message: &str) {
    let programs: [&[&str]; 2] = [
        &["zenity", "--error", "--no-markup", "--title", TITLE, "--text"],
        &["kdialog", "--title", TITLE, "--error"],
    ];
    let show = |words: &&[&str]| {
        Command::new(words[0])
            .args(&words[1..])
            .arg(message)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .is_ok()
    };
    for program in &programs {
        if show(program) {
            break;
        }
    }
}
