//! The JSON line that `--headless` and `--trace` print. `docs/action-line.md` lists its fields.

use super::{App, Dialog, MazeGame, Play};
use crate::base::text::Lang;
use crate::content::code;
use crate::content::deal::Deal;
use crate::model::event::Event;
use crate::model::keymap::Keymap;
use crate::model::score::Score;
use crate::model::state_line::StateLine;
use crate::rules::canal::classic::Refusal;
use crate::rules::maze::Maze;
use crate::screens::screen::GameScreen;
use serde_json::{Value, json};
use std::rc::Rc;

/// Remembers the last map printed, which is left out until it changes.
#[derive(Default)]
pub(crate) struct Reporter {
    maze: Option<Rc<Maze>>,
}

impl Reporter {
    /// The state after some events. `error` tells of input that was not understood.
    pub(crate) fn line(&mut self, app: &App, events: &[Event], error: Option<&str>) -> Value {
        let mut line = StateLine::default();
        let printed = self.maze.take();
        match app.play() {
            None => line.set("game", "title"),
            Some(Play::Maze(game)) => {
                let maze = &game.round.maze;
                if printed.is_none_or(|printed| {
                    !Rc::ptr_eq(&printed, maze) && printed.tiles != maze.tiles
                }) {
                    line.set("map", maze.map());
                }
                self.maze = Some(maze.clone());
                describe_maze(&mut line, game);
            }
            Some(Play::Canal(game)) => game.describe(&mut line, events, app.context()),
            Some(Play::Puzzle(game)) => game.describe(&mut line, events, app.context()),
        }
        if let Some(play) = app.play() {
            line.set("mode", play.mode());
            line.set("code", code::write(play.game(), play.deal()));
        }
        line.set("lang", app.lang.tag());
        line.set("dialog", app.dialog().map(dialog_name));
        if let Some(Dialog::Refusal(Some(fault))) = app.dialog() {
            line.set("refusal", fault.explain(Lang::En));
        }
        let is_maze = self.maze.is_some();
        for event in events.iter() {
            describe_event(&mut line, event, is_maze, &app.progress.settings.keymap);
        }
        if let Some(error) = error {
            line.set("error", error);
        }
        line.into_json()
    }
}

fn describe_event(line: &mut StateLine, event: &Event, is_maze: bool, keymap: &Keymap) {
    match event {
        Event::Cleared(_, score) if is_maze => {
            let Score { moves, par, helped } = *score;
            let mut result = json!({"steps": moves, "par": par, "stars": score.stars()});
            if helped {
                result["helped"] = true.into();
            }
            line.set("result", result);
        }
        Event::Hinted(action, _) if is_maze => {
            line.set("hint", keymap.key_name(*action).to_lowercase())
        }
        Event::Hinted(action, None) => {
            line.set("hint", json!({"key": keymap.key_name(*action).to_lowercase()}))
        }
        Event::Hinted(action, Some(cell)) => {
            line.set("hint", json!({"key": keymap.key_name(*action).to_lowercase(), "cell": cell}))
        }
        Event::Refused(Refusal::Occupied) => line.set("notice", "occupied"),
        Event::Refused(Refusal::TooDear(_)) => line.set("notice", "coins"),
        Event::Notice(text) => line.set("message", text),
        Event::Warning(text) => line.set("warning", text),
        Event::Copied(text) => line.set("copied", text),
        _ => {}
    }
}

fn describe_maze(line: &mut StateLine, game: &MazeGame) {
    let round = &game.round;
    let digits =
        round.walk.digits.iter().map(|digit| [digit.cell.row, digit.cell.col, digit.value.into()]);
    line.set("game", "maze");
    line.set("player", round.walk.player);
    line.set("digits", digits.collect::<Vec<_>>());
    line.set("gaps", &round.walk.gaps);
    line.set("home", round.maze.returns_home.then_some(round.maze.start));
    line.set("round", if let Deal::Classic { round, .. } = round.attempt.deal { round } else { 1 });
    line.set("steps", round.walk.steps);
    line.set("par", round.best.steps());
    line.set("optimal", round.best.is_proven());
    line.set("lost", round.is_stuck);
    line.set("helped", round.attempt.helped);
    line.set("result", ());
    line.set("hint", ());
}

fn dialog_name(dialog: &Dialog) -> &'static str {
    match dialog {
        Dialog::Help(_) => "help",
        Dialog::Settings => "settings",
        Dialog::Erase => "erase",
        Dialog::Records => "records",
        Dialog::Levels(_) => "levels",
        Dialog::Calendar(..) => "calendar",
        Dialog::Sizes(_) => "sizes",
        Dialog::Debrief(_) => "debrief",
        Dialog::Refusal(_) => "refusal",
        Dialog::WhichWall(..) => "wall",
    }
}
