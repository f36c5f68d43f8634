//! The verdict of `check` on a route, in any game.

use super::args::Args;
use crate::base::grid::{Cell, Direction};
use crate::base::text::steps_in_english;
use crate::host::failure::Failure;
use crate::host::files;
use serde_json::json;

pub(super) struct Verdict {
    /// The index in the route of the first move that is blocked.
    pub(super) blocked_move: Option<usize>,
    /// This field and the next three describe the position before that move, or at the route's end.
    pub(super) is_finished: bool,
    pub(super) player: Cell,
    pub(super) steps: u32,
    pub(super) missed: Vec<Cell>,
    pub(super) par: Option<u32>,
    pub(super) is_proven: bool,
    /// How a maze was read. A level of Harvest leaves nothing to guess.
    pub(super) reading: Option<String>,
}

impl Verdict {
    /// Prints the verdict. A bad route is a failure even if the printing fails, as on a closed pipe.
    pub(super) fn report(&self, route: &[Direction], args: &Args) -> Result<(), Failure> {
        let text = if args.has("json") { self.json(route) } else { self.line() };
        let printed = files::print(&text);
        match self.fault(route) {
            Some(fault) => Err(Failure::Other(fault)),
            None => printed,
        }
    }

    fn fault(&self, route: &[Direction]) -> Option<String> {
        let place = |cell: Cell| format!("({}, {})", cell.row, cell.col);
        match (self.blocked_move, self.missed.first()) {
            (Some(index), _) => Some(format!(
                "move {} ({}) is blocked at {}",
                index + 1,
                route[index].letter(),
                place(self.player)
            )),
            (None, Some(&first)) => Some(format!(
                "the route misses {} of the targets, first {}",
                self.missed.len(),
                place(first)
            )),
            (None, None) => (!self.is_finished).then(|| "the route does not end at home".into()),
        }
    }

    fn json(&self, route: &[Direction]) -> String {
        let wrong_move = |index: usize| json!({"move": index + 1, "direction": route[index].letter(), "from": self.player});
        let verdict = json!({
            "legal": self.blocked_move.is_none(), "complete": self.blocked_move.is_none() && self.is_finished,
            "first_wrong_move": self.blocked_move.map(wrong_move), "missed": self.missed,
            "steps": self.steps, "par": self.par, "optimal": self.is_proven, "reading": self.reading,
        });
        verdict.to_string()
    }

    fn line(&self) -> String {
        let verdict = match (self.blocked_move, self.is_finished) {
            (Some(_), _) => "illegal after",
            (None, true) => "legal and complete in",
            (None, false) => "legal but incomplete after",
        };
        let par = match self.par {
            Some(par) if self.is_proven => format!("par is {par}"),
            Some(par) => format!("the best known is {par}"),
            None => "the level is too large to prove".into(),
        };
        let reading =
            self.reading.as_ref().map(|reading| format!("\n{reading}")).unwrap_or_default();
        format!("{verdict} {}; {par}{reading}", steps_in_english(self.steps as usize))
    }
}
