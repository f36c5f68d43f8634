//! The two games that play themselves on the title screen: the solver and the coach at work.

use crate::base::grid::Cell;
use crate::rules::canal::classic::{Classic, PieceSource, SIZE};
use crate::rules::canal::coach::{Effort, advise};
use crate::rules::maze::solve::solve;
use crate::rules::maze::{Maze, Walk, classic};
use crate::screens::field::state::watering;
use crate::ui::animations::{Animations, Millis};

/// Chosen because its canal gets water early.
const SEED: u64 = 126;
const PLAYING: Millis = 6000;
/// The finished boards stay at least this long.
const SHOWING: Millis = 1500;
/// Another round begins only this soon after an input, so the screen is still within ten seconds.
const ENCORE_WITHIN: Millis = 2000;

pub(super) struct Demo {
    /// `None` until the title screen is first seen.
    began: Option<Millis>,
    pub(super) maze: Maze,
    /// Each cell of the best route.
    pub(super) stops: Vec<Cell>,
    /// How much of the round has been played, from 0 to 1.
    pub(super) progress: f32,
    pub(super) canal: Classic,
    pub(super) animations: Animations,
}

impl Default for Demo {
    fn default() -> Self {
        Self::of_round(1, None)
    }
}

impl Demo {
    fn of_round(round: u32, began: Option<Millis>) -> Self {
        let maze = classic::maze(SEED, round);
        let walk = Walk::new(&maze);
        let stops =
            walk.stops(&maze, &solve(&maze, &walk).map(|best| best.route).unwrap_or_default());
        let canal = Classic::new(PieceSource::new(SEED, round), 0);
        Self { began, maze, stops, progress: 0.0, canal, animations: Animations::default() }
    }

    fn is_over(&self, now: Millis) -> bool {
        self.began.is_some_and(|began| now >= began + PLAYING + SHOWING)
    }

    pub(super) fn is_running(&self, now: Millis, last_input: Millis) -> bool {
        !self.is_over(now) || now < last_input + ENCORE_WITHIN
    }

    /// With `is_still` it shows the finished boards and nothing moves.
    pub(super) fn advance(&mut self, now: Millis, last_input: Millis, is_still: bool) {
        if !is_still && self.is_over(now) && self.is_running(now, last_input) {
            *self = Self::of_round(self.canal.source.round + 1, Some(now));
        }
        let played = now - *self.began.get_or_insert(now);
        self.progress =
            if is_still { 1.0 } else { (played as f32 / PLAYING as f32).clamp(self.progress, 1.0) };
        self.animations.set_time(now);
        let still_empty = ((1.0 - self.progress) * SIZE.area() as f32).ceil() as usize;
        let water = self.canal.field.water();
        while self.canal.field.empty_cells().count() > still_empty
            && let Some(advice) =
                advise(&self.canal.field, self.canal.queue, self.canal.coins, Effort::Glance)
            && self.canal.apply(advice.next_move).is_ok()
        {}
        if !is_still {
            self.animations.start(&watering(&water, &self.canal.field));
        }
    }
}
