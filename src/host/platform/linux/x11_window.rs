//! The game's window on X11.

use super::bell;
use super::x11_client::Client;
use super::xlib::{Display, Id, NONE, Xlib};
use super::{x11_drop, x11_screens};
use crate::base::geometry::{Point, Rect};
use crate::host::platform::unix::Loaded;
use crate::host::platform::{NativeWindow, Shape};
use std::ffi::{CStr, c_int};
use std::time::Duration;

const FULL_SCREEN: &CStr = c"_NET_WM_STATE_FULLSCREEN";
const MAXIMISED: [&CStr; 2] = [c"_NET_WM_STATE_MAXIMIZED_VERT", c"_NET_WM_STATE_MAXIMIZED_HORZ"];

pub(super) struct Window {
    /// miniquad's connection.
    display: Display,
    client: Client,
    id: Id,
}

impl Window {
    pub(super) fn attach() -> Option<Self> {
        let gl = Loaded::open("libGL.so.1")?;
        // SAFETY: the types are GLX's.
        let (display, drawable) = unsafe {
            let display =
                gl.function::<unsafe extern "C" fn() -> Display>(c"glXGetCurrentDisplay")?();
            (display, gl.function::<unsafe extern "C" fn() -> Id>(c"glXGetCurrentDrawable")?())
        };
        let client = Client::connect().filter(|_| !display.is_null())?;
        // miniquad does not tell its window. It made that just before the drawable, and ids count up.
        let is_ours = |&id: &Id| client.text_of(id, c"WM_CLASS").starts_with(b"maze-and-canal");
        let id = (drawable.saturating_sub(64)..=drawable).rev().find(is_ours)?;
        // SAFETY: the display is open.
        unsafe {
            ignore_raw_motion(client.xlib, display);
            x11_drop::take_over(client.xlib, display, id);
        }
        Some(Self { display, client, id })
    }

    fn change_state(&self, is_on: bool, states: [Id; 2]) {
        let from_a_program = 1;
        self.client.ask_the_manager(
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
        let (pending, connection) =
            unsafe { ((xlib.XPending)(self.display), (xlib.XConnectionNumber)(self.display)) };
        if pending == 0 {
            bell::wait(Some(connection), limit);
        }
    }

    fn finish_requests(&self) {
        // SAFETY: the display lives as long as the window.
        unsafe { (self.client.xlib.XSync)(self.display, 0) };
    }

    fn shape(&self) -> Option<Shape> {
        let states = self.client.numbers_of(self.id, c"_NET_WM_STATE");
        let has = |state: &CStr| states.contains(&self.client.atom(state));
        let is_shown = self.client.numbers_of(self.id, c"WM_STATE").first() == Some(&1);
        let has_manager =
            || !self.client.numbers_of(self.client.root, c"_NET_SUPPORTING_WM_CHECK").is_empty();
        match () {
            _ if !is_shown => has_manager().then_some(Shape::Hidden),
            _ if has(FULL_SCREEN) => Some(Shape::FullScreen),
            _ if MAXIMISED.into_iter().any(has) => Some(Shape::Maximised),
            _ => Some(Shape::Plain),
        }
    }

    fn place(&self) -> Option<Point> {
        let (Client { xlib, display, root, .. }, mut x, mut y) = (&self.client, 0, 0);
        // SAFETY: the display is open, and each pointer is to a live value.
        let is_known = unsafe {
            (xlib.XTranslateCoordinates)(*display, self.id, *root, 0, 0, &mut x, &mut y, &mut 0)
        };
        (is_known != 0).then_some(Point::new(x, y))
    }

    fn work_areas(&self) -> Vec<Rect> {
        let frame = self.client.numbers_of(self.id, c"_NET_FRAME_EXTENTS");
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

    /// miniquad would hide the window and show it again, which loses its place.
    fn set_full_screen(&self, is_on: bool) {
        self.change_state(is_on, [self.client.atom(FULL_SCREEN), NONE]);
    }
}

/// miniquad asks for every motion of the mouse anywhere on the desktop, and each would wake us.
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
        Loaded::open("libXi.so.6")?.function::<Select>(c"XISelectEvents")?(display, root, &mask, 1);
    }
    Some(())
}
