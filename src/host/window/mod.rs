//! The real window: an immediate-mode macroquad loop that sleeps whenever nothing moves.

mod audio;
mod events;
mod frame;
mod keys;
mod pace;
mod present;
#[cfg(test)]
mod tests;

use super::failure::{self, Failure};
use super::files;
use super::keyboard::Keyboard;
use super::mouse::Mouse;
use super::platform::{self, Desktop, NativeWindow, Opening};
use super::session::Session;
use crate::app::view::View;
use crate::app::{Input, Start};
use crate::base::geometry::Point;
use crate::host::session::Clipboard;
use crate::model::event::Event;
use crate::ui::animations::Millis;
use crate::ui::palette::palette;
use crate::ui::sound::Sound;
use audio::Audio;
use events::Raw;
use frame::Frame;
use macroquad::miniquad::{self, window};
use pace::Pace;
use present::{Presenter, Viewport};
use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

pub(crate) fn find_desktop() -> Result<Desktop, Failure> {
    let no_display = "cannot open a window: there is no display (--headless plays without one)";
    platform::desktop().ok_or_else(|| Failure::Other(no_display.into()))
}

pub(crate) fn run(session: Session, start: Start, desktop: Desktop) -> Result<(), Failure> {
    let conf = frame::conf(&session.app.progress.settings, desktop, session.app.lang);
    let outcome = Rc::new(Cell::new(Ok(())));
    let reported = outcome.clone();
    failure::set_opening_window(true);
    miniquad::start(conf, move || {
        let window = Window::new(session, start, desktop, reported);
        failure::set_opening_window(false);
        Box::new(window)
    });
    outcome.replace(Ok(()))
}

struct SystemClipboard;

impl Clipboard for SystemClipboard {
    fn read(&mut self) -> String {
        platform::read_clipboard()
    }

    fn write(&mut self, text: &str) -> bool {
        platform::write_clipboard(text)
    }
}

struct Window {
    session: Session,
    view: View,
    /// Until the first frame opens it.
    start: Option<Start>,
    /// `None` once the window is closing.
    outcome: Option<Rc<Cell<Result<(), Failure>>>>,
    events: Vec<Raw>,

    pace: Pace,
    beat_at: Option<Millis>,
    native: Box<dyn NativeWindow>,

    keyboard: Keyboard,
    mouse: Mouse,
    pointer: Point,
    frame: Frame,
    presenter: Presenter,
    audio: Audio,
    began: Instant,
    /// Whether something has happened that the framebuffer does not show yet.
    is_stale: bool,
}

impl Window {
    fn new(
        session: Session,
        start: Start,
        desktop: Desktop,
        outcome: Rc<Cell<Result<(), Failure>>>,
    ) -> Self {
        platform::listen_for_the_end(platform::wake);
        // An input method would swallow the letter keys. It is on only while a name is typed.
        window::set_ime_enabled(false);
        Self {
            session,
            view: View::new(),
            start: Some(start),
            outcome: Some(outcome),
            events: Vec::new(),

            pace: Pace::default(),
            beat_at: None,
            native: platform::native_window(),

            keyboard: Keyboard::default(),
            mouse: Mouse::default(),
            pointer: Point::default(),
            frame: Frame::new(desktop),
            presenter: Presenter::new(),
            audio: Audio::default(),
            began: Instant::now(),
            is_stale: true,
        }
    }

    fn now(&self) -> Millis {
        self.began.elapsed().as_millis() as Millis
    }

    fn run_frame(&mut self) {
        if self.outcome.is_none() {
            return;
        }
        let outcome = self.play();
        if outcome.is_err() || self.pace.is_over(self.now()) || platform::is_asked_to_end() {
            self.leave(outcome);
        }
    }

    /// Saves, and closes the window with no farewell.
    fn leave(&mut self, outcome: Result<(), Failure>) {
        self.session.close(true);
        if let Some(reported) = self.outcome.take() {
            reported.set(outcome);
        }
        window::order_quit();
    }

    fn play(&mut self) -> Result<(), Failure> {
        if let Some(start) = self.start.take() {
            let events = self.session.start(start);
            self.session.print(&events, None)?;
            self.react(&events);
        }
        self.take_input()?;
        self.keep_the_beat()?;
        self.work();
        let now = self.now();
        let is_urgent = self.draw(now)?;
        let app = &mut self.session.app;
        if self.frame.follow(&*self.native, &mut app.progress.settings, app.is_quitting, now) {
            self.session.mark_unsaved();
        }
        self.pace.save(is_urgent, now, || self.session.tend());
        if self.session.app.is_quitting && !is_urgent {
            let is_saved = self.session.close(true);
            self.pace.begin_farewell(now, is_saved);
        }
        let news = self.session.app.take_events();
        if !news.is_empty() {
            self.react(&news);
        }
        if !is_urgent && !self.is_stale && !self.is_working() {
            self.sleep(now);
        }
        Ok(())
    }

    fn sleep(&mut self, now: Millis) {
        platform::flush_drawing();
        let tending = self.session.next_tending().map(|soon| now + 1 + soon.as_millis() as Millis);
        let sleep = self.pace.sleep(
            self.now(),
            [self.keyboard.next_repeat(), self.frame.next_look(now), tending, self.beat_at],
        );
        self.native.wait(Duration::from_millis(sleep as u64));
    }

    fn keep_the_beat(&mut self) -> Result<(), Failure> {
        let now = self.now();
        if self.beat_at.take_if(|at| now >= *at).is_some() {
            self.handle(Input::Beat)?;
        }
        self.beat_at = self.session.app.beat().map(|beat| self.beat_at.unwrap_or(now + beat));
        Ok(())
    }

    fn is_working(&self) -> bool {
        self.session.app.is_working() && !self.session.app.is_quitting
    }

    /// A frame that answers the player does not wait for any solving.
    fn work(&mut self) {
        if self.is_working() && !self.is_stale {
            let events = self.session.work_for_a_frame();
            self.is_stale = true;
            if !events.is_empty() {
                self.react(&events);
            }
        }
    }

    /// Tells whether the frame must be shown at once.
    fn draw(&mut self, now: Millis) -> Result<bool, Failure> {
        let (app, answers_input) = (&self.session.app, std::mem::take(&mut self.is_stale));
        let mut has_changed = false;
        if answers_input || self.pace.is_redraw_due(now) {
            self.view.draw(app, now);
            has_changed = self
                .presenter
                .update(&self.view.canvas, palette(app.progress.settings.high_contrast));
            self.pace.redraw_at = self.view.next_change(app).map(|soon| now + soon);
        }
        self.presenter
            .draw()
            .map_err(|error| Failure::Other(format!("cannot draw with this OpenGL: {error}")))?;
        Ok(has_changed && self.pace.is_urgent(answers_input, now))
    }

    fn take_input(&mut self) -> Result<(), Failure> {
        let viewport = Viewport::current();
        if viewport.screen != self.session.app.context().screen {
            self.handle(Input::Resize(viewport.screen))?;
        }
        for event in std::mem::take(&mut self.events) {
            let input = match event {
                Raw::KeyDown(code, mods, is_repeat) => self.keyboard.key_down(
                    keys::named(code),
                    keys::press(Some(code), mods, is_repeat, self.now()),
                    &self.session.app,
                ),
                Raw::Symbol(symbol, code, mods, is_repeat) => self.keyboard.symbol(
                    symbol,
                    keys::press(code, mods, is_repeat, self.now()),
                    &self.session.app,
                ),
                Raw::Motion(x, y) => {
                    self.pointer = viewport.point_at(x, y);
                    self.mouse.motion(&self.session.app, self.pointer)
                }
                Raw::Press(x, y) => {
                    self.mouse.press(&self.session.app, viewport.point_at(x, y), self.now())
                }
                Raw::RightClick(x, y) => Some(Input::RightClick(viewport.point_at(x, y))),
                Raw::Release => self.mouse.release(),
                Raw::Wheel(up) => self.mouse.wheel(up, self.pointer, self.now()),
                Raw::Close => Some(Input::CloseWindow),
                Raw::KeyUp(code) => {
                    self.keyboard.key_up(code as u32);
                    None
                }
                Raw::Focus(has_focus) => {
                    self.keyboard.release_all();
                    self.mouse.release();
                    (self.view.is_watched, self.is_stale) =
                        (has_focus || self.native.keeps_focus(), true);
                    None
                }
            };
            if let Some(input) = input {
                self.handle(input)?;
            }
        }
        let repeat =
            self.keyboard.repeat(self.now(), |direction| self.session.app.is_blocked(direction));
        let file = platform::take_opening().map(|opening| match opening {
            Opening::File(path) => Input::File(files::read_offered(&path)),
            Opening::Nothing => Input::NoFile,
        });
        for input in [repeat.map(Input::Key), file].into_iter().flatten() {
            self.handle(input)?;
        }
        Ok(())
    }

    fn handle(&mut self, input: Input) -> Result<(), Failure> {
        let was_typing = self.session.app.typed_text().is_some();
        let events = self.session.handle(input, &mut SystemClipboard)?;
        if was_typing != self.session.app.typed_text().is_some() {
            window::set_ime_enabled(!was_typing);
        }
        self.react(&events);
        Ok(())
    }

    fn react(&mut self, events: &[Event]) {
        self.is_stale = true;
        self.view.observe(events, self.now());
        for sound in Sound::of(events) {
            self.audio.play(sound, self.session.app.progress.settings.loudness());
        }
        for event in events {
            if let Event::WantsFile(title) = event {
                platform::ask_for_a_file(title.clone());
            }
        }
        if events.iter().any(|event| matches!(event, Event::SceneChanged | Event::Cleared(..))) {
            self.keyboard.stop_repeating();
        }
    }
}
