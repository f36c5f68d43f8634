//! Turns fingers into taps, swipes, drags, long presses and pinches.

use super::message::Phase;
use crate::app::{App, Input};
use crate::base::geometry::{Drag, Point};
use crate::base::grid::Direction;
use crate::host::mouse::Mouse;
use crate::model::key::Key;
use crate::ui::animations::Millis;

/// In pixels of the framebuffer. A finger that strays less has tapped.
const SLOP: i32 = 10;
const SWIPE: i32 = 18;
/// How far the finger must go a new way before the same stroke takes another step.
const TURN: i32 = 40;
const LONG_PRESS: Millis = 550;
/// Two fingers zoom by a step when they are so many times farther apart, or nearer.
const PINCH: f32 = 1.35;

#[derive(Clone, Copy, Default)]
enum Gesture {
    /// None, or one that has done all it does.
    #[default]
    Over,
    Resting {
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

fn way_from(a: Point, b: Point) -> Direction {
    let along = |way: &Direction| way.offset().0 * (b.y - a.y) + way.offset().1 * (b.x - a.x);
    Direction::ALL.into_iter().max_by_key(along).unwrap_or(Direction::Up)
}

impl Touch {
    pub(super) fn take(
        &mut self,
        phase: Phase,
        (finger, at): (i64, Point),
        app: &App,
        mouse: &mut Mouse,
        now: Millis,
    ) -> Vec<Input> {
        match (phase, self.fingers.iter().position(|&(other, _)| other == finger)) {
            (Phase::Down, None) => {
                self.fingers.push((finger, at));
                self.gesture =
                    self.pinch().map_or(Gesture::Resting { at, since: now }, |(spread, middle)| {
                        Gesture::Pinching { spread, middle }
                    });
                if app.takes_swipe(at) { Vec::new() } else { vec![Input::Point(at)] }
            }
            (Phase::Move, Some(index)) => {
                self.fingers[index].1 = at;
                self.follow(at, app)
            }
            (Phase::Up | Phase::Cancel, Some(index)) => {
                self.fingers.remove(index);
                let gesture = std::mem::take(&mut self.gesture);
                let tap = tap_of(gesture, at, app)
                    .filter(|&tap| phase == Phase::Up && mouse.is_meant(app, tap, now));
                // A finger that is lifted points at nothing.
                tap.map(Input::Click)
                    .into_iter()
                    .chain([Input::Point(Point::new(-1, -1))])
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    /// How far apart the first two fingers are, and the point between them.
    fn pinch(&self) -> Option<(f32, Point)> {
        let [(_, a), (_, b), ..] = self.fingers[..] else { return None };
        Some((((a.x - b.x) as f32).hypot((a.y - b.y) as f32), a.toward(b, 0.5)))
    }

    fn follow(&mut self, to: Point, app: &App) -> Vec<Input> {
        match self.gesture {
            Gesture::Resting { at, .. } if distance(at, to) > SLOP => self.set_off(at, to, app),
            Gesture::Over | Gesture::Resting { .. } => Vec::new(),
            Gesture::Swiping { from, last } => self.swipe(from, to, last, app),
            Gesture::Dragging { at } => {
                self.gesture = Gesture::Dragging { at: to };
                vec![Input::Drag(Drag { from: at, to, is_first: false })]
            }
            Gesture::Sliding { .. } => vec![Input::Point(to)],
            Gesture::Pinching { spread, middle } => {
                let (new_spread, new_middle) = self.pinch().unwrap_or((spread, middle));
                let steps =
                    i32::from(new_spread > spread * PINCH) - i32::from(new_spread < spread / PINCH);
                self.gesture = Gesture::Pinching {
                    spread: if steps == 0 { spread } else { new_spread },
                    middle: new_middle,
                };
                let pan = Input::Pan(Drag { from: middle, to: new_middle, is_first: false });
                [pan]
                    .into_iter()
                    .chain((steps != 0).then_some(Input::Zoom(steps, new_middle)))
                    .collect()
            }
        }
    }

    fn set_off(&mut self, from: Point, to: Point, app: &App) -> Vec<Input> {
        if app.takes_swipe(from) {
            self.gesture = Gesture::Swiping { from, last: None };
        } else if app.click_zone(from).is_some() {
            self.gesture = Gesture::Dragging { at: to };
            return vec![Input::Drag(Drag { from, to, is_first: true })];
        } else {
            self.gesture = Gesture::Sliding { began: from };
        }
        self.follow(to, app)
    }

    /// However long it is, a straight swipe is one step.
    fn swipe(&mut self, from: Point, to: Point, last: Option<Direction>, app: &App) -> Vec<Input> {
        let way = way_from(from, to);
        let is_step =
            last != Some(way) && distance(from, to) >= if last.is_none() { SWIPE } else { TURN };
        if is_step || last == Some(way) {
            self.gesture = Gesture::Swiping { from: to, last: Some(way) };
        }
        (is_step && !app.is_in_menu()).then_some(Input::Key(Key::Arrow(way))).into_iter().collect()
    }

    /// On a button, or where the smiley walks, it is only a slow tap. In Classic Canal it only looks.
    pub(super) fn long_press_at(&self, app: &App) -> Option<Millis> {
        let Gesture::Resting { at, since } = self.gesture else { return None };
        (app.is_on_board(at) && !app.takes_swipe(at)).then_some(since + LONG_PRESS)
    }

    pub(super) fn long_press(&mut self, app: &App, now: Millis) -> Option<Input> {
        self.long_press_at(app).filter(|&due| now >= due)?;
        if let Gesture::Resting { at, .. } = std::mem::take(&mut self.gesture) {
            Some(Input::RightClick(at))
        } else {
            None
        }
    }
}

/// Where a finger that is lifted has tapped, if it has.
fn tap_of(gesture: Gesture, lifted_at: Point, app: &App) -> Option<Point> {
    match gesture {
        Gesture::Resting { at, .. } | Gesture::Swiping { from: at, last: None } => Some(at),
        Gesture::Sliding { began } => {
            app.button_at(began).filter(|button| button.is_hit(lifted_at)).map(|_| began)
        }
        _ => None,
    }
}
