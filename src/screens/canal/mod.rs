//! The screen of Classic Canal.

use super::about::{About, HelpPage};
use super::field::state::{describe_field, describe_field_events, move_cursor};
use super::screen::{DrawState, Effect, GameScreen, RoundProgress, Sharing};
use crate::base::geometry::Point;
use crate::base::grid::Cell;
use crate::base::text::{Lang, Text};
use crate::content::deal::{Deal, Game, Mode, Seed};
use crate::model::action::{Action, Control, arrows};
use crate::model::event::{Event, StateLine};
use crate::rules::canal::classic::{Classic, Move, Outcome, Skill};
use crate::rules::canal::coach::Advice;
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use layout::Layout;
use serde_json::{Value, json};

mod account;
mod bonuses;
mod demo;
mod draw;
pub(super) mod help;
mod layout;
mod records;
pub(crate) mod save;
mod update;

pub(crate) static ABOUT: About = About {
    name: Text::Canal,
    blurb: Text::CanalBlurb,
    size_names: &[Text::Easy, Text::Middling, Text::Hard],
    records: records::rows,
    demo: demo::of_round,
    thumbnail: super::puzzle::thumbnail,
    level_title: None,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CanalScreen {
    pub(crate) rules: Classic,
    pub(crate) cursor: Cell,
    pub(crate) advice: Option<Advice>,
    pub(crate) helped: bool,
    pub(crate) is_practice: bool,
}

impl CanalScreen {
    pub(crate) fn new(rules: Classic, is_practice: bool) -> Self {
        Self { rules, cursor: Cell::default(), advice: None, helped: false, is_practice }
    }

    /// Whether the field is lost and the player cannot pay to leave it.
    fn offers_fill(&self) -> bool {
        !self.rules.can_pay(Skill::Restart) && self.rules.field.is_lost()
    }

    fn cell_at(&self, point: Point, context: Context) -> Option<Cell> {
        Layout::new(self, context).field.cell_at(point).filter(|_| !self.is_over())
    }
}

fn action_for(next_move: Move) -> Action {
    match next_move {
        Move::Lay(_) => Action::Primary,
        Move::Use(skill) => Action::Skill(skill),
        Move::FillRest => Action::FillRest,
    }
}

fn skill_name(skill: Skill) -> Text {
    match skill {
        Skill::Clockwise => Text::TurnRight,
        Skill::Anticlockwise => Text::TurnLeft,
        Skill::Discard => Text::Discard,
        Skill::Restart => Text::NewRound,
    }
}

impl GameScreen for CanalScreen {
    fn game(&self) -> Game {
        Game::Canal
    }

    fn deal(&self) -> Deal {
        Deal::Classic { seed: Seed(self.rules.source.seed), round: self.rules.source.round }
    }

    fn mode(&self) -> Mode {
        if self.is_practice { Mode::Practice } else { Mode::Classic }
    }

    fn round_progress(&self) -> RoundProgress {
        let source = &self.rules.source;
        RoundProgress { round: source.round, moves: source.drawn as usize, helped: self.helped }
    }

    fn mark_helped(&mut self) {
        self.helped = true;
    }

    fn saved(&self) -> Option<Value> {
        (!self.is_practice).then(|| json!(save::SavedCanal::of(self)))
    }

    fn is_over(&self) -> bool {
        self.rules.outcome.is_some()
    }

    fn shows_result(&self) -> bool {
        self.is_over()
    }

    fn controls(&self) -> Vec<Control> {
        let mut controls = arrows(Action::Move, Text::KeyMove);
        controls.extend(arrows(Action::Run, Text::KeyMove));
        controls.push(Action::Primary.with_label(Text::KeyLay));
        controls.extend(Skill::ALL.map(|skill| Action::Skill(skill).with_label(skill_name(skill))));
        controls.extend([
            Action::FillRest.with_label(Text::FillRest),
            Action::Hint.with_label(Text::Coach),
            Action::Confirm.with_label(Text::Next),
        ]);
        controls
    }

    fn click_label(&self) -> Text {
        Text::KeyLay
    }

    fn help_page(&self) -> &'static HelpPage {
        &help::PAGE
    }

    fn buttons(&self, context: Context) -> Vec<Button> {
        Layout::new(self, context).buttons
    }

    fn update(&mut self, action: Action, context: Context) -> Vec<Effect> {
        match action {
            Action::Confirm | Action::Back if self.is_over() => self.next_round(),
            _ if self.is_over() => Vec::new(),
            Action::Back => vec![Effect::Quit],
            Action::Primary => self.make(Move::Lay(self.cursor), context.lang),
            Action::Skill(skill) => self.make(Move::Use(skill), context.lang),
            Action::FillRest if self.offers_fill() => self.make(Move::FillRest, context.lang),
            Action::Hint => self.ask_coach(),
            _ => {
                move_cursor(&mut self.cursor, &self.rules.field, action);
                Vec::new()
            }
        }
    }

    fn point(&mut self, point: Point, context: Context) {
        self.cursor = self.cell_at(point, context).unwrap_or(self.cursor);
    }

    fn click(&mut self, point: Point, context: Context) -> Vec<Effect> {
        match self.cell_at(point, context) {
            Some(cell) => self.make(Move::Lay(cell), context.lang),
            None => Vec::new(),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: Context, draw_state: DrawState) {
        draw::draw(canvas, self, context, draw_state);
    }

    fn has_ripples(&self) -> bool {
        true
    }

    fn describe(&self, line: &mut StateLine, events: &[Event], context: Context) {
        let rules = &self.rules;
        describe_field(line, &rules.field, self.cursor, &rules.queue, self.helped);
        let result = |outcome| match outcome {
            Outcome::Won { luck, inlet, sealed } => {
                json!({"won": true, "luck": luck, "inlet": inlet, "sealed": sealed})
            }
            Outcome::Lost { .. } => json!({"won": false, "luck": 0, "inlet": 0, "sealed": 0}),
        };
        line.set("round", rules.source.round);
        line.set("coins", rules.coins);
        line.set(
            "possible",
            json!({"inlet": rules.may_flow_instantly(), "sealed": rules.may_waste_no_drop()}),
        );
        line.set("lost", rules.field.is_lost());
        line.set("result", rules.outcome.map(result));
        describe_field_events(line, events, context);
    }

    fn sharing(&self, _is_under_dialog: bool, lang: Lang) -> Sharing {
        let words = |outcome| match outcome {
            Outcome::Won { .. } => format!("{} +{}", Text::Won.translate(lang), outcome.pay()),
            Outcome::Lost { .. } => Text::Lost.translate(lang),
        };
        Sharing { deal: self.deal(), result: self.rules.outcome.map(words), helped: self.helped }
    }
}
