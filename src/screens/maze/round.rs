//! One round of Number Maze: how it is dealt, how it is solved, and its par.

use crate::base::grid::{Cell, Direction};
use crate::base::job::Meter;
use crate::base::text::Text;
use crate::content::deal::{Deal, Game, Seed};
use crate::content::levels::maze::maze_of;
use crate::model::attempt::Attempt;
use crate::model::history::Rules;
use crate::model::score::Score;
use crate::rules::maze::expert;
use crate::rules::maze::solve::{Solution, search};
use crate::rules::maze::{Maze, Walk, classic, generate};
use crate::screens::play::solver::Solvable;
use crate::screens::play::walking::{Detail, Hint, HintLife, WalkingRound};
use std::rc::Rc;

/// The trail behind the smiley shows this many of its latest steps.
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

/// A search of a maze answers only for the position that it began from.
pub(crate) struct MazeSearch {
    from: Walk,
    /// It is `None` if the maze cannot be finished from there.
    best: Option<Solution>,
}

impl Solvable for Maze {
    type Key = Walk;
    type Search = MazeSearch;
    type Notes = ();

    fn key(walk: &Walk) -> Walk {
        Walk { steps: 0, ..walk.clone() }
    }

    fn has_traps(&self) -> bool {
        !self.is_plain()
    }

    fn is_step_reversible(&self, from: &Walk, direction: Direction) -> bool {
        self.is_reversible(from.player, direction)
    }

    async fn search(&self, from: Walk, (): (), meter: &Meter) -> MazeSearch {
        MazeSearch { best: search(self, &from, meter).await, from }
    }

    fn is_lost(search: &MazeSearch, at: &Walk) -> Option<bool> {
        (search.from == *at).then_some(search.best.is_none())
    }

    fn route(&self, search: &MazeSearch, at: &Walk) -> Vec<Direction> {
        match &search.best {
            Some(best) if search.from == *at => best.route.clone(),
            _ => Vec::new(),
        }
    }
}

pub(crate) type Round = WalkingRound<Maze>;

impl Round {
    /// Returns `None` for a file, whose deal does not say what its maze is.
    pub(super) fn for_deal(deal: Deal) -> Option<Self> {
        let maze = match deal {
            Deal::Classic { seed, round } => classic::maze(seed.0, round),
            Deal::Level(level) => maze_of(level),
            Deal::Daily(date) => generate::daily(date),
            Deal::Expert(date) => expert::daily(date),
            Deal::Random { seed, size } => generate::random(seed.0, size),
            Deal::File(_) => return None,
        };
        Some(Self::with_best(Attempt::new(deal, maze.into()), None))
    }

    /// A file without digits of its own has them dealt from `seed`.
    pub(super) fn for_file(maze: Maze, seed: Option<Seed>) -> Self {
        let maze = match seed {
            Some(seed) => classic::with_dealt_digits(maze, seed.0, 1),
            None => maze,
        };
        Self::with_best(Attempt::new(Deal::File(seed), maze.into()), None)
    }

    /// `best` is the best route from the start, if that is known already.
    pub(super) fn with_best(attempt: Attempt<Maze>, best: Option<Solution>) -> Self {
        let start = attempt.history.rules().start();
        let search = best.map(|best| MazeSearch { from: start, best: Some(best) });
        Self::new(attempt, search, HintLife::WhileFollowed)
    }

    pub(crate) fn maze(&self) -> &Rc<Maze> {
        self.rules()
    }

    pub(crate) fn walk(&self) -> &Walk {
        self.position()
    }

    /// The best route from the start. It is `None` while it is being worked out.
    pub(crate) fn best(&self) -> Option<&Solution> {
        self.solver.first_search()?.best.as_ref()
    }

    pub(crate) fn par(&self) -> Option<u32> {
        self.best().map(Solution::steps)
    }

    /// Whether par is proven to be the fewest steps possible.
    pub(super) fn is_proven(&self) -> bool {
        self.best().is_some_and(Solution::is_proven)
    }

    /// The label for par, which is "best known" if the solver could not prove it.
    pub(crate) fn par_name(&self) -> Text {
        if self.best().is_none() || self.is_proven() { Text::Par } else { Text::BestKnown }
    }

    /// The hint on the screen, unless all that it says is that the maze is lost.
    pub(crate) fn route_hint(&self) -> Option<&Hint> {
        self.hint().filter(|hint| !hint.route.is_empty())
    }

    /// The cell that a hint marks: the next digit on its route, or the route's end if none is left.
    pub(super) fn hinted_goal(&self) -> Option<Cell> {
        let hint = self.route_hint().filter(|hint| hint.detail >= Detail::Clue)?;
        let stops = self.walk().stops(self.maze(), &hint.route);
        let next_digit = stops.iter().find(|&&cell| self.walk().digit_at(cell).is_some());
        next_digit.or(stops.last()).copied()
    }

    /// Returns `None` until the round is finished and its par is known.
    pub(crate) fn score(&self) -> Option<Score> {
        let score = Score::new(Game::Maze, self.walk().steps, self.par()?, self.attempt.helped);
        self.is_finished().then_some(score)
    }

    /// The cells on which the latest steps ended, oldest first.
    pub(super) fn trail(&self) -> Vec<Cell> {
        let (before, steps) = self.attempt.history.latest_moves(TRAIL_STEPS);
        before.stops(self.maze(), &steps)
    }
}
