//! The game's window on X11.

use super::x11_client::Client;
use super::xlib::{Decoder, Display, Event, Id, NONE, Xlib};
use super::{scancodes, wait_for_wake, x11_drop, x11_screens};
use crate::base::geometry::{Point, Rect};
use crate::host::platform::unix::DynamicLibrary;
use crate::host::platform::{NativeWindow, WindowState};
use std::ffi::{CStr, c_int, c_long, c_void};
use std::sync::OnceLock;
use std::time::Duration;

const FULL_SCREEN: &CStr = c"_NET_WM_STATE_FULLSCREEN";
const MAXIMISED: [&CStr; 2] = [c"_NET_WM_STATE_MAXIMIZED_VERT", c"_NET_WM_STATE_MAXIMIZED_HORZ"];

pub(super) struct Window {
    /// This is miniquad's connection, on which the window's events arrive. `client` is our own.
    display: Display,
    client: Client,
    id: Id,
}

impl Window {
    pub(super) fn attach() -> Option<Self> {
        type GetCurrentDisplay = unsafe extern "C" fn() -> Display;
        type GetCurrentDrawable = unsafe extern "C" fn() -> Id;
        let gl = DynamicLibrary::open("libGL.so.1")?;
        // SAFETY: the types are GLX's.
        let display = unsafe { gl.function::<GetCurrentDisplay>(c"glXGetCurrentDisplay")?() };
        let drawable = unsafe { gl.function::<GetCurrentDrawable>(c"glXGetCurrentDrawable")?() };
        if display.is_null() {
            return None;
        }
        let client = Client::connect()?;
        // miniquad does not tell us its window's id. But ids count up, and miniquad made the window
        // just before the drawable.
        let is_ours =
            |&id: &Id| client.text_property(id, c"WM_CLASS").starts_with(b"maze-and-canal");
        let id = (drawable.saturating_sub(64)..=drawable).rev().find(is_ours)?;
        // SAFETY: the display is open.
        unsafe {
            ignore_raw_motion(client.xlib, display);
            record_scancodes(client.xlib, display);
            x11_drop::intercept(client.xlib, display, id);
        }
        Some(Self { display, client, id })
    }

    fn change_state(&self, is_on: bool, states: [Id; 2]) {
        let from_a_program = 1;
        self.client.send_to_window_manager(
            self.id,
            c"_NET_WM_STATE",
            [is_on.into(), states[0], states[1], from_a_program, 0],
        );
    }
}

impl NativeWindow for Window {
    fn wait(&self, limit: Duration) {
        let xlib = self.client.xlib;
        // SAFETY: the display lives as long as the window.
        let pending = unsafe { (xlib.XPending)(self.display) };
        let connection = unsafe { (xlib.XConnectionNumber)(self.display) };
        if pending == 0 {
            wait_for_wake(Some(connection), limit);
        }
    }

    fn finish_requests(&self) {
        // SAFETY: the display lives as long as the window.
        unsafe { (self.client.xlib.XSync)(self.display, 0) };
    }

    fn state(&self) -> Option<WindowState> {
        let states = self.client.number_property(self.id, c"_NET_WM_STATE");
        let has = |state: &CStr| states.contains(&self.client.atom(state));
        let is_shown = self.client.number_property(self.id, c"WM_STATE").first() == Some(&1);
        let has_manager = || {
            !self.client.number_property(self.client.root, c"_NET_SUPPORTING_WM_CHECK").is_empty()
        };
        if !is_shown {
            // Only a window manager marks a window as shown, so without one the state is unknown.
            has_manager().then_some(WindowState::Hidden)
        } else if has(FULL_SCREEN) {
            Some(WindowState::FullScreen)
        } else if MAXIMISED.into_iter().any(has) {
            Some(WindowState::Maximised)
        } else {
            Some(WindowState::Normal)
        }
    }

    fn position(&self) -> Option<Point> {
        let Client { xlib, display, root, .. } = &self.client;
        let mut x = 0;
        let mut y = 0;
        // SAFETY: the display is open, and each pointer is to a live value.
        let is_known = unsafe {
            (xlib.XTranslateCoordinates)(*display, self.id, *root, 0, 0, &mut x, &mut y, &mut 0)
        };
        (is_known != 0).then_some(Point::new(x, y))
    }

    fn work_areas(&self) -> Vec<Rect> {
        let frame = self.client.number_property(self.id, c"_NET_FRAME_EXTENTS");
        let [left, right, top, bottom] =
            frame.first_chunk().map_or([0; 4], |sides| sides.map(|side| side as i32));
        let inside = |area: Rect| {
            Rect::new(area.x + left, area.y + top, area.w - left - right, area.h - top - bottom)
        };
        x11_screens::work_areas(&self.client).into_iter().map(inside).collect()
    }

    fn set_rect(&self, Rect { x, y, w, h }: Rect) {
        self.change_state(false, MAXIMISED.map(|state| self.client.atom(state)));
        let Client { xlib, display, .. } = self.client;
        // SAFETY: the display is open.
        unsafe {
            (xlib.XMoveResizeWindow)(display, self.id, x, y, w as u32, h as u32);
            (xlib.XSync)(display, 0);
        }
    }

    /// miniquad's own call hides the window and shows it again, which loses its position.
    fn set_full_screen(&self, is_on: bool) {
        self.change_state(is_on, [self.client.atom(FULL_SCREEN), NONE]);
    }
}

/// Has Xlib record the scancode of each key event that it decodes for miniquad.
///
/// # Safety
/// `display` must be open, and used by this thread alone.
unsafe fn record_scancodes(xlib: &Xlib, display: Display) {
    const KEY_PRESS: c_int = 2;
    const KEY_RELEASE: c_int = 3;
    const KEY_EVENTS_MASK: c_long = 0b11;
    /// X11's key codes are the kernel's scancodes plus this.
    const KEYCODE_OFFSET: u8 = 8;
    static XLIB_DECODER: OnceLock<Decoder> = OnceLock::new();

    unsafe extern "C" fn decode(display: Display, event: *mut Event, wire: *mut c_void) -> c_int {
        let Some(xlib_decoder) = XLIB_DECODER.get() else { return 0 };
        // SAFETY: the arguments are Xlib's own, and the second byte of a key event is its key code.
        unsafe {
            let is_queued = xlib_decoder(display, event, wire);
            if is_queued != 0 {
                let keycode = *wire.cast::<u8>().add(1);
                scancodes::record(keycode.wrapping_sub(KEYCODE_OFFSET).into());
            }
            is_queued
        }
    }

    unsafe {
        // A key event that is already decoded has no scancode, and would get that of the next one.
        let mut discarded = std::mem::zeroed();
        while (xlib.XCheckMaskEvent)(display, KEY_EVENTS_MASK, &mut discarded) != 0 {}
        // Xlib has one decoder for presses and releases.
        _ = XLIB_DECODER.set((xlib.XESetWireToEvent)(display, KEY_PRESS, decode));
        (xlib.XESetWireToEvent)(display, KEY_RELEASE, decode);
    }
}

/// Cancels miniquad's request for every motion of the mouse anywhere on the desktop, because each
/// would wake the game.
///
/// # Safety
/// `display` must be open.
unsafe fn ignore_raw_motion(xlib: &Xlib, display: Display) -> Option<()> {
    #[repr(C)]
    struct EventMask {
        device: c_int,
        length: c_int,
        bits: *const u8,
    }
    const ALL_MASTER_DEVICES: c_int = 1;
    type Select = unsafe extern "C" fn(Display, Id, *const EventMask, c_int) -> c_int;
    let none = [0; 4];
    let mask =
        EventMask { device: ALL_MASTER_DEVICES, length: none.len() as c_int, bits: none.as_ptr() };
    unsafe {
        let root = (xlib.XDefaultRootWindow)(display);
        let select: Select = DynamicLibrary::open("libXi.so.6")?.function(c"XISelectEvents")?;
        select(display, root, &mask, 1);
    }
    Some(())
}
