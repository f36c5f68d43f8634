//! The X11 clipboard, on connections of its own.
//!
//! miniquad's throws key presses away while it waits for a paste, waits for ever on a frozen
//! owner, and tells other programs that what we copied has no format.

use super::xlib::{Display, Event, Id, Xlib, xlib};
use crate::content::read::MAX_BYTES;
use std::ffi::{CStr, c_int, c_long, c_void};
use std::time::{Duration, Instant};

/// How long the clipboard's owner has to hand all of it over.
const PATIENCE: Duration = Duration::from_secs(2);

const PROPERTY_NOTIFY: c_int = 28;
const SELECTION_CLEAR: c_int = 29;
const SELECTION_REQUEST: c_int = 30;
const SELECTION_NOTIFY: c_int = 31;
const PROPERTY_CHANGES: c_long = 1 << 22;
const NEW_VALUE: c_int = 0;
const NONE: Id = 0;

/// `None` if there is no X server. A clipboard that holds no text, or gives none in time, is empty.
pub(crate) fn read() -> Option<String> {
    let bytes = Client::connect()?.fetch().unwrap_or_default();
    Some(String::from_utf8_lossy(&bytes).into())
}

/// `None` if there is no X server. A thread hands the text out until something else is copied.
pub(crate) fn write(text: &str) -> Option<()> {
    let (client, text) = (Client::connect()?, text.to_owned());
    client.claim();
    std::thread::Builder::new().spawn(move || client.serve(&text)).ok().map(drop)
}

/// An open connection, with an unseen window through which texts pass.
struct Client {
    xlib: &'static Xlib,
    display: Display,
    window: Id,
}

// SAFETY: the connection belongs to this value alone, and Xlib is set up for threads.
unsafe impl Send for Client {}

/// Xlib's own handler ends the program, even if a window that asked for a paste has only closed.
extern "C" fn ignore_error(_: Display, _: *mut c_void) -> c_int {
    0
}

// SAFETY, for every block below: the display is open, and each pointer is to a live value.
impl Client {
    fn connect() -> Option<Self> {
        let xlib = xlib()?;
        let display = xlib.connect()?;
        let window = unsafe {
            (xlib.XSetErrorHandler)(ignore_error);
            let root = (xlib.XDefaultRootWindow)(display);
            (xlib.XCreateSimpleWindow)(display, root, 0, 0, 1, 1, 0, 0, 0)
        };
        Some(Self { xlib, display, window })
    }

    fn atom(&self, name: &CStr) -> Id {
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), 0) }
    }

    fn next_event(&self) -> Event {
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
            unsafe { self.xlib.wait(self.display, None, left) };
            if unsafe { (self.xlib.XPending)(self.display) } > 0 && is_wanted(&self.next_event()) {
                return Some(());
            }
        }
    }

    fn fetch(&self) -> Option<Vec<u8>> {
        let Self { xlib, display, window } = *self;
        let (clipboard, deadline) = (self.atom(c"CLIPBOARD"), Instant::now() + PATIENCE);
        unsafe {
            (xlib.XSelectInput)(display, window, PROPERTY_CHANGES);
            (xlib.XConvertSelection)(
                display,
                clipboard,
                self.atom(c"UTF8_STRING"),
                clipboard,
                window,
                0,
            );
        }
        self.await_event(deadline, |event| event.kind == SELECTION_NOTIFY)?;
        let (kind, mut bytes) = self.take(clipboard);
        // A long text comes in parts, until an empty one. Past the limit it is refused anyway.
        while kind == self.atom(c"INCR") && bytes.len() <= MAX_BYTES {
            self.await_event(deadline, |event| {
                let [_window, _property, _time, state, ..] = event.fields;
                event.kind == PROPERTY_NOTIFY && state as c_int == NEW_VALUE
            })?;
            match self.take(clipboard).1 {
                part if part.is_empty() => break,
                part => bytes.extend(part),
            }
        }
        Some(bytes)
    }

    /// Removes a property of our window, and returns its type and any bytes that it held.
    fn take(&self, property: Id) -> (Id, Vec<u8>) {
        let (mut kind, mut bits, mut count, mut left) = (NONE, 0, 0, 0);
        let (mut data, most_words) = (std::ptr::null_mut(), (MAX_BYTES / 4 + 1) as c_long);
        unsafe {
            (self.xlib.XGetWindowProperty)(
                self.display,
                self.window,
                property,
                0,
                most_words,
                1,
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
            let bytes =
                std::slice::from_raw_parts(data, if bits == 8 { count as usize } else { 0 })
                    .to_vec();
            (self.xlib.XFree)(data);
            (kind, bytes)
        }
    }

    fn claim(&self) {
        unsafe {
            (self.xlib.XSetSelectionOwner)(self.display, self.atom(c"CLIPBOARD"), self.window, 0);
            (self.xlib.XSync)(self.display, 0);
        }
    }

    fn serve(&self, text: &str) {
        loop {
            match self.next_event() {
                Event { kind: SELECTION_CLEAR, .. } => return,
                request @ Event { kind: SELECTION_REQUEST, .. } => self.answer(request, text),
                _ => {}
            }
        }
    }

    fn answer(&self, mut event: Event, text: &str) {
        let [_owner, asker, selection, format, property, time, ..] = event.fields;
        let formats @ [list, utf8] = [c"TARGETS", c"UTF8_STRING"].map(|name| self.atom(name));
        let store = |kind, bits, data: *const c_void, count: usize| unsafe {
            (self.xlib.XChangeProperty)(
                self.display,
                asker,
                property,
                kind,
                bits,
                0,
                data,
                count as c_int,
            );
            property
        };
        let stored = match format {
            _ if format == list => {
                store(self.atom(c"ATOM"), 32, formats.as_ptr().cast(), formats.len())
            }
            _ if format == utf8 => store(utf8, 8, text.as_ptr().cast(), text.len()),
            _ => NONE,
        };
        event.kind = SELECTION_NOTIFY;
        event.fields[..5].copy_from_slice(&[asker, selection, format, stored, time]);
        unsafe { (self.xlib.XSendEvent)(self.display, asker, 0, 0, &mut event) };
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}
