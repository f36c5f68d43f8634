//! Linux: finds the display, which is X11's or else Wayland's, and sleeps until there is input.

mod clipboard;
mod scancodes;
mod speaker;
mod wayland;
mod x11_client;
mod x11_drop;
mod x11_screens;
mod x11_window;
mod xlib;

use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixDatagram;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

pub(crate) use clipboard::{hand_over_clipboard, read_clipboard, write_clipboard};
pub(crate) use scancodes::take_scancode;
pub(crate) use speaker::Speaker;

use super::{Desktop, NativeWindow, TITLE};

/// A window with no connection to wait on looks for input this often.
const POLL_INTERVAL: Duration = Duration::from_millis(16);
/// Another program has this long to hand over what is pasted or dropped.
const TRANSFER_TIMEOUT: Duration = Duration::from_secs(2);

/// Returns `None` if there is no display to open a window on. Call this before any thread starts.
pub(crate) fn desktop() -> Option<Desktop> {
    let Some(client) = x11_client::Client::connect() else {
        wayland::connect()?;
        return Some(Desktop { size: None, uses_points: true, is_wayland: true });
    };
    let size = x11_screens::work_areas(&client).first().map(|area| [area.w, area.h]);
    // The connection stays open, because a bare X server resets when its last client leaves.
    std::mem::forget(client);
    Some(Desktop { size, ..Desktop::default() })
}

/// Call this once the window is open.
pub(crate) fn native_window() -> Box<dyn NativeWindow> {
    if let Some(window) = wayland::Window::attach() {
        return Box::new(window);
    }
    match x11_window::Window::attach() {
        Some(window) => Box::new(window),
        None => Box::new(PollingWindow),
    }
}

/// A pair of sockets by which any thread can end the window's `poll`.
struct Waker {
    sender: UnixDatagram,
    receiver: UnixDatagram,
}

static WAKER: LazyLock<Option<Waker>> = LazyLock::new(|| {
    let (sender, receiver) = UnixDatagram::pair().ok()?;
    sender.set_nonblocking(true).ok()?;
    receiver.set_nonblocking(true).ok()?;
    Some(Waker { sender, receiver })
});

/// Ends the window's wait. Any thread may call this.
pub(crate) fn wake() {
    if let Some(waker) = &*WAKER {
        _ = waker.sender.send(&[0]);
    }
}

/// Sleeps until [`wake`] is called, `connection` has something to read, or `limit` has passed.
fn wait_for_wake(connection: Option<RawFd>, limit: Duration) {
    let receiver = WAKER.as_ref().map(|waker| &waker.receiver);
    // `poll` skips a negative descriptor.
    let mut watched = [connection, receiver.map(AsRawFd::as_raw_fd)].map(|fd| libc::pollfd {
        fd: fd.unwrap_or(-1),
        events: libc::POLLIN,
        revents: 0,
    });
    // SAFETY: the pointer and the length are those of one array.
    unsafe { libc::poll(watched.as_mut_ptr(), 2, limit.as_millis() as i32) };
    if let Some(receiver) = receiver {
        // Wake-ups that are left in the socket would end the next wait at once.
        while receiver.recv(&mut [0]).is_ok() {}
    }
}

/// Ends the program when the display has closed, as at logging out. That is not a crash, so the
/// status is 0. The pause lets the thread that writes the save finish.
fn exit_after_display_closed() -> ! {
    std::thread::sleep(Duration::from_secs(1));
    super::exit_if_signalled();
    // A usual exit runs OpenGL's clean-up, which waits for ever if another thread is in a frame.
    // SAFETY: it only ends the process.
    unsafe { libc::_exit(0) }
}

/// An X11 window without GLX. Only GLX tells us miniquad's connection, so there is none to wait on.
struct PollingWindow;

impl NativeWindow for PollingWindow {
    fn wait(&self, limit: Duration) {
        std::thread::sleep(limit.min(POLL_INTERVAL));
    }
}

/// Linux has no message box of its own, so this runs GNOME's or KDE's, if one is installed.
pub(crate) fn message_box(message: &str) {
    let programs: [&[&str]; 2] = [
        &["zenity", "--error", "--no-markup", "--title", TITLE, "--text"],
        &["kdialog", "--title", TITLE, "--error"],
    ];
    for words in programs {
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).arg(message).stdout(Stdio::null()).stderr(Stdio::null());
        if command.spawn().is_ok() {
            break;
        }
    }
}
