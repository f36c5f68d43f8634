//! The few functions of Xlib that the game calls itself.

use crate::host::platform::unix::DynamicLibrary;
use std::ffi::{CString, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;

pub(super) type Display = *mut c_void;
/// The X server's number for a window or an atom.
pub(super) type Id = c_ulong;
pub(super) const NONE: Id = 0;

/// Xlib's XEvent union. It is large enough for any event, and `fields` matches the layout of the
/// events that the game reads: client messages, and those about selections and properties.
#[repr(C)]
pub(super) struct Event {
    pub(super) kind: c_int,
    pub(super) serial: c_ulong,
    pub(super) is_sent: c_int,
    pub(super) display: Display,
    pub(super) fields: [c_ulong; 20],
}

/// Turns an event from the wire into an [`Event`], and tells whether it is to be queued.
pub(super) type Decoder = unsafe extern "C" fn(Display, *mut Event, *mut c_void) -> c_int;

macro_rules! functions {
    ($($name:ident($($argument:ty),*) -> $result:ty;)*) => {
        #[expect(non_snake_case, reason = "the names are Xlib's")]
        pub(super) struct Xlib {
            $(pub(super) $name: unsafe extern "C" fn($($argument),*) -> $result),*
        }

        fn load() -> Option<Xlib> {
            let library = DynamicLibrary::open("libX11.so.6")?;
            // SAFETY: each function is given the type that Xlib's header gives it.
            unsafe {
                Some(Xlib { $($name: library.function(&CString::new(stringify!($name)).ok()?)?),* })
            }
        }
    };
}

functions! {
    XInitThreads() -> c_int;
    XOpenDisplay(*const c_char) -> Display;
    XCloseDisplay(Display) -> c_int;
    XSetErrorHandler(extern "C" fn(Display, *mut c_void) -> c_int) -> *mut c_void;
    XSetIOErrorHandler(extern "C" fn(Display) -> c_int) -> *mut c_void;
    XConnectionNumber(Display) -> c_int;
    XDefaultScreen(Display) -> c_int;
    XDefaultRootWindow(Display) -> Id;
    XDisplayWidth(Display, c_int) -> c_int;
    XDisplayHeight(Display, c_int) -> c_int;
    XCreateSimpleWindow(Display, Id, c_int, c_int, c_uint, c_uint, c_uint, c_ulong, c_ulong) -> Id;
    XInternAtom(Display, *const c_char, c_int) -> Id;
    XSelectInput(Display, Id, c_long) -> c_int;
    XSync(Display, c_int) -> c_int;
    XPending(Display) -> c_int;
    XNextEvent(Display, *mut Event) -> c_int;
    XCheckMaskEvent(Display, c_long, *mut Event) -> c_int;
    XSendEvent(Display, Id, c_int, c_long, *mut Event) -> c_int;
    XSetSelectionOwner(Display, Id, Id, c_ulong) -> c_int;
    XGetSelectionOwner(Display, Id) -> Id;
    XConvertSelection(Display, Id, Id, Id, Id, c_ulong) -> c_int;
    XChangeProperty(Display, Id, Id, Id, c_int, c_int, *const c_void, c_int) -> c_int;
    XGetWindowProperty(
        Display, Id, Id, c_long, c_long, c_int, Id,
        *mut Id, *mut c_int, *mut c_ulong, *mut c_ulong, *mut *mut u8
    ) -> c_int;
    XESetWireToEvent(Display, c_int, Decoder) -> Decoder;
    XMoveResizeWindow(Display, Id, c_int, c_int, c_uint, c_uint) -> c_int;
    XTranslateCoordinates(Display, Id, Id, c_int, c_int, *mut c_int, *mut c_int, *mut Id) -> c_int;
    XFree(*mut u8) -> c_int;
}

/// Returns `None` on a system without Xlib.
pub(super) fn xlib() -> Option<&'static Xlib> {
    static XLIB: LazyLock<Option<Xlib>> = LazyLock::new(load);
    XLIB.as_ref()
}

impl Xlib {
    /// Opens a new connection to the X server, if there is one.
    pub(super) fn connect(&self) -> Option<Display> {
        // SAFETY: a null name asks for the default display, and threads may be set up more than once.
        let display = unsafe {
            (self.XInitThreads)();
            (self.XOpenDisplay)(std::ptr::null())
        };
        (!display.is_null()).then_some(display)
    }

    /// Returns when an event may have come, or after `limit`.
    ///
    /// # Safety
    /// `display` must be open.
    pub(super) unsafe fn wait(&self, display: Display, limit: std::time::Duration) {
        unsafe {
            if (self.XPending)(display) == 0 {
                let fd = (self.XConnectionNumber)(display);
                let mut watched = libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
                libc::poll(&mut watched, 1, limit.as_millis() as c_int);
            }
        }
    }
}
