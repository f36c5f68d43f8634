//! A private X server with a window manager, and the tools that play on it.

use super::{Game, Process, program, run, spawn, text, wait_until};
use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use tempfile::TempDir;

pub(crate) struct Desktop {
    _manager: Option<Process>,
    pub(crate) server: Process,
    display: String,
    pub(crate) home: TempDir,
}

impl Desktop {
    pub(crate) fn new() -> Self {
        Self::with_server(&[])
    }

    pub(crate) fn with_server(options: &[&str]) -> Self {
        Self::start(options, &["openbox"])
    }

    /// Starts a desktop with GNOME's window manager instead of Openbox.
    pub(crate) fn gnome() -> Self {
        Self::start(&[], &["mutter", "--x11", "--sm-disable"])
    }

    fn start(options: &[&str], manager: &[&str]) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1400x1040x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ])
        .args(options);
        let mut server = Process(spawn(xvfb.stdout(Stdio::piped()).stderr(Stdio::null())));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let mut desktop = Self {
            _manager: None,
            server,
            display: format!(":{number}"),
            home: TempDir::new().unwrap(),
        };
        desktop._manager = Some(Process(spawn(
            desktop
                .configure(&mut Command::new(manager[0]))
                .args(&manager[1..])
                .stdout(Stdio::null())
                .stderr(Stdio::null()),
        )));
        wait_until("the window manager runs", || desktop.tool("wmctrl -m").contains("Name"));
        desktop.tool("xdotool mousemove 1399 1039");
        desktop
    }

    /// Sets a command's environment so that it runs on this desktop, with a private home folder.
    pub(crate) fn configure<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command
            .env("DISPLAY", &self.display)
            .env("HOME", self.home.path())
            .env("XDG_RUNTIME_DIR", self.home.path())
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env_remove("XDG_DATA_HOME")
            .env_remove("WAYLAND_DISPLAY")
    }

    /// Makes the default sound device a file, and returns its path.
    pub(crate) fn capture_sound(&self) -> PathBuf {
        let capture = self.home.path().join("sound.raw");
        let device =
            format!("pcm.!default {{ type file; slave.pcm null; file {capture:?}; format raw }}");
        std::fs::write(self.home.path().join(".asoundrc"), device).unwrap();
        capture
    }

    /// Puts a text on the clipboard, and returns the program that owns it.
    pub(crate) fn copy(&self, words: &str) -> Process {
        let file = self.home.path().join("copied.txt");
        std::fs::write(&file, words).unwrap();
        let mut xclip = Command::new("xclip");
        xclip.args(["-quiet", "-selection", "clipboard"]).arg(file).stderr(Stdio::null());
        let owner = Process(spawn(self.configure(&mut xclip)));
        wait_until("xclip has the clipboard", || {
            self.output_of("xclip -selection clipboard -o") == words.as_bytes()
        });
        owner
    }

    pub(crate) fn output_of(&self, words: &str) -> Vec<u8> {
        let mut words = words.split_whitespace();
        run(self.configure(Command::new(words.next().unwrap()).args(words)), "").stdout
    }

    /// Runs a command line on this desktop, and returns its trimmed output.
    pub(crate) fn tool(&self, words: &str) -> String {
        text(&self.output_of(words)).trim().into()
    }

    /// Presses physical keys, named as on a US keyboard. See `press_keys.py` for the notation.
    pub(crate) fn press_us_keys(&self, keys: &str) {
        let mut python = Command::new("/usr/bin/python3");
        python.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/press_keys.py"));
        let output = run(self.configure(python.args(keys.split_whitespace())), "");
        assert!(output.status.success(), "{}", text(&output.stderr));
    }

    pub(crate) fn open(&self, arguments: &str) -> Window<'_> {
        self.open_with(&mut program(arguments))
    }

    pub(crate) fn open_with(&self, command: &mut Command) -> Window<'_> {
        self.window_of(Game::start(self.configure(command).args(["--trace", "--lang", "en"])))
    }

    pub(crate) fn open_untraced(&self, command: &mut Command) -> Window<'_> {
        self.window_of(Game::launch(self.configure(command).args(["--lang", "en"])))
    }

    fn window_of(&self, game: Game) -> Window<'_> {
        // The manager may still name the last window as active, and a new one can have its id.
        for which in ["getwindowfocus", "getactivewindow"] {
            wait_until("the window has the focus", || {
                self.tool(&format!("xdotool {which} getwindowname")).starts_with("Maze")
            });
        }
        Window { desktop: self, id: self.tool("xdotool getactivewindow"), game }
    }
}

pub(crate) struct Window<'a> {
    desktop: &'a Desktop,
    pub(crate) id: String,
    pub(crate) game: Game,
}

impl Window<'_> {
    /// Presses keys by their names in `--headless`, each as long as a person does, and returns their states.
    pub(crate) fn keys(&mut self, keys: &str) -> Vec<Value> {
        self.send(keys, |name| {
            let Some((modifier, key)) = name.split_once('+') else {
                return format!("keydown {name} sleep 0.07 keyup {name} sleep 0.02");
            };
            let press = format!("keydown {key} sleep 0.12 keyup {key}");
            format!("keydown {modifier} sleep 0.15 {press} sleep 0.08 keyup {modifier}")
        })
    }

    /// Presses physical keys, named as on a US keyboard, and returns the state after the last.
    pub(crate) fn us_keys(&mut self, keys: &str) -> &Value {
        self.desktop.press_us_keys(keys);
        for _ in keys.split_whitespace() {
            self.game.next();
        }
        &self.game.state
    }

    /// Does what [`Self::keys`] does, but with a millisecond between the keys.
    pub(crate) fn burst(&mut self, keys: &str) -> Vec<Value> {
        self.send(keys, |name| format!("key --delay 1 {name}"))
    }

    fn send(&mut self, keys: &str, press: impl Fn(&str) -> String) -> Vec<Value> {
        let name = |key| match key {
            "up" | "down" | "left" | "right" | "tab" => key[..1].to_uppercase() + &key[1..],
            "enter" => "Return".into(),
            "?" => "question".into(),
            _ => key.into(),
        };
        let names: Vec<String> = keys.split_whitespace().map(name).collect();
        let presses: Vec<String> = names.iter().map(|name| press(name)).collect();
        self.desktop.tool(&format!("xdotool {}", presses.join(" ")));
        names.iter().map(|_| self.game.next().clone()).collect()
    }

    pub(crate) fn size(&self) -> [i32; 2] {
        let geometry = self.desktop.tool(&format!("xdotool getwindowgeometry --shell {}", self.id));
        let value = |name| {
            geometry.lines().find_map(|line| line.strip_prefix(name)?.parse().ok()).unwrap_or(0)
        };
        ["WIDTH=", "HEIGHT="].map(value)
    }

    /// Returns the top left corner of the window, without its frame.
    pub(crate) fn position(&self) -> [i32; 2] {
        let info = self.desktop.tool(&format!("xwininfo -id {}", self.id));
        let value = |name| {
            info.lines().find_map(|line| line.split_once(name)?.1.trim().parse().ok()).unwrap()
        };
        ["Absolute upper-left X:", "Absolute upper-left Y:"].map(value)
    }

    /// Presses F11 twice, and checks that the window fills a monitor and comes back.
    pub(crate) fn go_to_full_screen_and_back(&mut self, monitor: ([i32; 2], [i32; 2])) {
        for wanted in [monitor, (self.position(), self.size())] {
            self.keys("F11");
            wait_until(&format!("the window is at {wanted:?}"), || {
                (self.position(), self.size()) == wanted
            });
            wait_until("it has the focus", || {
                self.desktop.tool("xdotool getactivewindow") == self.id
            });
        }
    }

    pub(crate) fn resize(&self, [width, height]: [i32; 2]) {
        self.desktop.tool(&format!(
            "xdotool windowmove {0} 10 30 windowsize {0} {width} {height}",
            self.id
        ));
        wait_until("the window is resized", || self.size() == [width, height]);
    }

    /// Clicks a point of the 640 by 480 picture.
    pub(crate) fn click(&mut self, x: i64, y: i64) -> &Value {
        let [width, height] = self.size().map(f64::from);
        let scale = (width / 640.0).min(height / 480.0);
        let place =
            |at: i64, middle: f64, side: f64| (side / 2.0 + (at as f64 - middle) * scale) as i32;
        let x = place(x, 320.0, width);
        let y = place(y, 240.0, height);
        self.desktop.tool(&format!("xdotool mousemove --window {} {x} {y} click 1", self.id));
        self.game.next()
    }

    /// Returns the red, green and blue of each pixel of the window, as the screen shows it.
    pub(crate) fn pixels(&self) -> Vec<u8> {
        self.desktop.output_of(&format!("import -silent -window {} -depth 8 rgb:-", self.id))
    }
}
