//! Plays, keeps, orders, exports and deletes the levels in My levels.

use super::App;
use super::files::Opening;
use super::save::saved_rounds::Origin;
use super::share::credit_of;
use crate::base::text::Text;
use crate::content::credit::Credit;
use crate::content::deal::{Deal, Game, deal_name};
use crate::content::draft::Draft;
use crate::content::pack;
use crate::content::read::{Cause, MAX_LEVELS, ReadError, ReadOptions, Source};
use crate::model::action::Action;
use crate::model::event::Event;
use crate::model::library::{LevelFile, OwnLevel, name_of};
use crate::screens::dialogs::my_levels::MyLevels;
use crate::screens::games::RoundScreen;
use crate::screens::screen::Effect;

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

    pub(super) fn shows_own_level(&self) -> bool {
        self.shown_own_level().is_some()
    }

    /// Goes from one of the player's levels to its page in My levels.
    pub(super) fn leave_own_level(&mut self) {
        if let Some(stem) = self.shown_own_level().map(str::to_owned) {
            self.show_my_levels(Some(&stem));
        }
    }

    pub(super) fn play_own(&mut self, index: usize) {
        let Some((stem, level)) = self.progress.library.in_order().nth(index) else { return };
        let name = Some(name_of(stem));
        let Some(text) = level.text() else { return self.refuse(Cause::NotPlainFile.into()) };
        match level.draft().filter(|draft| draft.text() == text) {
            Some(draft) => {
                self.open_board(draft.board(), Credit::named(name), Opening::Resuming(Origin::Own))
            }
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

    /// Adds the level that is being played to My levels, with its stars if it has just been won.
    pub(super) fn keep_the_level(&mut self) {
        let Some(round) = self.round() else { return };
        if let Some(name) = self.own_level_of(round).map(name_of) {
            return self.events.push(Event::Notice(self.context().format(Text::Kept, &[&name])));
        }
        let Some(draft) = round.draft().map(Draft::normalised) else { return };
        let Credit { name, author } = credit_of(&**round);
        let name = name.unwrap_or_else(|| deal_name(round.game(), round.deal(), self.lang));
        let text = match author {
            Some(_) => pack::write(&draft, &Credit { name: None, author }),
            None => draft.text(),
        };
        let result = round.own_result();
        let stem = self.progress.library.add(&name, LevelFile::Text(text));
        self.provenance.can_keep = false;
        self.apply_effects(result.map(Effect::Finished).into_iter().collect());
        self.events.push(Event::Notice(self.context().format(Text::Kept, &[&name_of(&stem)])));
    }

    /// Moves a level to the place of its neighbour, and the page and the focus along with it.
    pub(super) fn move_own(&mut self, from: usize, to: usize) {
        self.progress.library.swap(from, to);
        self.progress.keep_level_order();
        self.close_dialog();
        self.show(MyLevels::new(to, self.levels_folder.clone()).arranging());
        self.focus = Some(Action::MoveOwn(to, (2 * to).wrapping_sub(from)));
    }

    pub(super) fn export_pack(&mut self) {
        let written = |(stem, level): (&str, &OwnLevel)| {
            let author = pack::read_one(level.text()?).and_then(|(_, credit)| credit.author);
            Some(pack::write(level.draft()?, &Credit { name: Some(name_of(stem)), author }))
        };
        let levels: Vec<String> = self.progress.library.in_order().filter_map(written).collect();
        if levels.len() > MAX_LEVELS {
            let reason = ReadError::from(Cause::TooManyLevels).sentence(self.lang);
            return self.events.push(Event::NoEffectReason(reason));
        }
        self.events.push(Event::WantsPackFile(levels.join("\n")));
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
