//! The map of Harvest's levels.

use super::shapes::DISPLAYS;
use crate::app::Input;
use crate::app::driver::Driver;
use crate::app::scenes::having_solved;
use crate::app::view::View;
use crate::base::text::Lang;
use crate::content::deal::{Deal, Game, Mode};
use crate::model::action::Action;
use crate::screens::valley::centre_of;
use std::collections::BTreeSet;

fn valley(solved: usize) -> Driver {
    let mut driver = having_solved(Lang::En, solved);
    driver.press(Action::Choose(Game::Harvest, Mode::Level));
    driver
}

fn tap(driver: &mut Driver, field: usize) -> &mut Driver {
    driver.input(Input::Click(centre_of(field, driver.app.context()).moved(5, -5)))
}

fn deal_of(field: usize) -> Option<Deal> {
    Some(Deal::Level(&Game::Harvest.levels()[field]))
}

#[test]
fn a_tap_brings_the_smiley_to_a_watered_field_and_a_second_plays_it() {
    for display in DISPLAYS {
        let mut driver = valley(3);
        driver.app.use_display(display);
        assert_eq!(tap(&mut driver, 40).state()["field_in_hand"], 5, "it stays where it stood");
        assert!(driver.state()["message"].to_string().contains("No water"));
        assert!(tap(&mut driver, 4).says("Carry It"));
        assert_eq!(tap(&mut driver, 4).app.round().map(|round| round.deal()), deal_of(4));
    }
}

#[test]
fn a_round_that_waits_in_a_dry_field_can_be_taken_up_from_the_map() {
    let mut driver = valley(0);
    for field in [20, 0] {
        driver.app.dispatch(Action::Start(Game::Harvest, deal_of(field).unwrap()));
        let step = driver.keys("?").state()["hint"].as_str().unwrap().to_owned();
        driver.keys(&step);
    }
    driver.keys("p");
    assert_eq!(tap(&mut driver, 21).state()["field_in_hand"], 1);
    tap(&mut driver, 20);
    assert_eq!(tap(&mut driver, 20).app.round().map(|round| round.deal()), deal_of(20));
    assert_eq!(driver.state()["steps"], 1);
}

#[test]
fn the_arrows_reach_every_open_field_and_no_other_and_enter_plays_it() {
    for (solved, open) in [(0, 2), (23, 26), (72, 72)] {
        for display in [DISPLAYS[0], DISPLAYS[11]] {
            let mut driver = valley(solved);
            driver.app.use_display(display);
            let mut reached = BTreeSet::new();
            let mut to_do = vec![solved % 72];
            while let Some(field) = to_do.pop() {
                for key in ["up", "down", "left", "right"] {
                    driver.app.dispatch(Action::Visit(field));
                    let number = driver.keys(key).state()["field_in_hand"].as_u64().unwrap();
                    let next =
                        Game::Harvest.place_of(Game::Harvest.level(number as u32).unwrap()) - 1;
                    to_do.extend(reached.insert(next).then_some(next));
                }
            }
            assert_eq!(reached, BTreeSet::from_iter(0..open));
        }
    }
    assert_eq!(valley(0).keys("down enter").app.round().map(|round| round.deal()), deal_of(1));
}

#[test]
fn a_field_blooms_once_when_the_valley_is_next_seen() {
    let moves = |driver: &Driver| {
        let mut view = View::new();
        view.observe(&driver.events, 0);
        let [first, last] = [0, 3000].map(|now| {
            view.draw(&driver.app, now);
            view.canvas.clone()
        });
        first.changed_rows(&last).is_some()
    };
    let mut driver = valley(0);
    assert!(!moves(&driver));
    assert!(moves(driver.keys("enter right right right p")));
    assert!(!moves(driver.keys("esc p")));
}
