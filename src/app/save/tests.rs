use super::saved_rounds::{MAX_LARGE_BOARDS, MAX_ROUNDS};
use super::{MAIN, Parts, parse};
use crate::app::driver::Driver;
use crate::app::reporter::Reporter;
use crate::app::tests::monkey::{Monkey, check_invariants};
use crate::app::tests::own_maze;
use crate::app::{Input, Progress, Start};
use crate::base::text::{Lang, Text};
use crate::content::deal::{Deal, Game, Mode, Seed};
use crate::model::action::Action;
use crate::model::event::Event;
use crate::model::save_error::Damage;
use crate::testing::seeded;
use proptest::prelude::*;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::sync::Arc;

const FORMAT_1: &str = include_str!("../../../tests/fixtures/save-v1.json");
/// Played and written with the program of commit 0b029a6.
const RELEASED: &str = include_str!("../../../tests/fixtures/save-v1-played.json");
const FORMAT_2: &str = include_str!("../../../tests/fixtures/save-v2-parts.json");
const FORMAT_3: &str = include_str!("../../../tests/fixtures/save-v3-parts.json");

fn open(parts: Parts) -> (Driver, Vec<Damage>) {
    let mut damage = Vec::new();
    (Driver::resuming(Progress::open(parts, "test".into(), &mut damage), Lang::En), damage)
}

fn open_main(main: Value) -> (Driver, Vec<Damage>) {
    open([(MAIN.into(), main.into())].into())
}

fn format_2() -> Parts {
    parts_of(FORMAT_2)
}

fn parts_of(text: &str) -> Parts {
    let parts: BTreeMap<String, Value> = serde_json::from_str(text).unwrap();
    parts.into_iter().map(|(name, part)| (name, part.into())).collect()
}

/// Every round, each played through and written out again.
fn rounds(driver: &mut Driver) -> Vec<Value> {
    let saved_rounds = &mut driver.app.progress.saved_rounds;
    saved_rounds
        .names()
        .iter()
        .filter_map(|name| saved_rounds.restore(name, &mut Vec::new())?.saved())
        .collect()
}

#[test]
fn a_save_of_format_1_opens_whole() {
    for old in [FORMAT_1, RELEASED].map(|text| parse(text.as_bytes())) {
        let (mut driver, damage) = open_main(old.clone());
        let mut driver = driver.reopened();
        assert_eq!(damage, []);
        let (progress, main) = (&driver.app.progress, &driver.app.progress.main);
        for (name, setting) in old["settings"].as_object().unwrap() {
            assert_eq!(&main["settings"][name], setting);
        }
        assert_eq!(
            [&main["modes"]["maze"], &main["modes"]["canal"]],
            [&old["maze_mode"], &old["canal_mode"]]
        );
        let records = super::records::summary(&progress.records);
        for (name, record) in old["records"].as_object().unwrap() {
            for (field, value) in record.as_object().unwrap() {
                assert_eq!(&records[name][field], value);
            }
        }
        let (new, list) =
            (rounds(&mut driver), |field: &str| old[field].as_array().unwrap().clone());
        let old = [list("mazes"), list("puzzles"), vec![old["canal"].clone()]].concat();
        assert_eq!((old.len(), new.len()), (9, 9));
        assert!(old.iter().all(|round| new.contains(round)));
    }
}

#[test]
fn a_save_of_format_2_opens_whole() {
    let (mut driver, damage) = open(format_2());
    let (mut migrated, _) = open_main(parse(FORMAT_1.as_bytes()));
    assert_eq!((damage, rounds(&mut driver)), (vec![], rounds(&mut migrated)));
    assert!(driver.app.progress.contents() == migrated.app.progress.contents());
    assert!(driver.app.progress.take_changes().keys().eq([MAIN]), "only the main part is migrated");
    let coins = &format_2()["canal-classic"]["round"]["coins"];
    assert_eq!(&json!(driver.app.progress.records.coins()), coins);
}

#[test]
fn a_save_of_format_3_opens_whole_and_unchanged() {
    let (mut driver, damage) = open(parts_of(FORMAT_3));
    assert_eq!(
        (damage, rounds(&mut driver).len()),
        (vec![], FORMAT_3.matches("\"opened\"").count())
    );
    let progress = &mut driver.app.progress;
    assert!(progress.take_changes().is_empty() && progress.library.can_restore());
    assert_eq!(progress.export()["parts"][MAIN], *parts_of(FORMAT_3)[MAIN]);
    assert_eq!(
        (progress.records.coins(), progress.records.best_routes["maze-level-1"].helped),
        (7, true)
    );
}

#[test]
fn one_wrong_field_resets_only_its_own_part() {
    let maze = Damage::Round(Game::Maze, Mode::Classic);
    let canal = Damage::Round(Game::Canal, Mode::Classic);
    let [maze_level, puzzle] =
        [Game::Maze, Game::Canal].map(|game| Damage::Round(game, Mode::Level));
    let edits = [
        ("/mazes/0/round/player", json!([0, 0]), maze),
        ("/mazes/0/round/start", json!([-5, 9999]), maze),
        ("/mazes/0/round/map/3", json!("#"), maze),
        ("/mazes/0/round/digits/0", json!([0, 0, 1]), maze),
        ("/mazes/0/round/best", json!("D"), maze),
        ("/mazes/0/round/attempt/history", json!("UUUU"), maze),
        ("/mazes/1/round/attempt/done", json!(999), maze_level),
        ("/mazes/1/round/attempt/deal", json!({"level": 0}), maze_level),
        ("/canal/queue/0", json!(99), canal),
        ("/canal/field/0/0", json!(99), canal),
        ("/canal/field/0/0", json!(-1), canal),
        ("/canal/cursor", json!([6, 0]), canal),
        ("/canal/coins", json!(-1), canal),
        ("/canal/outcome", json!({"won": [0, 0, 0]}), canal),
        ("/puzzles/0/solution/0/0", json!(1), puzzle),
        ("/puzzles/0/attempt/history", json!("9,9,1"), puzzle),
        ("/records/maze_stars/levels/1/alone", json!(4), Damage::Part(Text::SomeRecord)),
        ("/records/maze_rounds", json!("many"), Damage::Part(Text::SomeRecord)),
        ("/records/canal_wins/alone", json!(7), Damage::Part(Text::SomeRecord)),
        ("/settings/volume", json!(50), Damage::Part(Text::Volume)),
        ("/maze_mode", json!(3), Damage::Part(Text::LastMode)),
    ];
    for (place, value, expected) in edits {
        let mut save = parse(FORMAT_1.as_bytes());
        *save.pointer_mut(place).unwrap() = value;
        let (mut driver, damage) = open_main(save);
        assert_eq!(damage, [expected], "{place}");
        let mut driver = driver.reopened();
        assert!(
            rounds(&mut driver).len() >= if matches!(expected, Damage::Round(..)) { 8 } else { 9 }
        );
        let Progress { settings, records, .. } = &driver.app.progress;
        assert_eq!(
            (settings.lang, records.counts().maze_at_par.helped),
            (Some(Lang::Zh), 1),
            "{place}"
        );
    }
}

#[test]
fn a_damaged_round_is_named_and_kept_when_it_is_opened_and_its_coins_stay() {
    let mut parts = format_2();
    let round = &mut Arc::make_mut(parts.get_mut("canal-classic").unwrap())["round"];
    (round["cursor"], round["coins"]) = (json!([9, 9]), json!(77));
    let original = round.clone();
    let (mut driver, _) = open(parts);
    assert_eq!(driver.start(Start::Resume(Game::Canal, Mode::Classic)).canal().rules.coins, 77);
    assert!(
        matches!(&driver.events[0], Event::Warning(text) if text.contains("a round of Canal (Classic)"))
    );
    assert!(
        driver.app.progress.take_changes().into_values().flatten().any(|part| *part == original)
    );
}

#[test]
fn what_a_later_release_adds_is_kept() {
    let mut parts = format_2();
    let main = Arc::make_mut(parts.get_mut(MAIN).unwrap());
    let places = ["/settings/zoom", "/records/chess_stars", "/modes/chess", "/shelves"];
    (
        main["settings"]["zoom"],
        main["records"]["chess_stars"],
        main["modes"]["chess"],
        main["shelves"],
    ) = (json!(7), json!(7), json!(7), json!(7));
    parts.insert("chess-level-1".into(), json!({"opened": 1}).into());
    let (mut driver, damage) = open(parts);
    let changes = driver.keys("m 1").follow_hints_to_the_end().app.progress.take_changes();
    assert!(damage.is_empty() && !changes.contains_key("chess-level-1"));
    assert_eq!(
        places.map(|place| changes[MAIN].as_ref().unwrap().pointer(place)),
        [Some(&json!(7)); 4]
    );
}

fn corridor(length: usize, walls: usize) -> String {
    format!("{}#@{}1#", format!("{}\n", "#".repeat(length + 4)).repeat(walls), ".".repeat(length))
}

#[test]
fn a_step_changes_only_its_own_round_and_not_a_large_board() {
    let mut driver = own_maze(&corridor(200, 200));
    driver.app.progress.take_changes();
    let step = driver.keys("right").app.progress.take_changes();
    assert!(step.len() == 1 && step.values().flatten().all(|part| part.to_string().len() < 400));
    driver.keys("tab 2").app.progress.take_changes();
    assert!(driver.keys("down").app.progress.take_changes().keys().eq(["canal-classic"]));
    assert!(driver.keys("h h").app.progress.take_changes().is_empty());

    let mut driver = own_maze(&corridor(200, 200));
    assert_eq!(driver.keys("right").reopened().keys("1").maze().round.walk().steps, 1);
}

#[test]
fn past_a_limit_the_oldest_unfinished_round_goes() {
    for (limit, walls) in [(MAX_ROUNDS, 1), (MAX_LARGE_BOARDS, 900)] {
        let mut driver = Driver::new(Lang::En);
        let mut open = |length: usize, keys| {
            driver
                .input(Input::Pasted(corridor(length + 5, walls)))
                .keys(keys)
                .maze()
                .round
                .walk()
                .steps
        };
        for length in 0..=limit {
            open(length, "right");
        }
        assert_eq!([open(1, ""), open(0, "")], [1, 0]);
    }
}

#[test]
fn the_save_stays_small_after_100_000_rounds() {
    let mut driver = Driver::dealt(Lang::En, Game::Maze, Deal::Classic { seed: Seed(1), round: 1 });
    for _ in 0..100_000 {
        driver.walk_the_best_route();
    }
    assert_eq!(driver.app.progress.records.counts().maze_rounds.alone, 100_000);
    let parts = driver.app.progress.take_changes().into_values().flatten();
    assert!(parts.map(|part| part.to_string().len()).sum::<usize>() < 3000);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn saving_and_loading_at_any_move_changes_nothing_that_follows(seed: u64, moves in 0..400) {
        let (mut monkey, mut first) = (Monkey::new(seed), Driver::new(Lang::En));
        for _ in 0..moves {
            first.input(monkey.next(&first.app, &first.events)).app.is_quitting = false;
        }
        let game = first.app.round().map_or(Game::Maze, |screen| screen.game());
        // The editor's undo history is not saved.
        first.keys("tab").app.closed_editors.clear();
        let mut second = first.reopened();
        // A new run has its own seed for deals not yet begun, and its own account.
        second.app.seed = first.app.seed;
        second.app.progress.run = first.app.progress.run.clone();
        for driver in [&mut first, &mut second] {
            driver.keys("tab").app.dispatch(Action::Enter(game));
            driver.app.finish_work();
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
    fn no_changed_number_or_symbol_causes_a_panic(at in 0..FORMAT_1.len(), symbol in "[0-9#.UDLR!~=-]|99999") {
        let (before, after) = FORMAT_1.as_bytes().split_at(at);
        let (mut driver, _) = open_main(parse(&[before, symbol.as_bytes(), &after[1..]].concat()));
        check_invariants(&driver.keys("1 down z y enter tab 2 space z ?").app);
        driver.reopened();
    }

    #[test]
    fn no_field_of_another_type_causes_a_panic(picks: [usize; 6], wrong in 0..5usize) {
        let mut save = parse(FORMAT_2.as_bytes());
        let mut field = &mut save;
        for pick in &picks[..1 + picks[0] % 5] {
            if field.as_object().is_some_and(|fields| !fields.is_empty()) {
                let fields = field.as_object_mut().unwrap();
                let is_main = fields.contains_key(MAIN) && pick % 2 == 0;
                let index = if is_main { fields.len() - 1 } else { pick / 7 % fields.len() };
                field = fields.values_mut().nth(index).unwrap();
            }
        }
        *field = [json!(null), json!(-1), json!("x"), json!([1]), json!({"x": []})][wrong].clone();
        let parts = save.as_object().unwrap().iter().map(|(name, part)| (name.clone(), part.clone().into()));
        let (mut driver, _) = open(parts.collect());
        check_invariants(&driver.keys("1 down m tab 2 space z").app);
        driver.app.progress.take_changes();
    }
}
