//! `--headless`: inputs from standard input, one a line, and a state line for each.

use super::failure::Failure;
use super::session::Session;
use super::{files, platform};
use crate::app::view::View;
use crate::app::{Input, Start};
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

/// Room for a pasted maze with its line ends spelled out.
const MAX_LINE_BYTES: usize = 2 * MAX_BYTES;
/// A screenshot is taken when every animation is long over.
const AT_REST: Millis = 60_000;

pub(crate) fn run(
    mut session: Session,
    start: Start,
    screenshot: Option<&Path>,
) -> Result<(), Failure> {
    let name = if let Start::File { source, .. } = &start { source.name.clone() } else { None };
    let events = session.start(start);
    // A window explains a refusal in a dialog. Without one it must be a failure.
    for event in &events {
        if let Event::NotOpened(error) = event {
            return Err(files::refusal(name.as_deref(), *error));
        }
    }
    let lines = read_lines();
    session.print(&events, None)?;
    let mut view = screenshot.map(|_| View::new());
    let mut clipboard = String::new();
    while !session.app.is_quitting && !platform::is_asked_to_end() {
        session.tend();
        let line = match lines.recv_timeout(session.next_tending().unwrap_or(Duration::MAX)) {
            Ok(Some(line)) => line?,
            Err(RecvTimeoutError::Timeout) => continue,
            Ok(None) | Err(RecvTimeoutError::Disconnected) => break,
        };
        let line = line.trim_start_matches('\u{FEFF}').trim();
        let Some(input) = parse(line, session.app.context().screen) else {
            session.print(
                &[],
                Some(&format!("unknown key \"{}\"", line.chars().take(40).collect::<String>())),
            )?;
            continue;
        };
        let is_resize = matches!(input, Input::Resize(_));
        let events = session.handle(input, &mut clipboard)?;
        // A window prints no line for this, but here every line has its answer.
        if is_resize {
            session.print(&events, None)?;
        }
        if let Some(view) = &mut view {
            view.observe(&events, 0);
        }
    }
    screenshot.zip(view).map_or(Ok(()), |(path, mut view)| {
        view.draw(&session.app, AT_REST);
        files::write_png(path, &view.canvas, &palette(session.app.progress.settings.high_contrast))
    })
}

/// They are read on a thread, so that waiting for one never holds back the save. `None` is the end.
fn read_lines() -> Receiver<Option<Result<String, Failure>>> {
    let (sender, lines) = sync_channel(16);
    let on_signal = sender.clone();
    platform::listen_for_the_end(move || _ = on_signal.try_send(None));
    std::thread::spawn(move || {
        loop {
            let line = read_line().transpose();
            let is_last = !matches!(line, Some(Ok(_)));
            if sender.send(line).is_err() || is_last {
                break;
            }
        }
    });
    lines
}

/// `None` at the end of the input.
fn read_line() -> Result<Option<String>, Failure> {
    let mut line = Vec::new();
    match io::stdin().lock().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line) {
        Err(error) => Err(Failure::Other(format!("cannot read the input: {error}"))),
        Ok(MAX_LINE_BYTES) => Err(Failure::Other(format!(
            "an input line is longer than {} MiB",
            MAX_LINE_BYTES >> 20
        ))),
        Ok(0) => Ok(None),
        Ok(_) => Ok(Some(String::from_utf8_lossy(&line).into())),
    }
}

fn parse(line: &str, screen: Rect) -> Option<Input> {
    let Some((verb, rest)) = line.split_once(' ') else {
        return Key::from_name(line).map(Input::Key);
    };
    if verb == "paste" {
        return Some(Input::Pasted(rest.replace("\\n", "\n")));
    }
    let numbers: Vec<i32> =
        rest.split(' ').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let point = |x, y| Some(Point::new(x, y)).filter(|&point| screen.contains(point));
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
