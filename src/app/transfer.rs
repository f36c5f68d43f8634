//! Progress that comes from elsewhere, or goes there.

use super::progress::Fate;
use super::save::{Parts, Unreadable};
use super::{App, Progress};
use crate::base::text::Text;
use crate::content::read::Cause;
use crate::model::action::Action;
use crate::model::event::Event;
use crate::model::save_error::Damage;
use crate::screens::dialogs::messages::Remark;

/// What a host knows of a file that it was asked to save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ExportOutcome {
    Saved {
        path: String,
    },
    Failed {
        cause: String,
    },
    /// A browser was asked to download it. No browser tells whether it has.
    Offered {
        name: String,
        text: String,
    },
}

impl App {
    /// Takes in what another copy of the game has saved. `base` is the save as this copy last knew
    /// it, and `stored` is the save as it is now.
    pub(crate) fn catch_up(&mut self, base: Parts, stored: Parts, mut damage: Vec<Damage>) {
        let chosen_lang = self.progress.settings.lang;
        let was_in_round = self.open_round().is_some();
        let fate = self.progress.catch_up(base, stored, &mut damage);
        if self.progress.settings.lang != chosen_lang {
            self.lang = self.progress.settings.lang.unwrap_or(self.lang);
        }
        self.before_file = None;
        self.report_damage(&damage);
        self.follow_the_edited_level();
        match fate {
            Fate::Unchanged => {}
            Fate::PlayedOn if was_in_round => self.events.push(Event::SceneChanged),
            Fate::PlayedOn => {}
            Fate::Finished => {
                let Some(open) = self.progress.open_round.take().filter(|_| was_in_round) else {
                    return;
                };
                self.open_deal(open.screen.game(), open.screen.deal(), open.origin);
                self.notify(Text::FinishedElsewhere);
            }
            Fate::Erased if was_in_round => {
                self.go_to_title();
                self.notify(Text::Erased);
            }
            Fate::Erased => {}
        }
    }

    pub(super) fn import(&mut self, parts: Result<Parts, Unreadable>) {
        let parts = match parts {
            Ok(parts) => parts,
            Err(Unreadable::Damaged) => return self.refuse(Cause::DamagedProgress.into()),
            Err(Unreadable::Newer) => return self.refuse(Cause::NewerProgress.into()),
        };
        let mut damage = Vec::new();
        self.progress.merge(Progress::open(parts, String::new(), &mut damage), &mut damage);
        self.before_file = None;
        self.dispatch(Action::Title);
        self.notify(if damage.is_empty() { Text::Imported } else { Text::ImportedInPart });
    }

    /// The name and the text of a file, if some events ask the host to save one.
    pub(crate) fn file_to_save(&mut self, events: &[Event]) -> Option<(String, String)> {
        events.iter().find_map(|event| match event {
            Event::WantsExport => Some((
                format!("maze-and-canal-{}.json", self.today),
                self.progress.export().to_string(),
            )),
            Event::WantsLevelFile(text) => Some((format!("maze-{}.txt", self.today), text.clone())),
            Event::WantsPackFile(text) => {
                Some((format!("levels-{}.txt", self.today), text.clone()))
            }
            _ => None,
        })
    }

    /// Tells the player where the file is, or why there is none.
    pub(super) fn tell_of_export(&mut self, outcome: ExportOutcome) {
        match outcome {
            ExportOutcome::Saved { path } => {
                self.events.push(Event::Advice(Text::Exported.translate_with(self.lang, &[&path])));
                self.events.push(Event::Exported(path))
            }
            ExportOutcome::Failed { cause } => {
                self.warn(Text::NotExported.translate_with(self.lang, &[&cause]))
            }
            ExportOutcome::Offered { name, text } => {
                self.download = text;
                self.events.push(Event::Exported(name.clone()));
                self.show(Remark::DownloadOffered { name });
            }
        }
    }

    pub(super) fn copy_download(&mut self) {
        self.close_dialog();
        self.events.push(Event::Copied(self.download.clone()));
        self.advise(Text::CopiedDownload);
    }
}
