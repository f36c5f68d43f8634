//! What the app asks of a screen, and what a screen may ask of the app.

use crate::base::geometry::{Point, Rect};
use crate::base::grid::Direction;
use crate::base::job::Work;
use crate::base::text::{Lang, Text};
use crate::content::deal::{Deal, Game, Mode};
use crate::model::action::{Action, Control};
use crate::model::event::Event;
use crate::model::records::Finish;
use crate::model::state_line::StateLine;
use crate::ui::animations::Animations;
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use std::rc::Rc;

pub(crate) enum Effect {
    Event(Event),
    /// A result for the records.
    Finished(Finish),
    /// As if the player had asked the app for it.
    Do(Action),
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
pub(crate) struct Moment<'a> {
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

/// A screen on which a game is played.
pub(crate) trait GameScreen {
    fn game(&self) -> Game;

    fn deal(&self) -> Deal;

    fn mode(&self) -> Mode {
        self.deal().mode()
    }

    fn is_over(&self) -> bool;

    fn shows_result(&self) -> bool;

    /// It has come onto the screen, for the first time or again.
    fn enter(&mut self) {}

    /// Everything that keys do in this mode, beside what they do anywhere.
    fn controls(&self) -> Vec<Control>;

    /// What the help calls a click on the board.
    fn click_label(&self) -> Text;

    fn buttons(&self, context: Context) -> Vec<Button>;

    fn update(&mut self, action: Action, context: Context) -> Vec<Effect>;

    /// The pointer has moved.
    fn point(&mut self, _point: Point, _context: Context) {}

    /// A click that met no button.
    fn click(&mut self, point: Point, context: Context) -> Vec<Effect>;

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

    fn draw(&self, canvas: &mut Canvas, context: Context, moment: Moment);

    /// Its part of the state line, after some events.
    fn describe(&self, line: &mut StateLine, events: &[Event], context: Context);

    /// The `map` of the state line, which is printed only when it changes.
    fn map(&self) -> Option<Rc<[String]>> {
        None
    }

    fn sharing(&self, is_under_dialog: bool, lang: Lang) -> Sharing;
}
