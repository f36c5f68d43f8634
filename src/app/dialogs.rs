//! The stack of dialogs, and opening each.

use super::App;
use crate::content::deal::{Deal, Game, Mode};
use crate::model::event::Event;
use crate::screens::dialogs::calendar::Calendar;
use crate::screens::dialogs::help::Help;
use crate::screens::dialogs::levels::Levels;
use crate::screens::dialogs::rounds::RunsDialog;
use crate::screens::dialogs::sizes::SizeDialog;
use crate::screens::games::about;
use crate::screens::screen::Dialog;
use crate::screens::valley::{Valley, solved_fields};
use crate::ui::animations::Millis;

impl App {
    pub(crate) fn dialog(&self) -> Option<&dyn Dialog> {
        self.dialogs.last().map(|(dialog, _)| &**dialog)
    }

    /// What has been typed so far, if the dialog on top takes text.
    pub(crate) fn typed_text(&self) -> Option<&str> {
        self.dialog()?.text()
    }

    /// How often [`Input::Beat`](super::Input::Beat) is wanted, while a replay plays.
    pub(crate) fn beat(&self) -> Option<Millis> {
        self.dialog()?.beat()
    }

    pub(super) fn show(&mut self, dialog: impl Dialog + 'static) {
        self.show_boxed(Box::new(dialog));
    }

    pub(super) fn show_boxed(&mut self, dialog: Box<dyn Dialog>) {
        while self.dialog().is_some_and(Dialog::gives_way) {
            self.close_dialog();
        }
        self.dialogs.push((dialog, self.focus.take()));
    }

    pub(super) fn close_dialog(&mut self) {
        if let Some((_, focus)) = self.dialogs.pop() {
            self.focus = focus;
        }
    }

    /// The help lies over any other dialog, and leaves it as it was.
    pub(super) fn toggle_help(&mut self) {
        let help = Help::new(self.screen().map(|screen| screen.kind().help_page), self.key_list());
        if self.dialog().is_some_and(|open| open.name() == help.name()) {
            self.close_dialog();
        } else {
            self.dialogs.push((Box::new(help), self.focus.take()));
        }
    }

    fn show_valley(&mut self, suggested: Option<Deal>) {
        let in_hand = match suggested {
            Some(Deal::Level(level)) => level,
            _ => &Game::Harvest.levels()[0],
        };
        let solved = solved_fields(&self.progress.records);
        // At its first sight in a run, all that the player has ever watered comes into bloom.
        let before =
            self.valley_as_seen.replace(solved.clone()).unwrap_or(vec![false; solved.len()]);
        if before != solved {
            self.events.push(Event::Flourished);
        }
        self.show(Valley::new(in_hand, before));
    }

    /// Opens the list of a mode's deals, or its round if it has no list.
    pub(super) fn choose(&mut self, game: Game, mode: Mode) {
        match mode {
            Mode::Level => {
                let waiting = self.unfinished(game, mode);
                let suggested = waiting.or(self.first_unsolved(game).map(Deal::Level));
                match about(game).thumbnail {
                    Some(thumbnail) => self.show(Levels::new(game, thumbnail, suggested)),
                    None => self.show_valley(suggested),
                }
            }
            Mode::Daily | Mode::Expert => self.show(Calendar::new(game, mode, self.today)),
            Mode::Random => {
                let has_round_waiting = self.unfinished(game, mode).is_some();
                self.show(SizeDialog { game, has_round_waiting })
            }
            Mode::Classic => {
                let parked = self.progress.saved_rounds.parked_runs(game);
                if parked.is_empty() {
                    return self.resume(game, mode);
                }
                let current = self.latest_round(game, mode);
                self.show(RunsDialog::new(game, current.into_iter().chain(parked)));
            }
            Mode::File | Mode::Practice | Mode::Editor => self.resume(game, mode),
        }
    }
}
