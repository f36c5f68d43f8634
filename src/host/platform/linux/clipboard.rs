//! The clipboard on Linux.
//!
//! On X11 miniquad's throws key presses away while it waits for a paste, waits for ever on a frozen
//! owner, and offers what we copied in one format, which many programs do not look for.

use super::x11_client::{Client, SELECTION_NOTIFY};
use super::xlib::{Event, NONE};
use macroquad::miniquad::window;
use std::ffi::{CStr, c_int, c_void};

const SELECTION_CLEAR: c_int = 29;
const SELECTION_REQUEST: c_int = 30;
const FORMATS: [&CStr; 4] =
    [c"TARGETS", c"UTF8_STRING", c"text/plain;charset=utf-8", c"text/plain"];

/// A clipboard that holds no text, or gives none in time, is empty.
pub(crate) fn read_clipboard() -> String {
    let Some(client) = Client::connect() else {
        return window::clipboard_get().unwrap_or_default();
    };
    String::from_utf8_lossy(&client.fetch(c"CLIPBOARD", c"UTF8_STRING", 0).unwrap_or_default())
        .into()
}

/// Tells whether it worked. A thread hands the text out until something else is copied.
pub(crate) fn write_clipboard(text: &str) -> bool {
    let Some(client) = Client::connect() else {
        window::clipboard_set(text);
        return true;
    };
    let (clipboard, text) = (client.atom(c"CLIPBOARD"), text.to_owned());
    // SAFETY: the display is open.
    let owner = unsafe {
        (client.xlib.XSetSelectionOwner)(client.display, clipboard, client.window, 0);
        (client.xlib.XGetSelectionOwner)(client.display, clipboard)
    };
    owner == client.window
        && std::thread::Builder::new().spawn(move || serve(&client, &text)).is_ok()
}

fn serve(client: &Client, text: &str) {
    loop {
        match client.next_event() {
            Event { kind: SELECTION_CLEAR, .. } => return,
            request @ Event { kind: SELECTION_REQUEST, .. } => answer(client, request, text),
            _ => {}
        }
    }
}

fn answer(client: &Client, mut event: Event, text: &str) {
    let [_owner, asker, selection, format, property, time, ..] = event.fields;
    let formats = FORMATS.map(|name| client.atom(name));
    // SAFETY: the display is open, and `data` has `count` items of so many bits.
    let store = |kind, bits, data: *const c_void, count: usize| unsafe {
        (client.xlib.XChangeProperty)(
            client.display,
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
    let stored = match formats.iter().position(|&known| known == format) {
        Some(0) => store(client.atom(c"ATOM"), 32, formats.as_ptr().cast(), formats.len()),
        Some(_) => store(format, 8, text.as_ptr().cast(), text.len()),
        None => NONE,
    };
    event.kind = SELECTION_NOTIFY;
    event.fields[..5].copy_from_slice(&[asker, selection, format, stored, time]);
    // SAFETY: the display is open.
    unsafe { (client.xlib.XSendEvent)(client.display, asker, 0, 0, &mut event) };
}
