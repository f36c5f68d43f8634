//! Sleeping until a connection has something to say, or another thread has.

use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixDatagram;
use std::sync::LazyLock;
use std::time::Duration;

/// A pair of sockets: what is sent into the first is heard in the second.
static BELL: LazyLock<Option<(UnixDatagram, UnixDatagram)>> = LazyLock::new(|| {
    let (rope, bell) = UnixDatagram::pair().ok()?;
    rope.set_nonblocking(true).and(bell.set_nonblocking(true)).ok()?;
    Some((rope, bell))
});

/// Ends the window's wait, from any thread.
pub(crate) fn wake() {
    if let Some((rope, _)) = &*BELL {
        _ = rope.send(&[0]);
    }
}

pub(super) fn wait(connection: Option<RawFd>, limit: Duration) {
    let bell = BELL.as_ref().map(|(_, bell)| bell);
    let mut watched = [connection, bell.map(AsRawFd::as_raw_fd)].map(|fd| libc::pollfd {
        fd: fd.unwrap_or(-1),
        events: libc::POLLIN,
        revents: 0,
    });
    // SAFETY: the pointer and length are of one array.
    unsafe { libc::poll(watched.as_mut_ptr(), 2, limit.as_millis() as i32) };
    while bell.is_some_and(|bell| bell.recv(&mut [0]).is_ok()) {}
}
