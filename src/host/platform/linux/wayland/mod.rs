//! Wayland, where there is no X server.
//!
//! miniquad keeps its connection to itself, so it is given a socket of ours, and two threads carry
//! the messages to and from the compositor. That tells us when to wake and when the desktop has gone,
//! and lets us mend held keys, the clipboard and drops.

mod message;
mod relay;
mod repeat;
mod seat;
mod transfer;

use super::{NativeWindow, bell, leave_with_the_desktop, scancodes};
use message::Message;
use relay::Batch;
use repeat::Repeater;
use seat::Seats;
use std::os::fd::IntoRawFd;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};
use transfer::{Transfers, mend_event};

/// To the compositor, to miniquad, and miniquad's own end. None is ever closed, for miniquad would panic.
static SOCKETS: OnceLock<[UnixStream; 3]> = OnceLock::new();
static SEATS: LazyLock<Mutex<Seats>> = LazyLock::new(Mutex::default);
/// Whether the game has begun to take miniquad's events.
static IS_ATTACHED: AtomicBool = AtomicBool::new(false);
/// Whether miniquad may have an answer, as to a ping, that goes out only when its frame ends.
static MAY_OWE_ANSWER: AtomicBool = AtomicBool::new(false);

/// `None` if there is no compositor. No other thread may be running.
pub(super) fn connect() -> Option<()> {
    let folder = PathBuf::from(std::env::var_os("XDG_RUNTIME_DIR").unwrap_or_default());
    let compositor = UnixStream::connect(folder.join(std::env::var_os("WAYLAND_DISPLAY")?)).ok()?;
    let (ours, theirs) = UnixStream::pair().ok()?;
    let inbox = theirs.try_clone().ok()?;
    // SAFETY: there is no other thread. libwayland takes the socket, and removes the variable.
    unsafe { std::env::set_var("WAYLAND_SOCKET", theirs.into_raw_fd().to_string()) };
    let [compositor, miniquad, _] = SOCKETS.get_or_init(|| [compositor, ours, inbox]);
    thread::spawn(|| carry_requests(miniquad, compositor));
    thread::spawn(|| {
        _ = carry_events(compositor, miniquad);
        leave_with_the_desktop()
    });
    Some(())
}

fn seats() -> MutexGuard<'static, Seats> {
    SEATS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn carry_requests(from: &UnixStream, to: &UnixStream) -> std::io::Result<()> {
    let mut transfers = Transfers::default();
    loop {
        let mut batch = relay::receive(from)?;
        for request in &batch.messages {
            seats().observe(request);
        }
        transfers.mend_requests(&mut batch)?;
        batch.send(to)?;
    }
}

fn carry_events(from: &UnixStream, to: &UnixStream) -> std::io::Result<()> {
    let mut repeater = Repeater::default();
    loop {
        let has_events = repeater.next_due().is_none_or(|due| relay::has_input_by(from, due));
        let mut batch = if has_events { relay::receive(from)? } else { Batch::default() };
        batch.messages.retain(|event| !seats().is_duplicate(event));
        for event in &mut batch.messages {
            if seats().is_from_keyboard(event) {
                repeater.mend(event, Instant::now());
            }
            mend_event(event);
        }
        batch.messages.extend(repeater.take_due(Instant::now()));
        record_scancodes(&mut batch.messages);
        batch.send(to)?;
        if has_news(&batch.messages) {
            MAY_OWE_ANSWER.store(true, Ordering::Relaxed);
            bell::wake();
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

/// Whether there is more than a frame's answers: a buffer's release, and a callback with its end.
/// Waking for those would draw another frame, for ever.
fn has_news(events: &[Message]) -> bool {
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
        SOCKETS.get().map(|[.., inbox]| Self { inbox })
    }
}

impl NativeWindow for Window {
    fn wait(&self, limit: Duration) {
        // miniquad reads once a frame, which may leave events that the bell has rung for already.
        let has_unread = relay::peek(self.inbox).is_none_or(|unread| has_news(&unread));
        let may_owe_answer = MAY_OWE_ANSWER.swap(has_unread, Ordering::Relaxed);
        if !has_unread && !may_owe_answer {
            bell::wait(None, limit);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frames_answers_are_no_news_but_a_ping_of_the_same_form_is() {
        let (done, deleted) = (Message::new(30, 0, [5]), Message::new(1, 1, [30]));
        let mut events = vec![done, deleted, Message::new(22, 0, [])];
        assert!(!has_news(&events));
        events.push(Message::new(7, 0, [99]));
        assert!(has_news(&events));
    }
}
