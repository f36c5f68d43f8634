//! The real window: an immediate-mode macroquad loop that sleeps whenever nothing moves.

mod audio;
mod events;
mod frame;
mod keyboard;
mod mouse;
mod pace;
mod present;
#[cfg(test)]
mod tests;

use super::failure::{self, Failure};
use super::files;
use super::platform::{self, Desktop, Waiter};
use super::session::Session;
use crate::app::view::View;
use crate::app::{Input, Start};
use crate::content::source::Source;
use crate::model::event::Event;
use crate::ui::animations::Millis;
use crate::ui::palette::palette;
use crate::ui::sound::Sound;
use audio::Audio;
use events::{Events, Raw};
use frame::Frame;
use keyboard::Keyboard;
use macroquad::miniquad::window::set_ime_enabled;
use macroquad::prelude::{get_dropped_files, is_quit_requested, next_frame, prevent_quit};
use mouse::Mouse;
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
    macroquad::Window::from_config(conf, async move {
        failure::set_opening_window(false);
        reported.set(Window::new(session, desktop).play(start).await);
    });
    outcome.replace(Ok(()))
}

struct Window {
    session: Session,
    view: View,
    events: Events,
    keyboard: Keyboard,
    mouse: Mouse,
    frame: Frame,
    presenter: Presenter,
    audio: Audio,
    began: Instant,
    /// Whether something has happened that the framebuffer does not show yet.
    is_stale: bool,
}

impl Window {
    fn new(session: Session, desktop: Desktop) -> Self {
        prevent_quit();
        // An input method would swallow the letter keys.
        set_ime_enabled(false);
        Self {
            session,
            view: View::new(),
            events: Events::subscribe(),
            keyboard: Keyboard::default(),
            mouse: Mouse::default(),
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

    async fn play(mut self, start: Start) -> Result<(), Failure> {
        let events = self.session.start(start);
        self.session.print(&events, None)?;
        self.react(&events);
        let (waiter, mut pace) = (Waiter::new(), Pace::default());
        platform::listen_for_the_end(platform::wake);
        while !pace.is_over(self.now()) && !platform::is_asked_to_end() {
            self.take_input()?;
            self.work();
            let now = self.now();
            let is_urgent = self.draw(&mut pace, now);
            if let Some(size) = self.frame.follow(&self.session.app.progress.settings, now) {
                self.session.remember_window(size);
            }
            pace.save(is_urgent, now, || self.session.tend());
            if self.session.app.is_quitting && !is_urgent {
                let is_saved = self.session.close(true);
                pace.begin_farewell(now, is_saved);
            }
            let news = self.session.app.take_events();
            if !news.is_empty() {
                self.react(&news);
            }
            if !is_urgent && !self.is_stale && !self.is_working() {
                platform::flush_drawing();
                let tending =
                    self.session.next_tending().map(|soon| now + 1 + soon.as_millis() as Millis);
                let sleep = pace.sleep(
                    self.now(),
                    [self.keyboard.next_repeat(), self.frame.next_look(now), tending],
                );
                waiter.wait(Duration::from_millis(sleep as u64), self.view.is_watched);
            }
            next_frame().await;
        }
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
    fn draw(&mut self, pace: &mut Pace, now: Millis) -> bool {
        let (app, answers_input) = (&self.session.app, std::mem::take(&mut self.is_stale));
        let mut has_changed = false;
        if answers_input || pace.is_redraw_due(now) {
            self.view.draw(app, now);
            has_changed = self
                .presenter
                .update(&self.view.canvas, palette(app.progress.settings.high_contrast));
            pace.redraw_at = self.view.next_change(app).map(|soon| now + soon);
        }
        self.presenter.draw();
        has_changed && pace.is_urgent(answers_input, now)
    }

    fn take_input(&mut self) -> Result<(), Failure> {
        let viewport = Viewport::current();
        if viewport.screen != self.session.app.context().screen {
            self.handle(Input::Resize(viewport.screen))?;
        }
        for event in self.events.take() {
            let input = match event {
                Raw::KeyDown(code, mods, is_repeat) => {
                    self.keyboard.key_down(code, mods, is_repeat, self.now()).map(Input::Key)
                }
                Raw::Symbol(symbol, mods, is_repeat) => {
                    self.keyboard.symbol(symbol, mods, is_repeat).map(Input::Key)
                }
                Raw::Motion(x, y) => Some(Input::Point(viewport.point_at(x, y))),
                Raw::Click(x, y) => {
                    let point = viewport.point_at(x, y);
                    self.mouse
                        .is_meant(&self.session.app, point, self.now())
                        .then_some(Input::Click(point))
                }
                Raw::KeyUp(code) => {
                    self.keyboard.key_up(code);
                    None
                }
                Raw::Focus(has_focus) => {
                    self.keyboard.release_all();
                    (self.view.is_watched, self.is_stale) = (has_focus, true);
                    None
                }
            };
            if let Some(input) = input {
                self.handle(input)?;
            }
        }
        let repeat =
            self.keyboard.repeat(self.now(), |direction| self.session.app.is_blocked(direction));
        let close = is_quit_requested().then_some(Input::CloseWindow);
        for input in [repeat.map(Input::Key), dropped_file(), close].into_iter().flatten() {
            self.handle(input)?;
        }
        Ok(())
    }

    fn handle(&mut self, input: Input) -> Result<(), Failure> {
        let events = self.session.handle(input, platform::read_clipboard)?;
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
            match event {
                Event::Cut | Event::Cleared(..) => self.keyboard.stop_repeating(),
                Event::Copied(text) => platform::write_clipboard(text),
                _ => {}
            }
        }
    }
}

fn dropped_file() -> Option<Input> {
    if let Some(path) = platform::take_opened_file() {
        return Some(Input::File(files::read_source(&path).ok()));
    }
    let file = get_dropped_files().into_iter().next()?;
    let name = file.path.as_deref().and_then(files::name_of);
    Some(Input::File(file.bytes.map(|bytes| Source { name, bytes })))
}
