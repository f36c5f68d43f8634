//! One run of the game: the [`App`], with its save and its printed states.
//!
//! The window and `--headless` both go through here, so a key takes the same path in each.

use super::failure::Failure;
use super::store::{Opened, Store};
use super::{files, platform};
use crate::app::jobs::SLICE;
use crate::app::reporter::Reporter;
use crate::app::{App, Input, Start};
use crate::base::text::{Lang, Text};
use crate::content::deal::Seed;
use crate::model::event::Event;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// A round is written out no more often than this, so a key costs the same however long its history.
const SAVE_EVERY: Duration = Duration::from_millis(200);
const WORK_PER_FRAME: Duration = Duration::from_millis(10);

/// The system's, or one that is the run's own.
pub(crate) trait Clipboard {
    fn read(&mut self) -> String;
    /// Tells whether it worked.
    fn write(&mut self, text: &str) -> bool;
}

impl Clipboard for String {
    fn read(&mut self) -> String {
        self.clone()
    }

    fn write(&mut self, text: &str) -> bool {
        *self = text.into();
        true
    }
}

pub(crate) struct Session {
    pub(crate) app: App,
    /// Where progress is exported to.
    pub(crate) exports: Option<PathBuf>,
    pub(crate) has_window: bool,
    store: Option<Store>,
    /// `None` if states are not printed.
    reporter: Option<Reporter>,
    is_unsaved: bool,
    saved_at: Instant,
}

impl Session {
    pub(crate) fn new(
        opened: Opened,
        lang: Option<Lang>,
        seed: Option<Seed>,
        prints: bool,
    ) -> Self {
        let system = || sys_locale::get_locales().find_map(|tag| Lang::from_tag(&tag));
        let lang = lang.or(opened.progress.settings.lang).or_else(system).unwrap_or(Lang::En);
        let mut app = App::new(
            opened.progress,
            lang,
            platform::today(),
            seed.unwrap_or_else(super::chance::seed),
        );
        app.levels_folder = opened.store.as_ref().and_then(Store::levels_folder);
        app.report_damage(&opened.damage);
        app.set_save_error(opened.store.as_ref().and_then(Store::error));
        Self {
            app,
            exports: None,
            has_window: false,
            store: opened.store,
            saved_at: Instant::now(),
            reporter: prints.then(Reporter::default),
            is_unsaved: true,
        }
    }

    /// Opens the first screen.
    pub(crate) fn start(&mut self, start: Start) -> Vec<Event> {
        self.app.start(start);
        self.settle()
    }

    /// A printed state is whole, so it waits for every job. A window waits only for one slice.
    fn settle(&mut self) -> Vec<Event> {
        if self.reporter.is_some() { self.app.finish_work() } else { self.work() }
    }

    /// Solves for as long as a frame can spare.
    pub(crate) fn work_for_a_frame(&mut self) -> Vec<Event> {
        let (began, mut events) = (Instant::now(), Vec::new());
        while self.app.is_working() && began.elapsed() < WORK_PER_FRAME {
            events.extend(self.work());
        }
        self.secure_any_result(&events);
        events
    }

    /// Gives a slice to each job.
    fn work(&mut self) -> Vec<Event> {
        let was_working = self.app.is_working();
        let events = self.app.work(SLICE);
        self.is_unsaved |= was_working && !self.app.is_working();
        events
    }

    pub(crate) fn handle(
        &mut self,
        input: Input,
        clipboard: &mut impl Clipboard,
    ) -> Result<Vec<Event>, Failure> {
        let is_move = input.is_move();
        self.app.today = platform::today();
        let mut events = self.app.handle(input);
        if events.contains(&Event::WantsPaste) {
            events.extend(self.app.handle(Input::Pasted(clipboard.read())));
        }
        if events.iter().any(|event| matches!(event, Event::Copied(text) if !clipboard.write(text)))
        {
            events = self.app.handle(Input::NotCopied);
        }
        if !self.has_window && events.iter().any(|event| matches!(event, Event::WantsFile(_))) {
            events.extend(self.app.handle(Input::NoFile));
        }
        if let Some((name, text)) = self.app.file_to_save(&events) {
            let outcome = self.export(&name, &text);
            events.extend(self.app.handle(Input::Exported(outcome)));
        }
        if is_move && !self.app.is_quitting {
            events.extend(self.settle());
        }
        self.is_unsaved |= is_move;
        self.secure_any_result(&events);
        if is_move && !self.app.is_quitting {
            self.print(&events, None)?;
        }
        Ok(events)
    }

    fn export(&self, name: &str, text: &str) -> Result<String, String> {
        let folder = self.exports.as_deref().ok_or("name a folder with --data-dir")?;
        let written = files::export(folder, name, text);
        written
            .map(|path| path.display().to_string())
            .map_err(|error| format!("{}: {error}", folder.display()))
    }

    pub(crate) fn print(&mut self, events: &[Event], error: Option<&str>) -> Result<(), Failure> {
        let line = self.reporter.as_mut().map(|reporter| reporter.line(&self.app, events, error));
        line.map_or(Ok(()), |line| files::print(&line.to_string()))
    }

    /// For a change that no input has made.
    pub(crate) fn mark_unsaved(&mut self) {
        self.is_unsaved = true;
    }

    /// Saves if that is due, and tells the app how saving goes.
    pub(crate) fn tend(&mut self) {
        if self.is_unsaved && self.saved_at.elapsed() >= SAVE_EVERY {
            self.try_to_take_over();
            if let Some(store) = &mut self.store {
                store.save(&mut self.app.progress);
            }
            (self.is_unsaved, self.saved_at) = (false, Instant::now());
        }
        if let Some(store) = &self.store {
            self.app.set_save_error(store.error());
        }
    }

    fn try_to_take_over(&mut self) {
        if let Some((save, damage)) = self.store.as_mut().and_then(Store::try_to_take_over) {
            self.app.take_over(save);
            self.app.report_damage(&damage);
        }
    }

    /// A result does not wait until a save is due.
    fn secure_any_result(&mut self, events: &[Event]) {
        let is_result = |event: &Event| matches!(event, Event::Cleared(..) | Event::Won { .. });
        if let Some(store) = self.store.as_mut().filter(|_| events.iter().any(is_result)) {
            // A failure is tried again, and told, at closing.
            _ = store.secure(&mut self.app.progress);
        }
    }

    /// How soon [`Self::tend`] has something to do. `None` is not before the next input.
    pub(crate) fn next_tending(&self) -> Option<Duration> {
        let store = self.store.as_ref()?;
        if self.is_unsaved {
            return Some(SAVE_EVERY.saturating_sub(self.saved_at.elapsed()));
        }
        let has_news = store.is_writing() || store.error() != self.app.context().save_error;
        has_news.then_some(SAVE_EVERY)
    }

    /// Saves for the last time, and tells whether that worked. If not, the player is told.
    pub(crate) fn close(&mut self, has_window: bool) -> bool {
        self.try_to_take_over();
        let Some(Err(cause)) = self.store.take().map(|store| store.close(&mut self.app.progress))
        else {
            return true;
        };
        Failure::Other(cause).report(has_window);
        self.app.warn(Text::LastSaveFailed.translate(self.app.lang));
        false
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.close(false);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::deal::{Game, Mode};
    use crate::model::key::Key;

    struct Held;

    impl Clipboard for Held {
        fn read(&mut self) -> String {
            String::new()
        }

        fn write(&mut self, _: &str) -> bool {
            false
        }
    }

    #[test]
    fn copied_shows_only_when_it_is_true() {
        let mut session = Session::new(Opened::default(), Some(Lang::En), None, false);
        session.start(Start::Resume(Game::Maze, Mode::Level));
        let events = session.handle(Input::Key(Key::Copy), &mut Held).unwrap();
        assert_eq!(events, [Event::Notice(Text::NotCopied.translate(Lang::En))]);
    }
}
