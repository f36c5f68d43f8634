//! The JSON line that `--headless` and `--trace` print. `docs/command-line.md` lists its fields.

use super::App;
use super::save::records;
use super::share::code_of;
use crate::content::deal::{Deal, Mode};
use crate::model::event::{Event, StateLine};
use crate::screens::dialogs::records::RecordsDialog;
use crate::screens::games::RoundScreen;
use crate::screens::screen::Dialog;
use crate::ui::button::Button;
use serde_json::Value;
use std::rc::Rc;

#[derive(Default)]
pub(crate) struct Reporter {
    lists_buttons: bool,
    /// The last map that was printed. A line leaves the map out until it changes.
    map: Option<Rc<[String]>>,
}

impl Reporter {
    pub(crate) fn new(lists_buttons: bool) -> Self {
        Self { lists_buttons, map: None }
    }

    pub(crate) fn lists_buttons(&self) -> bool {
        self.lists_buttons
    }

    /// Returns the state after some events. `error` tells of input that was not understood.
    pub(crate) fn line(&mut self, app: &App, events: &[Event], error: Option<&str>) -> Value {
        let mut line = StateLine::default();
        let map = app.screen().and_then(|screen| screen.map());
        if let Some(rows) = &map
            && map != self.map
        {
            line.set("map", &**rows);
        }
        self.map = map;
        if let Some(screen) = app.screen() {
            screen.report(&mut line, events, app.context());
            line.set("mode", screen.mode().tag());
            if let Some(round) = app.round().filter(|round| !matches!(round, RoundScreen::Canal(_)))
            {
                line.set("best", round.my_best(app.context()).map(|best| best.steps));
            }
            if let Some(name) = screen.name() {
                line.set("name", name);
            }
            if screen.mode() == Mode::File {
                line.set("author", screen.author());
            }
            if let Some(steps) = app.context().provenance.steps_to_beat {
                line.set("to_beat", steps);
            }
            line.set(
                "code",
                code_of(
                    screen,
                    app.round().map_or(Deal::File(None), |round| round.deal()),
                    Vec::new(),
                ),
            );
        } else {
            line.set("game", "title");
        }
        line.set("lang", app.lang.tag());
        line.set("dialog", app.dialog().map(|dialog| dialog.name()));
        if let Some(dialog) = app.dialog() {
            dialog.report(&mut line, app.context());
            if dialog.name() == RecordsDialog::new(app.today).name() {
                line.set("records", records::summary(&app.progress.records));
            }
        }
        // A later message replaces an earlier one, and any is worth more than why a key did nothing.
        let (reasons, others): (Vec<_>, Vec<_>) =
            events.iter().partition(|event| matches!(event, Event::NoEffectReason(_)));
        for event in reasons.into_iter().chain(others) {
            describe_event(&mut line, event);
        }
        let mut warnings = Vec::new();
        for event in events {
            if let Event::Warning(text) = event {
                warnings.push(text.as_str());
            }
        }
        if !warnings.is_empty() {
            line.set("warning", warnings.join(" "));
        }
        if let Some(error) = error {
            line.set("error", error);
        }
        if self.lists_buttons {
            describe_buttons(&mut line, app);
        }
        line.into_json()
    }
}

fn describe_buttons(line: &mut StateLine, app: &App) {
    let describe = |Button { label, rect, .. }| (label, rect.x, rect.y, rect.w, rect.h);
    line.set("buttons", app.buttons().into_iter().map(describe).collect::<Vec<_>>());
    line.set("focus", app.focused().map(|button| button.name_and_state(app.lang)));
    let screen = app.context().screen;
    line.set("size", [screen.w, screen.h]);
}

fn describe_event(line: &mut StateLine, event: &Event) {
    match event {
        Event::Notice(text) | Event::NoEffectReason(text) | Event::Advice(text) => {
            line.set("message", text)
        }
        Event::Exported(path) => line.set("exported", path),
        Event::Read { statement, .. } => line.set("reading", statement),
        Event::Copied(text) | Event::Shared(text) => line.set("copied", text),
        _ => {}
    }
}
