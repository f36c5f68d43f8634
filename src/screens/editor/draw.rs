//! Draws the editor.

use super::EditorScreen;
use super::brushes::brushes;
use super::layout::Layout;
use super::picture::{DraftView, draw_symbol};
use super::reshape;
use crate::base::geometry::Rect;
use crate::base::grid::{Cell, Size};
use crate::base::text::Text;
use crate::model::action::Action;
use crate::screens::play::bars::draw_figure;
use crate::screens::screen::DrawState;
use crate::screens::screen::Screen;
use crate::ui::button_looks::draw_buttons;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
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
    if let Some(cell) = draw_state.pointer.and_then(|point| editor.cell_at(point, context))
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
    draw_labels(canvas, editor, &layout, context);
    draw_buttons(canvas, &layout.buttons, draw_state.lit);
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
fn draw_labels(canvas: &mut Canvas, editor: &EditorScreen, layout: &Layout, context: Context) {
    let bars = &layout.bars;
    let brush = editor.brush();
    let size = editor.size();
    bars.draw_name(canvas, &editor.name);
    let rest = draw_figure(
        canvas,
        &context.translate(Text::Size),
        &format!("{}x{}", size.rows, size.cols),
        bars.figures,
        Ink::Cream,
    );
    if let Some(best) = editor.checker.best() {
        let label = context.translate(if best.is_proven() { Text::Par } else { Text::BestKnown });
        draw_figure(canvas, &label, &best.steps().to_string(), rest.indented(16), Ink::Yellow);
    }
    let tool_texts = editor.tool.map(reshape::texts);
    let (message, ink) = match tool_texts {
        Some((_, prompt)) => (context.translate(prompt), Ink::Yellow),
        None => editor.checker.message(&editor.board, context),
    };
    bars.draw_message(canvas, &message, ink);
    let name = context.translate(tool_texts.map_or(brush.name, |(name, _)| name));
    if bars.shape != Shape::Wide {
        canvas.write(&name, layout.brush_name, Ink::Yellow.pen().right());
    } else {
        let rest = canvas.write_wrapped(&name, layout.brush_name, Ink::Yellow.pen().centred());
        if editor.tool.is_some() {
            return;
        }
        let tip = if brush.can_turn() { Text::PaintAgain } else { Text::PickABrush };
        canvas.write_wrapped(&context.translate(tip), rest.below(4), Ink::Grey.pen().centred());
    }
}
