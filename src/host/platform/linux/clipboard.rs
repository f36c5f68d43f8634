//! The clipboard on Linux. Under Wayland it is miniquad's, and under X11 it is our own.
//!
//! miniquad's X11 clipboard throws key presses away while it waits for a paste, and waits for ever
//! on a frozen owner. It also offers a copy in only one format, which many programs do not ask for.

use super::x11_client::{Client, SELECTION_NOTIFY};
use super::xlib::{Event, Id, NONE};
use macroquad::miniquad::window;
use std::ffi::{CStr, c_int};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

const SELECTION_CLEAR: c_int = 29;
const SELECTION_REQUEST: c_int = 30;
const UTF8_TARGETS: [&CStr; 3] = [c"UTF8_STRING", c"text/plain;charset=utf-8", c"text/plain"];
const OTHER_TARGETS: [&CStr; 3] = [c"STRING", c"TARGETS", c"MULTIPLE"];
/// Quitting waits this long for a clipboard manager to take the text.
const HANDOVER_TIMEOUT: Duration = Duration::from_millis(500);

/// The number of threads that serve a copied text. While there is one, the clipboard is ours.
static SERVING_THREADS: AtomicUsize = AtomicUsize::new(0);

/// Returns an empty string if the clipboard holds no text, or its owner does not answer in time.
pub(crate) fn read_clipboard() -> String {
    let Some(client) = Client::connect() else {
        return window::clipboard_get().unwrap_or_default();
    };
    let bytes = client.fetch(c"CLIPBOARD", c"UTF8_STRING", 0).unwrap_or_default();
    String::from_utf8_lossy(&bytes).into()
}

/// Returns whether it worked. A thread serves the text until something else is copied.
pub(crate) fn write_clipboard(text: &str) -> bool {
    let Some(client) = Client::connect() else {
        window::clipboard_set(text);
        return true;
    };
    if !client.take_selection(c"CLIPBOARD") {
        return false;
    }
    let text = text.to_owned();
    std::thread::Builder::new().spawn(move || serve(&client, &text)).is_ok()
}

/// On X11 a copied text ends with its owner, so this asks the desktop's clipboard manager to keep
/// it. If there is no manager, the X server refuses at once.
pub(crate) fn hand_over_clipboard() {
    if SERVING_THREADS.load(Ordering::SeqCst) > 0
        && let Some(client) = Client::connect()
    {
        // Naming no property asks the manager to save every target.
        client.convert_selection(c"CLIPBOARD_MANAGER", c"SAVE_TARGETS", NONE, 0, HANDOVER_TIMEOUT);
    }
}

fn serve(client: &Client, text: &str) {
    SERVING_THREADS.fetch_add(1, Ordering::SeqCst);
    loop {
        let event = client.next_event();
        match event.kind {
            SELECTION_CLEAR => break,
            SELECTION_REQUEST => answer(client, event, text),
            _ => {}
        }
    }
    SERVING_THREADS.fetch_sub(1, Ordering::SeqCst);
}

fn answer(client: &Client, mut event: Event, text: &str) {
    let [_owner, requestor, selection, target, property, time, ..] = event.fields;
    let stored_in = if target == client.atom(c"MULTIPLE") {
        store_multiple(client, requestor, property, text)
    } else {
        store(client, requestor, target, property, text)
    };
    event.kind = SELECTION_NOTIFY;
    event.fields[..5].copy_from_slice(&[requestor, selection, target, stored_in, time]);
    // SAFETY: the display is open.
    unsafe { (client.xlib.XSendEvent)(client.display, requestor, 0, 0, &mut event) };
}

/// Writes one target into a property. Returns the property, or `NONE` if the target is unknown.
fn store(client: &Client, requestor: Id, target: Id, property: Id, text: &str) -> Id {
    if target == client.atom(c"TARGETS") {
        let names = UTF8_TARGETS.iter().chain(&OTHER_TARGETS);
        let targets: Vec<Id> = names.map(|name| client.atom(name)).collect();
        client.set_property(requestor, property, client.atom(c"ATOM"), &targets);
    } else if target == client.atom(c"STRING") {
        let latin_1: Vec<u8> =
            text.chars().map(|symbol| symbol.try_into().unwrap_or(b'?')).collect();
        client.set_property(requestor, property, target, &latin_1);
    } else if UTF8_TARGETS.iter().any(|name| client.atom(name) == target) {
        client.set_property(requestor, property, target, text.as_bytes());
    } else {
        return NONE;
    }
    property
}

/// Clipboard managers ask for all targets at once. `list` holds pairs of a target and a property.
fn store_multiple(client: &Client, requestor: Id, list: Id, text: &str) -> Id {
    let (kind, mut pairs) = client.property::<Id>(requestor, list);
    for [target, property] in pairs.as_chunks_mut().0 {
        *property = store(client, requestor, *target, *property, text);
    }
    client.set_property(requestor, list, kind, &pairs);
    list
}
