//! Hints in a maze. Each is worked out by a job, and lasts while it is followed.

use super::round::Round;
use crate::base::grid::Direction;
use crate::base::job::{Job, Work, advance};
use crate::model::action::Action;
use crate::rules::maze::solve::{Solution, search};

/// How much a hint gives away. Each `?` shows more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    Outlook,
    NextDigit,
    Route,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) detail: Detail,
    /// The best way to finish from where the player stands.
    pub(crate) route: Vec<Direction>,
}

#[derive(Default)]
pub(crate) struct Hints {
    pub(crate) shown: Option<Hint>,
    /// What was asked for, and is not worked out yet.
    wanted: Option<Detail>,
    job: Option<Job<Option<Solution>>>,
}

impl Hints {
    pub(super) fn ask(&mut self) {
        self.wanted = Some(match self.wanted.or(self.shown.as_ref().map(|hint| hint.detail)) {
            None => Detail::Outlook,
            Some(Detail::Outlook) => Detail::NextDigit,
            Some(_) => Detail::Route,
        });
    }

    pub(super) fn is_working(&self) -> bool {
        self.wanted.is_some()
    }

    pub(super) fn after_step(&mut self, direction: Direction) {
        let followed =
            self.shown.take().filter(|hint| hint.route.len() > 1 && hint.route[0] == direction);
        *self = Self::default();
        if let Some(Hint { detail, route }) = followed {
            self.shown = Some(Hint { detail, route: route[1..].to_vec() });
        }
    }

    /// Returns what to do next, once the hint that was asked for is ready.
    pub(super) fn work(&mut self, round: &mut Round, budget: Work) -> Option<Action> {
        let detail = self.wanted?;
        let route = self.route(round, budget)?;
        self.wanted = None;
        let Some(&first) = route.first() else { return Some(Action::Undo) };
        round.attempt.helped = true;
        self.shown = Some(Hint { detail, route });
        Some(Action::Move(first))
    }

    /// `None` while it is being worked out, and empty if there is none.
    fn route(&mut self, round: &Round, budget: Work) -> Option<Vec<Direction>> {
        // Fresh tours of many targets may disagree with each other, and so lead in circles.
        if let Some(hint) = self.shown.take() {
            return Some(hint.route);
        }
        if round.walk().steps == 0 {
            return round.best.as_ref().map(|best| best.route.clone());
        }
        if round.is_stuck() {
            return Some(Vec::new());
        }
        if self.job.is_none() {
            let (maze, walk) = (round.maze().clone(), round.walk().clone());
            self.job = Some(Job::new(async move |meter| search(&maze, &walk, meter).await));
        }
        let best = advance(&mut self.job, budget)?;
        Some(best.map(|best| best.route).unwrap_or_default())
    }
}
