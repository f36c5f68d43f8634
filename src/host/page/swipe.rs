//! Turns a finger that moves over a maze or a field, away from the smiley, into steps.

use crate::app::{App, Input};
use crate::base::geometry::Point;
use crate::base::grid::Direction;
use crate::host::keyboard::REPEAT_INTERVAL;
use crate::host::trace::{direction_from, distance};
use crate::model::key::Key;
use crate::ui::animations::Millis;

// All distances are in pixels of the framebuffer.
/// A swipe takes its first step once the finger has gone this far, or else when it is lifted.
pub(super) const SWIPE_DISTANCE: i32 = 20;
/// The finger must go this far in a new direction before the same swipe takes another step.
const TURN_DISTANCE: i32 = 40;
/// A finger that strays no farther than this is at rest.
const REST_SLOP: i32 = 3;

#[derive(Clone, Copy)]
pub(super) struct Swipe {
    /// Where the swipe began, or where it last went straight on.
    from: Point,
    rests_at: Point,
    /// The direction of the last step.
    last: Option<Direction>,
    is_walking: bool,
    /// When a finger that stays at rest takes its next step.
    pub(super) due_at: Millis,
}

fn step(direction: Direction) -> Input {
    Input::Key(Key::Arrow(direction))
}

impl Swipe {
    pub(super) fn new(from: Point, now: Millis) -> Self {
        Self { from, rests_at: from, last: None, is_walking: false, due_at: now }
    }

    /// However long or slow it is, a straight swipe is one step until the finger comes to rest.
    pub(super) fn move_to(&mut self, to: Point, app: &App, now: Millis) -> Option<Input> {
        if distance(self.rests_at, to) > REST_SLOP && !self.is_walking {
            self.rests_at = to;
            self.due_at = now + Millis::from(app.progress.settings.repeat_delay);
        }
        let direction = direction_from(self.from, to);
        if self.last == Some(direction) {
            self.from = to;
            return None;
        }
        let needed = if self.last.is_none() { SWIPE_DISTANCE } else { TURN_DISTANCE };
        if distance(self.from, to) < needed {
            return None;
        }
        self.from = to;
        self.last = Some(direction);
        Some(step(direction))
    }

    pub(super) fn has_stepped(&self) -> bool {
        self.last.is_some()
    }

    /// Takes a step as a held key does, so it waits at a wall and moves no piece.
    pub(super) fn walk_on(&mut self, app: &App, now: Millis) -> Option<Input> {
        let direction = *self.last.get_or_insert(direction_from(self.from, self.rests_at));
        self.is_walking = true;
        self.due_at = now + REPEAT_INTERVAL;
        (!app.is_blocked(direction)).then(|| step(direction))
    }
}
