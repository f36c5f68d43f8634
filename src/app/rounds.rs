//! Moves rounds between the save and the screen.

use super::App;
use super::open_round::OpenRound;
use super::save::saved_rounds::Origin;
use super::shown::Shown;
use crate::content::deal::{Deal, Game, Mode};
use crate::model::library::name_of;
use crate::screens::games::RoundScreen;
use crate::ui::context::Provenance;

impl App {
    /// The round of a name, as it stands. It leaves the screen if it is there, so the caller must
    /// show some round next.
    pub(super) fn take_round(&mut self, name: &str) -> Option<RoundScreen> {
        self.progress.keep_open_round();
        // These are in the save too, but their solvers would have to begin again.
        let has_the_name =
            |round: &RoundScreen| round.mode() != Mode::Practice && round.part_name() == name;
        if let Some(open) = self.progress.open_round.take_if(|open| has_the_name(&open.screen)) {
            return Some(open.screen);
        }
        if let Some(index) = self.unscored.iter().position(has_the_name) {
            return Some(self.unscored.remove(index));
        }
        self.restore_round(name)
    }

    fn restore_round(&mut self, name: &str) -> Option<RoundScreen> {
        let mut damage = Vec::new();
        let round = self.progress.saved_rounds.restore(name, &mut damage);
        self.report_damage(&damage);
        round
    }

    /// A copy of the round from which a mode goes on, to look at.
    pub(super) fn latest_round(&mut self, game: Game, mode: Mode) -> Option<RoundScreen> {
        self.progress.keep_open_round();
        let name = self.progress.saved_rounds.latest(game, mode)?;
        self.restore_round(&name)
    }

    /// The deal that is waiting in a mode.
    pub(super) fn unfinished(&mut self, game: Game, mode: Mode) -> Option<Deal> {
        let round = self.latest_round(game, mode)?;
        (!round.is_over()).then(|| round.deal())
    }

    /// Whether the round of a name is saved, and not finished.
    pub(super) fn is_waiting(&mut self, name: &str) -> bool {
        self.progress.keep_open_round();
        self.progress.saved_rounds.is_waiting(name)
    }

    /// Brings a round onto the screen. Returns the one that was open, unless that still waits for
    /// its stars.
    pub(super) fn show_round(
        &mut self,
        mut round: RoundScreen,
        origin: Origin,
    ) -> Option<OpenRound> {
        self.progress.keep_open_round();
        let own_name = self.own_level_of(&round).map(name_of);
        let provenance = Provenance {
            can_keep: round.mode() == Mode::File && own_name.is_none(),
            place_in_pack: self.place_in_pack(&round),
            steps_to_beat: None,
        };
        if let Some(name) = own_name {
            round.rename(name);
        }
        let effects = round.enter();
        let mut replaced = self.progress.open_a_round(round, origin);
        let is_unscored = |open: &mut OpenRound| open.screen.is_over() && open.screen.is_working();
        self.unscored.extend(replaced.take_if(is_unscored).map(|open| open.screen));
        self.apply_effects(effects);
        self.switch_to(Shown::Round);
        self.provenance = provenance;
        replaced
    }
}
