//! Asks the browser to keep the save for good, and says once what to do if it will not.

use super::message::{Environment, Reply};
use crate::app::App;
use crate::base::text::Text;

/// A player who goes from level to level never sees the title screen. After this many wins, a result
/// is a quiet enough moment.
const WINS_BEFORE_ADVICE_ON_A_RESULT: u32 = 3;

pub(super) struct Persistence {
    has_asked: bool,
    has_advised: bool,
    advice: Text,
}

impl Persistence {
    pub(super) fn new(environment: &Environment) -> Self {
        let &Environment { was_advised, is_installed, is_installable, is_touch, .. } = environment;
        let has_home_screen = is_installable && is_touch;
        Self {
            // Firefox puts the question to the player, so it is repeated only once the answer has
            // reason to change.
            has_asked: was_advised && !is_installed,
            has_advised: was_advised || is_installed,
            advice: if has_home_screen { Text::KeepByInstalling } else { Text::KeepByExporting },
        }
    }

    /// `is_quiet` tells that no other notice is on the screen.
    pub(super) fn update(&mut self, app: &mut App, is_quiet: bool, reply: &mut Reply) {
        // Where nothing can be stored at all, a warning says so already.
        if self.has_asked && self.has_advised || app.context().save_error.is_some() {
            return;
        }
        let wins = app.progress.records.wins();
        if wins > 0 && !self.has_asked {
            self.has_asked = true;
            reply.persist = true;
        }
        let is_on_a_result = app.shows_result() && !app.is_in_menu();
        let is_resting =
            app.depth() == 0 || is_on_a_result && wins >= WINS_BEFORE_ADVICE_ON_A_RESULT;
        if app.host.may_lose_save && !self.has_advised && wins > 0 && is_resting && is_quiet {
            self.has_advised = true;
            reply.advised = true;
            app.advise(self.advice);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::driver::Driver;
    use crate::base::text::Lang;
    use crate::content::deal::Game;

    /// Returns whether the browser is asked, and whether the player is advised.
    fn update(persistence: &mut Persistence, driver: &mut Driver) -> [bool; 2] {
        let mut reply = Reply::default();
        persistence.update(&mut driver.app, true, &mut reply);
        assert_eq!(reply.advised, !driver.app.take_events().is_empty());
        [reply.persist, reply.advised]
    }

    #[test]
    fn the_browser_is_asked_at_the_first_win_and_its_refusal_is_told_once_outside_a_round() {
        for is_refused in [false, true] {
            let mut persistence = Persistence::new(&Environment::default());
            let mut driver = Driver::at_level(Lang::En, Game::Harvest, 1);
            assert_eq!(update(&mut persistence, &mut driver), [false, false]);
            assert_eq!(update(&mut persistence, driver.follow_hints_to_the_end()), [true, false]);
            driver.app.host.may_lose_save = is_refused;
            for keys in ["", "enter", "o"] {
                assert_eq!(update(&mut persistence, driver.keys(keys)), [false, false]);
            }
            assert_eq!(update(&mut persistence, driver.keys("tab")), [false, is_refused]);
            assert_eq!(update(&mut persistence, &mut driver), [false, false]);
        }
    }

    #[test]
    fn a_player_who_never_leaves_the_levels_is_advised_on_the_third_result() {
        let mut persistence = Persistence::new(&Environment::default());
        let mut driver = Driver::at_level(Lang::En, Game::Harvest, 1);
        driver.app.host.may_lose_save = true;
        let advised = [(); 4].map(|()| {
            let [_, is_advised] = update(&mut persistence, driver.follow_hints_to_the_end());
            driver.keys("enter");
            is_advised
        });
        assert_eq!(advised, [false, false, true, false]);
    }

    #[test]
    fn after_the_advice_only_an_installed_game_asks_again() {
        for is_installed in [false, true] {
            let environment =
                Environment { was_advised: true, is_installed, ..Environment::default() };
            let mut driver = Driver::at_level(Lang::En, Game::Harvest, 1);
            driver.follow_hints_to_the_end().keys("tab").app.host.may_lose_save = true;
            let asked = update(&mut Persistence::new(&environment), &mut driver);
            assert_eq!(asked, [is_installed, false]);
        }
    }
}
