//! `--headless`: reads one input from each line of standard input, and prints a state line for each.

use super::failure::Failure;
use super::native::NativeHost;
use super::session::Session;
use super::{files, platform};
use crate::app::{App, Input, Start};
use crate::base::geometry::{Drag, Point, Rect, screen_for};
use crate::content::read::MAX_BYTES;
use crate::model::event::Event;
use crate::model::key::Key;
use crate::ui::animations::Millis;
use crate::ui::palette::palette;
use std::io::{self, BufRead, Read};
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

/// A line has room for the largest maze, pasted with each line end spelled `\n`.
const MAX_LINE_BYTES: usize = 2 * MAX_BYTES;
/// An error quotes no more than this many characters of its line.
const MAX_QUOTED: usize = 40;
/// Every input counts as made at this time, so that the same lines always give the same states and
/// the same screenshot. Only saving goes by the real clock.
const INPUT_TIME: Millis = 0;
/// A screenshot shows this time, when every animation is long over.
const SCREENSHOT_TIME: Millis = 60_000;

enum Line {
    Text(String),
    /// The input has ended, or the system has asked the program to.
    End,
}

pub(crate) fn run(
    mut session: Session<NativeHost>,
    start: Start,
    screenshot: Option<&Path>,
) -> Result<(), Failure> {
    let outcome = play(&mut session, start).and_then(|()| match screenshot {
        Some(path) => write_screenshot(&mut session, path),
        None => Ok(()),
    });
    session.close();
    outcome
}

fn play(session: &mut Session<NativeHost>, start: Start) -> Result<(), Failure> {
    let name = if let Start::File { source, .. } = &start { source.name.clone() } else { None };
    let events = session.start(start, INPUT_TIME);
    // A window explains in a dialog why a file was refused. Without a window that is a failure.
    for event in &events {
        if let Event::NotOpened(error) = event {
            return Err(files::refusal(name.as_deref(), *error));
        }
    }
    let lines = read_lines();
    session.print_state(&events, None);
    while !session.app.is_quitting && !platform::is_termination_requested() {
        session.host.check_output()?;
        let now = session.host.now();
        session.save_if_due(now);
        let until_next_save = match session.next_save(now) {
            Some(at) => Duration::from_millis((at - now).max(0) as u64),
            None => Duration::MAX,
        };
        match lines.recv_timeout(until_next_save) {
            Ok(Ok(Line::Text(line))) => answer(session, &line),
            Ok(Err(failure)) => return Err(failure),
            Ok(Ok(Line::End)) | Err(RecvTimeoutError::Disconnected) => break,
            Err(RecvTimeoutError::Timeout) => {}
        }
    }
    Ok(())
}

fn answer(session: &mut Session<NativeHost>, line: &str) {
    session.app.today = platform::today();
    let line = line.trim_start_matches('\u{FEFF}').trim();
    // A script need not answer the dialog about a broken code, so its next line goes to the game.
    let presses_a_button = line.starts_with("button ") && parse(line, &session.app).is_ok();
    if !presses_a_button {
        session.app.dismiss_broken_code();
    }
    match parse(line, &session.app) {
        Err(error) => session.print_state(&[], Some(&error)),
        // The session prints no state for a resize, but here every line must have its answer.
        Ok(resize @ Input::Resize(_)) => {
            let events = session.handle(resize, INPUT_TIME);
            session.print_state(&events, None);
        }
        Ok(input) => _ = session.handle(input, INPUT_TIME),
    }
}

fn write_screenshot(session: &mut Session<NativeHost>, path: &Path) -> Result<(), Failure> {
    session.draw(SCREENSHOT_TIME);
    let palette = palette(session.app.progress.settings.high_contrast);
    files::write_png(path, &session.view.canvas, &palette)
}

/// Lines are read on a thread, so that waiting for one never holds back the save.
fn read_lines() -> Receiver<Result<Line, Failure>> {
    let (sender, lines) = sync_channel(16);
    let on_signal = sender.clone();
    platform::on_termination_signal(move || _ = on_signal.try_send(Ok(Line::End)));
    std::thread::spawn(move || {
        loop {
            let line = read_line();
            let is_last = !matches!(line, Ok(Line::Text(_)));
            if sender.send(line).is_err() || is_last {
                break;
            }
        }
    });
    lines
}

fn read_line() -> Result<Line, Failure> {
    let mut line = Vec::new();
    match io::stdin().lock().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line) {
        Err(error) => Err(Failure::Other(format!("cannot read the input: {error}"))),
        Ok(MAX_LINE_BYTES) => Err(Failure::Other(format!(
            "an input line is longer than {} MiB",
            MAX_LINE_BYTES >> 20
        ))),
        Ok(0) => Ok(Line::End),
        Ok(_) => Ok(Line::Text(String::from_utf8_lossy(&line).into())),
    }
}

/// Returns the input that a line stands for, or else the `error` of its state line.
fn parse(line: &str, app: &App) -> Result<Input, String> {
    let input = match line.split_once(' ') {
        None => Key::from_name(line).map(Input::Key),
        Some(("paste", text)) => Some(Input::Pasted(text.replace("\\n", "\n"))),
        Some(("button", label)) => return click_on_button(label.trim(), app),
        Some((verb, numbers)) => parse_with_numbers(verb, numbers, app.context().screen),
    };
    input.ok_or_else(|| format!("unknown key {}", quoted(line)))
}

fn click_on_button(label: &str, app: &App) -> Result<Input, String> {
    let mut buttons = app.buttons();
    buttons.retain(|button| button.label.eq_ignore_ascii_case(label));
    match buttons.iter().find(|button| button.is_enabled) {
        Some(button) => Ok(Input::Click(button.rect.centre())),
        None if buttons.is_empty() => Err(format!("no button is labelled {}", quoted(label))),
        None => Err(format!("the button {} is disabled", quoted(label))),
    }
}

fn parse_with_numbers(verb: &str, numbers: &str, screen: Rect) -> Option<Input> {
    let numbers: Vec<i32> =
        numbers.split(' ').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let point = |x, y| {
        let point = Point::new(x, y);
        screen.contains(point).then_some(point)
    };
    Some(match (verb, &numbers[..]) {
        ("click", &[x, y]) => Input::Click(point(x, y)?),
        ("rightclick", &[x, y]) => Input::RightClick(point(x, y)?),
        ("drag", &[x, y, to_x, to_y]) => {
            Input::Drag(Drag { from: point(x, y)?, to: point(to_x, to_y)?, is_first: true })
        }
        ("resize", &[width, height]) => Input::Resize(screen_for(width as f32, height as f32)),
        _ => return None,
    })
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.chars().take(MAX_QUOTED).collect::<String>())
}
