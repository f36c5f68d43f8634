//! macOS. Every call is looked up at run time, and a missing one only turns its feature off.

mod speaker;

pub(crate) use speaker::Speaker;

use super::unix::Loaded;
use super::{Desktop, TITLE};
use std::ffi::{CStr, c_char, c_void};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

pub(super) type Pointer = *mut c_void;

pub(super) const NAP: Duration = Duration::from_millis(8);
/// Events that are not input, such as a dropped file, are noticed at least this soon.
const MAX_WAIT: Duration = Duration::from_millis(500);

pub(super) fn framework(name: &str) -> Option<Loaded> {
    Loaded::open(&format!("/System/Library/Frameworks/{name}.framework/{name}"))
}

pub(crate) fn desktop() -> Option<Desktop> {
    listen_for_files();
    Some(Desktop { size: None, counts_points: true, is_wayland: false })
}

pub(crate) fn message_box(message: &str) {
    let script =
        ["on run argv", "display alert (item 1 of argv) message (item 2 of argv)", "end run"];
    let lines = script.into_iter().flat_map(|line| ["-e", line]);
    _ = Command::new("/usr/bin/osascript")
        .args(lines)
        .args([TITLE, message])
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn();
}

static OPENED_FILE: Mutex<Option<PathBuf>> = Mutex::new(None);

/// A file that was dropped on the icon, or opened with the game.
pub(crate) fn take_opened_file() -> Option<PathBuf> {
    OPENED_FILE.lock().ok()?.take()
}

/// Finder hands a file to the application's delegate, which is miniquad's and has no method for
/// it. That class does not exist yet, so the method goes on its parent.
fn listen_for_files() -> Option<()> {
    type Named = unsafe extern "C" fn(*const c_char) -> Pointer;
    type AskText = unsafe extern "C" fn(Pointer, Pointer) -> *const c_char;
    type Method = unsafe extern "C" fn(Pointer, Pointer, Pointer, Pointer) -> bool;
    static CALLS: OnceLock<(Named, AskText)> = OnceLock::new();

    unsafe extern "C" fn open_file(_: Pointer, _: Pointer, _: Pointer, name: Pointer) -> bool {
        let Some(&(selector, ask)) = CALLS.get() else { return false };
        // SAFETY: `name` is an NSString, whose text is copied before this method returns.
        let text = unsafe {
            ask(name, selector(c"UTF8String".as_ptr())).as_ref().map(|text| CStr::from_ptr(text))
        };
        // Cocoa also offers each word of the command line as a file.
        let path = text
            .and_then(|text| text.to_str().ok())
            .filter(|&path| !std::env::args_os().any(|word| word == path));
        if let Ok(mut opened) = OPENED_FILE.lock() {
            *opened = path.map(PathBuf::from).filter(|path| path.exists());
        }
        true
    }

    let runtime = Loaded::open("/usr/lib/libobjc.A.dylib")?;
    // SAFETY: the types are those of the Objective-C runtime, and the encoding is `open_file`'s.
    unsafe {
        let (class, selector): (Named, Named) =
            (runtime.function(c"objc_getClass")?, runtime.function(c"sel_registerName")?);
        CALLS.set((selector, runtime.function(c"objc_msgSend")?)).ok()?;
        let add: unsafe extern "C" fn(Pointer, Pointer, Method, *const c_char) -> bool =
            runtime.function(c"class_addMethod")?;
        add(
            class(c"NSObject".as_ptr()),
            selector(c"application:openFile:".as_ptr()),
            open_file,
            c"c@:@@".as_ptr(),
        );
    }
    Some(())
}

static IS_WOKEN: AtomicBool = AtomicBool::new(false);

/// Ends the window's wait, from any thread.
pub(crate) fn wake() {
    IS_WOKEN.store(true, Ordering::SeqCst);
}

/// Running Cocoa's event loop inside a frame could begin another frame, so this watches the
/// system's idle time instead.
pub(crate) struct Waiter(Option<unsafe extern "C" fn(i32, u32) -> f64>);

impl Waiter {
    pub(crate) fn new() -> Self {
        // SAFETY: the type is that of the function in CGEventSource.h.
        Self(framework("CoreGraphics").and_then(|library| unsafe {
            library.function(c"CGEventSourceSecondsSinceLastEventType")
        }))
    }

    /// Returns soon after any input, or after `limit`.
    pub(crate) fn wait(&self, limit: Duration, is_focused: bool) {
        let (began, this_session, any_input) = (Instant::now(), 0, u32::MAX);
        // SAFETY: the function takes two plain numbers.
        let is_idle = || {
            self.0
                .is_some_and(|idle_seconds| unsafe { idle_seconds(this_session, any_input) } > 0.1)
        };
        while began.elapsed() < limit.min(MAX_WAIT)
            && (!is_focused || is_idle())
            && !IS_WOKEN.swap(false, Ordering::SeqCst)
        {
            std::thread::sleep(NAP);
        }
    }
}
