//! The whole game as a state machine: an [`Input`] goes in, and [`Event`]s come out.
//!
//! It knows no window, clock or file. The date and a seed are given to it.

#[cfg(any(test, feature = "tools"))]
pub(crate) mod driver;
mod input;
pub(crate) mod layout;
mod menu;
mod open;
pub(crate) mod protocol;
pub(crate) mod save;
mod settings;
mod share;
#[cfg(test)]
pub(crate) mod tests;

use crate::base::date::Date;
use crate::base::geometry::{Point, Rect, SCREEN};
use crate::base::grid::Direction;
use crate::base::job::Work;
use crate::base::text::{Lang, Text};
use crate::content::deal::{Game, Mode, Seed};
use crate::model::action::{ANYWHERE, Action, BEYOND_TITLE, menu_controls};
use crate::model::event::Event;
use crate::model::key::Key;
use crate::model::last_modes::LastModes;
use crate::model::records::{Achievement, Finish, Records};
use crate::model::settings::Settings;
use crate::screens::dialogs::keys::KeyList;
use crate::screens::games::Screen;
use crate::screens::screen::{Effect, GameScreen};
use crate::screens::title::Title;
use crate::ui::button::button_at;
use crate::ui::context::Context;
pub(crate) use input::Input;
pub(crate) use menu::{Dialog, Page};
pub(crate) use open::{Source, Start};
use std::collections::BTreeMap;

/// All that is kept between runs.
#[derive(Default)]
pub(crate) struct Progress {
    pub(crate) settings: Settings,
    pub(crate) records: Records,
    screens: BTreeMap<(Game, Mode), Screen>,
    modes: LastModes,
}

#[cfg(test)]
impl Progress {
    /// All of it as a value that can be compared.
    pub(crate) fn snapshot(&self) -> String {
        String::from_utf8(save::Save::of(self).to_json()).unwrap()
    }
}

/// What went wrong with the save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SaveError {
    Restored,
    Lost,
    Newer,
    Busy,
    Failed,
}

impl SaveError {
    pub(crate) fn text(self) -> Text {
        match self {
            Self::Restored => Text::SaveRestored,
            Self::Lost => Text::SaveLost,
            Self::Newer => Text::SaveNewer,
            Self::Busy => Text::SaveBusy,
            Self::Failed => Text::SaveFailed,
        }
    }
}

pub(crate) struct App {
    pub(crate) progress: Progress,
    pub(crate) lang: Lang,
    pub(crate) today: Date,
    /// From which each fresh game takes its own.
    seed: Seed,
    /// `None` is the title screen.
    game: Option<Game>,
    /// Each with the focus that it took away. The last is on top.
    dialogs: Vec<(Dialog, usize)>,
    /// The button that Enter presses on the title screen or in a dialog.
    focus: usize,
    pub(crate) pointer: Option<Point>,
    pub(crate) save_error: Option<SaveError>,
    pub(crate) is_quitting: bool,
    events: Vec<Event>,
}

impl App {
    pub(crate) fn new(progress: Progress, lang: Lang, today: Date, seed: Seed) -> Self {
        Self {
            progress,
            lang,
            today,
            seed,
            game: None,
            dialogs: Vec::new(),
            focus: 0,
            pointer: None,
            save_error: None,
            is_quitting: false,
            events: Vec::new(),
        }
    }

    /// Returns what the input brought about, after anything that happened since the last call.
    pub(crate) fn handle(&mut self, input: Input) -> Vec<Event> {
        match input {
            _ if self.is_quitting => {}
            Input::Key(key) => self.press(key),
            Input::Point(point) => self.point(point),
            Input::Click(point) => self.click(point),
            Input::Pasted(text) => self.paste(&text),
            Input::File(Some(source)) => self.open(source, None),
            Input::File(None) => self.show(Dialog::Refusal(None)),
            Input::CloseWindow => self.is_quitting = true,
        }
        self.take_events()
    }

    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        while self.screen().is_some_and(|screen| screen.is_working()) {
            self.with_screen(|screen, context| screen.work(Work::MAX, context));
        }
        std::mem::take(&mut self.events)
    }

    pub(crate) fn warn(&mut self, save_error: SaveError) {
        self.save_error = Some(save_error);
        self.events.push(Event::Warning(save_error.text().translate(self.lang)));
    }

    /// The game on the screen.
    pub(crate) fn screen(&self) -> Option<&Screen> {
        self.progress.screens.get(&self.slot()?)
    }

    pub(crate) fn title(&self) -> Title<'_> {
        Title { last_modes: &self.progress.modes }
    }

    pub(crate) fn dialog(&self) -> Option<&Dialog> {
        self.dialogs.last().map(|(dialog, _)| dialog)
    }

    #[cfg(any(test, feature = "tools"))]
    pub(crate) fn shows_result(&self) -> bool {
        self.screen().is_some_and(|screen| screen.shows_result())
    }

    /// The button with the keyboard's focus. In a game the arrows are busy, so none has it.
    pub(crate) fn focus(&self) -> Option<usize> {
        (self.game.is_none() || self.dialog().is_some()).then_some(self.focus)
    }

    /// Whether holding an arrow would walk the smiley into a wall, or flip a setting to and fro.
    pub(crate) fn is_blocked(&self, direction: Direction) -> bool {
        match (self.dialog(), self.screen()) {
            (Some(Dialog::Settings), _) => matches!(direction, Direction::Left | Direction::Right),
            (None, Some(screen)) => screen.is_blocked(direction),
            _ => false,
        }
    }

    #[cfg(test)]
    pub(crate) fn screen_mut(&mut self) -> Option<&mut Screen> {
        self.progress.screens.get_mut(&self.slot()?)
    }

    fn slot(&self) -> Option<(Game, Mode)> {
        self.game.map(|game| (game, self.progress.modes.of(game)))
    }

    /// Hands an input to the game on the screen, and carries out what it asks.
    fn with_screen(&mut self, input: impl FnOnce(&mut dyn GameScreen, Context) -> Vec<Effect>) {
        let Some(screen) = self.slot().and_then(|slot| self.progress.screens.get_mut(&slot)) else {
            return;
        };
        for effect in input(
            &mut **screen,
            Context { lang: self.lang, screen: SCREEN, settings: &self.progress.settings },
        ) {
            match effect {
                Effect::Event(event) => self.events.push(event),
                Effect::Finished(finish) => self.record(finish),
                Effect::Do(action) => self.dispatch(action),
                Effect::Quit => self.is_quitting = true,
            }
        }
    }

    fn record(&mut self, finish: Finish) {
        let records = &mut self.progress.records;
        let before = Achievement::ALL.map(|achievement| records.earned(achievement));
        records.note(finish);
        for (achievement, was) in Achievement::ALL.into_iter().zip(before) {
            if records.earned(achievement) != was {
                let name = achievement.texts().0.translate(self.lang);
                self.events
                    .push(Event::Achieved(Text::Achieved.translate_with(self.lang, &[&name])));
            }
        }
    }

    /// The button that has the focus or the pointer.
    pub(crate) fn lit(&self) -> Option<Rect> {
        let buttons = layout::buttons(self);
        let index = self.focus().or_else(|| button_at(&buttons, self.pointer?))?;
        Some(buttons.get(index)?.rect)
    }

    fn notify(&mut self, text: Text) {
        self.events.push(Event::Notice(text.translate(self.lang)));
    }

    pub(crate) fn context(&self) -> Context<'_> {
        Context { lang: self.lang, screen: SCREEN, settings: &self.progress.settings }
    }

    /// What the keys do in the mode in hand, under any dialog.
    pub(crate) fn key_list(&self) -> KeyList {
        let Some(screen) = self.screen() else {
            return KeyList {
                game: None,
                controls: [self.title().controls(), ANYWHERE.into()],
                click: None,
            };
        };
        let shared = BEYOND_TITLE.into_iter().chain(ANYWHERE).collect();
        KeyList {
            game: Some((screen.game(), screen.mode())),
            controls: [screen.controls(), shared],
            click: Some(screen.click_label()),
        }
    }

    /// What keys can ask for now.
    fn offered(&self) -> Vec<Action> {
        if self.dialog().is_none() {
            return self.key_list().actions();
        }
        let controls = menu_controls().into_iter().chain(BEYOND_TITLE).chain(ANYWHERE);
        let buttons = layout::buttons(self).into_iter().filter(|button| button.is_enabled);
        controls.map(|control| control.action).chain(buttons.map(|button| button.action)).collect()
    }

    fn press(&mut self, key: Key) {
        if let Some(action) = self.progress.settings.keymap.action(key, &self.offered()) {
            self.dispatch(action);
        }
    }

    fn point(&mut self, point: Point) {
        self.pointer = Some(point);
        if self.focus().is_none() {
            self.with_screen(|screen, context| {
                screen.point(point, context);
                Vec::new()
            });
        } else if let Some(index) = button_at(&layout::buttons(self), point) {
            self.focus = index;
        }
    }

    fn click(&mut self, point: Point) {
        self.point(point);
        let buttons = layout::buttons(self);
        if let Some(index) = button_at(&buttons, point) {
            self.dispatch(buttons[index].action);
        } else if self.dialog().is_none() {
            self.with_screen(|screen, context| screen.click(point, context));
        }
    }
}
