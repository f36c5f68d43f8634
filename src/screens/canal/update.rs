//! Carries out the moves of Classic Canal, and reports their effects.

use super::{CanalScreen, action_for};
use crate::base::grid::Cell;
use crate::base::text::{Lang, Text};
use crate::model::event::Event;
use crate::model::records::Finish;
use crate::rules::canal::classic::{Classic, Move, Outcome, Refusal, Skill};
use crate::rules::canal::coach::{Advice, Effort, advise};
use crate::screens::field::state::watering_events;
use crate::screens::screen::{Effect, effects_of};

impl CanalScreen {
    pub(super) fn next_round(&mut self) -> Vec<Effect> {
        self.rules.next_round();
        self.begin_round();
        effects_of([Event::SceneChanged])
    }

    fn begin_round(&mut self) {
        self.cursor = Cell::default();
        self.helped = false;
        self.dealt_by = None;
    }

    pub(super) fn ask_coach(&mut self) -> Vec<Effect> {
        self.advice = advise(&self.rules.field, self.rules.queue, self.rules.coins, Effort::Full);
        // The screen already says that a field is lost, and then there is nothing to advise.
        self.helped |= self.advice.is_some() && !self.rules.field.is_lost();
        let Some(Advice { next_move, .. }) = self.advice else { return Vec::new() };
        let cell = if let Move::Lay(cell) = next_move { Some(cell) } else { None };
        effects_of([Event::Hinted(action_for(next_move), cell)])
    }

    /// Makes a move, or tells the player why the rules refuse it.
    pub(super) fn make_move(&mut self, next_move: Move, lang: Lang) -> Vec<Effect> {
        let water = self.rules.field.water();
        let was_lost = self.rules.field.is_lost();
        if let Err(refusal) = self.rules.apply(next_move) {
            let notice = match refusal {
                Refusal::Occupied => Text::Occupied.translate(lang),
                Refusal::TooExpensive(skill) => {
                    Text::TooExpensive.translate_with(lang, &[&skill.price()])
                }
            };
            return effects_of([Event::Refused(refusal), Event::Notice(notice)]);
        }
        self.advice = None;
        let Classic { outcome, coins, .. } = self.rules;
        let mut events = match next_move {
            Move::Lay(cell) => vec![Event::Laid(cell), Event::QueueMoved],
            Move::FillRest => Vec::new(),
            Move::Use(Skill::Discard) => vec![Event::Spent, Event::QueueMoved],
            Move::Use(Skill::Clockwise | Skill::Anticlockwise) => vec![Event::Spent],
            Move::Use(Skill::Restart) => vec![Event::SceneChanged, Event::Spent],
        };
        events.extend(watering_events(&water, &self.rules.field));
        match outcome {
            Some(won @ Outcome::Won { .. }) => events.push(Event::Won { coins: won.pay() }),
            Some(Outcome::Lost { .. }) => events.push(Event::Lost),
            None if !was_lost && self.rules.field.is_lost() => events.push(Event::Lost),
            None => {}
        }

        let mut effects = effects_of(events);
        let is_given_up = next_move == Move::Use(Skill::Restart);
        if outcome.is_some() || is_given_up {
            let dealt_by = self.dealt_by.clone();
            effects.push(Effect::Finished(Finish::Canal {
                outcome,
                coins,
                helped: self.helped,
                dealt_by,
            }));
        }
        if is_given_up {
            self.begin_round();
        }
        effects
    }
}
