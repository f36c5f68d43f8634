//! The player's preferences.

use super::keymap::Keymap;
use crate::base::text::Lang;

pub(crate) const MAX_VOLUME: u8 = 4;
/// In milliseconds.
pub(crate) const REPEAT_DELAYS: [u16; 5] = [200, 300, 450, 700, 1000];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) keymap: Keymap,
    /// How long a key is held before it repeats. One of [`REPEAT_DELAYS`].
    pub(crate) repeat_delay: u16,
    /// `None` until the player chooses, which leaves it to the system.
    pub(crate) lang: Option<Lang>,
    pub(crate) volume: u8,
    pub(crate) muted: bool,
    pub(crate) full_screen: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) high_contrast: bool,
    /// Whether Harvest says unasked that a level is lost. In its first chapter it always does.
    pub(crate) warn_stuck: bool,
    /// Width and height when not full screen.
    pub(crate) window: Option<[u16; 2]>,
    /// Of the window's top left corner, on the systems that let a program choose it.
    pub(crate) place: Option<[i32; 2]>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            keymap: Keymap::default(),
            repeat_delay: REPEAT_DELAYS[1],
            lang: None,
            volume: MAX_VOLUME / 2,
            muted: false,
            full_screen: false,
            reduced_motion: false,
            high_contrast: false,
            warn_stuck: false,
            window: None,
            place: None,
        }
    }
}

impl Settings {
    /// From 0 to [`MAX_VOLUME`], and 0 when muted.
    pub(crate) fn loudness(&self) -> u8 {
        if self.muted { 0 } else { self.volume }
    }

    pub(crate) fn set_loudness(&mut self, loudness: u8) {
        self.muted = loudness == 0;
        self.volume = loudness.clamp(1, MAX_VOLUME);
    }
}
