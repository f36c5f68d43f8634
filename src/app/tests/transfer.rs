//! Exported progress, opened on another computer.

use super::rounds::walk_five_steps;
use crate::app::driver::Driver;
use crate::app::save::records::as_in_format_1;
use crate::app::save::{Parts, parse};
use crate::app::{Input, Progress, Start};
use crate::base::text::Lang;
use crate::content::deal::{Deal, Game};
use crate::content::read::Cause;
use crate::content::source::Source;
use crate::model::event::Event;
use crate::model::records::Records;

const FORMAT_1: &str = include_str!("../../../tests/fixtures/save-v1-played.json");

fn computer(name: &str) -> Driver {
    Driver::resuming(Progress::open(Parts::new(), name.into(), &mut Vec::new()), Lang::En)
}

fn level(game: &mut Driver, number: u32) -> &mut Driver {
    game.start(Start::Named(Game::Maze, Deal::Level(Game::Maze.level(number).unwrap())))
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
        assert_eq!((records.maze_at_par.alone, records.maze_stars.levels.len()), (4, 3));
        for (number, helped) in [(4, false), (5, true)] {
            let round = &level(&mut game, number).maze().round;
            assert_eq!((round.walk().steps, round.attempt.helped), (5, helped));
        }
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
            as_in_format_1(&game.app.progress.records)["maze_rounds"],
            parse(FORMAT_1.as_bytes())["records"]["maze_rounds"]
        );
    }
}

#[test]
fn progress_that_is_cut_short_or_newer_is_refused_and_changes_nothing() {
    let mut game = computer("home");
    let whole = level(&mut game, 1).walk_the_best_route().app.progress.export().to_string();
    let newer = whole.replacen(":2,", ":3,", 1);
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
