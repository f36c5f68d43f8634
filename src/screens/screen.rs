//! What the app asks of a screen, and what a screen may ask of the app.

use super::about::HelpPage;
use super::narrator::Narrator;
use crate::base::geometry::{Drag, Point, Rect};
use crate::base::grid::{Cell, Direction};
use crate::base::job::Work;
use crate::base::text::{Lang, Text};
use crate::content::deal::{Deal, Game, Mode, round_name};
use crate::content::draft::Draft;
use crate::content::read::{ReadOptions, Source};
use crate::model::action::Action;
use crate::model::attempt::Attempt;
use crate::model::control::Control;
use crate::model::event::{Event, StateLine};
use crate::model::history::Rules;
use crate::model::key::Key;
use crate::model::keymap::Keymap;
use crate::model::records::Finish;
use crate::model::route::BestRoute;
use crate::ui::animations::{Animations, Millis};
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::Description;
use crate::ui::dialog_frame::DialogFrame;
use std::ops::Range;
use std::rc::Rc;

/// What a screen or a dialog asks the app to do.
pub(crate) enum Effect {
    Event(Event),
    /// Add a result to the records.
    Finished(Finish),
    /// Carry out an action, as if the player had asked for it.
    Do(Action),
    /// Carry out the action that follows a finished round, unless the game's ending comes first.
    Onward(Action),
    /// Carry out an action that drops a round, which the player has agreed to.
    Confirmed(Action),
    Show(Box<dyn Dialog>),
    /// Close the dialog that is on top.
    Close,
    Open(Source, ReadOptions),
    /// Close the round, whose board has turned out to have no solution.
    Unsolvable,
    /// Save the editor's draft, which has changed.
    Drafted,
    /// Give the editor's draft this name.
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

/// What a picture is drawn from, beside the game's state.
#[derive(Clone, Copy)]
pub(crate) struct DrawState<'a> {
    /// The words and the buttons of what is being drawn.
    pub(crate) description: &'a Description,
    pub(crate) animations: &'a Animations,
    /// How far the water's ripples have moved.
    pub(crate) ripple: i32,
    /// The button that has the focus or lies under the pointer.
    pub(crate) lit: Option<Rect>,
}

/// What the mouse or a finger has done on a screen, outside its buttons.
#[derive(Clone, Copy)]
pub(crate) enum Gesture {
    Hover(Point),
    Click(Point),
    RightClick(Point),
    Drag(Drag),
    /// A drag with two fingers, which only ever moves the view.
    Pan(Drag),
    /// A number of steps inward, about a point.
    Zoom(i32, Point),
}

/// What never changes about a kind of screen.
pub(crate) struct ScreenKind {
    pub(crate) help_page: &'static HelpPage,
    /// What a player who does not see the board must know first. It is spoken once, and is in the help.
    pub(crate) primer: Text,
    /// What the help calls a click on the board.
    pub(crate) click_label: Text,
    /// Whether a swipe moves the smiley.
    pub(crate) takes_swipes: bool,
    /// Whether the picture has water that moves.
    pub(crate) has_ripples: bool,
}

/// A screen with a board: a game, or the editor.
pub(crate) trait Screen: Narrator {
    fn kind(&self) -> ScreenKind;

    fn game(&self) -> Game;

    fn mode(&self) -> Mode;

    /// The name of the file or the level that the board came from.
    fn name(&self) -> Option<&str> {
        None
    }

    fn author(&self) -> Option<&str> {
        None
    }

    /// All that keys and buttons do here, beside what they do anywhere.
    fn controls(&self, context: Context) -> Vec<Control>;

    /// The buttons of its controls and of its board, each in its place.
    fn buttons(&self, context: Context) -> Vec<Button>;

    fn update(&mut self, action: Action, context: Context) -> Vec<Effect>;

    fn gesture(&mut self, gesture: Gesture, context: Context) -> Vec<Effect>;

    /// How far the pointer may stray from a press that is still a click.
    /// Returns `None` if no drag can begin at that point.
    fn click_zone(&self, _point: Point, _context: Context) -> Option<Rect> {
        None
    }

    /// Whether it has a job that is not done.
    fn is_working(&self) -> bool {
        false
    }

    /// Lets each of its jobs work for a budget.
    fn work(&mut self, _budget: Work, _context: Context) -> Vec<Effect> {
        Vec::new()
    }

    /// All its words. [`Self::draw`] gets them in its `DrawState`, and translates none itself.
    fn describe(&self, context: Context) -> Description;

    fn draw(&self, canvas: &mut Canvas, context: Context, draw_state: DrawState);

    /// Adds its fields to the state line. `events` are those of the last input.
    fn report(&self, line: &mut StateLine, events: &[Event], context: Context);

    /// The `map` of the state line, which is printed only when it changes.
    fn map(&self) -> Option<Rc<[String]>> {
        None
    }

    /// The level as it began, for its code and for the editor. A canal has none.
    fn draft(&self) -> Option<Draft> {
        None
    }
}

/// A screen on which a round is played.
pub(crate) trait GameScreen: Screen {
    fn deal(&self) -> Deal;

    /// Tells the boards of files apart, since their deals do not.
    fn fingerprint(&self) -> u32 {
        0
    }

    fn round_progress(&self) -> RoundProgress;

    /// The name under which the save keeps this deal's round and its best route.
    fn part_name(&self) -> String {
        round_name(self.game(), self.deal(), self.fingerprint())
    }

    /// The player's best route through this deal so far.
    fn my_best<'a>(&self, context: Context<'a>) -> Option<&'a BestRoute> {
        context.records.best_routes.get(&self.part_name())
    }

    /// Whether the player has ever finished this deal. A save of format 2 kept no routes.
    fn was_ever_finished(&self, context: Context) -> bool {
        let stars = context.records.stars(self.game());
        let has_own_stars =
            self.deal() == Deal::File(None) && stars.own.contains_key(&self.fingerprint());
        has_own_stars || stars.of(self.deal()).best() > 0
    }

    fn mark_helped(&mut self);

    /// Changes the name of the file or level that the board came from.
    fn rename(&mut self, _name: String) {}

    /// The steps that a route takes from the start. Returns `None` unless it finishes the round.
    fn steps_of(&self, _route: &[Direction]) -> Option<u32> {
        None
    }

    /// The dialog that plays a route, in a game in which the smiley walks.
    fn replay_of(&self, _heading: Text, _route: Vec<Direction>) -> Option<Box<dyn Dialog>> {
        None
    }

    /// The result of a finished round, as the records keep it for a level from a file.
    fn own_result(&self) -> Option<Finish> {
        None
    }

    /// Its part of the save. Returns `None` for a round that is never saved.
    fn saved(&self) -> Option<serde_json::Value>;

    fn is_over(&self) -> bool;

    fn shows_result(&self) -> bool;

    /// The app calls this each time that the round comes onto the screen.
    fn enter(&mut self) -> Vec<Effect> {
        Vec::new()
    }

    /// The smiley's cell and that cell's place on the screen, in a game in which the smiley walks.
    fn smiley(&self, _context: Context) -> Option<(Cell, Rect)> {
        None
    }

    /// Whether a held arrow should wait, because it would only walk into a wall.
    fn is_blocked(&self, _direction: Direction) -> bool {
        false
    }

    fn sharing(&self, is_under_dialog: bool, lang: Lang) -> Sharing;
}

/// What is copied along with a code.
pub(crate) struct Sharing {
    pub(crate) deal: Deal,
    /// The result, in words that give nothing away.
    pub(crate) result: Option<String>,
    pub(crate) helped: bool,
}

/// How much has gone into a round. Of two rounds, the greater is the one more worth keeping.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RoundProgress {
    /// The number of a Classic round, and 0 in any other mode.
    pub(crate) round: u32,
    /// This count includes the moves that wait for a redo.
    pub(crate) moves: usize,
    pub(crate) helped: bool,
}

impl RoundProgress {
    pub(crate) fn of<R: Rules>(attempt: &Attempt<R>) -> Self {
        let round = if let Deal::Classic { round, .. } = attempt.deal { round } else { 0 };
        Self { round, moves: attempt.history.entries().len(), helped: attempt.helped }
    }
}

/// What lies over a screen until it is closed. The app moves the focus among its buttons.
pub(crate) trait Dialog {
    /// The `dialog` of the state line.
    fn name(&self) -> &'static str;

    /// The action that opens it again after a reload. A question or a message has none.
    fn opener(&self) -> Option<Action> {
        None
    }

    /// All its words. [`Self::draw`] gets them in its `DrawState`, and translates none itself.
    fn describe(&self, context: Context) -> Description;

    fn frame(&self, context: Context) -> DialogFrame;

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        frame.with_close(Vec::new(), context)
    }

    /// The app draws its frame, its heading and its buttons.
    fn draw(&self, _: &mut Canvas, _: &DialogFrame, _: Context, _: DrawState) {}

    /// How often it wants [`Action::Beat`], while it plays by itself.
    fn beat(&self) -> Option<Millis> {
        None
    }

    /// Carries out the action of one of its buttons, unless the app has done so itself.
    fn update(&mut self, _action: Action) -> Vec<Effect> {
        Vec::new()
    }

    /// Answers a click that is on none of its buttons.
    fn click(&self, _point: Point, _context: Context) -> Vec<Effect> {
        Vec::new()
    }

    /// Whether each key goes to [`Self::take_key`], whatever it means elsewhere.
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

    /// Selects some characters of its text, which the next text then replaces.
    fn select(&mut self, _range: Range<usize>) {}

    /// What an arrow does to the button that has the focus. `None` lets the arrow move the focus.
    fn adjust(&self, _focus: Action, _direction: Direction, _context: Context) -> Option<Action> {
        None
    }

    /// Whether the next dialog closes this one, so that dialogs cannot pile up.
    fn gives_way(&self) -> bool {
        false
    }

    fn is_working(&self) -> bool {
        false
    }

    fn work(&mut self, _budget: Work) {}

    /// Adds its fields to the state line.
    fn report(&self, _line: &mut StateLine, _context: Context) {}
}
