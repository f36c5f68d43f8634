//! Sleeping on Wayland.
//!
//! miniquad keeps its connection to itself, so we open the socket and hand it over. The compositor
//! answers each frame on it too, and waking for that would draw another frame, for ever. So we
//! peek at what has come, and sleep on if it is only such answers.

use super::bell;
use super::{NAP, NativeWindow};
use std::os::fd::{AsRawFd, FromRawFd, IntoRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

static SOCKET: OnceLock<UnixStream> = OnceLock::new();

/// Tells whether there is a compositor. No other thread may be running.
pub(super) fn connect() -> bool {
    let connect = || {
        let folder = PathBuf::from(std::env::var_os("XDG_RUNTIME_DIR").unwrap_or_default());
        let ours = UnixStream::connect(folder.join(std::env::var_os("WAYLAND_DISPLAY")?)).ok()?;
        let theirs = ours.try_clone().ok()?.into_raw_fd();
        // SAFETY: there is no other thread. libwayland takes the socket, and removes the variable.
        unsafe { std::env::set_var("WAYLAND_SOCKET", theirs.to_string()) };
        SOCKET.set(ours).ok()
    };
    connect().is_some()
}

pub(super) fn is_gone() -> bool {
    SOCKET.get().is_some_and(|socket| {
        let mut watched = libc::pollfd { fd: socket.as_raw_fd(), events: 0, revents: 0 };
        // SAFETY: the pointer is to a live local.
        unsafe { libc::poll(&mut watched, 1, 0) > 0 }
    })
}

pub(super) struct Window {
    socket: &'static UnixStream,
    /// Can be read when more has come to the socket, whatever lay there before.
    arrivals: OwnedFd,
}

impl Window {
    pub(super) fn attach() -> Option<Self> {
        let socket = SOCKET.get()?;
        let mut wanted =
            libc::epoll_event { events: (libc::EPOLLIN | libc::EPOLLET) as u32, u64: 0 };
        // SAFETY: the descriptor is new and ours, and the pointer is to a live local.
        unsafe {
            let arrivals = OwnedFd::from_raw_fd(
                Some(libc::epoll_create1(libc::EPOLL_CLOEXEC)).filter(|&fd| fd >= 0)?,
            );
            libc::epoll_ctl(
                arrivals.as_raw_fd(),
                libc::EPOLL_CTL_ADD,
                socket.as_raw_fd(),
                &mut wanted,
            );
            Some(Self { socket, arrivals })
        }
    }

    /// What waits in the socket, where it stays.
    fn peek(&self) -> Vec<u32> {
        let (mut words, mut event) = (vec![0u32; 1024], libc::epoll_event { events: 0, u64: 0 });
        // SAFETY: each pointer is to as much live memory as is said.
        let bytes = unsafe {
            libc::epoll_wait(self.arrivals.as_raw_fd(), &mut event, 1, 0);
            libc::recv(
                self.socket.as_raw_fd(),
                words.as_mut_ptr().cast(),
                4 * words.len(),
                libc::MSG_PEEK | libc::MSG_DONTWAIT,
            )
        };
        words.truncate(bytes.max(0) as usize / 4);
        words
    }
}

impl NativeWindow for Window {
    fn wait(&self, limit: Duration, is_key_down: bool) {
        // miniquad repeats a held key by a timer of its own.
        let until = Instant::now() + if is_key_down { limit.min(NAP) } else { limit };
        let left = || until.saturating_duration_since(Instant::now());
        while !has_news(&self.peek()) && !is_gone() && bell::wait(self.arrivals.as_raw_fd(), left())
        {
        }
    }
}

/// Whether some messages hold more than a frame's answers: a buffer's release, and a callback with its end.
fn has_news(mut words: &[u32]) -> bool {
    const DISPLAY: u32 = 1;
    const RELEASE: u32 = 8 << 16;
    const DELETE_ID: u32 = 12 << 16 | 1;
    let mut addressed = Vec::new();
    // A message is its object, its size in bytes above its opcode, and its arguments.
    while let [object, header, ..] = *words {
        let Some((message, rest)) = words.split_at_checked((header as usize >> 16).max(8) / 4)
        else {
            return true;
        };
        match *message {
            [DISPLAY, DELETE_ID, gone] => addressed.retain(|&object| object != gone),
            [_, RELEASE] => {}
            _ => addressed.push(object),
        }
        words = rest;
    }
    !addressed.is_empty()
}

#[cfg(test)]
mod tests {
    use super::has_news;

    #[test]
    fn a_frames_answers_are_no_news_but_a_ping_of_the_same_form_is() {
        let (done, deleted, released) = ([30, 12 << 16, 5], [1, 12 << 16 | 1, 30], [22, 8 << 16]);
        let answers = [&done[..], &deleted, &released].concat();
        assert!(!has_news(&answers));
        assert!(has_news(&[&answers[..], &[7, 12 << 16, 99]].concat()));
    }
}
