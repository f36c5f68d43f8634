//! The verdict of `check` on a route, in any game.

use super::args::Args;
use crate::base::grid::{Cell, Direction};
use crate::host::failure::Failure;
use crate::host::files;
use serde_json::json;

pub(super) struct Marks {
    /// The place in the route of the first move that is blocked.
    pub(super) wrong: Option<usize>,
    /// The rest tell how things stand before that move, or at the end.
    pub(super) is_finished: bool,
    pub(super) player: Cell,
    pub(super) steps: u32,
    pub(super) missed: Vec<Cell>,
    pub(super) par: Option<u32>,
    pub(super) is_proven: bool,
    /// How a maze was read. A level of Harvest leaves nothing to guess.
    pub(super) reading: Option<String>,
}

impl Marks {
    /// The verdict's status stands, whatever becomes of the printing.
    pub(super) fn report(&self, route: &[Direction], args: &Args) -> Result<(), Failure> {
        let printed = files::print(&if args.has("json") { self.json(route) } else { self.line() });
        self.fault(route).map_or(printed, |fault| Err(Failure::Other(fault)))
    }

    fn fault(&self, route: &[Direction]) -> Option<String> {
        let place = |cell: Cell| format!("({}, {})", cell.row, cell.col);
        match (self.wrong, self.missed.first()) {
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
        let marks = json!({
            "legal": self.wrong.is_none(), "complete": self.wrong.is_none() && self.is_finished,
            "first_wrong_move": self.wrong.map(wrong_move), "missed": self.missed,
            "steps": self.steps, "par": self.par, "optimal": self.is_proven, "reading": self.reading,
        });
        marks.to_string()
    }

    fn line(&self) -> String {
        let verdict = match (self.wrong, self.is_finished) {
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
        format!("{verdict} {} steps; {par}{reading}", self.steps)
    }
}
