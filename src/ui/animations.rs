//! Animations. They trail the rules: each is a decoration of a state that has already changed.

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

/// For water to run through one cell.
const FLOW: Millis = 70;
/// For a piece to move by one cell.
const SHIFT: Millis = 120;
/// A result makes the board move aside, so it waits this long after the smiley has arrived.
const LAST_LOOK: Millis = 350;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Animation {
    /// The smiley's way, cell by cell.
    Glide(Vec<Cell>),
    Bump(Direction),
    Flash(Cell),
    Shift(Shift),
    /// A piece that has come onto a wheel.
    Turn(Cell),
    Drain(Cell),
    Ripen(Cell),
    Finale,
    Pop(Digit),
    Confetti(Cell),
    /// The stars of a round that the next has already replaced.
    Cheer(Score),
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
            Self::Shift(_) => SHIFT,
            Self::Ripen(_) => 480,
            Self::Finale => 8000,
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
    /// Each with the time at which it starts.
    running: Vec<(Animation, Millis)>,
    /// Where the smiley last walked.
    pub(crate) facing: Option<Direction>,
    pub(crate) now: Millis,
}

impl Animations {
    pub(crate) fn set_time(&mut self, now: Millis) {
        self.now = now;
        self.running.retain(|(kind, start)| now < start + kind.duration());
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.running.is_empty()
    }

    pub(crate) fn stop(&mut self) {
        self.running.clear();
    }

    /// Each effect with how far along it is: below 0 before it starts, and 1 at its end.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&Animation, f32)> {
        self.running
            .iter()
            .map(|(kind, start)| (kind, (self.now - start) as f32 / kind.duration() as f32))
    }

    pub(crate) fn progress(&self, wanted: &Animation) -> Option<f32> {
        self.iter().find(|(kind, _)| *kind == wanted).map(|(_, progress)| progress)
    }

    /// Starts the effects of one input. A new move cuts the last one's short.
    pub(crate) fn start(&mut self, events: &[Event]) {
        // A new board appears at once, so there is no way there to show.
        let is_cut = events.contains(&Event::SceneChanged);
        let way = if is_cut { Vec::new() } else { way(events) };
        let glide = if way.is_empty() { 0 } else { Animation::Glide(way.clone()).duration() };
        let arrival = |cell| {
            way.iter()
                .position(|&on| on == cell)
                .map_or(0, |at| glide * at as Millis / way.len() as Millis)
        };
        if is_cut {
            (self.running, self.facing) = (Vec::new(), None);
        }
        if !way.is_empty() {
            self.running.retain(|(kind, _)| {
                !matches!(kind, Animation::Shift(_) | Animation::Turn(_) | Animation::Cheer(_))
            });
        }
        // Water waits for the piece that brings it.
        let mut flow_begins = 0;
        let mut water_done = 0;
        for event in events {
            let (kind, delay) = match *event {
                Event::Stepped { from, to } if !is_cut => {
                    self.facing = from.toward(to);
                    continue;
                }
                Event::Bumped(direction) => {
                    self.facing = Some(direction);
                    (Animation::Bump(direction), 0)
                }
                Event::Took(digit, _) => (Animation::Pop(digit), arrival(digit.cell)),
                Event::Cleared(cell, score) => {
                    if is_cut {
                        self.begin(Animation::Cheer(score), 0);
                    }
                    (Animation::Confetti(cell), glide)
                }
                Event::Blocked(cell) => (Animation::Flash(cell), 0),
                Event::Shifted(shift) => {
                    flow_begins = SHIFT;
                    if shift.turns {
                        self.begin(Animation::Turn(shift.to), SHIFT);
                        flow_begins += SHIFT;
                    }
                    (Animation::Shift(shift), 0)
                }
                Event::Drained(cell) => (Animation::Drain(cell), 0),
                Event::Ripened(cell, depth) => {
                    (Animation::Ripen(cell), flow_begins + FLOW * Millis::from(depth + 1))
                }
                Event::Finale => (Animation::Finale, 0),
                Event::Laid(cell) => (Animation::Dust(cell), 0),
                Event::Watered(cell, depth) => {
                    water_done = water_done.max(FLOW * Millis::from(depth));
                    (Animation::Sprout(cell), flow_begins + FLOW * Millis::from(depth))
                }
                Event::QueueMoved => (Animation::QueueSlides, 0),
                Event::Spent => (Animation::CoinsOut, 0),
                Event::Won { coins } => (Animation::CoinsIn(coins), water_done),
                _ => continue,
            };
            self.begin(kind, delay);
        }
        let is_end =
            |event: &Event| matches!(event, Event::Cleared(..) | Event::Won { .. } | Event::Lost);
        if !is_cut && events.iter().any(is_end) {
            let delay = if way.is_empty() { 0 } else { glide + LAST_LOOK };
            self.begin(Animation::ResultSlides, delay);
        }
        if !way.is_empty() {
            self.running
                .retain(|(kind, _)| !matches!(kind, Animation::Glide(_) | Animation::Bump(_)));
            self.begin(Animation::Glide(way), 0);
        }
    }

    /// The same effect, if it is still running, starts over.
    fn begin(&mut self, kind: Animation, delay: Millis) {
        self.running.retain(|(running, _)| *running != kind);
        self.running.push((kind, self.now + delay));
    }
}

/// Every cell that the smiley crosses, slides included.
fn way(events: &[Event]) -> Vec<Cell> {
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

/// Fast at first, then slowing.
pub(crate) fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(2)
}

/// A ring of eight specks that fly apart and shrink.
pub(crate) fn burst(canvas: &mut Canvas, centre: Point, reach: i32, progress: f32, ink: Ink) {
    let size = if progress < 0.6 { 2 } else { 1 };
    for (x, y) in [(10, 0), (7, 7), (0, 10), (-7, 7), (-10, 0), (-7, -7), (0, -10), (7, -7)] {
        let at = centre
            .toward(centre.moved(x * reach / 10, y * reach / 10), 0.4 + 0.6 * ease_out(progress));
        canvas.fill(Rect::around(at, size, size), ink);
    }
}

/// Paper thrown up from a point, which falls within `room`.
pub(crate) fn confetti(canvas: &mut Canvas, from: Point, room: Rect, progress: f32) {
    const INKS: [Ink; 6] = [Ink::Yellow, Ink::Red, Ink::Water, Ink::Lime, Ink::Cream, Ink::Orange];
    for scrap in (0..90).filter(|_| progress >= 0.0) {
        let spread = |axis, reach: usize| (noise(scrap, axis) % (2 * reach)) as i32 - reach as i32;
        let thrown =
            from.toward(from.moved(spread(0, 260), spread(1, 170) - 110), ease_out(progress));
        let at = thrown.moved(0, (260.0 * progress * progress) as i32);
        let size = if progress < 0.75 { 6 } else { 3 };
        let tumble = (scrap + (progress * 12.0) as i32) % 2;
        let paper = Rect::around(at, size - tumble * size / 2, size / 2 + tumble * size / 2);
        canvas.fill(paper.overlap(room), INKS[scrap as usize % INKS.len()]);
    }
}
