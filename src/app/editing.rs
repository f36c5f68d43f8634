//! Going between the editor, its playtests, and the levels that it begins from.

use super::shown::Shown;
use super::{App, Progress};
use crate::base::text::Text;
use crate::content::credit::Credit;
use crate::content::deal::{Deal, Game, deal_name};
use crate::content::draft::Draft;
use crate::content::fingerprint;
use crate::content::read::ReadError;
use crate::model::event::Event;
use crate::model::library::{LevelFile, OwnLevel, name_of};
use crate::screens::editor::EditorScreen;
use crate::ui::context::Editing;
use std::collections::HashSet;

impl App {
    pub(super) fn editing(&self) -> Editing {
        if let Shown::Playtest { .. } = self.shown {
            return Editing::Playtest;
        }
        let Some(round) = self.round() else { return Editing::No };
        let is_editable = match (round.game(), round.deal()) {
            (Game::Canal, _) => false,
            (Game::Maze | Game::Harvest, Deal::File(_)) => true,
            // The editor shows the best route, so a built-in level must be finished first.
            (game, Deal::Level(level)) => self.progress.records.stars(game).is_solved(level),
            (Game::Maze | Game::Harvest, _) => false,
        };
        if is_editable { Editing::Possible } else { Editing::No }
    }

    /// Does what the Edit key means on the screen that is shown.
    pub(super) fn edit(&mut self) {
        match self.shown {
            Shown::Title => self.show_my_levels(None),
            Shown::Round if self.editing() == Editing::No => {
                self.events
                    .push(Event::NoEffectReason(self.context().translate(Text::EditAfterFinish)));
            }
            Shown::Round => self.edit_the_round(),
            Shown::Editor(_) => self.begin_playtest(),
            Shown::Playtest { .. } => self.return_to_editor(),
        }
    }

    fn edit_the_round(&mut self) {
        let own_level = self.round().and_then(|round| self.own_level_of(round)).map(str::to_owned);
        if own_level.is_some_and(|stem| self.edit_own_level(&stem)) {
            return;
        }
        let Some(round) = self.round() else { return };
        let Some(draft) = round.draft() else { return };
        let name = match round.name() {
            Some(name) => name.strip_suffix(".txt").unwrap_or(name).to_owned(),
            None => deal_name(round.game(), round.deal(), self.lang),
        };
        self.edit_a_copy(&name, draft);
    }

    pub(super) fn edit_a_copy(&mut self, name: &str, draft: Draft) {
        let draft = draft.normalised();
        let text = draft.text();
        let library = &mut self.progress.library;
        // Choosing Edit twice leads to the same copy, as long as that has not been changed.
        let copy = library.find(Some(name), |level| level.text() == Some(&text));
        let stem = match copy.filter(|stem| name_of(stem).starts_with(name)) {
            Some(stem) => stem.to_owned(),
            None => library.add(name, LevelFile::Text(text)),
        };
        self.open_editor(stem, draft);
    }

    /// A level that has been edited since the game began comes back with its undo history.
    pub(super) fn open_editor(&mut self, stem: String, draft: Draft) {
        self.edited_text = draft.text();
        let mut editor = match self.closed_editor_of(&stem, &draft) {
            Some(index) => self.closed_editors.remove(index),
            None => EditorScreen::new(stem.clone(), draft),
        };
        editor.set_stem(stem);
        editor.put_the_tool_away();
        self.switch_to(Shown::Editor(Box::new(editor)));
    }

    /// Finds the index of the editor that left a level as it is now, under this name or an earlier one.
    fn closed_editor_of(&self, stem: &str, draft: &Draft) -> Option<usize> {
        let has_the_name = |editor: &EditorScreen| editor.stem() == stem;
        let was_renamed =
            |editor: &EditorScreen| self.progress.library.level(editor.stem()).is_none();
        self.closed_editors.iter().rposition(|editor| {
            editor.current() == draft && (has_the_name(editor) || was_renamed(editor))
        })
    }

    pub(super) fn rename_the_draft(&mut self, name: &str) {
        self.save_the_draft();
        let Shown::Editor(editor) = &mut self.shown else { return };
        if let Some(stem) = self.progress.library.rename(editor.stem(), name) {
            editor.set_stem(stem);
        }
        self.progress.keep_level_order();
    }

    /// The editor writes only over the text that it has seen. If its level has been changed or
    /// deleted elsewhere, the draft becomes a level of its own.
    pub(super) fn save_the_draft(&mut self) {
        let is_unchanged = self.follow_the_edited_level();
        let Shown::Editor(editor) = &mut self.shown else { return };
        self.edited_text = editor.current().text();
        let library = &mut self.progress.library;
        if is_unchanged {
            return library.write(editor.stem(), self.edited_text.clone());
        }
        let stem = library.add(&name_of(editor.stem()), LevelFile::Text(self.edited_text.clone()));
        let notice = Text::SavedApart.translate_with(self.lang, &[&name_of(&stem)]);
        editor.set_stem(stem);
        self.events.push(Event::Advice(notice));
    }

    /// Finds the editor's level by its text, in case it has been renamed elsewhere.
    /// Returns whether there is one.
    pub(super) fn follow_the_edited_level(&mut self) -> bool {
        let Some(editor) = self.editor() else { return false };
        let library = &self.progress.library;
        let has_the_text = |level: &OwnLevel| level.text() == Some(&self.edited_text);
        if library.level(editor.stem()).is_some_and(has_the_text) {
            return true;
        }
        let Some(stem) = library.find(None, has_the_text).map(str::to_owned) else { return false };
        if let Some(editor) = self.editor_mut() {
            editor.set_stem(stem);
        }
        true
    }

    /// Remembers that the editor has shown the route through its board, which is help.
    pub(super) fn note_shown_route(&mut self) {
        let Shown::Editor(editor) = &self.shown else { return };
        if editor.route().is_none() {
            return;
        }
        let Progress { records, library, .. } = &mut self.progress;
        let board = fingerprint::of_board(&editor.current().board());
        if !records.routes_shown.is_pending(board) {
            let boards = library.in_order().filter_map(|(_, level)| level.fingerprint());
            let boards: HashSet<u32> = boards.map(|(_, board)| board).collect();
            records.routes_shown.retain(|board| boards.contains(&board));
            records.routes_shown.note(board);
        }
    }

    pub(super) fn leave_the_editor(&mut self) {
        let stem = self.editor().map(|editor| editor.stem().to_owned());
        self.show_my_levels(stem.as_deref());
    }

    fn begin_playtest(&mut self) {
        let Some(editor) = self.editor() else { return };
        let board = editor.current().board();
        if let Err(cause) = board.check() {
            let reason = ReadError::from(cause).sentence(self.lang);
            return self.events.push(Event::NoEffectReason(reason));
        }
        let was_shown_route =
            self.progress.records.routes_shown.is_pending(fingerprint::of_board(&board));
        let mut round = self.round_on(board, Credit::named(Some(name_of(editor.stem()))));
        if was_shown_route {
            round.mark_helped();
        }
        if let Shown::Editor(editor) = std::mem::take(&mut self.shown) {
            self.switch_to(Shown::Playtest { editor, round });
        }
    }

    /// Goes back to the editor that was shown last, from its playtest or from a file.
    pub(super) fn return_to_editor(&mut self) {
        self.switch_to(Shown::Title);
        if let Some(editor) = self.closed_editors.pop() {
            self.shown = Shown::Editor(Box::new(editor));
        }
    }
}
