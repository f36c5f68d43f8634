//! The functions that the page's script calls.

use super::Page;
use super::message::Message;
use std::cell::RefCell;

thread_local! {
    static PAGE: RefCell<Option<Page>> = RefCell::default();
    /// This buffer holds each message, and then the reply to it.
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    /// A panic reaches the script only as "unreachable", so its words are kept here.
    static PANIC_MESSAGE: RefCell<String> = RefCell::default();
}

/// Makes room for a message, with the bytes of a file after it.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = vec![0; length];
        buffer.as_mut_ptr()
    })
}

/// Handles the message that the script has written, and returns where the reply is.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn handle(message_length: usize) -> *const u8 {
    std::panic::set_hook(Box::new(|panic| PANIC_MESSAGE.set(panic.to_string())));
    BUFFER.with_borrow_mut(|buffer| {
        let bytes = buffer.split_off(message_length);
        let message: Message =
            serde_json::from_slice(buffer).expect("the script sends what message.rs defines");
        let reply = PAGE.with_borrow_mut(|page| Page::answer(page, message, bytes));
        *buffer = serde_json::to_vec(&reply).unwrap_or_default();
        buffer.as_ptr()
    })
}

#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn reply_length() -> usize {
    BUFFER.with_borrow(Vec::len)
}

#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn panic_message() -> *const u8 {
    PANIC_MESSAGE.with_borrow(|message| message.as_ptr())
}

#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn panic_message_length() -> usize {
    PANIC_MESSAGE.with_borrow(String::len)
}
