//! Changing the settings.

use super::App;
use crate::base::text::Text;
use crate::model::action::Setting;
use crate::model::event::Event;
use crate::model::settings::MAX_VOLUME;
use crate::model::settings::REPEAT_DELAYS;

impl App {
    pub(super) fn change(&mut self, setting: Setting) {
        let settings = &mut self.progress.settings;
        match setting {
            Setting::Language => {
                self.lang = self.lang.next();
                settings.lang = Some(self.lang);
            }
            Setting::Volume => {
                let louder = (settings.loudness() + 1) % (MAX_VOLUME + 1);
                self.set_loudness(louder);
            }
            Setting::FullScreen => settings.full_screen = !settings.full_screen,
            Setting::ReducedMotion => settings.reduced_motion = !settings.reduced_motion,
            Setting::RepeatDelay => {
                settings.repeat_delay = REPEAT_DELAYS
                    .into_iter()
                    .find(|&delay| delay > settings.repeat_delay)
                    .unwrap_or(REPEAT_DELAYS[0])
            }
            Setting::WarnStuck => {
                settings.warn_stuck = !settings.warn_stuck;
                let news = if settings.warn_stuck { Text::WarningsOn } else { Text::WarningsOff };
                // The settings show the change by themselves.
                if self.dialog().is_none() {
                    self.notify(news);
                }
            }
            Setting::HighContrast => settings.high_contrast = !settings.high_contrast,
        }
    }

    pub(super) fn set_loudness(&mut self, loudness: u8) {
        self.progress.settings.set_loudness(loudness);
        self.events.push(Event::VolumeChanged);
    }

    pub(super) fn toggle_mute(&mut self) {
        self.progress.settings.muted = !self.progress.settings.muted;
        self.notify(if self.progress.settings.muted { Text::SoundOff } else { Text::SoundOn });
        self.events.push(Event::VolumeChanged);
    }
}
