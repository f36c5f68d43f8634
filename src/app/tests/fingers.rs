//! What every screen must be like for a player who has only fingers.

use crate::app::driver::Driver;
use crate::app::view::View;
use crate::app::{App, Input};
use crate::base::geometry::{Point, screen_filling};
use crate::base::text::Lang;
use crate::model::action::Action;
use crate::model::event::Event;
use crate::ui::button::{BUTTON_HEIGHT, Button};
use crate::ui::layout::MIN_TOUCH_SIZE;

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

/// On a phone, upright and on its side, no key is named and every button is whole and large enough.
pub(super) fn show_to_a_finger(app: &mut App) {
    // Only a key leads to the dialog about keys.
    if app.dialog().is_some_and(|dialog| dialog.name() == "keys") {
        return;
    }
    let before = app.framebuffer;
    app.is_touch = true;
    // On its side a phone has the buttons of a desktop, which `docs/web.md` states as a limit.
    for (screen, least) in [
        (screen_filling(390.0, 844.0), MIN_TOUCH_SIZE),
        (screen_filling(390.0, 650.0), MIN_TOUCH_SIZE),
        (screen_filling(844.0, 390.0), BUTTON_HEIGHT),
    ] {
        app.framebuffer = screen;
        let words = words_on(app);
        assert!(OF_KEYS.iter().all(|word| !words.contains(word)), "{words}");
        for Button { rect, label, key, action, .. } in app.buttons() {
            assert_eq!(key, None, "{action:?} {label}");
            assert!(rect.w.min(rect.h) >= least, "{action:?} {label} is small: {rect:?}");
            assert_eq!(screen.intersection(rect), rect, "{action:?} {label} is clipped");
        }
    }
    app.framebuffer = before;
    app.is_touch = false;
}

fn phone(mut driver: Driver) -> Driver {
    (driver.app.framebuffer, driver.app.is_touch) = (screen_filling(390.0, 844.0), true);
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
    assert!(is_warned(driver.input(Input::Point(Point::new(88, 200)))));
    assert!(!is_warned(driver.input(Input::Point(Point::new(-1, -1)))));
}

#[test]
fn taking_a_brush_that_turns_tells_how() {
    let mut driver = phone(super::own_maze("#####\n#@.1#\n#####"));
    assert_eq!(driver.keys("e").press(Action::Brush(1)).events, []);
    let tip = Event::Notice("Paint it again to turn it.".into());
    assert_eq!(driver.press(Action::Brush(5)).events, [tip]);
}
