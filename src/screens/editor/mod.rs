//! The editor, for mazes and for levels of Harvest.

mod brushes;
mod checker;
mod describe;
mod draw;
mod layout;
mod name_dialog;
mod narrate;
pub(crate) mod picture;
mod reshape;
mod update;

use crate::base::geometry::{Point, Rect};
use crate::base::grid::{Cell, Direction, Grid, Size};
use crate::base::job::Work;
use crate::base::text::Text;
use crate::content::deal::{Game, Mode};
use crate::content::draft::edit::Edit;
use crate::content::draft::{Draft, DraftBoard};
use crate::model::action::{Action, Reshape};
use crate::model::control::{Control, Place, arrows};
use crate::model::event::{Event, StateLine};
use crate::model::history::{History, Rules};
use crate::model::library::name_of;
use crate::rules::maze::route_text;
use crate::screens::maze::camera::{Camera, ZOOM_CONTROLS};
use crate::screens::screen::{DrawState, Effect, Gesture, Screen, ScreenKind};
use crate::screens::{harvest, maze};
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::Description;
use brushes::{Brush, brushes};
use checker::LevelChecker;
use layout::Layout;
use std::rc::Rc;

/// Treating edits as moves gives the editor the same undo as the games.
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
    /// The stem of the file in which My levels keeps the draft.
    stem: String,
    name: String,
    history: History<Draft>,
    /// The maze or the field that the draft describes. It is rebuilt after each edit.
    board: Rc<DraftBoard>,
    cursor: Cell,
    /// The index of the selected brush among the game's brushes.
    brush: usize,
    /// The symbol that the selected brush paints, which depends on how it was last turned.
    symbol: char,
    /// The tool that the arrows and clicks work, in place of the cursor and the brush.
    tool: Option<Reshape>,
    /// How many edits had been made when the latest drag began, so that the drag is one stride.
    drag_start: usize,
    camera: Camera,
    checker: LevelChecker,
    shows_route: bool,
}

impl EditorScreen {
    pub(crate) fn new(stem: String, draft: Draft) -> Self {
        let board = Rc::new(draft.board());
        Self {
            name: name_of(&stem),
            stem,
            checker: LevelChecker::new(board.clone()),
            shows_route: false,
            board,
            cursor: draft.start_cell(),
            history: History::new(draft.into()),
            brush: 0,
            symbol: '#',
            tool: None,
            drag_start: 0,
            camera: Camera::default(),
        }
    }

    /// Returns `None` while the solver cannot tell.
    pub(crate) fn is_finishable(&self) -> Option<bool> {
        self.checker.is_finishable()
    }

    pub(crate) fn stem(&self) -> &str {
        &self.stem
    }

    pub(crate) fn set_stem(&mut self, stem: String) {
        self.name = name_of(&stem);
        self.stem = stem;
    }

    /// Drops all that the checker has found. It begins again when the editor is next shown.
    pub(crate) fn restart_the_checker(&mut self) {
        self.checker = LevelChecker::new(self.board.clone());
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

    /// Returns the best route, if it is known and the player has asked to see it.
    pub(crate) fn route(&self) -> Option<&[Direction]> {
        if !self.shows_route {
            return None;
        }
        Some(&self.checker.best()?.route)
    }

    fn cell_at(&self, point: Point, context: Context) -> Option<Cell> {
        Layout::new(self, context)
            .draft_view
            .cell_at(point)
            .filter(|&cell| self.size().contains(cell))
    }

    /// Makes the checker say that the level is too large, without the seconds that a search takes.
    #[cfg(test)]
    pub(crate) fn pretend_too_large(&mut self) {
        self.checker.verdict = Some(crate::content::draft::verdict::Verdict::TooLarge);
    }

    /// Returns the point of the screen at the middle of a cell.
    #[cfg(test)]
    pub(crate) fn on_screen(&self, cell: Cell, context: Context) -> Point {
        Layout::new(self, context).draft_view.cell_rect(cell).centre()
    }
}

impl Screen for EditorScreen {
    fn kind(&self) -> ScreenKind {
        let help_page = match *self.board {
            DraftBoard::Maze(_) => &maze::help::PAGE,
            DraftBoard::Harvest(_) => &harvest::help::PAGE,
        };
        ScreenKind {
            help_page,
            primer: Text::EditorPrimer,
            click_label: Text::KeyPaint,
            takes_swipes: false,
            has_ripples: false,
        }
    }

    fn game(&self) -> Game {
        self.current().game()
    }

    fn mode(&self) -> Mode {
        Mode::Editor
    }

    fn name(&self) -> Option<&str> {
        Some(&self.name)
    }

    fn controls(&self, _context: Context) -> Vec<Control> {
        let has_tool = self.tool.is_some();
        let in_panel =
            |action: Action, label| action.with_button(label, Place::Panel).shown_if(!has_tool);
        // Esc puts a tool away, but the button still leaves the editor.
        let mut leave = Action::Back.with_button(Text::MyLevels, Place::Footer);
        if has_tool {
            leave = Control { action: Action::MyLevels, ..leave }.in_help_as(Text::Done);
        }
        let mut controls = arrows(Action::Move, Text::KeyMove);
        controls.extend(arrows(Action::Run, Text::KeyLine));
        controls.extend([
            Action::Primary.with_label(Text::KeyPaint),
            Action::Lift.with_label(Text::KeyClear),
            Action::PreviousBrush.with_label(Text::KeyBrush),
            Action::NextBrush.with_label(Text::KeyBrush),
            Action::Edit.with_button(Text::TryIt, Place::Footer).bright_if(true),
            Action::Hint.with_button(Text::Route, Place::Footer).bright_if(self.shows_route),
            Action::Undo.with_button(Text::Undo, Place::Footer).enabled_if(self.history.can_undo()),
            Action::Redo.with_button(Text::Redo, Place::Footer).enabled_if(self.history.can_redo()),
            Action::Rename.with_button(Text::Name, Place::Footer),
            leave,
            in_panel(Action::Reshape(Reshape::Grow), Text::Grow),
            in_panel(Action::Reshape(Reshape::Shrink), Text::Shrink),
            in_panel(Action::Reshape(Reshape::Slide), Text::Slide),
            in_panel(Action::Turn, Text::Turn),
            in_panel(Action::Mirror, Text::Mirror),
        ]);
        controls.extend(arrows(Action::Resize, Text::Size));
        if let Some(tool) = self.tool {
            controls.extend(reshape::side_controls(tool));
            controls.push(Action::Back.with_label(Text::Done));
        }
        match *self.board {
            DraftBoard::Maze(_) => controls.extend(ZOOM_CONTROLS),
            DraftBoard::Harvest(_) => {}
        }
        controls
    }

    fn buttons(&self, context: Context) -> Vec<Button> {
        Layout::new(self, context).buttons
    }

    fn update(&mut self, action: Action, context: Context) -> Vec<Effect> {
        if let Some(effects) = self.use_tool(action, context) {
            return effects;
        }
        match action {
            Action::Rename => {
                vec![Effect::Show(Box::new(name_dialog::NameDialog::new(&self.name)))]
            }
            Action::Back => vec![Effect::Do(Action::MyLevels)],
            _ => self.apply_action(action, context),
        }
    }

    fn gesture(&mut self, gesture: Gesture, context: Context) -> Vec<Effect> {
        match gesture {
            Gesture::Click(point) if self.tool.is_some() => {
                if let Some(side) = self.side_at(point, context) {
                    return self.update(Action::Move(side), context);
                }
            }
            // While a tool is held, a slip of the hand must not paint.
            Gesture::RightClick(_) | Gesture::Drag(_) if self.tool.is_some() => {}
            Gesture::Click(point) => {
                if self.move_cursor_to(point, context) {
                    return self.paint_or_toggle(context);
                }
            }
            Gesture::RightClick(point) => {
                if self.move_cursor_to(point, context) {
                    return self.apply_action(Action::Lift, context);
                }
            }
            Gesture::Drag(drag) => return self.paint_drag(drag, context),
            Gesture::Pan(drag) => {
                if let picture::DraftView::Maze(view) = Layout::new(self, context).draft_view {
                    self.camera.pan(view, drag);
                }
            }
            Gesture::Zoom(steps, about) => {
                let action = if steps > 0 { Action::ZoomIn } else { Action::ZoomOut };
                self.zoom(action, Some(about), context);
            }
            Gesture::Hover(_) => {}
        }
        Vec::new()
    }

    fn click_zone(&self, point: Point, context: Context) -> Option<Rect> {
        let cell = self.cell_at(point, context)?;
        Some(Layout::new(self, context).draft_view.cell_rect(cell))
    }

    fn is_working(&self) -> bool {
        self.checker.is_working()
    }

    fn work(&mut self, budget: Work, _context: Context) -> Vec<Effect> {
        self.checker.work(self.history.position(), budget);
        Vec::new()
    }

    fn describe(&self, context: Context) -> Description {
        describe::describe(self, context)
    }

    fn draw(&self, canvas: &mut Canvas, context: Context, draw_state: DrawState) {
        draw::draw(canvas, self, context, draw_state);
    }

    fn report(&self, line: &mut StateLine, _events: &[Event], context: Context) {
        line.set("game", self.game().tag());
        line.set("cursor", self.cursor);
        line.set("brush", self.symbol);
        line.set("tool", self.tool.map(reshape::tag));
        line.set("verdict", self.checker.message(&self.board, context).0);
        line.set("route", self.route().map(route_text));
        self.checker.report(line);
    }

    fn map(&self) -> Option<Rc<[String]>> {
        Some(self.symbols().rows().map(String::from_iter).collect())
    }

    fn draft(&self) -> Option<Draft> {
        Some(self.current().clone())
    }
}
