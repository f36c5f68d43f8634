//! Moving rounds between the shelf and the screen.

use super::App;
use super::save::saved_rounds::{name_of, slot_of};
use super::shown::Shown;
use crate::content::deal::{Deal, Game, Mode};
use crate::screens::games::RoundScreen;

impl App {
    /// The round that was last played in a mode.
    pub(super) fn current_round(&mut self, game: Game, mode: Mode) -> Option<&RoundScreen> {
        if !self.progress.screens.contains_key(&(game, mode)) {
            let screen = self.off_the_shelf(&self.progress.saved_rounds.latest(game, mode)?)?;
            self.progress.screens.insert((game, mode), screen);
        }
        self.progress.screens.get(&(game, mode))
    }

    /// The deal that is waiting in a mode.
    pub(super) fn unfinished(&mut self, game: Game, mode: Mode) -> Option<Deal> {
        self.current_round(game, mode)
            .filter(|screen| !screen.is_over())
            .map(|screen| screen.deal())
    }

    /// Goes back to the round of a name if it is unfinished, and tells whether it did.
    pub(super) fn take_up(&mut self, name: &str) -> bool {
        let Some((game, mode)) = slot_of(name) else { return false };
        match self.progress.screens.get(&(game, mode)).filter(|screen| name_of(screen) == name) {
            Some(screen) if screen.is_over() => return false,
            Some(_) => self.enter(game, mode),
            None => {
                let Some(screen) = self.off_the_shelf(name).filter(|screen| !screen.is_over())
                else {
                    return false;
                };
                self.put(screen);
            }
        }
        true
    }

    fn off_the_shelf(&mut self, name: &str) -> Option<RoundScreen> {
        let mut damage = Vec::new();
        let screen = self.progress.saved_rounds.restore(name, &mut damage);
        self.report_damage(&damage);
        screen
    }

    /// Returns the round whose place it takes, unless that still waits for its stars.
    pub(super) fn put(&mut self, screen: RoundScreen) -> Option<RoundScreen> {
        let (game, mode) = (screen.game(), screen.mode());
        self.progress.shelve_what_was_played();
        let mut replaced = self.progress.screens.insert((game, mode), screen);
        self.unscored.extend(replaced.take_if(|round| round.is_over() && round.is_working()));
        self.enter(game, mode);
        replaced
    }

    pub(super) fn enter(&mut self, game: Game, mode: Mode) {
        self.progress.modes.set(game, mode);
        if let Some(screen) = self.progress.screens.get_mut(&(game, mode)) {
            let effects = screen.enter();
            self.progress.saved_rounds.keep_in_front(screen);
            self.apply_effects(effects);
        }
        self.switch_to(Shown::Round((game, mode)));
    }
}
