//! The editor, for mazes and for levels of Harvest.

mod brushes;
mod checker;
mod draw;
mod layout;
mod naming;
pub(crate) mod picture;
mod update;

use crate::base::geometry::{Drag, Point, Rect};
use crate::base::grid::{Cell, Direction, Grid, Size};
use crate::base::job::Work;
use crate::base::text::{Lang, Text};
use crate::content::deal::{Deal, Game, Mode};
use crate::content::draft::edit::Edit;
use crate::content::draft::{Board, Draft};
use crate::model::action::{Action, Control, arrows};
use crate::model::event::{Event, StateLine};
use crate::model::history::{History, Rules};
use crate::rules::maze::route_text;
use crate::screens::about::HelpPage;
use crate::screens::maze::camera::{Camera, ZOOM_CONTROLS};
use crate::screens::screen::{DrawState, Effect, GameScreen, RoundProgress, Sharing};
use crate::screens::{harvest, maze};
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use brushes::{Brush, brushes};
use checker::LevelChecker;
use layout::{Layout, TOOLS};
use serde_json::Value;
use std::rc::Rc;

impl Rules for Draft {
    type Move = Edit;
    type Position = Self;

    fn start(&self) -> Self {
        self.clone()
    }

    fn apply(&self, draft: &mut Self, edit: Edit) -> bool {
        draft.edit(edit)
    }

    fn is_finished(&self, _draft: &Self) -> bool {
        false
    }
}

pub(crate) struct EditorScreen {
    pub(crate) name: String,
    history: History<Draft>,
    /// What the draft stands for.
    board: Rc<Board>,
    cursor: Cell,
    brush: usize,
    /// The brush, as it was last turned.
    symbol: char,
    /// How many edits lay before the latest drag.
    drag_began: usize,
    camera: Camera,
    checker: LevelChecker,
    shows_route: bool,
}

impl EditorScreen {
    pub(crate) fn new(name: String, draft: Draft) -> Self {
        let board = Rc::new(draft.board());
        Self {
            name,
            checker: LevelChecker::new(board.clone()),
            shows_route: false,
            board,
            cursor: draft.start_cell(),
            history: History::new(draft.into()),
            brush: 0,
            symbol: '#',
            drag_began: 0,
            camera: Camera::default(),
        }
    }

    pub(crate) fn current(&self) -> &Draft {
        self.history.position()
    }

    fn symbols(&self) -> &Grid<char> {
        self.current().symbols()
    }

    fn size(&self) -> Size {
        self.symbols().size()
    }

    fn brush(&self) -> &'static Brush {
        &brushes(self.game())[self.brush]
    }

    /// The best, if it has been asked for.
    fn route(&self) -> Option<&[Direction]> {
        self.checker.best().filter(|_| self.shows_route).map(|best| &best.route[..])
    }

    fn cell_at(&self, point: Point, context: Context) -> Option<Cell> {
        Layout::new(self, context).placing.cell_at(point).filter(|&cell| self.size().contains(cell))
    }

    /// As if the level were too large, without the seconds that it takes to find that out.
    #[cfg(test)]
    pub(crate) fn give_up(&mut self) {
        self.checker.verdict = Some(crate::content::draft::verdict::Verdict::TooLarge);
    }

    #[cfg(test)]
    pub(crate) fn on_screen(&self, cell: Cell, context: Context) -> Point {
        Layout::new(self, context).placing.cell_rect(cell).centre()
    }
}

impl GameScreen for EditorScreen {
    fn game(&self) -> Game {
        self.current().game()
    }

    fn deal(&self) -> Deal {
        Deal::File(None)
    }

    fn mode(&self) -> Mode {
        Mode::Editor
    }

    fn name(&self) -> Option<&str> {
        Some(&self.name)
    }

    fn round_progress(&self) -> RoundProgress {
        RoundProgress { round: 0, moves: self.history.entries().len(), helped: false }
    }

    fn mark_helped(&mut self) {}

    fn saved(&self) -> Option<Value> {
        None
    }

    fn is_over(&self) -> bool {
        false
    }

    fn shows_result(&self) -> bool {
        false
    }

    fn controls(&self) -> Vec<Control> {
        let mut controls = arrows(Action::Move, Text::KeyMove);
        controls.extend(arrows(Action::Run, Text::KeyLine));
        controls.extend([
            Action::Primary.with_label(Text::KeyPaint),
            Action::Lift.with_label(Text::KeyClear),
            Action::PreviousBrush.with_label(Text::KeyBrush),
            Action::NextBrush.with_label(Text::KeyBrush),
            Action::Edit.with_label(Text::TryIt),
            Action::Hint.with_label(Text::Route),
            Action::Undo.with_label(Text::Undo),
            Action::Redo.with_label(Text::Redo),
            Action::Rename.with_label(Text::Name),
        ]);
        controls.extend(TOOLS.map(|tool| {
            if let Action::Resize(_) = tool.action {
                tool.action.with_label(Text::Size)
            } else {
                tool
            }
        }));
        if self.game() == Game::Maze {
            controls.extend(ZOOM_CONTROLS);
        }
        controls
    }

    fn click_label(&self) -> Text {
        Text::KeyPaint
    }

    fn help_page(&self) -> &'static HelpPage {
        if self.game() == Game::Maze { &maze::help::PAGE } else { &harvest::help::PAGE }
    }

    fn buttons(&self, context: Context) -> Vec<Button> {
        Layout::new(self, context).buttons
    }

    fn update(&mut self, action: Action, context: Context) -> Vec<Effect> {
        match action {
            Action::Rename => vec![Effect::Show(Box::new(naming::Naming::new(&self.name)))],
            Action::Back => vec![Effect::Do(Action::MyLevels)],
            _ => self.act(action, context),
        }
    }

    fn click(&mut self, point: Point, context: Context) -> Vec<Effect> {
        if self.reach(point, context) { self.dab(context) } else { Vec::new() }
    }

    fn click_zone(&self, point: Point, context: Context) -> Option<Rect> {
        Some(Layout::new(self, context).placing.cell_rect(self.cell_at(point, context)?))
    }

    fn right_click(&mut self, point: Point, context: Context) -> Vec<Effect> {
        if self.reach(point, context) { self.act(Action::Lift, context) } else { Vec::new() }
    }

    fn drag(&mut self, drag: Drag, context: Context) -> Vec<Effect> {
        self.sweep(drag, context)
    }

    fn pan(&mut self, drag: Drag, context: Context) {
        if let picture::Placing::Maze(view) = Layout::new(self, context).placing {
            self.camera.pan(view, drag);
        }
    }

    fn zoom(&mut self, steps: i32, about: Point, context: Context) -> Vec<Effect> {
        self.look(if steps > 0 { Action::ZoomIn } else { Action::ZoomOut }, Some(about), context);
        Vec::new()
    }

    fn is_working(&self) -> bool {
        self.checker.is_working()
    }

    fn work(&mut self, budget: Work, _context: Context) -> Vec<Effect> {
        self.checker.work(self.history.position(), budget);
        Vec::new()
    }

    fn draw(&self, canvas: &mut Canvas, context: Context, draw_state: DrawState) {
        draw::draw(canvas, self, context, draw_state);
    }

    fn describe(&self, line: &mut StateLine, _events: &[Event], context: Context) {
        line.set("game", self.game().tag());
        line.set("cursor", self.cursor);
        line.set("brush", self.symbol);
        line.set("verdict", self.checker.words(&self.board, context).0);
        line.set("route", self.route().map(route_text));
        self.checker.describe(line);
    }

    fn map(&self) -> Option<Rc<[String]>> {
        Some(self.symbols().rows().map(String::from_iter).collect())
    }

    fn draft(&self) -> Option<Draft> {
        Some(self.current().clone())
    }

    fn sharing(&self, _is_under_dialog: bool, _lang: Lang) -> Sharing {
        Sharing { deal: self.deal(), result: None, helped: false }
    }
}
