use super::*;
use crate::app::Start;
use crate::app::driver::Driver;
use crate::app::reporter::Reporter;
use crate::app::tests::monkey::{Monkey, check_invariants};
use crate::base::text::Lang;
use crate::content::deal::{Deal, Game, Mode, Seed};
use crate::model::action::Action;
use crate::testing::{level, seeded};
use proptest::prelude::*;
use serde_json::{Value, json};

const VERSION_1: &str = include_str!("../../../tests/fixtures/save-v1.json");

fn reloaded(progress: &Progress) -> Progress {
    read(&Save::of(progress).to_json()).unwrap()
}

#[test]
fn the_version_1_fixture_opens_whole() {
    let progress = read(VERSION_1.as_bytes()).unwrap();
    assert_eq!((progress.screens.len(), progress.settings.lang), (9, Some(Lang::Zh)));
    assert_eq!(progress.records.stars(Game::Maze).of(level(Game::Maze, 1)).helped, 3);
    let written: Value = serde_json::from_slice(&Save::of(&progress).to_json()).unwrap();
    assert_eq!(written, serde_json::from_str::<Value>(VERSION_1).unwrap());
}

#[test]
fn impossible_saves_are_damaged() {
    let edits = [
        ("/mazes/0/round/player", json!([0, 0])),
        ("/mazes/0/round/start", json!([-5, 9999])),
        ("/mazes/0/round/map/3", json!("#")),
        ("/mazes/0/round/digits/0", json!([0, 0, 1])),
        ("/mazes/0/round/best", json!("D")),
        ("/mazes/0/round/attempt/history", json!("UUUU")),
        ("/mazes/1/round/attempt/done", json!(999)),
        ("/mazes/1/round/attempt/deal", json!({"level": 0})),
        ("/canal/queue/0", json!(99)),
        ("/canal/field/0/0", json!(99)),
        ("/canal/field/0/0", json!(-1)),
        ("/canal/cursor", json!([6, 0])),
        ("/canal/coins", json!(-1)),
        ("/canal/outcome", json!({"won": [0, 0, 0]})),
        ("/puzzles/0/solution/0/0", json!(1)),
        ("/puzzles/0/attempt/history", json!("9,9,1")),
        ("/records/maze_stars/levels/1/alone", json!(4)),
        ("/settings/volume", json!(200)),
        ("/version", json!(0)),
    ];
    for (place, value) in edits {
        let mut save: Value = serde_json::from_str(VERSION_1).unwrap();
        *save.pointer_mut(place).unwrap() = value;
        assert_eq!(read(save.to_string().as_bytes()).err(), Some(Unreadable::Damaged), "{place}");
    }
}

#[test]
fn the_save_stays_small_after_100_000_rounds() {
    let mut driver = Driver::started(
        Lang::En,
        Start::Fresh(Game::Maze, Deal::Classic { seed: Seed(1), round: 1 }),
    );
    for _ in 0..100_000 {
        driver.walk_the_best_route();
    }
    assert_eq!(driver.app.progress.records.maze_rounds.alone, 100_000);
    assert!(Save::of(&driver.app.progress).to_json().len() < 3000);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn saving_and_loading_at_any_move_changes_nothing_that_follows(seed: u64, moves in 0..400) {
        let (mut monkey, mut first) = (Monkey::new(seed), Driver::new(Lang::En));
        for _ in 0..moves {
            first.input(monkey.next(&first.app, &first.events)).app.is_quitting = false;
        }
        // Practice is never saved, and a new run has its own seed for deals not yet begun.
        first.app.progress.screens.remove(&(Game::Canal, Mode::Practice));
        let game = first.app.screen().map_or(Game::Maze, |screen| screen.game());
        let mut second = Driver::resuming(reloaded(&first.app.progress), first.app.lang);
        second.app.seed = first.app.seed;
        for driver in [&mut first, &mut second] {
            driver.keys("tab").press(Action::Enter(game));
        }
        for _ in 0..200 {
            let input = monkey.next(&first.app, &first.events);
            let [ours, theirs] = [&mut first, &mut second].map(|driver| {
                driver.input(input.clone()).app.is_quitting = false;
                Reporter::default().line(&driver.app, &driver.events, None)
            });
            prop_assert_eq!(ours, theirs);
        }
        prop_assert_eq!(first.app.progress.snapshot(), second.app.progress.snapshot());
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_changed_number_or_symbol_causes_a_panic(at in 0..VERSION_1.len(), symbol in "[0-9#.UDLR!~=-]|99999") {
        let (before, after) = VERSION_1.as_bytes().split_at(at);
        if let Ok(progress) = read(&[before, symbol.as_bytes(), &after[1..]].concat()) {
            let mut driver = Driver::resuming(progress, Lang::En);
            check_invariants(&driver.keys("1 down z y enter tab 2 space z ?").app);
        }
    }
}
