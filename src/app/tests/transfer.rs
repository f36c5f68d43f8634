//! Exported progress, opened on another computer.

use super::rounds::walk_five_steps;
use crate::app::driver::Driver;
use crate::app::reporter::Reporter;
use crate::app::save::records::summary;
use crate::app::save::{Parts, parse};
use crate::app::{Input, Progress, Start};
use crate::base::text::Lang;
use crate::content::deal::Deal;
use crate::content::deal::Seed;
use crate::content::deal::{Game, Mode};
use crate::content::read::{Cause, Source};
use crate::model::action::Action;
use crate::model::event::Event;
use crate::model::records::Records;
use crate::testing;
use serde_json::Value;

const FORMAT_1: &str = include_str!("../../../tests/fixtures/save-v1-played.json");

fn computer(name: &str) -> Driver {
    Driver::resuming(Progress::open(Parts::new(), name.into(), &mut Vec::new()), Lang::En)
}

fn level(game: &mut Driver, number: u32) -> &mut Driver {
    game.start(Start::Named(Game::Maze, testing::level(Game::Maze, number)))
}

fn exported(game: &mut Driver) -> Input {
    Input::File(Ok(Source { name: None, bytes: game.app.progress.export().to_string().into() }))
}

#[test]
fn merging_keeps_the_stars_counts_and_rounds_of_both_and_counts_nothing_twice() {
    let (mut home, mut away) = (computer("home"), computer("away"));
    for (game, own) in [(&mut home, 2), (&mut away, 3)] {
        level(game, 1).walk_the_best_route();
        level(game, own).walk_the_best_route();
        walk_five_steps(level(game, own + 2));
    }
    level(&mut home, 5).keys("?");
    for _ in 0..2 {
        home.input(exported(&mut away));
        away.input(exported(&mut home));
    }
    for mut game in [home, away] {
        let records = &game.app.progress.records;
        assert_eq!((records.counts().maze_at_par.alone, records.maze_stars.levels.len()), (4, 3));
        for (number, helped) in [(4, false), (5, true)] {
            let round = &level(&mut game, number).maze().round;
            assert_eq!((round.walk().steps, round.attempt.helped), (5, helped));
        }
    }
}

/// The position as the state line has it.
fn position(game: &Driver) -> Vec<Value> {
    let line = Reporter::default().line(&game.app, &[], None);
    ["player", "steps", "field", "half_dug"].map(|field| line[field].clone()).into()
}

fn history_length(game: &Driver) -> usize {
    game.app.round().unwrap().round_progress().moves
}

#[test]
fn of_two_unfinished_tries_at_one_deal_undo_leads_from_the_longer_to_the_other() {
    for (game, number, longer, shorter) in [
        (Game::Maze, 1, "right right left", "down down"),
        (Game::Canal, 5, "shift+right shift+right shift+down", "shift+down shift+down"),
        (Game::Harvest, 1, "right left right", "right right"),
    ] {
        let start = || Start::Named(game, testing::level(game, number));
        let (mut home, mut away) = (computer("home"), computer("away"));
        let front = position(home.start(start()).keys(longer));
        let behind = position(away.start(start()).keys(shorter));
        assert_eq!((history_length(&home), history_length(&away)), (3, 2), "{game:?}");
        assert_ne!(front, behind);
        let files = [exported(&mut home), exported(&mut away)];
        for mut driver in [home, away] {
            for file in files.iter().chain(&files) {
                driver.input(file.clone());
            }
            let mut driver = driver.reopened();
            assert_eq!(position(driver.start(start())), front);
            assert_eq!(history_length(&driver), 2 + 1 + 3, "opening it again adds nothing");
            assert_eq!(position(driver.keys("z z z z")), behind);
        }
    }
}

#[test]
fn a_won_round_displaces_its_own_beginning_but_not_another_try() {
    let (mut home, mut away) = (computer("home"), computer("away"));
    walk_five_steps(level(&mut home, 1));
    let begun = exported(&mut home);
    let route = home.maze().round.best().cloned().unwrap().route;
    home.walk(&route[5..]).input(begun);
    assert!(
        home.app.progress.saved_rounds.restore("maze-level-1", &mut Vec::new()).unwrap().is_over()
    );

    level(&mut away, 1).walk(&[route[0], route[0].opposite()]);
    home.input(exported(&mut away));
    assert_eq!(level(&mut home, 1).maze().round.walk().steps, 2);
}

#[test]
fn a_try_that_was_counted_is_not_counted_again_after_a_merge() {
    let (mut home, mut away) = (computer("home"), computer("away"));
    let route = level(&mut away, 1).maze().round.best().cloned().unwrap().route;
    level(&mut away, 1).walk(&route);
    level(&mut away, 1)
        .walk(&[route[0], route[1], route[1].opposite()])
        .walk(&route[1..])
        .keys("z");
    let to_and_fro = [route[0], route[0].opposite()].repeat(route.len());
    level(&mut home, 1).walk(&to_and_fro).input(exported(&mut away));
    level(&mut home, 1).keys(&"z ".repeat(to_and_fro.len() + 2));
    assert!(home.walk(&route[route.len() - 1..]).app.shows_result());
    assert_eq!(home.app.progress.records.counts().maze_rounds.alone, 2);
}

#[test]
fn another_computers_classic_run_waits_beside_ours() {
    let (mut home, mut away) = (computer("home"), computer("away"));
    let [ours, theirs] = [(&mut home, 5), (&mut away, 6)].map(|(driver, seed)| {
        driver.start(Start::Fresh(Game::Canal, Deal::Classic { seed: Seed(seed), round: 1 }));
        driver.keys("space").state()["code"].clone()
    });
    assert_eq!(home.input(exported(&mut away)).keys("2").state()["code"], ours);
    for (seed, code) in [(6, theirs), (5, ours)] {
        home.keys("tab").press(Action::Choose(Game::Canal, Mode::Classic));
        assert_eq!(home.press(Action::ChooseRun(Game::Canal, Seed(seed))).state()["code"], code);
        assert_eq!(history_length(&home), 1);
    }
}

#[test]
fn a_save_of_format_1_is_merged_too_as_any_editor_saves_it() {
    let utf16: Vec<u8> =
        format!("\u{FEFF}{FORMAT_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut game = computer("home");
    for bytes in [FORMAT_1.into(), utf16] {
        game.input(Input::File(Ok(Source { name: None, bytes })));
        assert_eq!(game.dialog_name(), None);
        assert_eq!(
            summary(&game.app.progress.records)["maze_rounds"],
            parse(FORMAT_1.as_bytes())["records"]["maze_rounds"]
        );
    }
}

#[test]
fn progress_that_is_cut_short_or_newer_is_refused_and_changes_nothing() {
    let mut game = computer("home");
    let whole = level(&mut game, 1).walk_the_best_route().app.progress.export().to_string();
    let newer = whole.replacen(":3,", ":4,", 1);
    for (text, cause) in [(&whole[..200], Cause::DamagedProgress), (&newer, Cause::NewerProgress)] {
        let mut other = computer("away");
        assert_eq!(
            other.input(Input::Pasted(text.into())).events,
            [Event::NotOpened(cause.into())]
        );
        assert_eq!(other.app.progress.records, Records::default());
    }
}

#[test]
fn a_part_whose_name_is_a_path_is_left_out() {
    let mut bundle = computer("away").app.progress.export();
    bundle["parts"]["../over-there"] = 1.into();
    let changes =
        computer("home").input(Input::Pasted(bundle.to_string())).app.progress.take_changes();
    assert!(changes.keys().eq(["save"]));
}
