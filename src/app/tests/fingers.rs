//! What every screen must be like for a player who has only fingers.

use super::shapes::{DISPLAYS, PHONE, SIDEWAYS_PHONE, faults_on};
use crate::app::driver::Driver;
use crate::app::view::View;
use crate::app::{App, Input};
use crate::base::geometry::Point;
use crate::base::text::Lang;
use crate::model::action::Action;
use crate::model::event::Event;
use crate::ui::lettering::OVERFLOWS;
use std::cell::RefCell;
use std::collections::BTreeMap;

const OF_KEYS: [&str; 18] = [
    "Space",
    "Enter",
    "Esc",
    "Tab",
    "Ctrl",
    "Shift",
    "Backspace",
    "F1",
    "with the arrows",
    "click",
    "Click",
    "Keys",
    "keys",
    "键",
    "按空格",
    "鼠标",
    "点击",
    "按?",
];

thread_local! {
    /// What [`show_on_every_display`] has found wrong, with the first display on which it did.
    pub(super) static FAULTS: RefCell<BTreeMap<String, String>> = RefCell::default();
}

/// Checks the picture on every display, and that a touch screen names no key.
pub(super) fn show_on_every_display(app: &mut App) {
    let before = app.framebuffer;
    let is_about_keys = app.dialog().is_some_and(|dialog| dialog.name() == "keys");
    for display in DISPLAYS {
        let faults = faults_on(app, display);
        if [PHONE, SIDEWAYS_PHONE].contains(&display) && !is_about_keys {
            let words = words_on(app);
            assert!(OF_KEYS.iter().all(|word| !words.contains(word)), "{words}");
            assert!(app.buttons().iter().all(|button| button.key.is_none()));
            OVERFLOWS.take();
        }
        let place = format!("{:?} {:?}", display.size, app.dialog().map(|dialog| dialog.name()));
        for fault in faults {
            FAULTS.with_borrow_mut(|all| _ = all.entry(fault).or_insert(place.clone()));
        }
    }
    app.framebuffer = before;
    app.is_touch = false;
}

fn phone(mut driver: Driver) -> Driver {
    driver.app.use_display(PHONE);
    driver
}

#[test]
fn the_choice_of_walls_names_its_numbers_without_keys() {
    let mut driver = phone(Driver::new(Lang::En));
    driver.input(Input::Pasted("0001111\n0001111\n0011111\n0000111".into()));
    let labels: Vec<String> = driver.app.buttons().into_iter().map(|button| button.label).collect();
    assert_eq!(labels, ["0 is the wall", "1 is the wall", "Close"]);
}

fn words_on(app: &App) -> String {
    super::texts::words_drawn_by(|| View::new().draw(app, 0))
}

#[test]
fn a_piece_is_tried_on_a_cell_only_while_a_finger_rests_there() {
    let mut driver = phone(Driver::new(Lang::En));
    // Its first piece would cut off the corner in which the cursor begins.
    driver.input(Input::Pasted("MC-C68Q-HJ05-11HG-N".into()));
    let is_warned = |driver: &Driver| words_on(&driver.app).contains("Careful");
    assert!(!is_warned(&driver));
    assert!(is_warned(driver.input(Input::Point(Point::new(90, 160)))));
    assert!(!is_warned(driver.input(Input::Point(Point::new(-1, -1)))));
}

#[test]
fn taking_a_brush_that_turns_tells_how() {
    let mut driver = phone(super::own_maze("#####\n#@.1#\n#####"));
    assert_eq!(driver.keys("e").press(Action::Brush(1)).events, []);
    let tip = Event::Notice("Paint it again to turn it.".into());
    assert_eq!(driver.press(Action::Brush(5)).events, [tip]);
}
