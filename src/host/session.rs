//! One run of the game: the [`App`], with its save and its printed states.
//!
//! The window and `--headless` both go through here, so a key takes the same path in each.

use super::failure::Failure;
use super::store::{Opened, Writer};
use super::{files, platform};
use crate::app::jobs::SLICE;
use crate::app::reporter::Reporter;
use crate::app::save::Save;
use crate::app::{App, Input, Start};
use crate::base::text::Lang;
use crate::content::deal::Seed;
use crate::model::event::Event;
use crate::model::save_error::SaveError;
use rand::TryRng;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

const WORK_PER_FRAME: Duration = Duration::from_millis(10);

pub(crate) struct Session {
    pub(crate) app: App,
    writer: Option<Writer>,
    /// `None` if states are not printed.
    reporter: Option<Reporter>,
    is_unsaved: bool,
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
        let mut app =
            App::new(opened.progress, lang, platform::today(), seed.unwrap_or_else(chance_seed));
        if let Some(save_error) = opened.save_error {
            app.warn(save_error);
        }
        Self {
            app,
            writer: opened.writer,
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
        events
    }

    /// Gives a slice to each job.
    fn work(&mut self) -> Vec<Event> {
        let was_working = self.app.is_working();
        let events = self.app.work(SLICE);
        self.is_unsaved |= was_working && !self.app.is_working();
        events
    }

    /// `clipboard` is asked only if the input is a paste.
    pub(crate) fn handle(
        &mut self,
        input: Input,
        clipboard: impl FnOnce() -> String,
    ) -> Result<Vec<Event>, Failure> {
        let is_move = !matches!(input, Input::Point(_) | Input::Resize(_));
        self.app.today = platform::today();
        let mut events = self.news();
        events.extend(self.app.handle(input));
        if events.contains(&Event::WantsPaste) {
            events.extend(self.app.handle(Input::Pasted(clipboard())));
        }
        if is_move && !self.app.is_quitting {
            events.extend(self.settle());
        }
        self.is_unsaved |= is_move;
        if is_move && !self.app.is_quitting {
            self.print(&events, None)?;
        }
        Ok(events)
    }

    /// The warning that saving has failed, the first time that it has.
    pub(crate) fn news(&mut self) -> Vec<Event> {
        if self.app.save_error != Some(SaveError::Failed)
            && self.writer.as_ref().is_some_and(Writer::has_failed)
        {
            self.app.warn(SaveError::Failed);
        }
        self.app.take_events()
    }

    pub(crate) fn print(&mut self, events: &[Event], error: Option<&str>) -> Result<(), Failure> {
        let line = self.reporter.as_mut().map(|reporter| reporter.line(&self.app, events, error));
        line.map_or(Ok(()), |line| files::print(&line.to_string()))
    }

    pub(crate) fn remember_window(&mut self, size: [u16; 2]) {
        self.is_unsaved |= self.app.progress.settings.window.replace(size) != Some(size);
    }

    /// Hands any change to the writer, and tells whether there was one.
    pub(crate) fn save(&mut self) -> bool {
        let Some(writer) = &self.writer else { return false };
        if !self.is_unsaved {
            return false;
        }
        self.is_unsaved = false;
        writer.submit(Save::of(&self.app.progress));
        true
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // Pointing alone is not worth a write, but it may have moved a cursor.
        self.is_unsaved = true;
        self.save();
    }
}

fn chance_seed() -> Seed {
    let clock =
        || SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_nanos() as u64);
    Seed(rand::rngs::SysRng.try_next_u64().unwrap_or_else(|_| clock()))
}
