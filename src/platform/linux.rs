//! Linux: finding the display, and sleeping until it has something to say.

use super::unix::Loaded;
use super::{Desktop, TITLE, x11_targets};
use std::ffi::{c_char, c_int, c_ulong, c_void};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

pub(super) type Display = *mut c_void;
type OnDisplay = unsafe extern "C" fn(Display) -> c_int;

const X11: &str = "libX11.so.6";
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
    type Measure = unsafe extern "C" fn(Display, c_int) -> c_int;
    let x11 = Loaded::open(X11)?;
    // SAFETY: the types are Xlib's, and the display is checked before it is used.
    unsafe {
        x11.function::<unsafe extern "C" fn() -> c_int>(c"XInitThreads")?();
        let display = x11
            .function::<unsafe extern "C" fn(*const c_char) -> Display>(c"XOpenDisplay")?(
            std::ptr::null(),
        );
        let display = Some(display).filter(|display| !display.is_null())?;
        let screen = x11.function::<OnDisplay>(c"XDefaultScreen")?(display);
        let measure = |name| x11.function::<Measure>(name).map(|measure| measure(display, screen));
        Some([measure(c"XDisplayWidth")?, measure(c"XDisplayHeight")?])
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
    programs.iter().any(show);
}

/// Here macroquad reports dropped files itself.
pub(crate) fn take_opened_file() -> Option<PathBuf> {
    None
}

pub(crate) struct Waiter(Option<Connection>);

struct Connection {
    x11: Loaded,
    display: Display,
    socket: c_int,
    pending: OnDisplay,
}

impl Waiter {
    /// Call it once the window is open.
    pub(crate) fn new() -> Self {
        Self(Connection::of_window())
    }

    /// Returns when the window has an event, or after `limit`.
    pub(crate) fn wait(&self, limit: Duration, _is_focused: bool) {
        let Some(Connection { x11, display, socket, pending }) = self.0 else {
            return std::thread::sleep(limit.min(NAP));
        };
        let mut watched = libc::pollfd { fd: socket, events: libc::POLLIN, revents: 0 };
        // SAFETY: the display lives as long as the window, and `watched` is one valid entry.
        unsafe {
            if pending(display) == 0 {
                libc::poll(&mut watched, 1, limit.as_millis() as c_int);
            }
            x11_targets::answer_question(x11, display);
        }
    }
}

impl Connection {
    fn of_window() -> Option<Self> {
        let (gl, x11) = (Loaded::open("libGL.so.1")?, Loaded::open(X11)?);
        // SAFETY: the types are GLX's and Xlib's, and the display is checked before it is used.
        unsafe {
            let display =
                gl.function::<unsafe extern "C" fn() -> Display>(c"glXGetCurrentDisplay")?();
            let display = Some(display).filter(|display| !display.is_null())?;
            ignore_raw_motion(x11, display);
            let socket = x11.function::<OnDisplay>(c"XConnectionNumber")?(display);
            Some(Self { x11, display, socket, pending: x11.function(c"XPending")? })
        }
    }
}

/// miniquad asks for every motion of the mouse anywhere on the desktop, and each would wake us.
///
/// # Safety
/// `display` must be open.
unsafe fn ignore_raw_motion(x11: Loaded, display: Display) -> Option<()> {
    #[repr(C)]
    struct EventMask {
        device: c_int,
        length: c_int,
        bits: *const u8,
    }
    const ALL_MASTER_DEVICES: c_int = 1;
    type Select = unsafe extern "C" fn(Display, c_ulong, *const EventMask, c_int) -> c_int;
    let none = [0; 4];
    let mask =
        EventMask { device: ALL_MASTER_DEVICES, length: none.len() as c_int, bits: none.as_ptr() };
    unsafe {
        let root = x11
            .function::<unsafe extern "C" fn(Display) -> c_ulong>(c"XDefaultRootWindow")?(
            display
        );
        Loaded::open("libXi.so.6")?.function::<Select>(c"XISelectEvents")?(display, root, &mask, 1);
    }
    Some(())
}
