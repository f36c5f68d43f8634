//! The game in a web page. The script in `web/src/` sends it a message for each event, and does
//! what it replies.

mod controls;
#[allow(unsafe_code, dead_code)]
mod exports;
mod host;
mod message;
mod mirror;
mod persistence;
mod storage;
mod swipe;
#[cfg(test)]
mod tests;
mod touch;

use super::session::Session;
use crate::app::reporter::Reporter;
use crate::app::save::bundle;
use crate::app::speech::Speaker;
use crate::app::{App, Input};
use crate::base::date::Date;
use crate::base::geometry::Point;
use crate::base::text::{Lang, Text};
use crate::content::deal::Seed;
use crate::content::read::{Cause, Source};
use crate::model::action::Action;
use crate::ui::animations::Millis;
use crate::ui::context::Capabilities;
use crate::ui::display::Display;
use host::PageHost;
use message::{
    Environment, Frame, KeyDown, Message, PageEvent, Phase, Place, Pointer, Reply, Span, Texts,
};
use mirror::Mirror;
use persistence::Persistence;
use std::collections::BTreeMap;
use storage::Storage;
use touch::Touch;

/// The page has no clock to ask while it works, so it counts slices. Three take about 10 ms on a
/// desktop, and then the browser has its turn.
const SLICES_PER_TICK: usize = 3;

struct Page {
    session: Session<PageHost>,
    touch: Touch,
    persistence: Persistence,
    /// The mirror that the script has.
    mirror: Option<Mirror>,
    /// The browser's view, and the pointer for which the picture was last fitted to it.
    display: Display,
    /// Whether the browser shows the page full screen, or has been asked to.
    is_full_screen: bool,
}

impl Page {
    /// Handles one message. The first must be `Start`, which makes the page.
    fn answer(page: &mut Option<Self>, message: Message, bytes: Vec<u8>) -> Reply {
        let Message { now, today: [year, month, day], stored, event } = message;
        let today = Date::new(year, month, day).unwrap_or(Date::FIRST);
        if let PageEvent::Start(environment) = &event {
            *page = Some(Self::new(environment, stored, today));
        } else if let (Some(page), Some(stored)) = (page.as_mut(), stored) {
            page.catch_up(&stored);
        }
        let Some(page) = page else { return Reply::default() };
        page.session.app.today = today;
        page.take_event(event, bytes, now);
        page.finish_reply(now)
    }

    fn new(
        environment: &Environment,
        stored: Option<BTreeMap<String, String>>,
        today: Date,
    ) -> Self {
        let entropy = environment.entropy.parse().unwrap_or_default();
        let mut damage = Vec::new();
        let (storage, mut progress) =
            Storage::open(stored.as_ref(), format!("{entropy:016x}"), &mut damage);
        // A browser goes to full screen only at a click, so the page never starts there.
        progress.settings.full_screen = false;
        let browser_lang = environment.languages.iter().find_map(|tag| Lang::from_tag(tag));
        let lang = progress.settings.lang.or(browser_lang).unwrap_or(Lang::En);
        let mut app = App::new(progress, lang, today, Seed(entropy));
        app.is_touch = environment.is_touch;
        app.host = Capabilities {
            can_quit: false,
            can_fill_screen: environment.can_fill_screen,
            can_share: environment.can_share,
            may_lose_save: environment.was_advised && !environment.is_installed,
        };
        app.report_damage(&damage);

        let address = environment.address.split('#').next().unwrap_or_default();
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        // The address of a frame is often private or short-lived, and leaves out the page around it.
        let is_public = path.starts_with("http") && !environment.is_framed;
        app.page_address = is_public.then(|| path.to_owned());
        let reporter = (query == "trace").then(|| Reporter::new(true));
        let mut session = Session::new(app, PageHost::new(storage), reporter);
        session.speaker = Some(Speaker::default());
        if !damage.is_empty() {
            session.mark_unsaved();
        }
        let display =
            Display { size: [640.0, 480.0], pixel_ratio: 1.0, is_touch: environment.is_touch };
        Self {
            session,
            touch: Touch::default(),
            persistence: Persistence::new(environment),
            mirror: None,
            display,
            is_full_screen: false,
        }
    }

    /// Takes in what another tab has stored.
    fn catch_up(&mut self, stored: &BTreeMap<String, String>) {
        let session = &mut self.session;
        session.host.storage.catch_up(&mut session.app, stored);
        session.app.progress.settings.full_screen = self.is_full_screen;
        session.mark_unsaved();
        session.mark_stale();
    }

    fn take_event(&mut self, event: PageEvent, bytes: Vec<u8>, now: Millis) {
        let session = &mut self.session;
        match event {
            PageEvent::Start(_) => {}
            PageEvent::Tick => self.tick(now),
            PageEvent::KeyDown(down) => self.key_down(&down, now),
            PageEvent::KeyUp(code) => session.keyboard.key_up(controls::key_id(&code)),
            PageEvent::Pointer(pointer) => self.point(pointer, now),
            PageEvent::Press([x, y]) => self.point_once(Input::Click(Point::new(x, y)), now),
            PageEvent::Focus([x, y]) if session.app.is_in_menu() => {
                self.point_once(Input::Point(Point::new(x, y)), now)
            }
            PageEvent::Focus(_) => {}
            PageEvent::Wheel(up, [x, y]) => {
                session.host.reply.is_used = session.app.offers(Action::ZoomIn);
                if let Some(zoom) = session.mouse.wheel(up, Point::new(x, y), now) {
                    session.handle(zoom, now);
                }
            }
            PageEvent::Resize(width, height, pixel_ratio) => {
                self.display.size = [width, height];
                self.display.pixel_ratio = pixel_ratio.max(0.25);
                self.fit_to_display(now);
            }
            PageEvent::Repaint => session.forget_picture(),
            PageEvent::Paste(text) => _ = session.handle(Input::Pasted(text), now),
            PageEvent::Fragment(text) => {
                let text = percent_encoding::percent_decode_str(&text).decode_utf8_lossy();
                session.handle(Input::Fragment(text.into()), now);
            }
            PageEvent::Typed(name) => {
                // The script sends the whole name each time, so it replaces all of the old one.
                session.handle(Input::Selected(0..usize::MAX), now);
                session.handle(Input::Typed(name), now);
            }
            PageEvent::Selected(start, end) => _ = session.handle(Input::Selected(start..end), now),
            PageEvent::Back => _ = session.handle(Input::Back, now),
            PageEvent::ReturnTo(bookmark) => _ = session.handle(Input::ReturnTo(bookmark), now),
            PageEvent::FileOffered(size) => {
                if bundle::is_too_large(size, &bytes) {
                    session.handle(Input::File(Err(Cause::TooManyBytes)), now);
                } else {
                    session.host.reply.read_file = true;
                }
            }
            PageEvent::File(None) => _ = session.handle(Input::File(Err(Cause::Unreadable)), now),
            PageEvent::File(name) => {
                _ = session.handle(Input::File(Ok(Source { name, bytes })), now)
            }
            PageEvent::NotCopied => {
                session.view.forget_notices();
                session.host.reply.is_new_speech = true;
                session.mark_stale();
            }
            PageEvent::NotShared => _ = session.handle(Input::NotShared, now),
            PageEvent::Persisted(is_granted) => {
                session.app.host.may_lose_save = !is_granted;
                session.mark_stale();
            }
            PageEvent::Stored(refused) => session.host.storage.confirm(&refused),
            PageEvent::FullScreen(is_on) => {
                self.is_full_screen = is_on;
                session.app.progress.settings.full_screen = is_on;
                session.mark_stale();
            }
            PageEvent::Watched(is_watched) => self.set_watched(is_watched, now),
        }
    }

    fn tick(&mut self, now: Millis) {
        self.follow_finger(now);
        self.session.tick(now);
        let mut slices = 0..SLICES_PER_TICK;
        self.session.work(now, || slices.next().is_some());
    }

    fn follow_finger(&mut self, now: Millis) {
        while let Some(input) = self.touch.due_input(&self.session.app, now) {
            let events = self.session.handle(input, now);
            self.touch.observe(&events);
        }
    }

    fn key_down(&mut self, down: &KeyDown, now: Millis) {
        let session = &mut self.session;
        let input = controls::key_input(&mut session.keyboard, down, &session.app, now);
        session.host.reply.is_used = controls::is_for_the_game(down, input.as_ref(), &session.app);
        let Some(input) = input else { return };
        // A key shows that the player has a keyboard, unless it is the phone's own, for a name.
        if session.app.typed_text().is_none() {
            session.app.is_touch = false;
        }
        session.handle(input, now);
    }

    fn point(&mut self, pointer: Pointer, now: Millis) {
        // A quick flick may be lifted at a place to which no motion was reported.
        if pointer.finger.is_some() && pointer.phase == Phase::Up {
            self.point(Pointer { phase: Phase::Move, ..pointer }, now);
        }
        let session = &mut self.session;
        let Session { app, mouse, .. } = session;
        for input in controls::pointer_inputs(mouse, &mut self.touch, pointer, app, now) {
            session.handle(input, now);
        }
        // Another pointer changes the buttons, so that waits until it is lifted from the old ones.
        if pointer.phase == Phase::Up {
            session.app.is_touch = pointer.finger.is_some();
        }
        if pointer.phase == Phase::Move {
            self.session.follow_mouse(now);
            self.follow_finger(now);
        }
    }

    /// Carries out an input at a point, and leaves no pointer there to light anything up.
    fn point_once(&mut self, input: Input, now: Millis) {
        self.session.handle(input, now);
        self.session.handle(Input::Point(Point::new(-1, -1)), now);
    }

    fn set_watched(&mut self, is_watched: bool, now: Millis) {
        self.session.view.is_watched = is_watched;
        self.session.mark_stale();
        if !is_watched {
            self.session.release_controls();
            self.touch = Touch::default();
            // The browser may close a hidden page without another event.
            self.session.save_now(now);
        }
    }

    fn fit_to_display(&mut self, now: Millis) {
        let session = &mut self.session;
        self.display.is_touch = session.app.is_touch;
        session.handle(Input::Resize(self.display.fit().screen), now);
        session.app.use_display(self.display);
        session.speak(&[], false);
        session.print_state(&[], None);
    }

    fn finish_reply(&mut self, now: Millis) -> Reply {
        if self.display.is_touch != self.session.app.is_touch {
            self.fit_to_display(now);
        }
        let session = &mut self.session;
        session.save_if_due(now);
        let is_quiet = session.view.is_watched && !session.view.has_notices();
        self.persistence.update(&mut session.app, is_quiet, &mut session.host.reply);
        let news = session.show_news(now);
        if !news.is_empty() {
            session.print_state(&news, None);
        }

        let mut reply = std::mem::take(&mut session.host.reply);
        reply.store = session.host.storage.next_batch();
        // An animation alone does not make the picture stale, so its frames cost the mirror nothing.
        if session.is_stale() {
            let mirror = Some(Mirror::of(&session.app));
            if mirror != self.mirror {
                self.mirror.clone_from(&mirror);
                reply.mirror = mirror;
            }
        }
        reply.frame = session.draw(now).map(|rows| {
            let [width, height] = rows.picture_size;
            Frame { pixels: Span::of(rows.rgba), width, height, top: rows.top }
        });
        reply.sound = session.host.take_sound();
        let app = &session.app;
        if app.progress.settings.full_screen != self.is_full_screen {
            self.is_full_screen = app.progress.settings.full_screen;
            reply.full_screen = Some(self.is_full_screen);
        }
        reply.typing = app.typed_text().map(str::to_owned);
        reply.place = Place { depth: app.depth(), bookmark: app.bookmark() };
        reply.texts = Texts {
            lang: app.lang.tag(),
            title: Text::Title.translate(app.lang),
            name: Text::Name.translate(app.lang),
            copy_prompt: Text::CopyByHand.translate(app.lang),
            paste_prompt: Text::PasteByHand.translate(app.lang),
            copy: Text::CopyIt.translate(app.lang),
            open: Text::Open.translate(app.lang),
            close: Text::Close.translate(app.lang),
        };
        let due = [session.next_wake(now), self.touch.due_at(app)];
        reply.wake_in = due.into_iter().flatten().min().map(|at| (at - now).max(0));
        reply
    }
}
