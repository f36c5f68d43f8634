//! Turns fingers into taps, swipes, drags, long presses and pinches.

use super::message::Phase;
use crate::app::{App, Input};
use crate::base::geometry::{Drag, Point};
use crate::base::grid::Direction;
use crate::host::mouse::Mouse;
use crate::model::key::Key;
use crate::ui::animations::Millis;

// All distances are in pixels of the framebuffer.
/// A finger that strays no farther than this has tapped.
const TAP_SLOP: i32 = 10;
/// A swipe takes its first step once the finger has gone this far.
const SWIPE_DISTANCE: i32 = 18;
/// The finger must go this far in a new direction before the same swipe takes another step.
const TURN_DISTANCE: i32 = 40;
const LONG_PRESS: Millis = 550;
/// Two fingers zoom by a step when they are so many times farther apart, or nearer.
const PINCH_RATIO: f32 = 1.35;

#[derive(Clone, Copy, Default)]
enum Gesture {
    /// No finger is down, or the gesture has already had its effect.
    #[default]
    Idle,
    Holding {
        at: Point,
        since: Millis,
    },
    Swiping {
        from: Point,
        last: Option<Direction>,
    },
    Dragging {
        at: Point,
    },
    /// The finger moves where it can neither swipe nor drag, and so it acts as a hovering mouse.
    /// Over the canal this shows what a piece would do.
    Sliding {
        began: Point,
    },
    Pinching {
        spread: f32,
        middle: Point,
    },
}

#[derive(Default)]
pub(super) struct Touch {
    fingers: Vec<(i64, Point)>,
    gesture: Gesture,
}

fn distance(a: Point, b: Point) -> i32 {
    (a.x - b.x).abs().max((a.y - b.y).abs())
}

fn direction_from(a: Point, b: Point) -> Direction {
    let along = |direction: &Direction| {
        direction.offset().0 * (b.y - a.y) + direction.offset().1 * (b.x - a.x)
    };
    Direction::ALL.into_iter().max_by_key(along).unwrap_or(Direction::Up)
}

impl Touch {
    pub(super) fn handle(
        &mut self,
        phase: Phase,
        finger: i64,
        at: Point,
        app: &App,
        mouse: &mut Mouse,
        now: Millis,
    ) -> Vec<Input> {
        match (phase, self.fingers.iter().position(|&(other, _)| other == finger)) {
            (Phase::Down, None) => {
                self.fingers.push((finger, at));
                self.gesture = match self.pinch() {
                    Some((spread, middle)) => Gesture::Pinching { spread, middle },
                    None => Gesture::Holding { at, since: now },
                };
                if app.takes_swipe(at) { Vec::new() } else { vec![Input::Point(at)] }
            }
            (Phase::Move, Some(index)) => {
                self.fingers[index].1 = at;
                self.move_to(at, app)
            }
            (Phase::Up | Phase::Cancel, Some(index)) => {
                self.fingers.remove(index);
                let gesture = std::mem::take(&mut self.gesture);
                let mut inputs = Vec::new();
                if phase == Phase::Up
                    && let Some(tap) = tap_of(gesture, at, app)
                    && mouse.accepts_click(app, tap, now)
                {
                    inputs.push(Input::Click(tap));
                }
                // A finger that is lifted points at nothing.
                inputs.push(Input::Point(Point::new(-1, -1)));
                inputs
            }
            _ => Vec::new(),
        }
    }

    /// Returns how far apart the first two fingers are, and the point between them.
    fn pinch(&self) -> Option<(f32, Point)> {
        let [(_, a), (_, b), ..] = self.fingers[..] else { return None };
        let spread = f32::hypot((a.x - b.x) as f32, (a.y - b.y) as f32);
        Some((spread, a.lerp(b, 0.5)))
    }

    fn move_to(&mut self, to: Point, app: &App) -> Vec<Input> {
        match self.gesture {
            Gesture::Holding { at, .. } if distance(at, to) > TAP_SLOP => {
                self.start_moving(at, to, app)
            }
            Gesture::Idle | Gesture::Holding { .. } => Vec::new(),
            Gesture::Swiping { from, last } => self.swipe(from, to, last, app),
            Gesture::Dragging { at } => {
                self.gesture = Gesture::Dragging { at: to };
                vec![Input::Drag(Drag { from: at, to, is_first: false })]
            }
            Gesture::Sliding { .. } => vec![Input::Point(to)],
            Gesture::Pinching { spread, middle } => {
                let (new_spread, new_middle) = self.pinch().unwrap_or((spread, middle));
                let steps = if new_spread > spread * PINCH_RATIO {
                    1
                } else if new_spread < spread / PINCH_RATIO {
                    -1
                } else {
                    0
                };
                self.gesture = Gesture::Pinching {
                    spread: if steps == 0 { spread } else { new_spread },
                    middle: new_middle,
                };
                let pan = Input::Pan(Drag { from: middle, to: new_middle, is_first: false });
                if steps == 0 { vec![pan] } else { vec![pan, Input::Zoom(steps, new_middle)] }
            }
        }
    }

    fn start_moving(&mut self, from: Point, to: Point, app: &App) -> Vec<Input> {
        if app.takes_swipe(from) {
            self.gesture = Gesture::Swiping { from, last: None };
        } else if app.click_zone(from).is_some() {
            self.gesture = Gesture::Dragging { at: to };
            return vec![Input::Drag(Drag { from, to, is_first: true })];
        } else {
            self.gesture = Gesture::Sliding { began: from };
        }
        self.move_to(to, app)
    }

    /// However long it is, a straight swipe is one step.
    fn swipe(&mut self, from: Point, to: Point, last: Option<Direction>, app: &App) -> Vec<Input> {
        let direction = direction_from(from, to);
        let is_straight_on = last == Some(direction);
        let needed = if last.is_none() { SWIPE_DISTANCE } else { TURN_DISTANCE };
        let is_step = !is_straight_on && distance(from, to) >= needed;
        if is_step || is_straight_on {
            self.gesture = Gesture::Swiping { from: to, last: Some(direction) };
        }
        if is_step && !app.is_in_menu() {
            vec![Input::Key(Key::Arrow(direction))]
        } else {
            Vec::new()
        }
    }

    /// Returns when the finger that is down will become a long press, which acts as a right click.
    /// On a button, or on a board that takes swipes, a long press is only a slow tap.
    pub(super) fn long_press_at(&self, app: &App) -> Option<Millis> {
        let Gesture::Holding { at, since } = self.gesture else { return None };
        (app.is_on_board(at) && !app.takes_swipe(at)).then_some(since + LONG_PRESS)
    }

    pub(super) fn long_press(&mut self, app: &App, now: Millis) -> Option<Input> {
        if now < self.long_press_at(app)? {
            return None;
        }
        if let Gesture::Holding { at, .. } = std::mem::take(&mut self.gesture) {
            Some(Input::RightClick(at))
        } else {
            None
        }
    }
}

/// Returns where a lifted finger has tapped, or `None` if its gesture was not a tap.
fn tap_of(gesture: Gesture, lifted_at: Point, app: &App) -> Option<Point> {
    match gesture {
        Gesture::Holding { at, .. } | Gesture::Swiping { from: at, last: None } => Some(at),
        Gesture::Sliding { began } => {
            let is_still_on_button = app.button_at(began)?.is_hit(lifted_at);
            is_still_on_button.then_some(began)
        }
        _ => None,
    }
}
