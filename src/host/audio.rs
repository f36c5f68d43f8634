//! Plays sounds on a thread that begins with the first of them. Nothing ever waits for it.

use crate::host::platform::Speaker;
use crate::ui::sound::{Mixer, Sound};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

const BLOCK: usize = 512;
/// Silence after a sound, so that the device keeps running from one step to the next.
/// It is longer than any device's buffer, so that stopping cuts nothing off.
const TRAILING_BLOCKS: usize = 14;
/// After this much quiet the device is let go, so that it can rest.
const KEEP_DEVICE: Duration = Duration::from_secs(3);
/// A sound that has waited longer for a slow device belongs to no key any more.
const TOO_LATE: Duration = Duration::from_millis(500);

struct Request {
    sound: Sound,
    loudness: u8,
    made: Instant,
}

#[derive(Default)]
pub(super) struct Audio(Option<Sender<Request>>);

impl Audio {
    pub(super) fn play(&mut self, sound: Sound, loudness: u8) {
        if loudness > 0 {
            let sender = self.0.get_or_insert_with(|| {
                let (sender, receiver) = channel();
                _ = std::thread::Builder::new().spawn(move || serve(&receiver));
                sender
            });
            _ = sender.send(Request { sound, loudness, made: Instant::now() });
        }
    }
}

/// A device that has failed is opened again for the next sound.
fn serve(requests: &Receiver<Request>) {
    let mut speaker = None;
    loop {
        let Ok(first) = requests.recv_timeout(KEEP_DEVICE).or_else(|_| {
            speaker = None;
            requests.recv()
        }) else {
            return;
        };
        let play =
            |mut speaker: Speaker| play_out(&mut speaker, &first, requests).then_some(speaker);
        // One that was left open may have gone meanwhile.
        speaker = speaker.and_then(play).or_else(|| play(Speaker::open()?));
    }
}

/// Plays a sound and all that join it, until there is silence. `false` if the device is gone.
fn play_out(speaker: &mut Speaker, first: &Request, requests: &Receiver<Request>) -> bool {
    let (mut mixer, mut block, mut silent_blocks) = (Mixer::default(), [0; BLOCK], 0);
    let mix = |mixer: &mut Mixer, request: &Request| {
        if request.made.elapsed() < TOO_LATE {
            mixer.play(request.sound, request.loudness);
        }
    };
    mix(&mut mixer, first);
    while silent_blocks < TRAILING_BLOCKS {
        requests.try_iter().for_each(|request| mix(&mut mixer, &request));
        silent_blocks = if mixer.is_silent() { silent_blocks + 1 } else { 0 };
        mixer.fill(&mut block);
        if !speaker.write(&block) {
            return false;
        }
    }
    speaker.pause();
    true
}
