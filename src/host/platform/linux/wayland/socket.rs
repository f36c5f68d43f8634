//! Receives and sends whole messages, with the file descriptors that travel beside them.

use super::message::Message;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use rustix::net::{RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, recv, recvmsg};
use rustix::net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags, sendmsg};
use std::io::{self, IoSlice, IoSliceMut, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::time::Instant;

/// Linux passes at most 253 file descriptors at once, and this many bytes hold them.
const CONTROL_BUFFER_BYTES: usize = rustix::cmsg_space!(ScmRights(253));

#[derive(Default)]
pub(super) struct Batch {
    pub(super) messages: Vec<Message>,
    /// The descriptors are in the order in which the messages take them.
    pub(super) files: Vec<OwnedFd>,
}

pub(super) fn receive(socket: &UnixStream) -> io::Result<Batch> {
    let mut bytes = Vec::new();
    let mut files = Vec::new();
    loop {
        let mut part = [0; 4096];
        let mut buffer = [MaybeUninit::uninit(); CONTROL_BUFFER_BYTES];
        let mut control = RecvAncillaryBuffer::new(&mut buffer);
        let received = retry_on_intr(|| {
            recvmsg(
                socket,
                &mut [IoSliceMut::new(&mut part)],
                &mut control,
                RecvFlags::CMSG_CLOEXEC,
            )
        })?;
        if received.bytes == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        bytes.extend(&part[..received.bytes]);
        for extra in control.drain() {
            if let RecvAncillaryMessage::ScmRights(more) = extra {
                files.extend(more);
            }
        }
        if let Some(messages) = Message::read_all(&bytes) {
            return Ok(Batch { messages, files });
        }
    }
}

/// Waits until the socket has input or `due` has come, and returns whether it has input.
pub(super) fn has_input_by(socket: &UnixStream, due: Instant) -> bool {
    let limit = Timespec::try_from(due.saturating_duration_since(Instant::now())).ok();
    poll(&mut [PollFd::new(socket, PollFlags::IN)], limit.as_ref()).is_ok_and(|ready| ready > 0)
}

/// Returns the first messages in a socket without removing them, or `None` if one is cut short.
pub(super) fn peek(socket: &UnixStream) -> Option<Vec<Message>> {
    let mut bytes = [0; 4096];
    let (count, _) =
        recv(socket, &mut bytes, RecvFlags::PEEK | RecvFlags::DONTWAIT).unwrap_or_default();
    Message::read_all(&bytes[..count])
}

impl Batch {
    pub(super) fn send(&self, mut socket: &UnixStream) -> io::Result<()> {
        let bytes: Vec<u8> = self.messages.iter().flat_map(Message::bytes).collect();
        let files: Vec<_> = self.files.iter().map(AsFd::as_fd).collect();
        let mut buffer = [MaybeUninit::uninit(); CONTROL_BUFFER_BYTES];
        let mut control = SendAncillaryBuffer::new(&mut buffer);
        control.push(SendAncillaryMessage::ScmRights(&files));
        let sent = retry_on_intr(|| {
            sendmsg(socket, &[IoSlice::new(&bytes)], &mut control, SendFlags::empty())
        })?;
        socket.write_all(&bytes[sent..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs::File;

    #[test]
    fn a_batch_longer_than_one_read_arrives_whole_with_its_file() {
        let (from, to) = UnixStream::pair().unwrap();
        let (mut reader, writer) = io::pipe().unwrap();
        let messages = vec![Message::new(5, 1, [9; 998]); 3];
        Batch { messages: messages.clone(), files: vec![writer.into()] }.send(&from).unwrap();
        let mut batch = receive(&to).unwrap();
        assert_eq!(batch.messages, messages);
        File::from(batch.files.remove(0)).write_all(b"hello").unwrap();
        assert_eq!(io::read_to_string(&mut reader).unwrap(), "hello");
        drop(from);
        assert!(receive(&to).is_err());
    }
}
