//! Digging with the keys or by dragging, and the marks of the right button.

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
    /// The cursor goes along, also through a ditch that is there for good.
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

    pub(super) fn dig_along(&mut self, drag: Drag, view: FieldView, lang: Lang) -> Vec<Effect> {
        if drag.is_first {
            let Some(cell) = view.cell_at(drag.from) else { return Vec::new() };
            (self.cursor, self.drag_began) = (cell, self.attempt.history.done());
        }
        let length = (drag.to.x - drag.from.x).abs().max((drag.to.y - drag.from.y).abs()).max(1);
        let mut effects = Vec::new();
        for point in (0..=length).map(|step| drag.from.toward(drag.to, step as f32 / length as f32))
        {
            let has_left = !view.cell_rect(self.cursor).inset(-SLACK).contains(point);
            let Some(cell) = view.cell_at(point).filter(|_| has_left && !self.is_over()) else {
                continue;
            };
            // A corner that is cut says nothing about which way was meant.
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

/// A fence near an edge, and a lock in the middle.
pub(super) fn mark_at(point: Point, cell: Cell, view: FieldView) -> Stroke {
    let rect = view.cell_rect(cell);
    let outward = |way: &Direction| {
        way.offset().0 * (point.y - rect.centre().y) + way.offset().1 * (point.x - rect.centre().x)
    };
    match Direction::ALL.into_iter().max_by_key(outward) {
        Some(way) if 4 * outward(&way) > rect.w => Stroke::Fence(cell, way),
        _ => Stroke::Lock(cell),
    }
}
