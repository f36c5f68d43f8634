//! Carries out steps, clicks and hints in Harvest.

use super::HarvestScreen;
use super::steps::events_of;
use crate::base::grid::{Cell, Direction};
use crate::base::text::Text;
use crate::content::deal::Game;
use crate::model::action::Action;
use crate::model::event::Event;
use crate::model::history::Rules;
use crate::rules::harvest::field::Ground;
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
            let is_blocked = self.field().try_step(self.at(), direction).is_err();
            let need = self.what_it_needs(cell, Text::PieceHasNoRoom).filter(|_| is_blocked);
            let mut effects = self.walk_route(&[direction], context);
            effects.extend(need.map(|text| Event::Notice(context.translate(text)).into()));
            return effects;
        }
        match self.field().walk_to(self.at(), cell) {
            Some(route) => self.walk_route(&route, context),
            None if self.field().ground(cell).is_plain_wall() => Vec::new(),
            None => {
                let need = self.what_it_needs(cell, Text::PushFromBeside);
                effects_of([Event::Notice(context.translate(need.unwrap_or(Text::NoWalkThere)))])
            }
        }
    }

    /// What to say of the thing on a cell that the smiley cannot reach. `of_piece` is what to say
    /// of a loose piece.
    fn what_it_needs(&self, cell: Cell, of_piece: Text) -> Option<Text> {
        let at = self.at();
        if self.field().digit_at(at, cell).is_some_and(|digit| !at.is_ripe(digit)) {
            return Some(Text::SeedlingNeedsWater);
        }
        match self.field().ground(cell) {
            Ground::Wall => None,
            Ground::Inlet(_) => Some(Text::InletNeedsPiece),
            Ground::Stone(_) => Some(Text::StoneStays),
            Ground::Floor | Ground::Wheel | Ground::Weed | Ground::Gate => {
                at.loose_at(cell).map(|_| of_piece)
            }
        }
    }

    /// Reports what has become known since the last call: a loss, a hint or the level's stars.
    pub(super) fn poll_effects(&mut self, context: Context) -> Vec<Effect> {
        let mut effects = Vec::new();
        if self.round.take_loss() && self.shows_loss(context) {
            effects.push(Event::Lost.into());
        }
        let was_loss_shown = self.shows_loss(context);
        if let Some(advice) = self.round.take_hint() {
            // The advice to undo is no help if the screen has already said that the level is lost.
            self.round.attempt.helped |= !was_loss_shown;
            effects.push(Event::Hinted(advice, None).into());
        }
        if self.round.take_result() {
            effects.extend(self.result_effects());
        }
        effects
    }

    fn result_effects(&mut self) -> Vec<Effect> {
        let Some(score) = self.score() else { return Vec::new() };
        let mut effects = effects_of([Event::Cleared(self.at().player(), score)]);
        let finishes = self.round.attempt.finish(Game::Harvest, self.fingerprint, score);
        effects.extend(finishes.into_iter().map(Effect::Finished));
        effects
    }

    pub(super) fn rewind(&mut self, action: Action) -> Vec<Effect> {
        if self.round.rewind(action) { effects_of([Event::SceneChanged]) } else { Vec::new() }
    }

    /// Undoes every step since the level was lost. That counts as help, unless the screen already
    /// said that it was lost. In a level that is not lost, it says so.
    pub(super) fn rescue(&mut self, context: Context) -> Vec<Effect> {
        if self.is_plainly_winnable(context) {
            return effects_of([Event::Notice(context.translate(Text::NothingToRescue))]);
        }
        if !self.round.is_lost() {
            self.round.reset_hints();
            return self.ask_for_a_hint(context);
        }
        if !self.shows_loss(context) {
            self.round.attempt.helped = true;
        }
        while !self.round.solver.is_winnable() {
            if !self.round.rewind(Action::Undo) {
                break;
            }
        }
        effects_of([Event::SceneChanged])
    }

    pub(super) fn ask_for_a_hint(&mut self, context: Context) -> Vec<Effect> {
        // Only a built-in level has an insight.
        self.round.ask_for_hint(self.level().is_some(), self.is_plainly_winnable(context));
        self.poll_effects(context)
    }

    /// Replays the player's best route or the best of all, in a level that has been finished.
    pub(super) fn show_route(&self, action: Action, context: Context) -> Vec<Effect> {
        if action == Action::MyRoute {
            let route = self.my_best(context).and_then(|best| self.round.moves_of(best));
            self.watch(Text::MyRoute, route.unwrap_or_default())
        } else if self.was_ever_finished(context) {
            self.watch_the_best_route()
        } else {
            Vec::new()
        }
    }

    pub(super) fn watch_the_best_route(&self) -> Vec<Effect> {
        self.watch(Text::Watch, self.round.solver.known_route(&self.field().start()))
    }

    fn watch(&self, heading: Text, route: Vec<Direction>) -> Vec<Effect> {
        if route.is_empty() {
            return Vec::new();
        }
        let replay = self.replay_of(heading, route).map(Effect::Show);
        [Event::SceneChanged.into()].into_iter().chain(replay).collect()
    }
}
