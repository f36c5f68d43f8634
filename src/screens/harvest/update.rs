//! Steps, clicks and hints in Harvest.

use super::HarvestScreen;
use super::replay::Replay;
use super::steps::events_of;
use crate::base::grid::{Cell, Direction};
use crate::base::text::Text;
use crate::content::deal::Game;
use crate::model::action::Action;
use crate::model::event::Event;
use crate::model::history::Entry;
use crate::rules::harvest::field::Ground;
use crate::rules::harvest::solve::Outlook;
use crate::screens::screen::{Effect, GameScreen, effects_of};
use crate::ui::context::Context;

/// How much a hint gives away. Each `?` shows more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Detail {
    Outlook,
    Insight,
    NextMove,
}

impl HarvestScreen {
    pub(super) fn follow(&mut self, route: &[Direction], context: Context) -> Vec<Effect> {
        let (said_lost, mut effects) = (self.says_lost(context), Vec::new());
        let began = self.attempt.history.done();
        for &way in route {
            if self.is_over() {
                break;
            }
            effects.extend(effects_of(events_of(self.field(), self.at(), way)));
            self.attempt.history.push(Entry::Move(way));
        }
        self.attempt.history.join_since(began);
        self.owes_result = self.is_over();
        self.hint_solver.follow(&self.attempt.history.position().at);
        effects.extend((self.says_lost(context) && !said_lost).then_some(Event::Lost.into()));
        effects.extend(self.give_result());
        effects
    }

    pub(super) fn walk_to(&mut self, cell: Cell, context: Context) -> Vec<Effect> {
        let player = self.at().player();
        let arrow = Direction::ALL.into_iter().find(|&way| player.beside(way) == cell);
        match arrow.map(|way| vec![way]).or_else(|| self.field().walk_to(self.at(), cell)) {
            _ if self.is_over() => Vec::new(),
            Some(route) => self.follow(&route, context),
            None if self.field().ground(cell) == Ground::Wall => Vec::new(),
            None => effects_of([Event::Notice(context.translate(Text::NoWalkThere))]),
        }
    }

    pub(super) fn give_result(&mut self) -> Vec<Effect> {
        let Some(score) = self.score().filter(|_| self.owes_result) else { return Vec::new() };
        self.owes_result = false;
        let mut effects = vec![
            Event::Cleared(self.at().player(), score).into(),
            Effect::Finished(self.attempt.finish(Game::Harvest, score)),
        ];
        effects.extend(
            self.attempt.finish_own(Game::Harvest, self.fingerprint(), score).map(Effect::Finished),
        );
        effects
    }

    pub(super) fn rewind(&mut self, action: Action) -> Vec<Effect> {
        if !self.attempt.rewind(action) {
            return Vec::new();
        }
        self.owes_result = self.is_over() && self.score().is_none();
        self.hint_solver.follow(&self.attempt.history.position().at);
        effects_of([Event::SceneChanged])
    }

    /// Undoes all that was done since the level was lost. Unless the player had been told, that is help.
    pub(super) fn rescue(&mut self, context: Context) -> Vec<Effect> {
        if !self.is_lost() {
            self.detail = None;
            return self.ask_for_a_hint();
        }
        self.attempt.helped |= !self.says_lost(context);
        while self.is_lost() && !self.rewind(Action::Undo).is_empty() {}
        effects_of([Event::SceneChanged])
    }

    pub(super) fn ask_for_a_hint(&mut self) -> Vec<Effect> {
        self.detail = Some(match self.detail {
            None => Detail::Outlook,
            // A lost position has only the one answer.
            Some(detail) if self.is_lost() => detail,
            Some(Detail::Outlook) if self.level().is_some() => Detail::Insight,
            Some(_) => Detail::NextMove,
        });
        self.asked = Some((*self.at(), false));
        self.give_hint()
    }

    /// The hint that was asked for, as soon as it is known.
    pub(super) fn give_hint(&mut self) -> Vec<Effect> {
        if self.asked != Some((*self.at(), false)) || self.hint_solver.is_working() {
            return Vec::new();
        }
        self.asked = Some((*self.at(), true));
        let action = match self.hint_solver.outlook(self.at()) {
            Outlook::Unknown => return Vec::new(),
            _ => self
                .hint_solver
                .route(self.at())
                .first()
                .map_or(Action::Undo, |&way| Action::Move(way)),
        };
        self.attempt.helped = true;
        effects_of([Event::Hinted(action, None)])
    }

    pub(super) fn watch_the_best_route(&self) -> Vec<Effect> {
        let route = self.hint_solver.route(&self.field().start);
        if route.is_empty() {
            return Vec::new();
        }
        vec![
            Event::SceneChanged.into(),
            Effect::Show(Box::new(Replay::new(self.field().clone(), route))),
        ]
    }
}
