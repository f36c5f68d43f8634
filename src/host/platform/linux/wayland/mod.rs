//! Wayland, where there is no X server.
//!
//! miniquad keeps its connection to itself, so it is given a socket of ours, and two threads relay
//! the messages to and from the compositor. That tells the game when to wake and when the desktop has
//! gone. It also lets us rewrite the messages that miniquad handles badly: those about held keys,
//! new devices, the clipboard and drops.

mod message;
mod repeat;
mod seat;
mod socket;
mod transfer;

use super::{NativeWindow, exit_after_display_closed, scancodes, wait_for_wake, wake};
use message::Message;
use repeat::Repeater;
use seat::Seats;
use socket::Batch;
use std::os::fd::IntoRawFd;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};
use transfer::{Transfers, rewrite_event};

/// None of these sockets is ever closed, because miniquad would panic.
struct Sockets {
    to_compositor: UnixStream,
    to_miniquad: UnixStream,
    /// A copy of miniquad's own end, which shows the events that miniquad has not read yet.
    miniquad_inbox: UnixStream,
}

static SOCKETS: OnceLock<Sockets> = OnceLock::new();
static SEATS: LazyLock<Mutex<Seats>> = LazyLock::new(Mutex::default);
/// Whether the game has begun to take miniquad's events.
static IS_ATTACHED: AtomicBool = AtomicBool::new(false);
/// Whether miniquad may have an answer to send, such as one to a ping. It sends only between two
/// frames, so the loop must not sleep while this is set.
static MAY_OWE_ANSWER: AtomicBool = AtomicBool::new(false);

/// Starts the relay, or returns `None` if there is no compositor. No other thread may be running.
pub(super) fn connect() -> Option<()> {
    let folder = PathBuf::from(std::env::var_os("XDG_RUNTIME_DIR").unwrap_or_default());
    let socket_name = std::env::var_os("WAYLAND_DISPLAY")?;
    let to_compositor = UnixStream::connect(folder.join(socket_name)).ok()?;
    let (to_miniquad, miniquads_end) = UnixStream::pair().ok()?;
    let miniquad_inbox = miniquads_end.try_clone().ok()?;
    // SAFETY: there is no other thread. libwayland takes the socket, and removes the variable.
    unsafe { std::env::set_var("WAYLAND_SOCKET", miniquads_end.into_raw_fd().to_string()) };
    let sockets = SOCKETS.get_or_init(|| Sockets { to_compositor, to_miniquad, miniquad_inbox });
    thread::spawn(|| relay_requests(&sockets.to_miniquad, &sockets.to_compositor));
    thread::spawn(|| {
        _ = relay_events(&sockets.to_compositor, &sockets.to_miniquad);
        exit_after_display_closed()
    });
    Some(())
}

fn seats() -> MutexGuard<'static, Seats> {
    SEATS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn relay_requests(from: &UnixStream, to: &UnixStream) -> std::io::Result<()> {
    let mut transfers = Transfers::default();
    loop {
        let mut batch = socket::receive(from)?;
        for request in &batch.messages {
            seats().observe(request);
        }
        transfers.rewrite_requests(&mut batch)?;
        batch.send(to)?;
    }
}

fn relay_events(from: &UnixStream, to: &UnixStream) -> std::io::Result<()> {
    let mut repeater = Repeater::default();
    loop {
        let has_events = repeater.next_due().is_none_or(|due| socket::has_input_by(from, due));
        let mut batch = if has_events { socket::receive(from)? } else { Batch::default() };
        batch.messages.retain(|event| !seats().is_duplicate(event));
        for event in &mut batch.messages {
            if seats().is_from_keyboard(event) {
                repeater.rewrite(event, Instant::now());
            }
            rewrite_event(event);
        }
        batch.messages.extend(repeater.take_due(Instant::now()));
        record_scancodes(&mut batch.messages);
        batch.send(to)?;
        if needs_frame(&batch.messages) {
            MAY_OWE_ANSWER.store(true, Ordering::Relaxed);
            wake();
        }
    }
}

/// Records the scancode of each key event. Those that come before the game listens are dropped,
/// because nothing would take their scancodes out of the queue.
fn record_scancodes(events: &mut Vec<Message>) {
    let is_attached = IS_ATTACHED.load(Ordering::SeqCst);
    events.retain(|event| {
        let is_key = event.opcode == repeat::KEY && seats().is_from_keyboard(event);
        if is_key
            && is_attached
            && let [_serial, _time, scancode, _state] = event.arguments[..]
        {
            scancodes::record(scancode);
        }
        is_attached || !is_key
    });
}

/// Whether the events hold more than the compositor's answers to the last frame. Those answers are a
/// buffer's release, and a callback that is then deleted. Waking for them would draw another frame,
/// and so on for ever.
fn needs_frame(events: &[Message]) -> bool {
    const DISPLAY: u32 = 1;
    const DELETE_ID: u16 = 1;
    const RELEASE: u16 = 0;
    let mut addressed = Vec::new();
    for event in events {
        match (event.object, event.opcode, event.arguments.as_slice()) {
            (DISPLAY, DELETE_ID, &[gone]) => addressed.retain(|&object| object != gone),
            (_, RELEASE, []) => {}
            _ => addressed.push(event.object),
        }
    }
    !addressed.is_empty()
}

pub(super) struct Window {
    inbox: &'static UnixStream,
}

impl Window {
    pub(super) fn attach() -> Option<Self> {
        IS_ATTACHED.store(true, Ordering::SeqCst);
        SOCKETS.get().map(|sockets| Self { inbox: &sockets.miniquad_inbox })
    }
}

impl NativeWindow for Window {
    fn wait(&self, limit: Duration) {
        // miniquad reads once a frame, so events may be left whose wake-up is already used.
        let has_unread = socket::peek(self.inbox).is_none_or(|unread| needs_frame(&unread));
        let may_owe_answer = MAY_OWE_ANSWER.swap(has_unread, Ordering::Relaxed);
        if !has_unread && !may_owe_answer {
            wait_for_wake(None, limit);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frames_answers_need_no_new_frame_but_a_ping_of_the_same_form_does() {
        let done = Message::new(30, 0, [5]);
        let deleted = Message::new(1, 1, [30]);
        let mut events = vec![done, deleted, Message::new(22, 0, [])];
        assert!(!needs_frame(&events));
        events.push(Message::new(7, 0, [99]));
        assert!(needs_frame(&events));
    }
}
