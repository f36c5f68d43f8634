//! What stays of a finished round, and what the helped mark says of it.

use super::editor::MAZE;
use super::{classic, own_maze};
use crate::app::driver::{Driver, TODAY};
use crate::app::{Input, Start};
use crate::base::text::Lang;
use crate::content::code;
use crate::content::deal::{Deal, Game, Mode, Seed};
use crate::model::action::Action;
use crate::testing::level;
use serde_json::json;

fn link(game: Game, deal: Deal) -> Input {
    Input::Pasted(code::write(game, deal).unwrap())
}

#[test]
fn a_finished_daily_shows_its_result_again_after_other_days_were_played() {
    for game in [Game::Maze, Game::Canal] {
        let daily = Deal::Daily(TODAY);
        let mut driver = Driver::dealt(Lang::En, game, daily);
        let result = driver.follow_hints_to_the_end().state()["result"].clone();
        for days in [-1, -2, -3] {
            driver.start(Start::Named(game, Deal::Daily(TODAY.plus(days).unwrap())));
        }
        let mut driver = driver.reopened();
        assert_eq!(driver.input(link(game, daily)).state()["result"], result);
        assert!(driver.click("Restart").state()["result"].is_null());
        assert_eq!(driver.state()["helped"], true);
        let rounds = driver.app.progress.records.counts().maze_rounds.helped;
        assert_eq!(rounds, u32::from(game == Game::Maze));
    }
}

#[test]
fn after_practice_or_a_linked_level_the_card_leads_to_the_players_own_round() {
    for (game, key) in [(Game::Maze, "1"), (Game::Canal, "2")] {
        let mut driver = classic(game, 5);
        let own = driver.keys("down right").state()["code"].clone();
        let other = Deal::Classic { seed: Seed(6), round: 1 };
        assert_eq!(driver.input(link(game, other)).state()["mode"], "practice");
        assert_eq!(driver.keys("tab").keys(key).state()["code"], own);
        driver.input(link(game, level(game, 2))).follow_hints_to_the_end().keys("enter");
        assert_eq!(driver.keys("tab").keys(key).state()["code"], own);
    }
}

#[test]
fn a_round_in_progress_is_dropped_only_after_a_question() {
    let mut driver = classic(Game::Maze, 5);
    driver.walk_the_best_route();
    let step = driver.maze().round.best().unwrap().route[0];
    driver.walk(&[step]).keys("d").press(Action::PlayAgain);
    assert_eq!(driver.dialog_name(), Some("drop_round"));
    assert_eq!(driver.keys("enter").state()["round"], 2);
    assert_eq!(driver.keys("d").press(Action::PlayAgain).click("Drop it").state()["round"], 1);

    driver.start(Start::Resume(Game::Maze, Mode::Random));
    let code = driver.state()["code"].clone();
    let step = driver.maze().round.best().unwrap().route[0];
    assert_eq!(driver.walk(&[step]).keys("p").click("Small").dialog_name(), Some("drop_round"));
    assert_eq!(driver.click("Keep").click("Continue").state()["code"], code);
    assert_ne!(driver.keys("p").click("Small").click("Drop it").state()["code"], code);
}

#[test]
fn a_finished_level_keeps_its_best_route_and_offers_both_routes() {
    for game in [Game::Maze, Game::Harvest] {
        let again = Start::Named(game, level(game, 1));
        let mut driver = Driver::at_level(Lang::En, game, 1);
        assert_eq!(
            (driver.state()["best"].clone(), driver.keys("g").dialog_name()),
            (json!(null), None)
        );
        let par = driver.state()["par"].as_u64().unwrap();
        for (detour, best) in [("right left", par + 2), ("", par), ("right left", par)] {
            driver.start(again.clone()).keys(detour).follow_hints_to_the_end();
            assert_eq!(driver.state()["best"], best);
        }
        let mut driver = driver.reopened();
        for label in ["My route", "Best route"] {
            driver.start(again.clone()).click(label).let_it_play();
            assert!(driver.texts_drawn().contains(&format!("Step {par} of {par}")));
        }
        assert_eq!(driver.keys("esc").state()["helped"], false);
    }
}

#[test]
fn the_editors_route_is_help_for_the_playtest_and_the_next_round() {
    let mut driver = own_maze(MAZE);
    assert_eq!(driver.keys("e e").state()["helped"], false);
    assert_eq!(driver.keys("e ? ? e").state()["helped"], true);
    let mut driver = driver.reopened();
    for is_helped in [true, false] {
        driver.keys("tab e").press(Action::PlayOwn(0)).walk_the_best_route();
        assert_eq!(driver.state()["helped"], is_helped);
    }
}

#[test]
fn a_hint_that_tells_nothing_new_sets_no_mark_and_the_mark_shows_during_play() {
    let mark = "with hints".to_string();
    let mut driver = Driver::at_level(Lang::En, Game::Harvest, 7);
    assert_eq!(driver.keys("b").state()["helped"], false);
    driver.app.progress.settings.warn_stuck = true;
    super::harvest::route_to_ruin(&mut driver);
    assert_eq!(driver.keys("? ? b").state()["helped"], false);
    assert!(!driver.texts_drawn().contains(&mark));
    assert!(driver.keys("?").texts_drawn().contains(&mark));
}

#[test]
fn a_level_plays_under_its_new_name_and_edit_opens_that_same_level() {
    let mut driver = Driver::editing(Lang::En, MAZE);
    let code = driver.state()["code"].as_str().unwrap().to_owned();
    driver.keys("esc").press(Action::PlayOwn(0)).follow_hint();
    driver.keys("e r").input(Input::Typed("Pond".into())).keys("enter tab");
    assert_eq!(driver.keys("1").state()["name"], "Pond");
    assert_eq!(driver.follow_hints_to_the_end().input(Input::Pasted(code)).state()["name"], "Pond");
    assert_eq!(driver.keys("e esc").state()["levels"], json!(["Pond"]));
}
