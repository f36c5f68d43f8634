//! A connection of our own to the X server, with a hidden window through which data passes.

use super::TRANSFER_TIMEOUT;
use super::xlib::{Display, Event, Id, NONE, Xlib, xlib};
use crate::content::read::MAX_BYTES;
use std::ffi::{CStr, c_int, c_long, c_ulong, c_void};
use std::time::{Duration, Instant};

const PROPERTY_NOTIFY: c_int = 28;
pub(super) const SELECTION_NOTIFY: c_int = 31;
pub(super) const CLIENT_MESSAGE: c_int = 33;
const PROPERTY_CHANGES: c_long = 1 << 22;
const WINDOW_MANAGER_MASK: c_long = 1 << 19 | 1 << 20;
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
    super::exit_after_display_closed()
}

/// The bits of one item of a property. Xlib keeps each 32-bit item in a whole `c_ulong`.
fn format_of<T>() -> c_int {
    if size_of::<T>() == 1 { 8 } else { 32 }
}

// SAFETY, for every block below: the display is open, and each pointer is to a live value.
impl Client {
    /// Returns `None` if there is no X server.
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

    /// Waits for an event and discards all others. Returns `None` if the deadline comes first.
    fn await_event(&self, deadline: Instant, is_wanted: fn(&Event) -> bool) -> Option<()> {
        loop {
            let left = deadline.checked_duration_since(Instant::now())?;
            unsafe { self.xlib.wait(self.display, left) };
            if unsafe { (self.xlib.XPending)(self.display) } > 0 && is_wanted(&self.next_event()) {
                return Some(());
            }
        }
    }

    /// Makes our window the owner of a selection, and returns whether that worked.
    pub(super) fn take_selection(&self, selection: &CStr) -> bool {
        let selection = self.atom(selection);
        unsafe {
            (self.xlib.XSetSelectionOwner)(self.display, selection, self.window, 0);
            (self.xlib.XGetSelectionOwner)(self.display, selection) == self.window
        }
    }

    /// Asks the owner of a selection to write a target into a property of our window, and waits for
    /// its answer. Returns `None` if there is none in time.
    pub(super) fn convert_selection(
        &self,
        selection: &CStr,
        target: &CStr,
        property: Id,
        time: c_ulong,
        timeout: Duration,
    ) -> Option<()> {
        let Self { xlib, display, window, .. } = *self;
        let selection = self.atom(selection);
        let target = self.atom(target);
        unsafe { (xlib.XConvertSelection)(display, selection, target, property, window, time) };
        self.await_event(Instant::now() + timeout, |event| event.kind == SELECTION_NOTIFY)
    }

    /// Returns the content of a selection, or `None` if its owner does not give it in time.
    pub(super) fn fetch(&self, selection: &CStr, target: &CStr, time: c_ulong) -> Option<Vec<u8>> {
        let deadline = Instant::now() + TRANSFER_TIMEOUT;
        let property = self.atom(selection);
        unsafe { (self.xlib.XSelectInput)(self.display, self.window, PROPERTY_CHANGES) };
        self.convert_selection(selection, target, property, time, TRANSFER_TIMEOUT)?;
        let (kind, mut bytes) = self.property(self.window, property);
        // A long text comes in parts, and an empty part ends it. Reading stops just past the limit,
        // because the game refuses such a text anyway.
        while kind == self.atom(c"INCR") && bytes.len() <= MAX_BYTES {
            self.await_event(deadline, |event| {
                let [_window, _property, _time, state, ..] = event.fields;
                event.kind == PROPERTY_NOTIFY && state as c_int == NEW_VALUE
            })?;
            let (_, part) = self.property::<u8>(self.window, property);
            if part.is_empty() {
                break;
            }
            bytes.extend(part);
        }
        Some(bytes)
    }

    pub(super) fn text_property(&self, window: Id, name: &CStr) -> Vec<u8> {
        self.property(window, self.atom(name)).1
    }

    pub(super) fn number_property(&self, window: Id, name: &CStr) -> Vec<c_ulong> {
        self.property(window, self.atom(name)).1
    }

    /// Returns a property's type and its items, which are `u8` for a text and `c_ulong` otherwise.
    /// A property of our own window is deleted, which asks its sender for the next part.
    pub(super) fn property<T: Copy>(&self, window: Id, property: Id) -> (Id, Vec<T>) {
        let max_words = (MAX_BYTES / 4 + 1) as c_long;
        let deletes = c_int::from(window == self.window);
        let mut kind = NONE;
        let mut format = 0;
        let mut count = 0;
        let mut bytes_left = 0;
        let mut data = std::ptr::null_mut();
        unsafe {
            (self.xlib.XGetWindowProperty)(
                self.display,
                window,
                property,
                0,
                max_words,
                deletes,
                NONE,
                &mut kind,
                &mut format,
                &mut count,
                &mut bytes_left,
                &mut data,
            );
            if data.is_null() {
                return (kind, Vec::new());
            }
            let count = if format == format_of::<T>() { count as usize } else { 0 };
            let items = std::slice::from_raw_parts(data.cast::<T>(), count).to_vec();
            (self.xlib.XFree)(data);
            (kind, items)
        }
    }

    /// Replaces a property. The items are `u8` for a text and `c_ulong` otherwise.
    pub(super) fn set_property<T>(&self, window: Id, property: Id, kind: Id, items: &[T]) {
        let Self { xlib, display, .. } = *self;
        let format = format_of::<T>();
        let data = items.as_ptr().cast();
        let count = items.len() as c_int;
        unsafe { (xlib.XChangeProperty)(display, window, property, kind, format, 0, data, count) };
    }

    /// Sends a message to another program's window.
    pub(super) fn send_message(&self, window: Id, kind: &CStr, data: [c_ulong; 5]) {
        self.send(window, 0, window, kind, data);
    }

    /// Sends the window manager a message about a window.
    pub(super) fn send_to_window_manager(&self, window: Id, kind: &CStr, data: [c_ulong; 5]) {
        self.send(self.root, WINDOW_MANAGER_MASK, window, kind, data);
    }

    fn send(&self, to: Id, mask: c_long, window: Id, kind: &CStr, data: [c_ulong; 5]) {
        let mut event = Event { kind: CLIENT_MESSAGE, ..unsafe { std::mem::zeroed() } };
        let bits_per_item = 32;
        event.fields[..3].copy_from_slice(&[window, self.atom(kind), bits_per_item]);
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
