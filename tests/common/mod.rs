//! Runs the built program from outside.

// Each test file uses its own part of this.
#![allow(dead_code)]

pub(crate) mod desktop;
pub(crate) mod pulse;
#[cfg(unix)]
pub(crate) mod sway;

use serde_json::Value;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_maze-and-canal");
/// Only a test that is failing anyway waits this long.
const TIMEOUT: Duration = Duration::from_secs(40);

pub(crate) fn program(arguments: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(arguments.split_whitespace());
    command
}

pub(crate) fn spawn(command: &mut Command) -> Child {
    command
        .spawn()
        .unwrap_or_else(|error| panic!("this test needs {:?}: {error}", command.get_program()))
}

pub(crate) fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let mut child =
        spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()));
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref().to_vec();
    std::thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap()
}

pub(crate) fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

/// Plays keys, which are separated by spaces, with `--headless`, and returns the printed states.
pub(crate) fn headless(command: &mut Command, keys: &str) -> Vec<Value> {
    let output = run(
        command.arg("--headless"),
        keys.split_whitespace().map(|key| key.to_owned() + "\n").collect::<String>(),
    );
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
    text(&output.stdout).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Checks that a run ended with `status` and one line on standard error, and returns that line.
pub(crate) fn failure(output: &Output, status: i32) -> &str {
    let printed = text(&output.stderr);
    assert_eq!((output.status.code(), printed.lines().count()), (Some(status), 1), "{printed}");
    printed
}

pub(crate) fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < TIMEOUT, "waited in vain until {what}");
        std::thread::sleep(Duration::from_millis(30));
    }
}

/// A child that is ended when it goes out of scope.
pub(crate) struct Process(pub(crate) Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// A running game that prints its states.
pub(crate) struct Game {
    pub(crate) process: Process,
    pub(crate) lines: Receiver<Value>,
    pub(crate) state: Value,
}

impl Game {
    /// Starts the program and waits for its first state.
    pub(crate) fn start(command: &mut Command) -> Self {
        let mut game = Self::launch(command);
        game.next();
        game
    }

    pub(crate) fn launch(command: &mut Command) -> Self {
        let mut process = Process(spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped())));
        let output = BufReader::new(process.0.stdout.take().unwrap());
        let (sender, lines) = channel();
        let mut states = output.lines().map_while(|line| serde_json::from_str(&line.ok()?).ok());
        std::thread::spawn(move || states.try_for_each(|state| sender.send(state)));
        Self { process, lines, state: Value::Null }
    }

    pub(crate) fn next(&mut self) -> &Value {
        let next = self.lines.recv_timeout(TIMEOUT);
        self.state = next.unwrap_or_else(|error| panic!("{error}, after {}", self.state));
        &self.state
    }

    /// Sends a line to a headless game.
    pub(crate) fn press(&mut self, key: &str) -> &Value {
        writeln!(self.process.0.stdin.as_ref().unwrap(), "{key}").unwrap();
        self.next()
    }

    /// Plays the round that some arguments deal, with no hint.
    pub(crate) fn win(&mut self, arguments: &str) {
        for key in winning_keys(arguments) {
            self.press(&key);
        }
    }

    /// Ends the input of a headless game, and waits for it.
    pub(crate) fn quit(&mut self) {
        drop(self.process.0.stdin.take());
        assert_eq!(self.exit_status(), Some(0));
    }

    pub(crate) fn exit_status(&mut self) -> Option<i32> {
        wait_until("the game ends", || self.process.0.try_wait().unwrap().is_some());
        self.process.0.wait().unwrap().code()
    }
}

/// Finishes a round by following its hints, and returns the keys that did so, without the `?`s.
pub(crate) fn winning_keys(arguments: &str) -> Vec<String> {
    let mut game = Game::start(program(arguments).arg("--headless"));
    let mut keys = Vec::new();
    while game.state["result"].is_null() {
        let hint = game.press("?")["hint"].clone();
        let cursor = game.state["cursor"].clone();
        // A hint that names a cell needs the cursor moved there first.
        let offset = |axis: usize| match (hint["cell"][axis].as_i64(), cursor[axis].as_i64()) {
            (Some(to), Some(from)) => to - from,
            _ => 0,
        };
        let counts =
            [("up", -offset(0)), ("down", offset(0)), ("left", -offset(1)), ("right", offset(1))];
        let arrows = counts.into_iter().flat_map(|(key, count)| (0..count).map(move |_| key));
        for key in arrows.chain(hint.as_str().or(hint["key"].as_str())) {
            game.press(key);
            keys.push(key.to_owned());
        }
    }
    keys
}
