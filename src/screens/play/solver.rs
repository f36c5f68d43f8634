//! What is known about a round of Number Maze or Harvest: the best route, and which positions are lost.
//!
//! A position is lost if the round can no longer be finished from it. The first search begins at the
//! board's start and gives par, the fewest steps. Searches are slow, so whether a later position is
//! lost is inferred from the position before it, or looked up, wherever possible. Failing that, a
//! local search runs. Here that means the same search begun at the player's position, not a heuristic.

use crate::base::grid::Direction;
use crate::base::job::{Job, Meter, Work, advance};
use crate::model::history::Rules;
use std::collections::HashMap;
use std::hash::Hash;
use std::rc::Rc;

/// A game whose moves are the player's steps in four directions, and which a search can solve.
pub(crate) trait Solvable: Rules<Move = Direction> + 'static {
    /// A position without its count of steps, so that it is the same however it was reached.
    type Key: Clone + Eq + Hash;
    /// All that one search has found out.
    type Search;
    /// What all searches of one board share while they run.
    type Notes: Clone + Default;

    fn key(position: &Self::Position) -> Self::Key;

    /// Whether any step on this board can make it impossible to finish.
    fn has_traps(&self) -> bool;

    /// Whether a legal step can be walked back, so that it cannot lose the round.
    fn is_step_reversible(&self, from: &Self::Position, direction: Direction) -> bool;

    async fn search(&self, from: Self::Key, notes: Self::Notes, meter: &Meter) -> Self::Search;

    /// A route from the start that the first search has found, while it goes on to shorten it.
    fn early_result(&self, _notes: &Self::Notes) -> Option<Self::Search> {
        None
    }

    /// Whether `search` shows that the position `at` is lost, or `None` if it cannot tell.
    /// `Some(true)` can be trusted only if `at` is reachable from where the search began.
    fn is_lost(search: &Self::Search, at: &Self::Key) -> Option<bool>;

    /// The best way to finish that the search knows. It is empty if the search knows none.
    fn route(&self, search: &Self::Search, at: &Self::Key) -> Vec<Direction>;
}

pub(crate) struct Solver<R: Solvable> {
    rules: Rc<R>,
    has_traps: bool,
    notes: R::Notes,
    first_search: Option<R::Search>,
    first_job: Option<Job<R::Search>>,
    /// The latest search that did not begin at the start, with the position that it began from.
    search_from_player: Option<(R::Key, R::Search)>,
    job_from_player: Option<Job<(R::Key, R::Search)>>,
    /// For each position that the player has been in, whether it is lost.
    visited: HashMap<R::Key, bool>,
    /// Whether the player's position is lost. `None` means that this is not known.
    is_lost: Option<bool>,
}

impl<R: Solvable> Solver<R> {
    /// Nothing is solved before [`Self::work`] is called. Pass `first_search` if its result is known
    /// already, as for a saved round, so that it is not run again.
    pub(crate) fn new(rules: Rc<R>, at: &R::Position, first_search: Option<R::Search>) -> Self {
        let notes = R::Notes::default();
        let first_job = first_search.is_none().then(|| {
            let (rules, notes) = (rules.clone(), notes.clone());
            Job::new(async move |meter| rules.search(R::key(&rules.start()), notes, meter).await)
        });
        let mut solver = Self {
            has_traps: rules.has_traps(),
            notes,
            rules,
            first_search,
            first_job,
            search_from_player: None,
            job_from_player: None,
            visited: HashMap::new(),
            is_lost: None,
        };
        solver.arrive(at, None);
        solver
    }

    /// The search from the start, once it has a route or is over.
    pub(crate) fn first_search(&self) -> Option<&R::Search> {
        self.first_search.as_ref()
    }

    /// Whether the search from the start is over, so that par will not change any more.
    pub(crate) fn is_par_settled(&self) -> bool {
        self.first_job.is_none()
    }

    /// Whether the player's position is known to lead to a finish.
    pub(crate) fn is_winnable(&self) -> bool {
        self.is_lost == Some(false)
    }

    /// Whether the board can be finished at all. `None` means that this is not known.
    pub(crate) fn is_solvable(&self) -> Option<bool> {
        let start = R::key(&self.rules.start());
        Some(!R::is_lost(self.first_search()?, &start)?)
    }

    /// Whether the player's position is proven to be lost.
    pub(crate) fn is_lost(&self) -> bool {
        self.is_lost == Some(true)
    }

    /// Whether the board has turned out too large to tell anything about the player's position.
    pub(crate) fn has_given_up(&self) -> bool {
        self.is_lost.is_none() && !self.is_working()
    }

    /// The player has taken a step, and stands at `at`.
    pub(crate) fn after_step(&mut self, at: &R::Position, was_reversible: bool) {
        let is_being_answered = self.is_lost.is_none() && self.job_from_player.is_some();
        if was_reversible && is_being_answered && !self.rules.is_finished(at) {
            // A reversible step cannot change whether the round is lost, so the running search
            // answers for this position too, and need not start again.
            return;
        }
        // A lost round stays lost after any step, and a winnable one stays winnable after a
        // reversible step.
        let inferred = self.is_lost.filter(|&was_lost| was_lost || was_reversible);
        self.arrive(at, inferred);
    }

    /// The player has undone, redone or restarted, and stands at `at`.
    pub(crate) fn after_rewind(&mut self, at: &R::Position, is_one_step_back: bool) {
        // A position from which a step leads to a winnable one is winnable too.
        let is_winnable = is_one_step_back && self.is_lost == Some(false);
        self.arrive(at, is_winnable.then_some(false));
    }

    /// Settles whether the player's new position is lost: from `inferred`, which is the answer if
    /// the caller knows it, else from earlier results, else by starting a local search.
    fn arrive(&mut self, at: &R::Position, inferred: Option<bool>) {
        self.job_from_player = None;
        if !self.has_traps || self.rules.is_finished(at) {
            self.is_lost = Some(false);
            return;
        }
        let key = R::key(at);
        self.is_lost = inferred.or_else(|| self.look_up(&key));
        match self.is_lost {
            Some(is_lost) => _ = self.visited.insert(key, is_lost),
            None => self.search_from(key),
        }
    }

    fn look_up(&self, key: &R::Key) -> Option<bool> {
        if let Some(&is_lost) = self.visited.get(key) {
            return Some(is_lost);
        }
        if let Some(is_lost) = R::is_lost(self.first_search()?, key) {
            return Some(is_lost);
        }
        // After an undo, the player may be in a position that the local search could not reach. So
        // that search is believed when it says "winnable", but not when it says "lost".
        let (_, search_from_player) = self.search_from_player.as_ref()?;
        R::is_lost(search_from_player, key).filter(|&is_lost| !is_lost)
    }

    /// Starts a local search, but only once the first search has solved the board. A board that was
    /// too large for the first search would most likely defeat this one too.
    fn search_from(&mut self, key: R::Key) {
        if self.is_solvable() == Some(true) {
            let (rules, notes) = (self.rules.clone(), self.notes.clone());
            let search =
                async move |meter: &Meter| (key.clone(), rules.search(key, notes, meter).await);
            self.job_from_player = Some(Job::new(search));
        }
    }

    /// The best way to finish that is known without another search. It is empty if none is.
    pub(crate) fn known_route(&self, at: &R::Position) -> Vec<Direction> {
        let key = R::key(at);
        let search_from_player = self.search_from_player.as_ref().map(|(_, search)| search);
        let searches = self.first_search().into_iter().chain(search_from_player);
        let mut routes = searches.map(|search| self.rules.route(search, &key));
        routes.find(|route| !route.is_empty()).unwrap_or_default()
    }

    /// The best way to finish from the player's position, or `None` while it is being searched for.
    /// It is empty if the position is lost, or too large to solve.
    pub(crate) fn find_route(&mut self, at: &R::Position) -> Option<Vec<Direction>> {
        if self.first_search.is_none() || self.job_from_player.is_some() {
            return None;
        }
        let key = R::key(at);
        let route = self.known_route(at);
        let was_searched = self.search_from_player.as_ref().is_some_and(|(from, _)| *from == key);
        if route.is_empty() && !self.is_lost() && !was_searched {
            self.search_from(key);
        }
        self.job_from_player.is_none().then_some(route)
    }

    pub(crate) fn is_working(&self) -> bool {
        self.first_job.is_some() || self.job_from_player.is_some()
    }

    /// Advances the running search by `budget`. `at` is the player's position now.
    pub(crate) fn work(&mut self, at: &R::Position, budget: Work) {
        if let Some(search) = advance(&mut self.first_job, budget) {
            self.first_search = Some(search);
            self.arrive(at, self.is_lost);
        } else if self.first_search.is_none()
            && let Some(search) = self.rules.early_result(&self.notes)
        {
            self.first_search = Some(search);
            self.arrive(at, None);
        }
        let Some((from, search)) = advance(&mut self.job_from_player, budget) else { return };
        // Any move but a reversible step would have cancelled the job, so the answer for `from`
        // holds for `at` too.
        if self.has_traps
            && let Some(is_lost) = R::is_lost(&search, &from)
        {
            self.is_lost = Some(is_lost);
            self.visited.extend([(from.clone(), is_lost), (R::key(at), is_lost)]);
        }
        self.search_from_player = Some((from, search));
    }
}
