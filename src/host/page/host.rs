//! The [`Host`] of the web page. It can do nothing itself, so it writes each request into the reply.

use super::message::{Reply, Samples, Span};
use super::storage::Storage;
use crate::app::{App, ExportOutcome};
use crate::host::session::Host;
use crate::model::save_error::SaveError;
use crate::ui::sound::{Mixer, SAMPLE_RATE, Sound};

pub(super) struct PageHost {
    pub(super) storage: Storage,
    /// The reply to the message that is being handled.
    pub(super) reply: Reply,
    mixer: Mixer,
    /// The script reads the sound from here, so this must stay as it is until the next message.
    samples: Vec<f32>,
}

impl PageHost {
    pub(super) fn new(storage: Storage) -> Self {
        Self { storage, reply: Reply::default(), mixer: Mixer::default(), samples: Vec::new() }
    }

    /// Mixes all sounds that were played since the last call, to their end.
    pub(super) fn take_sound(&mut self) -> Option<Samples> {
        if self.mixer.is_silent() {
            return None;
        }
        self.samples.clear();
        let mut block = [0; 512];
        while !self.mixer.is_silent() {
            self.mixer.fill(&mut block);
            self.samples.extend(block.map(|sample| f32::from(sample) / f32::from(i16::MAX)));
        }
        Some(Samples { samples: Span::of(&self.samples), rate: SAMPLE_RATE })
    }
}

impl Host for PageHost {
    fn read_clipboard(&mut self) -> Option<String> {
        self.reply.paste = true;
        None
    }

    /// If the browser refuses the text, the script says so later with `NotCopied`.
    fn write_clipboard(&mut self, text: &str) -> bool {
        self.reply.copy = Some(text.into());
        true
    }

    fn choose_file(&mut self, _title: &str) -> bool {
        self.reply.choose_file = true;
        true
    }

    fn share(&mut self, text: String) {
        self.reply.share = Some(text);
    }

    fn export(&mut self, name: &str, text: &str) -> ExportOutcome {
        self.reply.download = Some((name.into(), text.into()));
        ExportOutcome::Offered { name: name.into(), text: text.into() }
    }

    fn play(&mut self, sound: Sound, loudness: u8) {
        if loudness > 0 {
            self.mixer.play(sound, loudness);
        }
    }

    fn say(&mut self, words: &str, is_input: bool) {
        self.reply.is_new_speech |= is_input;
        if !words.is_empty() {
            self.reply.spoken.push(words.into());
        }
    }

    fn print(&mut self, line: String) {
        self.reply.trace.push(line);
    }

    fn save(&mut self, app: &mut App) {
        // Each tab is full screen or not by itself, so that is never stored.
        let is_full_screen = std::mem::take(&mut app.progress.settings.full_screen);
        self.storage.save(&mut app.progress);
        app.progress.settings.full_screen = is_full_screen;
    }

    fn save_error(&self) -> Option<SaveError> {
        self.storage.error()
    }
}
