//! The whole game as a state machine: an [`Input`] goes in, and [`Event`]s come out.
//!
//! It routes each input to the screen or dialog in hand, and carries out what they ask.
//! It knows no window, clock or file. The date and a seed are given to it.

mod dialogs;
mod dispatch;
#[cfg(any(test, feature = "tools"))]
pub(crate) mod driver;
mod editing;
mod excuses;
mod files;
mod focus;
mod input;
pub(crate) mod jobs;
mod open;
mod own_levels;
mod progress;
pub(crate) mod reporter;
mod rounds;
pub(crate) mod save;
#[cfg(any(test, feature = "tools"))]
pub(crate) mod scenes;
mod settings;
mod share;
#[cfg(test)]
pub(crate) mod tests;
mod transfer;
pub(crate) mod view;
mod warnings;

use crate::base::date::Date;
use crate::base::geometry::{Point, Rect, WIDE};
use crate::base::text::{Lang, Text};
use crate::content::deal::{Game, Mode, Seed};
use crate::content::read::ReadOptions;
use crate::model::action::Action;
use crate::model::event::Event;
use crate::model::save_error::SaveError;
use crate::screens::games::Screen;
use crate::screens::screen::Dialog;
use crate::screens::title::Title;
use crate::ui::context::Context;
pub(crate) use input::Input;
pub(crate) use open::Start;
pub(crate) use progress::Progress;

pub(crate) struct App {
    pub(crate) progress: Progress,
    pub(crate) lang: Lang,
    pub(crate) today: Date,
    /// From which each fresh game takes its own.
    seed: Seed,
    /// `None` is the title screen.
    game: Option<Game>,
    /// Each with the focus that it took away. The last is on top.
    dialogs: Vec<(Box<dyn Dialog>, Option<Action>)>,
    /// The button that Enter presses on the title screen or in a dialog. `None` is its default.
    focus: Option<Action>,
    workbench: Option<editing::Workbench>,
    /// Where the host keeps the player's own levels, if that is a folder.
    pub(crate) levels_folder: Option<String>,
    framebuffer: Rect,
    pointer: Option<Point>,
    /// Rounds that were finished and then replaced before their par was known.
    unscored: Vec<Screen>,
    /// What to go back to, should the file that was opened last have no solution.
    before_file: Option<files::BeforeFile>,
    /// The game whose last chapter the latest win has finished.
    ending_due: Option<Game>,
    save_error: Option<SaveError>,
    pub(crate) is_touch: bool,
    pub(crate) can_quit: bool,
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
            focus: None,
            workbench: None,
            levels_folder: None,
            framebuffer: WIDE,
            pointer: None,
            unscored: Vec::new(),
            before_file: None,
            ending_due: None,
            save_error: None,
            is_touch: false,
            can_quit: true,
            is_quitting: false,
            events: Vec::new(),
        }
    }

    /// Returns what the input brought about, after anything that happened since the last call.
    pub(crate) fn handle(&mut self, input: Input) -> Vec<Event> {
        match input {
            Input::Resize(framebuffer) => (self.framebuffer, self.pointer) = (framebuffer, None),
            _ if self.is_quitting => {}
            Input::Key(key) => self.press(key),
            Input::Point(point) => self.point(point),
            Input::Click(point) => self.click(point),
            Input::RightClick(_) | Input::Drag(_) | Input::Pan(_) | Input::Zoom(..)
                if self.is_in_menu() => {}
            Input::RightClick(point) => {
                self.with_screen(|screen, context| screen.right_click(point, context))
            }
            Input::Drag(drag) => {
                self.pointer = None;
                self.with_screen(|screen, context| screen.drag(drag, context));
            }
            Input::Pan(drag) => self.with_screen(|screen, context| {
                screen.pan(drag, context);
                Vec::new()
            }),
            Input::Zoom(steps, point) => {
                self.with_screen(|screen, context| screen.zoom(steps, point, context))
            }
            Input::Pasted(text) | Input::Typed(text) if self.typed_text().is_some() => {
                self.dialogs.last_mut().into_iter().for_each(|(dialog, _)| dialog.take_text(&text))
            }
            Input::Typed(_) => {}
            Input::Pasted(text) => self.paste(&text),
            Input::File(Ok(source)) => self.open_file(source, &ReadOptions::default(), false),
            Input::File(Err(cause)) => self.refuse(cause.into()),
            Input::NoFile => {
                self.events.push(Event::Advice(Text::NothingChosen.translate(self.lang)))
            }

            Input::Beat if self.beat().is_some() => self.dispatch(Action::Beat),
            Input::Beat => {}
            Input::NotCopied => self.notify(Text::NotCopied),
            Input::Exported(outcome) => self.tell_of_export(outcome),
            Input::CloseWindow => self.is_quitting = true,
        }
        self.take_events()
    }

    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub(crate) fn context(&self) -> Context<'_> {
        let Progress { settings, records, library, .. } = &self.progress;
        Context {
            lang: self.lang,
            screen: self.framebuffer,
            settings,
            records,
            library,
            today: self.today,
            save_error: self.save_error,
            editing: self.editing(),
            is_touch: self.is_touch,
            can_quit: self.can_quit,
        }
    }

    /// The game on the screen.
    pub(crate) fn screen(&self) -> Option<&Screen> {
        let workbench = self.workbench.as_ref().filter(|_| self.is_draft(editing::Place::Shown));
        workbench
            .map(|workbench| &workbench.screen)
            .or_else(|| self.progress.screens.get(&self.slot()?))
    }

    #[cfg(test)]
    pub(crate) fn screen_mut(&mut self) -> Option<&mut Screen> {
        self.progress.screens.get_mut(&self.slot()?)
    }

    fn title(&self) -> Title<'_> {
        let Progress { modes, saved_rounds, records, .. } = &self.progress;
        let is_unplayed =
            |&game: &Game| !saved_rounds.has_any(game) && records.stars(game).levels.is_empty();
        Title { last_modes: modes, unplayed: Game::ALL.into_iter().filter(is_unplayed).collect() }
    }

    pub(crate) fn shows_result(&self) -> bool {
        self.screen().is_some_and(|screen| screen.shows_result())
    }

    /// `None` on the title screen and in the editor.
    fn slot(&self) -> Option<(Game, Mode)> {
        self.game
            .filter(|_| !self.is_draft(editing::Place::Shown))
            .map(|game| (game, self.progress.modes.of(game)))
    }

    fn notify(&mut self, text: Text) {
        self.events.push(Event::Notice(text.translate(self.lang)));
    }
}
