//! Going between the editor, its playtests, and the levels that it begins from.

use super::App;
use super::shown::Shown;
use crate::content::deal::{Deal, Game, deal_name};
use crate::content::draft::Draft;
use crate::content::read::ReadError;
use crate::model::event::Event;
use crate::model::library::name_of;
use crate::screens::editor::EditorScreen;
use crate::ui::context::Editing;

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
            Shown::Round(_) => self.edit_the_round(),
            Shown::Editor(_) => self.begin_playtest(),
            Shown::Playtest { .. } => self.return_to_editor(),
        }
    }

    fn edit_the_round(&mut self) {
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
        let stem = self.progress.library.add(name, draft.text());
        self.open_editor(stem, draft);
    }

    /// If this is the draft that was edited last, it comes back with its undo history.
    pub(super) fn open_editor(&mut self, stem: String, draft: Draft) {
        let editor = match self.closed_editor.take() {
            Some(editor) if editor.stem() == stem && *editor.current() == draft => editor,
            _ => Box::new(EditorScreen::new(stem, draft)),
        };
        self.switch_to(Shown::Editor(editor));
    }

    pub(super) fn rename_the_draft(&mut self, name: &str) {
        let Shown::Editor(editor) = &mut self.shown else { return };
        if let Some(stem) = self.progress.library.rename(editor.stem(), name) {
            editor.set_stem(stem);
        }
    }

    pub(super) fn save_the_draft(&mut self) {
        if let Shown::Editor(editor) = &self.shown {
            self.progress.library.write(editor.stem(), editor.current().text());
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
        let round = self.round_on(board, Some(name_of(editor.stem())));
        if let Shown::Editor(editor) = std::mem::take(&mut self.shown) {
            self.switch_to(Shown::Playtest { editor, round });
        }
    }

    /// Goes back to the editor that was shown last, from its playtest or from a file.
    pub(super) fn return_to_editor(&mut self) {
        self.switch_to(Shown::Title);
        if let Some(editor) = self.closed_editor.take() {
            self.shown = Shown::Editor(editor);
        }
    }
}
