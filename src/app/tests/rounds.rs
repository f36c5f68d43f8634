//! Each deal keeps its own round.

use super::own_maze;
use crate::app::driver::{Driver, TODAY};
use crate::app::{Input, Start};
use crate::base::grid::Size;
use crate::base::text::Lang;
use crate::content::deal::{Deal, Game, Mode, Seed};
use crate::content::read::{ReadOptions, Source};
use crate::model::action::Action;
use crate::model::counts::HelpSplit;
use crate::testing::level;

fn steps(game: &Driver) -> u32 {
    game.maze().round.walk().steps
}

pub(super) fn walk_five_steps(game: &mut Driver) {
    let route = game.maze().round.best().cloned().unwrap().route;
    game.walk(&route[..5]);
}

impl Driver {
    pub(crate) fn start(&mut self, start: Start) -> &mut Self {
        self.app.start(start);
        self.events = self.app.finish_work();
        self
    }
}

#[test]
fn each_level_daily_and_file_keeps_its_position_its_undo_and_its_helped_mark() {
    let named = |deal| Start::Named(Game::Maze, deal);
    let file = |text: &str| Start::File {
        source: Source { name: None, bytes: text.into() },
        options: ReadOptions::default(),
        is_fresh: false,
    };
    let pairs = [
        [1, 2].map(|number| named(level(Game::Maze, number))),
        [TODAY, TODAY.plus(-1).unwrap()].map(|date| named(Deal::Daily(date))),
        [1, 2].map(|seed| named(Deal::Random { seed: Seed(seed), size: Size::new(11, 11) })),
        ["##########\n#@......1#", "##########\n#@.....1.#"].map(file),
        ["############\n#@.........#", "#############\n#@..........#"].map(file),
    ];
    for [first, second] in pairs {
        let mut game = Driver::started(Lang::En, first.clone());
        walk_five_steps(game.keys("?"));
        assert_eq!(steps(game.start(second)), 0);
        let mut later = game.reopened();
        for game in [&mut game, &mut later] {
            assert_eq!(steps(game.start(first.clone())), 5, "{first:?}");
            assert_eq!(steps(game.keys("z z z z z")), 0);
            let records = &game.walk_the_best_route().app.progress.records;
            assert_eq!(records.counts().maze_at_par, HelpSplit { alone: 0, helped: 1 });
        }
    }
}

#[test]
fn a_hint_without_a_move_is_remembered_too() {
    for game in Game::ALL {
        let mut driver = Driver::at_level(Lang::En, game, 1);
        driver
            .keys("?")
            .start(Start::Named(game, level(game, 2)))
            .start(Start::Named(game, level(game, 1)));
        assert!(driver.app.round().unwrap().round_progress().helped);
    }
}

#[test]
fn rounds_that_are_finished_or_untouched_take_no_room() {
    let mut game = own_maze("####\n#@1#");
    game.keys("right")
        .input(Input::Pasted("#####\n#@.1#".into()))
        .input(Input::Pasted("######\n#@..1#".into()))
        .input(Input::Pasted("#######\n#@...1#".into()));
    // The round before the open one stays, in case the open one turns out to have no solution.
    assert_eq!(game.app.progress.saved_rounds.names().len(), 2);
}

#[test]
fn a_try_is_counted_once_however_its_end_is_reached_again() {
    let mut game = Driver::at_level(Lang::En, Game::Maze, 1);
    let route = game.maze().round.best().cloned().unwrap().route;
    let last_step = &route[route.len() - 1..];
    game.walk(&route).keys("r z z").walk(last_step).keys("r");
    let mut game = game.reopened();
    game.keys("1 z z").walk(last_step).keys("z y");
    assert_eq!(game.app.progress.records.counts().maze_at_par.alone, 1);
    game.keys("r").walk(&route).keys("z").walk(last_step);
    assert_eq!(game.app.progress.records.counts().maze_at_par.alone, 2, "a whole new try counts");
}

#[test]
fn only_a_daily_that_was_begun_and_is_unfinished_outlasts_its_day() {
    let (old, today) = (Deal::Daily(TODAY.plus(-30).unwrap()), Deal::Daily(TODAY));
    for game in [Game::Maze, Game::Canal] {
        let left_after = |play: fn(&mut Driver)| {
            [Start::Title, Start::Resume(game, Mode::Daily)].map(|start| {
                let mut driver = Driver::dealt(Lang::En, game, old);
                play(&mut driver);
                let mut later = driver.reopened();
                if later.start(start).app.round().is_none() {
                    later.press(Action::Enter(game));
                }
                later.app.round().unwrap().deal()
            })
        };
        assert_eq!(left_after(|_| {}), [today; 2]);
        assert_eq!(left_after(|driver| _ = driver.follow_hints_to_the_end()), [today; 2]);
        assert_eq!(left_after(|driver| _ = driver.follow_hint()), [old; 2]);
    }
}
