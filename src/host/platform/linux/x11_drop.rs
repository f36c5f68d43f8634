//! Files dropped on the window on X11, by the XDND protocol.
//!
//! miniquad takes only a bare path, reads the file whole and never says that it has finished.
//! So the protocol's messages are taken out of its connection, and answered on a thread.

use super::x11_client::{CLIENT_MESSAGE, Client};
use super::xlib::{Decoder, Display, Event, Id, NONE, Xlib};
use crate::host::platform::offered_file::{first_path_in_uri_list, offer_file};
use std::ffi::{CStr, c_int, c_ulong, c_void};
use std::sync::OnceLock;
use std::sync::mpsc::{Receiver, Sender, channel};

const MESSAGES: [&CStr; 3] = [c"XdndEnter", c"XdndPosition", c"XdndDrop"];
const FILE_LIST: &CStr = c"text/uri-list";

/// A client message, as the atom of its type and its five words of data.
type Message = (Id, [c_ulong; 5]);

struct Filter {
    decode: Decoder,
    kinds: [Id; 3],
    messages: Sender<Message>,
}

static FILTER: OnceLock<Filter> = OnceLock::new();

/// Takes the drag messages out of miniquad's connection, and starts the thread that answers them.
///
/// # Safety
/// `display` must be open, and used by this thread alone.
pub(super) unsafe fn intercept(xlib: &Xlib, display: Display, window: Id) {
    let Some(client) = Client::connect() else { return };
    let (messages, received) = channel();
    let kinds = MESSAGES.map(|name| client.atom(name));
    let decode = unsafe { (xlib.XESetWireToEvent)(display, CLIENT_MESSAGE, filter) };
    _ = FILTER.set(Filter { decode, kinds, messages });
    std::thread::spawn(move || answer(&client, window, &received));
}

/// Xlib calls this for each client message. Returning 0 keeps it from miniquad.
unsafe extern "C" fn filter(display: Display, event: *mut Event, wire: *mut c_void) -> c_int {
    let Some(Filter { decode, kinds, messages }) = FILTER.get() else { return 0 };
    // SAFETY: the arguments are Xlib's own, and its decoder fills the event.
    let is_queued = unsafe { decode(display, event, wire) };
    let [_window, kind, _format, a, b, c, d, e, ..] = unsafe { (*event).fields };
    if !kinds.contains(&kind) {
        return is_queued;
    }
    _ = messages.send((kind, [a, b, c, d, e]));
    0
}

fn answer(client: &Client, window: Id, messages: &Receiver<Message>) {
    let [enter, position, _drop] = MESSAGES.map(|name| client.atom(name));
    let mut has_files = false;
    for (kind, data @ [source, flags, time, ..]) in messages {
        let action = if has_files { client.atom(c"XdndActionCopy") } else { NONE };
        if kind == enter {
            // A source with more than three formats sets this flag, and lists them in a property.
            let formats = if flags & 1 == 0 {
                data[2..].to_vec()
            } else {
                client.number_property(source, c"XdndTypeList")
            };
            has_files = formats.contains(&client.atom(FILE_LIST));
        } else if kind == position {
            client.send_message(source, c"XdndStatus", [window, has_files.into(), 0, 0, action]);
        } else {
            let list =
                if has_files { client.fetch(c"XdndSelection", FILE_LIST, time) } else { None };
            client.send_message(source, c"XdndFinished", [window, has_files.into(), action, 0, 0]);
            offer_file(list.as_deref().and_then(first_path_in_uri_list));
        }
    }
}
