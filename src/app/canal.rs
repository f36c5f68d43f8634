//! A game of Classic Canal: the cursor, the skills' keys and the coach.

use super::Context;
use crate::base::grid::Cell;
use crate::base::text::Text;
use crate::content::deal::{Deal, Seed};
use crate::model::event::Event;
use crate::model::key::Key;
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

/// The key that makes a move.
pub(crate) fn key_for(next_move: Move) -> Key {
    match next_move {
        Move::Lay(_) => Key::Space,
        Move::Use(Skill::Clockwise) => Key::Char('s'),
        Move::Use(Skill::Anticlockwise) => Key::Char('n'),
        Move::Use(Skill::Discard) => Key::Char('t'),
        Move::Use(Skill::Restart) => Key::Char('r'),
        Move::FillRest => Key::Char('f'),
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

    pub(super) fn press(&mut self, key: Key, context: &mut Context) {
        if self.rules.outcome.is_some() {
            if key == Key::Enter {
                self.rules.next_round();
                self.begin_round(context);
            }
            return;
        }
        let moves = Skill::ALL.map(Move::Use).into_iter().chain([Move::Lay(self.cursor)]);
        let mut moves = moves.chain(self.offers_fill().then_some(Move::FillRest));
        if let Some(next_move) = moves.find(|&next_move| key_for(next_move) == key) {
            self.make(next_move, context);
        } else if key == Key::Char('?') {
            self.ask_coach(context);
        } else {
            move_cursor(&mut self.cursor, &self.rules.field, key);
        }
    }

    fn begin_round(&mut self, context: &mut Context) {
        (self.cursor, self.helped) = (Cell::default(), false);
        context.events.push(Event::Cut);
    }

    fn ask_coach(&mut self, context: &mut Context) {
        self.advice = advise(&self.rules.field, self.rules.queue, self.rules.coins, Effort::Full);
        self.helped = true;
        context.events.extend(self.advice.map(|Advice { next_move, .. }| {
            Event::Hinted(
                key_for(next_move),
                if let Move::Lay(cell) = next_move { Some(cell) } else { None },
            )
        }));
    }

    fn make(&mut self, next_move: Move, context: &mut Context) {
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
pub(super) fn move_cursor(cursor: &mut Cell, field: &Field, key: Key) {
    if let Key::Arrow(direction) | Key::Run(direction) = key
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
