//! Most X11 programs ask which formats the clipboard has before they paste. miniquad answers
//! "none", so that question is taken out of its queue and answered here.

use super::linux::Display;
use super::unix::Loaded;
use std::ffi::{c_char, c_int, c_long, c_ulong};

const SELECTION_REQUEST: c_int = 30;
const SELECTION_NOTIFY: c_int = 31;
const ATOM_TYPE: c_ulong = 4;
const REPLACE: c_int = 0;

/// An XEvent, laid out as the two kinds of selection event are.
#[repr(C)]
struct Event {
    kind: c_int,
    serial: c_ulong,
    is_sent: c_int,
    display: Display,
    /// In a request: owner, requestor, selection, target, property, time. An answer has no owner.
    fields: [c_ulong; 20],
}

/// # Safety
/// `display` must be open.
pub(super) unsafe fn answer_question(x11: Loaded, display: Display) -> Option<()> {
    type Take = unsafe extern "C" fn(Display, c_int, *mut Event) -> c_int;
    type PutBack = unsafe extern "C" fn(Display, *mut Event) -> c_int;
    type Name = unsafe extern "C" fn(Display, *const c_char, c_int) -> c_ulong;
    type Store = unsafe extern "C" fn(
        Display,
        c_ulong,
        c_ulong,
        c_ulong,
        c_int,
        c_int,
        *const c_ulong,
        c_int,
    ) -> c_int;
    type Send = unsafe extern "C" fn(Display, c_ulong, c_int, c_long, *mut Event) -> c_int;
    // SAFETY: the types are Xlib's, and `event` is as large as any XEvent.
    unsafe {
        let mut event: Event = std::mem::zeroed();
        if x11.function::<Take>(c"XCheckTypedEvent")?(display, SELECTION_REQUEST, &mut event) == 0 {
            return None;
        }
        let name: Name = x11.function(c"XInternAtom")?;
        let formats = [c"TARGETS", c"UTF8_STRING"].map(|format| name(display, format.as_ptr(), 0));
        let [_, requestor, _, target, property, ..] = event.fields;
        if target != formats[0] || property == 0 {
            x11.function::<PutBack>(c"XPutBackEvent")?(display, &mut event);
            return None;
        }
        x11.function::<Store>(c"XChangeProperty")?(
            display,
            requestor,
            property,
            ATOM_TYPE,
            32,
            REPLACE,
            formats.as_ptr(),
            2,
        );
        event.kind = SELECTION_NOTIFY;
        event.fields.rotate_left(1);
        x11.function::<Send>(c"XSendEvent")?(display, requestor, 0, 0, &mut event);
    }
    Some(())
}
