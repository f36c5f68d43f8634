//! Names, packs and solutions, from one player to another.

use super::texts::show;
use crate::app::driver::Driver;
use crate::app::{Input, Start};
use crate::base::text::Lang;
use crate::content::code::{self, CodeContent, Parcel};
use crate::content::credit::Credit;
use crate::content::deal::{Deal, Game};
use crate::content::read::{ReadOptions, Source};
use crate::model::action::Action;
use serde_json::json;

const SHED: &str = "The Shed\nharvest\n#v###\n#..┃#\n#1#@#\nAuthor: 李 {}\n";
const BARN: &str = "harvest\nTitle: Barn\n#v####\n#...┃#\n#1##@#\n";

fn given(lang: Lang, text: &str) -> Driver {
    let mut driver = Driver::new(lang);
    driver.input(Input::Pasted(text.into()));
    driver
}

fn copied(driver: &mut Driver, key: &str) -> String {
    driver.keys(key).state()["copied"].as_str().expect("something is copied").into()
}

#[test]
fn a_name_and_an_author_travel_with_the_code_and_one_button_keeps_the_level() {
    let mut friend = given(Lang::En, &copied(&mut given(Lang::En, SHED), "ctrl+c"));
    assert_eq!([&friend.state()["name"], &friend.state()["author"]], ["The Shed", "李 {}"]);
    assert!(friend.says("The Shed") && friend.says("by 李 {}"));
    friend.press(Action::Keep).keys("k");
    let mut friend = friend.reopened();
    assert_eq!(friend.keys("e").state()["levels"], json!(["The Shed"]));
    assert_eq!(friend.press(Action::PlayOwn(0)).state()["author"], "李 {}");
}

#[test]
fn a_pack_is_played_in_order_and_keeps_its_place_and_its_stars_through_a_restart() {
    let mut driver = given(Lang::En, &format!("{SHED}\n{BARN}"));
    driver.keys("enter").follow_hints_to_the_end().keys("enter up");
    assert_eq!(driver.state()["name"], "Barn");
    let mut driver = driver.reopened();
    driver.keys("enter").follow_hints_to_the_end().keys("enter");
    let expected = json!([
        {"name": "The Shed", "author": "李 {}", "stars": 3},
        {"name": "Barn", "author": null, "stars": 3},
    ]);
    assert_eq!(driver.state()["pack"], expected);
}

#[test]
fn several_codes_in_one_paste_are_a_pack_and_a_broken_one_is_told() {
    let shed = copied(&mut given(Lang::En, SHED), "ctrl+c");
    let third = copied(&mut Driver::at_level(Lang::En, Game::Maze, 3), "ctrl+c");
    let mut driver =
        given(Lang::En, &format!("{third}\n{shed}\n{}\n{third}", &shed[..shed.len() - 1]));
    assert_eq!(driver.state()["pack"].as_array().map(Vec::len), Some(2));
    assert!(driver.state()["message"].to_string().contains("mistyped"));
    assert_eq!(
        driver.keys("enter").follow_hints_to_the_end().keys("enter").state()["name"],
        "The Shed"
    );

    let export = driver.app.progress.export().to_string();
    assert!(given(Lang::En, &export).state()["pack"].is_null(), "it is progress, and no pack");

    let code_of_day = |day: i32| {
        code::write(Game::Maze, Deal::Daily(crate::app::driver::TODAY.plus(-day).unwrap()))
    };
    let codes = |count| (0..count).filter_map(code_of_day).collect::<Vec<_>>().join("\n");
    assert_eq!(given(Lang::En, &codes(1000)).state()["pack"].as_array().map(Vec::len), Some(1000));
    assert!(given(Lang::En, &codes(1001)).state()["refusal"].to_string().contains("1000"));
}

#[test]
fn my_levels_keep_the_order_they_are_given_and_leave_as_a_pack() {
    let mut driver = given(Lang::En, SHED);
    driver.keys("k").input(Input::Pasted(BARN.into())).keys("k tab e");
    assert_eq!(driver.state()["levels"], json!(["Barn", "The Shed"]));
    driver.press(Action::Arrange).press(Action::MoveOwn(1, 0));
    let mut driver = driver.reopened();
    let events = driver.keys("e").press(Action::ExportPack).events.clone();
    let (_, text) = driver.app.file_to_save(&events).unwrap();
    let source = Source { name: None, bytes: text.into() };
    let start = Start::File { source, options: ReadOptions::default(), is_fresh: false };
    let pack = Driver::started(Lang::En, start).state()["pack"].take();
    assert_eq!(
        [&pack[0]["name"], &pack[0]["author"], &pack[1]["name"]],
        ["The Shed", "李 {}", "Barn"]
    );
}

#[test]
fn a_solution_can_be_tried_or_watched_and_only_watching_is_help() {
    for mut sender in [given(Lang::En, SHED), Driver::at_level(Lang::En, Game::Maze, 18)] {
        let steps = sender.follow_hints_to_the_end().state()["steps"].take();
        let solution = copied(&mut sender, "c");
        let mut friend = given(Lang::En, &solution);
        assert_eq!(
            [&friend.state()["dialog"], &friend.state()["to_beat"]],
            [&json!("solution"), &steps]
        );
        assert!(friend.keys("enter").says(&format!("To beat: {steps}")));
        assert_eq!(
            [&friend.state()["helped"], &friend.state()["steps"]],
            [&json!(false), &json!(0)]
        );

        let mut friend = given(Lang::En, &solution);
        assert!(friend.press(Action::WatchSolution).let_it_play().says(&format!("of {steps}")));
        assert_eq!(friend.reopened().keys("enter").state()["helped"], true);
    }
}

fn false_solution() -> String {
    let content = CodeContent::Deal(Game::Harvest, Deal::Level(&Game::Harvest.levels()[0]));
    let route = vec![crate::base::grid::Direction::Right];
    code::write_parcel(&Parcel { content, credit: Credit::default(), route }).unwrap()
}

#[test]
fn a_route_that_does_not_finish_its_level_is_left_out() {
    let state = given(Lang::En, &false_solution()).state();
    assert!(state["dialog"].is_null() && state["to_beat"].is_null() && state["game"] == "harvest");
}

#[test]
fn copying_a_draft_that_cannot_be_finished_asks_first() {
    let mut driver = given(Lang::En, SHED);
    assert!(copied(&mut driver, "e ctrl+c").contains("MC-"));
    assert!(ruined_draft(Lang::En).keys("ctrl+c").state()["copied"].is_null());
    assert!(
        ruined_draft(Lang::En).keys("ctrl+c").press(Action::CopyAnyway).state()["copied"]
            .is_string()
    );
}

fn ruined_draft(lang: Lang) -> Driver {
    let mut driver = Driver::new(lang);
    driver.app.edit_a_copy("Dry", crate::content::draft::tests::draft(Game::Harvest, "@.1"));
    driver.app.finish_work();
    driver
}

pub(super) fn show_them_all(lang: Lang) {
    let mut driver = given(lang, &format!("{SHED}\n{BARN}"));
    show(show(show(&mut driver).keys("enter")).keys("k")).follow_hints_to_the_end();
    let solution = copied(show(&mut driver), "c");
    show(show(&mut driver).keys("enter").follow_hints_to_the_end().keys("enter"));
    show(show(driver.keys("esc k tab e")).press(Action::Arrange));
    show(show(show(&mut given(lang, &solution)).press(Action::WatchSolution)).keys("esc"));
    show(given(lang, &solution).keys("esc h"));
    show(&mut given(lang, &format!("{} MC-11", copied(&mut given(lang, SHED), "ctrl+c"))));
    show(&mut given(lang, &false_solution()));
    show(&mut given(lang, "#v###\n#..┃#\n#1#@#"));
    show(&mut given(lang, &BARN.repeat(1001)));
    show(ruined_draft(lang).keys("ctrl+c"));
}
