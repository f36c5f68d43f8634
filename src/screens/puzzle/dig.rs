//! Digs ditches in a puzzle, with the keys or by dragging, and picks the mark for a right click.

use super::{Activity, PuzzleScreen};
use crate::base::geometry::{Drag, Point};
use crate::base::grid::{Cell, Direction};
use crate::base::text::Lang;
use crate::model::event::Event;
use crate::rules::canal::puzzle::work::{Obstacle, Stroke};
use crate::screens::field::view::FieldView;
use crate::screens::screen::{Effect, GameScreen, effects_of};

/// How far the pointer must be inside the next cell, so that a trembling hand digs only once.
pub(super) const DRAG_MARGIN: i32 = 5;

impl PuzzleScreen {
    /// Digs from the cursor into the next cell, and moves the cursor there. It also moves along a
    /// ditch that is already there.
    pub(super) fn dig(&mut self, direction: Direction, lang: Lang) -> Vec<Effect> {
        let stroke = Stroke::Dig(self.cursor, direction);
        let outcome = self.position().clone().apply(self.puzzle(), stroke);
        self.activity = Activity::Digging;
        if matches!(outcome, Ok(()) | Err(Obstacle::Ditch)) {
            self.cursor = self.cursor.beside(direction);
        }
        if outcome == Err(Obstacle::Ditch) {
            effects_of([Event::Lifted])
        } else {
            self.make_move(stroke, lang)
        }
    }

    /// Digs through every cell between the two ends of a drag. The whole drag is one stride.
    pub(super) fn dig_along(&mut self, drag: Drag, view: FieldView, lang: Lang) -> Vec<Effect> {
        if drag.is_first {
            let Some(cell) = view.cell_at(drag.from) else { return Vec::new() };
            self.cursor = cell;
            self.drag_start = self.attempt.history.done();
        }
        let length = (drag.to.x - drag.from.x).abs().max((drag.to.y - drag.from.y).abs()).max(1);
        let mut effects = Vec::new();
        for point in (0..=length).map(|step| drag.from.lerp(drag.to, step as f32 / length as f32)) {
            let has_left = !view.cell_rect(self.cursor).inset(-DRAG_MARGIN).contains(point);
            if !has_left || self.is_over() {
                continue;
            }
            let Some(cell) = view.cell_at(point) else { continue };
            // A diagonal move digs nothing, because it does not say which way round was meant.
            if let Some(direction) =
                Direction::ALL.into_iter().find(|&direction| self.cursor.beside(direction) == cell)
            {
                effects.extend(self.dig(direction, lang));
            }
            self.cursor = cell;
        }
        self.attempt.history.group_into_stride(self.drag_start);
        effects
    }
}

/// Returns the mark that a right click makes: a fence near the cell's edge, or a lock in its
/// middle.
pub(super) fn mark_at(point: Point, cell: Cell, view: FieldView) -> Stroke {
    let rect = view.cell_rect(cell);
    let outward = |direction: &Direction| {
        let (down, right) = direction.offset();
        down * (point.y - rect.centre().y) + right * (point.x - rect.centre().x)
    };
    match Direction::ALL.into_iter().max_by_key(outward) {
        Some(direction) if 4 * outward(&direction) > rect.w => Stroke::Fence(cell, direction),
        _ => Stroke::Lock(cell),
    }
}
