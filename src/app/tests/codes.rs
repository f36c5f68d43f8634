//! Sending a level of one's own.

use super::own_maze;
use crate::app::Input;
use crate::app::driver::Driver;
use crate::app::reporter::Reporter;
use crate::base::grid::{Grid, Size};
use crate::base::text::Lang;
use crate::content::code;
use crate::content::deal::Game;
use crate::content::draft::Draft;
use crate::content::read::Source;
use crate::model::event::Event;
use crate::rules::maze::generate;
use serde_json::Value;

fn state(driver: &Driver) -> Value {
    Reporter::default().line(&driver.app, &driver.events, None)
}

#[test]
fn a_files_code_rebuilds_the_level_and_its_par() {
    for text in [
        "#########\n#H>~~=1.#\n#^#####v#\n#...<...#\n#########",
        "1111111\n1PE0CC1\n1111111",
        Game::Harvest.levels()[20].text,
    ] {
        let mut sender = own_maze(text);
        let sent = state(sender.keys("ctrl+c"));
        assert!(sent["message"].as_str().unwrap().ends_with(sent["code"].as_str().unwrap()));
        let got = state(
            Driver::new(Lang::En).input(Input::Pasted(sent["copied"].as_str().unwrap().into())),
        );
        for field in ["map", "player", "digits", "home", "pieces", "par", "code"] {
            assert_eq!(got[field], sent[field], "{field}");
        }
    }
}

#[test]
fn a_levels_name_goes_with_its_code_unless_it_looks_like_one() {
    for (name, sent_as) in [("水渠 two", "水渠 two"), ("MC-911H-2C", "Your maze"), ("MC", "MC")]
    {
        let source = Source { name: Some(name.into()), bytes: "#####\n#@.1#\n#####".into() };
        let sent = state(Driver::new(Lang::En).input(Input::File(Ok(source))).keys("ctrl+c"));
        let copied = sent["copied"].as_str().unwrap();
        assert_eq!(copied, format!("Number Maze · {sent_as} · {}", sent["code"].as_str().unwrap()));
        assert_eq!(state(Driver::new(Lang::En).input(Input::Pasted(copied.into())))["par"], 2);
    }
}

#[test]
fn a_code_whose_level_cannot_be_finished_says_so_at_once() {
    for row in ["@.#1", "@...", "1<@>2"] {
        let draft =
            Draft::new(Game::Maze, Grid::from_rows(&[row.chars().collect()]).unwrap()).unwrap();
        let mut driver = Driver::new(Lang::En);
        assert_eq!(
            driver.input(Input::Pasted(code::write_level(&draft).unwrap())).dialog_name(),
            Some("refusal"),
            "{row}"
        );
    }
}

#[test]
fn a_maze_too_large_for_a_code_offers_its_file() {
    let text = Draft::of_maze(&generate::random(1, Size::new(71, 71))).text();
    let mut driver = own_maze(&text);
    assert!(state(driver.keys("ctrl+c"))["code"].is_null());
    assert_eq!(driver.keys("enter").events, [Event::WantsLevelFile(text)]);
}

#[test]
fn a_large_level_without_water_is_refused_within_one_slice() {
    let mut driver = Driver::new(Lang::En);
    driver.app.handle(Input::Pasted(
        "harvest\n........1\n.┏┓┗┛━┃..\n.........\n..╋┳┻....\n@........".into(),
    ));
    driver.app.work(crate::app::jobs::SLICE);
    assert_eq!(driver.dialog_name(), Some("refusal"));
}
