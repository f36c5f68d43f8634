//! Every screen of the game in a known state, for the golden frames and the benchmark.

use super::driver::{Driver, SEALED_FIELD, TODAY};
use super::view::View;
use super::{Input, Start};
use crate::base::geometry::{Drag, Point};
use crate::base::grid::{Cell, Size};
use crate::base::text::Lang;
use crate::content::deal::Mode;
use crate::content::deal::{Deal, Game, Seed};
use crate::content::read::{ReadOptions, Source};
use crate::model::action::{Action, Scheme};
use crate::model::counts::HelpSplit;
use crate::model::save_error::SaveError;
use crate::rules::canal::classic::{INLET, SIZE};
use crate::ui::animations::Millis;

/// Long enough after the last input for every animation to be over.
const AT_REST: Millis = 2000;
const CLASSIC: Deal = Deal::Classic { seed: Seed(1), round: 1 };

/// A level of Harvest with a cart, a wheel, weeds and gates.
const ELEMENTS: &str = "harvest\n######v#\n#@←*..*#\n#.*↓.o.#\n#..G━G1<\n#....#G#";

pub(crate) struct Scene {
    pub(crate) name: &'static str,
    pub(crate) driver: Driver,
    pub(crate) view: View,
    now: Millis,
}

impl Scene {
    /// Runs a script. The scene shows the game `now` milliseconds after its last input.
    pub(super) fn new(
        name: &'static str,
        now: Millis,
        mut driver: Driver,
        script: impl FnOnce(&mut Driver) -> &mut Driver,
    ) -> Self {
        let mut view = View::new();
        view.draw(&driver.app, 0);
        view.observe(&script(&mut driver).events, 0);
        view.draw(&driver.app, now * 4 / 5);
        Self { name, driver, view, now }
    }

    #[cfg(test)]
    pub(super) fn on(mut self, screen: crate::base::geometry::Rect) -> Self {
        self.driver.app.handle(Input::Resize(screen));
        self
    }

    #[cfg(test)]
    pub(super) fn on_display(mut self, display: crate::ui::display::Display) -> Self {
        self.driver.app.use_display(display);
        self
    }

    pub(crate) fn draw(&mut self) {
        self.view.draw(&self.driver.app, self.now);
    }
}

pub(crate) fn scenes(lang: Lang) -> Vec<Scene> {
    [menus(lang), mazes(lang), canals(lang), harvests(lang), editors(lang)]
        .into_iter()
        .flatten()
        .collect()
}

fn menus(lang: Lang) -> Vec<Scene> {
    let keys =
        |name, keys| Scene::new(name, AT_REST, Driver::new(lang), |driver| driver.keys(keys));
    let pasted = |name, text: &str| {
        Scene::new(name, 0, Driver::new(lang), |driver| driver.input(Input::Pasted(text.into())))
    };
    let picker = |name, driver, game, mode| {
        Scene::new(name, AT_REST, driver, |driver| driver.press(Action::Choose(game, mode)))
    };
    let veteran = || {
        let mut driver =
            Driver::dealt(lang, Game::Maze, Deal::Daily(TODAY.plus(-3).unwrap_or(TODAY)));
        driver
            .walk_the_best_route()
            .app
            .start(Start::Fresh(Game::Maze, Deal::Level(&Game::Maze.levels()[0])));
        driver.app.finish_work();
        driver.walk_the_best_route().keys("enter").follow_hints_to_the_end().keys("enter tab");
        driver.press(Action::Today(Game::Canal)).keys("space tab");
        driver.press(Action::Today(Game::Maze)).walk_the_best_route().keys("tab 3 right tab");
        driver
    };
    vec![
        Scene::new("title", 4500, Driver::new(lang), |driver| driver),
        Scene::new("title-returning", 0, veteran(), |driver| driver),
        Scene::new("more", AT_REST, Driver::new(lang), |driver| driver.press(Action::More)),
        keys("help-title", "h"),
        Scene::new("help-maze", AT_REST, Driver::at_level(lang, Game::Maze, 1), |driver| {
            driver.keys("h")
        }),
        keys("help-canal", "2 h"),
        Scene::new("help-puzzles", AT_REST, Driver::at_level(lang, Game::Canal, 1), |driver| {
            driver.keys("h")
        }),
        Scene::new("erase", AT_REST, Driver::new(lang), |driver| {
            driver.keys("o").press(Action::AskToErase)
        }),
        picker("sizes", Driver::new(lang), Game::Canal, Mode::Random),
        keys("farewell", "esc"),
        Scene::new("settings", AT_REST, Driver::new(lang), |driver| {
            driver.app.set_save_error(Some(SaveError::Busy));
            driver.keys("f11 o")
        }),
        Scene::new("keys", AT_REST, Driver::new(lang), |driver| {
            driver
                .keys("o")
                .press(Action::Keys)
                .press(Action::UseScheme(Scheme::Wasd))
                .press(Action::Rebind(7))
                .keys("e")
        }),
        Scene::new("records", AT_REST, veteran(), |driver| driver.keys("r")),
        Scene::new("records-dailies", AT_REST, veteran(), |driver| {
            driver.keys("r").press(Action::ShowPage(2))
        }),
        Scene::new("achievements", AT_REST, veteran(), |driver| {
            driver.keys("r").press(Action::ShowPage(1))
        }),
        picker("levels", veteran(), Game::Maze, Mode::Level),
        picker("calendar", veteran(), Game::Maze, Mode::Daily),
        pasted("refusal", "#####\n#@1@#\n#####"),
        pasted("which-reading", "S.2.#\n.##.#\n.3..E"),
        pasted("reading", "4 5\n0 0 1 0 0\n1 0 1 0 1\n1 0 0 0 0\n0 1 1 1 0\n1 1 4 5"),
        pasted("which-wall", "0001111\n0001111\n0011111\n0000111"),
    ]
}

fn mazes(lang: Lang) -> Vec<Scene> {
    let maze = |deal| Driver::dealt(lang, Game::Maze, deal);
    let crowd = format!("%%%%%%%%\n%P.....%\n{}%%%%%%%%", "%......%\n".repeat(4));
    let source = Source { name: Some("food.lay".into()), bytes: crowd.into() };
    let own = Driver::started(
        lang,
        Start::File { source, options: ReadOptions::default(), is_fresh: false },
    );
    let random = |rows, cols| maze(Deal::Random { seed: Seed(1), size: Size::new(rows, cols) });
    vec![
        Scene::new("maze", AT_REST, maze(CLASSIC), |driver| driver),
        Scene::new("maze-hint", AT_REST, maze(CLASSIC), |driver| {
            driver.keys("down right right right left left ? ? ?")
        }),
        Scene::new("maze-cleared", 650, maze(CLASSIC), Driver::walk_the_best_route),
        Scene::new("debrief", AT_REST, maze(CLASSIC), |driver| {
            driver
                .keys("shift+down shift+down shift+down shift+down shift+down up down")
                .follow_hints_to_the_end()
                .keys("d")
                .let_it_play()
        }),
        Scene::new("maze-again", AT_REST, Driver::at_level(lang, Game::Maze, 24), |driver| {
            let deal =
                driver.follow_hints_to_the_end().app.round().expect("a round is shown").deal();
            driver.app.start(Start::Named(Game::Maze, deal));
            driver.input(Input::Beat)
        }),
        Scene::new("my-route", AT_REST, Driver::at_level(lang, Game::Maze, 3), |driver| {
            driver.follow_hints_to_the_end().keys("q").let_it_play()
        }),
        Scene::new("drop-round", AT_REST, maze(CLASSIC), |driver| {
            driver.walk_the_best_route().keys("down d").press(Action::PlayAgain)
        }),
        Scene::new("maze-bump", 40, Driver::at_level(lang, Game::Maze, 1), |driver| {
            driver.keys("up")
        }),
        Scene::new("maze-mixture", AT_REST, Driver::at_level(lang, Game::Maze, 24), |driver| {
            driver.keys("? ?")
        }),
        Scene::new(
            "maze-result",
            800,
            Driver::at_level(lang, Game::Maze, 16),
            Driver::follow_hints_to_the_end,
        ),
        Scene::new("maze-large", AT_REST, random(31, 49), |driver| driver.keys("? ? ?")),
        Scene::new("maze-scrolling", AT_REST, random(61, 81), |driver| driver),
        Scene::new("maze-panned", AT_REST, random(61, 91), |driver| {
            let (from, to) = (Point::new(560, 380), Point::new(100, 100));
            driver.input(Input::Drag(Drag { from, to, is_first: true })).app.pointer = None;
            driver
        }),
        Scene::new("maze-expert", AT_REST, maze(Deal::Expert(TODAY)), |driver| driver),
        Scene::new("maze-all", AT_REST, random(61, 81), |driver| driver.keys("v ? ? ?")),
        Scene::new("maze-own", AT_REST, own, |driver| driver.keys("right right down")),
    ]
}

/// A practice round that deals [`SEALED_FIELD`] for cells in a given order.
pub(crate) fn prepared(lang: Lang, cells: &[Cell]) -> Driver {
    let pieces = cells.iter().filter_map(|&cell| SEALED_FIELD[SIZE.index(cell)].try_into().ok());
    Driver::started(lang, Start::Practice(Some(Seed(2)), pieces.collect()))
}

fn canals(lang: Lang) -> Vec<Scene> {
    let canal = |deal| Driver::dealt(lang, Game::Canal, deal);
    let inlet_last: Vec<Cell> = SIZE.cells().filter(|&cell| cell != INLET).chain([INLET]).collect();
    let won = |name, now| {
        Scene::new(name, now, prepared(lang, &inlet_last), |driver| driver.lay(inlet_last.clone()))
    };
    let half: Vec<Cell> = SIZE
        .cells()
        .take(23)
        .filter(|&cell| cell != Cell::new(1, 3))
        .chain([Cell::new(1, 3)])
        .collect();
    let hints =
        |count: usize| move |driver: &mut Driver| (0..count).for_each(|_| _ = driver.follow_hint());
    vec![
        Scene::new("canal", AT_REST, canal(CLASSIC), |driver| driver),
        Scene::new("canal-preview", AT_REST, prepared(lang, &half), |driver| {
            driver.lay(half[..22].iter().copied()).keys("up up left ?")
        }),
        Scene::new("canal-lost", AT_REST, canal(CLASSIC), |driver| {
            driver.keys("t t t").lay(SIZE.cells().take(14)).keys("down")
        }),
        Scene::new("canal-loss", AT_REST, canal(CLASSIC), |driver| {
            driver.keys("t t t").lay(SIZE.cells())
        }),
        won("canal-flood", 500),
        won("canal-won", 1900),
        Scene::new("puzzle-first", AT_REST, Driver::at_level(lang, Game::Canal, 1), |driver| {
            driver
        }),
        Scene::new("puzzle-hint", AT_REST, Driver::at_level(lang, Game::Canal, 10), |driver| {
            hints(6)(driver);
            driver.keys("down s space right ?")
        }),
        Scene::new("puzzle-dug", AT_REST, Driver::at_level(lang, Game::Canal, 6), |driver| {
            driver.keys("right right shift+left c shift+left shift+down x right shift+down shift+down shift+right shift+right shift+up")
        }),
        Scene::new("puzzle-flag", AT_REST, Driver::at_level(lang, Game::Canal, 10), |driver| {
            hints(4)(driver);
            driver.keys("f");
            hints(3)(driver);
            driver
        }),
        Scene::new("puzzle-large", AT_REST, Driver::at_level(lang, Game::Canal, 24), |driver| {
            hints(30)(driver);
            driver
        }),
        Scene::new(
            "puzzle-solved",
            900,
            canal(Deal::Daily(TODAY)),
            Driver::follow_hints_to_the_end,
        ),
    ]
}

fn pasted(lang: Lang, level: &str) -> Driver {
    let mut driver = Driver::new(lang);
    driver.input(Input::Pasted(level.into()));
    driver
}

/// A player who has solved so many of Harvest's levels, in their order.
pub(crate) fn having_solved(lang: Lang, count: usize) -> Driver {
    let mut driver = Driver::new(lang);
    let stars = driver.app.progress.records.stars_mut(Game::Harvest);
    for level in &Game::Harvest.levels()[..count] {
        stars.levels.insert(level.number, HelpSplit { alone: 3 - level.number % 2, helped: 0 });
    }
    driver
}

fn harvests(lang: Lang) -> Vec<Scene> {
    let level = |number| Driver::at_level(lang, Game::Harvest, number);
    let elements =
        |name, now, keys| Scene::new(name, now, pasted(lang, ELEMENTS), |driver| driver.keys(keys));
    let valley = |name, solved| {
        let open = Action::Choose(Game::Harvest, Mode::Level);
        Scene::new(name, AT_REST, having_solved(lang, solved), |driver| driver.press(open))
    };
    vec![
        Scene::new("harvest-first", AT_REST, level(4), |driver| driver.keys("up")),
        Scene::new("harvest-afloat", AT_REST, level(4), |driver| driver.keys("up left left")),
        Scene::new("harvest-offer", AT_REST, level(11), |driver| driver),
        Scene::new("harvest-lost", AT_REST, level(7), |driver| driver.keys("up right ?")),
        Scene::new("harvest-hint", AT_REST, level(36), |driver| driver.keys("? ? ?")),
        Scene::new("harvest-heart", AT_REST, level(72), |driver| driver),
        Scene::new("harvest-turn", 170, level(19), |driver| driver.keys("up")),
        Scene::new("harvest-cart", AT_REST, pasted(lang, ELEMENTS), |driver| driver),
        elements("harvest-weed", AT_REST, "right right"),
        elements("harvest-growing", 190, "right right left"),
        elements("harvest-gate", AT_REST, "down down right right"),
        Scene::new("harvest-won", 900, level(11), Driver::follow_hints_to_the_end),
        Scene::new("chapter-end", 3600, having_solved(lang, 23), |driver| {
            driver.app.start(Start::Fresh(Game::Harvest, Deal::Level(&Game::Harvest.levels()[23])));
            driver.input(Input::Beat).follow_hints_to_the_end()
        }),
        Scene::new("harvest-replay", AT_REST, level(17), |driver| {
            driver.follow_hints_to_the_end().keys("d right right right")
        }),
        Scene::new("help-harvest", AT_REST, level(1), |driver| driver.keys("h")),
        valley("valley-new", 0),
        valley("valley-half", 33),
        valley("valley-finished", 72),
        Scene::new("levels-canal", AT_REST, Driver::at_level(lang, Game::Canal, 22), |driver| {
            driver.keys("p")
        }),
        Scene::new("ending", 5200, having_solved(lang, 72), |driver| {
            driver
                .press(Action::Choose(Game::Harvest, Mode::Level))
                .press(Action::Ending(Game::Harvest))
        }),
    ]
}

fn editors(lang: Lang) -> Vec<Scene> {
    let finished = |game, number| {
        let mut driver = Driver::at_level(lang, game, number);
        driver.follow_hints_to_the_end().keys("e");
        driver
    };
    let mut maker = finished(Game::Maze, 9);
    maker.app.levels_folder = Some("/home/player/.local/share/maze-and-canal/levels".into());
    maker
        .keys("esc")
        .press(Action::PlayOwn(0))
        .walk_the_best_route()
        .keys("tab e")
        .press(Action::NewLevel(Game::Harvest))
        .keys("esc")
        .press(Action::NewLevel(Game::Maze));
    maker.app.start(Start::Fresh(Game::Harvest, Deal::Level(&Game::Harvest.levels()[29])));
    maker.app.finish_work();
    vec![
        Scene::new("my-levels", AT_REST, maker, |driver| {
            driver.follow_hints_to_the_end().keys("e esc")
        }),
        Scene::new("editor-name", AT_REST, finished(Game::Harvest, 2), |driver| {
            driver.keys("r").input(Input::Typed("Ünal's 水渠 Ωμέγα 🙂".into()))
        }),
        Scene::new("editor-maze", AT_REST, finished(Game::Maze, 20), |driver| {
            driver.keys("b b b right ?")
        }),
        Scene::new("editor-harvest", AT_REST, finished(Game::Harvest, 22), |driver| {
            driver.keys(". n n n n n")
        }),
        Scene::new("editor-grow", AT_REST, finished(Game::Harvest, 22), |driver| {
            driver.keys("g up")
        }),
        Scene::new("editor-elements", AT_REST, pasted(lang, ELEMENTS), |driver| {
            driver.keys("e b b b")
        }),
    ]
}
