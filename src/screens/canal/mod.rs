//! The screen of Classic Canal.

use super::about::{About, RecordRow, record_row};
use super::field::state::{describe_field, describe_field_events, move_cursor};
use super::screen::{
    DrawState, Effect, GameScreen, Gesture, RoundProgress, Screen, ScreenKind, Sharing,
};
use crate::base::geometry::Point;
use crate::base::grid::Cell;
use crate::base::text::{Lang, Text};
use crate::content::deal::{Deal, Game, Mode, Seed};
use crate::model::action::Action;
use crate::model::control::{Control, Place, arrows};
use crate::model::event::{Event, StateLine};
use crate::model::records::Records;
use crate::rules::canal::Plot;
use crate::rules::canal::classic::{Classic, Move, Outcome, Skill};
use crate::rules::canal::coach::Advice;
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::Description;
use crate::ui::display::Shape;
use layout::Layout;
use serde_json::{Value, json};

mod bonuses;
mod demo;
mod describe;
mod draw;
pub(super) mod help;
mod layout;
mod narrate;
mod result;
pub(crate) mod save;
mod update;

pub(crate) static ABOUT: About = About {
    name: Text::Canal,
    blurb: Text::CanalBlurb,
    size_names: &[Text::Easy, Text::Middling, Text::Hard],
    records: record_rows,
    demo: demo::for_round,
    thumbnail: Some(super::puzzle::thumbnail),
};

/// Makes the canal's table for the records dialog.
fn record_rows(records: &Records) -> Vec<Option<RecordRow>> {
    let stars = records.stars(Game::Canal);
    vec![
        record_row(Text::Rounds, records.counts().canal_rounds),
        record_row(Text::Wins, records.counts().canal_wins),
        record_row(Text::MostCoins, records.most_coins),
        record_row(Text::LevelStars, stars.level_stars()),
        record_row(Text::DailiesDone, stars.dailies_done()),
    ]
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CanalScreen {
    pub(crate) rules: Classic,
    pub(crate) cursor: Cell,
    /// The coach's advice, which is shown until the next move.
    pub(crate) advice: Option<Advice>,
    /// Whether the coach has been asked in this round.
    pub(crate) helped: bool,
    /// A practice round is neither saved nor counted in the records.
    pub(crate) is_practice: bool,
    /// The account in the records that has dealt this round. The round's coins and its result are
    /// booked there, so that a round which is won in two places counts once after a merge.
    pub(crate) dealt_by: Option<String>,
}

impl CanalScreen {
    pub(crate) fn new(rules: Classic, is_practice: bool) -> Self {
        Self {
            rules,
            cursor: Cell::default(),
            advice: None,
            helped: false,
            is_practice,
            dealt_by: None,
        }
    }

    /// Whether to offer to fill the rest of the field, which is when the round is lost and the
    /// player cannot pay for a new one.
    fn offers_fill(&self) -> bool {
        !self.rules.can_pay(Skill::Restart) && self.rules.field.is_lost()
    }

    /// The cells that the next piece would cut off at the cursor, on a field that is not lost yet.
    fn cells_at_risk(&self) -> Vec<Cell> {
        let field = &self.rules.field;
        if field.plots[self.cursor] != Plot::Empty || field.is_lost() {
            return Vec::new();
        }
        field.with(self.cursor, self.rules.queue[0]).cut_off()
    }

    fn cell_at(&self, point: Point, context: Context) -> Option<Cell> {
        if self.is_over() {
            return None;
        }
        Layout::new(self, context).field.cell_at(point)
    }
}

/// Returns the action by which the player would make a move.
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

impl Screen for CanalScreen {
    fn kind(&self) -> ScreenKind {
        ScreenKind {
            help_page: &help::PAGE,
            primer: Text::CanalPrimer,
            click_label: Text::KeyLay,
            takes_swipes: false,
            has_ripples: true,
        }
    }

    fn game(&self) -> Game {
        Game::Canal
    }

    fn mode(&self) -> Mode {
        if self.is_practice { Mode::Practice } else { Mode::Classic }
    }

    fn controls(&self, context: Context) -> Vec<Control> {
        let is_playing = !self.is_over();
        // Without advice from the coach, a lost round highlights the skill that starts a new one.
        let restart = self.rules.field.is_lost().then_some(Move::Use(Skill::Restart));
        let advised = self.advice.map(|advice| advice.next_move).or(restart);
        let mut controls = arrows(Action::Move, Text::KeyMove);
        controls.extend(arrows(Action::Run, Text::KeyMove));
        controls.push(Action::Primary.with_label(Text::KeyLay));
        controls.extend(Skill::ALL.map(|skill| {
            Action::Skill(skill)
                .with_button(skill_name(skill), Place::Panel)
                .enabled_if(self.rules.can_pay(skill))
                .bright_if(advised == Some(Move::Use(skill)))
                .shown_if(is_playing)
        }));
        // Only a wide panel has room for more than the four skills.
        let fill_place = if context.shape() == Shape::Wide { Place::Panel } else { Place::Footer };
        controls.extend([
            Action::Hint.with_button(Text::Coach, Place::Footer).enabled_if(is_playing),
            Action::FillRest
                .with_button(Text::FillRest, fill_place)
                .bright_if(true)
                .shown_if(is_playing && self.offers_fill()),
            Action::Confirm
                .with_button(Text::Next, Place::Card)
                .bright_if(true)
                .shown_if(!is_playing),
        ]);
        controls
    }

    fn buttons(&self, context: Context) -> Vec<Button> {
        Layout::new(self, context).buttons
    }

    fn update(&mut self, action: Action, context: Context) -> Vec<Effect> {
        if self.is_over() {
            return match action {
                Action::Confirm | Action::Back => self.next_round(),
                _ => Vec::new(),
            };
        }
        match action {
            Action::Back => vec![Effect::Quit],
            Action::Primary => self.make_move(Move::Lay(self.cursor), context.lang),
            Action::Skill(skill) => self.make_move(Move::Use(skill), context.lang),
            Action::FillRest if self.offers_fill() => self.make_move(Move::FillRest, context.lang),
            Action::Hint => self.ask_coach(),
            _ => {
                move_cursor(&mut self.cursor, &self.rules.field, action);
                Vec::new()
            }
        }
    }

    fn gesture(&mut self, gesture: Gesture, context: Context) -> Vec<Effect> {
        let (Gesture::Hover(point) | Gesture::Click(point)) = gesture else { return Vec::new() };
        let Some(cell) = self.cell_at(point, context) else { return Vec::new() };
        self.cursor = cell;
        match gesture {
            Gesture::Click(_) => self.make_move(Move::Lay(cell), context.lang),
            _ => Vec::new(),
        }
    }

    fn describe(&self, context: Context) -> Description {
        describe::describe(self, context)
    }

    fn draw(&self, canvas: &mut Canvas, context: Context, draw_state: DrawState) {
        draw::draw(canvas, self, context, draw_state);
    }

    fn report(&self, line: &mut StateLine, events: &[Event], context: Context) {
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
}

impl GameScreen for CanalScreen {
    fn deal(&self) -> Deal {
        Deal::Classic { seed: Seed(self.rules.source.seed), round: self.rules.source.round }
    }

    fn round_progress(&self) -> RoundProgress {
        let source = &self.rules.source;
        // Dealing a round draws the pieces of its queue.
        let moves = (source.drawn as usize).saturating_sub(self.rules.queue.len());
        RoundProgress { round: source.round, moves, helped: self.helped }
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

    fn sharing(&self, _is_under_dialog: bool, lang: Lang) -> Sharing {
        let words = |outcome| match outcome {
            Outcome::Won { .. } => format!("{} +{}", Text::Won.translate(lang), outcome.pay()),
            Outcome::Lost { .. } => Text::Lost.translate(lang),
        };
        Sharing { deal: self.deal(), result: self.rules.outcome.map(words), helped: self.helped }
    }
}
