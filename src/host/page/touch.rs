//! Turns fingers into taps, swipes, traces, drags, long presses and pinches.

use super::message::Phase;
use super::swipe::{SWIPE_DISTANCE, Swipe};
use crate::app::pointing::Situation;
use crate::app::{App, Input};
use crate::base::geometry::{Drag, Point};
use crate::base::grid::Direction;
use crate::host::double_click::DoubleClickGuard;
use crate::host::held_button::HeldButton;
use crate::host::trace::{Trace, direction_from, distance};
use crate::model::event::Event;
use crate::model::key::Key;
use crate::ui::animations::Millis;

// All distances are in pixels of the framebuffer.
/// A finger that strays no farther than this has tapped.
const TAP_SLOP: i32 = 10;
/// A finger that lands this near to the smiley's middle is on it, however small the cells are.
const SMILEY_REACH: i32 = 14;
const LONG_PRESS: Millis = 550;
/// Two fingers zoom by a step when they are so many times farther apart, or nearer.
const PINCH_RATIO: f32 = 1.35;

#[derive(Clone, Copy, Default)]
enum Gesture {
    /// No finger is down, or the gesture has already had its effect.
    #[default]
    Idle,
    /// The finger has not moved yet. It may be about to tap.
    Resting {
        since: Millis,
    },
    /// The finger has rested long enough to act as a right click. It may still go on to drag.
    LongPressed {
        has_changed_board: bool,
    },
    Repeating(HeldButton),
    Swiping(Swipe),
    /// The finger has set off from the smiley, which follows once that is more than a flick.
    Tracing {
        trace: Trace,
        is_followed: bool,
    },
    Dragging {
        at: Point,
    },
    /// The finger moves where it can neither swipe nor drag, and so it acts as a hovering mouse.
    /// Over the canal this shows what a piece would do.
    Sliding,
    Pinching {
        spread: f32,
        middle: Point,
    },
}

#[derive(Default)]
pub(super) struct Touch {
    fingers: Vec<(i64, Point)>,
    gesture: Gesture,
    /// Where the gesture began.
    start: Point,
    began_in: Option<Situation>,
    double_tap: DoubleClickGuard,
    may_tap: bool,
}

impl Touch {
    pub(super) fn handle(
        &mut self,
        phase: Phase,
        finger: i64,
        at: Point,
        app: &App,
        now: Millis,
    ) -> Vec<Input> {
        self.end_outdated_gesture(app);
        match (phase, self.fingers.iter().position(|&(other, _)| other == finger)) {
            (Phase::Down, None) => {
                self.fingers.push((finger, at));
                self.begin(at, app, now);
                if app.takes_swipe(at) { Vec::new() } else { vec![Input::Point(at)] }
            }
            (Phase::Move, Some(index)) if self.fingers[index].1 != at => {
                self.fingers[index].1 = at;
                self.move_to(at, app, now)
            }
            (Phase::Up | Phase::Cancel, Some(index)) => {
                self.fingers.remove(index);
                let last = if phase == Phase::Up { self.lift(at, app, now) } else { None };
                self.gesture = Gesture::Idle;
                // A finger that is lifted points at nothing.
                last.into_iter().chain([Input::Point(Point::new(-1, -1))]).collect()
            }
            _ => Vec::new(),
        }
    }

    fn begin(&mut self, at: Point, app: &App, now: Millis) {
        self.start = at;
        self.began_in = Some(app.situation());
        self.may_tap = self.double_tap.allows(app, at, true, now);
        self.gesture = match self.pinch() {
            Some((spread, middle)) => Gesture::Pinching { spread, middle },
            None => Gesture::Resting { since: now },
        };
    }

    /// A finger does nothing more once its round or dialog has gone, or the phone has been turned.
    fn end_outdated_gesture(&mut self, app: &App) {
        if self.began_in != Some(app.situation()) {
            self.gesture = Gesture::Idle;
        }
    }

    /// Returns how far apart the first two fingers are, and the point between them.
    fn pinch(&self) -> Option<(f32, Point)> {
        let [(_, a), (_, b), ..] = self.fingers[..] else { return None };
        let spread = f32::hypot((a.x - b.x) as f32, (a.y - b.y) as f32);
        Some((spread, a.lerp(b, 0.5)))
    }

    fn move_to(&mut self, to: Point, app: &App, now: Millis) -> Vec<Input> {
        let travel = distance(self.start, to);
        match self.gesture {
            Gesture::Resting { .. } if travel > TAP_SLOP => self.start_moving(to, app, now),
            Gesture::LongPressed { has_changed_board } if self.has_left_cell(to, app) => {
                // The rest was only a pause before a drag, so what it has done is taken back.
                let undo = has_changed_board.then_some(Input::Key(Key::Undo));
                undo.into_iter().chain(self.start_moving(to, app, now)).collect()
            }
            _ => self.go_on(to, app, now),
        }
    }

    fn has_left_cell(&self, to: Point, app: &App) -> bool {
        let is_in_cell = app.click_zone(self.start).is_some_and(|zone| zone.contains(to));
        !is_in_cell && distance(self.start, to) >= SWIPE_DISTANCE
    }

    fn start_moving(&mut self, to: Point, app: &App, now: Millis) -> Vec<Input> {
        let from = self.start;
        self.gesture = if let Some(trace) = Trace::begin(app, from, SMILEY_REACH) {
            Gesture::Tracing { trace, is_followed: false }
        } else if app.takes_swipe(from) {
            Gesture::Swiping(Swipe::new(from, now))
        } else if app.click_zone(from).is_some() {
            self.gesture = Gesture::Dragging { at: to };
            return vec![Input::Drag(Drag { from, to, is_first: true })];
        } else {
            Gesture::Sliding
        };
        self.go_on(to, app, now)
    }

    /// Carries a motion into the gesture that is under way.
    fn go_on(&mut self, to: Point, app: &App, now: Millis) -> Vec<Input> {
        match &mut self.gesture {
            Gesture::Idle | Gesture::Resting { .. } | Gesture::LongPressed { .. } => {}
            Gesture::Repeating(button) => {
                if !button.is_under(app, to) {
                    self.gesture = Gesture::Idle;
                }
            }
            Gesture::Swiping(swipe) => return Vec::from_iter(swipe.move_to(to, app, now)),
            Gesture::Tracing { trace, is_followed } => {
                *is_followed |= distance(self.start, to) >= SWIPE_DISTANCE;
                if *is_followed {
                    trace.move_to(to);
                }
            }
            Gesture::Dragging { at } => {
                let from = std::mem::replace(at, to);
                return vec![Input::Drag(Drag { from, to, is_first: false })];
            }
            Gesture::Sliding => return vec![Input::Point(to)],
            &mut Gesture::Pinching { spread, middle } => return self.zoom_and_pan(spread, middle),
        }
        Vec::new()
    }

    fn zoom_and_pan(&mut self, spread: f32, middle: Point) -> Vec<Input> {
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

    /// Returns what the gesture does as its finger is lifted: a tap, a flick's step or a new page.
    fn lift(&mut self, at: Point, app: &App, now: Millis) -> Option<Input> {
        let flick = (distance(self.start, at) > TAP_SLOP).then(|| direction_from(self.start, at));
        let step = flick.map(|direction| Input::Key(Key::Arrow(direction)));
        match self.gesture {
            Gesture::Resting { .. } => self.tap(app, now),
            Gesture::Swiping(swipe) if !swipe.has_stepped() => step,
            Gesture::Tracing { trace, .. } if !trace.has_stepped() => step,
            Gesture::Sliding if app.is_in_menu() => {
                let is_forward = matches!(flick?, Direction::Left | Direction::Up);
                Some(Input::Click(app.page_button(is_forward)?.rect.centre()))
            }
            Gesture::Sliding if app.button_at(self.start)?.is_hit(at) => self.tap(app, now),
            _ => None,
        }
    }

    fn tap(&mut self, app: &App, now: Millis) -> Option<Input> {
        if !self.may_tap {
            return None;
        }
        self.double_tap.note_click(app, self.start, now);
        Some(Input::Click(self.start))
    }

    /// When the finger next does something by staying where it is. On most buttons, and on a board
    /// that takes swipes, a long press is only a slow tap.
    pub(super) fn due_at(&self, app: &App) -> Option<Millis> {
        match self.gesture {
            Gesture::Resting { since } => {
                if let Some(button) = HeldButton::at(app, self.start, since) {
                    return Some(button.due_at);
                }
                let takes_long_press = app.is_on_board(self.start) && !app.takes_swipe(self.start);
                takes_long_press.then_some(since + LONG_PRESS)
            }
            Gesture::Repeating(button) => Some(button.due_at),
            Gesture::Swiping(swipe) => app.smiley().map(|_| swipe.due_at),
            _ => None,
        }
    }

    /// Returns the next input that the finger owes: a step, a repeat or a long press.
    pub(super) fn due_input(&mut self, app: &App, now: Millis) -> Option<Input> {
        self.end_outdated_gesture(app);
        if let Gesture::Tracing { trace, .. } = &mut self.gesture {
            return trace.next_step(app);
        }
        if now < self.due_at(app)? {
            return None;
        }
        let mut button = match &mut self.gesture {
            Gesture::Swiping(swipe) => return swipe.walk_on(app, now),
            Gesture::Repeating(button) => *button,
            _ => match HeldButton::at(app, self.start, now) {
                Some(button) => button,
                None => {
                    self.gesture = Gesture::LongPressed { has_changed_board: false };
                    return Some(Input::RightClick(self.start));
                }
            },
        };
        let click = button.repeat(app, now);
        self.gesture = if click.is_some() { Gesture::Repeating(button) } else { Gesture::Idle };
        click
    }

    /// Call this with the events of each input that [`Self::due_input`] has given.
    pub(super) fn observe(&mut self, events: &[Event]) {
        if let Gesture::LongPressed { has_changed_board } = &mut self.gesture {
            *has_changed_board =
                events.iter().any(|event| matches!(event, Event::Laid(_) | Event::Lifted));
        }
    }
}
