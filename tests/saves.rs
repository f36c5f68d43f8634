//! Saving, as the real program does it.

mod common;

use common::{Game, failure, headless, program, run, wait_until};
use serde_json::{Value, json};
use std::path::Path;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};
use tempfile::tempdir;

fn saving_in(folder: &Path, arguments: &str) -> Command {
    let mut command = program(arguments);
    command.args(["--lang", "en", "--data-dir"]).arg(folder);
    command
}

#[test]
fn each_game_and_mode_resumes_where_it_was_left_with_its_undo() {
    let folder = tempdir().unwrap();
    let modes = ["classic", "level", "daily", "random"];
    let calls: Vec<String> = ["maze", "canal"]
        .iter()
        .flat_map(|game| modes.map(|mode| format!("{game} --mode {mode}")))
        .collect();
    let last_state = |call: &String, keys: &str| {
        let mut state = headless(&mut saving_in(folder.path(), call), keys).pop().unwrap();
        (state["map"], state["message"]) = Default::default();
        state
    };
    let keys = |call: &String| {
        if call.starts_with("maze") { "down right down right" } else { "s space right down" }
    };
    let left: Vec<Value> = calls.iter().map(|call| last_state(call, keys(call))).collect();
    for (call, state) in calls.iter().zip(left) {
        assert_eq!(last_state(call, ""), state, "{call}");
        assert!(
            call.ends_with("classic")
                || state["steps"] != 0 && last_state(call, "z z z z")["steps"] == 0,
            "{call}"
        );
    }
}

#[test]
fn a_seed_starts_any_mode_afresh_and_a_finished_round_resumes_with_its_result() {
    let folder = tempdir().unwrap();
    let first_state = |call: &str| headless(&mut saving_in(folder.path(), call), "").remove(0);
    for call in ["maze --mode level", "maze --mode daily", "canal --mode level"] {
        headless(&mut saving_in(folder.path(), call), "space down right up left");
        assert_ne!(first_state(call)["steps"], 0, "{call}");
        assert_eq!(first_state(&format!("{call} --seed 5"))["steps"], 0, "{call}");
    }
    let keys = common::winning_keys("maze --level 1").join(" ");
    headless(&mut saving_in(folder.path(), "maze --level 1"), &keys);
    assert_eq!(first_state("maze --mode level")["result"]["stars"], 3);
}

#[test]
fn quitting_cannot_re_roll_a_piece() {
    let folder = tempdir().unwrap();
    headless(&mut saving_in(folder.path(), "canal --seed 9"), "space esc");
    let resumed = headless(&mut saving_in(folder.path(), "canal"), "right space").pop();
    assert_eq!(
        resumed,
        headless(&mut program("canal --seed 9 --lang en"), "space right space").pop()
    );
}

#[test]
fn headless_saves_nothing_unless_it_is_given_a_folder() {
    let home = tempdir().unwrap();
    headless(program("maze").env("HOME", home.path()).env_remove("XDG_DATA_HOME"), "down");
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn two_copies_share_a_save_and_what_either_earned_is_kept_whichever_closes_first() {
    for is_first_closed_first in [true, false] {
        let folder = tempdir().unwrap();
        let start = |level| {
            Game::start(&mut saving_in(folder.path(), &format!("maze --level {level} --headless")))
        };
        let [mut first, mut second] = [1, 2].map(start);
        assert!(second.state["warning"].is_null());
        first.win("maze --level 1");
        second.win("maze --level 2");
        for key in ["tab", "2", "space"] {
            first.press(key);
        }
        if is_first_closed_first {
            first.quit();
            assert_eq!(second.press("x")["digits"], json!([]), "its round stays on the screen");
        }
        second.press("enter");
        second.win("maze --level 3");
        second.quit();
        first.quit();
        for _ in 0..2 {
            let records = records_in(folder.path());
            assert_eq!(records["maze_stars"]["levels"].as_object().unwrap().len(), 3);
            assert_eq!(records["maze_at_par"]["alone"], 3);
        }
        assert_ne!(headless(&mut saving_in(folder.path(), "canal"), "")[0]["field"][0][0], 0);
    }
}

#[test]
fn exported_progress_opens_on_another_computer_however_large_and_replaces_no_file() {
    let (home, away) = (tempdir().unwrap(), tempdir().unwrap());
    let mut game = Game::start(&mut saving_in(home.path(), "maze --level 1 --headless"));
    game.win("maze --level 1");
    let walls = format!("{}\\n", "#".repeat(1000)).repeat(1000);
    for length in 2..7 {
        game.press(&format!("paste {walls}#@{}1#", ".".repeat(length)));
        game.press("right");
    }
    for key in "o down down down down down down".split(' ') {
        game.press(key);
    }
    let [first, second] =
        [(); 2].map(|()| game.press("enter")["exported"].as_str().unwrap().to_owned());
    assert!(first != second && Path::new(&first).metadata().unwrap().len() > 4 << 20);
    assert!(headless(saving_in(away.path(), "").arg(first), "")[0]["message"].is_string());
    assert_eq!(records_in(away.path())["maze_stars"]["levels"]["1"]["alone"], 3);
    assert_eq!(
        headless(&mut saving_in(away.path(), "maze --level 1"), "")[0]["warning"],
        Value::Null
    );
}

fn records_in(folder: &Path) -> Value {
    headless(&mut saving_in(folder, ""), "r")[1]["records"].take()
}

#[test]
#[cfg(target_os = "linux")]
fn on_a_full_disk_play_goes_on_the_save_stays_whole_and_it_says_so_once() {
    let folder = tempdir().unwrap();
    headless(&mut saving_in(folder.path(), "maze --seed 1"), "down");
    std::os::unix::fs::symlink("/dev/full", folder.path().join("save.tmp")).unwrap();
    let mut game = Game::start(&mut saving_in(folder.path(), "maze --headless"));
    wait_until("it warns", || game.press("space")["warning"].is_string());
    for _ in 0..5 {
        std::thread::sleep(Duration::from_millis(100));
        assert!(game.press("space")["warning"].is_null());
    }
    drop(game);
    assert_eq!(headless(&mut saving_in(folder.path(), "maze"), "")[0]["steps"], 1);
}

/// A folder in the place of the draft fails every write, whoever runs the test.
fn block_writes(folder: &Path) -> PathBuf {
    let draft = folder.join("save.tmp");
    wait_until("no write is under way", || std::fs::create_dir(&draft).is_ok());
    draft
}

fn saved_steps(folder: &Path) -> bool {
    std::fs::read_to_string(folder.join("save.parts/maze-classic.json"))
        .is_ok_and(|round| round.contains(r#""history":"D""#))
}

#[test]
fn a_failed_write_is_tried_again_without_a_key_and_the_warning_clears() {
    let folder = tempdir().unwrap();
    let draft = block_writes(folder.path());
    let mut game = Game::start(&mut saving_in(folder.path(), "maze --seed 1 --headless"));
    game.press("down");
    wait_until("it warns", || game.press("x")["warning"].is_string());
    std::fs::remove_dir(draft).unwrap();
    wait_until("the step is saved", || saved_steps(folder.path()));
    wait_until("it says so", || game.press("x")["message"] == "Progress is being saved again.");
}

#[test]
fn a_folder_that_is_deleted_during_play_is_made_again_with_all_that_it_held() {
    let home = tempdir().unwrap();
    let folder = home.path().join("data");
    headless(&mut saving_in(&folder, "maze --seed 1"), "down m");
    let mut game = Game::start(&mut saving_in(&folder, "canal --headless"));
    wait_until("it is deleted", || std::fs::remove_dir_all(&folder).is_ok());
    game.press("down");
    wait_until("the maze is back", || saved_steps(&folder) && folder.join("save.json").exists());
    assert_eq!(headless(&mut saving_in(&folder, "maze"), "")[0]["steps"], 1);
}

#[test]
fn a_last_write_that_fails_is_told_on_standard_error() {
    let folder = tempdir().unwrap();
    block_writes(folder.path());
    let output = run(&mut saving_in(folder.path(), "maze --headless"), "down\nesc\n");
    assert!(failure(&output, 0).contains("progress could not be saved in"));
}

#[test]
#[cfg(unix)]
fn a_signal_just_after_a_win_waits_for_the_save() {
    use std::os::unix::process::ExitStatusExt;
    for signal in [1, 2, 15] {
        let folder = tempdir().unwrap();
        let mut game = Game::start(&mut saving_in(folder.path(), "maze --level 1 --headless"));
        game.win("maze --level 1");
        game.press("enter");
        let code = game.state["code"].clone();
        run(Command::new("kill").args([format!("-{signal}"), game.process.0.id().to_string()]), "");
        // One that the tests themselves ignore, as under `nohup`, the game must ignore too.
        drop(game.process.0.stdin.take());
        let status = game.process.0.wait().unwrap();
        assert!(status.signal() == Some(signal) || status.success());
        assert_eq!(records_in(folder.path())["maze_at_par"]["alone"], 1);
        assert_eq!(
            headless(&mut saving_in(folder.path(), "maze --mode level"), "")[0]["code"],
            code
        );
    }
}

/// Deals round after round for a while, is killed, and must open again no more than a second back.
fn kill_and_reopen(folder: &Path, after: Duration) {
    let mut game = Game::start(&mut saving_in(folder, "maze --headless"));
    let round = |state: &Value| state["round"].as_u64().unwrap();
    let (began, mut safe) = (Instant::now(), round(&game.state));
    while began.elapsed() < after {
        let shown = round(game.press("space"));
        if began.elapsed() + Duration::from_secs(1) < after {
            safe = shown;
        }
        std::thread::sleep(Duration::from_millis(3));
    }
    let latest = round(&game.state);
    drop(game);
    let reopened = &headless(&mut saving_in(folder, "maze"), "")[0];
    assert_eq!(reopened["warning"], Value::Null);
    assert!(
        (safe..=latest).contains(&round(reopened)),
        "round {} is not from {safe} to {latest}",
        round(reopened)
    );
}

#[test]
#[ignore = "takes half a minute"]
fn two_hundred_kills_each_leave_a_whole_recent_save() {
    std::thread::scope(|scope| {
        for lane in 0..8 {
            scope.spawn(move || {
                let folder = tempdir().unwrap();
                // Scattered over 1.6 seconds by a large odd stride.
                let moments = (0..25)
                    .map(|kill| Duration::from_micros((lane * 25 + kill) * 988_829 % 1_600_000));
                moments.for_each(|moment| kill_and_reopen(folder.path(), moment));
            });
        }
    });
}

#[test]
fn a_level_is_a_text_file_that_outlasts_a_kill_and_the_players_own_file_is_left_as_it_is() {
    let folder = tempdir().unwrap();
    let (levels, own) =
        (folder.path().join("levels"), "\u{FEFF}Pond\r\n#####\r\n#S.E#\r\n#####\r\n");
    std::fs::create_dir(&levels).unwrap();
    std::fs::write(levels.join("pond.txt"), own).unwrap();
    std::fs::write(levels.join("._pond.txt"), "\0\u{5}\u{16}\u{7}Mac OS X").unwrap();
    let mut game = Game::start(&mut saving_in(folder.path(), "--headless"));
    assert_eq!(game.press("e")["levels"], json!(["pond"]));
    for key in ["down", "enter", "e", "."] {
        game.press(key);
    }
    let copy = levels.join("pond 2.txt");
    wait_until("the stroke is saved", || {
        std::fs::read_to_string(&copy).is_ok_and(|text| text == "######\n#@.1.#\n######\n")
    });
    drop(game);
    assert_eq!(headless(program("").arg(&copy), "")[0]["par"], 2);
    assert_eq!(headless(&mut saving_in(folder.path(), ""), "e")[1]["levels"][1], "pond 2");
    assert_eq!(std::fs::read_to_string(levels.join("pond.txt")).unwrap(), own);
}
