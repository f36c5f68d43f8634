//! The screen of Harvest.

pub(crate) mod board;
mod chapter_end;
mod demo;
mod describe;
mod draw;
pub(crate) mod ending;
mod ground;
pub(super) mod help;
mod layout;
pub(super) mod narrate;
mod piece_art;
pub(super) mod place;
mod replay;
pub(crate) mod save;
mod steps;
mod tips;
mod update;
pub(crate) mod view;
mod weather;
mod weeds_and_gates;

use crate::base::geometry::Rect;
use crate::base::grid::{Cell, Direction};
use crate::base::job::Work;
use crate::base::text::{Lang, Text};
use crate::content::credit::Credit;
use crate::content::deal::{Deal, Game, Mode};
use crate::content::draft::Draft;
use crate::content::fingerprint;
use crate::content::harvest_file::map;
use crate::content::levels::Level;
use crate::content::levels::harvest::field_of;
use crate::model::action::{Action, Setting};
use crate::model::attempt::Attempt;
use crate::model::control::{Control, Place, arrows};
use crate::model::event::{Event, StateLine};
use crate::model::records::Finish;
use crate::model::records::Records;
use crate::model::score::Score;
use crate::rules::harvest::field::HarvestLevel;
use crate::rules::harvest::position::Position;
use crate::rules::harvest::solve::Outlook;
use crate::screens::about::{About, RecordRow, record_row};
use crate::screens::play::undo::show_result;
use crate::screens::play::undo::{
    attempt_controls, close_result_or_quit, continue_after, describe_walk_events, route_controls,
    share_score,
};
use crate::screens::play::walking::{HintLife, WalkingRound};
use crate::screens::screen::Dialog;
use crate::screens::screen::{
    DrawState, Effect, GameScreen, Gesture, RoundProgress, Screen, ScreenKind, Sharing, effects_of,
};
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::Description;
use layout::Layout;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::rc::Rc;

pub(crate) static ABOUT: About = About {
    name: Text::Harvest,
    blurb: Text::HarvestBlurb,
    size_names: &[],
    records: record_rows,
    demo: demo::for_round,
    thumbnail: None,
};

fn record_rows(records: &Records) -> Vec<Option<RecordRow>> {
    let stars = records.stars(Game::Harvest);
    vec![
        record_row(Text::Levels, stars.levels_done()),
        record_row(Text::LevelStars, stars.level_stars()),
    ]
}

pub(crate) struct HarvestScreen {
    pub(crate) round: WalkingRound<HarvestLevel>,
    /// The name of the file that the level came from, if any.
    name: Option<String>,
    author: Option<String>,
    fingerprint: u32,
}

impl HarvestScreen {
    fn new(attempt: Attempt<HarvestLevel>, Credit { name, author }: Credit) -> Self {
        let fingerprint = fingerprint::of_harvest(attempt.history.rules());
        Self {
            round: WalkingRound::new(attempt, None, HintLife::OneMove),
            name,
            author,
            fingerprint,
        }
    }

    /// Begins the round again as if its first search had found only this route, which may be empty.
    #[cfg(test)]
    pub(crate) fn know_only(&mut self, route: &[Direction]) {
        let level = self.field().clone();
        let findings = crate::rules::harvest::solve::Findings::default();
        findings.add_route(&level, level.start, route);
        self.round =
            WalkingRound::new(Attempt::new(self.deal(), level), Some(findings), HintLife::OneMove);
    }

    /// Returns `None` if the deal is not a built-in level.
    pub(crate) fn for_deal(deal: Deal) -> Option<Self> {
        let Deal::Level(level) = deal else { return None };
        Some(Self::new(Attempt::new(deal, field_of(level).into()), Credit::default()))
    }

    pub(crate) fn for_file(field: HarvestLevel, credit: Credit) -> Self {
        Self::new(Attempt::new(Deal::File(None), field.into()), credit)
    }

    pub(crate) fn field(&self) -> &Rc<HarvestLevel> {
        self.round.attempt.history.rules()
    }

    /// The current position of the smiley, the loose pieces and the digits.
    pub(crate) fn at(&self) -> &Position {
        &self.round.attempt.history.position().at
    }

    /// Returns the point of the screen at the middle of a cell.
    #[cfg(test)]
    pub(crate) fn cell_centre(&self, cell: Cell, context: Context) -> crate::base::geometry::Point {
        Layout::new(self, context).view.cell_rect(cell).centre()
    }

    /// Whether all of a cell is on the stage, and clear of the strip.
    #[cfg(test)]
    pub(crate) fn shows_whole(&self, cell: crate::base::grid::Cell, context: Context) -> bool {
        let layout = Layout::new(self, context);
        let rect = layout.view.cell_rect(cell);
        layout.bars.stage.intersection(rect) == rect && rect.bottom() <= layout.strip.y
    }

    pub(crate) fn steps(&self) -> u32 {
        self.round.attempt.history.position().steps
    }

    fn level(&self) -> Option<&'static Level> {
        if let Deal::Level(level) = self.round.attempt.deal { Some(level) } else { None }
    }

    /// This level's chapter, if all of that is solved.
    fn finished_chapter(&self, context: Context) -> Option<usize> {
        let chapter = Game::Harvest.chapter_of(self.level()?);
        let stars = context.records.stars(Game::Harvest);
        stars.has_finished(Game::Harvest.chapters()[chapter]).then_some(chapter)
    }

    fn is_in_first_chapter(&self) -> bool {
        self.level().is_some_and(|level| Game::Harvest.chapter_of(level) == 0)
    }

    /// The steps of the shortest route that is known. Returns `None` while there is none.
    pub(crate) fn par(&self) -> Option<u32> {
        match self.round.solver.first_search()?.outlook(&self.field().start) {
            Outlook::Winnable(steps) => Some(steps),
            Outlook::Lost | Outlook::Unknown => None,
        }
    }

    fn is_par_proven(&self) -> bool {
        let findings = self.round.solver.first_search();
        self.par().is_some()
            && findings.is_some_and(|findings| findings.is_proven(&self.field().start))
    }

    fn par_name(&self) -> Text {
        if self.is_par_proven() { Text::Par } else { Text::BestKnown }
    }

    /// Whether the screen says unasked when the level is lost. That gives answers away, so it does
    /// so only in the first chapter, or with the setting that asks for it.
    fn warns_of_loss(&self, context: Context) -> bool {
        self.is_in_first_chapter() || context.settings.warn_stuck
    }

    /// Whether the strip says that the warnings have ended, and offers to keep them. It does so in
    /// the second chapter, until the player has solved a level without them.
    fn offers_warnings(&self, context: Context) -> bool {
        let stars = context.records.stars(Game::Harvest);
        let later_chapters = Game::Harvest.chapters().into_iter().skip(1);
        let mut later_levels = later_chapters.flat_map(|chapter| chapter.levels);
        self.level().is_some_and(|level| Game::Harvest.chapter_of(level) == 1)
            && !self.warns_of_loss(context)
            && !self.is_over()
            && self.round.hint().is_none()
            && !later_levels.any(|level| stars.is_solved(level))
    }

    /// Whether the screen says that the level is lost, as a warning or in a hint.
    fn shows_loss(&self, context: Context) -> bool {
        self.round.is_lost() && (self.warns_of_loss(context) || self.round.hint().is_some())
    }

    /// Whether the player can tell without a hint that the level can still be won.
    fn is_plainly_winnable(&self, context: Context) -> bool {
        !self.round.is_lost() && (self.round.is_at_start() || self.warns_of_loss(context))
    }

    /// Returns `None` until the level is finished and the first search is over.
    fn score(&self) -> Option<Score> {
        if !self.is_over() || !self.round.solver.is_par_settled() {
            return None;
        }
        let par = self.par().unwrap_or(0);
        Some(Score::new(Game::Harvest, self.steps(), par, self.round.attempt.helped))
    }
}

impl Screen for HarvestScreen {
    fn kind(&self) -> ScreenKind {
        ScreenKind {
            help_page: &help::PAGE,
            primer: Text::HarvestPrimer,
            click_label: Text::KeyWalk,
            takes_swipes: true,
            has_ripples: true,
        }
    }

    fn game(&self) -> Game {
        Game::Harvest
    }

    fn mode(&self) -> Mode {
        self.deal().mode()
    }

    fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    fn author(&self) -> Option<&str> {
        self.author.as_deref()
    }

    fn controls(&self, context: Context) -> Vec<Control> {
        let shows_loss = self.shows_loss(context);
        let watch = Action::Debrief.with_label(Text::Watch).enabled_if(self.par().is_some());
        let rescue =
            Action::Rescue.with_button(Text::Rescue, Place::Panel).in_help_as(Text::KeyRescue);
        let mut controls = arrows(Action::Move, Text::KeyMove);
        let routes = route_controls(self, context);
        controls.extend(attempt_controls(
            &self.round.attempt,
            Some(watch),
            &routes,
            shows_loss,
            context,
        ));
        controls.push(rescue.bright_if(true).shown_if(shows_loss));
        let warn = Action::Change(Setting::WarnStuck).with_button(Text::KeepWarnings, Place::Panel);
        controls.push(warn.in_help_as(Text::KeyWarn).shown_if(self.offers_warnings(context)));
        controls
    }

    fn buttons(&self, context: Context) -> Vec<Button> {
        Layout::new(self, context).buttons
    }

    fn update(&mut self, action: Action, context: Context) -> Vec<Effect> {
        if action.is_rewind() {
            return self.rewind(action);
        }
        if action == Action::Back {
            return close_result_or_quit(&mut self.round.attempt);
        }
        if matches!(action, Action::MyRoute | Action::BestRoute) {
            return self.show_route(action, context);
        }
        if self.is_over() {
            return match action {
                Action::Confirm => vec![continue_after(Game::Harvest, self.deal())],
                Action::ShowResult => show_result(&mut self.round.attempt),
                Action::Debrief => self.watch_the_best_route(),
                _ => Vec::new(),
            };
        }
        match action {
            Action::Move(direction) => self.walk_route(&[direction], context),
            Action::Hint => self.ask_for_a_hint(context),
            Action::Rescue => self.rescue(context),
            _ => Vec::new(),
        }
    }

    fn gesture(&mut self, gesture: Gesture, context: Context) -> Vec<Effect> {
        let Gesture::Click(point) = gesture else { return Vec::new() };
        match Layout::new(self, context).cell_at(point) {
            Some(cell) => self.walk_to(cell, context),
            None => Vec::new(),
        }
    }

    fn is_working(&self) -> bool {
        self.round.is_working()
    }

    fn work(&mut self, budget: Work, context: Context) -> Vec<Effect> {
        self.round.work(budget);
        if self.round.solver.is_solvable() == Some(false) {
            return vec![Effect::Unsolvable];
        }
        self.poll_effects(context)
    }

    fn describe(&self, context: Context) -> Description {
        describe::describe(self, context)
    }

    fn draw(&self, canvas: &mut Canvas, context: Context, draw_state: DrawState) {
        draw::draw(canvas, self, context, draw_state);
    }

    fn report(&self, line: &mut StateLine, events: &[Event], context: Context) {
        let field = self.field();
        let at = self.at();
        let pieces = at.loose().map(|(cell, piece)| [cell.row, cell.col, u8::from(piece).into()]);
        let digits = field
            .digits_left(at)
            .map(|(_, digit)| [digit.cell.row, digit.cell.col, digit.value.into()]);
        let ripe = field
            .digits_left(at)
            .filter(|&(index, _)| at.is_ripe(index))
            .map(|(_, digit)| digit.cell);
        line.set("game", "harvest");
        line.set("player", at.player());
        line.set("home", field.home);
        line.set("pieces", pieces.collect::<Vec<_>>());
        line.set("wet", field.water(at).wet().map(|stream| stream.cell).collect::<BTreeSet<_>>());
        line.set("digits", digits.collect::<Vec<_>>());
        line.set("ripe", ripe.collect::<Vec<_>>());
        let grown = field.ground.size().cells().filter(|&cell| at.is_grown(cell));
        line.set("grown", grown.collect::<Vec<_>>());
        line.set("steps", self.steps());
        line.set("par", self.par());
        line.set("optimal", self.is_par_proven());
        line.set("lost", self.round.is_lost());
        line.set("helped", self.round.attempt.helped);

        describe_walk_events(line, events, context);
    }

    fn map(&self) -> Option<Rc<[String]>> {
        Some(map(self.field()).into())
    }

    fn draft(&self) -> Option<Draft> {
        Some(Draft::of_field(self.field()))
    }
}

impl GameScreen for HarvestScreen {
    fn deal(&self) -> Deal {
        self.round.attempt.deal
    }

    fn fingerprint(&self) -> u32 {
        self.fingerprint
    }

    fn round_progress(&self) -> RoundProgress {
        RoundProgress::of(&self.round.attempt)
    }

    fn mark_helped(&mut self) {
        self.round.attempt.helped = true;
    }

    fn rename(&mut self, name: String) {
        self.name = Some(name);
    }

    fn steps_of(&self, route: &[Direction]) -> Option<u32> {
        self.round.steps_of(route)
    }

    fn replay_of(&self, heading: Text, route: Vec<Direction>) -> Option<Box<dyn Dialog>> {
        Some(Box::new(replay::Replay::new(
            heading,
            self.level().map(place::Place::of),
            self.field().clone(),
            route,
        )))
    }

    fn own_result(&self) -> Option<Finish> {
        Some(self.round.own_result(Game::Harvest, self.fingerprint, self.score()?))
    }

    fn saved(&self) -> Option<Value> {
        Some(json!(save::SavedHarvest::of(self)))
    }

    fn is_over(&self) -> bool {
        self.round.attempt.history.is_finished()
    }

    fn shows_result(&self) -> bool {
        self.round.attempt.shows_result()
    }

    fn enter(&mut self) -> Vec<Effect> {
        self.round.attempt.is_result_closed = false;
        self.round.reset_hints();
        let arrival = self.level().map(|_| Event::Arrived);
        effects_of(arrival.into_iter().chain(self.score().map(Event::Reopened)))
    }

    fn smiley(&self, context: Context) -> Option<(Cell, Rect)> {
        let cell = self.at().player();
        Some((cell, Layout::new(self, context).view.cell_rect(cell)))
    }

    /// A held arrow only walks. Moving a piece takes a press of its own.
    fn is_blocked(&self, direction: Direction) -> bool {
        !self.field().try_step(self.at(), direction).is_ok_and(|step| step.shift.is_none())
    }

    fn sharing(&self, _is_under_dialog: bool, _lang: Lang) -> Sharing {
        share_score(self.deal(), self.score())
    }
}
