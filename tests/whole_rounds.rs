//! Plays a daily maze and a daily canal to the end in the real window, by mouse alone and by keys alone.

mod common;

use common::desktop::{Desktop, Window};
use common::{Game, headless, program, winning_keys};
use serde_json::Value;

const MAZE: &str = "maze --date 2026-12-25";
const CANAL: &str = "canal --date 2026-12-25";

fn cell(value: &Value) -> [i64; 2] {
    [0, 1].map(|axis| value[axis].as_i64().unwrap())
}

/// Returns each ditch of the solved canal that a player has to dig, as the two cells that it joins.
fn ditches() -> Vec<[[i64; 2]; 2]> {
    let mut game = Game::start(program(CANAL).arg("--headless"));
    while game.state["result"].is_null() {
        let [row, col] = cell(&game.press("?")["hint"]["cell"]);
        game.press(&format!("click {} {}", 122 + 60 * col, 94 + 60 * row));
    }
    let solved = &game.state;
    let pinned: Vec<_> = solved["pinned"].as_array().unwrap().iter().map(cell).collect();
    let mut ditches = Vec::new();
    for (row, col) in (0..6).flat_map(|row| (0..6).map(move |col| (row, col))) {
        let piece = solved["field"][row as usize][col as usize].as_i64().unwrap();
        // The lists have the pieces that open to the right, and those that open downward.
        let ways =
            [([1, 3, 4, 5, 6, 7, 10], [row, col + 1]), ([1, 2, 3, 5, 6, 8, 11], [row + 1, col])];
        for (opening, other) in ways {
            if opening.contains(&piece) {
                ditches.push([[row, col], other]);
            }
        }
    }
    // A cell's first ditch also opens it toward the pinned pieces, so those come last, if at all.
    ditches.sort_by_key(|ends| ends.iter().any(|end| pinned.contains(end)));
    let mut begun = pinned.clone();
    ditches.retain(|ends| {
        let is_needed = ends.iter().any(|end| !begun.contains(end))
            || ends.iter().all(|end| !pinned.contains(end));
        begun.extend(ends);
        is_needed
    });
    ditches
}

fn open<'a>(desktop: &'a Desktop, arguments: &str) -> Window<'a> {
    let window = desktop.open(arguments);
    window.resize([640, 480]);
    window
}

fn stars_at_the_end(window: &mut Window) -> Value {
    while window.game.state["result"].is_null() {
        window.game.next();
    }
    window.game.state["result"]["stars"].clone()
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_maze_is_won_by_clicks() {
    let states = headless(&mut program(MAZE), &winning_keys(MAZE).join(" "));
    let desktop = Desktop::new();
    let mut window = open(&desktop, MAZE);
    for step in states.windows(2).filter(|step| step[0]["digits"] != step[1]["digits"]) {
        let [row, col] = cell(&step[1]["player"]);
        window.click(32 + 24 * col, 40 + 24 * row);
    }
    assert_eq!(stars_at_the_end(&mut window), 3);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_maze_is_won_by_slow_presses_of_wasd() {
    let desktop = Desktop::new();
    let mut window = open(&desktop, MAZE);
    window.keys("o down down down down down down down down enter right enter Escape");
    // The game ignores a second Esc that comes sooner than this.
    desktop.tool("xdotool key Escape sleep 0.6");
    assert_eq!(window.game.state["dialog"], "settings");
    assert!(window.keys("Escape")[0]["dialog"].is_null());
    for key in winning_keys(MAZE) {
        let letter = match key.as_str() {
            "up" => 'w',
            "left" => 'a',
            "down" => 's',
            "right" => 'd',
            other => panic!("{other} is not a move"),
        };
        desktop.tool(&format!("xdotool keydown {letter} sleep 0.15 keyup {letter}"));
    }
    assert_eq!(stars_at_the_end(&mut window), 3);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_canal_is_dug_by_drags() {
    let desktop = Desktop::new();
    let mut window = open(&desktop, CANAL);
    for [from, to] in ditches() {
        let at = |share: i64| {
            let [y, x] = [0, 1].map(|axis| 60 * from[axis] + 15 * share * (to[axis] - from[axis]));
            format!("mousemove --window {} {} {} sleep 0.02", window.id, 125 + x, 90 + y)
        };
        desktop.tool(&format!(
            "xdotool {} mousedown 1 {} mouseup 1",
            at(0),
            [1, 2, 3, 4].map(at).join(" ")
        ));
    }
    assert_eq!(stars_at_the_end(&mut window), 3);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_canal_is_dug_by_keys() {
    let desktop = Desktop::new();
    let mut window = open(&desktop, CANAL);
    for [from, to] in ditches() {
        let [row, col] = cell(&window.game.state["cursor"]);
        let counts = [
            ("up ", row - from[0]),
            ("down ", from[0] - row),
            ("left ", col - from[1]),
            ("right ", from[1] - col),
        ];
        let way: String = counts.map(|(key, count)| key.repeat(count.max(0) as usize)).concat();
        window.keys(&(way + if to[0] > from[0] { "shift+Down" } else { "shift+Right" }));
    }
    assert_eq!(stars_at_the_end(&mut window), 3);
}
