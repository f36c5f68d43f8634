//! A round of Number Maze or Harvest: its steps, its hints and its result.

use super::solver::{Solvable, Solver};
use crate::base::grid::Direction;
use crate::base::job::Work;
use crate::content::deal::Game;
use crate::model::action::Action;
use crate::model::attempt::Attempt;
use crate::model::history::Entry;
use crate::model::records::Finish;
use crate::model::route::BestRoute;
use crate::model::score::Score;
use std::rc::Rc;

/// How much a hint gives away. Each `?` shows more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    /// Whether the round can still be won, or won at par.
    Outlook,
    /// In a maze the next digit, and in Harvest the level's insight.
    Clue,
    /// In a maze the whole route, and in Harvest its next move.
    Route,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) detail: Detail,
    /// The best way to finish from where the player stands. It is empty if the position is lost.
    pub(crate) route: Vec<Direction>,
}

/// What becomes of a hint when the player moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum HintLife {
    /// It stays while its route is followed. Once that is left, hints begin again with the least.
    WhileFollowed,
    /// It goes at the next move, but the next hint gives away at least as much.
    OneMove,
}

pub(crate) struct WalkingRound<R: Solvable> {
    pub(crate) attempt: Attempt<R>,
    pub(crate) solver: Solver<R>,
    hint_life: HintLife,
    /// How much the latest `?` has asked for.
    detail: Option<Detail>,
    /// Whether a hint has been asked for, and is not worked out yet.
    is_hint_wanted: bool,
    hint: Option<Hint>,
    /// Whether the latest step has turned off a hint's route.
    has_left_the_hint: bool,
    /// Whether a step has led here from a position that was not known to be lost.
    would_loss_be_news: bool,
    /// Whether the round is finished, and its stars have not been given yet.
    owes_result: bool,
}

impl<R: Solvable> WalkingRound<R> {
    pub(crate) fn new(attempt: Attempt<R>, search: Option<R::Search>, hint_life: HintLife) -> Self {
        let history = &attempt.history;
        Self {
            // Without its search, the round may have been saved before its stars were known.
            owes_result: search.is_none() && history.is_finished(),
            solver: Solver::new(history.rules().clone(), history.position(), search),
            attempt,
            hint_life,
            detail: None,
            is_hint_wanted: false,
            hint: None,
            has_left_the_hint: false,
            would_loss_be_news: false,
        }
    }

    /// Finishes the round by a route, if the route fits its board.
    pub(crate) fn replay(&mut self, best: &BestRoute) {
        if let Some(finished) = self.attempt.replayed(best) {
            *self = Self::new(finished, None, self.hint_life);
        }
    }

    /// The moves of a route that the player has found, or `None` if it does not fit the board.
    pub(crate) fn moves_of(&self, best: &BestRoute) -> Option<Vec<Direction>> {
        Some(self.attempt.replayed(best)?.history.moves())
    }

    /// The steps that a route takes from the start. Returns `None` unless it finishes the round.
    pub(crate) fn steps_of(&self, route: &[Direction]) -> Option<u32> {
        let written = BestRoute {
            steps: 0,
            helped: false,
            route: route.iter().map(|way| way.letter()).collect(),
        };
        self.moves_of(&written).map(|moves| moves.len() as u32)
    }

    /// The finished round, as the records keep it for a level from a file.
    pub(crate) fn own_result(&self, game: Game, fingerprint: u32, score: Score) -> Finish {
        let route = BestRoute::of(&self.attempt.history, score.moves, score.helped);
        Finish::Own { game, fingerprint, score, route }
    }

    /// Whether no step of this try has been taken.
    pub(crate) fn is_at_start(&self) -> bool {
        !self.attempt.history.can_restart()
    }

    pub(crate) fn rules(&self) -> &Rc<R> {
        self.attempt.history.rules()
    }

    pub(crate) fn position(&self) -> &R::Position {
        self.attempt.history.position()
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.attempt.history.is_finished()
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.solver.is_lost()
    }

    /// Returns whether the step was legal.
    pub(crate) fn step(&mut self, direction: Direction) -> bool {
        let is_reversible = self.rules().is_step_reversible(self.position(), direction);
        if !self.attempt.history.push(Entry::Move(direction)) {
            return false;
        }
        self.would_loss_be_news |= !self.is_lost();
        self.solver.after_step(self.attempt.history.position(), is_reversible);
        self.owes_result = self.is_finished();
        self.follow_hint(direction);
        true
    }

    /// Undoes, redoes or restarts. Returns whether the position has changed.
    pub(crate) fn rewind(&mut self, action: Action) -> bool {
        let is_one_step_back = action == Action::Undo && self.attempt.history.can_restart();
        if !self.attempt.rewind(action) {
            return false;
        }
        self.solver.after_rewind(self.attempt.history.position(), is_one_step_back);
        self.would_loss_be_news = false;
        // A finish that is redone has had its stars, unless par was not known in time.
        self.owes_result = self.is_finished() && !self.solver.is_par_settled();
        self.drop_hint();
        true
    }

    /// Returns true once after a step that has turned out to lose the round.
    pub(crate) fn take_loss(&mut self) -> bool {
        self.is_lost() && std::mem::take(&mut self.would_loss_be_news)
    }

    /// Returns true once after a finish, as soon as par is known.
    pub(crate) fn take_result(&mut self) -> bool {
        self.solver.is_par_settled() && std::mem::take(&mut self.owes_result)
    }

    /// The hint that is on the screen.
    pub(crate) fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    pub(crate) fn has_left_the_hint(&self) -> bool {
        self.has_left_the_hint
    }

    pub(crate) fn hint_detail(&self) -> Option<Detail> {
        self.detail
    }

    pub(crate) fn is_hint_wanted(&self) -> bool {
        self.is_hint_wanted
    }

    /// Asks for more than the last time. [`Self::take_hint`] then gives the hint.
    /// An outlook that the player knows already is passed over, since it would be no help.
    pub(crate) fn ask_for_hint(&mut self, has_clue: bool, is_outlook_known: bool) {
        self.is_hint_wanted = true;
        if is_outlook_known && !self.is_lost() {
            self.detail.get_or_insert(Detail::Outlook);
        }
        self.detail = Some(match self.detail {
            None => Detail::Outlook,
            // All that can be said of a lost position is that it is lost.
            Some(detail) if self.is_lost() => detail,
            Some(Detail::Outlook) if has_clue => Detail::Clue,
            Some(_) => Detail::Route,
        });
    }

    /// Shows the hint that was asked for, once it is known, and returns what it advises.
    pub(crate) fn take_hint(&mut self) -> Option<Action> {
        if !self.is_hint_wanted {
            return None;
        }
        let detail = self.detail?;
        let route = match self.hint.take() {
            // Two searches of a maze with many targets may disagree, and so lead in circles.
            Some(hint) => hint.route,
            None => self.solver.find_route(self.attempt.history.position())?,
        };
        self.is_hint_wanted = false;
        let advice = match route.first() {
            Some(&direction) => Action::Move(direction),
            None if self.is_lost() => Action::Undo,
            None => return None,
        };
        self.hint = Some(Hint { detail, route });
        Some(advice)
    }

    /// The next hint gives away the least again.
    pub(crate) fn reset_hints(&mut self) {
        self.drop_hint();
        self.detail = None;
    }

    fn drop_hint(&mut self) {
        self.is_hint_wanted = false;
        self.hint = None;
        if self.hint_life == HintLife::WhileFollowed {
            self.detail = None;
        }
    }

    fn follow_hint(&mut self, direction: Direction) {
        let lasts = self.hint_life == HintLife::WhileFollowed;
        let hinted = self.hint.as_ref().and_then(|hint| hint.route.first());
        self.has_left_the_hint = hinted.is_some_and(|&hinted| hinted != direction);
        match &mut self.hint {
            Some(hint) if lasts && hint.route.len() > 1 && hint.route[0] == direction => {
                hint.route.remove(0);
                self.detail = Some(hint.detail);
                self.is_hint_wanted = false;
            }
            _ => self.drop_hint(),
        }
    }

    pub(crate) fn is_working(&self) -> bool {
        self.solver.is_working() || self.is_hint_wanted
    }

    pub(crate) fn work(&mut self, budget: Work) {
        self.solver.work(self.attempt.history.position(), budget);
    }
}
