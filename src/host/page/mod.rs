//! The game in a web page. `web/page.js` sends it a message for each event, and does what it replies.

mod controls;
#[allow(unsafe_code, dead_code)]
mod exports;
mod message;
mod output;
mod storage;
mod touch;

use crate::app::jobs::SLICE;
use crate::app::reporter::Reporter;
use crate::app::save::bundle;
use crate::app::view::View;
use crate::app::{App, Input};
use crate::base::date::Date;
use crate::base::geometry::{Point, screen_filling};
use crate::base::text::{Lang, Text};
use crate::content::deal::Seed;
use crate::content::read::Cause;
use crate::content::source::Source;
use crate::model::event::Event;
use crate::model::key::Key;
use crate::model::save_error::SaveError;
use crate::ui::animations::Millis;
use crate::ui::button::Button;
use crate::ui::palette::palette;
use crate::ui::sound::Sound;
use controls::{Controls, number_of};
use message::{Message, PageEvent, Phase, Reply, Setting};
use output::Output;
use serde_json::json;
use std::collections::BTreeMap;
use storage::Storage;

const SAVE_EVERY: Millis = 200;
/// About 10 ms on a desktop. The browser has its turn between two ticks.
const SLICES_PER_TICK: usize = 3;

struct Page {
    app: App,
    view: View,
    controls: Controls,
    storage: Storage,
    output: Output,
    /// The page's own address, if others can open that.
    link: Option<String>,
    /// With `?trace` in the address, each state goes to the console.
    reporter: Option<Reporter>,
    now: Millis,
    saved_at: Millis,
    beat_at: Option<Millis>,
    /// To the message in hand, with the sounds that go into it.
    reply: Reply,
    sounds: Vec<Sound>,
}

impl Page {
    /// The first message is `Start`.
    fn answer(page: &mut Option<Self>, message: Message, bytes: Vec<u8>) -> Reply {
        let Message { now, today: [year, month, day], stored, event } = message;
        let today = Date::new(year, month, day).unwrap_or(Date::FIRST);
        if let PageEvent::Start(setting) = &event {
            *page = Some(Self::new(setting, stored, today));
        } else if let Some((page, stored)) = page.as_mut().zip(stored) {
            page.storage.catch_up(&mut page.app, &stored);
        }
        let Some(page) = page else { return Reply::default() };
        (page.now, page.app.today) = (now, today);
        let must_save = matches!(event, PageEvent::Watched(false));
        page.take(event, bytes);
        page.finish_reply(must_save)
    }

    fn new(setting: &Setting, stored: Option<BTreeMap<String, String>>, today: Date) -> Self {
        let chance = setting.chance.parse().unwrap_or_default();
        let (mut storage, mut damage) = (Storage::new(format!("{chance:016x}")), Vec::new());
        let mut progress = storage.open(stored.as_ref().unwrap_or(&BTreeMap::new()), &mut damage);
        progress.settings.full_screen = false;
        let lang = progress
            .settings
            .lang
            .or_else(|| setting.languages.iter().find_map(|tag| Lang::from_tag(tag)));
        let mut app = App::new(progress, lang.unwrap_or(Lang::En), today, Seed(chance));
        (app.is_touch, app.can_quit) = (setting.is_touch, false);
        app.report_damage(&damage);
        app.set_save_error(stored.is_none().then_some(SaveError::NoRoom));
        let mut address = setting.address.split('#').next().unwrap_or_default().split('?');
        Self {
            app,
            view: View::new(),
            controls: Controls::default(),
            storage,
            output: Output::default(),
            link: address.next().filter(|link| link.starts_with("http")).map(str::to_owned),
            reporter: (address.next() == Some("trace")).then(Reporter::default),
            now: 0,
            saved_at: 0,
            beat_at: None,
            reply: Reply::default(),
            sounds: Vec::new(),
        }
    }

    fn take(&mut self, event: PageEvent, bytes: Vec<u8>) {
        let (app, now) = (&mut self.app, self.now);
        match event {
            PageEvent::Start(_) => {}
            PageEvent::Tick => self.tick(),
            PageEvent::KeyDown(down) => {
                let input = self.controls.key_down(&down, app, now);
                self.reply.is_used = Controls::is_ours(&down, input.as_ref(), app);
                // A phone's own keyboard shows only while a name is typed.
                app.is_touch &= input.is_none() || app.typed_text().is_some();
                self.handle_all(input);
            }
            PageEvent::KeyUp(code) => self.controls.keyboard.key_up(number_of(&code)),
            PageEvent::Pointer(pointer) => {
                let inputs = self.controls.point(pointer, app, now);
                self.handle_all(inputs);
                // Not sooner, since the buttons would move under the finger.
                self.app.is_touch |= pointer.finger.is_some() && pointer.phase == Phase::Up;
            }
            PageEvent::Wheel(up, [x, y]) => {
                let zoom = self.controls.mouse.wheel(up, Point::new(x, y), now);
                self.handle_all(zoom);
            }
            PageEvent::Resize(width, height) => {
                self.handle(Input::Resize(screen_filling(width, height)));
                self.trace(&[]);
            }
            PageEvent::Paste(text) => self.handle(Input::Pasted(text)),
            PageEvent::Fragment(text) => self.handle(Input::Pasted(
                percent_encoding::percent_decode_str(&text).decode_utf8_lossy().into(),
            )),
            PageEvent::Typed(text) => {
                while app.typed_text().is_some_and(|old| !old.is_empty()) {
                    app.handle(Input::Key(Key::Backspace));
                }
                self.handle(Input::Typed(text));
            }
            PageEvent::FileOffered(size) if bundle::is_too_large(size, &bytes) => {
                self.handle(Input::File(Err(Cause::TooManyBytes)))
            }
            PageEvent::FileOffered(_) => self.reply.read_file = true,
            PageEvent::File(name) => self.handle(Input::File(
                name.is_some().then_some(Source { name, bytes }).ok_or(Cause::Unreadable),
            )),
            PageEvent::NotCopied => self.view.forget_notices(),
            PageEvent::Stored(refused) => app.set_save_error(self.storage.confirm(&refused)),
            PageEvent::FullScreen(is_on) => app.progress.settings.full_screen = is_on,
            PageEvent::Watched(is_watched) => {
                self.view.is_watched = is_watched;
                // What is held is let go where the page cannot see it.
                if !is_watched {
                    self.controls = Controls::default();
                }
            }
        }
    }

    fn tick(&mut self) {
        let (due, now) = (self.controls.due(&self.app, self.now), self.now);
        let beat = self.beat_at.take_if(|at| now >= *at).map(|_| Input::Beat);
        self.handle_all(due.into_iter().chain(beat));
        for _ in 0..SLICES_PER_TICK {
            let events = self.work();
            // Without news, the title's games must not take this for an input.
            if !events.is_empty() {
                self.react(&events);
            }
        }
    }

    fn work(&mut self) -> Vec<Event> {
        if !self.app.is_working() {
            return Vec::new();
        }
        let events = self.app.work(SLICE);
        self.storage.is_unsaved |= !self.app.is_working();
        events
    }

    fn handle_all(&mut self, inputs: impl IntoIterator<Item = Input>) {
        inputs.into_iter().for_each(|input| self.handle(input));
    }

    fn handle(&mut self, input: Input) {
        let (is_move, was_full_screen) = (input.is_move(), self.app.progress.settings.full_screen);
        let mut events = self.app.handle(input);
        if let Some((name, text)) = self.app.file_to_save(&events) {
            events.extend(self.app.handle(Input::Exported(Ok(name.clone()))));
            self.reply.download = Some((name, text));
        }
        if is_move {
            events.extend(if self.reporter.is_some() {
                self.app.finish_work()
            } else {
                self.work()
            });
            self.storage.is_unsaved = true;
            self.trace(&events);
        }
        self.reply.full_screen = Some(self.app.progress.settings.full_screen)
            .filter(|&is_on| is_on != was_full_screen)
            .or(self.reply.full_screen);
        self.react(&events);
    }

    /// The state line, with the buttons, so that a script can find them.
    fn trace(&mut self, events: &[Event]) {
        let Some(reporter) = &mut self.reporter else { return };
        let mut line = reporter.line(&self.app, events, None);
        let button = |Button { label, rect, .. }| json!([label, rect.x, rect.y, rect.w, rect.h]);
        line["buttons"] = self.app.buttons().into_iter().map(button).collect();
        self.reply.trace.push(line.to_string());
    }

    fn react(&mut self, events: &[Event]) {
        let lang = self.app.lang;
        self.view.observe(events, self.now);
        self.sounds.extend(Sound::of(events));
        for event in events {
            match event {
                Event::Copied(text) => {
                    self.reply.copy = Some((self.with_link(text), Text::CopyByHand.translate(lang)))
                }
                Event::WantsPaste => self.reply.paste = Some(Text::PasteByHand.translate(lang)),
                Event::WantsFile(_) => self.reply.choose_file = true,
                // A result does not wait until a save is due.
                Event::Cleared(..) | Event::Won { .. } => {
                    (self.saved_at, self.storage.is_unsaved) = (-SAVE_EVERY, true)
                }
                _ => {}
            }
            if let Event::SceneChanged | Event::Cleared(..) = event {
                self.controls.keyboard.stop_repeating();
            }
        }
    }

    /// What is copied ends in its code.
    fn with_link(&self, copied: &str) -> String {
        match self.link.as_ref().zip(copied.rsplit_once(' ')) {
            Some((link, (words, code))) => format!("{words} {link}#{code}"),
            None => copied.into(),
        }
    }

    fn finish_reply(&mut self, must_save: bool) -> Reply {
        let now = self.now;
        if self.storage.is_newer() {
            self.app.set_save_error(Some(SaveError::Newer));
        }
        let news = self.app.take_events();
        if !news.is_empty() {
            self.trace(&news);
            self.react(&news);
        }
        let (app, mut reply) = (&mut self.app, std::mem::take(&mut self.reply));
        if self.storage.is_unsaved && (must_save || now >= self.saved_at + SAVE_EVERY) {
            (reply.store, self.saved_at) = (self.storage.take(&mut app.progress), now);
        }
        self.view.draw(app, now);
        reply.frame =
            self.output.frame(&self.view.canvas, palette(app.progress.settings.high_contrast));
        reply.sound =
            self.output.sound(std::mem::take(&mut self.sounds), app.progress.settings.loudness());
        reply.typing = app.typed_text().map(str::to_owned);
        reply.title = (Text::Title.translate(app.lang), app.lang.tag());
        self.beat_at = app.beat().map(|beat| self.beat_at.unwrap_or(now + beat));
        let due = [
            app.is_working().then_some(now),
            self.view.next_change(app).map(|soon| now + soon),
            self.controls.next_due(app),
            self.storage.is_unsaved.then_some(self.saved_at + SAVE_EVERY),
            self.beat_at,
        ];
        Reply { wake_in: due.into_iter().flatten().min().map(|at| (at - now).max(0)), ..reply }
    }
}
