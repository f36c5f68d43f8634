//! The player's preferences: the settings, and the mode last chosen in each game.

use super::keymap::Keymap;
use crate::base::text::Lang;
use crate::content::deal::{Game, Mode};
use std::collections::BTreeMap;

pub(crate) const MAX_VOLUME: u8 = 4;
/// The choices for how long a key is held before it repeats, in milliseconds.
pub(crate) const REPEAT_DELAYS: [u16; 5] = [200, 300, 450, 700, 1000];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) keymap: Keymap,
    /// How long a key is held before it repeats. One of [`REPEAT_DELAYS`].
    pub(crate) repeat_delay: u16,
    /// The language that the player chose. Until then it is `None`, and the system's is used.
    pub(crate) lang: Option<Lang>,
    /// The volume from 1 to [`MAX_VOLUME`]. Muting keeps it, so that it can be restored.
    pub(crate) volume: u8,
    pub(crate) muted: bool,
    pub(crate) full_screen: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) high_contrast: bool,
    /// Whether Harvest says unasked that a level is lost. In its first chapter it always does.
    pub(crate) warn_stuck: bool,
    /// The window's width and height when it is not full screen.
    pub(crate) window: Option<[u16; 2]>,
    /// The position of the window's top left corner, on systems that let a program choose it.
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
    /// The volume at which sounds are played: 0 when muted, and otherwise up to [`MAX_VOLUME`].
    pub(crate) fn loudness(&self) -> u8 {
        if self.muted { 0 } else { self.volume }
    }

    /// Repeats here each change that `edited` has made since it was `base`.
    pub(crate) fn reapply(&mut self, base: &Self, edited: &Self) {
        fn reapply<T: Clone + PartialEq>(ours: &mut T, base: &T, edited: &T) {
            if edited != base {
                *ours = edited.clone();
            }
        }
        // This pattern names every field, so that a new one cannot be forgotten.
        let Self {
            keymap,
            repeat_delay,
            lang,
            volume,
            muted,
            full_screen,
            reduced_motion,
            high_contrast,
            warn_stuck,
            window,
            place,
        } = self;
        reapply(keymap, &base.keymap, &edited.keymap);
        reapply(repeat_delay, &base.repeat_delay, &edited.repeat_delay);
        reapply(lang, &base.lang, &edited.lang);
        reapply(volume, &base.volume, &edited.volume);
        reapply(muted, &base.muted, &edited.muted);
        reapply(full_screen, &base.full_screen, &edited.full_screen);
        reapply(reduced_motion, &base.reduced_motion, &edited.reduced_motion);
        reapply(high_contrast, &base.high_contrast, &edited.high_contrast);
        reapply(warn_stuck, &base.warn_stuck, &edited.warn_stuck);
        reapply(window, &base.window, &edited.window);
        reapply(place, &base.place, &edited.place);
    }

    pub(crate) fn set_loudness(&mut self, loudness: u8) {
        self.muted = loudness == 0;
        self.volume = loudness.clamp(1, MAX_VOLUME);
    }
}

/// The mode in which each game was last played, which is where its card on the title leads.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LastModes(BTreeMap<Game, Mode>);

impl LastModes {
    /// The mode in which a game was last played, or its first mode if it never was.
    pub(crate) fn of(&self, game: Game) -> Mode {
        self.0.get(&game).copied().unwrap_or(game.modes()[0])
    }

    pub(crate) fn set(&mut self, game: Game, mode: Mode) {
        self.0.insert(game, mode);
    }
}
