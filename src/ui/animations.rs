//! Animations. The rules never wait for them: each decorates a state that has already changed.

use super::canvas::Canvas;
use super::palette::Ink;
use super::widgets::noise;
use crate::base::geometry::{Point, Rect};
use crate::base::grid::{Cell, Direction};
use crate::model::event::Event;
use crate::model::score::Score;
use crate::rules::harvest::step::Shift;
use crate::rules::maze::Digit;

pub(crate) type Millis = i64;

/// How long water takes to run through one cell.
const FLOW_PER_CELL: Millis = 70;
/// How long a Harvest piece takes to move by one cell.
const SHIFT_DURATION: Millis = 120;
/// The result card pushes the board aside, so it waits this long after the smiley has arrived.
const RESULT_DELAY: Millis = 350;
/// The end of a chapter waits this long, so that the field is seen to bloom first.
const BLOOM_DURATION: Millis = 1200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Animation {
    /// The smiley moves through these cells.
    Glide(Vec<Cell>),
    Bump(Direction),
    /// The cell that blocked a step lights up.
    Flash(Cell),
    Shift(Shift),
    /// The piece that has come onto the wheel in this cell turns.
    Turn(Cell),
    Drain(Cell),
    Ripen(Cell),
    /// The weed in this cell shoots up.
    Grow(Cell),
    /// The bars of the gate in this cell rise or sink.
    GateMoves(Cell),
    Finale,
    Weather,
    ChapterEnds,
    /// Fields of the valley bloom, and their water runs on.
    Flourish,
    Hop,
    /// A digit that was taken disappears.
    Pop(Digit),
    Confetti(Cell),
    /// The stars of a finished round show over the next round, which has already begun.
    Cheer(Score),
    /// Dust rises where a piece was laid.
    Dust(Cell),
    /// Water has reached a cell, and its crops come up.
    Sprout(Cell),
    QueueSlides,
    CoinsIn(u32),
    CoinsOut,
    ResultSlides,
}

impl Animation {
    fn duration(&self) -> Millis {
        match self {
            Self::Glide(cells) => (40 + 30 * (cells.len() as Millis - 1)).min(450),
            Self::Bump(_) | Self::Drain(_) | Self::Turn(_) => 260,
            Self::Shift(_) => SHIFT_DURATION,
            Self::Ripen(_) | Self::Grow(_) => 480,
            Self::GateMoves(_) => 220,
            Self::Finale => 8000,
            Self::Weather => 6000,
            Self::ChapterEnds => 4000,
            Self::Flourish => 1800,
            Self::Hop => 160,
            Self::Cheer(_) => 2000,
            Self::Flash(_) | Self::Pop(_) | Self::Sprout(_) | Self::CoinsOut => 360,
            Self::Confetti(_) | Self::CoinsIn(_) => 1200,
            Self::Dust(_) | Self::ResultSlides => 200,
            Self::QueueSlides => 130,
        }
    }
}

#[derive(Default)]
pub(crate) struct Animations {
    /// Each animation with the time at which it starts, which may lie in the future.
    running: Vec<(Animation, Millis)>,
    /// The direction of the smiley's last step, in which it looks.
    pub(crate) facing: Option<Direction>,
    pub(crate) now: Millis,
}

impl Animations {
    /// Moves the clock on, and drops the animations that have ended.
    pub(crate) fn set_time(&mut self, now: Millis) {
        self.now = now;
        self.running.retain(|(animation, start)| now < start + animation.duration());
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.running.is_empty()
    }

    pub(crate) fn stop(&mut self) {
        self.running.clear();
    }

    pub(crate) fn cut_short(&mut self, unwanted: &Animation) {
        self.running.retain(|(animation, _)| animation != unwanted);
    }

    /// Each animation with its progress, which is negative before it starts and 1 at its end.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&Animation, f32)> {
        self.running.iter().map(|(animation, start)| {
            (animation, (self.now - start) as f32 / animation.duration() as f32)
        })
    }

    pub(crate) fn progress(&self, wanted: &Animation) -> Option<f32> {
        self.iter().find(|(animation, _)| *animation == wanted).map(|(_, progress)| progress)
    }

    /// Starts the animations for the events of one input. A new move cuts those of the last short.
    pub(crate) fn start(&mut self, events: &[Event]) {
        // A new board appears at once, so the steps that led to it are not shown.
        let is_new_scene = events.contains(&Event::SceneChanged);
        let path = if is_new_scene { Vec::new() } else { cells_crossed(events) };
        let glide_duration =
            if path.is_empty() { 0 } else { Animation::Glide(path.clone()).duration() };
        // How long the gliding smiley takes to reach a cell.
        let arrival = |cell| match path.iter().position(|&on_path| on_path == cell) {
            Some(index) => glide_duration * index as Millis / path.len() as Millis,
            None => 0,
        };
        if is_new_scene {
            // An undo must not switch the rain off.
            self.running.retain(|(animation, _)| *animation == Animation::Weather);
            self.facing = None;
        }
        if !path.is_empty() {
            self.running.retain(|(animation, _)| {
                !matches!(animation, Animation::Shift(_) | Animation::Turn(_) | Animation::Cheer(_))
            });
        }
        // Water waits for the piece that brings it.
        let mut flow_begins = 0;
        // The coins of a win wait until the water has reached the farthest cell.
        let mut water_done = 0;
        for event in events {
            let (animation, delay) = match *event {
                Event::Stepped { from, to } if !is_new_scene => {
                    self.facing = from.toward(to);
                    continue;
                }
                Event::Bumped(direction) => {
                    self.facing = Some(direction);
                    (Animation::Bump(direction), 0)
                }
                Event::Took(digit, _) => (Animation::Pop(digit), arrival(digit.cell)),
                Event::Cleared(cell, score) => {
                    if is_new_scene {
                        self.begin(Animation::Cheer(score), 0);
                    }
                    (Animation::Confetti(cell), glide_duration)
                }
                Event::Blocked(cell) => (Animation::Flash(cell), 0),
                Event::Shifted(shift) => {
                    flow_begins = SHIFT_DURATION;
                    if shift.turns {
                        self.begin(Animation::Turn(shift.to), SHIFT_DURATION);
                        flow_begins += SHIFT_DURATION;
                    }
                    (Animation::Shift(shift), 0)
                }
                Event::Drained(cell) => (Animation::Drain(cell), 0),
                Event::Ripened(cell, depth) => {
                    (Animation::Ripen(cell), flow_begins + FLOW_PER_CELL * Millis::from(depth + 1))
                }
                Event::Grew(cell, depth) => {
                    (Animation::Grow(cell), flow_begins + FLOW_PER_CELL * Millis::from(depth + 1))
                }
                Event::GateOpened(cell, depth) => {
                    (Animation::GateMoves(cell), flow_begins + FLOW_PER_CELL * Millis::from(depth))
                }
                Event::GateShut(cell) => (Animation::GateMoves(cell), glide_duration),
                Event::Finale => (Animation::Finale, 0),
                Event::Flourished => (Animation::Flourish, 0),
                Event::Hopped => (Animation::Hop, 0),
                Event::Arrived => (Animation::Weather, 0),
                Event::ChapterFinished => (Animation::ChapterEnds, glide_duration + BLOOM_DURATION),
                Event::Laid(cell) => (Animation::Dust(cell), 0),
                Event::Watered(cell, depth) => {
                    water_done = water_done.max(FLOW_PER_CELL * Millis::from(depth));
                    (Animation::Sprout(cell), flow_begins + FLOW_PER_CELL * Millis::from(depth))
                }
                Event::QueueMoved => (Animation::QueueSlides, 0),
                Event::Spent => (Animation::CoinsOut, 0),
                Event::Won { coins } => (Animation::CoinsIn(coins), water_done),
                _ => continue,
            };
            self.begin(animation, delay);
        }
        let is_end =
            |event: &Event| matches!(event, Event::Cleared(..) | Event::Won { .. } | Event::Lost);
        if !is_new_scene && events.iter().any(is_end) {
            let delay = if path.is_empty() { 0 } else { glide_duration + RESULT_DELAY };
            self.begin(Animation::ResultSlides, delay);
        }
        if !path.is_empty() {
            self.running.retain(|(animation, _)| {
                !matches!(animation, Animation::Glide(_) | Animation::Bump(_))
            });
            self.begin(Animation::Glide(path), 0);
        }
    }

    /// Schedules an animation. If the same one is still running, it starts over.
    fn begin(&mut self, animation: Animation, delay: Millis) {
        self.cut_short(&animation);
        self.running.push((animation, self.now + delay));
    }
}

/// Every cell that the smiley crosses, slides included.
fn cells_crossed(events: &[Event]) -> Vec<Cell> {
    let mut cells = Vec::new();
    for event in events {
        if let Event::Stepped { mut from, to } = *event {
            if cells.is_empty() {
                cells.push(from);
            }
            while let Some(direction) = from.toward(to) {
                from = from.beside(direction);
                cells.push(from);
            }
        }
    }
    cells
}

/// An easing curve from 0 to 1, which is fast at first and then slows.
pub(crate) fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(2)
}

/// Draws a ring of eight specks that fly apart, up to `radius` from the centre, and shrink.
pub(crate) fn burst(canvas: &mut Canvas, centre: Point, radius: i32, progress: f32, ink: Ink) {
    let size = if progress < 0.6 { 2 } else { 1 };
    // Each pair is a point on the unit circle, in tenths.
    for (x, y) in [(10, 0), (7, 7), (0, 10), (-7, 7), (-10, 0), (-7, -7), (0, -10), (7, -7)] {
        let end = centre.moved(x * radius / 10, y * radius / 10);
        let at = centre.lerp(end, 0.4 + 0.6 * ease_out(progress));
        canvas.fill(Rect::around(at, size, size), ink);
    }
}

/// Draws scraps of paper that are thrown up from a point and fall, clipped to `room`.
pub(crate) fn confetti(canvas: &mut Canvas, from: Point, room: Rect, progress: f32) {
    const INKS: [Ink; 6] = [Ink::Yellow, Ink::Red, Ink::Water, Ink::Lime, Ink::Cream, Ink::Orange];
    const SCRAPS: i32 = 90;
    if progress < 0.0 {
        return;
    }
    for scrap in 0..SCRAPS {
        let spread =
            |axis, radius: usize| (noise(scrap, axis) % (2 * radius)) as i32 - radius as i32;
        let target = from.moved(spread(0, 260), spread(1, 170) - 110);
        let fall = (260.0 * progress * progress) as i32;
        let at = from.lerp(target, ease_out(progress)).moved(0, fall);
        let size = if progress < 0.75 { 6 } else { 3 };
        // A scrap seems to tumble by being wide and tall in turn.
        let tumble = (scrap + (progress * 12.0) as i32) % 2;
        let paper = Rect::around(at, size - tumble * size / 2, size / 2 + tumble * size / 2);
        canvas.fill(paper.intersection(room), INKS[scrap as usize % INKS.len()]);
    }
}
