//! The screen of Number Maze, in any mode.

pub(crate) mod board;
pub(crate) mod camera;
mod debrief;
mod demo;
mod describe;
mod draw;
mod edge_markers;
pub(super) mod help;
mod layout;
pub(super) mod narrate;
pub(crate) mod overview;
mod replay;
pub(crate) mod round;
pub(crate) mod save;
mod status;
mod update;
pub(crate) mod view;

use super::about::{About, RecordRow, record_row};
use super::play::undo::{
    attempt_controls, close_result_or_quit, describe_walk_events, route_controls, share_score,
};
use super::screen::{
    DrawState, Effect, GameScreen, Gesture, RoundProgress, Screen, ScreenKind, Sharing,
};
use crate::base::geometry::{Point, Rect};
use crate::base::grid::{Cell, Direction};
use crate::base::job::Work;
use crate::base::text::{Lang, Text};
use crate::content::credit::Credit;
use crate::content::deal::{Deal, Game, Mode, Seed};
use crate::content::draft::Draft;
use crate::content::fingerprint;
use crate::model::action::Action;
use crate::model::control::{Control, Place, arrows};
use crate::model::event::{Event, StateLine};
use crate::model::records::Finish;
use crate::model::records::Records;
use crate::rules::maze::Maze;
use crate::screens::play::undo::show_result;
use crate::screens::screen::Dialog;
use crate::screens::screen::effects_of;
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::Description;
use layout::Layout;
use round::Round;
use serde_json::{Value, json};
use std::cell::OnceCell;
use std::rc::Rc;
use view::MazeView;

pub(crate) static ABOUT: About = About {
    name: Text::Maze,
    blurb: Text::MazeBlurb,
    size_names: &[Text::Small, Text::Medium, Text::Large],
    records: record_rows,
    demo: demo::for_round,
    thumbnail: Some(overview::thumbnail),
};

/// Makes the maze's table for the records dialog.
fn record_rows(records: &Records) -> Vec<Option<RecordRow>> {
    let at_par = records.counts().maze_at_par;
    let rounds = records.counts().maze_rounds;
    let stars = records.stars(Game::Maze);
    vec![
        record_row(Text::Rounds, rounds),
        record_row(Text::AtPar, at_par),
        record_row(Text::LevelStars, stars.level_stars()),
        record_row(Text::DailiesDone, stars.dailies_done()),
    ]
}

/// In Classic the last round's summary stays for this many steps of the next.
const SUMMARY_STEPS: u32 = 12;

pub(crate) struct MazeScreen {
    pub(crate) round: Round,
    /// In Classic, the round that was cleared or wiped last.
    previous: Option<Round>,
    camera: camera::Camera,
    /// The name of the file that the maze came from, if any.
    name: Option<String>,
    author: Option<String>,
    fingerprint: u32,
    /// A practice round is Classic, but is neither saved nor counted in the records.
    is_practice: bool,
    /// Caches the `map` of the state line. All rounds on one screen have the same walls.
    map: OnceCell<Rc<[String]>>,
}

impl MazeScreen {
    fn new(round: Round) -> Self {
        let fingerprint = match round.attempt.deal {
            Deal::File(seed) => fingerprint::of_maze(
                round.maze(),
                if seed.is_some() { &[] } else { &round.maze().digits },
            ),
            _ => 0,
        };
        Self {
            round,
            previous: None,
            camera: Default::default(),
            name: None,
            author: None,
            fingerprint,
            is_practice: false,
            map: OnceCell::new(),
        }
    }

    /// Returns `None` for a file, whose deal does not say what its maze is.
    pub(crate) fn for_deal(deal: Deal) -> Option<Self> {
        Round::for_deal(deal).map(Self::new)
    }

    pub(crate) fn for_practice(deal: Deal) -> Option<Self> {
        Some(Self { is_practice: true, ..Self::for_deal(deal)? })
    }

    /// Starts a maze from a file. If there is a seed, the digits are dealt from it.
    pub(crate) fn for_file(
        maze: Maze,
        Credit { name, author }: Credit,
        seed: Option<Seed>,
    ) -> Self {
        Self { name, author, ..Self::new(Round::for_file(maze, seed)) }
    }

    pub(crate) fn is_classic(&self) -> bool {
        self.deal().mode() == Mode::Classic
    }

    /// The last Classic round, while its summary is on the screen.
    fn summarised_round(&self) -> Option<&Round> {
        if self.round.walk().steps < SUMMARY_STEPS { self.previous.as_ref() } else { None }
    }

    /// The finished round that a debrief would be about.
    pub(crate) fn finished(&self) -> Option<&Round> {
        let round = self.previous.as_ref().unwrap_or(&self.round);
        if round.score().is_some() { Some(round) } else { None }
    }

    /// Carries out the actions that Classic lacks: undo, redo, restart and leaving a result.
    fn update_outside_classic(&mut self, action: Action) -> Vec<Effect> {
        if self.is_classic() {
            return Vec::new();
        }
        match action {
            Action::Confirm if self.is_over() => self.next_deal(),
            Action::Primary if !self.is_over() => self.rewind(Action::Restart),
            _ => self.rewind(action),
        }
    }

    /// Where the maze lies on the screen when nothing moves.
    pub(crate) fn view(&self, context: Context) -> MazeView {
        Layout::new(self, context).view(
            self,
            MazeView::centre_of(self.round.walk().player),
            context,
        )
    }
}

/// Sets the fields of the state line that describe a round.
fn describe_round(line: &mut StateLine, round: &Round) {
    let digits = round
        .walk()
        .digits
        .iter()
        .map(|digit| [digit.cell.row, digit.cell.col, digit.value.into()]);
    line.set("game", "maze");
    line.set("player", round.walk().player);
    line.set("digits", digits.collect::<Vec<_>>());
    line.set("gaps", &round.walk().gaps);
    line.set("home", round.maze().home);
    line.set("round", if let Deal::Classic { round, .. } = round.attempt.deal { round } else { 1 });
    line.set("steps", round.walk().steps);
    line.set("par", round.par());
    line.set("optimal", round.is_proven());
    line.set("lost", round.is_lost());
    line.set("helped", round.attempt.helped);
}

impl Screen for MazeScreen {
    fn kind(&self) -> ScreenKind {
        ScreenKind {
            help_page: &help::PAGE,
            primer: Text::MazePrimer,
            click_label: Text::KeyWalk,
            takes_swipes: true,
            has_ripples: false,
        }
    }

    fn game(&self) -> Game {
        Game::Maze
    }

    fn mode(&self) -> Mode {
        if self.is_practice { Mode::Practice } else { self.deal().mode() }
    }

    fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    fn author(&self) -> Option<&str> {
        self.author.as_deref()
    }

    fn controls(&self, context: Context) -> Vec<Control> {
        let mut controls = arrows(Action::Move, Text::KeyMove);
        controls.extend(arrows(Action::Run, Text::KeyRun));
        let debrief =
            Action::Debrief.with_label(Text::Debrief).enabled_if(self.finished().is_some());
        if self.is_classic() {
            controls.extend([
                Action::Hint.with_button(Text::Hint, Place::Footer),
                debrief.at(Place::Footer),
                Action::Restart
                    .with_button(Text::Again, Place::Footer)
                    .enabled_if(self.summarised_round().is_some()),
                // With a keyboard, the line of rule M8 stands for this button.
                Action::Primary
                    .with_button(Text::KeyNewDigits, Place::Footer)
                    .shown_if(context.is_touch),
            ]);
        } else {
            controls.push(Action::Primary.with_label(Text::Restart));
            controls.extend(attempt_controls(
                &self.round.attempt,
                Some(debrief),
                &route_controls(self, context),
                self.round.is_lost(),
                context,
            ));
        }
        controls.extend(camera::ZOOM_CONTROLS);
        controls
    }

    fn buttons(&self, context: Context) -> Vec<Button> {
        Layout::new(self, context).buttons
    }

    fn update(&mut self, action: Action, context: Context) -> Vec<Effect> {
        match action {
            Action::Move(direction) => self.walk_route(&[direction]),
            Action::Run(direction) => {
                self.walk_route(&self.round.walk().run(self.round.maze(), direction))
            }
            Action::Hint if !self.is_over() => {
                self.round.ask_for_hint(true, self.round.is_at_start());
                Vec::new()
            }
            Action::ZoomIn | Action::ZoomOut | Action::ShowAll => self.zoom(action, None, context),
            Action::ShowResult => show_result(&mut self.round.attempt),
            Action::Back => close_result_or_quit(&mut self.round.attempt),
            Action::Primary if self.is_classic() => self.next_classic_round(),
            Action::Restart if self.summarised_round().is_some() => self.play_again(),
            Action::Debrief => self.debrief(),
            Action::MyRoute | Action::BestRoute => self.show_route(action, context),
            Action::PlayAgain => self.play_again(),
            _ => self.update_outside_classic(action),
        }
    }

    fn gesture(&mut self, gesture: Gesture, context: Context) -> Vec<Effect> {
        match gesture {
            Gesture::Click(point) => self.click(point, context),
            Gesture::Drag(drag) | Gesture::Pan(drag) => {
                self.camera.pan(self.view(context), drag);
                Vec::new()
            }
            Gesture::Zoom(steps, about) => {
                let action = if steps > 0 { Action::ZoomIn } else { Action::ZoomOut };
                self.zoom(action, Some(about), context)
            }
            Gesture::Hover(_) | Gesture::RightClick(_) => Vec::new(),
        }
    }

    fn click_zone(&self, point: Point, context: Context) -> Option<Rect> {
        // A drag pans the maze, so none can begin while all of it is shown.
        if self.view(context).shows_all(self.round.maze().tiles.size()) {
            return None;
        }
        Some(Rect::around(point, 12, 12))
    }

    fn is_working(&self) -> bool {
        self.round.is_working()
    }

    fn work(&mut self, budget: Work, _context: Context) -> Vec<Effect> {
        self.round.work(budget);
        if self.round.solver.is_solvable() == Some(false) {
            return vec![Effect::Unsolvable];
        }
        self.poll_effects()
    }

    fn describe(&self, context: Context) -> Description {
        describe::describe(self, context)
    }

    fn draw(&self, canvas: &mut Canvas, context: Context, draw_state: DrawState) {
        draw::draw(canvas, self, context, draw_state);
    }

    fn report(&self, line: &mut StateLine, events: &[Event], context: Context) {
        describe_round(line, &self.round);
        describe_walk_events(line, events, context);
    }

    fn map(&self) -> Option<Rc<[String]>> {
        Some(self.map.get_or_init(|| self.round.maze().map().into()).clone())
    }

    fn draft(&self) -> Option<Draft> {
        Some(Draft::of_maze(self.round.maze()))
    }
}

impl GameScreen for MazeScreen {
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
        Some(Box::new(replay::Replay::new(heading, self.round.maze().clone(), route)))
    }

    fn own_result(&self) -> Option<Finish> {
        Some(self.round.own_result(Game::Maze, self.fingerprint, self.round.score()?))
    }

    fn saved(&self) -> Option<Value> {
        (!self.is_practice).then(|| json!(save::SavedMaze::of(self)))
    }

    fn is_over(&self) -> bool {
        self.round.is_finished()
    }

    fn shows_result(&self) -> bool {
        self.round.attempt.shows_result()
    }

    fn enter(&mut self) -> Vec<Effect> {
        self.round.attempt.is_result_closed = false;
        self.camera = camera::Camera::default();
        effects_of(self.round.score().map(Event::Reopened))
    }

    fn smiley(&self, context: Context) -> Option<(Cell, Rect)> {
        let cell = self.round.walk().player;
        Some((cell, self.view(context).cell_rect(cell)))
    }

    fn is_blocked(&self, direction: Direction) -> bool {
        self.round.walk().landing(self.round.maze(), direction).is_none()
    }

    fn sharing(&self, is_under_dialog: bool, _lang: Lang) -> Sharing {
        let in_debrief = if is_under_dialog { self.finished() } else { None };
        let round = in_debrief.or(self.summarised_round()).unwrap_or(&self.round);
        share_score(round.attempt.deal, round.score())
    }
}
