//! Repeats Undo or Redo while the mouse or a finger holds its button.

use crate::app::{App, Input};
use crate::base::geometry::Point;
use crate::model::action::Action;
use crate::ui::animations::Millis;

/// This is longer than a slow click takes.
const FIRST_DELAY: Millis = 450;
const INTERVAL: Millis = 150;

#[derive(Clone, Copy)]
pub(super) struct HeldButton {
    at: Point,
    action: Action,
    pub(super) due_at: Millis,
}

impl HeldButton {
    /// Returns `None` unless a button that repeats lies at the point.
    pub(super) fn at(app: &App, at: Point, now: Millis) -> Option<Self> {
        let action = app.button_at(at)?.action;
        let repeats = matches!(action, Action::UndoStride | Action::RedoStride);
        repeats.then_some(Self { at, action, due_at: now + FIRST_DELAY })
    }

    /// Whether the same button lies under a point, and can still be pressed.
    pub(super) fn is_under(&self, app: &App, point: Point) -> bool {
        app.button_at(point).is_some_and(|button| button.action == self.action)
    }

    /// Presses the button again. Returns `None` once it is disabled or gone.
    pub(super) fn repeat(&mut self, app: &App, now: Millis) -> Option<Input> {
        self.due_at = now + INTERVAL;
        self.is_under(app, self.at).then_some(Input::Click(self.at))
    }
}
