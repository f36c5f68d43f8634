//! Keeps the second half of a double click or tap from acting on anything new.

use crate::app::App;
use crate::app::pointing::Situation;
use crate::base::geometry::Point;
use crate::model::action::Action;
use crate::ui::animations::Millis;
use crate::ui::button::Button;

/// The longest pause between the end of a double click's first half and the start of its second.
const MAX_PAUSE: Millis = 350;
/// The second half lands within this many pixels of the first.
const MAX_DISTANCE: i32 = 32;
/// A mouse that has moved farther than this over one board has been aimed at another cell.
const MOUSE_TREMOR: i32 = 8;

struct Click {
    point: Point,
    ended_at: Millis,
    /// The button and the situation are as they were before the click had its effect.
    button: Option<Button>,
    situation: Situation,
}

#[derive(Default)]
pub(super) struct DoubleClickGuard {
    last: Option<Click>,
}

impl DoubleClickGuard {
    /// Call this for each click that counts, before the app is given it.
    pub(super) fn note_click(&mut self, app: &App, point: Point, now: Millis) {
        let button = app.button_at(point);
        self.last = Some(Click { point, ended_at: now, button, situation: app.situation() });
    }

    /// A mouse clicks as its button goes down, but the pause begins only when that comes up.
    pub(super) fn note_release(&mut self, now: Millis) {
        if let Some(last) = &mut self.last {
            last.ended_at = now;
        }
    }

    /// Whether a press that begins now may be a click.
    pub(super) fn allows(&self, app: &App, point: Point, is_finger: bool, now: Millis) -> bool {
        let Some(last) = &self.last else { return true };
        let distance = (point.x - last.point.x).abs().max((point.y - last.point.y).abs());
        if now >= last.ended_at + MAX_PAUSE || distance > MAX_DISTANCE {
            return true;
        }
        if app.situation() != last.situation {
            return false;
        }
        match (&last.button, app.button_at(point)) {
            (Some(first), Some(second)) => is_pressed_again(first, &second),
            // In the editor, each further click on a tile turns it.
            (None, None) if app.round().is_none() => true,
            (None, None) => !is_finger && distance > MOUSE_TREMOR,
            _ => false,
        }
    }
}

/// Whether the second press asks for just what the first did.
fn is_pressed_again(first: &Button, second: &Button) -> bool {
    match (first.action, second.action) {
        // The next level has moved into the place of the deleted one.
        (Action::DeleteOwn(_), _) => false,
        (Action::GoToPage(_), Action::GoToPage(_)) => first.label == second.label,
        _ => first.action == second.action,
    }
}
