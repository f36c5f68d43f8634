//! The whole game as a state machine: an [`Input`] goes in, and [`Event`]s come out.
//!
//! It routes each input to the screen or to the dialog on top of it, and carries out what they ask for.
//! It knows no window, clock or file. Its host gives it the date and a seed.

mod describe;
mod dialogs;
mod dispatch;
#[cfg(any(test, feature = "tools"))]
pub(crate) mod driver;
mod editing;
mod files;
mod focus;
pub(crate) mod jobs;
pub(crate) mod navigation;
mod no_effect;
mod open;
mod open_round;
mod own_levels;
mod packs;
pub(crate) mod pointing;
mod progress;
mod reading;
pub(crate) mod reporter;
mod rounds;
pub(crate) mod save;
#[cfg(any(test, feature = "tools"))]
pub(crate) mod scenes;
mod settings;
mod share;
mod shown;
mod solutions;
pub(crate) mod speech;
#[cfg(test)]
pub(crate) mod tests;
mod transfer;
pub(crate) mod view;
mod warnings;
mod welcome;

use crate::base::date::Date;
use crate::base::geometry::{Drag, Point, Rect, WIDE};
use crate::base::grid::{Cell, Direction};
use crate::base::text::{Lang, Text};
use crate::content::deal::{Game, Seed};
use crate::content::read::Source;
use crate::content::read::{Cause, ReadOptions};
use crate::model::action::Action;
use crate::model::event::Event;
use crate::model::key::Key;
use crate::model::pack::Pack;
use crate::model::save_error::SaveError;
use crate::screens::editor::EditorScreen;
use crate::screens::games::RoundScreen;
use crate::screens::screen::{Dialog, Gesture};
use crate::ui::context::{Capabilities, Context, Provenance};
use crate::ui::display::{Display, MIN_TOUCH_SIZE};
use navigation::Bookmark;
pub(crate) use open::Start;
pub(crate) use progress::Progress;
use shown::Shown;
use std::ops::Range;
use std::rc::Rc;
pub(crate) use transfer::ExportOutcome;

/// What goes into the game. It is the same for every host.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(Key),
    /// The pointer has moved.
    Point(Point),
    Click(Point),
    /// A right click, or a long touch.
    RightClick(Point),
    Drag(Drag),
    /// A drag with two fingers.
    Pan(Drag),
    /// A zoom by a number of steps inward, about a point.
    Zoom(i32, Point),
    Pasted(String),
    /// The text after the `#` of a page's address.
    Fragment(String),
    /// The browser's Back.
    Back,
    /// The page was loaded again, and had been showing this.
    ReturnTo(Bookmark),
    /// Text as it was typed, for a dialog that takes text.
    Typed(String),
    /// The host's own text field has selected these characters. An empty range is the caret.
    Selected(Range<usize>),
    /// A file that was dropped or chosen, or why it could not be read.
    File(Result<Source, Cause>),
    /// The system's file dialog was cancelled, or there is no such dialog.
    NoFile,
    /// The clipboard has not taken what was copied.
    NotCopied,
    /// The share sheet could not be opened.
    NotShared,
    Exported(ExportOutcome),
    /// The window now needs a framebuffer of this size.
    Resize(Rect),
    /// It is time for the next step of a replay.
    Beat,
    CloseWindow,
}

impl Input {
    /// Whether it may change what is saved. Only such an input has a state line.
    pub(crate) fn may_change_state(&self) -> bool {
        !matches!(
            self,
            Self::Point(_) | Self::Pan(_) | Self::Resize(_) | Self::Selected(_) | Self::Beat
        )
    }
}

pub(crate) struct App {
    pub(crate) progress: Progress,
    pub(crate) lang: Lang,
    pub(crate) today: Date,
    /// Each fresh deal takes the next seed after this one.
    seed: Seed,
    shown: Shown,
    /// The open dialogs, with the last on top. Each keeps the focus that lay under it.
    dialogs: Vec<(Box<dyn Dialog>, Option<Action>)>,
    /// The button that Enter presses on the title screen or in a dialog. `None` is the default button.
    focus: Option<Action>,
    /// The editors that were left, with the latest last. Each keeps its undo history, in case its
    /// level is opened again.
    closed_editors: Vec<EditorScreen>,
    /// The text of the level in the editor, as the editor last read or wrote it.
    edited_text: String,
    /// Where the host keeps the player's own levels, if that is a folder.
    pub(crate) levels_folder: Option<String>,
    framebuffer: Rect,
    pointer: Option<Point>,
    /// The cell that is being read. Meanwhile the arrows move this, and make no move.
    reading_cursor: Option<Cell>,
    /// The action that the latest input has handed to the board.
    board_action: Option<Action>,
    /// Rounds that were finished and then replaced before their par was known.
    unscored: Vec<RoundScreen>,
    /// What to go back to, should the file that was opened last have no solution.
    before_file: Option<files::BeforeFile>,
    /// The game whose last chapter the latest win has finished.
    ending_due: Option<Game>,
    /// Whether a win has completed a chapter of Harvest, and nothing has been pressed since.
    is_celebrating: bool,
    provenance: Provenance,
    /// The pack that was opened last. It is read from the save when it is first needed.
    pack: Option<Rc<Pack>>,
    /// The solution that came with the round that is shown.
    sent_route: Vec<Direction>,
    /// Which fields were solved when the valley was last shown.
    valley_as_seen: Option<Vec<bool>>,
    save_error: Option<SaveError>,
    pub(crate) is_touch: bool,
    touch_size: i32,
    pub(crate) host: Capabilities,
    /// The address at which other people can open the game. With it, a code is sent as a link.
    pub(crate) page_address: Option<String>,
    /// The events that copy what was last handed to the share sheet, in case that fails.
    if_not_shared: Vec<Event>,
    /// The text of the file that a browser was last asked to download.
    download: String,
    pub(crate) is_quitting: bool,
    /// What has happened since the host last asked.
    events: Vec<Event>,
}

impl App {
    pub(crate) fn new(progress: Progress, lang: Lang, today: Date, seed: Seed) -> Self {
        Self {
            progress,
            lang,
            today,
            seed,
            shown: Shown::Title,
            dialogs: Vec::new(),
            focus: None,
            closed_editors: Vec::new(),
            edited_text: String::new(),
            levels_folder: None,
            framebuffer: WIDE,
            pointer: None,
            reading_cursor: None,
            board_action: None,
            unscored: Vec::new(),
            before_file: None,
            ending_due: None,
            is_celebrating: false,
            provenance: Provenance::default(),
            pack: None,
            sent_route: Vec::new(),
            valley_as_seen: None,
            save_error: None,
            is_touch: false,
            touch_size: MIN_TOUCH_SIZE,
            host: Capabilities::default(),
            page_address: None,
            if_not_shared: Vec::new(),
            download: String::new(),
            is_quitting: false,
            events: Vec::new(),
        }
    }

    /// Returns what the input brought about, after anything that happened since the last call.
    pub(crate) fn handle(&mut self, input: Input) -> Vec<Event> {
        if self.is_quitting && !matches!(input, Input::Resize(_)) {
            return self.take_events();
        }
        self.is_celebrating &= !matches!(input, Input::Key(_) | Input::Click(_));
        self.board_action = None;
        match input {
            Input::Resize(framebuffer) => {
                self.framebuffer = framebuffer;
                self.pointer = None;
            }
            Input::Key(key) => self.press(key),
            Input::Point(point) => self.point(point),
            Input::Click(point) => self.click(point),
            Input::RightClick(point) => self.gesture(Gesture::RightClick(point)),
            Input::Drag(drag) => {
                self.pointer = None;
                self.gesture(Gesture::Drag(drag));
            }
            Input::Pan(drag) => self.gesture(Gesture::Pan(drag)),
            Input::Zoom(steps, point) => self.gesture(Gesture::Zoom(steps, point)),
            Input::Pasted(text) if self.typed_text().is_none() => self.paste(&text),
            Input::Pasted(text) | Input::Typed(text) => {
                if let Some((dialog, _)) = self.dialogs.last_mut() {
                    dialog.take_text(&text);
                }
            }
            Input::Fragment(text) => self.open_fragment(&text),
            Input::Back => self.go_back(),
            Input::ReturnTo(bookmark) => self.return_to(bookmark),
            Input::Selected(range) => {
                if let Some((dialog, _)) = self.dialogs.last_mut() {
                    dialog.select(range);
                }
            }
            Input::File(Ok(source)) => self.open_file(source, &ReadOptions::default(), false),
            Input::File(Err(cause)) => self.refuse(cause.into()),
            Input::NoFile => self.advise(Text::NothingChosen),
            Input::Beat => {
                if self.beat().is_some() {
                    self.dispatch(Action::Beat);
                }
            }
            Input::NotCopied => self.notify(Text::NotCopied),
            Input::NotShared => self.copy_instead_of_sharing(),
            Input::Exported(outcome) => self.tell_of_export(outcome),
            Input::CloseWindow => self.is_quitting = true,
        }
        self.take_events()
    }

    /// Fits the framebuffer and the buttons to a display and its pointer.
    pub(crate) fn use_display(&mut self, display: Display) {
        let fit = display.fit();
        self.framebuffer = fit.screen;
        self.touch_size = fit.touch_size;
        self.is_touch = display.is_touch;
        self.pointer = None;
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
            rounds: &self.progress,
            today: self.today,
            save_error: self.save_error,
            editing: self.editing(),
            provenance: self.provenance,
            is_touch: self.is_touch,
            pointer: self.pointer.filter(|_| self.dialogs.is_empty()),
            touch_size: self.touch_size,
            host: self.host,
        }
    }

    pub(crate) fn shows_result(&self) -> bool {
        self.round().is_some_and(|round| round.shows_result())
    }

    pub(crate) fn advise(&mut self, text: Text) {
        self.events.push(Event::Advice(self.context().translate(text)));
    }

    fn notify(&mut self, text: Text) {
        self.events.push(Event::Notice(text.translate(self.lang)));
    }
}
