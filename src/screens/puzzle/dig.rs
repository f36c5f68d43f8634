//! Digs ditches in a puzzle, with the keys or by dragging, and picks the mark for a right click.

use super::{Hand, PuzzleScreen};
use crate::base::geometry::{Drag, Point};
use crate::base::grid::{Cell, Direction};
use crate::base::text::Lang;
use crate::model::event::Event;
use crate::rules::canal::puzzle::work::{Obstacle, Stroke};
use crate::screens::field::view::FieldView;
use crate::screens::screen::{Effect, GameScreen, effects_of};

/// How far the pointer must be inside the next cell, so that a trembling hand digs only once.
pub(super) const SLACK: i32 = 5;

impl PuzzleScreen {
    /// Digs from the cursor into the next cell, and moves the cursor there. It also moves along a
    /// ditch that is already there.
    pub(super) fn dig(&mut self, way: Direction, lang: Lang) -> Vec<Effect> {
        let stroke = Stroke::Dig(self.cursor, way);
        let outcome = self.position().clone().make(self.puzzle(), stroke);
        self.hand = Hand::Digging;
        if matches!(outcome, Ok(()) | Err(Obstacle::Ditch)) {
            self.cursor = self.cursor.beside(way);
        }
        if outcome == Err(Obstacle::Ditch) {
            effects_of([Event::Lifted])
        } else {
            self.make(stroke, lang)
        }
    }

    /// Digs through every cell between the two ends of a drag. The whole drag is one stride.
    pub(super) fn dig_along(&mut self, drag: Drag, view: FieldView, lang: Lang) -> Vec<Effect> {
        if drag.is_first {
            let Some(cell) = view.cell_at(drag.from) else { return Vec::new() };
            self.cursor = cell;
            self.drag_began = self.attempt.history.done();
        }
        let length = (drag.to.x - drag.from.x).abs().max((drag.to.y - drag.from.y).abs()).max(1);
        let mut effects = Vec::new();
        for point in (0..=length).map(|step| drag.from.toward(drag.to, step as f32 / length as f32))
        {
            let has_left = !view.cell_rect(self.cursor).inset(-SLACK).contains(point);
            if !has_left || self.is_over() {
                continue;
            }
            let Some(cell) = view.cell_at(point) else { continue };
            // A diagonal move digs nothing, because it does not say which way round was meant.
            if let Some(way) =
                Direction::ALL.into_iter().find(|&way| self.cursor.beside(way) == cell)
            {
                effects.extend(self.dig(way, lang));
            }
            self.cursor = cell;
        }
        self.attempt.history.join_since(self.drag_began);
        effects
    }
}

/// Returns the mark that a right click makes: a fence near the cell's edge, or a lock in its
/// middle.
pub(super) fn mark_at(point: Point, cell: Cell, view: FieldView) -> Stroke {
    let rect = view.cell_rect(cell);
    let outward = |way: &Direction| {
        let (down, right) = way.offset();
        down * (point.y - rect.centre().y) + right * (point.x - rect.centre().x)
    };
    match Direction::ALL.into_iter().max_by_key(outward) {
        Some(way) if 4 * outward(&way) > rect.w => Stroke::Fence(cell, way),
        _ => Stroke::Lock(cell),
    }
}
