//! The desktop window: a macroquad loop that drives a [`Session`], and sleeps whenever nothing moves.
//!
//! macroquad shows a frame only after the frame's code has run, so a sleep at the end of that code
//! delays the picture. A frame that must not be delayed is called urgent; see [`pace`].

mod clipboard_keeper;
mod events;
mod pace;
mod placement;
mod present;
#[cfg(test)]
mod tests;

use super::failure::{self, Failure};
use super::files;
use super::native::{NativeHost, WORK_PER_FRAME};
use super::platform::{self, Desktop, NativeWindow, OfferedFile};
use super::session::Session;
use crate::app::{Input, Start};
use crate::base::geometry::Point;
use crate::ui::animations::Millis;
use clipboard_keeper::ClipboardKeeper;
use events::{EventQueue, WindowEvent};
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::window::set_ime_enabled;
use macroquad::window::next_frame;
use pace::Pace;
use placement::Placement;
use present::{Presenter, Viewport};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

/// With nothing due, the loop still wakes this often.
const MAX_SLEEP: Millis = 60_000;

type NativeSession = Session<NativeHost>;

pub(crate) fn find_desktop() -> Result<Desktop, Failure> {
    let no_display = "cannot open a window: there is no display (--headless plays without one)";
    platform::desktop().ok_or_else(|| Failure::Other(no_display.into()))
}

pub(crate) fn run(session: NativeSession, start: Start, desktop: Desktop) -> Result<(), Failure> {
    let conf = placement::conf(&session.app.progress.settings, desktop, session.app.lang);
    // The session is shared, because the system may end the program between two frames.
    let session = Rc::new(RefCell::new(session));
    let on_exit = session.clone();
    platform::on_forced_exit(move || _ = on_exit.borrow_mut().close());

    let outcome = Rc::new(Cell::new(Ok(())));
    let loop_session = session.clone();
    let loop_outcome = outcome.clone();
    failure::set_opening_window(true);
    macroquad::Window::from_config(conf, async move {
        failure::set_opening_window(false);
        loop_outcome.set(main_loop(&loop_session, start, desktop).await);
    });
    session.borrow_mut().close();
    platform::hand_over_clipboard();
    outcome.replace(Ok(()))
}

async fn main_loop(
    session: &RefCell<NativeSession>,
    start: Start,
    desktop: Desktop,
) -> Result<(), Failure> {
    let mut window = Window::new(desktop);
    open_first_screen(&mut session.borrow_mut(), start);
    loop {
        let goes_on = window.run_frame(&mut session.borrow_mut())?;
        if !goes_on {
            return Ok(());
        }
        next_frame().await;
    }
}

fn open_first_screen(session: &mut NativeSession, start: Start) {
    let events = session.start(start, session.host.now());
    session.print_state(&events, None);
}

struct Window {
    native: Box<dyn NativeWindow>,
    events: EventQueue,
    clipboard_keeper: ClipboardKeeper,
    placement: Placement,
    presenter: Presenter,
    pace: Pace,
    /// Where the mouse was last seen. macroquad's wheel events do not say.
    pointer: Point,
    is_input_method_on: bool,
}

impl Window {
    fn new(desktop: Desktop) -> Self {
        platform::on_termination_signal(platform::wake);
        // The close button must not end the program at once, because a goodbye message, the
        // farewell, shows first (rule M9). But macOS sends the same request when the user logs out,
        // and refusing it would cancel the logout, so macOS gets no farewell.
        if !cfg!(target_os = "macos") {
            prevent_quit();
        }
        set_ime_enabled(false);
        Self {
            native: platform::native_window(),
            events: EventQueue::subscribe(),
            clipboard_keeper: ClipboardKeeper::default(),
            placement: Placement::new(desktop),
            presenter: Presenter::new(),
            pace: Pace::default(),
            pointer: Point::default(),
            is_input_method_on: false,
        }
    }

    /// Takes input, solves, draws, saves and sleeps. Returns whether another frame should follow.
    fn run_frame(&mut self, session: &mut NativeSession) -> Result<bool, Failure> {
        self.clipboard_keeper.keep(&mut session.host, &*self.native);
        self.take_input(session);
        session.host.check_output()?;
        // A stale picture may owe the player the answer to an input, so solving waits a frame.
        if !session.is_stale() {
            let began = Instant::now();
            session.work(session.host.now(), || began.elapsed() < WORK_PER_FRAME);
        }

        let now = session.host.now();
        let is_urgent = self.draw(session, now);
        let app = &mut session.app;
        // The settings hold the window's size and position, so moving the window needs a save.
        if self.placement.follow(&*self.native, &mut app.progress.settings, app.is_quitting, now) {
            session.mark_unsaved();
        }
        if self.pace.may_save(is_urgent, now) {
            session.save_if_due(now);
        }
        if session.app.is_quitting && !is_urgent {
            let is_saved = session.close();
            self.pace.begin_farewell(now, is_saved);
        }
        session.show_news(now);
        if !is_urgent && !session.is_stale() && !session.is_working() {
            self.sleep(session, now);
        }
        Ok(!self.pace.is_farewell_over(session.host.now()) && !platform::is_termination_requested())
    }

    /// Draws the frame, and returns whether it is urgent. A changed picture is urgent if it answers
    /// an input or ends an animation, because a sleep would hold it back for a noticeable time.
    fn draw(&mut self, session: &mut NativeSession, now: Millis) -> bool {
        let answers_input = session.is_stale();
        let changed_rows = session.draw(now);
        if let Some(rows) = &changed_rows {
            self.presenter.upload(rows);
        }
        self.presenter.draw();
        changed_rows.is_some() && (answers_input || pace::ends_animation(session.redraw_at(), now))
    }

    /// Waits for an event of the system, or until something is due.
    fn sleep(&self, session: &NativeSession, frame_time: Millis) {
        platform::flush_drawing();
        let due = [
            session.next_wake(frame_time),
            self.placement.next_check(frame_time),
            self.pace.quit_at(),
        ];
        let wake_at = due.into_iter().flatten().min().unwrap_or(frame_time + MAX_SLEEP);
        let time_left = (wake_at - session.host.now()).max(0);
        self.native.wait(Duration::from_millis(time_left as u64));
    }

    fn take_input(&mut self, session: &mut NativeSession) {
        let now = session.host.now();
        session.app.today = platform::today();
        let viewport = Viewport::current();
        if viewport.screen != session.app.context().screen {
            session.handle(Input::Resize(viewport.screen), now);
        }
        for event in self.events.take() {
            if let Some(input) = self.input_of(event, viewport, session, now) {
                session.handle(input, now);
            }
            if let WindowEvent::Motion(..) = event {
                session.follow_mouse(now);
            }
        }
        if let Some(offered) = platform::take_offered_file() {
            let input = match offered {
                OfferedFile::Path(path) => Input::File(files::read_regular_file(&path)),
                OfferedFile::Nothing => Input::NoFile,
            };
            session.handle(input, now);
        }
        if is_quit_requested() {
            session.handle(Input::CloseWindow, now);
        }
        session.tick(now);

        // An input method would swallow the letter keys, so it is on only while a name is typed.
        let is_typing = session.app.typed_text().is_some();
        if is_typing != self.is_input_method_on {
            self.is_input_method_on = is_typing;
            set_ime_enabled(is_typing);
        }
    }

    /// Turns a window event into the app's input. Some events only update the keyboard, the mouse
    /// or the view, and give `None`.
    fn input_of(
        &mut self,
        event: WindowEvent,
        viewport: Viewport,
        session: &mut NativeSession,
        now: Millis,
    ) -> Option<Input> {
        let Session { app, keyboard, mouse, .. } = session;
        match event {
            WindowEvent::KeyDown { key, mods, is_repeat } => {
                keyboard.key_down(key.named(), events::press(Some(key), mods, is_repeat, now), app)
            }
            WindowEvent::Typed { symbol, key, mods, is_repeat } => {
                keyboard.symbol(symbol, events::press(key, mods, is_repeat, now), app)
            }
            WindowEvent::KeyUp(key) => {
                keyboard.key_up(key.id);
                None
            }
            WindowEvent::Motion(x, y) => {
                self.pointer = viewport.point_at(x, y);
                mouse.motion(app, self.pointer)
            }
            WindowEvent::Press(x, y) => mouse.press(app, viewport.point_at(x, y), now),
            WindowEvent::Release => mouse.release(app, now),
            WindowEvent::RightClick(x, y) => Some(Input::RightClick(viewport.point_at(x, y))),
            WindowEvent::Wheel(up) => mouse.wheel(up, self.pointer, now),
            WindowEvent::Focus(has_focus) => {
                session.release_controls();
                session.catch_up();
                session.view.is_watched = has_focus || self.native.keeps_focus();
                session.mark_stale();
                None
            }
        }
    }
}
