//! The game's window on Windows: its position, dropped files, and logging out.

use crate::base::geometry::{Point, Rect};
use crate::host::platform::{NativeWindow, WindowState, offer_file, prepare_for_forced_exit};
use std::ffi::{OsString, c_void};
use std::os::windows::ffi::OsStringExt;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, POINT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{
    ClientToScreen, EnumDisplayMonitors, GetMonitorInfoW, HDC, HMONITOR, MONITOR_DEFAULTTONEAREST,
    MONITORINFO, MonitorFromWindow, WindowFromDC,
};
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::UI::Shell::{DragFinish, DragQueryFileW, HDROP};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

/// Changes to the window are posted to it, since miniquad's procedure must not run inside a frame.
const SET_RECT: u32 = WM_APP;
const SET_FULL_SCREEN: u32 = WM_APP + 1;

static WINDOW: AtomicPtr<c_void> = AtomicPtr::new(null_mut());
static MINIQUAD_PROCEDURE: OnceLock<WNDPROC> = OnceLock::new();
static WANTED_RECT: Mutex<Option<Rect>> = Mutex::new(None);
/// While the window is full screen, this holds the style and the placement to go back to.
static BEFORE_FULL_SCREEN: Mutex<Option<(isize, WINDOWPLACEMENT)>> = Mutex::new(None);
static IS_LOGGING_OUT: AtomicBool = AtomicBool::new(false);

struct Window(HWND);

/// Call this once the window is open.
pub(crate) fn native_window() -> Box<dyn NativeWindow> {
    // SAFETY: the window is this thread's, and what the last call returns is its old procedure or null.
    unsafe {
        let window = WindowFromDC(wglGetCurrentDC());
        WINDOW.store(window, Ordering::SeqCst);
        let old = SetWindowLongPtrW(window, GWLP_WNDPROC, procedure as *const () as isize);
        _ = MINIQUAD_PROCEDURE.set(std::mem::transmute::<isize, WNDPROC>(old));
        Box::new(Window(window))
    }
}

/// Ends the window's wait. Any thread may call this.
pub(crate) fn wake() {
    // SAFETY: the message means nothing.
    unsafe { PostMessageW(WINDOW.load(Ordering::SeqCst), WM_NULL, 0, 0) };
}

pub(crate) fn is_termination_requested() -> bool {
    IS_LOGGING_OUT.load(Ordering::SeqCst)
}

// SAFETY, for every block below: the window is open, and each pointer is to a live value of its type.

/// Handles the messages that miniquad handles badly or not at all, and passes the rest on to it.
unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
) -> LRESULT {
    let pass_on = || unsafe {
        CallWindowProcW(
            MINIQUAD_PROCEDURE.get().copied().flatten(),
            window,
            message,
            wparam,
            lparam,
        )
    };
    let window = Window(window);
    match message {
        // miniquad reads each file whole, and panics on a folder.
        WM_DROPFILES => offer_file(Some(dropped_path(wparam as HDROP).into())),
        // The process may be ended as soon as this returns, so the game saves within it.
        WM_ENDSESSION if wparam != 0 => {
            IS_LOGGING_OUT.store(true, Ordering::SeqCst);
            prepare_for_forced_exit();
        }
        WM_DPICHANGED if window.state() != Some(WindowState::FullScreen) => {
            window.move_frame(rect_of(unsafe { *(lparam as *const RECT) }))
        }
        SET_RECT => window.take_wanted_rect(),
        SET_FULL_SCREEN => window.change_full_screen(wparam != 0),
        _ => return pass_on(),
    }
    0
}

fn dropped_path(drop: HDROP) -> OsString {
    let mut name = vec![0; 1 << 15];
    let length = unsafe { DragQueryFileW(drop, 0, name.as_mut_ptr(), name.len() as u32) };
    unsafe { DragFinish(drop) };
    OsString::from_wide(&name[..length as usize])
}

fn rect_of(RECT { left, top, right, bottom }: RECT) -> Rect {
    Rect::new(left, top, right - left, bottom - top)
}

fn monitor_info(monitor: HMONITOR) -> MONITORINFO {
    let mut monitor_info =
        MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..MONITORINFO::default() };
    unsafe { GetMonitorInfoW(monitor, &mut monitor_info) };
    monitor_info
}

/// Returns the work area of each monitor, beginning with the primary one.
pub(super) fn monitors() -> Vec<Rect> {
    unsafe extern "system" fn collect(
        monitor: HMONITOR,
        _: HDC,
        _: *mut RECT,
        list: LPARAM,
    ) -> i32 {
        unsafe { &mut *(list as *mut Vec<MONITORINFO>) }.push(monitor_info(monitor));
        1
    }
    let mut list: Vec<MONITORINFO> = Vec::new();
    unsafe { EnumDisplayMonitors(null_mut(), null(), Some(collect), &raw mut list as LPARAM) };
    list.sort_by_key(|monitor| monitor.dwFlags & MONITORINFOF_PRIMARY == 0);
    list.iter().map(|monitor| rect_of(monitor.rcWork)).collect()
}

impl Window {
    /// Returns what the frame adds to the position and to the size of the window's client area.
    fn frame(&self) -> Rect {
        let corner = self.position().unwrap_or_default();
        let mut outer = RECT::default();
        let mut inner = RECT::default();
        unsafe { GetWindowRect(self.0, &mut outer) };
        unsafe { GetClientRect(self.0, &mut inner) };
        let outer = rect_of(outer);
        let inner = rect_of(inner);
        Rect::new(outer.x - corner.x, outer.y - corner.y, outer.w - inner.w, outer.h - inner.h)
    }

    fn move_frame(&self, Rect { x, y, w, h }: Rect) {
        unsafe {
            SetWindowPos(
                self.0,
                null_mut(),
                x,
                y,
                w,
                h,
                SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED,
            )
        };
    }

    fn take_wanted_rect(&self) {
        let Some(Rect { x, y, w, h }) = WANTED_RECT.lock().ok().and_then(|mut rect| rect.take())
        else {
            return;
        };
        unsafe { ShowWindow(self.0, SW_RESTORE) };
        // The first move may lead to a monitor of another scale, which changes the frame and the size.
        for _ in 0..2 {
            let frame = self.frame();
            self.move_frame(Rect::new(x + frame.x, y + frame.y, w + frame.w, h + frame.h));
        }
    }

    /// miniquad's own call always fills the primary monitor, and afterwards leaves the window in
    /// that monitor's corner.
    fn change_full_screen(&self, is_on: bool) {
        // The lock is held only for the swap, because moving the window re-enters `procedure`.
        let swap_saved = |new| {
            let mut saved = BEFORE_FULL_SCREEN.lock().ok()?;
            std::mem::replace(&mut *saved, new)
        };
        if is_on && self.state() != Some(WindowState::FullScreen) {
            let mut placement = WINDOWPLACEMENT {
                length: size_of::<WINDOWPLACEMENT>() as u32,
                ..WINDOWPLACEMENT::default()
            };
            let style = unsafe { GetWindowLongPtrW(self.0, GWL_STYLE) };
            unsafe { GetWindowPlacement(self.0, &mut placement) };
            swap_saved(Some((style, placement)));
            unsafe {
                SetWindowLongPtrW(self.0, GWL_STYLE, style & !(WS_OVERLAPPEDWINDOW as isize))
            };
            let monitor = unsafe { MonitorFromWindow(self.0, MONITOR_DEFAULTTONEAREST) };
            self.move_frame(rect_of(monitor_info(monitor).rcMonitor));
        } else if !is_on && let Some((style, placement)) = swap_saved(None) {
            let only_the_frame = SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED;
            unsafe {
                SetWindowLongPtrW(self.0, GWL_STYLE, style);
                SetWindowPlacement(self.0, &placement);
                SetWindowPos(self.0, null_mut(), 0, 0, 0, 0, only_the_frame);
            }
        }
    }
}

impl NativeWindow for Window {
    fn wait(&self, limit: Duration) {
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

    fn state(&self) -> Option<WindowState> {
        Some(if unsafe { IsIconic(self.0) } != 0 {
            WindowState::Hidden
        } else if BEFORE_FULL_SCREEN.lock().ok()?.is_some() {
            WindowState::FullScreen
        } else if unsafe { IsZoomed(self.0) } != 0 {
            WindowState::Maximised
        } else {
            WindowState::Normal
        })
    }

    fn position(&self) -> Option<Point> {
        let mut corner = POINT::default();
        let is_known = unsafe { ClientToScreen(self.0, &mut corner) } != 0;
        is_known.then_some(Point::new(corner.x, corner.y))
    }

    fn work_areas(&self) -> Vec<Rect> {
        let frame = self.frame();
        let inside = |area: Rect| {
            Rect::new(area.x - frame.x, area.y - frame.y, area.w - frame.w, area.h - frame.h)
        };
        monitors().into_iter().map(inside).collect()
    }

    fn set_rect(&self, rect: Rect) {
        if let Ok(mut wanted) = WANTED_RECT.lock() {
            *wanted = Some(rect);
        }
        unsafe { PostMessageW(self.0, SET_RECT, 0, 0) };
    }

    fn set_full_screen(&self, is_on: bool) {
        unsafe { PostMessageW(self.0, SET_FULL_SCREEN, is_on.into(), 0) };
    }
}
