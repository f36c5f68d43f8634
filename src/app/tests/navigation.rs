//! A browser's Back and Reload, from every scene.

use crate::app::driver::Driver;
use crate::app::save::bundle;
use crate::app::scenes::scenes;
use crate::app::{Input, Progress};
use crate::base::text::Lang;
use crate::content::deal::{Deal, Game, Mode, Seed};
use crate::model::action::Action;

fn reloaded(driver: &mut Driver) -> Driver {
    let bookmark = serde_json::to_string(&driver.app.bookmark()).unwrap();
    let parts = bundle::unpack(&driver.app.progress.export()).unwrap();
    let mut again = Driver::resuming(Progress::open(parts, "2".into(), &mut Vec::new()), Lang::En);
    again.input(Input::ReturnTo(serde_json::from_str(&bookmark).unwrap()));
    again
}

#[test]
fn each_back_comes_one_step_nearer_to_the_title_screen() {
    for mut scene in scenes(Lang::En).into_iter().filter(|scene| !scene.driver.app.is_quitting) {
        for depth in (0..scene.driver.app.depth()).rev() {
            assert_eq!(scene.driver.input(Input::Back).app.depth(), depth, "{}", scene.name);
        }
        assert!(scene.driver.app.shows_title() && scene.driver.app.dialog().is_none());
    }
}

#[test]
fn a_reload_comes_back_to_the_same_place_from_every_scene() {
    for mut scene in scenes(Lang::En) {
        let again = reloaded(&mut scene.driver);
        assert_eq!(again.app.bookmark(), scene.driver.app.bookmark(), "{}", scene.name);
    }
}

#[test]
fn a_reload_keeps_the_position_the_result_and_the_dialogs() {
    let scripts: [fn(&mut Driver) -> &mut Driver; 6] = [
        |driver| driver.keys("3 right o h"),
        |driver| driver.press(Action::Resume(Game::Maze, Mode::Level)).follow_hints_to_the_end(),
        |driver| driver.press(Action::Choose(Game::Harvest, Mode::Level)),
        |driver| driver.press(Action::Choose(Game::Canal, Mode::Daily)),
        |driver| driver.keys("e").press(Action::NewLevel(Game::Maze)).keys("]"),
        |driver| driver.keys("e"),
    ];
    for script in scripts {
        let mut driver = Driver::new(Lang::En);
        let before = script(&mut driver).state();
        let again = reloaded(&mut driver);
        assert_eq!(again.app.depth(), driver.app.depth());
        for field in ["game", "mode", "dialog", "map", "player", "steps", "result"] {
            assert_eq!(again.state()[field], before[field], "{field} of {before}");
        }
    }
}

#[test]
fn a_reload_deals_a_practice_round_again() {
    let classic = Driver::dealt(Lang::En, Game::Canal, Deal::Classic { seed: Seed(3), round: 1 });
    let code = classic.state()["code"].as_str().unwrap().to_owned();
    let again = reloaded(Driver::new(Lang::En).input(Input::Fragment(code.clone())));
    assert_eq!([&again.state()["mode"], &again.state()["code"]], ["practice", &code]);
}

#[test]
fn a_fragment_that_is_no_code_is_ignored_and_a_broken_code_is_named() {
    for fragment in ["_=_", "top", "access_token=abc&expires=1", "/", "a\nb\nc", "MC"] {
        let mut driver = Driver::new(Lang::En);
        assert_eq!(driver.input(Input::Fragment(fragment.into())).events, []);
        assert_eq!(driver.app.depth(), 0, "{fragment}");
    }
    let mut driver = Driver::new(Lang::En);
    driver.input(Input::Fragment("MC-C68Q-HJ05-11H".into()));
    assert_eq!(driver.state()["dialog"], "broken_code");
}
