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
const PATIENCE: Duration = Duration::from_secs(40);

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
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap()
}

pub(crate) fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

/// The states that `--headless` prints for keys with spaces between them.
pub(crate) fn headless(command: &mut Command, keys: &str) -> Vec<Value> {
    let output = run(
        command.arg("--headless"),
        keys.split_whitespace().map(|key| key.to_owned() + "\n").collect::<String>(),
    );
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
    text(&output.stdout).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The one line on standard error of a run that fails with a status.
pub(crate) fn failure(output: &Output, status: i32) -> &str {
    let said = text(&output.stderr);
    assert_eq!((output.status.code(), said.lines().count()), (Some(status), 1), "{said}");
    said
}

pub(crate) fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "waited in vain until {what}");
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
    /// Waits for its first state.
    pub(crate) fn start(command: &mut Command) -> Self {
        let mut game = Self::launch(command);
        game.next();
        game
    }

    pub(crate) fn launch(command: &mut Command) -> Self {
        let mut process = Process(spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped())));
        let (output, (sender, lines)) =
            (BufReader::new(process.0.stdout.take().unwrap()), channel());
        let mut states = output.lines().map_while(|line| serde_json::from_str(&line.ok()?).ok());
        std::thread::spawn(move || states.try_for_each(|state| sender.send(state)));
        Self { process, lines, state: Value::Null }
    }

    pub(crate) fn next(&mut self) -> &Value {
        let next = self.lines.recv_timeout(PATIENCE);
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

/// The keys, without any `?`, that finish a round by its hints.
pub(crate) fn winning_keys(arguments: &str) -> Vec<String> {
    let (mut game, mut keys) = (Game::start(program(arguments).arg("--headless")), Vec::new());
    while game.state["result"].is_null() {
        let (hint, cursor) = (game.press("?")["hint"].clone(), game.state["cursor"].clone());
        let offset = |axis: usize| {
            hint["cell"][axis].as_i64().zip(cursor[axis].as_i64()).map_or(0, |(to, from)| to - from)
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
