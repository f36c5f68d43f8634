//! What the app asks of a screen, and what a screen may ask of the app.

use super::about::HelpPage;
use crate::base::geometry::{Drag, Point, Rect};
use crate::base::grid::Direction;
use crate::base::job::Work;
use crate::base::text::{Lang, Text};
use crate::content::deal::{Deal, Game, Mode};
use crate::content::draft::Draft;
use crate::content::read::ReadOptions;
use crate::content::source::Source;
use crate::model::action::{Action, Control};
use crate::model::attempt::Attempt;
use crate::model::event::{Event, StateLine};
use crate::model::history::Rules;
use crate::model::key::Key;
use crate::model::keymap::Keymap;
use crate::model::records::Finish;
use crate::ui::animations::{Animations, Millis};
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::dialog_frame::DialogFrame;
use std::rc::Rc;

pub(crate) enum Effect {
    Event(Event),
    /// A result for the records.
    Finished(Finish),
    /// As if the player had asked the app for it.
    Do(Action),
    /// The same, for what follows a finished round. An ending may come first.
    Onward(Action),
    Show(Box<dyn Dialog>),
    /// The dialog on top.
    Close,
    Open(Source, ReadOptions),
    /// The board has turned out to have no solution.
    Unsolvable,
    /// The draft in the editor has changed.
    Drafted,
    /// It has been given a name.
    Named(String),
    Quit,
}

impl From<Event> for Effect {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}

pub(crate) fn effects_of(events: impl IntoIterator<Item = Event>) -> Vec<Effect> {
    events.into_iter().map(Effect::Event).collect()
}

/// What a picture depends on beside the game's state.
#[derive(Clone, Copy)]
pub(crate) struct DrawState<'a> {
    pub(crate) animations: &'a Animations,
    /// How far the water's ripples have moved.
    pub(crate) ripple: i32,
    /// The button that has the focus or the pointer.
    pub(crate) lit: Option<Rect>,
    /// `None` under a dialog.
    pub(crate) pointer: Option<Point>,
}

/// What is copied along with a code.
pub(crate) struct Sharing {
    pub(crate) deal: Deal,
    /// In words that give nothing away.
    pub(crate) result: Option<String>,
    pub(crate) helped: bool,
}

/// How much has gone into a round. Of two rounds, the greater is the more worth keeping.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RoundProgress {
    /// Counts only in Classic.
    pub(crate) round: u32,
    /// With those that wait for a redo.
    pub(crate) moves: usize,
    pub(crate) helped: bool,
}

impl RoundProgress {
    pub(crate) fn of<R: Rules>(attempt: &Attempt<R>) -> Self {
        let round = if let Deal::Classic { round, .. } = attempt.deal { round } else { 0 };
        Self { round, moves: attempt.history.entries().len(), helped: attempt.helped }
    }
}

/// A screen on which a game is played.
pub(crate) trait GameScreen {
    fn game(&self) -> Game;

    fn deal(&self) -> Deal;

    fn mode(&self) -> Mode {
        self.deal().mode()
    }

    /// Of the file that it came from.
    fn name(&self) -> Option<&str> {
        None
    }

    /// Tells the boards of files apart, since their deals do not.
    fn fingerprint(&self) -> u32 {
        0
    }

    fn round_progress(&self) -> RoundProgress;

    fn mark_helped(&mut self);

    /// Its part of the save. `None` for a round that is never saved.
    fn saved(&self) -> Option<serde_json::Value>;

    fn is_over(&self) -> bool;

    fn shows_result(&self) -> bool;

    /// It has come onto the screen, for the first time or again.
    fn enter(&mut self) -> Vec<Effect> {
        Vec::new()
    }

    /// Everything that keys do in this mode, beside what they do anywhere.
    fn controls(&self) -> Vec<Control>;

    /// What the help calls a click on the board.
    fn click_label(&self) -> Text;

    /// The page of the help that explains it.
    fn help_page(&self) -> &'static HelpPage;

    fn buttons(&self, context: Context) -> Vec<Button>;

    fn update(&mut self, action: Action, context: Context) -> Vec<Effect>;

    /// The pointer has moved.
    fn point(&mut self, _point: Point, _context: Context) {}

    /// A click that met no button.
    fn click(&mut self, point: Point, context: Context) -> Vec<Effect>;

    /// How far the pointer may stray from a press before that is a drag. `None` if it takes no drag there.
    fn click_zone(&self, _point: Point, _context: Context) -> Option<Rect> {
        None
    }

    fn right_click(&mut self, _point: Point, _context: Context) -> Vec<Effect> {
        Vec::new()
    }

    fn drag(&mut self, _drag: Drag, _context: Context) -> Vec<Effect> {
        Vec::new()
    }

    /// Moves the view of a board that is larger than the screen.
    fn pan(&mut self, _drag: Drag, _context: Context) {}

    fn takes_swipes(&self) -> bool {
        false
    }

    fn zoom(&mut self, _steps: i32, _about: Point, _context: Context) -> Vec<Effect> {
        Vec::new()
    }

    /// Whether holding an arrow would only walk into a wall.
    fn is_blocked(&self, _direction: Direction) -> bool {
        false
    }

    /// Whether it has a job that is not done.
    fn is_working(&self) -> bool {
        false
    }

    /// Gives each of its jobs a budget.
    fn work(&mut self, _budget: Work, _context: Context) -> Vec<Effect> {
        Vec::new()
    }

    fn draw(&self, canvas: &mut Canvas, context: Context, draw_state: DrawState);

    /// Whether its picture has water that moves.
    fn has_ripples(&self) -> bool {
        false
    }

    /// Its part of the state line, after some events.
    fn describe(&self, line: &mut StateLine, events: &[Event], context: Context);

    /// The `map` of the state line, which is printed only when it changes.
    fn map(&self) -> Option<Rc<[String]>> {
        None
    }

    /// The level as it began, for its code and for the editor.
    fn draft(&self) -> Option<Draft> {
        None
    }

    fn sharing(&self, is_under_dialog: bool, lang: Lang) -> Sharing;
}

/// What lies over a screen until it is closed. The app moves the focus among its buttons.
pub(crate) trait Dialog {
    /// The `dialog` of the state line.
    fn name(&self) -> &'static str;

    fn heading(&self, context: Context) -> String;

    fn frame(&self, screen: Rect) -> DialogFrame;

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        frame.with_close(Vec::new(), context)
    }

    /// What stands in it beside its buttons.
    fn draw(&self, _canvas: &mut Canvas, _frame: &DialogFrame, _context: Context) {}

    /// What moves in it.
    fn animate(
        &self,
        _canvas: &mut Canvas,
        _frame: &DialogFrame,
        _context: Context,
        _moment: DrawState,
    ) {
    }

    /// How often it wants [`Action::Beat`], while it plays by itself.
    fn beat(&self) -> Option<Millis> {
        None
    }

    /// An action of one of its buttons that is not the app's.
    fn update(&mut self, _action: Action) -> Vec<Effect> {
        Vec::new()
    }

    /// Whether it waits for a key as such, whatever that means elsewhere.
    fn wants_key(&self) -> bool {
        false
    }

    fn take_key(&mut self, _key: Key, _keymap: &Keymap) -> Vec<Effect> {
        Vec::new()
    }

    /// What has been typed so far, in a dialog that takes text.
    fn text(&self) -> Option<&str> {
        None
    }

    fn take_text(&mut self, _text: &str) {}

    /// What an arrow does to the button in focus, where it does not move the focus.
    fn adjust(&self, _focus: Action, _direction: Direction, _context: Context) -> Option<Action> {
        None
    }

    /// Whether the next dialog takes its place, so that they cannot pile up.
    fn gives_way(&self) -> bool {
        false
    }

    fn is_working(&self) -> bool {
        false
    }

    fn work(&mut self, _budget: Work) {}

    fn describe(&self, _line: &mut StateLine, _context: Context) {}
}
