//! Windows: the console, the message box, dropped files, and sleeping until a message comes.

mod speaker;

pub(crate) use speaker::Speaker;

use super::{Desktop, TITLE};
use crate::base::date::Date;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::{null, null_mut};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;
use windows_sys::Win32::Foundation::{
    ERROR_INVALID_FUNCTION, ERROR_NOT_SUPPORTED, HANDLE, HWND, INVALID_HANDLE_VALUE, LPARAM,
    LRESULT, SYSTEMTIME, WPARAM,
};
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::System::SystemInformation::GetLocalTime;
use windows_sys::Win32::UI::Shell::{DragFinish, DragQueryFileW, HDROP};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CallWindowProcW, GWLP_WNDPROC, GetSystemMetrics, MB_ICONERROR, MWMO_INPUTAVAILABLE,
    MessageBoxW, MsgWaitForMultipleObjectsEx, QS_ALLINPUT, SM_CXSCREEN, SM_CYSCREEN,
    SetProcessDPIAware, SetWindowLongPtrW, WM_DROPFILES, WNDPROC,
};

/// How a file system says that it does not offer a call.
pub(crate) const NOT_SUPPORTED: &[i32] =
    &[ERROR_INVALID_FUNCTION as i32, ERROR_NOT_SUPPORTED as i32];

fn standard_handle(which: u32) -> Option<HANDLE> {
    // SAFETY: it only reads a value of the process.
    Some(unsafe { GetStdHandle(which) })
        .filter(|&handle| !handle.is_null() && handle != INVALID_HANDLE_VALUE)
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
    // SAFETY: these take plain numbers. Without the first, the others answer in scaled units.
    let size = unsafe {
        SetProcessDPIAware();
        [GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN)]
    };
    Some(Desktop { size: Some(size), ..Desktop::default() })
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

static DROPPED_FILE: Mutex<Option<PathBuf>> = Mutex::new(None);
static MINIQUAD_PROCEDURE: OnceLock<WNDPROC> = OnceLock::new();

pub(crate) fn take_opened_file() -> Option<PathBuf> {
    DROPPED_FILE.lock().ok()?.take()
}

/// Takes drops away from miniquad, which reads each file whole and panics on a folder.
unsafe extern "system" fn window_procedure(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
) -> LRESULT {
    if message != WM_DROPFILES {
        // SAFETY: the message goes on, unchanged, to the procedure that had it before.
        return unsafe {
            CallWindowProcW(
                MINIQUAD_PROCEDURE.get().copied().flatten(),
                window,
                message,
                first,
                second,
            )
        };
    }
    let mut name = vec![0; 1 << 15];
    // SAFETY: for this message `first` is a drop, and the length given is the buffer's.
    unsafe {
        let length = DragQueryFileW(first as HDROP, 0, name.as_mut_ptr(), name.len() as u32);
        DragFinish(first as HDROP);
        name.truncate(length as usize);
    }
    if let Ok(mut dropped) = DROPPED_FILE.lock() {
        *dropped = Some(OsString::from_wide(&name).into());
    }
    0
}

/// Windows has no such signals.
pub(crate) fn listen_for_the_end(_wake: impl FnOnce() + Send + 'static) {}

pub(crate) fn is_asked_to_end() -> bool {
    false
}

pub(crate) fn end_if_asked() {}

pub(crate) fn wake() {}

pub(crate) struct Waiter;

impl Waiter {
    /// Call it once the window is open. It also takes over the window's dropped files.
    pub(crate) fn new() -> Self {
        // SAFETY: the window is this thread's, and what the call returns is its old procedure or null.
        MINIQUAD_PROCEDURE.get_or_init(|| unsafe {
            let window = WindowFromDC(wglGetCurrentDC());
            std::mem::transmute::<isize, WNDPROC>(SetWindowLongPtrW(
                window,
                GWLP_WNDPROC,
                window_procedure as *const () as isize,
            ))
        });
        Self
    }

    /// Returns when the window has a message, or after `limit`.
    pub(crate) fn wait(&self, limit: Duration, _is_focused: bool) {
        // SAFETY: no handles are passed.
        unsafe {
            MsgWaitForMultipleObjectsEx(
                0,
                null(),
                limit.as_millis() as u32,
                QS_ALLINPUT,
                MWMO_INPUTAVAILABLE,
            )
        };
    }
}
