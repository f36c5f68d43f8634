//! Copying, pasting and dropping on Wayland.
//!
//! miniquad knows one format, which many programs lack, waits for ever on a frozen program, and reads
//! a dropped file whole. The relay recognises its requests by that format's name, and rewrites them.

use super::message::{Message, string_argument};
use super::socket::Batch;
use crate::content::read::MAX_BYTES;
use crate::host::platform::linux::TRANSFER_TIMEOUT;
use crate::host::platform::offered_file::{first_path_in_uri_list, offer_file};
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::sync::atomic::{AtomicU32, Ordering};

const MINIQUADS_FORMAT: &str = "UTF8_STRING";
const TEXT_FORMATS: [&str; 3] = ["text/plain;charset=utf-8", "text/plain", MINIQUADS_FORMAT];
const FILE_LIST: &str = "text/uri-list";

const OFFER: u16 = 0;
const ACCEPT: u16 = 0;
const RECEIVE: u16 = 1;
const SET_SELECTION: u16 = 1;
const SEND: u16 = 1;
const KEY_OR_BUTTON: u16 = 3;
const PRESSED: u32 = 1;

/// The serial number of the last key or button press. A copy is sent with this number, because a
/// compositor ignores a copy whose number is older than the clipboard's content.
static LAST_PRESS: AtomicU32 = AtomicU32::new(0);

pub(super) fn rewrite_event(event: &mut Message) {
    match (event.opcode, event.arguments.as_slice()) {
        (KEY_OR_BUTTON, &[serial, _time, _which, PRESSED]) => {
            LAST_PRESS.store(serial, Ordering::Relaxed);
        }
        (SEND, format) if TEXT_FORMATS.iter().any(|known| string_argument(known) == format) => {
            event.arguments = string_argument(MINIQUADS_FORMAT);
        }
        _ => {}
    }
}

/// Remembers the copy and the drag that are under way, so that their later requests are recognised.
#[derive(Default)]
pub(super) struct Transfers {
    copied: Option<u32>,
    dragged: Option<u32>,
}

impl Transfers {
    pub(super) fn rewrite_requests(&mut self, batch: &mut Batch) -> io::Result<()> {
        let name = string_argument(MINIQUADS_FORMAT);
        for mut request in std::mem::take(&mut batch.messages) {
            let object = request.object;
            match (request.opcode, request.arguments.as_slice()) {
                (OFFER, format) if format == name => {
                    self.copied = Some(object);
                    for format in TEXT_FORMATS {
                        batch.messages.push(Message::new(object, OFFER, string_argument(format)));
                    }
                    continue;
                }
                (SET_SELECTION, &[source, _]) if self.copied == Some(source) => {
                    self.copied = None;
                    request.arguments[1] = LAST_PRESS.load(Ordering::Relaxed);
                }
                (ACCEPT, [serial, format @ ..]) if format == name => {
                    self.dragged = Some(object);
                    request.arguments = [vec![*serial], string_argument(FILE_LIST)].concat();
                }
                (RECEIVE, format) if format == name => {
                    let is_drop = self.dragged.take_if(|dragged| *dragged == object).is_some();
                    request.arguments =
                        string_argument(if is_drop { FILE_LIST } else { TEXT_FORMATS[0] });
                    // miniquad waits for the answer at once, so its pipe is the last file.
                    if let Some(pipe) = batch.files.last_mut() {
                        receive_for_miniquad(pipe, is_drop)?;
                    }
                }
                _ => {}
            }
            batch.messages.push(request);
        }
        Ok(())
    }
}

/// Replaces miniquad's pipe with a socket of ours, which has a time limit and a size limit. A paste is
/// passed on to miniquad. A drop goes straight to the game, so that miniquad does not read the file.
fn receive_for_miniquad(pipe: &mut OwnedFd, is_drop: bool) -> io::Result<()> {
    let (ours, theirs) = UnixStream::pair()?;
    ours.set_read_timeout(Some(TRANSFER_TIMEOUT))?;
    let mut miniquad = File::from(std::mem::replace(pipe, theirs.into()));
    std::thread::spawn(move || {
        let mut bytes = Vec::new();
        if ours.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).is_err() {
            bytes.clear();
        }
        if is_drop {
            offer_file(first_path_in_uri_list(&bytes));
        } else {
            _ = miniquad.write_all(String::from_utf8_lossy(&bytes).as_bytes());
        }
    });
    Ok(())
}
