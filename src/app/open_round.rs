//! The round that is being played, and what it shares with the records: coins and the helped mark.

use super::Progress;
use super::save::saved_rounds::Origin;
use crate::content::deal::Mode;
use crate::content::fingerprint;
use crate::screens::games::RoundScreen;
use serde_json::Value;

/// The round that is on the screen, or that was there last.
pub(super) struct OpenRound {
    pub(super) screen: RoundScreen,
    pub(super) origin: Origin,
    /// Whether it has had an input since it was last compared with `saved`.
    may_have_changed: bool,
    /// The round as it was last saved. Until it differs from this, it writes over nothing.
    saved: Option<Value>,
}

impl OpenRound {
    pub(super) fn new(screen: RoundScreen, origin: Origin) -> Self {
        Self { saved: screen.saved(), screen, origin, may_have_changed: false }
    }
}

impl Progress {
    /// Makes a round the open one, and returns the one that was.
    pub(super) fn open_a_round(
        &mut self,
        mut screen: RoundScreen,
        mut origin: Origin,
    ) -> Option<OpenRound> {
        let game = screen.game();
        // A player whose first round comes from a link has no other to go back to.
        if !self.saved_rounds.has_any(game) {
            origin = Origin::Own;
        }
        if screen.mode() != Mode::Practice {
            self.read_records_into(&mut screen);
            self.mark_if_route_was_shown(&mut screen);
            self.saved_rounds.open(&screen, origin);
            if origin == Origin::Own {
                self.modes.set(game, screen.mode());
            }
        }
        self.open_round.replace(OpenRound::new(screen, origin))
    }

    /// Call this after each input to the open round, and before its results are recorded.
    pub(super) fn after_input(&mut self, mut round: OpenRound) {
        round.may_have_changed = true;
        let account = self.account();
        match &mut round.screen {
            RoundScreen::Canal(canal) if !canal.is_practice => {
                let dealer = canal.dealt_by.get_or_insert(account);
                self.records.set_coins(dealer, canal.rules.coins);
            }
            daily if daily.mode().has_days() && daily.round_progress().helped => {
                self.records.helped_dailies.insert(daily.part_name());
            }
            other => self.read_records_into(other),
        }
        self.open_round = Some(round);
    }

    /// The records have the purse and each daily's mark, since those outlast any one round.
    pub(super) fn read_records_into(&self, screen: &mut RoundScreen) {
        if let RoundScreen::Canal(canal) = screen
            && !canal.is_practice
        {
            canal.rules.coins = self.records.coins();
            canal.dealt_by.get_or_insert_with(|| self.account());
        }
        if screen.mode().has_days() && !screen.is_over() {
            let has_helped_stars = self.records.stars(screen.game()).of(screen.deal()).helped > 0;
            if has_helped_stars || self.records.helped_dailies.contains(&screen.part_name()) {
                screen.mark_helped();
            }
        }
    }

    /// The editor's route is help for the next round on that board.
    fn mark_if_route_was_shown(&mut self, screen: &mut RoundScreen) {
        if screen.is_over() || !self.records.routes_shown.has_any_pending() {
            return;
        }
        let Some(draft) = screen.draft() else { return };
        // The editor works on a normalised draft, which may differ from the board as it is played.
        for board in [screen.fingerprint(), fingerprint::of_board(&draft.normalised().board())] {
            if self.records.routes_shown.take(board) {
                screen.mark_helped();
            }
        }
    }

    /// Brings the saved rounds up to date with the open one.
    pub(super) fn keep_open_round(&mut self) {
        let Some(round) = self.open_round.as_mut().filter(|round| round.may_have_changed) else {
            return;
        };
        round.may_have_changed = false;
        let saved = round.screen.saved();
        if saved != round.saved {
            round.saved = saved;
            self.saved_rounds.keep(&round.screen, round.origin);
        }
    }
}
