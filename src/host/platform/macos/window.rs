//! The game's window on macOS.

use super::cocoa::{self, selector, send, string};
use super::{NAP, Pointer, framework};
use crate::host::platform::{NativeWindow, Shape};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Events that are not input are noticed at least this soon.
const MAX_WAIT: Duration = Duration::from_millis(500);
const FULL_SCREEN_STYLE: usize = 1 << 14;
/// Kinds of event, from CGEventTypes.h.
const ANY_INPUT: &[u32] = &[u32::MAX];
/// The left button's press, release and drag, and a modifier as in Cmd+Tab.
const WAYS_BACK: &[u32] = &[1, 2, 6, 12];

static IS_WOKEN: AtomicBool = AtomicBool::new(false);

/// Ends the window's wait, from any thread.
pub(crate) fn wake() {
    IS_WOKEN.store(true, Ordering::SeqCst);
}

struct Window {
    window: Pointer,
    seconds_since: Option<unsafe extern "C" fn(i32, u32) -> f64>,
}

// SAFETY, for every block below: the types are those of Apple's headers, and all runs on the main thread.

/// Call it once the window is open.
pub(crate) fn native_window() -> Box<dyn NativeWindow> {
    let view: Pointer = macroquad::miniquad::window::apple_view().cast();
    cocoa::take_drops(view);
    cocoa::add_window_menu();
    unsafe {
        let window = send!(view, c"window"; Pointer);
        // Cocoa then keeps the window's place itself. It moves the window, so it waits until this frame is over.
        let (keep_place, name) = (selector(c"setFrameAutosaveName:"), string(c"game"));
        send!(window, c"performSelector:withObject:afterDelay:", keep_place => Pointer, name => Pointer, 0.0 => f64; ());
        let seconds_since = framework("CoreGraphics")
            .and_then(|library| library.function(c"CGEventSourceSecondsSinceLastEventType"));
        Box::new(Window { window, seconds_since })
    }
}

impl NativeWindow for Window {
    /// Running Cocoa's event loop inside a frame could begin another frame, so this watches the
    /// system's idle time instead.
    fn wait(&self, limit: Duration) {
        let (began, this_session) = (Instant::now(), 0);
        let watched = if self.keeps_focus() { ANY_INPUT } else { WAYS_BACK };
        let is_idle = |&kind: &u32| {
            self.seconds_since
                .is_some_and(|seconds_since| unsafe { seconds_since(this_session, kind) } > 0.1)
        };
        while began.elapsed() < limit.min(MAX_WAIT)
            && watched.iter().all(is_idle)
            && !IS_WOKEN.swap(false, Ordering::SeqCst)
        {
            std::thread::sleep(NAP);
        }
    }

    fn shape(&self) -> Option<Shape> {
        Some(match () {
            _ if unsafe { send!(self.window, c"isMiniaturized"; bool) } => Shape::Hidden,
            _ if unsafe { send!(self.window, c"styleMask"; usize) } & FULL_SCREEN_STYLE != 0 => {
                Shape::FullScreen
            }
            _ if unsafe { send!(self.window, c"isZoomed"; bool) } => Shape::Maximised,
            _ => Shape::Plain,
        })
    }

    /// miniquad reports each move of the window as a loss of focus.
    fn keeps_focus(&self) -> bool {
        unsafe { send!(self.window, c"isKeyWindow"; bool) }
    }
}
