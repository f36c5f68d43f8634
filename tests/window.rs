//! The real window under Xvfb, played with xdotool.

mod common;

use common::desktop::{Desktop, Window};
use common::{failure, headless, program, run, text, wait_until, winning_keys};
use serde_json::json;
use std::collections::BTreeSet;
use std::io::Read;
use std::process::Stdio;
use std::time::Duration;

const MAZE: &str = "maze --seed 1 --lang en";
const CANAL: &str = "canal --seed 1 --lang en";

fn pause(milliseconds: u64) {
    std::thread::sleep(Duration::from_millis(milliseconds));
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and ImageMagick"]
fn keys_clear_a_round_as_they_do_headless_and_the_screen_is_the_framebuffer() {
    let desktop = Desktop::new();
    // On a dense screen macroquad counts in points, which must not blur the picture.
    desktop.tool("xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER Xft.dpi:144");
    let keys = winning_keys(MAZE).join(" ") + " down";
    let mut window = desktop.open(MAZE);
    let states = [vec![window.game.state.clone()], window.keys(&keys)].concat();
    let frame = desktop.home.path().join("frame.png");
    assert_eq!(states, headless(program(MAZE).arg("--screenshot").arg(&frame), &keys));
    assert_eq!(window.game.state["round"], 2);
    for scale in [2, 1] {
        window.resize([640 * scale, 480 * scale]);
        let expected = desktop
            .output_of(&format!("convert {} -sample {scale}00% -depth 8 rgb:-", frame.display()));
        assert_eq!(expected.len() as i32, 640 * 480 * 3 * scale * scale);
        wait_until("the screen equals the framebuffer", || window.pixels() == expected);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and ImageMagick"]
fn a_tall_window_shows_the_upright_layout_and_takes_clicks_on_it() {
    let desktop = Desktop::new();
    let mut window = desktop.open(MAZE);
    let frame = desktop.home.path().join("frame.png");
    run(program(MAZE).args(["--headless", "--screenshot"]).arg(&frame), "resize 360 640");
    let expected = desktop.output_of(&format!("convert {} -depth 8 rgb:-", frame.display()));
    window.resize([360, 640]);
    wait_until("the screen equals the framebuffer", || window.pixels() == expected);
    desktop.tool(&format!("xdotool mousemove --window {} 20 40 click 1", window.id));
    assert_eq!(window.game.next()["game"], "title");
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and ImageMagick"]
fn the_window_takes_keys_and_closes_while_par_is_worked_out() {
    let desktop = Desktop::new();
    let file = desktop.home.path().join("hall.txt");
    let folder = desktop.home.path().join("data");
    let row = |first: &str| format!("#{first}{}#\n", ".".repeat(1021));
    let wall = "#".repeat(1024) + "\n";
    let targets = format!("#{}E#\n", ".".repeat(1021)) + &row("E");
    std::fs::write(&file, [wall.clone(), row("S"), targets.repeat(500), wall].concat()).unwrap();

    // With `--trace` it would wait for par, so only the pixels and the save can tell.
    let mut window = desktop.open_untraced(program("--data-dir").arg(&folder).arg(&file));
    let colours =
        |pixels: Vec<u8>| pixels.as_chunks::<3>().0.iter().copied().collect::<BTreeSet<_>>().len();
    wait_until("the maze is drawn", || colours(window.pixels()) > 5);
    let before = window.pixels();
    desktop.tool("xdotool key Right");
    wait_until("the step is drawn", || window.pixels() != before);
    desktop.tool("xdotool key Escape");
    assert_eq!(window.game.exit_status(), Some(0));
    let parts = folder.join("save.parts").read_dir().unwrap();
    let save: String =
        parts.map(|part| std::fs::read_to_string(part.unwrap().path()).unwrap()).collect();
    assert!(save.contains(r#"best":"""#) && save.contains(r#""history":"R""#), "par came first");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn two_hundred_presses_a_millisecond_apart_make_two_hundred_moves() {
    let desktop = Desktop::new();
    let mut window = desktop.open(MAZE);
    assert_eq!(window.burst(&"down up KP_Down KP_Up ".repeat(50))[199]["steps"], 200);
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and wmctrl"]
fn esc_and_the_close_button_exit_with_0_and_lose_nothing() {
    let desktop = Desktop::new();
    let mut window = desktop.open(MAZE);
    window.resize([800, 500]);
    window.keys("down");
    desktop.tool("xdotool key Escape");
    assert_eq!(window.game.exit_status(), Some(0));

    let mut window = desktop.open("maze");
    assert_eq!((&window.game.state["player"], window.size()), (&json!([2, 1]), [800, 500]));
    desktop.tool(&format!("wmctrl -i -c {}", window.id));
    assert_eq!(window.game.exit_status(), Some(0));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn held_keys_walk_round_a_corner_and_stop_when_the_focus_goes() {
    let desktop = Desktop::new();
    let mut window = desktop.open(MAZE);
    desktop.tool("xdotool keydown Down keydown Right");
    wait_until("the corner is turned", || window.game.next()["player"] == json!([2, 6]));
    desktop.tool("xdotool keyup Down keyup Right");

    // Here a held arrow repeats even at the edge, so only the loss of focus can end it.
    let mut window = desktop.open(CANAL);
    desktop.tool("xdotool keydown Down");
    wait_until("the key repeats", || window.game.next()["cursor"] == json!([3, 0]));
    desktop.tool(&format!("xdotool windowminimize --sync {} keyup Down", window.id));
    wait_until("the key is released", || {
        window.game.lines.recv_timeout(Duration::from_secs(1)).is_err()
    });
}

/// Clicks the coach's button, and then does with the mouse what it says.
fn follow_the_coach(window: &mut Window) {
    let hint = window.click(250, 468)["hint"].clone();
    match (hint["cell"][0].as_i64(), hint["cell"][1].as_i64()) {
        (Some(row), Some(col)) => window.click(126 + 60 * col, 94 + 60 * row),
        _ => {
            window.click(550, 115 + 40 * "sntr".find(hint["key"].as_str().unwrap()).unwrap() as i64)
        }
    };
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_canal_round_is_won_by_keys_and_another_by_mouse() {
    let desktop = Desktop::new();
    let mut window = desktop.open(CANAL);
    window.keys(&winning_keys(CANAL).join(" "));
    assert_eq!(window.game.state["result"]["won"], true);
    window.resize([1111, 700]);
    assert_eq!(window.click(550, 400)["round"], 2);
    while window.game.state["result"].is_null() {
        follow_the_coach(&mut window);
    }
    assert_eq!(window.game.state["result"]["won"], true);
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and ImageMagick"]
fn harvest_is_won_at_a_persons_pace_and_its_best_route_then_plays_by_itself() {
    let desktop = Desktop::new();
    let level = "harvest --level 18";
    let mut window = desktop.open(level);
    window.keys(&winning_keys(level).join(" "));
    assert_eq!(window.game.state["result"]["stars"], 3);
    assert_eq!(window.keys("d")[0]["dialog"], "debrief");
    // Water stops rippling five seconds after the last key, so only the route can still move.
    pause(5200);
    let before = window.pixels();
    wait_until("it takes a step", || window.pixels() != before);
}

/// Opens the title under a layout. Of a list of layouts, the second is made the active one.
fn open_under_layout<'a>(desktop: &'a Desktop, layout: &str) -> Window<'a> {
    let window = desktop.open("--seed 1");
    // The first key from xdotool resets the layout, so it must come before the change.
    desktop.tool("xdotool key Shift_L");
    desktop.tool(&format!("setxkbmap {layout} -option grp:sclk_toggle"));
    if layout.contains(',') {
        desktop.press_us_keys("ScrollLock");
    }
    window
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, setxkbmap and python3-xlib"]
fn shortcuts_work_under_each_layout_and_names_are_typed_as_they_are() {
    // Each layout has its own keys for the hint and for M, and its own letters on S and D.
    let layouts = [
        ("us", "Shift+/", "m", "sd"),
        ("fr", "Shift+m", ";", "sd"),
        ("cz", "Shift+,", "m", "sd"),
        ("ru", "Shift+7", "m", "ыв"),
        ("gr", "Shift+/", "m", "σδ"),
        ("il", "Shift+/", "m", "דג"),
        ("us,ru", "Shift+7", "m", "ыв"),
    ];
    for (layout, hint, mute, name) in layouts {
        let desktop = Desktop::new();
        let mut window = open_under_layout(&desktop, layout);
        assert_eq!(window.us_keys("3")["game"], "harvest", "{layout}");
        assert_eq!(window.us_keys("Tab 2")["game"], "canal", "{layout}");
        assert_eq!(window.us_keys("s")["coins"], 7, "{layout}");
        assert_eq!(window.us_keys("Tab 1")["game"], "maze", "{layout}");
        assert!(window.us_keys(hint)["hint"].is_string(), "{layout}");
        assert!(window.us_keys("Ctrl+c")["copied"].is_string(), "{layout}");
        assert_eq!(window.us_keys("Tab e Enter r s d Enter")["name"], name, "{layout}");
        desktop.press_us_keys("CapsLock");
        assert_eq!(window.us_keys(mute)["message"], "Sound off", "{layout}");
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, setxkbmap and python3-xlib"]
fn the_editors_punctuation_works_under_russian() {
    let keys = "] . . [ , ]";
    let expected = headless(&mut program("--lang en"), &format!("e enter {keys}"));
    let desktop = Desktop::new();
    let mut window = open_under_layout(&desktop, "ru");
    window.us_keys("e Enter");
    for (key, state) in keys.split(' ').zip(&expected[3..]) {
        assert_eq!(window.us_keys(key), state, "{key}");
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, setxkbmap and python3-xlib"]
fn a_held_letter_repeats_until_that_very_key_goes_up_under_non_latin_layouts() {
    for layout in ["ru", "gr", "il", "us,ru"] {
        let desktop = Desktop::new();
        let mut window = open_under_layout(&desktop, layout);
        // These keys choose WASD in the settings, and then start Classic Canal.
        window.us_keys("o Down Down Down Down Down Down Down Down Enter Right Enter Tab 2");
        // A goes up while S is still held.
        desktop.press_us_keys("down:a down:s up:a");
        wait_until("S repeats", || window.game.next()["cursor"] == json!([3, 0]));
        desktop.press_us_keys("up:s");
        wait_until("S is released", || {
            window.game.lines.recv_timeout(Duration::from_millis(500)).is_err()
        });
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn f11_and_alt_enter_go_to_full_screen_and_back() {
    let desktop = Desktop::new();
    let mut window = desktop.open(MAZE);
    let windowed = window.size();
    for (key, size) in [("F11", [1400, 1040]), ("alt+Return", windowed)] {
        window.keys(key);
        wait_until("the size changes", || window.size() == size);
        wait_until("the focus is back", || desktop.tool("xdotool getactivewindow") == window.id);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xclip"]
fn a_code_is_copied_and_a_maze_is_pasted() {
    let desktop = Desktop::new();
    let mut window = desktop.open(MAZE);
    let code = window.keys("ctrl+c")[0]["code"].clone();
    let clipboard = |format| desktop.tool(&format!("xclip -selection clipboard -o -t {format}"));
    wait_until("the code is copied", || clipboard("UTF8_STRING").ends_with(code.as_str().unwrap()));
    wait_until("other programs are told that it is text", || {
        clipboard("TARGETS").contains("UTF8_STRING")
    });

    let latin_1 = desktop.output_of("xclip -selection clipboard -o -t STRING");
    assert!(latin_1.ends_with(code.as_str().unwrap().as_bytes()), "old programs can paste too");

    assert_eq!(window.keys("space ctrl+v")[1]["code"], code, "the game can paste from itself");

    let _owner = desktop.copy("#####\n#@.1#\n#####");
    desktop.tool("xdotool keydown ctrl sleep 0.1 keydown x sleep 0.15 keyup x keyup ctrl");
    let states = window.keys("ctrl+v right left right");
    assert_eq!((&states[0]["par"], &states[3]["steps"]), (&json!(2), &json!(3)));
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xclip"]
fn ctrl_x_and_ctrl_c_with_nothing_to_copy_leave_the_clipboard_as_it_was() {
    let desktop = Desktop::new();
    let _title_screen = desktop.open("");
    for (letter, seconds) in [("x", 0.03), ("c", 0.03), ("x", 0.9), ("c", 0.9)] {
        let text = format!("水渠 {letter} {seconds}");
        let _owner = desktop.copy(&text);
        desktop.tool(&format!(
            "xdotool keydown ctrl sleep 0.08 keydown {letter} sleep {seconds} keyup {letter} keyup ctrl"
        ));
        pause(300);
        assert_eq!(desktop.tool("xclip -selection clipboard -o"), text);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xclip"]
fn a_long_paste_arrives_whole_and_a_frozen_owner_loses_no_key() {
    let desktop = Desktop::new();
    let mut window = desktop.open(MAZE);
    // xclip sends a text of this length in parts.
    let padding = " \n".repeat(1 << 20);
    let owner = desktop.copy(&format!("{padding}######\n#@..1#\n######"));
    assert_eq!(window.keys("ctrl+v")[0]["par"], 3);
    desktop.tool(&format!("kill -STOP {}", owner.0.id()));
    assert_eq!(window.keys("ctrl+v right")[1]["steps"], 1);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn no_size_of_window_breaks_a_screen_or_a_click() {
    let desktop = Desktop::new();
    let mut window = desktop.open("");
    let sizes = [[1, 1], [1380, 90], [90, 1000], [333, 251], [1001, 777]];
    for (keys, back) in [("1", "tab"), ("2", "tab"), ("h", "h"), ("r", "tab"), ("o", "tab")] {
        window.keys(keys);
        sizes.into_iter().for_each(|size| window.resize(size));
        window.keys(back);
    }
    assert_eq!(window.click(320, 200)["game"], "canal");
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and ALSA"]
fn the_sound_that_reaches_the_device_neither_clips_nor_clicks() {
    let desktop = Desktop::new();
    let capture = desktop.capture_sound();
    let mut window = desktop.open(MAZE);
    window.burst(&format!(
        "o down right right tab 1 up {} tab 2 s space",
        winning_keys(MAZE).join(" ")
    ));
    let captured = || {
        pause(500);
        std::fs::read(&capture).unwrap_or_default()
    };
    wait_until("the sounds are over", || captured().len() > 44_100 && captured() == captured());
    let bytes = captured();
    let samples: Vec<i32> =
        bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair).into()).collect();
    let peak = samples.iter().map(|sample| sample.abs()).max().unwrap();
    assert!((8000..30_000).contains(&peak), "the peak is {peak}");
    // An audible click is a jump in the wave, which shows as a large second difference.
    let sharpest =
        samples.windows(3).map(|three| (three[0] - 2 * three[1] + three[2]).abs()).max().unwrap();
    assert!(sharpest < peak / 4, "a bend of {sharpest} beside a peak of {peak}");
    window.keys("m right space");
    assert_eq!(captured().len(), bytes.len(), "muted, it writes nothing");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn with_no_sound_device_it_plays_on_and_prints_nothing() {
    let desktop = Desktop::new();
    std::fs::write(desktop.home.path().join(".asoundrc"), "pcm.!default { type hw; card 31 }")
        .unwrap();
    let mut window = desktop.open_with(program(MAZE).stderr(Stdio::piped()));
    window.keys("down up up");
    desktop.tool("xdotool key Escape");
    assert_eq!(window.game.exit_status(), Some(0));
    let mut printed = Vec::new();
    window.game.process.0.stderr.take().unwrap().read_to_end(&mut printed).unwrap();
    assert_eq!(text(&printed), "");
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_opengl_one_line_says_so() {
    let desktop = Desktop::with_server(&["-extension", "GLX"]);
    let output =
        run(desktop.configure(&mut program("")).env("__EGL_VENDOR_LIBRARY_FILENAMES", "none"), "");
    let printed = failure(&output, 1);
    assert!(printed.contains("OpenGL") && printed.contains("--headless"), "{printed}");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_level_is_named_as_it_is_typed() {
    let desktop = Desktop::new();
    let mut window = desktop.open("");
    window.keys("e enter r");
    desktop.tool("xdotool key --delay 90 shift+m h space slash l x BackSpace Return");
    while !window.game.next()["dialog"].is_null() {}
    assert_eq!(window.game.state["name"], "Mh /l");
}
