//! What the solver knows of a level in play. It searches again only if its first chart is not whole.

use crate::base::grid::Direction;
use crate::base::job::{Job, Work, advance};
use crate::rules::harvest::field::Field;
use crate::rules::harvest::position::Position;
use crate::rules::harvest::solve::{Outlook, SearchResult, search};
use std::rc::Rc;

pub(crate) struct HintSolver {
    field: Rc<Field>,
    /// From the start. `None` while it is being made.
    chart: Option<SearchResult>,
    /// From a position that the first chart does not have.
    detour: Option<(Position, SearchResult)>,
    job: Option<Job<(Position, SearchResult)>>,
}

impl HintSolver {
    pub(super) fn new(field: Rc<Field>) -> Self {
        let mut hint_solver = Self { field, chart: None, detour: None, job: None };
        hint_solver.search_from(hint_solver.field.start);
        hint_solver
    }

    fn search_from(&mut self, at: Position) {
        let field = self.field.clone();
        self.job = Some(Job::new(async move |meter| (at, search(&field, at, meter).await)));
    }

    /// As if the level were too large, without the seconds that it takes to find that out.
    #[cfg(test)]
    pub(crate) fn give_up(&mut self) {
        use crate::rules::harvest::solve::search_within;
        let chart = crate::base::job::run_to_end(async |meter| {
            search_within(0, 0, &self.field, self.field.start, meter).await
        });
        (self.chart, self.job) = (Some(chart), None);
    }

    /// `None` until the first search is over.
    pub(super) fn verdict(&self) -> Option<Outlook> {
        Some(self.chart.as_ref()?.outlook(&self.field.start))
    }

    pub(crate) fn par(&self) -> Option<u32> {
        if let Outlook::Winnable(par) = self.verdict()? { Some(par) } else { None }
    }

    fn chart_with(&self, at: &Position) -> Option<&SearchResult> {
        // A later chart proves a loss only for the position that it began from, since undo leads out of it.
        let detour = self.detour.iter().filter(|(from, chart)| {
            from == at || matches!(chart.outlook(at), Outlook::Winnable(_))
        });
        self.chart
            .iter()
            .chain(detour.map(|(_, chart)| chart))
            .find(|chart| chart.outlook(at) != Outlook::Unknown)
    }

    pub(crate) fn outlook(&self, at: &Position) -> Outlook {
        self.chart_with(at).map_or(Outlook::Unknown, |chart| chart.outlook(at))
    }

    /// Empty if none is known.
    pub(crate) fn route(&self, at: &Position) -> Vec<Direction> {
        self.chart_with(at).map(|chart| chart.route(&self.field, *at)).unwrap_or_default()
    }

    /// The player has come to a position.
    pub(super) fn follow(&mut self, at: &Position) {
        if self.par().is_some() {
            self.job = None;
            if self.outlook(at) == Outlook::Unknown {
                self.search_from(*at);
            }
        }
    }

    pub(super) fn is_working(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn work(&mut self, at: &Position, budget: Work) {
        let Some((from, chart)) = advance(&mut self.job, budget) else { return };
        if self.chart.is_some() {
            self.detour = Some((from, chart));
        } else {
            self.chart = Some(chart);
            self.follow(at);
        }
    }
}
