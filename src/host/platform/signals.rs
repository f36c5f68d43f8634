//! The signals by which Unix asks a program to end. They wait until the game has saved.

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;
use std::sync::atomic::{AtomicI32, Ordering};
use std::thread;
use std::time::Duration;

/// How long the game has to save. A game that is stuck, as on a full pipe, then ends anyway.
const GRACE: Duration = Duration::from_secs(3);

static RECEIVED: AtomicI32 = AtomicI32::new(0);

/// `wake` is called on another thread, once [`is_asked_to_end`] holds.
pub(crate) fn listen_for_the_end(wake: impl FnOnce() + Send + 'static) {
    let wanted = [SIGTERM, SIGHUP, SIGINT].into_iter().filter(|&signal| !is_ignored(signal));
    let Ok(mut signals) = Signals::new(wanted) else { return };
    thread::spawn(move || {
        let Some(signal) = signals.forever().next() else { return };
        RECEIVED.store(signal, Ordering::SeqCst);
        wake();
        thread::sleep(GRACE);
        end_if_asked();
    });
}

/// As SIGHUP is under `nohup`.
fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new one the call only reads.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

pub(crate) fn is_asked_to_end() -> bool {
    RECEIVED.load(Ordering::SeqCst) != 0
}

/// Dies of the signal after all, so that whoever sent it sees the usual status.
pub(crate) fn end_if_asked() {
    if is_asked_to_end() {
        _ = emulate_default_handler(RECEIVED.load(Ordering::SeqCst));
    }
}
