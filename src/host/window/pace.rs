//! Decides which frames are urgent, when saving may hold up a frame, and when the window closes.
//!
//! The loop sleeps at the end of a frame's code, and macroquad shows the frame only after that. So
//! a sleep delays the picture that was just drawn. An urgent frame is one that skips the sleep.

use crate::app::view::View;
use crate::ui::animations::Millis;

/// The farewell stays this long before the window closes (rule M9).
const FAREWELL: Millis = 350;
/// If the last save has failed, the farewell stays long enough to read that.
const FAREWELL_UNSAVED: Millis = 3000;
/// Saving waits for a frame that is not urgent, but no longer than this.
const MAX_SAVE_DELAY: Millis = 250;

/// Whether a picture is the last of its animation, given when the next one is due.
pub(super) fn ends_animation(next_redraw: Option<Millis>, now: Millis) -> bool {
    next_redraw.is_none_or(|at| at > now + View::SLOWEST_FRAME)
}

#[derive(Default)]
pub(super) struct Pace {
    quit_at: Option<Millis>,
    save_delayed_since: Option<Millis>,
}

impl Pace {
    /// Whether this frame may spend time on saving.
    pub(super) fn may_save(&mut self, is_urgent: bool, now: Millis) -> bool {
        let delayed_since = *self.save_delayed_since.get_or_insert(now);
        if is_urgent && now < delayed_since + MAX_SAVE_DELAY {
            return false;
        }
        self.save_delayed_since = None;
        true
    }

    /// A farewell that has already begun keeps its end.
    pub(super) fn begin_farewell(&mut self, now: Millis, is_saved: bool) {
        let length = if is_saved { FAREWELL } else { FAREWELL_UNSAVED };
        self.quit_at.get_or_insert(now + length);
    }

    pub(super) fn quit_at(&self) -> Option<Millis> {
        self.quit_at
    }

    pub(super) fn is_farewell_over(&self, now: Millis) -> bool {
        self.quit_at.is_some_and(|at| now >= at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_of_urgent_frames_cannot_put_saving_off() {
        let mut pace = Pace::default();
        let saves = (0..1040).step_by(10).filter(|&now| pace.may_save(true, now));
        assert_eq!(saves.count(), 4);
    }

    #[test]
    fn m9_the_farewell_lasts_under_half_a_second() {
        let mut pace = Pace::default();
        for now in [1000, 1400] {
            pace.begin_farewell(now, true);
        }
        assert!(!pace.is_farewell_over(1100) && pace.is_farewell_over(1450));
    }
}
