//! The window among other programs: a sound server, a file manager, GNOME's window manager, Wayland.

#![cfg(target_os = "linux")]

mod common;

use common::desktop::{Desktop, Window};
use common::pulse::Pulse;
use common::sway::Sway;
use common::{Game, Process, headless, program, spawn, wait_until};
use serde_json::Value;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

const MAZE: &str = "maze --seed 1";
const COPY: &str = "wtype -s 150 -M ctrl -P c -s 120 -p c -s 80 -m ctrl";
const PASTE: &str = "wtype -s 150 -M ctrl -P v -s 120 -p v -s 80 -m ctrl";

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and PulseAudio"]
fn sound_lets_its_device_go_comes_back_after_a_restart_and_never_holds_the_game() {
    let desktop = Desktop::new();
    let pulse = Pulse::start(&desktop);
    let mut window = desktop.open(MAZE);
    pulse.wait_until_audible(|| _ = window.keys("up"));
    assert_ne!(pulse.list("sink-inputs"), "");
    wait_until("the device is let go", || pulse.list("sink-inputs").is_empty());
    pulse.wait_until_audible(|| _ = window.keys("up"));
    drop(pulse);
    window.keys("up");
    let pulse = Pulse::start(&desktop);
    pulse.wait_until_audible(|| _ = window.keys("up"));
    desktop.tool(&format!("kill -STOP {}", pulse.server.0.id()));
    assert_eq!(window.keys("down up down")[2]["steps"], 3);
    desktop.tool("xdotool key Escape");
    assert_eq!(window.game.exit_status(), Some(0));
}

#[test]
#[ignore = "needs Xvfb, mutter and xdotool"]
fn under_gnome_full_screen_ends_where_it_began_and_the_next_start_is_there_too() {
    let desktop = Desktop::gnome();
    let mut window = desktop.open(MAZE);
    // GNOME maximises a window this large whenever it is shown anew.
    window.resize([1340, 960]);
    window.go_to_full_screen_and_back(([0, 0], [1400, 1040]));
    window.resize([800, 500]);
    desktop.tool(&format!("xdotool windowmove {} 333 222", window.id));
    wait_until("it has moved", || window.position()[0] > 300);
    let position = window.position();
    window.go_to_full_screen_and_back(([0, 0], [1400, 1040]));
    // A maximised size must not be saved either.
    desktop.tool(&format!("wmctrl -i -r {} -b add,maximized_vert,maximized_horz", window.id));
    wait_until("it is maximised", || window.size()[0] == 1400);
    window.keys("down");
    desktop.tool("xdotool key Escape");
    assert_eq!(window.game.exit_status(), Some(0));
    let window = desktop.open("maze");
    wait_until("it is back", || (window.position(), window.size()) == (position, [800, 500]));
}

fn drag_source(file: &Path) -> Command {
    let mut source = Command::new("/usr/bin/python3");
    source.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/drag_source.py")).arg(file);
    source.stderr(Stdio::null());
    source
}

fn drag_onto(window: &mut Window, desktop: &Desktop, file: &Path) -> Value {
    let source = Process(spawn(desktop.configure(&mut drag_source(file))));
    wait_until("the source is open", || {
        desktop.tool("xdotool getactivewindow getwindowname") == "source"
    });
    drag_leftwards(desktop, source);
    window.game.next().clone()
}

fn drag_leftwards(desktop: &Desktop, mut source: Process) {
    let moves =
        [1170, 1160, 1140, 1100, 400, 300, 310].map(|x| format!("mousemove {x} 135 sleep 0.25"));
    desktop.tool(&format!("xdotool {} mousedown 1 {} mouseup 1", moves[0], moves[1..].join(" ")));
    wait_until("the drag has ended", || source.0.try_wait().unwrap().is_some());
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and PyGObject"]
fn a_file_dragged_from_gtk_opens_under_its_name_and_a_huge_one_is_not_read() {
    let desktop = Desktop::new();
    let mut window = desktop.open(MAZE);
    let file = desktop.home.path().join("我的 maze #1.txt");
    window.resize([640, 480]);
    std::fs::write(&file, "#####\n#@.1#\n#####").unwrap();
    let state = drag_onto(&mut window, &desktop, &file);
    assert_eq!((&state["name"], &state["par"]), (&"我的 maze #1.txt".into(), &2.into()));
    std::fs::File::create(&file).unwrap().set_len(1 << 30).unwrap();
    let before = proc_figure(&window.game, "io", "rchar:");
    assert!(drag_onto(&mut window, &desktop, &file)["refusal"].as_str().unwrap().contains("4 MiB"));
    assert!(proc_figure(&window.game, "io", "rchar:") - before < 1 << 20);
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and python3-xlib"]
fn a_copied_code_is_handed_to_the_clipboard_manager_and_a_frozen_one_does_not_stop_quitting() {
    for is_frozen in [false, true] {
        let desktop = Desktop::new();
        let mut python = Command::new("/usr/bin/python3");
        python.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/clipboard_manager.py"));
        let mut manager = Game::start(desktop.configure(&mut python));
        let mut window = desktop.open(MAZE);
        let copied = window.keys("ctrl+c")[0]["copied"].clone();
        if is_frozen {
            desktop.tool(&format!("kill -STOP {}", manager.process.0.id()));
        }
        desktop.tool("xdotool key Escape");
        assert_eq!(window.game.exit_status(), Some(0));
        if !is_frozen {
            assert_eq!(manager.next()["UTF8_STRING"], copied);
        }
    }
}

/// Reads a number about the game's process from one of its files in `/proc`.
fn proc_figure(game: &Game, file: &str, name: &str) -> u64 {
    let report = std::fs::read_to_string(format!("/proc/{}/{file}", game.process.0.id())).unwrap();
    report.lines().find_map(|line| line.strip_prefix(name)?.trim().parse().ok()).unwrap()
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and zenity"]
fn open_shows_the_systems_dialog_or_says_what_to_do_instead() {
    let desktop = Desktop::new();
    let file = desktop.home.path().join("mine.txt");
    std::fs::write(&file, "#####\n#@.1#\n#####").unwrap();
    let mut window = desktop.open("");
    window.keys("ctrl+o");
    wait_until("the dialog is open", || {
        desktop.tool("xdotool getactivewindow getwindowname") == "zenity"
    });
    desktop.tool(&format!("xdotool sleep 0.5 type --delay 40 {}", file.display()));
    desktop.tool("xdotool sleep 0.5 key Return");
    assert_eq!(window.game.next()["name"], "mine.txt");
    drop(window);
    let mut window = desktop.open_with(program("").env("PATH", ""));
    window.keys("ctrl+o");
    assert!(window.game.next()["message"].as_str().unwrap().contains("drop one on this window"));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn at_logging_out_it_saves_and_leaves_whether_it_is_told_or_the_server_goes() {
    for is_told in [true, false] {
        let desktop = Desktop::new();
        let mut window = desktop.open(MAZE);
        window.keys("ctrl+c down");
        // Without a signal, only the periodic save keeps the move. Logging out takes a person longer
        // than this pause.
        if !is_told {
            desktop.tool("xdotool sleep 0.5");
        }
        let ended = if is_told { &window.game.process } else { &desktop.server };
        desktop.tool(&format!("kill {}", ended.0.id()));
        assert_eq!(window.game.exit_status(), (!is_told).then_some(0));
        let folder = desktop.home.path().join(".local/share/maze-and-canal");
        assert_eq!(headless(program("maze --data-dir").arg(&folder), "")[0]["steps"], 1);
        assert!(!folder.join("crash.log").exists());
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn it_leaves_when_the_server_goes_in_the_middle_of_a_frame() {
    // Each thread with a connection notices, and any of them may be first.
    for _ in 0..4 {
        let desktop = Desktop::new();
        let mut window = desktop.open(MAZE);
        window.keys("ctrl+c down");
        desktop.tool(&format!("kill -STOP {}", desktop.server.0.id()));
        std::thread::sleep(Duration::from_millis(700));
        desktop.tool(&format!("kill -KILL {}", desktop.server.0.id()));
        assert_eq!(window.game.exit_status(), Some(0));
    }
}

#[test]
#[ignore = "needs sway, wtype and wl-clipboard"]
fn on_wayland_it_takes_keys_copies_sleeps_and_leaves_with_the_compositor() {
    let sway = Sway::start();
    let mut game = Game::start(sway.configure(&mut program("maze --seed 1 --trace")));
    let has_slept_a_second = |game: &Game| {
        let wakeups = || proc_figure(game, "status", "voluntary_ctxt_switches:");
        let before = wakeups();
        std::thread::sleep(Duration::from_secs(1));
        wakeups() == before
    };
    wait_until("it sleeps", || has_slept_a_second(&game));
    sway.tool("wtype -s 150 -P Down -s 70 -p Down -s 100");
    assert_eq!(game.next()["steps"], 1);
    sway.tool(COPY);
    let copied = game.next()["copied"].clone();
    assert_eq!(sway.tool("wl-paste -n -t text/plain;charset=utf-8"), copied);
    sway.tool("wtype -s 150 -k space -s 50 -M ctrl -k v -s 80 -m ctrl");
    assert_eq!([game.next()["round"].clone(), game.next()["round"].clone()], [2, 1]);
    wait_until("it sleeps again", || has_slept_a_second(&game));
    sway.tool(&format!("kill {}", sway.compositor.0.id()));
    assert_eq!(game.exit_status(), Some(0));
}

#[test]
#[ignore = "needs sway, wtype and wl-clipboard"]
fn on_wayland_a_held_key_repeats_and_may_go_up_during_a_long_frame() {
    let sway = Sway::start();
    let mut game = Game::start(sway.configure(&mut program("maze --mode level --level 1 --trace")));
    wait_until("the game is open", || sway.windows().contains("Maze"));
    sway.tool("wtype -s 150 -k Right -s 70 -k Right -s 70 -k Left -s 70 -P z -s 900 -p z");
    assert_eq!([(); 6].map(|()| game.next()["steps"].clone()), [1, 2, 3, 2, 1, 0]);

    // A slow paste makes one frame so long that a repeat falls due and the key goes up in it.
    let owner = sway.copy("#####\n#@.1#\n#####");
    sway.tool(&format!("kill -STOP {}", owner.0.id()));
    sway.tool("wtype -s 150 -M ctrl -P v -s 900 -p v -m ctrl");
    sway.tool(&format!("kill -CONT {}", owner.0.id()));
    sway.tool("wtype -s 300 -P Right -s 70 -p Right -s 100");
    while game.next()["steps"] != 1 {}
}

#[test]
#[ignore = "needs sway, wtype and wl-clipboard"]
fn on_wayland_the_clipboard_is_shared_in_each_format_and_a_frozen_owner_is_given_up() {
    let sway = Sway::start();
    let mut game = Game::start(sway.configure(program("maze --seed 1 --trace").env("PATH", "")));
    wait_until("the game is open", || sway.windows().contains("Maze"));
    let owner = sway.copy("#####\n#@.1#\n#####");
    sway.tool(PASTE);
    assert_eq!(game.next()["mode"], "file");

    sway.tool(&format!("kill -STOP {}", owner.0.id()));
    sway.tool(PASTE);
    // These keys come while the paste still waits.
    sway.tool(COPY);
    let mut is_told = false;
    let mut copied = Value::Null;
    while copied.is_null() {
        let state = game.next();
        is_told |= state["message"].as_str().is_some_and(|line| line.starts_with("Copy a code"));
        copied = state["copied"].clone();
    }
    assert!(is_told);
    for format in ["text/plain;charset=utf-8", "text/plain", "UTF8_STRING"] {
        wait_until(format, || sway.tool(&format!("timeout 1 wl-paste -n -t {format}")) == copied);
    }
}

#[test]
#[ignore = "needs sway, wtype and wl-clipboard"]
fn on_wayland_ctrl_x_and_ctrl_c_with_nothing_to_copy_leave_the_clipboard_as_it_was() {
    let sway = Sway::start();
    let _title_screen = Game::start(sway.configure(&mut program("--trace")));
    wait_until("the game is open", || sway.windows().contains("Maze"));
    for (letter, millis) in [("x", 120), ("x", 30), ("c", 120), ("x", 900)] {
        let text = format!("水渠 {letter} {millis}");
        let _owner = sway.copy(&text);
        sway.tool(&format!(
            "wtype -s 150 -M ctrl -P Control_L -s 150 -P {letter} -s {millis} -p {letter} -s 80 \
             -p Control_L -m ctrl -s 300"
        ));
        assert_eq!(sway.tool("timeout 5 wl-paste -n"), text);
    }
}

#[test]
#[ignore = "needs sway and wtype"]
fn on_wayland_keys_and_clicks_count_once_after_devices_are_plugged_in() {
    let mut sway = Sway::start();
    let mut game = Game::start(sway.configure(&mut program("canal --seed 1 --lang en --trace")));
    wait_until("the game is open", || sway.windows().contains("Maze"));
    let mut mouse = sway.plug_in_mouse();
    sway.tool("wtype -s 500 -P Down -s 70 -p Down -s 100 -k m -s 100");
    game.next();
    assert_eq!(game.next()["message"], "Sound off", "the arrow counted twice");

    sway.keyboard = None;
    std::thread::sleep(Duration::from_millis(300));
    sway.plug_in_keyboard();
    std::thread::sleep(Duration::from_millis(500));
    mouse.click_the_middle();
    game.next();
    sway.tool("wtype -s 300 -k h -s 100");
    assert_eq!(game.next()["dialog"], "help", "the click counted twice");
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, sway and PyGObject"]
fn on_wayland_a_dragged_file_opens_under_its_name_and_a_huge_one_is_not_read() {
    let desktop = Desktop::new();
    let sway = Sway::inside(&desktop, "us");
    let file = desktop.home.path().join("我的 maze #1.txt");
    let mut game = Game::start(sway.configure(&mut program("maze --seed 1 --trace")));
    let drag_onto = |game: &mut Game| {
        wait_until("the game is open", || sway.windows().contains("Maze"));
        let source = Process(spawn(sway.configure(&mut drag_source(&file))));
        wait_until("the source is open", || sway.windows().contains("\"source\""));
        drag_leftwards(&desktop, source);
        game.next().clone()
    };
    std::fs::write(&file, "#####\n#@.1#\n#####").unwrap();
    let state = drag_onto(&mut game);
    assert_eq!((&state["name"], &state["par"]), (&"我的 maze #1.txt".into(), &2.into()));
    std::fs::File::create(&file).unwrap().set_len(1 << 30).unwrap();
    let before = proc_figure(&game, "io", "rchar:");
    assert!(drag_onto(&mut game)["refusal"].as_str().unwrap().contains("4 MiB"));
    assert!(proc_figure(&game, "io", "rchar:") - before < 1 << 20);
}

#[test]
#[ignore = "needs Xvfb, openbox, wmctrl, sway, wtype and python3-xlib"]
fn on_wayland_greek_letters_work_by_their_position() {
    let desktop = Desktop::new();
    let sway = Sway::inside(&desktop, "gr");
    let mut game = Game::start(sway.configure(&mut program("canal --seed 1 --lang en --trace")));
    wait_until("the game is open", || sway.windows().contains("Maze"));
    // The repeats of a held key must not shift the scancodes of the keys after it.
    desktop.press_us_keys("down:s");
    assert_eq!(game.next()["coins"], 7);
    std::thread::sleep(Duration::from_secs(1));
    desktop.press_us_keys("up:s m Ctrl+c");
    assert_eq!(game.next()["message"], "Sound off");
    assert!(game.next()["copied"].is_string());
}

#[test]
#[ignore = "needs sway and wtype"]
fn on_wayland_f11_fills_the_screen_and_f11_again_leaves_it() {
    let sway = Sway::start();
    let _game = Game::start(sway.configure(&mut program("maze --seed 1 --trace")));
    wait_until("the game is open", || sway.windows().contains("Maze"));
    // A workspace always says that it is full screen.
    let filling = || sway.windows().matches("\"fullscreen_mode\": 1").count();
    let before = filling();
    for wanted in [before + 1, before] {
        sway.tool("wtype -s 150 -P F11 -s 100 -p F11 -s 100");
        wait_until("the window has changed", || filling() == wanted);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, wmctrl, xdotool, sway, wtype and zenity"]
fn on_wayland_open_shows_the_systems_dialog() {
    let desktop = Desktop::new();
    let file = desktop.home.path().join("mine.txt");
    std::fs::write(&file, "#####\n#@.1#\n#####").unwrap();
    // GTK ignores wtype's Return, so the dialog is typed in from the outer desktop.
    let sway = Sway::inside(&desktop, "us");
    let mut game = Game::start(sway.configure(&mut program("--trace")));
    wait_until("the game is open", || sway.windows().contains("Maze"));
    sway.tool("wtype -s 150 -M ctrl -P o -s 120 -p o -s 80 -m ctrl");
    assert_eq!(game.next()["game"], "title");
    wait_until("the dialog is open", || sway.windows().contains("zenity"));
    desktop.tool(&format!("xdotool sleep 0.5 type --delay 40 {}", file.display()));
    desktop.tool("xdotool sleep 0.5 key Return");
    assert_eq!(game.next()["name"], "mine.txt");
}
