//! What the title screen needs to know of the player: above all, which round waits.

use super::save::saved_rounds::{State, slot_of};
use super::{App, Progress};
use crate::content::deal::{Deal, Game, Mode};
use crate::screens::title::{Title, Waiting};
use crate::ui::context::BegunRounds;

impl App {
    pub(super) fn title(&self) -> Title {
        let progress = &self.progress;
        let is_unplayed = |&game: &Game| {
            !progress.saved_rounds.has_any(game) && progress.records.stars(game).levels.is_empty()
        };
        let names = progress.saved_rounds.own_names();
        Title {
            unplayed: Game::ALL.into_iter().filter(is_unplayed).collect(),
            waiting: names.iter().rev().find_map(|name| self.waiting_after(name)),
        }
    }

    /// How to go on from the round of a name. Returns `None` if it is finished and nothing follows it.
    ///
    /// The deal is read from the name, since restoring a round would replay it for every frame.
    fn waiting_after(&self, name: &str) -> Option<Waiting> {
        let (game, mode) = slot_of(name)?;
        let which = name.splitn(3, '-').nth(2).unwrap_or_default();
        let is_finished = self.progress.state_of_round(name) == Some(State::Finished);
        let deal = match mode {
            Mode::Classic => None,
            Mode::Level if is_finished => {
                let stars = self.progress.records.stars(game);
                let next = game.level_after(game.level(which.parse().ok()?)?);
                let next = next.filter(|next| !stars.is_solved(next));
                Some(Deal::Level(next.or(self.first_unsolved(game))?))
            }
            _ if is_finished => return None,
            Mode::Level => Some(Deal::Level(game.level(which.parse().ok()?)?)),
            Mode::Daily | Mode::Expert => mode.on(which.parse().ok()?),
            // These go on only from their latest round.
            _ if !self.progress.saved_rounds.is_latest(name) => return None,
            Mode::Random | Mode::File | Mode::Practice | Mode::Editor => None,
        };
        Some(Waiting { game, mode, deal })
    }
}

impl BegunRounds for Progress {
    fn is_begun(&self, name: &str) -> bool {
        self.state_of_round(name) == Some(State::Unfinished)
    }
}

impl Progress {
    /// The open round may have been played on since it was last saved.
    fn state_of_round(&self, name: &str) -> Option<State> {
        match &self.open_round {
            Some(open) if open.screen.part_name() == name => Some(State::of(&open.screen)),
            _ => self.saved_rounds.state(name),
        }
    }
}
