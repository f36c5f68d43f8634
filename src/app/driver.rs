//! Plays the game from a script, for the tests and the tools.

use super::{App, Input, Progress, Start};
use crate::base::date::Date;
use crate::base::grid::{Cell, Direction};
use crate::base::text::Lang;
use crate::content::deal::{Deal, Game, Seed};
use crate::model::action::Action;
use crate::model::event::Event;
use crate::model::key::Key;
use crate::screens::games::RoundScreen;

pub(crate) const TODAY: Date = Date { year: 2026, month: 12, day: 25 };

pub(crate) struct Driver {
    pub(crate) app: App,
    /// What the last input brought about.
    pub(crate) events: Vec<Event>,
}

impl Driver {
    pub(crate) fn new(lang: Lang) -> Self {
        Self::resuming(Progress::default(), lang)
    }

    pub(crate) fn resuming(progress: Progress, lang: Lang) -> Self {
        Self { app: App::new(progress, lang, TODAY, Seed(1)), events: Vec::new() }
    }

    pub(crate) fn started(lang: Lang, start: Start) -> Self {
        let mut driver = Self::new(lang);
        driver.app.start(start);
        driver.events = driver.app.finish_work();
        driver
    }

    pub(crate) fn dealt(lang: Lang, game: Game, deal: Deal) -> Self {
        Self::started(lang, Start::Fresh(game, deal))
    }

    pub(crate) fn at_level(lang: Lang, game: Game, number: u32) -> Self {
        Self::dealt(lang, game, Deal::Level(game.level(number).expect("scripts name real levels")))
    }

    pub(crate) fn input(&mut self, input: Input) -> &mut Self {
        self.events = self.app.handle(input);
        self.events.extend(self.app.finish_work());
        self
    }

    /// Presses keys, given by their names in `--headless` with spaces between.
    pub(crate) fn keys(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            self.input(Input::Key(Key::from_name(name).expect("scripts name real keys")));
        }
        self
    }

    /// Clicks the button of an action, and moves the pointer away. On the title screen, that
    /// button may be behind More.
    pub(crate) fn press(&mut self, action: Action) -> &mut Self {
        let has = |action| self.app.buttons().iter().any(|button| button.action == action);
        if !has(action) && has(Action::More) {
            self.press(Action::More);
        }
        let button = self.app.buttons().into_iter().find(|button| button.action == action);
        self.input(Input::Click(button.expect("scripts press real buttons").rect.centre()));
        self.app.pointer = None;
        self
    }

    /// The arrows that bring a canal's cursor to a cell.
    fn arrows_to(&self, cell: Cell) -> Vec<Key> {
        let cursor = match self.app.round() {
            Some(RoundScreen::Canal(game)) => game.cursor,
            Some(RoundScreen::Puzzle(game)) => game.cursor,
            _ => cell,
        };
        let (down, right) = (cell.row - cursor.row, cell.col - cursor.col);
        let counts = Direction::ALL.into_iter().zip([-down, down, -right, right]);
        counts.flat_map(|(way, count)| (0..count).map(move |_| Key::Arrow(way))).collect()
    }

    fn press_at(&mut self, key: Key, cell: Option<Cell>) -> Vec<Key> {
        let mut keys = cell.map(|cell| self.arrows_to(cell)).unwrap_or_default();
        keys.push(key);
        for &key in keys.iter() {
            self.input(Input::Key(key));
        }
        keys
    }

    /// Presses Space on each cell in turn.
    pub(crate) fn lay(&mut self, cells: impl IntoIterator<Item = Cell>) -> &mut Self {
        for cell in cells {
            self.press_at(Key::Space, Some(cell));
        }
        self
    }

    /// Asks for a hint, does what it says, and returns the keys that took.
    pub(crate) fn follow_hint(&mut self) -> Vec<Key> {
        match self.keys("?").events[..] {
            [Event::Hinted(action, cell)] => self.press_at(
                self.app.progress.settings.keymap.key(action).expect("hints have keys"),
                cell,
            ),
            _ => panic!("no hint was given"),
        }
    }

    pub(crate) fn follow_hints_to_the_end(&mut self) -> &mut Self {
        let is_end = |event: &Event| matches!(event, Event::Cleared(..));
        while !self.app.shows_result() && !self.events.iter().any(is_end) {
            self.follow_hint();
        }
        self
    }

    /// Lets a replay play until it pauses.
    pub(crate) fn let_it_play(&mut self) -> &mut Self {
        while self.app.beat().is_some() {
            self.input(Input::Beat);
        }
        self
    }

    /// Walks a route in the maze.
    pub(crate) fn walk(&mut self, route: &[Direction]) -> &mut Self {
        for &way in route.iter() {
            self.input(Input::Key(Key::Arrow(way)));
        }
        self
    }

    pub(crate) fn walk_the_best_route(&mut self) -> &mut Self {
        let Some(RoundScreen::Maze(game)) = self.app.round() else {
            panic!("no maze is on the screen")
        };
        self.walk(&game.round.best().cloned().expect("par is known").route)
    }
}

/// A field that wins both awards if its inlet is laid last: one ditch that winds through every cell.
pub(crate) const SEALED_FIELD: [u8; 36] = [
    6, 10, 10, 4, 10, 8, //
    11, 6, 10, 10, 10, 9, //
    11, 7, 10, 10, 10, 8, //
    11, 6, 10, 10, 10, 9, //
    11, 7, 10, 10, 10, 8, //
    7, 10, 10, 10, 10, 9,
];
