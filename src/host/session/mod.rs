//! One run of the game: the core that the desktop window, the web page and `--headless` share.
//!
//! A [`Session`] hands inputs to the [`App`] and does what the app then asks for, through a
//! [`Host`]. It decides when to save, when a held key repeats and when a replay takes its next
//! step. It reads no clock: each call is told the time.

#[cfg(test)]
mod tests;

use super::changed_rows::{ChangedRows, LastShown};
use super::keyboard::Keyboard;
use super::mouse::Mouse;
use crate::app::jobs::SLICE;
use crate::app::reporter::Reporter;
use crate::app::speech::Speaker;
use crate::app::view::View;
use crate::app::{App, ExportOutcome, Input, Start};
use crate::model::event::Event;
use crate::model::save_error::SaveError;
use crate::ui::animations::Millis;
use crate::ui::palette::palette;
use crate::ui::sound::Sound;

/// A save writes a round's whole history, so saving after every key would slow a long round down.
const SAVE_EVERY: Millis = 200;

/// What a session needs from the system that it runs on.
pub(crate) trait Host {
    /// Returns `None` if the text comes later, as an [`Input::Pasted`].
    fn read_clipboard(&mut self) -> Option<String>;

    /// Returns whether the clipboard has taken the text.
    fn write_clipboard(&mut self, text: &str) -> bool;

    /// Opens the system's file dialog, and returns whether there is one.
    /// The file comes later, as an [`Input::File`].
    fn choose_file(&mut self, title: &str) -> bool;

    /// Opens the share sheet. Only a host that says it has one is asked to.
    fn share(&mut self, _text: String) {}

    /// Gives the player a file.
    fn export(&mut self, name: &str, text: &str) -> ExportOutcome;

    fn play(&mut self, sound: Sound, loudness: u8);

    /// Prints one state line: the JSON that `--headless` and `--trace` give after each input.
    fn print(&mut self, line: String);

    /// Hands words to a screen reader. `is_input` tells that they answer an input, and so replace
    /// the words before them.
    fn say(&mut self, _words: &str, _is_input: bool) {}

    /// Takes in what another copy of the game has saved, and returns whether any has.
    fn catch_up(&mut self, _app: &mut App) -> bool {
        false
    }

    /// Takes in level files that other programs have changed, and returns whether any have.
    fn look_at_levels(&mut self, _app: &mut App) -> bool {
        false
    }

    /// Whether a write has been refused until [`Self::catch_up`] has been called.
    fn is_outdated(&self) -> bool {
        false
    }

    /// Writes what has changed, or begins to.
    fn save(&mut self, app: &mut App);

    /// Saves a result that was just won, without waiting for the next save.
    fn save_result(&mut self, app: &mut App) {
        self.save(app);
    }

    /// Why progress is not being saved just now.
    fn save_error(&self) -> Option<SaveError>;

    /// Whether a save is still being written, so that [`Self::save_error`] may change by itself.
    fn is_saving(&self) -> bool {
        false
    }
}

pub(crate) struct Session<H> {
    pub(crate) app: App,
    pub(crate) host: H,
    pub(super) view: View,
    pub(super) keyboard: Keyboard,
    pub(super) mouse: Mouse,
    /// It is `None` if no state lines are printed.
    reporter: Option<Reporter>,
    /// It is `None` if nobody listens.
    pub(super) speaker: Option<Speaker>,
    /// What has been spoken since the last state line.
    spoken: String,
    last_shown: LastShown,
    /// Whether something has happened that the picture does not show yet.
    is_stale: bool,
    /// When an animation next changes the picture.
    redraw_at: Option<Millis>,
    /// When a replay, such as the debrief, takes its next step.
    beat_at: Option<Millis>,
    is_unsaved: bool,
    saved_at: Millis,
}

impl<H: Host> Session<H> {
    pub(crate) fn new(mut app: App, host: H, reporter: Option<Reporter>) -> Self {
        app.set_save_error(host.save_error());
        Self {
            app,
            host,
            view: View::new(),
            keyboard: Keyboard::default(),
            mouse: Mouse::default(),
            speaker: reporter
                .as_ref()
                .filter(|reporter| reporter.lists_buttons())
                .map(|_| Speaker::default()),
            spoken: String::new(),
            reporter,
            last_shown: LastShown::default(),
            is_stale: true,
            redraw_at: None,
            beat_at: None,
            is_unsaved: false,
            saved_at: 0,
        }
    }

    /// Opens the first screen. The caller prints its state.
    pub(crate) fn start(&mut self, start: Start, now: Millis) -> Vec<Event> {
        self.app.start(start);
        self.is_unsaved = true;
        let events = self.work_after_input();
        self.react(&events, now);
        self.speak(&events, true);
        events
    }

    /// Carries out one input, and returns all that it brought about.
    pub(crate) fn handle(&mut self, input: Input, now: Millis) -> Vec<Event> {
        let may_change_state = input.may_change_state();
        if may_change_state {
            self.catch_up();
        }
        let mut events = self.app.handle(input);
        self.answer_requests(&mut events);
        self.is_unsaved |= may_change_state;
        let has_state_line = may_change_state && !self.app.is_quitting;
        if has_state_line {
            events.extend(self.work_after_input());
        }
        self.react(&events, now);
        if has_state_line {
            self.speak(&events, true);
            self.print_state(&events, None);
        }
        events
    }

    /// Takes in what another copy of the game has saved. What has changed here is then saved again.
    pub(super) fn catch_up(&mut self) {
        if self.host.catch_up(&mut self.app) {
            self.is_unsaved = true;
            self.is_stale = true;
        }
    }

    /// Asks the host for what the app wants: the clipboard, a file dialog or an export.
    fn answer_requests(&mut self, events: &mut Vec<Event>) {
        if let Some((name, text)) = self.app.file_to_save(events) {
            let outcome = self.host.export(&name, &text);
            events.extend(self.app.handle(Input::Exported(outcome)));
        }
        for event in events.clone() {
            match event {
                Event::WantsPaste => {
                    if let Some(text) = self.host.read_clipboard() {
                        events.extend(self.app.handle(Input::Pasted(text)));
                    }
                }
                Event::WantsLevels => self.is_unsaved |= self.host.look_at_levels(&mut self.app),
                Event::WantsFile(title) => {
                    let has_dialog = self.host.choose_file(&title);
                    if !has_dialog {
                        events.extend(self.app.handle(Input::NoFile));
                    }
                }
                Event::Shared(text) => self.host.share(text),
                Event::Copied(text) => {
                    let is_copied = self.host.write_clipboard(&text);
                    if !is_copied {
                        // The other events say "Copied", which is not true after all.
                        *events = self.app.handle(Input::NotCopied);
                    }
                }
                _ => {}
            }
        }
    }

    /// Starts the animations and sounds of some events, and saves any result among them.
    fn react(&mut self, events: &[Event], now: Millis) {
        self.is_stale = true;
        self.view.observe(events, now);
        for sound in Sound::of(events) {
            self.host.play(sound, self.app.progress.settings.loudness());
        }
        if events.iter().any(|event| matches!(event, Event::Cleared(..) | Event::Won { .. })) {
            self.host.save_result(&mut self.app);
        }
        // A key that is held from one round must not walk into the next.
        if events.iter().any(|event| matches!(event, Event::SceneChanged | Event::Cleared(..))) {
            self.keyboard.stop_repeating();
        }
        self.schedule_beat(now);
    }

    pub(super) fn speak(&mut self, events: &[Event], is_input: bool) {
        let Some(speaker) = &mut self.speaker else { return };
        self.spoken = speaker.speak(&self.app, events, is_input);
        self.host.say(&self.spoken, is_input);
    }

    /// Shows what has happened without an input, such as a warning about the save.
    pub(super) fn show_news(&mut self, now: Millis) -> Vec<Event> {
        let news = self.app.take_events();
        if !news.is_empty() {
            self.react(&news, now);
            self.speak(&news, false);
        }
        news
    }

    /// `error` tells of a line of input that was not understood.
    pub(super) fn print_state(&mut self, events: &[Event], error: Option<&str>) {
        if let Some(reporter) = &mut self.reporter {
            let mut line = reporter.line(&self.app, events, error);
            if reporter.lists_buttons() {
                line["spoken"] = std::mem::take(&mut self.spoken).into();
            }
            self.host.print(line.to_string());
        }
    }

    /// Carries out what the held mouse button owes. Call this after each motion of the mouse.
    pub(super) fn follow_mouse(&mut self, now: Millis) {
        while let Some(input) = self.mouse.due_input(&self.app, now) {
            self.handle(input, now);
        }
    }

    /// Repeats a held key or button, and lets a replay take its step, if any of them is due.
    pub(super) fn tick(&mut self, now: Millis) {
        self.follow_mouse(now);
        if let Some(key) = self.keyboard.repeat(now, |direction| self.app.is_blocked(direction)) {
            self.handle(Input::Key(key), now);
        }
        if self.beat_at.is_some_and(|at| now >= at) {
            self.beat_at = None;
            self.handle(Input::Beat, now);
        }
    }

    fn schedule_beat(&mut self, now: Millis) {
        self.beat_at = self.app.beat().map(|interval| self.beat_at.unwrap_or(now + interval));
    }

    /// Keys and buttons that go up while the game has no focus are never reported, so all are let go.
    pub(super) fn release_controls(&mut self) {
        self.keyboard.release_all();
        self.mouse.let_go();
    }

    pub(crate) fn is_working(&self) -> bool {
        self.app.is_working() && !self.app.is_quitting
    }

    /// Gives slices of work to the solvers, for as long as `has_time` allows another.
    pub(crate) fn work(&mut self, now: Millis, mut has_time: impl FnMut() -> bool) {
        while self.is_working() && has_time() {
            let events = self.work_one_slice();
            self.is_stale = true;
            // `react` resets the view's idle timer, which would keep the title's games playing.
            if !events.is_empty() {
                self.react(&events, now);
            }
            if !events.is_empty() || !self.is_working() {
                self.speak(&events, false);
            }
        }
        self.schedule_beat(now);
    }

    /// A state line must have par and hints, so every job is finished before it is printed.
    /// Otherwise only one slice runs, so that the player is not kept waiting.
    fn work_after_input(&mut self) -> Vec<Event> {
        if self.reporter.is_some() { self.app.finish_work() } else { self.work_one_slice() }
    }

    fn work_one_slice(&mut self) -> Vec<Event> {
        let was_working = self.app.is_working();
        let events = self.app.work(SLICE);
        // A maze is saved with its best route, which the job that has just ended may have found.
        self.is_unsaved |= was_working && !self.app.is_working();
        events
    }

    /// Call this after a change that no input has made.
    pub(super) fn mark_unsaved(&mut self) {
        self.is_unsaved = true;
    }

    /// Saves if the last save is long enough ago, and tells the app how saving goes.
    pub(crate) fn save_if_due(&mut self, now: Millis) {
        if self.host.is_outdated() {
            self.catch_up();
        }
        if now >= self.saved_at + SAVE_EVERY {
            self.save_now(now);
        }
        self.app.set_save_error(self.host.save_error());
    }

    pub(super) fn save_now(&mut self, now: Millis) {
        if self.is_unsaved {
            self.host.save(&mut self.app);
            self.is_unsaved = false;
            self.saved_at = now;
        }
    }

    /// When [`Self::save_if_due`] next has something to do. `None` means not before the next input.
    pub(super) fn next_save(&self, now: Millis) -> Option<Millis> {
        if self.is_unsaved {
            return Some(self.saved_at + SAVE_EVERY);
        }
        let may_have_news = self.host.is_saving()
            || self.host.is_outdated()
            || self.host.save_error() != self.app.context().save_error;
        may_have_news.then_some(now + SAVE_EVERY)
    }

    /// When anything next happens by itself. `None` means that the host may sleep until an input.
    pub(super) fn next_wake(&self, now: Millis) -> Option<Millis> {
        if self.is_working() {
            return Some(now);
        }
        let due = [
            self.redraw_at,
            self.keyboard.next_repeat(),
            self.mouse.due_at(),
            self.beat_at,
            self.next_save(now),
        ];
        due.into_iter().flatten().min()
    }

    pub(super) fn is_stale(&self) -> bool {
        self.is_stale
    }

    /// Call this after a change to the picture that no input has made.
    pub(super) fn mark_stale(&mut self) {
        self.is_stale = true;
    }

    /// Makes the next picture whole, for a host that has lost the last one.
    pub(super) fn forget_picture(&mut self) {
        self.last_shown = LastShown::default();
        self.is_stale = true;
    }

    pub(super) fn redraw_at(&self) -> Option<Millis> {
        self.redraw_at
    }

    /// Draws the picture if it may have changed, and returns the rows that have.
    pub(crate) fn draw(&mut self, now: Millis) -> Option<ChangedRows<'_>> {
        if !self.is_stale && self.redraw_at.is_none_or(|at| now < at) {
            return None;
        }
        self.view.draw(&self.app, now);
        self.is_stale = false;
        self.redraw_at = self.view.next_change(&self.app).map(|soon| now + soon);
        let palette = palette(self.app.progress.settings.high_contrast);
        self.last_shown.replace(&self.view.canvas, palette)
    }
}
