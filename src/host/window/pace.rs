//! Decides whether a frame is shown at once, and if not, how long the loop may sleep first.
//!
//! A frame reaches the screen only after the loop's pass is over, so the sleep comes before it is seen.

use crate::app::view::View;
use crate::ui::animations::Millis;

const FAREWELL: Millis = 350;
/// Saving waits for a quiet frame, but no longer than this.
const SAVE_WITHIN: Millis = 250;
/// Time to read that the last save has failed.
const FAREWELL_UNSAVED: Millis = 3000;
const MAX_SLEEP: Millis = 60_000;

#[derive(Default)]
pub(super) struct Pace {
    /// When the picture next changes by itself.
    pub(super) redraw_at: Option<Millis>,
    quit_at: Option<Millis>,
    /// Since when saving has been put off.
    put_off_since: Option<Millis>,
}

impl Pace {
    pub(super) fn is_redraw_due(&self, now: Millis) -> bool {
        self.redraw_at.is_some_and(|at| now >= at)
    }

    /// A new picture must not wait if it answers the player, or is the last of an animation.
    pub(super) fn is_urgent(&self, answers_input: bool, now: Millis) -> bool {
        answers_input || self.redraw_at.is_none_or(|at| at > now + View::SLOWEST_FRAME)
    }

    /// Calls `save`, unless that can be put off.
    pub(super) fn save(&mut self, is_urgent: bool, now: Millis, save: impl FnOnce()) {
        if !is_urgent || now >= *self.put_off_since.get_or_insert(now) + SAVE_WITHIN {
            self.put_off_since = None;
            save();
        }
    }

    pub(super) fn begin_farewell(&mut self, now: Millis, is_saved: bool) {
        self.quit_at.get_or_insert(now + if is_saved { FAREWELL } else { FAREWELL_UNSAVED });
    }

    pub(super) fn is_over(&self, now: Millis) -> bool {
        self.quit_at.is_some_and(|at| now >= at)
    }

    /// How long until something is due, here or among `others`.
    pub(super) fn sleep(&self, now: Millis, others: [Option<Millis>; 4]) -> Millis {
        let due = [self.redraw_at, self.quit_at].into_iter().chain(others).flatten();
        due.min().map_or(MAX_SLEEP, |at| (at - now).max(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_of_urgent_frames_cannot_put_saving_off() {
        let mut pace = Pace::default();
        let mut saves = 0;
        for now in (0..1040).step_by(10) {
            pace.save(true, now, || saves += 1);
        }
        assert_eq!(saves, 4);
    }

    #[test]
    fn m9_the_farewell_lasts_under_half_a_second() {
        let mut pace = Pace::default();
        for now in [1000, 1400] {
            pace.begin_farewell(now, true);
        }
        assert!(!pace.is_over(1100) && pace.is_over(1450));
    }
}
