//! Two copies of the game on one save, used at random, with exports, kills and restarts.
//!
//! Each property keeps its own plain account of what the player has done, and holds the save to it.

use super::Running;
use crate::app::driver::{Driver, TODAY};
use crate::app::{Input, Start};
use crate::base::grid::Direction;
use crate::base::rng::{Purpose, Rng};
use crate::base::text::Lang;
use crate::content::code;
use crate::content::deal::{Deal, Game, Mode, Seed};
use crate::content::read::Source;
use crate::model::action::Action;
use crate::model::library::LevelFile;
use crate::testing::{self, seeded};
use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use tempfile::{TempDir, tempdir};

const TURNS: usize = 40;

struct World {
    folder: TempDir,
    copies: [Running; 2],
    rng: Rng,
}

impl World {
    fn new(seed: u64) -> Self {
        let folder = tempdir().unwrap();
        let copies = [(); 2].map(|()| Running::on(folder.path()));
        Self { folder, copies, rng: Rng::new(Purpose::Experiment, &[seed]) }
    }

    /// Acts in either copy, which may have been closed or killed and started again before.
    fn act<T>(&mut self, act: impl FnOnce(&mut Driver) -> T) -> T {
        let copy = &mut self.copies[self.rng.below(2)];
        if self.rng.chance(1, 6) {
            let old = std::mem::replace(copy, Running::on(self.folder.path()));
            if self.rng.chance(1, 2) {
                old.close();
            }
        }
        copy.act(act)
    }

    /// Acts in a copy that has not yet heard of the other's last write.
    fn act_in_haste<T>(&mut self, act: impl FnOnce(&mut Driver) -> T) -> T {
        let copy = &mut self.copies[self.rng.below(2)];
        let outcome = act(&mut copy.driver);
        copy.save();
        outcome
    }

    fn export(&mut self) -> Input {
        self.act(exported)
    }

    /// Closes both copies, and starts the game once more.
    fn next_day(self) -> Driver {
        self.copies.into_iter().for_each(Running::close);
        Running::on(self.folder.path()).driver
    }
}

fn exported(driver: &mut Driver) -> Input {
    Input::File(Ok(Source { name: None, bytes: driver.app.progress.export().to_string().into() }))
}

fn link(game: Game, deal: Deal) -> Input {
    Input::Pasted(code::write(game, deal).unwrap())
}

fn steps(driver: &Driver) -> u32 {
    driver.maze().round.walk().steps
}

/// Takes the first step of the best route and walks it back, which finishes nothing.
fn dawdle(driver: &mut Driver) {
    let first: Direction = driver.maze().round.best().unwrap().route[0];
    driver.walk(&[first, first.opposite()]);
}

fn dailies() -> [Deal; 3] {
    [0, -1, -2].map(|days| Deal::Daily(TODAY.plus(days).unwrap()))
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn opening_one_thing_never_replaces_another(seed: u64) {
        let mut world = World::new(seed);
        let levels = [1, 2, 3].map(|number| testing::level(Game::Maze, number));
        let classic = Start::Resume(Game::Maze, Mode::Classic);
        let own_run = world.act(|driver| driver.start(classic.clone()).app.round().unwrap().deal());
        let mut classic_steps = 0;
        let mut waiting = [0; 3];
        let mut best = [None; 3];
        let mut daily_result = None;
        for turn in 0..TURNS {
            let index = world.rng.below(3);
            let open_level = link(Game::Maze, levels[index]);
            match world.rng.below(6) {
                0 => {
                    world.act(|driver| dawdle(driver.start(classic.clone())));
                    classic_steps += 2;
                }
                1 => {
                    let code = link(Game::Maze, Deal::Classic { seed: Seed(1000 + turn as u64), round: 2 });
                    world.act(|driver| _ = driver.input(code).walk_the_best_route());
                }
                2 => {
                    world.act(|driver| dawdle(driver.input(open_level)));
                    waiting[index] += 2;
                }
                3 => {
                    let walked = world.act(|driver| steps(driver.input(open_level).walk_the_best_route()));
                    best[index] = Some(best[index].unwrap_or(walked).min(walked));
                    waiting[index] = 0;
                }
                4 => {
                    let daily = link(Game::Maze, dailies()[0]);
                    let shown = world.act(|driver| driver.input(daily).app.shows_result());
                    prop_assert_eq!(shown, daily_result.is_some());
                    let daily = link(Game::Maze, dailies()[0]);
                    daily_result = Some(world.act(|driver| steps(driver.input(daily).walk_the_best_route())));
                }
                _ => {
                    let file = world.export();
                    world.act(|driver| _ = driver.input(file).input(link(Game::Maze, dailies()[1 + index % 2])));
                }
            }
        }
        let mut driver = world.next_day();
        prop_assert_eq!(driver.keys("1").app.round().unwrap().deal(), own_run);
        prop_assert_eq!(steps(&driver), classic_steps);
        for index in 0..3 {
            prop_assert_eq!(steps(driver.input(link(Game::Maze, levels[index]))), waiting[index]);
            let kept = driver.app.round().unwrap().my_best(driver.app.context());
            prop_assert_eq!(kept.map(|route| route.steps), best[index]);
        }
        if let Some(result) = daily_result {
            prop_assert_eq!(steps(driver.input(link(Game::Maze, dailies()[0]))), result);
        }
    }

    #[test]
    fn a_daily_counts_as_helped_exactly_if_it_has_had_a_hint(seed: u64) {
        let mut world = World::new(seed);
        let mut has_had_a_hint = [false; 3];
        let mut was_won_alone = [false; 3];
        for _ in 0..TURNS {
            let index = world.rng.below(3);
            let afresh = Start::Fresh(Game::Maze, dailies()[index]);
            match world.rng.below(8) {
                0 => {
                    world.act(|driver| _ = driver.start(afresh).keys("?"));
                    has_had_a_hint[index] = true;
                }
                1 => {
                    let mut away = Driver::started(Lang::En, afresh);
                    let file = exported(away.keys("?"));
                    world.act(|driver| _ = driver.input(file));
                    has_had_a_hint[index] = true;
                }
                2..=4 => {
                    let score = world.act(|driver| driver.start(afresh).walk_the_best_route().maze().round.score());
                    prop_assert_eq!(score.unwrap().helped, has_had_a_hint[index]);
                    was_won_alone[index] |= !has_had_a_hint[index];
                }
                _ => world.act(|driver| _ = driver.start(afresh)),
            }
        }
        let driver = world.next_day();
        let stars = driver.app.progress.records.stars(Game::Maze);
        prop_assert_eq!(dailies().map(|daily| stars.of(daily).alone > 0), was_won_alone);
    }

    #[test]
    fn wins_and_spendings_count_once_and_go_only_by_erasing(seed: u64) {
        let mut world = World::new(seed);
        // Each win and each spending is known by the turn on which it happened.
        let mut wins = BTreeSet::new();
        let mut spendings = BTreeSet::new();
        let mut exports = Vec::new();
        let mut is_muted = false;
        let price = crate::rules::canal::classic::Skill::Discard.price();
        let purse = |spendings: &BTreeSet<usize>| 10u32.saturating_sub(price * spendings.len() as u32);
        for turn in 0..TURNS {
            match world.rng.below(12) {
                0..=3 => {
                    world.act(|driver| _ = driver.start(Start::Resume(Game::Maze, Mode::Classic)).walk_the_best_route());
                    wins.insert(turn);
                }
                4 if purse(&spendings) >= price => {
                    world.act(|driver| _ = driver.start(Start::Resume(Game::Canal, Mode::Classic)).keys("t"));
                    spendings.insert(turn);
                }
                5 | 6 => exports.push((world.export(), wins.clone(), spendings.clone())),
                7 | 8 if !exports.is_empty() => {
                    let (file, their_wins, their_spendings) = exports[world.rng.below(exports.len())].clone();
                    world.act(|driver| _ = driver.input(file));
                    wins.extend(their_wins);
                    spendings.extend(their_spendings);
                }
                9 => {
                    world.act(|driver| _ = driver.keys("tab o").press(Action::AskToErase).press(Action::Erase));
                    wins.clear();
                    spendings.clear();
                }
                10 => {
                    world.act(|driver| _ = driver.keys("m"));
                    is_muted = !is_muted;
                }
                _ => world.act_in_haste(|_| {}),
            }
            let records = world.act(|driver| driver.app.progress.records.clone());
            prop_assert_eq!(records.counts().maze_rounds.alone as usize, wins.len());
            prop_assert_eq!(records.coins(), purse(&spendings));
        }
        let progress = world.next_day().app.progress;
        prop_assert_eq!(progress.records.counts().maze_rounds.alone as usize, wins.len());
        prop_assert_eq!(progress.settings.muted, is_muted);
    }

    #[test]
    fn no_level_is_lost_and_none_multiplies(seed: u64) {
        let mut world = World::new(seed);
        let mut away = Driver::new(Lang::En);
        let mut made = BTreeSet::new();
        for turn in 0..TURNS {
            let corridor = format!("{0}\n#@{1}1#\n{0}\n", "#".repeat(turn + 5), ".".repeat(turn + 1));
            // Every level is called "Pond", and its length tells it from the others.
            let make = |driver: &mut Driver| {
                driver.input(Input::Pasted(corridor.clone())).keys("e r").input(Input::Typed("Pond".into()));
                driver.keys("enter").app.editor().unwrap().current().text()
            };
            match world.rng.below(8) {
                0 => _ = made.insert(world.act(make)),
                1 => _ = made.insert(world.act_in_haste(make)),
                2 => {
                    made.insert(make(&mut away));
                    let file = exported(&mut away);
                    world.act(|driver| _ = driver.input(file));
                }
                3 => _ = away.input(world.export()),
                4 if !world.folder.path().join("levels/Pond.txt").exists() => {
                    let text = make(&mut Driver::new(Lang::En));
                    std::fs::create_dir_all(world.folder.path().join("levels")).unwrap();
                    std::fs::write(world.folder.path().join("levels/Pond.txt"), &text).unwrap();
                    made.insert(text);
                }
                4 | 5 => world.act(|driver| press_if_offered(driver, Action::DeleteOwn(0))),
                6 => world.act_in_haste(|driver| press_if_offered(driver, Action::DeleteOwn(1))),
                _ => world.act(|driver| _ = driver.keys("tab e")),
            }
        }
        let driver = world.next_day();
        let library = driver.app.context().library;
        let kept: BTreeSet<String> = library.files().into_values().filter_map(|file| match file {
            LevelFile::Text(text) => Some(text),
            LevelFile::Unreadable(_) => None,
        }).collect();
        prop_assert_eq!(kept, made);
        let mut listed = BTreeMap::new();
        for (stem, level) in library.in_order() {
            prop_assert_eq!(listed.insert(level.text(), stem), None, "{} is there twice", stem);
        }
    }
}

fn press_if_offered(driver: &mut Driver, action: Action) {
    if driver.keys("tab e").app.buttons().iter().any(|button| button.action == action) {
        driver.press(action);
    }
}

#[test]
fn a_canal_round_that_is_won_in_one_copy_cannot_be_won_again_in_the_other() {
    let World { copies: [mut first, mut second], folder: _folder, .. } = World::new(1);
    let classic = Start::Resume(Game::Canal, Mode::Classic);
    let before = first.act(|driver| {
        driver.start(classic.clone());
        (0..5).for_each(|_| _ = driver.follow_hint());
        exported(driver)
    });
    let coins = second
        .act(|driver| driver.start(classic.clone()).follow_hints_to_the_end().canal().rules.coins);
    assert!(first.act(|driver| driver.app.shows_result()));

    // The same round, won on another computer too, is paid once.
    let mut away = Driver::new(Lang::En);
    away.input(before.clone()).start(classic.clone()).follow_hints_to_the_end();
    first.act(|driver| {
        driver.input(before).input(exported(&mut away)).start(classic);
        assert_eq!((driver.canal().rules.coins, driver.app.shows_result()), (coins, true));
        assert_eq!(driver.app.progress.records.counts().canal_wins.helped, 1);
    });
}

#[test]
fn strokes_in_two_editors_on_one_level_are_both_kept() {
    let World { copies: [mut first, mut second], folder, .. } = World::new(1);
    first.act(|driver| _ = driver.keys("e").press(Action::NewLevel(Game::Maze)));
    second.act(|driver| _ = driver.keys("e").press(Action::EditOwn(0)));
    let drawn = [(&mut first, "]"), (&mut second, ".")].map(|(copy, key)| {
        copy.act(|driver| driver.keys(key).app.editor().unwrap().current().text())
    });
    let driver = Running::on(folder.path()).driver;
    let texts: Vec<_> =
        driver.app.context().library.in_order().map(|(_, level)| level.text().unwrap()).collect();
    assert_eq!(texts, drawn);
}
