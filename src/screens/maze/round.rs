//! One deal of the maze: the attempt at it, its par once that is known, and its outlook.

use super::outlook::Outlook;
use crate::base::grid::{Cell, Direction};
use crate::base::job::{Job, Work, advance};
use crate::base::text::Text;
use crate::content::deal::{Deal, Game, Seed};
use crate::content::levels::maze::maze_of;
use crate::model::action::Action;
use crate::model::attempt::Attempt;
use crate::model::event::Event;
use crate::model::history::{Entry, Rules};
use crate::model::score::Score;
use crate::rules::maze::expert;
use crate::rules::maze::solve::{Solution, search};
use crate::rules::maze::{Maze, Walk, classic, generate};
use crate::screens::screen::{Effect, effects_of};
use std::cell::OnceCell;
use std::rc::Rc;

const TRAIL_STEPS: usize = 399;

impl Rules for Maze {
    type Move = Direction;
    type Position = Walk;

    fn start(&self) -> Walk {
        Walk::new(self)
    }

    fn apply(&self, walk: &mut Walk, direction: Direction) -> bool {
        walk.step(self, direction)
    }

    fn is_finished(&self, walk: &Walk) -> bool {
        walk.is_finished(self)
    }
}

pub(crate) struct Round {
    pub(crate) attempt: Attempt<Maze>,
    /// `None` while par is being worked out.
    pub(crate) best: Option<Solution>,
    par_job: Option<Job<Option<Solution>>>,
    outlook: Outlook,
    /// Whether it is finished, and its stars have not been given yet.
    pub(super) owes_result: bool,
    map: OnceCell<Rc<[String]>>,
}

impl Round {
    /// `None` for a deal that is a file.
    pub(super) fn for_deal(deal: Deal) -> Option<Self> {
        let maze = match deal {
            Deal::Classic { seed, round } => classic::maze(seed.0, round),
            Deal::Level(level) => maze_of(level),
            Deal::Daily(date) => generate::daily(date),
            Deal::Expert(date) => expert::daily(date),
            Deal::Random { seed, size } => generate::random(seed.0, size),
            Deal::File(_) => return None,
        };
        Some(Self::new(Attempt::new(deal, maze.into()), None))
    }

    /// With a seed, the digits are dealt.
    pub(super) fn for_file(maze: Maze, seed: Option<Seed>) -> Self {
        let maze = match seed {
            Some(seed) => classic::with_dealt_digits(maze, seed.0, 1),
            None => maze,
        };
        Self::new(Attempt::new(Deal::File(seed), maze.into()), None)
    }

    /// Nothing is solved before [`Self::work`].
    pub(super) fn new(attempt: Attempt<Maze>, best: Option<Solution>) -> Self {
        let maze = attempt.history.rules().clone();
        let outlook = Outlook::new(&maze, attempt.history.position());
        let par_job = best
            .is_none()
            .then(|| Job::new(async move |meter| search(&maze, &Walk::new(&maze), meter).await));
        let owes_result = best.is_none() && attempt.history.is_finished();
        Self { attempt, best, par_job, outlook, owes_result, map: OnceCell::new() }
    }

    pub(crate) fn maze(&self) -> &Rc<Maze> {
        self.attempt.history.rules()
    }

    pub(crate) fn walk(&self) -> &Walk {
        self.attempt.history.position()
    }

    pub(super) fn map(&self) -> Rc<[String]> {
        self.map.get_or_init(|| self.maze().map().into()).clone()
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.attempt.history.is_finished()
    }

    pub(crate) fn is_stuck(&self) -> bool {
        self.outlook.is_stuck()
    }

    pub(crate) fn par(&self) -> Option<u32> {
        self.best.as_ref().map(Solution::steps)
    }

    pub(super) fn is_proven(&self) -> bool {
        self.best.as_ref().is_some_and(Solution::is_proven)
    }

    pub(crate) fn par_name(&self) -> Text {
        if self.best.is_none() || self.is_proven() { Text::Par } else { Text::BestKnown }
    }

    /// `None` until the round is finished and its par is known.
    pub(crate) fn score(&self) -> Option<Score> {
        let score = Score::new(Game::Maze, self.walk().steps, self.par()?, self.attempt.helped);
        self.is_finished().then_some(score)
    }

    /// Where the latest steps ended, oldest first.
    pub(super) fn trail(&self) -> Vec<Cell> {
        let (before, steps) = self.attempt.history.latest_moves(TRAIL_STEPS);
        before.stops(self.maze(), &steps)
    }

    /// Tells whether the step went through.
    pub(super) fn step(&mut self, direction: Direction) -> bool {
        let is_reversible = self.maze().is_reversible(self.walk().player, direction);
        let history = &mut self.attempt.history;
        if !history.push(Entry::Move(direction)) {
            return false;
        }
        self.outlook.after_step(history.rules(), history.position(), is_reversible);
        self.owes_result = history.is_finished();
        true
    }

    /// Undoes, redoes or restarts. Tells whether the position changed.
    pub(super) fn rewind(&mut self, action: Action) -> bool {
        let is_step_back = action == Action::Undo && self.attempt.history.can_restart();
        if !self.attempt.rewind(action) {
            return false;
        }
        let history = &self.attempt.history;
        self.outlook.after_rewind(history.rules(), history.position(), is_step_back);
        self.owes_result = self.best.is_none() && history.is_finished();
        true
    }

    pub(super) fn is_working(&self) -> bool {
        self.par_job.is_some() || self.outlook.is_working()
    }

    pub(super) fn work(&mut self, budget: Work) -> Vec<Effect> {
        if let Some(best) = advance(&mut self.par_job, budget) {
            if best.is_none() {
                return vec![Effect::Unsolvable];
            }
            self.best = best;
        }
        let is_lost = self.outlook.work(self.attempt.history.position(), budget);
        effects_of(is_lost.then_some(Event::Lost))
    }
}
