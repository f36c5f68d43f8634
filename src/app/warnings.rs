//! Telling the player of trouble with the save.

use super::App;
use crate::base::text::Text;
use crate::model::event::Event;
use crate::model::save_error::{Damage, SaveError};
use crate::screens::games::about;

impl App {
    /// Says so when saving stops, and again when it goes on.
    pub(crate) fn set_save_error(&mut self, error: Option<SaveError>) {
        if error == self.save_error {
            return;
        }
        self.save_error = error;
        match error {
            Some(error) => self.warn(error.text().translate(self.lang)),
            None => {
                self.events.push(Event::SavingAgain);
                self.notify(Text::SaveWorks);
            }
        }
    }

    pub(crate) fn report_damage(&mut self, damage: &[Damage]) {
        let lang = self.lang;
        let mut names = Vec::new();
        for &damage in damage {
            match damage {
                Damage::Restored => self.warn(Text::SaveRestored.translate(lang)),
                Damage::Lost => self.warn(Text::SaveLost.translate(lang)),
                Damage::Part(name) => names.push(name.translate(lang)),
                Damage::Round(game, mode) => {
                    let [game, mode] =
                        [about(game).name, mode.name()].map(|name| name.translate(lang));
                    names.push(Text::RoundOf.translate_with(lang, &[&game, &mode]));
                }
            }
        }
        names.sort();
        names.dedup();
        if !names.is_empty() {
            let list = names.join(&Text::ListGap.translate(lang));
            self.warn(Text::SaveReset.translate_with(lang, &[&list]));
        }
    }

    pub(crate) fn warn(&mut self, text: String) {
        self.events.push(Event::Warning(text));
    }
}
