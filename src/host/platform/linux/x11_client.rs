//! A connection of our own to the X server, with an unseen window through which data passes.

use super::PATIENCE;
use super::xlib::{Display, Event, Id, NONE, Xlib, xlib};
use crate::content::read::MAX_BYTES;
use std::ffi::{CStr, c_int, c_long, c_ulong, c_void};
use std::time::Instant;

const PROPERTY_NOTIFY: c_int = 28;
pub(super) const SELECTION_NOTIFY: c_int = 31;
pub(super) const CLIENT_MESSAGE: c_int = 33;
const PROPERTY_CHANGES: c_long = 1 << 22;
const FOR_THE_MANAGER: c_long = 1 << 19 | 1 << 20;
const NEW_VALUE: c_int = 0;

pub(super) struct Client {
    pub(super) xlib: &'static Xlib,
    pub(super) display: Display,
    pub(super) root: Id,
    pub(super) window: Id,
}

// SAFETY: the connection belongs to this value alone, and Xlib is set up for threads.
unsafe impl Send for Client {}

/// Xlib's own handler ends the program, even if a window that asked for a paste has only closed.
extern "C" fn ignore_error(_: Display, _: *mut c_void) -> c_int {
    0
}

extern "C" fn on_lost_server(_: Display) -> c_int {
    super::leave_with_the_desktop()
}

// SAFETY, for every block below: the display is open, and each pointer is to a live value.
impl Client {
    /// `None` if there is no X server.
    pub(super) fn connect() -> Option<Self> {
        let xlib = xlib()?;
        let display = xlib.connect()?;
        unsafe {
            (xlib.XSetErrorHandler)(ignore_error);
            (xlib.XSetIOErrorHandler)(on_lost_server);
            let root = (xlib.XDefaultRootWindow)(display);
            let window = (xlib.XCreateSimpleWindow)(display, root, 0, 0, 1, 1, 0, 0, 0);
            Some(Self { xlib, display, root, window })
        }
    }

    pub(super) fn atom(&self, name: &CStr) -> Id {
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), 0) }
    }

    pub(super) fn next_event(&self) -> Event {
        unsafe {
            let mut event = std::mem::zeroed();
            (self.xlib.XNextEvent)(self.display, &mut event);
            event
        }
    }

    /// Passes over other events. `None` if the deadline comes first.
    fn await_event(&self, deadline: Instant, is_wanted: fn(&Event) -> bool) -> Option<()> {
        loop {
            let left = deadline.checked_duration_since(Instant::now())?;
            unsafe { self.xlib.wait(self.display, left) };
            if unsafe { (self.xlib.XPending)(self.display) } > 0 && is_wanted(&self.next_event()) {
                return Some(());
            }
        }
    }

    /// What the owner of a selection gives in a format. `None` if it gives nothing in time.
    pub(super) fn fetch(&self, selection: &CStr, format: &CStr, time: c_ulong) -> Option<Vec<u8>> {
        let Self { xlib, display, window, .. } = *self;
        let (selection, deadline) = (self.atom(selection), Instant::now() + PATIENCE);
        unsafe {
            (xlib.XSelectInput)(display, window, PROPERTY_CHANGES);
            (xlib.XConvertSelection)(
                display,
                selection,
                self.atom(format),
                selection,
                window,
                time,
            );
        }
        self.await_event(deadline, |event| event.kind == SELECTION_NOTIFY)?;
        let (kind, mut bytes) = self.property(window, selection);
        // A long text comes in parts, until an empty one. Past the limit it is refused anyway.
        while kind == self.atom(c"INCR") && bytes.len() <= MAX_BYTES {
            self.await_event(deadline, |event| {
                let [_window, _property, _time, state, ..] = event.fields;
                event.kind == PROPERTY_NOTIFY && state as c_int == NEW_VALUE
            })?;
            match self.property::<u8>(window, selection).1 {
                part if part.is_empty() => break,
                part => bytes.extend(part),
            }
        }
        Some(bytes)
    }

    pub(super) fn text_of(&self, window: Id, name: &CStr) -> Vec<u8> {
        self.property(window, self.atom(name)).1
    }

    pub(super) fn numbers_of(&self, window: Id, name: &CStr) -> Vec<c_ulong> {
        self.property(window, self.atom(name)).1
    }

    /// Its type and its items: `u8` for a text, and `c_ulong` for numbers or atoms.
    /// One of our own window is removed, which asks its sender for more.
    fn property<T: Copy>(&self, window: Id, property: Id) -> (Id, Vec<T>) {
        let (mut kind, mut bits, mut count, mut left) = (NONE, 0, 0, 0);
        let (mut data, most_words) = (std::ptr::null_mut(), (MAX_BYTES / 4 + 1) as c_long);
        let removes = c_int::from(window == self.window);
        unsafe {
            (self.xlib.XGetWindowProperty)(
                self.display,
                window,
                property,
                0,
                most_words,
                removes,
                NONE,
                &mut kind,
                &mut bits,
                &mut count,
                &mut left,
                &mut data,
            );
            if data.is_null() {
                return (kind, Vec::new());
            }
            let is_of_type = bits == if size_of::<T>() == 1 { 8 } else { 32 };
            let items = std::slice::from_raw_parts(
                data.cast::<T>(),
                if is_of_type { count as usize } else { 0 },
            )
            .to_vec();
            (self.xlib.XFree)(data);
            (kind, items)
        }
    }

    /// Sends a message to another program's window.
    pub(super) fn tell(&self, window: Id, kind: &CStr, data: [c_ulong; 5]) {
        self.send(window, 0, window, kind, data);
    }

    /// Sends the window manager a message about a window.
    pub(super) fn ask_the_manager(&self, window: Id, kind: &CStr, data: [c_ulong; 5]) {
        self.send(self.root, FOR_THE_MANAGER, window, kind, data);
    }

    fn send(&self, to: Id, mask: c_long, window: Id, kind: &CStr, data: [c_ulong; 5]) {
        let mut event = Event { kind: CLIENT_MESSAGE, ..unsafe { std::mem::zeroed() } };
        event.fields[..3].copy_from_slice(&[window, self.atom(kind), 32]);
        event.fields[3..8].copy_from_slice(&data);
        unsafe {
            (self.xlib.XSendEvent)(self.display, to, 0, mask, &mut event);
            (self.xlib.XSync)(self.display, 0);
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}
