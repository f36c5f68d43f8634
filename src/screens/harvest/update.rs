//! Carries out steps, clicks and hints in Harvest.

use super::HarvestScreen;
use super::replay::Replay;
use super::steps::events_of;
use crate::base::grid::{Cell, Direction};
use crate::base::text::Text;
use crate::content::deal::Game;
use crate::model::action::Action;
use crate::model::event::Event;
use crate::model::history::Rules;
use crate::screens::screen::{Effect, GameScreen, effects_of};
use crate::ui::context::Context;

impl HarvestScreen {
    /// Takes the steps of a route as one stride, and stops if they finish the level.
    pub(super) fn walk_route(&mut self, route: &[Direction], context: Context) -> Vec<Effect> {
        let mut effects = Vec::new();
        let stride_start = self.round.attempt.history.done();
        for &direction in route {
            if self.is_over() {
                break;
            }
            effects.extend(effects_of(events_of(self.field(), self.at(), direction)));
            self.round.step(direction);
        }
        self.round.attempt.history.group_into_stride(stride_start);
        effects.extend(self.poll_effects(context));
        effects
    }

    /// Answers a click. A cell beside the smiley means one step, which may move a piece. Any other
    /// cell is walked to, if a way is open.
    pub(super) fn walk_to(&mut self, cell: Cell, context: Context) -> Vec<Effect> {
        if self.is_over() {
            return Vec::new();
        }
        let player = self.at().player();
        if let Some(direction) =
            Direction::ALL.into_iter().find(|&direction| player.beside(direction) == cell)
        {
            return self.walk_route(&[direction], context);
        }
        match self.field().walk_to(self.at(), cell) {
            Some(route) => self.walk_route(&route, context),
            None if self.field().ground(cell).is_plain_wall() => Vec::new(),
            None => effects_of([Event::Notice(context.translate(Text::NoWalkThere))]),
        }
    }

    /// Reports what has become known since the last call: a loss, a hint or the level's stars.
    pub(super) fn poll_effects(&mut self, context: Context) -> Vec<Effect> {
        let mut effects = Vec::new();
        if self.round.take_loss() && self.shows_loss(context) {
            effects.push(Event::Lost.into());
        }
        if let Some(advice) = self.round.take_hint() {
            self.round.attempt.helped = true;
            effects.push(Event::Hinted(advice, None).into());
        }
        if self.round.take_result() {
            effects.extend(self.result_effects());
        }
        effects
    }

    fn result_effects(&mut self) -> Vec<Effect> {
        let Some(score) = self.score() else { return Vec::new() };
        let mut effects = vec![
            Event::Cleared(self.at().player(), score).into(),
            Effect::Finished(self.round.attempt.finish(Game::Harvest, score)),
        ];
        if let Some(finish) =
            self.round.attempt.finish_own(Game::Harvest, self.fingerprint(), score)
        {
            effects.push(Effect::Finished(finish));
        }
        effects
    }

    pub(super) fn rewind(&mut self, action: Action) -> Vec<Effect> {
        if self.round.rewind(action) { effects_of([Event::SceneChanged]) } else { Vec::new() }
    }

    /// Undoes every step since the level was lost. That counts as help, unless the screen already
    /// said that it was lost. In a level that is not lost, it asks for a hint.
    pub(super) fn rescue(&mut self, context: Context) -> Vec<Effect> {
        if !self.round.is_lost() {
            self.round.reset_hints();
            return self.ask_for_a_hint(context);
        }
        if !self.shows_loss(context) {
            self.round.attempt.helped = true;
        }
        while self.round.is_lost() {
            if !self.round.rewind(Action::Undo) {
                break;
            }
        }
        effects_of([Event::SceneChanged])
    }

    pub(super) fn ask_for_a_hint(&mut self, context: Context) -> Vec<Effect> {
        // Only a built-in level has an insight.
        self.round.ask_for_hint(self.level().is_some());
        self.poll_effects(context)
    }

    pub(super) fn watch_the_best_route(&self) -> Vec<Effect> {
        let route = self.round.solver.known_route(&self.field().start());
        if route.is_empty() {
            return Vec::new();
        }
        vec![
            Event::SceneChanged.into(),
            Effect::Show(Box::new(Replay::new(self.field().clone(), route))),
        ]
    }
}
