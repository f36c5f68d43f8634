//! Linux: finding the display, and sleeping until it has something to say.

mod clipboard;
mod speaker;
mod x11_client;
mod xlib;

pub(crate) use clipboard::{read_clipboard, write_clipboard};
pub(crate) use speaker::Speaker;

use super::unix::Loaded;
use super::{Desktop, TITLE};
use std::ffi::c_int;
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixDatagram;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;
use xlib::{Display, Id, Xlib, xlib};

/// With no X connection to watch, as under Wayland, input is looked for this often.
const NAP: Duration = Duration::from_millis(16);

/// `None` if there is no display to open a window on.
pub(crate) fn desktop() -> Option<Desktop> {
    let wayland = || {
        let folder = PathBuf::from(std::env::var_os("XDG_RUNTIME_DIR").unwrap_or_default());
        let socket =
            folder.join(std::env::var_os("WAYLAND_DISPLAY").filter(|name| !name.is_empty())?);
        socket.exists().then_some(Desktop { size: None, counts_points: true, is_wayland: true })
    };
    x11_size().map(|size| Desktop { size: Some(size), ..Desktop::default() }).or_else(wayland)
}

/// The connection stays open: a bare X server resets when its last client leaves.
fn x11_size() -> Option<[i32; 2]> {
    let xlib = xlib()?;
    let display = xlib.connect()?;
    // SAFETY: the display is open.
    unsafe {
        let screen = (xlib.XDefaultScreen)(display);
        Some([xlib.XDisplayWidth, xlib.XDisplayHeight].map(|measure| measure(display, screen)))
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

/// Here macroquad reports dropped files itself.
pub(crate) fn take_opened_file() -> Option<PathBuf> {
    None
}

/// A pair of sockets, through which another thread ends a wait.
static BELL: LazyLock<Option<(UnixDatagram, UnixDatagram)>> = LazyLock::new(|| {
    let (rope, bell) = UnixDatagram::pair().ok()?;
    rope.set_nonblocking(true).and(bell.set_nonblocking(true)).ok()?;
    Some((rope, bell))
});

/// Ends the window's wait, from any thread.
pub(crate) fn wake() {
    if let Some((rope, _)) = &*BELL {
        _ = rope.send(&[0]);
    }
}

/// Holds the window's own X connection, if it has one.
pub(crate) struct Waiter(Option<(&'static Xlib, Display)>);

impl Waiter {
    /// Call it once the window is open.
    pub(crate) fn new() -> Self {
        Self(connection_of_window())
    }

    /// Returns when the window has an event, or after `limit`.
    pub(crate) fn wait(&self, limit: Duration, _is_focused: bool) {
        let bell = BELL.as_ref().map(|(_, bell)| bell);
        match self.0 {
            // SAFETY: the display lives as long as the window.
            Some((xlib, display)) => unsafe {
                xlib.wait(display, bell.map(AsRawFd::as_raw_fd), limit)
            },
            None => std::thread::sleep(limit.min(NAP)),
        }
        while bell.is_some_and(|bell| bell.recv(&mut [0]).is_ok()) {}
    }
}

fn connection_of_window() -> Option<(&'static Xlib, Display)> {
    let (gl, xlib) = (Loaded::open("libGL.so.1")?, xlib()?);
    // SAFETY: the type is GLX's, and the display is checked before it is used.
    unsafe {
        let display = gl.function::<unsafe extern "C" fn() -> Display>(c"glXGetCurrentDisplay")?();
        let display = Some(display).filter(|display| !display.is_null())?;
        ignore_raw_motion(xlib, display);
        Some((xlib, display))
    }
}

/// miniquad asks for every motion of the mouse anywhere on the desktop, and each would wake us.
///
/// # Safety
/// `display` must be open.
unsafe fn ignore_raw_motion(xlib: &Xlib, display: Display) -> Option<()> {
    #[repr(C)]
    struct EventMask {
        device: c_int,
        length: c_int,
        bits: *const u8,
    }
    const ALL_MASTER_DEVICES: c_int = 1;
    type Select = unsafe extern "C" fn(Display, Id, *const EventMask, c_int) -> c_int;
    let none = [0; 4];
    let mask =
        EventMask { device: ALL_MASTER_DEVICES, length: none.len() as c_int, bits: none.as_ptr() };
    unsafe {
        let root = (xlib.XDefaultRootWindow)(display);
        Loaded::open("libXi.so.6")?.function::<Select>(c"XISelectEvents")?(display, root, &mask, 1);
    }
    Some(())
}
