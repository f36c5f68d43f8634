//! The shelf of the player's own levels.

use super::editor::{FIELD, MAZE};
use crate::app::Input;
use crate::app::driver::Driver;
use crate::base::text::Lang;
use crate::content::deal::Game;
use crate::model::action::Action;
use serde_json::{Value, json};

fn my_levels(driver: &mut Driver) -> Value {
    driver.keys("tab e").state()["levels"].clone()
}

#[test]
fn a_new_level_can_be_finished_and_is_there_at_the_next_start() {
    for game in [Game::Maze, Game::Harvest] {
        let mut driver = Driver::new(Lang::En);
        assert_eq!(driver.keys("e").press(Action::NewLevel(game)).state()["finishable"], true);
        // Walled in, and so no file that the reader takes.
        let rows = driver.keys("right shift+down left up shift+up shift+right").rows();
        assert_eq!(driver.reopened().keys("e").press(Action::EditOwn(0)).rows(), rows);
    }
}

#[test]
fn stars_belong_to_the_level_as_it_was_won() {
    for text in [MAZE, FIELD] {
        let mut driver = Driver::new(Lang::En);
        let stars = |driver: &Driver| {
            Game::ALL
                .iter()
                .flat_map(|&game| driver.app.progress.records.stars(game).own.clone())
                .count()
        };
        driver.input(Input::Pasted(text.into())).follow_hints_to_the_end();
        assert_eq!(stars(&driver), 0);
        driver.keys("e esc").press(Action::PlayOwn(0)).follow_hints_to_the_end();
        assert_eq!(stars(&driver.reopened()), 1);
    }
}

#[test]
fn deleting_can_be_undone_and_erasing_progress_keeps_the_levels() {
    let mut driver = Driver::editing(Lang::En, MAZE);
    driver.input(Input::Pasted(FIELD.into())).keys("e esc");
    assert_eq!(
        driver.press(Action::DeleteOwn(1)).press(Action::DeleteOwn(0)).state()["levels"],
        json!([])
    );
    assert_eq!(driver.keys("z z").state()["levels"], json!(["Your level", "Your maze"]));
    driver.keys("tab o").press(Action::AskToErase).press(Action::Erase);
    assert_eq!(my_levels(&mut driver.reopened()), json!(["Your level", "Your maze"]));
}

#[test]
fn exported_levels_are_added_once_beside_those_of_the_same_name_and_choose_no_path() {
    let export =
        Driver::editing(Lang::En, MAZE).keys("down space").app.progress.export().to_string();
    let mut driver = Driver::editing(Lang::En, MAZE);
    let other = Driver::editing(Lang::En, MAZE).keys("]").app.progress.export().to_string();
    for text in [&export, &export, &other.replace("level/Your maze", "level/../../x")] {
        driver.input(Input::Pasted(text.clone()));
    }
    assert_eq!(my_levels(&mut driver), json!(["../../x", "Your maze", "Your maze 2"]));
    assert!(driver.app.progress.take_changes().contains_key("level/%2E.%2F..%2Fx"));
}

#[test]
fn a_name_is_only_text_whatever_its_letters_mean_elsewhere() {
    let mut driver = Driver::editing(Lang::En, MAZE);
    let code = driver.state()["code"].as_str().unwrap().to_owned();
    driver
        .keys("r h space m x backspace")
        .input(Input::Typed("Ü/".into()))
        .input(Input::Pasted(code.clone()))
        .keys("enter");
    let name: String = format!("h mÜ/{code}").chars().take(40).collect();
    assert_eq!(driver.keys("r q esc r space enter").state()["name"], name);
    assert_eq!(my_levels(&mut driver.keys("down space").reopened()), json!([name]));
}
