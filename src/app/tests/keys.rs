//! Choosing one's own keys.

use super::{classic, own_maze};
use crate::app::driver::Driver;
use crate::base::text::Lang;
use crate::content::deal::Game;
use crate::model::action::{Action, Scheme};
use crate::model::event::Event;
use crate::model::keymap::Keymap;

#[test]
fn a_clash_is_shown_and_settled_and_the_keys_in_force_are_named_and_saved() {
    let mut driver = own_maze("#######\n#1@>.2#");
    driver
        .keys("o")
        .press(Action::Keys)
        .press(Action::UseScheme(Scheme::Wasd))
        .click("Undo")
        .keys("r");
    assert!(driver.texts_drawn().contains(&"R was taken, so now: Restart = Z, Name = Z".into()));
    let mut driver = driver.reopened();
    let texts = driver.keys("1 d").texts_drawn();
    assert!(
        texts.iter().any(|text| text.ends_with("R takes a step back, Z restarts.")),
        "{texts:?}"
    );
    assert!(driver.keys("h").texts_drawn().contains(&"WASD".into()));
    assert_eq!(driver.keys("esc r").maze().round.walk().steps, 0);
}

#[test]
fn a_key_that_is_no_letter_leaves_the_command_as_it_was() {
    let mut driver = Driver::new(Lang::En);
    driver.keys("o").press(Action::Keys).click("Undo").keys("esc");
    assert_eq!(
        (driver.dialog_name(), &driver.app.progress.settings.keymap),
        (Some("keys"), &Keymap::default())
    );
}

#[test]
fn a_key_that_does_nothing_says_why() {
    let said = |mut driver: Driver, keys| match &driver.keys(keys).events[..] {
        [Event::NoEffectReason(text)] => text.clone(),
        events => panic!("{keys}: {events:?}"),
    };
    for game in [Game::Maze, Game::Canal] {
        assert_eq!(said(classic(game, 1), "z"), "Classic has no undo. Levels and dailies have.");
        assert_eq!(said(Driver::at_level(Lang::En, game, 1), "z"), "There is nothing to undo.");
        for key in ["w", "a", "d"] {
            assert!(said(classic(game, 1), key).contains("press O for Settings"));
        }
    }
    assert_eq!(said(classic(Game::Maze, 1), "t"), "T is “Discard”, which this mode does not have.");
}
