//! The game says what has happened, and what a thing that was tapped needs.

use super::texts::show;
use crate::app::driver::Driver;
use crate::app::reporter::Reporter;
use crate::app::{ExportOutcome, Input};
use crate::base::grid::Cell;
use crate::base::text::{Lang, Text};
use crate::content::deal::{Game, Mode};
use crate::model::action::Action;
use crate::model::event::Event;
use serde_json::Value;

fn state(driver: &Driver) -> Value {
    Reporter::default().line(&driver.app, &driver.events, None)
}

/// Shows a screen, and checks its message.
fn says(driver: &mut Driver, message: String) {
    assert_eq!(state(show(driver))["message"], message);
}

fn show_what_taps_need(lang: Lang) {
    let mut driver = Driver::new(lang);
    driver.input(Input::Pasted(
        "harvest\n###v###\n#.┃...#\n#..1..#\n#...###\n#@..┃##\n#######".into(),
    ));
    let mut tap = |row, col, text: Text| {
        says(driver.click_cell(Cell::new(row, col)), text.translate(lang));
    };
    tap(2, 3, Text::SeedlingNeedsWater);
    tap(4, 4, Text::PushFromBeside);
    tap(0, 3, Text::InletNeedsPiece);
    driver.input(Input::Pasted("harvest\n#v####\n#1#║.#\n#@┃###\n######".into()));
    let mut tap = |row, col, text: Text| {
        says(driver.click_cell(Cell::new(row, col)), text.translate(lang));
    };
    tap(2, 2, Text::PieceHasNoRoom);
    tap(1, 3, Text::StoneStays);
    tap(1, 4, Text::NoWalkThere);

    let mut driver = Driver::new(lang);
    driver.press(Action::Choose(Game::Canal, Mode::Level)).click("4");
    says(&mut driver, Text::LevelIsLocked.translate_with(lang, &[&1]));
    driver.keys("esc").press(Action::Choose(Game::Maze, Mode::Daily)).click("26");
    says(&mut driver, Text::DayIsToCome.translate(lang));
}

fn show_what_was_copied(lang: Lang) {
    for (copies_links, [before, after]) in [
        (false, [Text::Copied, Text::CopiedResult]),
        (true, [Text::CopiedLink, Text::CopiedResultLink]),
    ] {
        let mut driver = Driver::at_level(lang, Game::Maze, 1);
        driver.app.page_address = copies_links.then(|| "https://example.org/".into());
        let line = state(driver.keys("ctrl+c"));
        let name = line["copied"].as_str().unwrap().split(" · ").nth(1).unwrap();
        let code = line["code"].as_str().unwrap();
        says(&mut driver, before.translate_with(lang, &[&name, &code]));
        driver.walk_the_best_route().keys("ctrl+c");
        says(&mut driver, after.translate_with(lang, &[&name, &code]));
    }
}

fn show_sharing(lang: Lang) {
    let mut driver = Driver::at_level(lang, Game::Maze, 1);
    driver.app.host.can_share = true;
    let [Event::Shared(text)] = &show(&mut driver).press(Action::Share).events.clone()[..] else {
        panic!("sharing must not claim to have copied");
    };
    assert_eq!(driver.keys("ctrl+c").events[0], Event::Copied(text.clone()));
    assert!(matches!(driver.walk_the_best_route().keys("c").events[..], [Event::Shared(_)]));
    assert!(matches!(driver.input(Input::NotShared).events[0], Event::Copied(_)));
    assert!(driver.app.buttons().iter().any(|button| button.action == Action::Copy));
}

fn show_what_keeps_progress(lang: Lang) {
    let mut driver = Driver::new(lang);
    driver.app.host.may_lose_save = true;
    for advice in [Text::KeepByExporting, Text::KeepByInstalling] {
        driver.app.advise(advice);
        says(driver.input(Input::Beat), advice.translate(lang));
    }
    let (name, text) = ("maze-and-canal-2026-12-25.json".into(), "the progress".into());
    show(show(driver.keys("o")).input(Input::Exported(ExportOutcome::Offered { name, text })));
    assert_eq!(state(&driver)["message"], Value::Null);
    assert_eq!(state(show(driver.press(Action::CopyDownload)))["copied"], "the progress");
}

pub(super) fn show_them_all(lang: Lang) {
    show_sharing(lang);
    show_what_keeps_progress(lang);
    show_what_taps_need(lang);
    show_what_was_copied(lang);
}

#[test]
fn a_tap_is_told_what_a_seedling_a_piece_or_a_locked_level_needs() {
    show_what_taps_need(Lang::En);
}

#[test]
fn a_broken_code_gets_a_dialog_and_still_a_message() {
    let mut driver = Driver::at_level(Lang::En, Game::Maze, 1);
    let line = state(driver.input(Input::Pasted("MC-911H-2D".into())));
    assert_eq!(line["dialog"], "broken_code");
    assert_eq!(line["message"], Text::BadCode.translate(Lang::En));
    assert_eq!(driver.keys("enter").dialog_name(), None);
}

#[test]
fn classics_notice_names_the_button_that_brings_the_digits_back() {
    for lang in Lang::ALL {
        let mut driver = super::classic(Game::Maze, 1);
        driver.app.lang = lang;
        driver.app.is_touch = true;
        let buttons = driver.keys("space").app.buttons();
        let again = buttons.iter().find(|button| button.action == Action::Restart).unwrap();
        assert!(driver.texts_drawn().concat().contains(&format!("“{}”", again.label)));
    }
}

#[test]
fn the_name_field_edits_at_its_caret_and_counts_to_its_limit() {
    let mut driver = Driver::new(Lang::En);
    driver.keys("e").press(Action::NewLevel(Game::Maze));
    assert_eq!(driver.keys("r backspace").app.typed_text(), Some(""));
    assert_eq!(driver.keys("a c d left backspace b").app.typed_text(), Some("abd"));
    assert!(driver.texts_drawn().contains(&"3/40".into()));
    driver.input(Input::Pasted("渠".repeat(50)));
    assert_eq!(driver.app.typed_text(), Some(&*format!("ab{}d", "渠".repeat(37))));
    assert!(driver.texts_drawn().contains(&"40/40".into()));
    driver.input(Input::Selected(1..39)).keys("x");
    assert_eq!(driver.app.typed_text(), Some("axd"));
}
