//! Choosing one's own keys.

use super::own_maze;
use crate::app::driver::Driver;
use crate::base::text::Lang;
use crate::model::action::{Action, Scheme};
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
    assert!(driver.texts_drawn().contains(&"R was taken, so now: Restart = Z".into()));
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
