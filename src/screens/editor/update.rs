//! Carries out the editor's actions: painting, the other edits, undo and zoom.

use super::EditorScreen;
use super::brushes::brushes;
use super::layout::Layout;
use super::picture::DraftView;
use super::reshape::{carried_along, moving_the_border};
use crate::base::geometry::{Drag, Point};
use crate::base::grid::{Cell, Direction, Size};
use crate::base::text::Text;
use crate::content::draft::edit::{Edit, EditError, is_start};
use crate::model::action::Action;
use crate::model::event::Event;
use crate::model::history::Entry;
use crate::screens::screen::{Effect, Screen, effects_of};
use crate::ui::context::Context;
use crate::ui::display::Shape;

impl EditorScreen {
    pub(super) fn apply_action(&mut self, action: Action, context: Context) -> Vec<Effect> {
        let count = brushes(self.game()).len();
        match action {
            Action::Move(direction) => self.move_cursor(direction),
            Action::Run(direction) => {
                let stride_start = self.history.done();
                let mut effects = self.paint(context);
                self.move_cursor(direction);
                effects.extend(self.paint(context));
                self.history.group_into_stride(stride_start);
                return effects;
            }
            Action::Primary => return self.paint_or_toggle(context),
            Action::Lift => return self.edit(Edit::Paint(self.cursor, '.'), context),
            Action::Resize(direction) => return self.edit(moving_the_border(direction), context),
            Action::Turn => return self.edit(Edit::Turn, context),
            Action::Mirror => return self.edit(Edit::Mirror, context),
            Action::Brush(index) if index == self.brush => {
                self.symbol = self.brush().turned(self.symbol)
            }
            Action::Brush(index) => {
                self.select_brush(index);
                // Only a wide screen has room for this tip beside the brushes.
                if self.brush().can_turn() && context.shape() != Shape::Wide {
                    return vec![Event::Notice(context.translate(Text::PaintAgain)).into()];
                }
            }
            Action::Hint => self.shows_route = !self.shows_route,
            Action::NextBrush => self.select_brush((self.brush + 1) % count),
            Action::PreviousBrush => self.select_brush((self.brush + count - 1) % count),
            Action::ZoomIn | Action::ZoomOut | Action::ShowAll => self.zoom(action, None, context),
            _ => {
                if self.history.rewind(action) {
                    return self.after_change(Event::Lifted);
                }
            }
        }
        Vec::new()
    }

    fn select_brush(&mut self, index: usize) {
        self.brush = index;
        self.symbol = self.brush().first_symbol();
    }

    fn move_cursor(&mut self, direction: Direction) {
        if self.size().contains(self.cursor.beside(direction)) {
            self.cursor = self.cursor.beside(direction);
        }
        self.camera.follow();
    }

    /// Moves the cursor to the cell under a point, without letting a large maze scroll to follow
    /// it. Returns false if there is no cell there.
    pub(super) fn move_cursor_to(&mut self, point: Point, context: Context) -> bool {
        let Some(cell) = self.cell_at(point, context) else { return false };
        if let DraftView::Maze(view) = Layout::new(self, context).draft_view {
            self.camera.hold(view);
        }
        self.cursor = cell;
        true
    }

    /// Zooms a maze, or shows all of it. A field of Harvest is always shown whole.
    pub(super) fn zoom(&mut self, action: Action, about: Option<Point>, context: Context) {
        let Layout { draft_view: DraftView::Maze(view), stage, .. } = Layout::new(self, context)
        else {
            return;
        };
        match action {
            Action::ShowAll => self.camera.toggle_all(view, self.size(), stage),
            _ => self.camera.zoom(view, self.size(), stage, action == Action::ZoomIn, about),
        }
    }

    /// Paints the cursor's cell for a single click or key press. If the cell already holds what the
    /// brush paints, that is turned, or erased if it cannot turn.
    pub(super) fn paint_or_toggle(&mut self, context: Context) -> Vec<Effect> {
        let brush = self.brush();
        let old = self.symbols()[self.cursor];
        if brush.paints(old) && brush.can_turn() {
            self.symbol = brush.turned(old);
        }
        let erases = brush.paints(old) && !brush.can_turn() && !is_start(old);
        self.edit(Edit::Paint(self.cursor, if erases { '.' } else { self.symbol }), context)
    }

    /// Paints the cursor's cell as part of a line, whatever the cell holds.
    fn paint(&mut self, context: Context) -> Vec<Effect> {
        self.edit(Edit::Paint(self.cursor, self.symbol), context)
    }

    /// Paints every cell between the two ends of a drag, so that a fast drag leaves no gaps.
    pub(super) fn paint_drag(
        &mut self,
        Drag { from, to, is_first }: Drag,
        context: Context,
    ) -> Vec<Effect> {
        if is_first {
            self.drag_start = self.history.done();
        }
        let draft_view = Layout::new(self, context).draft_view;
        let length = (to.x - from.x).abs().max((to.y - from.y).abs()).max(1);
        let mut cells: Vec<Cell> = (0..=length)
            .filter_map(|step| draft_view.cell_at(from.lerp(to, step as f32 / length as f32)))
            .filter(|&cell| self.size().contains(cell))
            .collect();
        cells.dedup();
        let done = self.history.done();
        for cell in cells {
            self.history.push(Entry::Move(Edit::Paint(cell, self.symbol)));
        }
        self.history.group_into_stride(self.drag_start);
        self.move_cursor_to(to, context);
        if self.history.done() == done {
            Vec::new()
        } else {
            self.after_change(Event::Laid(self.cursor))
        }
    }

    /// Makes an edit, or tells the player why it cannot be made.
    pub(super) fn edit(&mut self, edit: Edit, context: Context) -> Vec<Effect> {
        let (text, limit) = match self.history.position().edit_error(edit) {
            None => {
                self.history.push(Entry::Move(edit));
                self.cursor = carried_along(self.cursor, edit);
                return self.after_change(Event::Laid(self.cursor));
            }
            Some(EditError::NoChange) => (Text::NoChange, 0),
            Some(EditError::CoversStart) => (Text::StartStays, 0),
            Some(EditError::OpensBorder) => (Text::BorderStays, 0),
            Some(EditError::Smallest) => (Text::Smallest, 0),
            Some(EditError::Largest(limit)) => (Text::Largest, limit),
            Some(EditError::Pieces(limit)) => (Text::MostPieces, limit),
            Some(EditError::Digits(limit)) => (Text::MostDigits, limit),
        };
        effects_of([Event::NoEffectReason(context.format(text, &[&limit]))])
    }

    /// Brings the cursor, the board and the checker up to date after the draft has changed.
    fn after_change(&mut self, event: Event) -> Vec<Effect> {
        let Size { rows, cols } = self.size();
        self.cursor =
            Cell::new(self.cursor.row.clamp(0, rows - 1), self.cursor.col.clamp(0, cols - 1));
        self.board = self.history.position().board().into();
        self.restart_the_checker();
        vec![event.into(), Effect::Drafted]
    }
}
