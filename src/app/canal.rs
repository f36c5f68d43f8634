//! A game of Classic Canal: the cursor, the skills' keys and the coach.

use super::Reach;
use super::layout::play::skill_name;
use crate::base::grid::Cell;
use crate::base::text::Text;
use crate::content::deal::{Deal, Seed};
use crate::model::action::{Action, Control, arrows};
use crate::model::event::Event;
use crate::rules::canal::classic::{Classic, Move, Outcome, Refusal, Skill};
use crate::rules::canal::coach::{Advice, Effort, advise};
use crate::rules::canal::{Field, Water};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CanalGame {
    pub(crate) rules: Classic,
    pub(crate) cursor: Cell,
    pub(crate) advice: Option<Advice>,
    pub(crate) helped: bool,
    pub(crate) is_practice: bool,
}

pub(crate) fn action_for(next_move: Move) -> Action {
    match next_move {
        Move::Lay(_) => Action::Primary,
        Move::Use(skill) => Action::Skill(skill),
        Move::FillRest => Action::FillRest,
    }
}

impl CanalGame {
    pub(super) fn new(rules: Classic, is_practice: bool) -> Self {
        Self { rules, cursor: Cell::default(), advice: None, helped: false, is_practice }
    }

    pub(super) fn deal(&self) -> Deal {
        Deal::Classic { seed: Seed(self.rules.source.seed), round: self.rules.source.round }
    }

    /// Whether the field is lost and the player cannot pay to leave it.
    pub(crate) fn offers_fill(&self) -> bool {
        !self.rules.can_pay(Skill::Restart) && self.rules.field.is_lost()
    }

    pub(super) fn controls(&self) -> Vec<Control> {
        let mut controls = arrows(Action::Move, Text::KeyMove);
        controls.extend(arrows(Action::Run, Text::KeyMove));
        controls.push(Action::Primary.called(Text::KeyLay));
        controls.extend(Skill::ALL.map(|skill| Action::Skill(skill).called(skill_name(skill))));
        controls.extend([
            Action::FillRest.called(Text::FillRest),
            Action::Hint.called(Text::Coach),
            Action::Confirm.called(Text::Next),
        ]);
        controls
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Reach) {
        match action {
            Action::Confirm if self.rules.outcome.is_some() => {
                self.rules.next_round();
                self.begin_round(context);
            }
            _ if self.rules.outcome.is_some() => {}
            Action::Primary => self.make(Move::Lay(self.cursor), context),
            Action::Skill(skill) => self.make(Move::Use(skill), context),
            Action::FillRest if self.offers_fill() => self.make(Move::FillRest, context),
            Action::Hint => self.ask_coach(context),
            _ => move_cursor(&mut self.cursor, &self.rules.field, action),
        }
    }

    fn begin_round(&mut self, context: &mut Reach) {
        (self.cursor, self.helped) = (Cell::default(), false);
        context.events.push(Event::Cut);
    }

    fn ask_coach(&mut self, context: &mut Reach) {
        self.advice = advise(&self.rules.field, self.rules.queue, self.rules.coins, Effort::Full);
        self.helped = true;
        context.events.extend(self.advice.map(|Advice { next_move, .. }| {
            Event::Hinted(
                action_for(next_move),
                if let Move::Lay(cell) = next_move { Some(cell) } else { None },
            )
        }));
    }

    fn make(&mut self, next_move: Move, context: &mut Reach) {
        let (water, was_lost) = (self.rules.field.water(), self.rules.field.is_lost());
        if let Err(refusal) = self.rules.apply(next_move) {
            let notice = match refusal {
                Refusal::Occupied => Text::Occupied.translate(context.lang),
                Refusal::TooDear(skill) => {
                    Text::TooDear.translate_with(context.lang, &[&skill.price()])
                }
            };
            return context.events.extend([Event::Refused(refusal), Event::Notice(notice)]);
        }
        self.advice = None;
        let Classic { outcome, coins, .. } = self.rules;
        if !self.is_practice && (outcome.is_some() || next_move == Move::Use(Skill::Restart)) {
            context.records.note_canal(outcome, coins, self.helped);
        }
        match next_move {
            Move::Lay(cell) => context.events.extend([Event::Laid(cell), Event::QueueMoved]),
            Move::FillRest => {}
            Move::Use(Skill::Discard) => context.events.extend([Event::Spent, Event::QueueMoved]),
            Move::Use(Skill::Clockwise | Skill::Anticlockwise) => context.events.push(Event::Spent),
            Move::Use(Skill::Restart) => {
                self.begin_round(context);
                context.events.push(Event::Spent);
            }
        }
        context.events.extend(watering(&water, &self.rules.field));
        match outcome {
            Some(won @ Outcome::Won { .. }) => context.events.push(Event::Won { coins: won.pay() }),
            Some(Outcome::Lost { .. }) => context.events.push(Event::Lost),
            None => context
                .events
                .extend((!was_lost && self.rules.field.is_lost()).then_some(Event::Lost)),
        }
    }
}

/// Moves the cursor on an arrow, and stops it at the edges.
pub(super) fn move_cursor(cursor: &mut Cell, field: &Field, action: Action) {
    if let Action::Move(direction) | Action::Run(direction) = action
        && field.size().contains(cursor.beside(direction))
    {
        *cursor = cursor.beside(direction);
    }
}

/// An event for each cell that has water now and had none before.
pub(crate) fn watering(before: &Water, field: &Field) -> Vec<Event> {
    let water = field.water();
    let fresh = || {
        before.cells_where(|depth| depth.is_none()).filter_map(|cell| Some((cell, water[cell]?)))
    };
    let first = fresh().map(|(_, depth)| depth).min().unwrap_or(0);
    fresh().map(|(cell, depth)| Event::Watered(cell, depth - first)).collect()
}
