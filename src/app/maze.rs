//! A game of Number Maze in any mode: keys and clicks become steps, hints and new rounds.

use super::attempt::{Attempt, Entry};
use super::{Reach, Round};
use crate::base::grid::{Cell, Direction};
use crate::base::text::Text;
use crate::content::deal::{Deal, Game, Mode};
use crate::model::action::{Action, Control, arrows};
use crate::model::event::Event;
use crate::rules::maze::Tile;
use crate::rules::maze::solve::{MAX_EXACT_STOPS, route_to, solve};
use crate::screens::play::undo::undo_controls;

/// In Classic the last round's summary stays for this many steps of the next.
const SUMMARY_STEPS: u32 = 12;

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MazeGame {
    pub(crate) round: Round,
    /// In Classic, the round that was cleared or wiped last.
    pub(crate) previous: Option<Round>,
    pub(crate) hint: Option<Hint>,
    /// The name of the file that it came from, if any.
    pub(crate) name: Option<String>,
}

impl MazeGame {
    pub(super) fn new(round: Round) -> Self {
        Self { round, previous: None, hint: None, name: None }
    }

    pub(crate) fn is_classic(&self) -> bool {
        self.round.attempt.deal.mode() == Mode::Classic
    }

    /// The last Classic round, while its summary is on the screen.
    pub(crate) fn summarised(&self) -> Option<&Round> {
        self.previous.as_ref().filter(|_| self.round.walk.steps < SUMMARY_STEPS)
    }

    /// The finished round that a debrief would be about.
    pub(crate) fn finished(&self) -> Option<&Round> {
        Some(self.previous.as_ref().unwrap_or(&self.round)).filter(|round| round.score().is_some())
    }

    pub(super) fn controls(&self) -> Vec<Control> {
        let mut controls = arrows(Action::Move, Text::KeyMove);
        controls.extend(arrows(Action::Run, Text::KeyRun));
        controls
            .extend([Action::Primary.called(Text::Restart), Action::Debrief.called(Text::Debrief)]);
        if self.is_classic() {
            controls.extend([Action::Hint.called(Text::Hint), Action::Restart.called(Text::Again)]);
        } else {
            controls.extend(undo_controls(self.round.attempt.deal));
        }
        controls
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Reach) {
        match action {
            Action::Move(direction) => self.follow(&[direction], context),
            Action::Run(direction) => {
                self.follow(&self.round.walk.run(&self.round.maze, direction), context)
            }
            Action::Hint => self.give_hint(context),
            Action::Primary if self.is_classic() => self.next_classic_round(context),
            Action::Restart if self.summarised().is_some() => self.play_again(context),
            Action::PlayAgain => self.play_again(context),
            _ if self.is_classic() => {}
            Action::Primary if self.round.score().is_none() => {
                self.rewind(Action::Restart, context)
            }
            _ => self.rewind(action, context),
        }
    }

    pub(super) fn click(&mut self, cell: Cell, context: &mut Reach) {
        let Round { maze, walk, .. } = &self.round;
        // Ice may leave no way to stop on the cell; a click in line with the player still means "that way".
        let in_line = || walk.player.toward(cell).map(|direction| vec![direction]);
        let slides_over = |route: &Vec<Direction>| {
            walk.landing(maze, route[0]).is_some_and(|end| cell.toward(end) == Some(route[0]))
        };
        let route = in_line().filter(slides_over).or_else(|| route_to(maze, walk, cell));
        match route {
            Some(route) => self.follow(&route, context),
            None if maze.tile(cell) == Tile::Wall || self.round.score().is_some() => {}
            None => context.events.push(Event::Notice(Text::NoWayThere.translate(context.lang))),
        }
    }

    /// The deal of the last finished round, from its start.
    pub(super) fn play_again(&mut self, context: &mut Reach) {
        let Some(Round { maze, best, attempt, .. }) = self.previous.take() else {
            return self.rewind(Action::Restart, context);
        };
        self.round = Round::resumed(
            maze,
            best,
            Attempt { helped: attempt.helped, ..Attempt::new(attempt.deal) },
        );
        self.cut(context);
    }

    fn rewind(&mut self, action: Action, context: &mut Reach) {
        if self.round.attempt.rewind(action) {
            self.round.replay();
            self.cut(context);
        }
    }

    fn cut(&mut self, context: &mut Reach) {
        self.hint = None;
        context.events.push(Event::Cut);
    }

    fn next_classic_round(&mut self, context: &mut Reach) {
        if let Deal::Classic { seed, round } = self.round.attempt.deal
            && let Some(next) =
                Round::dealt(Deal::Classic { seed, round: round.checked_add(1).unwrap_or(1) })
        {
            self.previous = Some(std::mem::replace(&mut self.round, next));
            self.cut(context);
        }
    }

    /// Takes steps until one bumps or ends the round.
    fn follow(&mut self, route: &[Direction], context: &mut Reach) {
        if self.round.score().is_some() {
            return;
        }
        for &direction in route {
            if !self.step(direction, context) {
                return context.events.push(Event::Bumped(direction));
            }
            if let Some(score) = self.round.score() {
                self.hint = None;
                self.round.attempt.finish(Game::Maze, self.round.walk.player, score, context);
                return self.next_classic_round(context);
            }
        }
    }

    fn step(&mut self, direction: Direction, context: &mut Reach) -> bool {
        let round = &mut self.round;
        let (from, taken) = (round.walk.player, round.maze.digits.len() - round.walk.digits.len());
        let Some(to) = round.walk.landing(&round.maze, direction) else { return false };
        context.events.push(Event::Stepped { from, to });
        context.events.extend(round.walk.digit_at(to).map(|digit| Event::Took(digit, taken)));
        round.advance(direction);
        round.attempt.push(Entry::Move(direction));
        if !round.is_stuck && !round.maze.is_reversible(from, direction) {
            round.is_stuck = solve(&round.maze, &round.walk).is_none();
            if round.is_stuck {
                context.events.push(Event::Lost);
            }
        }
        // A hint lasts while it is followed.
        self.hint = self.hint.take().filter(|hint| hint.route.first() == Some(&direction));
        if let Some(hint) = &mut self.hint {
            hint.route.remove(0);
        }
        true
    }

    fn give_hint(&mut self, context: &mut Reach) {
        let Round { maze, walk, best, attempt, .. } = &mut self.round;
        let detail = match self.hint.as_ref().map(|hint| hint.detail) {
            None => Detail::Outlook,
            Some(Detail::Outlook) => Detail::NextDigit,
            Some(_) => Detail::Route,
        };
        // Fresh tours of many targets may disagree with each other, and so lead in circles.
        let kept = self
            .hint
            .take()
            .map(|hint| hint.route)
            .or_else(|| (walk.steps == 0).then(|| best.route.clone()));
        let kept = kept.filter(|_| walk.digits.len() > MAX_EXACT_STOPS);
        let route = kept.or_else(|| Some(solve(maze, walk)?.route)).unwrap_or_default();
        if let Some(&first) = route.first() {
            attempt.helped = true;
            self.hint = Some(Hint { detail, route });
            context.events.push(Event::Hinted(Action::Move(first), None));
        } else if self.round.is_stuck {
            context.events.push(Event::Hinted(Action::Undo, None));
        }
    }
}
