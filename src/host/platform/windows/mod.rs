//! Windows: the console, the clock and the message box.

mod speaker;
mod window;

use std::ptr::null_mut;

use super::{Desktop, TITLE};
use crate::base::date::Date;
pub(crate) use speaker::Speaker;
pub(crate) use window::{is_termination_requested, native_window, wake};
use windows_sys::Win32::Foundation::{
    ERROR_INVALID_FUNCTION, ERROR_NOT_SUPPORTED, HANDLE, INVALID_HANDLE_VALUE, SYSTEMTIME,
};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::System::SystemInformation::GetLocalTime;
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

/// A file system answers with one of these error codes if it does not support a call.
pub(crate) const NOT_SUPPORTED: &[i32] =
    &[ERROR_INVALID_FUNCTION as i32, ERROR_NOT_SUPPORTED as i32];

fn standard_handle(which: u32) -> Option<HANDLE> {
    // SAFETY: it only reads a value of the process.
    let handle = unsafe { GetStdHandle(which) };
    if handle.is_null() || handle == INVALID_HANDLE_VALUE { None } else { Some(handle) }
}

/// A program with no console of its own borrows its parent's, but keeps its pipes and redirections.
pub(crate) fn attach_to_terminal() {
    let given = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE]
        .map(|which| Some((which, standard_handle(which)?)));
    // SAFETY: the handles are the process's own.
    unsafe {
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (which, handle) in given.into_iter().flatten() {
            SetStdHandle(which, handle);
        }
    }
}

/// Whether there is no standard error, as after a double click.
pub(crate) fn is_standard_error_unseen() -> bool {
    standard_handle(STD_ERROR_HANDLE).is_none()
}

pub(crate) fn today() -> Date {
    let mut now = SYSTEMTIME::default();
    // SAFETY: the pointer is to a live local.
    unsafe { GetLocalTime(&mut now) };
    Date::new(now.wYear.into(), now.wMonth.into(), now.wDay.into()).unwrap_or(Date::FIRST)
}

pub(crate) fn desktop() -> Option<Desktop> {
    let size = window::monitors().first().map(|area| [area.w, area.h]);
    Some(Desktop { size, ..Desktop::default() })
}

pub(crate) fn message_box(message: &str) {
    let [message, title] =
        [message, TITLE].map(|text| text.encode_utf16().chain([0]).collect::<Vec<u16>>());
    // The box runs a message loop, which on the game's thread would re-enter a broken window.
    // SAFETY: both texts end in a zero and outlive the call.
    _ = std::thread::spawn(move || unsafe {
        MessageBoxW(null_mut(), message.as_ptr(), title.as_ptr(), MB_ICONERROR)
    })
    .join();
}

/// Windows has no signal that asks a program to end. The window's procedure handles logging out.
pub(crate) fn on_termination_signal(_wake: impl FnOnce() + Send + 'static) {}

pub(crate) fn exit_if_signalled() {}
