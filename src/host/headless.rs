//! `--headless`: inputs from standard input, one a line, and a state line for each.

use super::failure::Failure;
use super::files;
use super::session::Session;
use crate::app::view::View;
use crate::app::{Input, Start};
use crate::base::geometry::{Point, Rect, screen_for};
use crate::content::read::MAX_BYTES;
use crate::model::event::Event;
use crate::model::key::Key;
use crate::ui::animations::Millis;
use crate::ui::palette::palette;
use std::io::{self, BufRead, Read};
use std::path::Path;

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
    session.print(&events, None)?;
    let mut view = screenshot.map(|_| View::new());
    let (mut input, mut line, mut clipboard) = (io::stdin().lock(), Vec::new(), String::new());
    while !session.app.is_quitting {
        session.save();
        line.clear();
        let length = input.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line);
        match length.map_err(|error| Failure::Other(format!("cannot read the input: {error}")))? {
            0 => break,
            MAX_LINE_BYTES => {
                return Err(Failure::Other(format!(
                    "an input line is longer than {} MiB",
                    MAX_LINE_BYTES >> 20
                )));
            }
            _ => {}
        }
        let line = String::from_utf8_lossy(&line);
        let line = line.trim_start_matches('\u{FEFF}').trim();
        let Some(input) = parse(line, session.app.context().screen) else {
            session.print(
                &[],
                Some(&format!("unknown key \"{}\"", line.chars().take(40).collect::<String>())),
            )?;
            continue;
        };
        let is_resize = matches!(input, Input::Resize(_));
        let events = session.handle(input, || clipboard.clone())?;
        // A window prints no line for this, but here every line has its answer.
        if is_resize {
            session.print(&events, None)?;
        }
        if let Some(view) = &mut view {
            view.observe(&events, 0);
        }
        for event in events {
            if let Event::Copied(text) = event {
                clipboard = text;
            }
        }
    }
    screenshot.zip(view).map_or(Ok(()), |(path, mut view)| {
        view.draw(&session.app, AT_REST);
        files::write_png(path, &view.canvas, &palette(session.app.progress.settings.high_contrast))
    })
}

fn parse(line: &str, screen: Rect) -> Option<Input> {
    let pair = |text: &str| {
        let (x, y) = text.split_once(' ')?;
        Some(Point::new(x.parse().ok()?, y.parse().ok()?))
    };
    match line.split_once(' ') {
        Some(("paste", text)) => Some(Input::Pasted(text.replace("\\n", "\n"))),
        Some(("click", place)) => {
            pair(place).filter(|&point| screen.contains(point)).map(Input::Click)
        }
        Some(("resize", size)) => {
            pair(size).map(|size| Input::Resize(screen_for(size.x as f32, size.y as f32)))
        }
        _ => Key::from_name(line).map(Input::Key),
    }
}
