//! What is done on the shelf of the player's own levels.

use super::App;
use crate::base::text::Text;
use crate::content::deal::{Deal, Game, deal_name};
use crate::content::draft::Draft;
use crate::content::read::{ReadOptions, Source};
use crate::model::action::Action;
use crate::model::event::Event;
use crate::model::library::{OwnLevel, name_of};
use crate::screens::dialogs::my_levels::MyLevels;
use crate::screens::games::fingerprint;

impl App {
    /// Over the title screen, at the page of a level if one is named.
    pub(super) fn show_my_levels(&mut self, stem: Option<&str>) {
        let index =
            self.progress.library.in_order().iter().position(|&(other, _)| Some(other) == stem);
        self.dispatch(Action::Title);
        self.focus = Some(Action::Edit);
        self.show(MyLevels::new(index.unwrap_or(0), self.levels_folder.clone()));
        self.focus = index.map(Action::EditOwn);
    }

    pub(super) fn begin_a_level(&mut self, game: Game) {
        let name = deal_name(game, Deal::File(None), self.lang);
        Draft::example(game).into_iter().for_each(|draft| self.edit_a_copy(&name, draft));
    }

    fn own_level(&self, index: usize) -> Option<(String, OwnLevel)> {
        self.progress
            .library
            .in_order()
            .get(index)
            .map(|&(stem, level)| (stem.into(), level.clone()))
    }

    pub(super) fn is_own_level(&self, level: (Game, u32)) -> bool {
        self.progress
            .library
            .in_order()
            .iter()
            .filter_map(|(_, own)| own.draft())
            .any(|draft| fingerprint(&draft.board()) == level)
    }

    pub(super) fn play_own(&mut self, index: usize) {
        let Some((stem, level)) = self.own_level(index) else { return };
        let name = Some(name_of(&stem));
        match level.draft().filter(|draft| draft.text() == level.text) {
            Some(draft) => self.open_board(draft.board(), name, false),
            None => self.open_file(
                Source { name, bytes: level.text.into() },
                &ReadOptions::default(),
                false,
            ),
        }
    }

    /// A file that the player has written in another way is left as it is.
    pub(super) fn edit_own(&mut self, index: usize) {
        let Some((stem, level)) = self.own_level(index) else { return };
        match level.draft().cloned().map(Draft::normalised) {
            Some(draft) if draft.text() == level.text => self.open_editor(stem, draft),
            Some(draft) => self.edit_a_copy(&name_of(&stem), draft),
            None => self.play_own(index),
        }
    }

    pub(super) fn delete_own(&mut self, index: usize) {
        let Some((stem, _)) = self.own_level(index) else { return };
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
