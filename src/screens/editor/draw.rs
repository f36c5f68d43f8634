//! Draws the editor.

use super::EditorScreen;
use super::brushes::brushes;
use super::layout::Layout;
use super::picture::{DraftView, draw_symbol};
use crate::base::geometry::Rect;
use crate::base::grid::{Cell, Size};
use crate::model::action::Action;
use crate::screens::screen::DrawState;
use crate::screens::screen::Screen;
use crate::ui::button_looks::draw_buttons;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::display::Shape;
use crate::ui::palette::Ink;
use crate::ui::widgets::panel;

pub(super) fn draw(
    canvas: &mut Canvas,
    editor: &EditorScreen,
    context: Context,
    draw_state: DrawState,
) {
    let layout = Layout::new(editor, context);
    canvas.fill(layout.bars.stage, Ink::Night);
    layout.draft_view.draw(canvas, &editor.board, editor.route().unwrap_or_default());
    if let DraftView::Harvest(_) = layout.draft_view {
        draw_grid(canvas, layout.draft_view, editor.size());
    }
    let mut mark = |cell: Cell, ink: Ink| {
        let rect = layout.draft_view.cell_rect(cell);
        canvas.frame(rect.inset(-2).intersection(layout.stage), 4, Ink::Black);
        canvas.frame(rect.inset(-1).intersection(layout.stage), 2, ink);
    };
    if let Some(cell) = context.pointer.and_then(|point| editor.cell_at(point, context))
        && editor.tool.is_none()
    {
        mark(cell, Ink::Orange);
    }
    mark(editor.cursor, Ink::Yellow);
    if let Some(cell) = editor.checker.marked_cell() {
        mark(cell, Ink::Red);
    }
    if !layout.bars.is_upright() {
        panel(canvas, layout.panel);
    }
    draw_labels(canvas, &layout, draw_state.description);
    draw_buttons(canvas, &draw_state.description.buttons, draw_state.lit);
    for button in &layout.buttons {
        if let Action::Brush(index) = button.action {
            let symbol = if index == editor.brush {
                editor.symbol
            } else {
                brushes(editor.game())[index].first_symbol()
            };
            draw_symbol(canvas, button.rect.centre(), editor.game(), symbol);
        }
    }
}

/// Marks the corners of the cells, because a hedge far from open ground looks like the meadow.
fn draw_grid(canvas: &mut Canvas, draft_view: DraftView, size: Size) {
    for cell in size.cells() {
        canvas.fill(Rect::around(draft_view.cell_rect(cell).corner(), 2, 2), Ink::Forest);
    }
    let first = draft_view.cell_rect(Cell::default());
    canvas.frame(
        Rect { w: first.w * size.cols, h: first.h * size.rows, ..first }.inset(-1),
        1,
        Ink::Black,
    );
}

/// Draws the level's name, size and par, the checker's message and the name of the brush.
fn draw_labels(canvas: &mut Canvas, layout: &Layout, description: &Description) {
    layout.bars.draw_status(canvas, description);
    layout.bars.draw_message(canvas, description);
    let name = description.words(Role::Title);
    if layout.bars.shape == Shape::Wide {
        let rest = canvas.write_wrapped(name, layout.brush_name, Ink::Yellow.pen().centred());
        if let Some(tip) = description.find(Role::Byline) {
            canvas.write_wrapped(tip.words(), rest.below(4), Ink::Grey.pen().centred());
        }
    } else {
        canvas.write(name, layout.brush_name, Ink::Yellow.pen().right());
    }
}
