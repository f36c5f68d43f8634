//! What Linux and macOS share.

use crate::base::date::Date;
use libloading::Library;
use std::ffi::CStr;
use std::io::IsTerminal;
use std::os::unix::fs::FileTypeExt;

/// How a file system says that it does not offer a call.
pub(crate) const NOT_SUPPORTED: &[i32] =
    &[libc::EINVAL, libc::ENOSYS, libc::ENOTSUP, libc::EOPNOTSUPP, libc::ENOTTY];

/// A library loaded at run time, so that the game starts without it. It is never unloaded.
#[derive(Clone, Copy)]
pub(super) struct Loaded(&'static Library);

impl Loaded {
    pub(super) fn open(name: &str) -> Option<Self> {
        // SAFETY: only the system's own libraries are named, and loading them is harmless.
        unsafe { Library::new(name) }.ok().map(|library| Self(Box::leak(Box::new(library))))
    }

    /// # Safety
    /// `F` must be the function's true type.
    pub(super) unsafe fn function<F: Copy>(self, name: &CStr) -> Option<F> {
        unsafe { self.0.get::<F>(name) }.ok().map(|symbol| *symbol)
    }
}

/// Here a program always has the terminal that started it.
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
