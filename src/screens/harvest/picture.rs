//! A level of Harvest standing still: small for the level screen, and with its route for `solve --png`.

use super::board::HarvestPainter;
use super::steps::positions;
use super::view::HarvestView;
use crate::base::geometry::Rect;
use crate::base::grid::Direction;
use crate::content::levels::Level;
use crate::content::levels::harvest::field_of;
use crate::rules::harvest::field::Field;
use crate::ui::animations::Animations;
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;

/// Draws a small picture of a level, for the list of levels.
pub(super) fn thumbnail(canvas: &mut Canvas, room: Rect, level: &Level) {
    let field = field_of(level);
    draw_in(canvas, HarvestView::new(&field, room, room), &field, &[]);
}

/// Draws a level with a route through it, for `solve --png`.
pub(crate) fn route_picture(field: &Field, route: &[Direction]) -> Canvas {
    let size = field.ground.size();
    let mut canvas = Canvas::new(48 * (size.cols + 1), 48 * (size.rows + 1), Ink::Black);
    let view = HarvestView::new(field, canvas.rect(), canvas.rect());
    draw_in(&mut canvas, view, field, route);
    canvas
}

/// Draws a level at its start, with a route over it and no animation.
pub(crate) fn draw_in(canvas: &mut Canvas, view: HarvestView, field: &Field, route: &[Direction]) {
    HarvestPainter::new(field, &field.start, view, &Animations::default(), 0).draw(canvas);
    for (pair, &direction) in positions(field, route).windows(2).zip(route) {
        let [from, to] = [0, 1].map(|end| view.cell_rect(pair[end].player()).centre());
        canvas.span(from, to, Ink::DeepWater);
        canvas.icon_toward(Sprite::MarkWalk, from.toward(to, 0.65), direction, 1);
    }
}
