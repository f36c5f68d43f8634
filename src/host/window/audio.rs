//! Plays sounds on a thread that begins with the first of them and sleeps between them.

use crate::host::platform::Speaker;
use crate::ui::sound::{Mixer, Sound};
use std::sync::mpsc::{Receiver, Sender, channel};

const BLOCK: usize = 512;
/// Silence after a sound, so that the device keeps running from one step to the next.
const TRAILING_BLOCKS: usize = 10;

#[derive(Default)]
pub(super) struct Audio(Option<Sender<(Sound, u8)>>);

impl Audio {
    /// With no sound library or no device the thread ends, and this does nothing.
    pub(super) fn play(&mut self, sound: Sound, loudness: u8) {
        if loudness > 0 {
            let sender = self.0.get_or_insert_with(|| {
                let (sender, receiver) = channel();
                _ = std::thread::Builder::new().spawn(move || serve(&receiver));
                sender
            });
            _ = sender.send((sound, loudness));
        }
    }
}

fn serve(requests: &Receiver<(Sound, u8)>) -> Option<()> {
    let (mut speaker, mut mixer, mut block) = (Speaker::open()?, Mixer::default(), [0; BLOCK]);
    for (sound, loudness) in requests {
        mixer.play(sound, loudness);
        let mut silent_blocks = 0;
        while silent_blocks < TRAILING_BLOCKS {
            for (sound, loudness) in requests.try_iter() {
                mixer.play(sound, loudness);
            }
            silent_blocks = if mixer.is_silent() { silent_blocks + 1 } else { 0 };
            mixer.fill(&mut block);
            if !speaker.write(&block) {
                return None;
            }
        }
        speaker.rest();
    }
    Some(())
}
