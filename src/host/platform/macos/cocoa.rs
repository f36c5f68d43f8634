//! What the game adds to miniquad's Cocoa classes: files from Finder, and the usual menu keys.

use super::Pointer;
use crate::host::platform::{offer_file, prepare_for_forced_exit};
use std::ffi::{CStr, c_char};
use std::path::PathBuf;
use std::ptr::null_mut;

type Method = unsafe extern "C" fn();

#[link(name = "objc")]
unsafe extern "C" {
    fn objc_getClass(name: *const c_char) -> Pointer;
    fn sel_registerName(name: *const c_char) -> Pointer;
    fn class_replaceMethod(
        class: Pointer,
        selector: Pointer,
        method: Method,
        types: *const c_char,
    ) -> Pointer;
    pub(super) fn objc_msgSend();
}

/// Sends a message, with the types of its arguments and its answer. One to nil answers zero.
macro_rules! send {
    ($target:expr, $name:literal $(, $argument:expr => $kind:ty)*; $answer:ty) => {{
        type Call = unsafe extern "C" fn(Pointer, Pointer $(, $kind)*) -> $answer;
        let call = std::mem::transmute::<unsafe extern "C" fn(), Call>(super::cocoa::objc_msgSend);
        call($target, super::cocoa::selector($name) $(, $argument)*)
    }};
}
pub(super) use send;

// SAFETY, for every block below: the types are those of AppKit's headers, and all runs on the main thread.

pub(super) fn selector(name: &CStr) -> Pointer {
    unsafe { sel_registerName(name.as_ptr()) }
}

fn class(name: &CStr) -> Pointer {
    unsafe { objc_getClass(name.as_ptr()) }
}

/// It is never freed.
pub(super) fn string(text: &CStr) -> Pointer {
    unsafe {
        send!(send!(class(c"NSString"), c"alloc"; Pointer), c"initWithUTF8String:", text.as_ptr() => *const c_char; Pointer)
    }
}

fn path_in(string: Pointer) -> Option<PathBuf> {
    let text = unsafe { CStr::from_ptr(send!(string, c"UTF8String"; *const c_char).as_ref()?) };
    Some(text.to_str().ok()?.into())
}

/// Finder hands a file to the application's delegate, which is miniquad's and has no method for
/// it. That class does not exist yet, so the method goes on its parent.
pub(super) fn take_files_from_finder() {
    type Open = extern "C" fn(Pointer, Pointer, Pointer, Pointer) -> bool;
    extern "C" fn open(_: Pointer, _: Pointer, _: Pointer, name: Pointer) -> bool {
        // Cocoa also offers each word of the command line as a file.
        let is_new =
            |path: &PathBuf| path.exists() && !std::env::args_os().any(|word| word == *path);
        if let Some(path) = path_in(name).filter(is_new) {
            offer_file(Some(path));
        }
        true
    }
    unsafe {
        let method = std::mem::transmute::<Open, Method>(open);
        class_replaceMethod(
            class(c"NSObject"),
            selector(c"application:openFile:"),
            method,
            c"c@:@@".as_ptr(),
        );
    }
}

/// Cmd+Q and logging out end the process without another frame. Only the delegate is told.
pub(super) fn save_before_terminating() {
    type Notify = extern "C" fn(Pointer, Pointer, Pointer);
    extern "C" fn will_terminate(_: Pointer, _: Pointer, _: Pointer) {
        prepare_for_forced_exit();
    }
    unsafe {
        let method = std::mem::transmute::<Notify, Method>(will_terminate);
        let name = selector(c"applicationWillTerminate:");
        class_replaceMethod(class(c"NSObject"), name, method, c"v@:@".as_ptr());
    }
}

/// miniquad would read each dropped file whole.
pub(super) fn take_drops(view: Pointer) {
    type Take = extern "C" fn(Pointer, Pointer, Pointer) -> bool;
    extern "C" fn take(_: Pointer, _: Pointer, drag: Pointer) -> bool {
        let path = unsafe {
            let board = send!(drag, c"draggingPasteboard"; Pointer);
            let address = send!(class(c"NSURL"), c"URLFromPasteboard:", board => Pointer; Pointer);
            send!(send!(address, c"filePathURL"; Pointer), c"path"; Pointer)
        };
        offer_file(path_in(path));
        true
    }
    unsafe {
        let method = std::mem::transmute::<Take, Method>(take);
        class_replaceMethod(
            send!(view, c"class"; Pointer),
            selector(c"performDragOperation:"),
            method,
            c"c@:@".as_ptr(),
        );
    }
}

/// On macOS these keys work only through a menu.
pub(super) fn add_window_menu() {
    const COMMAND: usize = 1 << 20;
    const CONTROL: usize = 1 << 18;
    let add = |menu: Pointer, title: &CStr, action: Pointer, key: &CStr| unsafe {
        send!(menu, c"addItemWithTitle:action:keyEquivalent:", string(title) => Pointer, action => Pointer, string(key) => Pointer; Pointer)
    };
    let items = [
        (c"Close", c"performClose:", c"w", COMMAND),
        (c"Minimize", c"performMiniaturize:", c"m", COMMAND),
        (c"Hide", c"hide:", c"h", COMMAND),
        (c"Enter Full Screen", c"toggleFullScreen:", c"f", COMMAND | CONTROL),
    ];
    unsafe {
        let menu = send!(send!(class(c"NSMenu"), c"alloc"; Pointer), c"initWithTitle:", string(c"Window") => Pointer; Pointer);
        for (title, action, key, modifiers) in items {
            send!(add(menu, title, selector(action), key), c"setKeyEquivalentModifierMask:", modifiers => usize; ());
        }
        let bar = send!(send!(class(c"NSApplication"), c"sharedApplication"; Pointer), c"mainMenu"; Pointer);
        send!(add(bar, c"Window", null_mut(), c""), c"setSubmenu:", menu => Pointer; ());
    }
}
