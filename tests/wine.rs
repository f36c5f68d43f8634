//! The Windows package under Wine. Run `packaging/build windows` first.

mod common;

use common::desktop::Desktop;
use common::{Process, headless, program, run, spawn, text, wait_until, winning_keys};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

struct Wine {
    desktop: Desktop,
    exe: PathBuf,
}

impl Wine {
    fn new() -> Self {
        let desktop = Desktop::new();
        let package = format!(
            "{ROOT}/target/dist/maze-and-canal-{}-windows-x86_64.exe",
            env!("CARGO_PKG_VERSION")
        );
        let exe = desktop.home.path().join("迷宫 game.exe");
        std::fs::copy(&package, &exe)
            .unwrap_or_else(|error| panic!("this test needs {package}: {error}"));
        let wine = Self { desktop, exe };
        assert!(spawn(wine.command("wineboot").stderr(Stdio::null())).wait().unwrap().success());
        let library =
            wine.desktop.home.path().join(".wine/drive_c/windows/system32/bcryptprimitives.dll");
        let mut compiler = Command::new("x86_64-w64-mingw32-gcc");
        compiler
            .arg(Path::new(ROOT).join("tests/fixtures/process_prng.c"))
            .args(["-shared", "-lbcrypt", "-o"])
            .arg(library);
        assert!(run(&mut compiler, "").status.success());
        wine
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_remove("WINEPREFIX").envs([
            ("WINEDEBUG", "-all"),
            ("WINEDLLOVERRIDES", "mscoree,mshtml="),
            ("LC_ALL", "C.UTF-8"),
        ]);
        self.desktop.configure(&mut command);
        command
    }

    fn game(&self, arguments: &str) -> Command {
        let mut command = self.command("wine");
        command.arg(&self.exe).args(arguments.split_whitespace());
        command
    }
}

impl Drop for Wine {
    /// Ends the server of this test's own Wine prefix.
    fn drop(&mut self) {
        _ = self.command("wineserver").arg("-k").status();
    }
}

#[test]
#[ignore = "needs Wine, mingw-w64, Xvfb and the Windows package"]
fn windows_plays_as_linux_does() {
    let wine = Wine::new();
    let capture = wine.desktop.capture_sound();
    assert!(text(&run(&mut wine.game("--help"), "").stdout).contains("Usage:"));
    for arguments in [
        "maze --seed 7 --lang en",
        "canal --seed 7 --lang en",
        "canal --date 2026-12-25 --seed 0 --lang en",
    ] {
        let keys = if arguments.contains("--date") {
            "s space ? right".into()
        } else {
            winning_keys(arguments).join(" ")
        };
        let on_linux = headless(&mut program(arguments), &keys);
        assert_eq!(headless(&mut wine.game(arguments), &keys), on_linux);

        let folder = tempfile::tempdir().unwrap();
        let mut window =
            wine.desktop.open_with(wine.game(arguments).arg("--data-dir").arg(folder.path()));
        let mut states = vec![window.game.state.clone()];
        states.extend(keys.split(' ').flat_map(|key| window.keys(key)));
        assert_eq!(states, on_linux);
        wine.desktop.tool(&format!("wmctrl -i -c {}", window.id));
        assert_eq!(window.game.exit_status(), Some(0));
        assert!(folder.path().join("save.json").exists());
    }

    assert!(std::fs::read(capture).unwrap().iter().any(|&byte| byte != 0), "it made no sound");

    // `start` gives it no standard error, as a double click does.
    let mut start = wine.command("wine");
    let _game = Process(spawn(start.args(["start", "/unix"]).arg(&wine.exe).arg("missing.txt")));
    wait_until("a message box shows", || wine.desktop.tool("wmctrl -l").contains("Maze & Canal"));
}

#[test]
#[ignore = "needs Wine, mingw-w64, Xvfb, xclip and the Windows package"]
fn on_windows_copying_full_screen_opening_and_logging_out_work() {
    let wine = Wine::new();
    let desktop = &wine.desktop;
    let mut game = wine.game("maze --seed 1");
    let mut window = desktop.open_with(&mut game);
    let code = window.keys("ctrl+c")[0]["code"].as_str().unwrap().to_owned();
    wait_until("the code is copied", || {
        desktop.tool("xclip -selection clipboard -o").ends_with(&code)
    });
    window.resize([800, 500]);
    window.keys("down up down up");
    let position = window.position();
    window.go_to_full_screen_and_back(([0, 0], [1400, 1040]));
    window.keys("down tab ctrl+o");
    wait_until("the dialog is open", || {
        desktop.tool("xdotool getactivewindow getwindowname").starts_with("Open a maze")
    });
    desktop.tool("xdotool sleep 0.5 key Escape");
    assert!(window.game.next()["message"].is_string());
    run(wine.command("wineboot").arg("--end-session"), "");
    window.game.exit_status();
    let window = desktop.open_with(&mut wine.game("maze"));
    assert_eq!(window.game.state["steps"], 5);
    wait_until("it is back", || (window.position(), window.size()) == (position, [800, 500]));
}
