//! Adds to miniquad's Cocoa classes: files from Finder, dropped files, saving at Cmd+Q, and a menu.
//!
//! miniquad's application delegate lacks two methods that the game needs. Its class does not exist
//! before the window opens, so those methods are added to its parent, `NSObject`.

use crate::host::platform::{offer_file, prepare_for_forced_exit};
use objc2::encode::{Encode, Encoding};
use objc2::runtime::{AnyClass, AnyObject, Bool, Imp, NSObject, ProtocolObject, Sel};
use objc2::{ClassType, MainThreadMarker, ffi, msg_send, sel};
use objc2_app_kit::{
    NSApplication, NSDraggingInfo, NSEventModifierFlags, NSMenu, NSMenuItem,
    NSURLNSPasteboardSupport, NSView,
};
use objc2_foundation::{NSString, NSURL};
use std::ffi::CString;
use std::mem::transmute;
use std::path::PathBuf;

/// Adds or replaces a method of a class that is not ours, which objc2 has no safe call for.
///
/// # Safety
/// `method` must take a receiver, a selector and one object for each colon in `selector`, and it
/// must return the type that `returns` encodes.
unsafe fn replace_method(class: &AnyClass, selector: Sel, method: Imp, returns: Encoding) {
    let objects = selector.name().to_string_lossy().matches(':').count();
    let types = CString::new(format!("{returns}@:{}", "@".repeat(objects))).unwrap_or_default();
    let class = std::ptr::from_ref(class).cast_mut();
    // SAFETY: the types describe the method. The runtime may keep the pointer, so it is never freed.
    unsafe { ffi::class_replaceMethod(class, selector, method, types.into_raw()) };
}

/// Opens the files that Finder hands to the application's delegate.
pub(super) fn handle_files_from_finder() {
    type OpenFile = extern "C-unwind" fn(&AnyObject, Sel, &AnyObject, &NSString) -> Bool;
    extern "C-unwind" fn open_file(_: &AnyObject, _: Sel, _: &AnyObject, name: &NSString) -> Bool {
        let path = PathBuf::from(name.to_string());
        // Cocoa also offers each word of the command line as a file.
        let is_argument = std::env::args_os().any(|word| word == path);
        if path.exists() && !is_argument {
            offer_file(Some(path));
        }
        Bool::YES
    }
    // SAFETY: the signature is the one that NSApplicationDelegate gives this method.
    unsafe {
        let method = transmute::<OpenFile, Imp>(open_file);
        replace_method(NSObject::class(), sel!(application:openFile:), method, Bool::ENCODING);
    }
}

/// Cmd+Q and logging out end the process without another frame, and only the delegate is told.
pub(super) fn save_before_terminating() {
    type WillTerminate = extern "C-unwind" fn(&AnyObject, Sel, &AnyObject);
    extern "C-unwind" fn will_terminate(_: &AnyObject, _: Sel, _: &AnyObject) {
        prepare_for_forced_exit();
    }
    // SAFETY: the signature is the one that NSApplicationDelegate gives this method.
    unsafe {
        let method = transmute::<WillTerminate, Imp>(will_terminate);
        replace_method(NSObject::class(), sel!(applicationWillTerminate:), method, Encoding::Void);
    }
}

/// Replaces miniquad's handler of drops, which would read each file whole, however large it is.
pub(super) fn handle_drops(view: &NSView) {
    type Drag = ProtocolObject<dyn NSDraggingInfo>;
    type PerformDrag = extern "C-unwind" fn(&AnyObject, Sel, &Drag) -> Bool;
    extern "C-unwind" fn perform_drag(_: &AnyObject, _: Sel, drag: &Drag) -> Bool {
        let url = NSURL::URLFromPasteboard(&drag.draggingPasteboard());
        let path = url.and_then(|url| url.filePathURL()?.path());
        offer_file(path.map(|path| path.to_string().into()));
        Bool::YES
    }
    // SAFETY: every object answers `class`, and the signature is the one of NSDraggingDestination.
    unsafe {
        // The message gives miniquad's own class, even if an observer has put a subclass in its place.
        let class: &AnyClass = msg_send![view, class];
        let method = transmute::<PerformDrag, Imp>(perform_drag);
        replace_method(class, sel!(performDragOperation:), method, Bool::ENCODING);
    }
}

/// Adds the Window menu, because on macOS the usual keys such as Cmd+W work only through a menu.
pub(super) fn add_window_menu(main_thread: MainThreadMarker) {
    let Some(menu_bar) = NSApplication::sharedApplication(main_thread).mainMenu() else { return };
    let command = NSEventModifierFlags::Command;
    let commands = [
        ("Close", sel!(performClose:), "w", command),
        ("Minimize", sel!(performMiniaturize:), "m", command),
        ("Hide", sel!(hide:), "h", command),
        (
            "Enter Full Screen",
            sel!(toggleFullScreen:),
            "f",
            command | NSEventModifierFlags::Control,
        ),
    ];
    let menu_title = NSString::from_str("Window");
    let menu = NSMenu::initWithTitle(main_thread.alloc(), &menu_title);
    for (title, action, key, modifiers) in commands {
        let title = NSString::from_str(title);
        let key = NSString::from_str(key);
        // SAFETY: each selector is one of AppKit's own actions.
        let item =
            unsafe { menu.addItemWithTitle_action_keyEquivalent(&title, Some(action), &key) };
        item.setKeyEquivalentModifierMask(modifiers);
    }
    let heading = NSMenuItem::new(main_thread);
    heading.setTitle(&menu_title);
    heading.setSubmenu(Some(&menu));
    menu_bar.addItem(&heading);
}
