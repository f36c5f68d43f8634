//! The help's keys, held against what the keys really do.

use super::{classic, own_maze};
use crate::app::driver::Driver;
use crate::app::reporter::Reporter;
use crate::app::{App, Input, Start};
use crate::base::text::Lang;
use crate::content::deal::Game;
use crate::model::action::Action;
use crate::model::event::Event;
use crate::model::key::Key;
use crate::rules::canal::Piece;
use crate::rules::canal::classic::{INLET, SIZE};

/// Each mode, in every position that some key needs in order to do anything.
fn positions() -> Vec<Vec<fn() -> Driver>> {
    fn after(mut driver: Driver, script: fn(&mut Driver) -> &mut Driver) -> Driver {
        script(&mut driver);
        driver
    }
    fn level(game: Game) -> Driver {
        Driver::at_level(Lang::En, game, 2)
    }
    fn file() -> Driver {
        own_maze("#####\n#...#\n#.@.#\n#..1#\n#####")
    }
    fn crosswise() -> Driver {
        Driver::started(Lang::En, Start::Practice(None, vec![Piece::HORIZONTAL; 50]))
    }
    vec![
        vec![|| Driver::new(Lang::En), || after(Driver::new(Lang::En), |d| d.keys("down right"))],
        vec![|| after(classic(Game::Maze, 1), |d| d.walk_the_best_route())],
        vec![|| {
            after(Driver::editing(Lang::En, super::editor::FIELD), |d| {
                d.keys("right space up space z down")
            })
        }],
        vec![|| after(level(Game::Maze), |d| d.follow_hints_to_the_end()), || {
            after(level(Game::Maze), |d| d.follow_hints_to_the_end().keys("z"))
        }],
        vec![
            || after(file(), |d| d.keys("right down")),
            || after(file(), |d| d.keys("right down z")),
            || {
                after(file(), |d| {
                    d.keys("e esc").press(Action::PlayOwn(0)).follow_hints_to_the_end()
                })
            },
        ],
        vec![
            || after(crosswise(), |d| d.keys("down right")),
            || after(crosswise(), |d| d.lay([INLET]).keys("t t t")),
            || after(crosswise(), |d| d.lay(SIZE.cells())),
        ],
        vec![
            || after(level(Game::Canal), |d| d.keys("space right down")),
            || after(level(Game::Canal), |d| d.keys("space space z")),
            || after(level(Game::Canal), |d| d.keys("space")),
            || after(level(Game::Canal), |d| d.keys("f space")),
            || after(level(Game::Canal), |d| d.follow_hints_to_the_end()),
        ],
    ]
}

fn does_something(mut driver: Driver, key: Key) -> bool {
    let look = |app: &App| {
        (
            app.progress.snapshot(),
            Reporter::default().line(app, &[], None),
            app.lit(),
            app.is_quitting,
        )
    };
    let before = look(&driver.app);
    driver
        .input(Input::Key(key))
        .events
        .iter()
        .any(|event| !matches!(event, Event::NoEffectReason(_)))
        || look(&driver.app) != before
}

#[test]
fn the_help_lists_every_key_that_does_something_in_the_mode_and_no_other() {
    let named = "up down left right shift+up shift+down shift+left shift+right space enter esc tab backspace f1 f11 ctrl+c ctrl+v";
    let symbols = ('!'..='~').filter(|symbol| !symbol.is_ascii_uppercase()).map(Key::Char);
    let keys: Vec<Key> = named.split(' ').filter_map(Key::from_name).chain(symbols).collect();
    for mode in positions() {
        let app = mode[0]().app;
        let listed: Vec<Key> = app
            .key_list()
            .lines(&app.progress.settings.keymap)
            .into_iter()
            .flat_map(|line| line.keys)
            .collect();
        for &key in &keys {
            let works = mode.iter().any(|position| does_something(position(), key));
            assert_eq!(listed.contains(&key), works, "{key:?} in {:?}", app.key_list().game);
        }
    }
}
