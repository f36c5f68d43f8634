//! The settings, as they are saved.

use crate::base::text::Lang;
use crate::model::settings::{MAX_VOLUME, Settings};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedSettings {
    lang: Option<String>,
    volume: u8,
    muted: bool,
    full_screen: bool,
    reduced_motion: bool,
    high_contrast: bool,
    window: Option<[u16; 2]>,
}

impl SavedSettings {
    pub(crate) fn of(settings: &Settings) -> Self {
        let &Settings {
            lang,
            volume,
            muted,
            full_screen,
            reduced_motion,
            high_contrast,
            window,
            ..
        } = settings;
        let lang = lang.map(|lang| lang.tag().into());
        Self { lang, volume, muted, full_screen, reduced_motion, high_contrast, window }
    }

    /// `None` if a value is out of range.
    pub(crate) fn restore(self) -> Option<Settings> {
        let Self { lang, volume, muted, full_screen, reduced_motion, high_contrast, window } = self;
        let lang = match lang {
            Some(tag) => Some(Lang::from_tag(&tag)?),
            None => None,
        };
        let settings = Settings {
            lang,
            volume,
            muted,
            full_screen,
            reduced_motion,
            high_contrast,
            window,
            ..Settings::default()
        };
        (volume <= MAX_VOLUME).then_some(settings)
    }
}
