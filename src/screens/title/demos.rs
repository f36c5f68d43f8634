//! Decides when the games on the title screen play themselves, and when they rest.

use crate::content::deal::Game;
use crate::screens::about::Demo;
use crate::screens::games::about;
use crate::ui::animations::Millis;

/// How long a demo takes to play its round.
const PLAY_TIME: Millis = 6000;
/// The finished boards stay at least this long.
const REST_TIME: Millis = 1500;
/// Another round begins only this soon after an input, so the screen is still within ten seconds.
const REPEAT_WITHIN: Millis = 2000;

#[derive(Default)]
pub(crate) struct Demos {
    /// When the current round began. It is `None` until the title screen is first seen.
    began: Option<Millis>,
    round: u32,
    /// How much of the round has been played, from 0 to 1.
    pub(super) progress: f32,
    /// Each game's demo, in the order of [`Game::ALL`].
    pub(super) games: Vec<Box<dyn Demo>>,
}

impl Demos {
    fn is_over(&self, now: Millis) -> bool {
        self.began.is_some_and(|began| now >= began + PLAY_TIME + REST_TIME)
    }

    pub(crate) fn is_running(&self, now: Millis, last_input: Millis) -> bool {
        !self.is_over(now) || now < last_input + REPEAT_WITHIN
    }

    /// Plays the demos on to the time `now`. With `is_still` they show their finished boards at
    /// once.
    pub(crate) fn advance(&mut self, now: Millis, last_input: Millis, is_still: bool) {
        let should_repeat = !is_still && self.is_over(now) && self.is_running(now, last_input);
        if self.began.is_none() || should_repeat {
            let round = self.round + 1;
            let games = Game::ALL.map(|game| (about(game).demo)(round)).into();
            *self = Self { began: Some(now), round, progress: 0.0, games };
        }
        let played = now - self.began.unwrap_or(now);
        self.progress = if is_still {
            1.0
        } else {
            (played as f32 / PLAY_TIME as f32).clamp(self.progress, 1.0)
        };
        for game in &mut self.games {
            game.advance(self.progress, now, is_still);
        }
    }
}
