//! Carries out steps, clicks and changes of round in a maze, and reports their effects.

use super::MazeScreen;
use super::debrief::Debrief;
use super::layout::Layout;
use super::round::Round;
use crate::base::geometry::Point;
use crate::base::grid::{Cell, Direction};
use crate::base::text::{Lang, Text};
use crate::content::deal::{Deal, Game};
use crate::model::action::Action;
use crate::model::attempt::Attempt;
use crate::model::event::Event;
use crate::rules::maze::solve::route_over_floor;
use crate::rules::maze::{Maze, Tile};
use crate::screens::play::undo::continue_after;
use crate::screens::screen::{Effect, GameScreen, effects_of};
use crate::ui::context::Context;

/// A tap that misses a digit by no more than this many pixels is meant for it.
const TAP_TOLERANCE: i32 = 15;

impl MazeScreen {
    /// Takes the steps of a route as one stride, and stops if one is blocked or ends the round.
    pub(super) fn walk_route(&mut self, route: &[Direction]) -> Vec<Effect> {
        let stride_start = self.round.attempt.history.done();
        let mut effects = Vec::new();
        for &direction in route {
            if self.is_over() {
                break;
            }
            let maze = self.round.maze();
            let walk = self.round.walk();
            let Some(to) = walk.landing(maze, direction) else {
                effects.push(Event::Bumped(direction).into());
                break;
            };
            effects.push(Event::Stepped { from: walk.player, to }.into());
            if let Some(digit) = walk.digit_at(to) {
                effects.push(Event::Took(digit, maze.digits.len() - walk.digits.len()).into());
            }
            self.round.step(direction);
            self.camera.follow();
        }
        self.round.attempt.history.group_into_stride(stride_start);
        effects.extend(self.poll_effects());
        effects
    }

    pub(super) fn click(&mut self, point: Point, context: Context) -> Vec<Effect> {
        let view = self.view(context);
        let distance = |cell: &Cell| {
            let centre = view.cell_rect(*cell).centre();
            (centre.x - point.x).abs().max((centre.y - point.y).abs())
        };
        let digits = self.round.walk().digits.iter().map(|digit| digit.cell);
        let just_missed = digits
            .filter(|cell| context.is_touch && distance(cell) <= TAP_TOLERANCE)
            .min_by_key(distance);
        match just_missed.or(view.cell_at(point)) {
            Some(cell) if !self.is_over() => self.walk_to(cell, context.lang),
            _ => Vec::new(),
        }
    }

    /// A click walks only over plain floor, since ice, doors and bridges are the player's to work out.
    fn walk_to(&mut self, cell: Cell, lang: Lang) -> Vec<Effect> {
        let maze = self.round.maze();
        let walk = self.round.walk();
        // A click anywhere along the slide that begins on the next cell means that one step.
        let is_on_the_way = |&direction: &Direction| {
            walk.landing(maze, direction)
                .is_some_and(|end| end == cell || cell.toward(end) == Some(direction))
        };
        if let Some(direction) = walk.player.toward(cell).filter(is_on_the_way) {
            return self.walk_route(&[direction]);
        }
        match route_over_floor(maze, walk, cell) {
            Some(route) => self.walk_route(&route),
            None if maze.tile(cell) == Tile::Wall || cell == walk.player => Vec::new(),
            None if maze.is_plain() => {
                effects_of([Event::Notice(Text::NoWayThere.translate(lang))])
            }
            None => effects_of([Event::Notice(Text::OnlyOverFloor.translate(lang))]),
        }
    }

    /// Reports what has become known since the last call: a loss, a hint or the round's stars.
    pub(super) fn poll_effects(&mut self) -> Vec<Effect> {
        let mut effects = Vec::new();
        if self.round.take_loss() {
            effects.push(Event::Lost.into());
        }
        if let Some(advice) = self.round.take_hint() {
            // The screen already says that a maze is lost, so the advice to undo is no help.
            if !self.round.is_lost() {
                self.round.attempt.helped = true;
            }
            effects.push(Event::Hinted(advice, None).into());
        }
        if self.round.take_result() {
            effects.extend(self.result_effects());
        }
        effects
    }

    fn result_effects(&mut self) -> Vec<Effect> {
        let Some(score) = self.round.score() else { return Vec::new() };
        let mut effects = effects_of([Event::Cleared(self.round.walk().player, score)]);
        let finishes = self.round.attempt.finish(Game::Maze, self.fingerprint, score);
        effects.extend(finishes.into_iter().map(Effect::Finished));
        effects.extend(self.next_classic_round());
        effects
    }

    /// Deals the next Classic round. In any other mode it does nothing.
    pub(super) fn next_classic_round(&mut self) -> Vec<Effect> {
        let Deal::Classic { seed, round } = self.deal() else { return Vec::new() };
        if let Some(next) =
            Round::for_deal(Deal::Classic { seed, round: round.checked_add(1).unwrap_or(1) })
        {
            self.previous = Some(std::mem::replace(&mut self.round, next));
        }
        effects_of([Event::SceneChanged])
    }

    /// Goes on from a finished round. A file whose digits were dealt is dealt new ones.
    pub(super) fn next_deal(&mut self) -> Vec<Effect> {
        let Deal::File(Some(seed)) = self.deal() else {
            return vec![continue_after(Game::Maze, self.deal())];
        };
        self.round = Round::for_file(Maze::clone(self.round.maze()), Some(seed.next()));
        effects_of([Event::SceneChanged])
    }

    /// Zooms, or shows all of the maze.
    pub(super) fn zoom(
        &mut self,
        action: Action,
        about: Option<Point>,
        context: Context,
    ) -> Vec<Effect> {
        let view = self.view(context);
        let size = self.round.maze().tiles.size();
        let stage = Layout::new(self, context).stage;
        match action {
            Action::ShowAll => self.camera.toggle_all(view, size, stage),
            _ => self.camera.zoom(view, size, stage, action == Action::ZoomIn, about),
        }
        effects_of([Event::SceneChanged])
    }

    pub(super) fn debrief(&self) -> Vec<Effect> {
        match self.finished().and_then(Debrief::of) {
            Some(debrief) => vec![Effect::Show(Box::new(debrief))],
            None => Vec::new(),
        }
    }

    /// Replays the player's best route or the best of all, in a deal that has been finished.
    pub(super) fn show_route(&self, action: Action, context: Context) -> Vec<Effect> {
        let (heading, route) = if action == Action::MyRoute {
            (Text::MyRoute, self.my_best(context).and_then(|best| self.round.moves_of(best)))
        } else {
            let best = self.round.best().filter(|_| self.was_ever_finished(context));
            (Text::Watch, best.map(|best| best.route.clone()))
        };
        route
            .and_then(|route| self.replay_of(heading, route))
            .map(Effect::Show)
            .into_iter()
            .collect()
    }

    /// Plays the previous Classic round again from its start, or else restarts the current round.
    pub(super) fn play_again(&mut self) -> Vec<Effect> {
        let Some(last) = self.previous.take() else { return self.rewind(Action::Restart) };
        let attempt = Attempt {
            helped: last.attempt.helped,
            ..Attempt::new(last.attempt.deal, last.maze().clone())
        };
        self.round = Round::with_best(attempt, last.best().cloned());
        effects_of([Event::SceneChanged])
    }

    pub(super) fn rewind(&mut self, action: Action) -> Vec<Effect> {
        if self.round.rewind(action) { effects_of([Event::SceneChanged]) } else { Vec::new() }
    }
}
