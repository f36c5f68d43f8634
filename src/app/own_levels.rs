//! Plays, edits and deletes the levels in My levels.

use super::App;
use super::files::Opening;
use super::save::saved_rounds::Origin;
use crate::base::text::Text;
use crate::content::deal::{Deal, Game, deal_name};
use crate::content::draft::Draft;
use crate::content::read::Cause;
use crate::content::read::{ReadOptions, Source};
use crate::model::action::Action;
use crate::model::event::Event;
use crate::model::library::name_of;
use crate::screens::dialogs::my_levels::MyLevels;
use crate::screens::games::RoundScreen;

impl App {
    /// Opens the dialog over the title screen, at the page of a level if one is named.
    pub(super) fn show_my_levels(&mut self, stem: Option<&str>) {
        let index = self.progress.library.in_order().position(|(other, _)| Some(other) == stem);
        self.dispatch(Action::Title);
        self.focus = Some(Action::Edit);
        self.show(MyLevels::new(index.unwrap_or(0), self.levels_folder.clone()));
        self.focus = index.map(Action::EditOwn);
        self.events.push(Event::WantsLevels);
    }

    pub(super) fn begin_a_level(&mut self, game: Game) {
        let name = deal_name(game, Deal::File(None), self.lang);
        Draft::example(game).into_iter().for_each(|draft| self.edit_a_copy(&name, draft));
    }

    fn stem_at(&self, index: usize) -> Option<String> {
        self.progress.library.in_order().nth(index).map(|(stem, _)| stem.into())
    }

    /// The stem of the player's level that has a board. If several have it, `name` decides.
    pub(super) fn own_level_with(&self, board: (Game, u32), name: Option<&str>) -> Option<&str> {
        self.progress.library.find(name, |level| level.fingerprint() == Some(board))
    }

    /// The stem of the player's level on which a round is played.
    pub(super) fn own_level_of(&self, round: &RoundScreen) -> Option<&str> {
        let Deal::File(_) = round.deal() else { return None };
        self.own_level_with((round.game(), round.fingerprint()), round.name())
    }

    /// The stem of the player's level that is being edited, tried or played.
    fn shown_own_level(&self) -> Option<&str> {
        match self.editor() {
            Some(editor) => Some(editor.stem()),
            None => self.own_level_of(self.round()?),
        }
    }

    pub(crate) fn shows_own_level(&self) -> bool {
        self.shown_own_level().is_some()
    }

    /// Goes from one of the player's levels to its page in My levels.
    pub(crate) fn leave_own_level(&mut self) {
        if let Some(stem) = self.shown_own_level().map(str::to_owned) {
            self.show_my_levels(Some(&stem));
        }
    }

    pub(super) fn play_own(&mut self, index: usize) {
        let Some((stem, level)) = self.progress.library.in_order().nth(index) else { return };
        let name = Some(name_of(stem));
        let Some(text) = level.text() else { return self.refuse(Cause::NotPlainFile.into()) };
        match level.draft().filter(|draft| draft.text() == text) {
            Some(draft) => self.open_board(draft.board(), name, Opening::Resuming(Origin::Own)),
            None => {
                self.open_file(Source { name, bytes: text.into() }, &ReadOptions::default(), false)
            }
        }
    }

    pub(super) fn edit_own(&mut self, index: usize) {
        if !self.stem_at(index).is_some_and(|stem| self.edit_own_level(&stem)) {
            // Playing it tells the player why it cannot be read.
            self.play_own(index);
        }
    }

    /// Returns whether the level could be read. A file that the player has written in another form
    /// than the editor's is left as it is, and the editor gets a copy.
    pub(super) fn edit_own_level(&mut self, stem: &str) -> bool {
        let Some(level) = self.progress.library.level(stem) else { return false };
        let Some(draft) = level.draft().cloned().map(Draft::normalised) else { return false };
        if level.text() == Some(&draft.text()) {
            self.open_editor(stem.into(), draft);
        } else {
            self.edit_a_copy(&name_of(stem), draft);
        }
        true
    }

    pub(super) fn delete_own(&mut self, index: usize) {
        let Some(stem) = self.stem_at(index) else { return };
        self.progress.library.delete(&stem);
        self.events
            .push(Event::Notice(Text::Deleted.translate_with(self.lang, &[&name_of(&stem)])));
        // Enter must not go on to delete the next one.
        self.focus = Some(Action::RestoreOwn);
    }

    pub(super) fn restore_own(&mut self) {
        let stem = self.progress.library.restore();
        self.show_my_levels(stem.as_deref());
    }
}
