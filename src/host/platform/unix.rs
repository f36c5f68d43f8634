//! The code that Linux and macOS share: loading libraries, the terminal, the date and signals.

use crate::base::date::Date;
use libloading::Library;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;
use std::ffi::CStr;
use std::io::IsTerminal;
use std::os::unix::fs::FileTypeExt;
use std::sync::atomic::{AtomicI32, Ordering};
use std::thread;
use std::time::Duration;

/// A file system answers with one of these error codes if it does not support a call.
pub(crate) const NOT_SUPPORTED: &[i32] =
    &[libc::EINVAL, libc::ENOSYS, libc::ENOTSUP, libc::EOPNOTSUPP, libc::ENOTTY];

/// A library loaded at run time, so that the game starts without it. It is never unloaded.
#[derive(Clone, Copy)]
pub(super) struct DynamicLibrary(&'static Library);

impl DynamicLibrary {
    pub(super) fn open(name: &str) -> Option<Self> {
        // SAFETY: only the system's own libraries are named, and loading them is harmless.
        let library = unsafe { Library::new(name) }.ok()?;
        Some(Self(Box::leak(Box::new(library))))
    }

    /// # Safety
    /// `F` must be the function's true type.
    pub(super) unsafe fn function<F: Copy>(self, name: &CStr) -> Option<F> {
        unsafe { self.0.get::<F>(name) }.ok().map(|symbol| *symbol)
    }
}

/// On Unix there is nothing to do, because a program always has the terminal that started it.
pub(crate) fn attach_to_terminal() {}

/// Whether standard error leads to no terminal and no pipe, as after a double click.
pub(crate) fn is_standard_error_unseen() -> bool {
    let is_pipe = std::fs::metadata("/dev/fd/2").is_ok_and(|target| target.file_type().is_fifo());
    !std::io::stderr().is_terminal() && !is_pipe
}

pub(crate) fn today() -> Date {
    // SAFETY: all zeros is a valid `tm`, and both pointers are to live locals.
    let local = unsafe {
        let mut local: libc::tm = std::mem::zeroed();
        libc::localtime_r(&libc::time(std::ptr::null_mut()), &mut local);
        local
    };
    Date::new((local.tm_year + 1900) as u32, local.tm_mon as u32 + 1, local.tm_mday as u32)
        .unwrap_or(Date::FIRST)
}

/// After a signal the game has this long to save. If it is stuck, as on a full pipe, it ends anyway.
const GRACE_PERIOD: Duration = Duration::from_secs(3);

/// The signal that has asked the game to end, or 0 while there is none.
static RECEIVED: AtomicI32 = AtomicI32::new(0);

/// Catches the signals that end a program, so that the game can save first. When one comes,
/// [`is_termination_requested`] becomes true, and `wake` is called on another thread.
pub(crate) fn on_termination_signal(wake: impl FnOnce() + Send + 'static) {
    let wanted = [SIGTERM, SIGHUP, SIGINT].into_iter().filter(|&signal| !is_ignored(signal));
    let Ok(mut signals) = Signals::new(wanted) else { return };
    thread::spawn(move || {
        let Some(signal) = signals.forever().next() else { return };
        RECEIVED.store(signal, Ordering::SeqCst);
        wake();
        thread::sleep(GRACE_PERIOD);
        exit_if_signalled();
    });
}

/// Whether the game was started with a signal ignored, as SIGHUP is under `nohup`.
fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new one the call only reads.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

pub(crate) fn is_termination_requested() -> bool {
    RECEIVED.load(Ordering::SeqCst) != 0
}

/// If a signal was caught, this lets it end the process, so that the sender sees the usual status.
pub(crate) fn exit_if_signalled() {
    if is_termination_requested() {
        _ = emulate_default_handler(RECEIVED.load(Ordering::SeqCst));
    }
}
