//! The command line and the line protocol.

mod common;

use common::{Game, PROGRAM, failure, headless, program, run, text, winning_keys};
use serde_json::{Value, json};
use std::io::Write;
use std::process::{Command, Stdio};

const MAZE: &str = "#######\n#2.@..#\n#####.#\n#1....#\n#######\n";
const READING: &str =
    "Read as 5 rows of 7; wall: \"#\"; start (1, 3), by \"@\"; 2 targets, by \"1\" \"2\"";

fn json_of(arguments: &str, input: &str) -> Value {
    serde_json::from_slice(&run(&mut program(arguments), input).stdout).unwrap()
}

#[test]
fn help_version_and_licences() {
    let printed = |flag| text(&run(&mut program(flag), "").stdout).to_owned();
    assert!(printed("maze --help").contains("--headless"));
    assert_eq!(printed("--version"), format!("maze-and-canal {}\n", env!("CARGO_PKG_VERSION")));
    assert!(printed("--licences").contains("SIL OPEN FONT LICENSE"));
}

#[test]
fn a_wrong_call_exits_with_2_and_names_the_cause() {
    let calls = [
        ("--wonder", "--wonder"),
        ("maze --seed x", "64-bit"),
        ("maze --seed", "--seed"),
        ("maze --level 0", "from 1 to"),
        ("maze --level 1 --date 2026-12-25", "--date"),
        ("maze --mode classic --size 9x9", "--size"),
        ("maze --date 2026-02-30", "date"),
        ("maze --deal 1", "--deal"),
        ("canal --deal 1,12", "1 to 11"),
        ("canal --size 9x9", "from 3 to 8"),
        ("maze --size 99999999x5", "from 5 to 1024"),
        ("canal --map x", "--map"),
        ("--lang fr", "en or zh"),
        ("maze extra", "extra"),
        ("solve", "FILE"),
        ("check - UX", "'X'"),
    ];
    for (arguments, cause) in calls {
        let output = run(&mut program(&format!("--headless {arguments}")), "");
        assert!(failure(&output, 2).contains(cause), "{arguments}: {}", text(&output.stderr));
    }
}

#[test]
fn the_process_serial_number_that_macos_may_pass_is_ignored() {
    assert_eq!(headless(&mut program("-psn_0_123"), "")[0]["game"], "title");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_one_line_names_headless() {
    let output = run(program("maze").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"), "");
    assert!(failure(&output, 1).contains("--headless"));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = program("maze --headless").stdin(Stdio::null()).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
}

#[test]
fn a_closed_pipe_does_not_change_the_verdict_of_check() {
    let mut maze = tempfile::NamedTempFile::new().unwrap();
    maze.write_all(MAZE.as_bytes()).unwrap();
    for (route, status) in [("UUUU", 1), ("LL", 1), ("LLRRRRDDLLLL", 0)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = program("check").arg(maze.path()).arg(route).stdout(writer).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{route}");
    }
}

#[test]
fn there_is_a_line_at_the_start_and_after_each_key_but_the_one_that_quits() {
    let states = headless(&mut program("--lang zh maze --seed 1"), "DOWN jump ? tab 1 esc down");
    assert_eq!(states.len(), 6);
    assert_eq!(
        states.iter().map(|state| state["map"].is_array()).collect::<Vec<_>>(),
        [true, false, false, false, false, true]
    );
    assert_eq!((&states[1]["player"], &states[2]["player"]), (&json!([2, 1]), &json!([2, 1])));
    assert_eq!(states[2]["error"], "unknown key \"jump\"");
    assert!(states[3]["hint"].is_string() && states[2]["hint"].is_null());
    assert_eq!((&states[4]["game"], &states[4]["lang"]), (&json!("title"), &json!("zh")));
}

#[test]
fn bytes_that_are_no_text_are_an_unknown_key() {
    let output = run(&mut program("--headless"), b"\xFF\xFE\r\n1\r\n");
    assert_eq!(
        text(&output.stdout).lines().map(|line| line.contains("\"error\"")).collect::<Vec<_>>(),
        [false, true, false]
    );
}

#[test]
#[cfg(target_os = "linux")]
fn the_systems_language_is_the_default() {
    for (locale, lang) in [("zh_CN.UTF-8", "zh"), ("fr_FR.UTF-8", "en")] {
        assert_eq!(headless(program("").env_clear().env("LANG", locale), "")[0]["lang"], lang);
    }
}

#[test]
fn the_line_that_clears_a_classic_round_has_its_result_and_the_next_round() {
    let keys = winning_keys("maze --seed 3");
    let last = headless(&mut program("maze --seed 3"), &keys.join(" ")).pop().unwrap();
    assert_eq!(last["result"], json!({"steps": keys.len(), "par": keys.len(), "stars": 3}));
    assert_eq!((&last["round"], &last["player"]), (&json!(2), &json!([1, 1])));
}

#[test]
fn flags_imply_their_mode_and_hints_finish_each() {
    for game in ["maze", "canal"] {
        for (flags, mode) in
            [("--level 9", "level"), ("--date 2026-01-01", "daily"), ("--size 6x8", "random")]
        {
            let arguments = format!("{game} {flags}");
            assert_eq!(headless(&mut program(&arguments), "")[0]["mode"], mode);
            assert!(!winning_keys(&arguments).is_empty());
        }
    }
}

#[test]
fn solve_prints_the_steps_and_draws_the_route() {
    let output = run(&mut program("solve -"), MAZE);
    assert_eq!(
        text(&output.stdout),
        &*format!(
            "12 steps, the proven fewest\n{READING}\n#######\n#2.@..#\n#####.#\n#1....#\n#######\nLLRRRRDDLLLL\n"
        )
    );
    let answer = json!({
        "map": ["#######", "#.....#", "#####.#", "#.....#", "#######"], "start": [1, 3], "targets": [[1, 1], [3, 1]],
        "steps": 12, "route": "LLRRRRDDLLLL", "optimal": true, "lower_bound": 12, "reading": READING, "home": null,
    });
    assert_eq!(json_of("solve - --json", MAZE), answer);
}

#[test]
fn solve_writes_a_picture_or_says_why_not() {
    let folder = tempfile::tempdir().unwrap();
    let solve_to = |name| run(program("solve - --png").arg(folder.path().join(name)), MAZE);
    assert!(solve_to("route.png").status.success());
    let picture = png::Decoder::new(std::fs::File::open(folder.path().join("route.png")).unwrap())
        .read_info()
        .unwrap();
    assert_eq!(picture.info().size(), (7 * 24, 5 * 24));
    assert!(failure(&solve_to("no/such.png"), 1).contains("cannot write"));
}

#[test]
#[cfg(unix)]
fn no_picture_is_written_over_its_maze_under_any_name() {
    let folder = tempfile::tempdir().unwrap();
    let [maze, soft, hard] =
        ["maze.txt", "soft.png", "hard.png"].map(|name| folder.path().join(name));
    std::fs::write(&maze, MAZE).unwrap();
    std::os::unix::fs::symlink("maze.txt", soft).unwrap();
    std::fs::hard_link(&maze, hard).unwrap();
    for picture in ["maze.txt", "./maze.txt", "soft.png", "hard.png"] {
        for call in ["solve maze.txt --png", "solve - --png", "maze.txt --headless --screenshot"] {
            let input = std::fs::File::open(&maze).unwrap();
            let output =
                program(call).arg(picture).current_dir(&folder).stdin(input).output().unwrap();
            assert!(failure(&output, 2).contains("the maze itself"), "{call} {picture}");
        }
    }
    assert_eq!(std::fs::read_to_string(maze).unwrap(), MAZE);
}

#[test]
#[cfg(unix)]
fn a_picture_that_fails_halfway_leaves_the_old_one() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("route.png");
    std::fs::write(&picture, "the old picture").unwrap();
    // The shell limits each file to 512 bytes, so that writing the picture fails halfway.
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" solve - --png \"$1\"";
    let output = run(Command::new("sh").args(["-c", script, PROGRAM]).arg(&picture), MAZE);
    assert!(failure(&output, 1).contains("cannot write"));
    assert_eq!(std::fs::read_to_string(picture).unwrap(), "the old picture");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_maze_that_cannot_be_solved_exits_with_1_and_names_the_cause() {
    for (maze, cause) in [
        ("####\n#@@#", "line 2, column 3: two starts"),
        ("####\n#..#", "no targets"),
        ("0011\n0011", "--wall"),
        ("#######\n#1<@>2#", "cannot be finished"),
    ] {
        assert!(failure(&run(&mut program("solve -"), maze), 1).contains(cause), "{maze}");
    }
    assert!(
        failure(&run(&mut program("no-such-file --headless"), ""), 1)
            .contains("cannot read no-such-file")
    );
}

#[test]
fn headless_fails_on_a_file_that_has_no_solution() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("trap.txt");
    std::fs::write(&file, "#######\n#1<@>2#").unwrap();
    let output = run(program("--headless").arg(file), "");
    assert!(failure(&output, 1).contains("trap.txt: this level cannot be finished"));
    assert_eq!(text(&output.stdout), "");
}

#[test]
fn an_endless_stream_is_refused() {
    let mut child =
        program("solve -").stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    while input.write_all(&[b'#'; 1 << 16]).is_ok() {}
    assert!(failure(&child.wait_with_output().unwrap(), 1).contains("4 MiB"));
}

#[test]
fn check_marks_a_route() {
    let output = run(&mut program("check - rl,LLRRRRDDLLLL"), MAZE);
    assert_eq!(
        (output.status.code(), text(&output.stdout)),
        (Some(0), &*format!("legal and complete in 14 steps; par is 12\n{READING}\n"))
    );
    assert!(
        failure(&run(&mut program("check - LL"), MAZE), 1)
            .contains("misses 1 of the targets, first (3, 1)")
    );
    assert!(
        failure(&run(&mut program("check - LLU"), MAZE), 1)
            .contains("move 3 (U) is blocked at (1, 1)")
    );
    let marks = json!({
        "legal": false, "complete": false, "first_wrong_move": {"move": 3, "direction": "U", "from": [1, 1]},
        "missed": [[3, 1]], "steps": 2, "par": 12, "optimal": true, "reading": READING,
    });
    assert_eq!(json_of("check - LLU --json", MAZE), marks);
}

#[test]
fn a_script_need_not_answer_the_dialog_about_a_broken_code() {
    let mut game = Game::start(&mut program("--headless"));
    let state = game.press("paste MC-911H-2D");
    assert_eq!(state["dialog"], "broken_code");
    assert!(state["message"].is_string());
    assert!(game.press("button Close")["dialog"].is_null());
    game.press("paste MC-911H-2D");
    assert_eq!(game.press("1")["game"], "maze");
}

#[test]
fn a_file_with_no_targets_is_dealt_digits_and_a_paste_opens_too() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("我的 maze.csv");
    std::fs::write(&file, MAZE.replace(['1', '2'], ".")).unwrap();
    let mut game = Game::start(program("--headless").arg(file));
    assert_eq!(game.state["digits"].as_array().unwrap().len(), 7);
    assert_eq!(game.press(&format!("paste {}", MAZE.replace('\n', "\\n")))["par"], 12);
}

#[test]
#[ignore = "needs Python 3"]
fn the_example_bot_plays_ten_rounds() {
    let output = run(
        Command::new("python3")
            .args([concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.py"), PROGRAM]),
        "",
    );
    assert_eq!((output.status.code(), text(&output.stdout).matches("par").count()), (Some(0), 10));
}

#[test]
fn a_harvest_level_is_known_by_its_first_line_solved_and_checked() {
    let level = "Harvest\r\n###v#\r\n#@│.#\r\n##.1#\r\n#####\r\n";
    let solved: Value =
        serde_json::from_slice(&run(&mut program("solve - --json"), level).stdout).unwrap();
    assert_eq!(
        (&solved["steps"], &solved["route"], &solved["optimal"]),
        (&3.into(), &"RDR".into(), &true.into())
    );
    assert!(run(&mut program("check - RDR"), level).status.success());
    assert!(
        failure(&run(&mut program("check - RR"), level), 1)
            .contains("move 2 (R) is blocked at (1, 2)")
    );
    assert!(
        failure(&run(&mut program("solve -"), level.replace('1', "x")), 1)
            .contains("line 4, column 4")
    );
    assert!(
        failure(&run(&mut program("harvest --mode daily --headless"), ""), 2)
            .contains("no daily mode")
    );
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "takes ten seconds"]
fn a_harvest_level_too_large_to_prove_has_a_best_known_route_within_128_mib() {
    let open = "#..............#\\n#..┓..┗..┏..┛..#\\n".repeat(3);
    let mut game = common::Game::start(&mut program("--headless"));
    let state =
        game.press(&format!("paste harvest\\n#.........@....#\\n>..1...........#\\n{open}"));
    assert!(state["par"].is_u64() && state["optimal"] == false, "{state}");
    assert_eq!(game.press("down")["steps"], 1);
    let report = std::fs::read_to_string(format!("/proc/{}/status", game.process.0.id())).unwrap();
    let peak = report.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse::<u32>().ok()
    });
    assert!(peak.unwrap() < 128 << 10, "{peak:?} kB");
}

#[test]
fn the_reading_is_stated_flags_settle_it_and_no_control_character_is_echoed() {
    let maze = "#####\n#R\u{9B}J#\n#####";
    let output = run(&mut program("solve -"), maze);
    assert!(failure(&output, 1).contains("--wall, --from and --to"));
    let output = run(&mut program("solve - --from R --to J"), maze);
    assert!(failure(&output, 1).contains("U+009B") && !text(&output.stderr).contains('\u{9B}'));
    let output = run(&mut program("check - RR --json --wall # --from R --to 1,3"), maze);
    let marks: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(
        marks["reading"]
            .as_str()
            .unwrap()
            .ends_with("start (1, 1), by --from; target (1, 3), by --to")
    );
    assert!(!text(&run(&mut program("--headless"), "\u{9B}x\n").stdout).contains('\u{9B}'));
}

#[test]
fn a_button_is_pressed_by_its_label_and_each_state_lists_the_buttons() {
    let lines = "button Undo\nbutton Nothing\nright\nbutton undo\nresize 400 900\nbutton Menu";
    let output = run(&mut program("harvest --level 1 --lang en --headless --buttons"), lines);
    let states: Vec<Value> =
        text(&output.stdout).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(states[1]["error"], "the button \"Undo\" is disabled");
    assert_eq!(states[2]["error"], "no button is labelled \"Nothing\"");
    assert_eq!([&states[3]["steps"], &states[4]["steps"]], [1, 0]);
    assert_eq!([&states[4]["size"], &states[5]["size"]], [&json!([640, 480]), &json!([360, 640])]);
    assert_eq!(states[0]["buttons"][0][0], "Menu");
    assert_eq!(states[0]["buttons"][0].as_array().unwrap().len(), 5);
    assert_eq!(states[6]["game"], "title");
    assert_eq!(headless(&mut program("harvest"), "")[0].get("buttons"), None);
}

#[test]
fn level_picks_one_level_of_a_pack_and_without_it_solve_says_how_many_there_are() {
    let pack = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("two-levels.txt");
    std::fs::write(&pack, "harvest\n>1.@\n\nmaze\nTitle: Hall\n######\n#@..1#\n######\n").unwrap();
    let said = |command: &[&str], flags: &[&str]| {
        let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_maze-and-canal"));
        let output = program
            .args(command)
            .arg(&pack)
            .args(flags)
            .stdin(std::process::Stdio::null())
            .output()
            .unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    assert!(said(&["solve"], &[]).contains("has 2 levels"));
    assert!(said(&["solve"], &["--level", "1"]).starts_with("2 steps"));
    assert!(said(&["solve"], &["--level", "3"]).contains("from 1 to 2"));
    assert!(said(&["check"], &["RRR", "--level", "2", "--json"]).contains(r#""steps":3"#));
    assert!(said(&[], &["--level", "2", "--headless"]).contains(r#""name":"Hall""#));
}
