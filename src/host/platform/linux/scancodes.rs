//! Tells which physical key each of miniquad's key events came from.
//!
//! On Linux miniquad names a key after its symbol in the first layout, and calls every non-Latin key
//! `Unknown`. So the X11 and Wayland code records the kernel's scancode of each key event on its way
//! to miniquad. miniquad reports each of these events exactly once and in order, so a queue is enough
//! to match them up.

use std::collections::VecDeque;
use std::sync::Mutex;

/// The scancode of the first key of each row, and what the row types on a US keyboard.
const US_ROWS: [(u32, &str); 4] =
    [(2, "1234567890-="), (16, "qwertyuiop[]"), (30, "asdfghjkl;'`"), (43, "\\zxcvbnm,./")];

static SCANCODES: Mutex<VecDeque<u32>> = Mutex::new(VecDeque::new());

pub(super) fn record(scancode: u32) {
    if let Ok(mut scancodes) = SCANCODES.lock() {
        scancodes.push_back(scancode);
    }
}

/// Returns the scancode of a key, and what that key types on a US keyboard. Call this exactly once for
/// each press, repeat and release that miniquad reports. It returns `None` on X11 without GLX.
pub(crate) fn take_scancode() -> Option<(u32, Option<char>)> {
    let scancode = SCANCODES.lock().ok()?.pop_front()?;
    let us_symbol = US_ROWS
        .iter()
        .find_map(|&(first, row)| row.chars().nth(scancode.checked_sub(first)? as usize));
    Some((scancode, us_symbol))
}
