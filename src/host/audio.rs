//! Plays sounds on a thread that begins with the first of them. Nothing ever waits for it.

use crate::host::platform::Speaker;
use crate::ui::sound::{Mixer, Sound};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

const BLOCK_SAMPLES: usize = 512;
/// This much silence follows a sound, so that the device keeps running from one step to the next.
/// It is longer than any device's buffer, so that stopping cuts nothing off.
const TRAILING_BLOCKS: usize = 14;
/// After this much quiet the device is closed, so that the system can power it down.
const IDLE_TIMEOUT: Duration = Duration::from_secs(3);
/// A sound that has waited longer for a slow device is dropped, since its move is long past.
const MAX_DELAY: Duration = Duration::from_millis(500);

struct Request {
    sound: Sound,
    loudness: u8,
    sent_at: Instant,
}

#[derive(Default)]
pub(super) struct Audio(Option<Sender<Request>>);

impl Audio {
    pub(super) fn play(&mut self, sound: Sound, loudness: u8) {
        if loudness == 0 {
            return;
        }
        let sender = self.0.get_or_insert_with(|| {
            let (sender, receiver) = channel();
            _ = std::thread::Builder::new().spawn(move || serve(&receiver));
            sender
        });
        _ = sender.send(Request { sound, loudness, sent_at: Instant::now() });
    }
}

/// A device that has failed is opened again for the next sound.
fn serve(requests: &Receiver<Request>) {
    let mut speaker = None;
    loop {
        let mut request = requests.recv_timeout(IDLE_TIMEOUT).ok();
        if request.is_none() {
            speaker = None;
            request = requests.recv().ok();
        }
        let Some(first) = request else { return };
        if let Some(open) = &mut speaker
            && play_until_silent(open, &first, requests)
        {
            continue;
        }
        // No device was open, or the open one has gone. It is closed before another is opened.
        drop(speaker.take());
        if let Some(mut new) = Speaker::open()
            && play_until_silent(&mut new, &first, requests)
        {
            speaker = Some(new);
        }
    }
}

/// Plays a sound and all that join it, until there is silence. Returns `false` if the device is gone.
fn play_until_silent(speaker: &mut Speaker, first: &Request, requests: &Receiver<Request>) -> bool {
    let mut mixer = Mixer::default();
    let mut block = [0; BLOCK_SAMPLES];
    let mut silent_blocks = 0;
    let mix = |mixer: &mut Mixer, request: &Request| {
        if request.sent_at.elapsed() < MAX_DELAY {
            mixer.play(request.sound, request.loudness);
        }
    };
    mix(&mut mixer, first);
    while silent_blocks < TRAILING_BLOCKS {
        for request in requests.try_iter() {
            mix(&mut mixer, &request);
        }
        silent_blocks = if mixer.is_silent() { silent_blocks + 1 } else { 0 };
        mixer.fill(&mut block);
        if !speaker.write(&block) {
            return false;
        }
    }
    speaker.pause();
    true
}
