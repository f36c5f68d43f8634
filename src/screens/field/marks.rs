//! Draws what lies over and beside a canal's field: the cursor, a hint's mark and the wet count.

use super::narrate::wet_count;
use super::painter::CanalPainter;
use super::view::FieldView;
use crate::base::geometry::Rect;
use crate::base::grid::Cell;
use crate::base::text::Text;
use crate::rules::canal::Field;
use crate::screens::play::bars::draw_figure;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::panel;

/// Adds the count of cells that have water, as the first of a description's counts.
pub(crate) fn add_wet_count(description: &mut Description, field: &Field, context: Context) {
    let (wet, all) = (field.wet_cells().len(), field.soil().count());
    let reading = wet_count(field, context.lang);
    description
        .add(Role::Count, context.translate(Text::Wet))
        .then(format!("{wet}/{all}"))
        .read_as(reading);
}

/// Draws the count of cells that look wet, which goes up to the described one as the water runs.
pub(crate) fn draw_wet_count(
    canvas: &mut Canvas,
    painter: &CanalPainter,
    room: Rect,
    description: &Description,
) {
    canvas.icon(Sprite::Drop, room.corner().moved(4, room.h / 2 - 1), 1);
    let (wet, all) = painter.wet_and_total();
    let label = description.words(Role::Count);
    draw_figure(canvas, label, &format!("{wet}/{all}"), room.indented(12), Ink::Foam);
}

/// Draws a panel beside the field, with its heading.
pub(crate) fn draw_side_panel(canvas: &mut Canvas, heading: &str, frame: Rect) {
    panel(canvas, frame);
    canvas.write(heading, frame.inset(8).band(2, 20), Ink::Grey.pen().centred());
}

/// Whether the cursor is drawn. On a touch screen it shows only while a finger is on the field.
pub(crate) fn has_cursor(view: FieldView, context: Context) -> bool {
    !context.is_touch || context.pointer.is_some_and(|point| view.rect.contains(point))
}

pub(crate) fn draw_cursor(canvas: &mut Canvas, view: FieldView, cell: Cell) {
    canvas.frame(view.cell_rect(cell).inset(-3), 6, Ink::Black);
    canvas.frame(view.cell_rect(cell).inset(-2), 4, Ink::Yellow);
}

/// Marks the cell that a hint is about, with a frame and a question mark.
pub(crate) fn draw_hint_mark(canvas: &mut Canvas, view: FieldView, cell: Cell) {
    let rect = view.cell_rect(cell).inset(3);
    canvas.frame(rect, 6, Ink::Black);
    canvas.frame(rect.inset(1), 4, Ink::Foam);
    let tag = Rect::new(rect.x, rect.y, 18, 18);
    canvas.fill(tag, Ink::Black);
    canvas.fill(tag.inset(1), Ink::Foam);
    canvas.write("?", tag.moved(1, 0), Ink::Black.pen().centred());
}
