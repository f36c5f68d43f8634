//! Turns the mouse's presses and motions into clicks, drags, steps and zooms.

use super::double_click::DoubleClickGuard;
use super::held_button::HeldButton;
use super::trace::Trace;
use crate::app::pointing::Situation;
use crate::app::{App, Input};
use crate::base::geometry::{Drag, Point, Rect};
use crate::ui::animations::Millis;

/// The wheel zooms no more often than this, because a touchpad sends a stream of small turns.
const ZOOM_INTERVAL: Millis = 120;

/// What the left button is doing while it is down.
#[derive(Clone, Copy)]
enum Hold {
    /// The press has had its effect.
    Clicked,
    /// While the pointer stays in the zone, the press is no drag.
    Undecided {
        at: Point,
        zone: Rect,
        may_click: bool,
    },
    Dragging {
        at: Point,
    },
    Repeating(HeldButton),
    Tracing(Trace),
}

#[derive(Default)]
pub(super) struct Mouse {
    double_click: DoubleClickGuard,
    hold: Option<Hold>,
    pressed_in: Option<Situation>,
    next_zoom_at: Millis,
}

impl Mouse {
    /// A click counts at once, unless it may become a drag.
    pub(super) fn press(&mut self, app: &App, at: Point, now: Millis) -> Option<Input> {
        let may_click = self.double_click.allows(app, at, false, now);
        self.pressed_in = Some(app.situation());
        self.hold = None;
        if let Some(trace) = Trace::begin(app, at, 0) {
            self.hold = Some(Hold::Tracing(trace));
            return Some(Input::Point(at));
        }
        if let Some(zone) = app.click_zone(at) {
            self.hold = Some(Hold::Undecided { at, zone, may_click });
            return Some(Input::Point(at));
        }
        if !may_click {
            return None;
        }
        self.double_click.note_click(app, at, now);
        self.hold = Some(HeldButton::at(app, at, now).map_or(Hold::Clicked, Hold::Repeating));
        Some(Input::Click(at))
    }

    pub(super) fn motion(&mut self, app: &App, to: Point) -> Option<Input> {
        self.end_outdated_hold(app);
        // A release outside the window may never be reported.
        if !app.context().screen.inset(2).contains(to) {
            self.let_go();
        }
        let (from, is_first) = match &mut self.hold {
            Some(Hold::Undecided { zone, .. }) if zone.contains(to) => return None,
            Some(Hold::Undecided { at, .. }) => (*at, true),
            Some(Hold::Dragging { at }) => (*at, false),
            Some(Hold::Tracing(trace)) => {
                trace.move_to(to);
                return None;
            }
            Some(Hold::Repeating(button)) if !button.is_under(app, to) => {
                self.hold = Some(Hold::Clicked);
                return Some(Input::Point(to));
            }
            Some(Hold::Repeating(_) | Hold::Clicked) | None => return Some(Input::Point(to)),
        };
        self.hold = Some(Hold::Dragging { at: to });
        Some(Input::Drag(Drag { from, to, is_first }))
    }

    pub(super) fn release(&mut self, app: &App, now: Millis) -> Option<Input> {
        self.end_outdated_hold(app);
        match self.hold.take()? {
            Hold::Undecided { at, may_click: true, .. } => {
                self.double_click.note_click(app, at, now);
                return Some(Input::Click(at));
            }
            Hold::Clicked | Hold::Repeating(_) => self.double_click.note_release(now),
            Hold::Undecided { .. } | Hold::Dragging { .. } | Hold::Tracing(_) => {}
        }
        None
    }

    /// Forgets the press. Call this when its release may have been missed.
    pub(super) fn let_go(&mut self) {
        self.hold = None;
    }

    /// A press does nothing more once its round or dialog has gone, or the picture has changed size.
    fn end_outdated_hold(&mut self, app: &App) {
        let is_outdated = self.pressed_in != Some(app.situation());
        if is_outdated && !matches!(self.hold, Some(Hold::Clicked)) {
            self.let_go();
        }
    }

    /// Returns the next input that a held press owes: a step along its trace, or a repeat.
    pub(super) fn due_input(&mut self, app: &App, now: Millis) -> Option<Input> {
        self.end_outdated_hold(app);
        match self.hold.as_mut()? {
            Hold::Tracing(trace) => trace.next_step(app),
            Hold::Repeating(button) if now >= button.due_at => {
                let click = button.repeat(app, now);
                if click.is_none() {
                    self.hold = Some(Hold::Clicked);
                }
                click
            }
            _ => None,
        }
    }

    pub(super) fn due_at(&self) -> Option<Millis> {
        if let Some(Hold::Repeating(button)) = self.hold { Some(button.due_at) } else { None }
    }

    pub(super) fn wheel(&mut self, up: f32, point: Point, now: Millis) -> Option<Input> {
        if up == 0.0 || now < self.next_zoom_at {
            return None;
        }
        self.next_zoom_at = now + ZOOM_INTERVAL;
        Some(Input::Zoom(up.signum() as i32, point))
    }
}
