//! Progress that comes from elsewhere, or goes there.

use super::save::{Parts, Unreadable};
use super::{App, Progress};
use crate::base::text::Text;
use crate::content::read::Cause;
use crate::model::action::Action;
use crate::model::event::Event;
use crate::model::library::name_of;

impl App {
    /// This copy of the game may write from now on, and `save` is what it has found.
    pub(crate) fn take_over(&mut self, save: Progress) {
        self.progress.go_on_from(save, self.slot());
        // The other copy may have changed the level that is being edited. Then both stay.
        if let Some(editor) = self.editor() {
            let (name, text) = (name_of(editor.stem()), editor.current().text());
            let stem = self.progress.library.add(&name, text);
            self.editor_mut().into_iter().for_each(|editor| editor.set_stem(stem.clone()));
        }
        self.before_file = None;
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
            _ => None,
        })
    }

    /// Tells the player where the file is, or why there is none.
    pub(super) fn tell_of_export(&mut self, outcome: Result<String, String>) {
        match outcome {
            Ok(path) => {
                self.events.push(Event::Advice(Text::Exported.translate_with(self.lang, &[&path])));
                self.events.push(Event::Exported(path))
            }
            Err(cause) => self.warn(Text::NotExported.translate_with(self.lang, &[&cause])),
        }
    }
}
