//! The game's window on macOS.

use super::{POLL_INTERVAL, cocoa, framework};
use crate::host::platform::{NativeWindow, WindowState};
use objc2::rc::Retained;
use objc2::{MainThreadOnly, sel};
use objc2_app_kit::{NSView, NSWindow, NSWindowStyleMask};
use objc2_foundation::{NSObjectNSDelayedPerforming, NSString};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// The wait watches only input, so it ends this often to let the loop notice other events.
const MAX_WAIT: Duration = Duration::from_millis(500);
/// The loop stays awake for this many seconds after any input.
const RECENT_INPUT_SECONDS: f64 = 0.1;
/// This is `kCGEventSourceStateCombinedSessionState`.
const COMBINED_SESSION: i32 = 0;
/// This is `kCGAnyInputEventType`, from CGEventTypes.h.
const ANY_INPUT: &[u32] = &[u32::MAX];
/// The types of event that can give the focus back: the left button's press, release and drag, and
/// a change of the modifiers, as in Cmd+Tab.
const FOCUSING_INPUT: &[u32] = &[1, 2, 6, 12];

static IS_WOKEN: AtomicBool = AtomicBool::new(false);

/// Ends the window's wait. Any thread may call this.
pub(crate) fn wake() {
    IS_WOKEN.store(true, Ordering::SeqCst);
}

struct Window {
    window: Option<Retained<NSWindow>>,
    /// CoreGraphics's function that tells how long ago an event of some type happened.
    seconds_since: Option<unsafe extern "C" fn(i32, u32) -> f64>,
}

/// Call this on the main thread, once the window is open.
pub(crate) fn native_window() -> Box<dyn NativeWindow> {
    // SAFETY: miniquad's view is an NSView, and it lives as long as the window.
    let view = unsafe { &*macroquad::miniquad::window::apple_view().cast::<NSView>() };
    cocoa::handle_drops(view);
    cocoa::add_window_menu(view.mtm());
    let window = view.window();
    if let Some(window) = &window {
        autosave_position(window);
    }
    // SAFETY: the field has the type that CGEventSource.h gives the function.
    let seconds_since = framework("CoreGraphics")
        .and_then(|library| unsafe { library.function(c"CGEventSourceSecondsSinceLastEventType") });
    Box::new(Window { window, seconds_since })
}

/// Asks Cocoa to remember the window's position. The call moves the window, which would begin a
/// frame inside this one, so it is put off until this frame is over.
fn autosave_position(window: &NSWindow) {
    let name = NSString::from_str("game");
    // SAFETY: an NSWindow has this method, and the method takes one string.
    unsafe {
        window.performSelector_withObject_afterDelay(sel!(setFrameAutosaveName:), Some(&name), 0.0);
    }
}

impl Window {
    /// If the system cannot tell, the answer is yes, so that the loop never sleeps through input.
    fn has_recent_event(&self, kind: u32) -> bool {
        let Some(seconds_since) = self.seconds_since else { return true };
        // SAFETY: the function takes any two numbers.
        let seconds = unsafe { seconds_since(COMBINED_SESSION, kind) };
        seconds <= RECENT_INPUT_SECONDS
    }
}

impl NativeWindow for Window {
    /// Running Cocoa's event loop inside a frame could begin another frame, so this watches the
    /// system's idle time instead.
    fn wait(&self, limit: Duration) {
        let began = Instant::now();
        let watched = if self.keeps_focus() { ANY_INPUT } else { FOCUSING_INPUT };
        while began.elapsed() < limit.min(MAX_WAIT)
            && !watched.iter().any(|&kind| self.has_recent_event(kind))
            && !IS_WOKEN.swap(false, Ordering::SeqCst)
        {
            std::thread::sleep(POLL_INTERVAL);
        }
    }

    fn state(&self) -> Option<WindowState> {
        let window = self.window.as_ref()?;
        Some(if window.isMiniaturized() {
            WindowState::Hidden
        } else if window.styleMask().contains(NSWindowStyleMask::FullScreen) {
            WindowState::FullScreen
        } else if window.isZoomed() {
            WindowState::Maximised
        } else {
            WindowState::Normal
        })
    }

    /// miniquad reports each move of the window as a loss of focus.
    fn keeps_focus(&self) -> bool {
        self.window.as_ref().is_some_and(|window| window.isKeyWindow())
    }
}
