//! Going between the editor and the levels that it begins from or makes.

use super::App;
use crate::content::deal::{Deal, Game, deal_name};
use crate::content::draft::Draft;
use crate::content::read::ReadError;
use crate::model::event::Event;
use crate::model::library::name_of;
use crate::screens::editor::EditorScreen;
use crate::screens::games::Screen;
use crate::ui::context::Editing;

/// The latest draft, which stays with its undo history while the player does other things.
pub(super) struct Workbench {
    /// Always [`Screen::Editor`].
    pub(super) screen: Screen,
    pub(super) place: Place,
    /// Under which the library has it.
    pub(super) stem: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Shown,
    /// Its level is being played.
    OnTrial,
    Away,
}

impl App {
    pub(super) fn is_draft(&self, place: Place) -> bool {
        self.workbench.as_ref().is_some_and(|workbench| workbench.place == place)
    }

    pub(super) fn put_draft(&mut self, place: Place) {
        if let Some(workbench) = &mut self.workbench {
            workbench.place = place;
        }
    }

    pub(crate) fn editor(&self) -> Option<&EditorScreen> {
        if let Screen::Editor(editor) = &self.workbench.as_ref()?.screen {
            Some(editor)
        } else {
            None
        }
    }

    /// The editor would show the answer to a level that has not been finished.
    pub(super) fn editing(&self) -> Editing {
        let Some(screen) = self.screen().filter(|screen| screen.game() != Game::Canal) else {
            return Editing::No;
        };
        match screen.deal() {
            _ if self.is_draft(Place::Shown) => Editing::No,
            _ if self.is_draft(Place::OnTrial) => Editing::Trial,
            Deal::Level(level) if self.progress.records.stars(screen.game()).is_solved(level) => {
                Editing::Possible
            }
            Deal::File(_) => Editing::Possible,
            _ => Editing::No,
        }
    }

    pub(super) fn toggle_editor(&mut self) {
        match self.editing() {
            Editing::No if self.game.is_none() => self.show_my_levels(None),
            Editing::Trial => self.take_file_away(),
            Editing::Possible => self.edit_the_round(),
            Editing::No => self.try_the_draft(),
        }
    }

    fn edit_the_round(&mut self) {
        let Some((screen, draft)) =
            self.screen().and_then(|screen| Some((screen, screen.draft()?)))
        else {
            return;
        };
        let name = screen
            .name()
            .map_or_else(|| deal_name(screen.game(), screen.deal(), self.lang), str::to_owned);
        self.edit_a_copy(name.strip_suffix(".txt").unwrap_or(&name), draft);
    }

    pub(super) fn edit_a_copy(&mut self, name: &str, draft: Draft) {
        let draft = draft.tidied();
        let stem = self.progress.library.add(name, draft.text());
        self.open_editor(stem, draft);
    }

    pub(super) fn set_stem(&mut self, new: String) {
        if let Some(Workbench { screen: Screen::Editor(editor), stem, .. }) = &mut self.workbench {
            (editor.name, *stem) = (name_of(&new), new);
        }
    }

    pub(super) fn rename_the_draft(&mut self, name: &str) {
        let renamed = self
            .workbench
            .as_ref()
            .and_then(|workbench| self.progress.library.rename(&workbench.stem, name));
        renamed.into_iter().for_each(|stem| self.set_stem(stem));
    }

    pub(super) fn keep_the_draft(&mut self) {
        if let (Some(editor), Some(workbench)) = (self.editor(), &self.workbench) {
            let text = editor.current().text();
            self.progress.library.write(&workbench.stem, text);
        }
    }

    pub(super) fn leave_the_editor(&mut self) {
        let stem = self.workbench.as_ref().map(|workbench| workbench.stem.clone());
        self.show_my_levels(stem.as_deref());
    }

    /// The same draft as before comes back with its history.
    pub(super) fn open_editor(&mut self, stem: String, draft: Draft) {
        let name = name_of(&stem);
        self.game = Some(draft.game());
        if self.editor().is_none_or(|editor| editor.name != name || *editor.current() != draft) {
            let screen = Screen::Editor(EditorScreen::new(name, draft).into());
            self.workbench = Some(Workbench { screen, place: Place::Shown, stem });
        }
        self.put_draft(Place::Shown);
        self.dialogs.clear();
        self.events.push(Event::SceneChanged);
    }

    fn try_the_draft(&mut self) {
        let Some(editor) = self.editor().filter(|_| self.is_draft(Place::Shown)) else { return };
        let (board, name) = (editor.current().board(), editor.name.clone());
        if let Err(cause) = board.check() {
            return self
                .events
                .push(Event::NoEffectReason(ReadError::from(cause).sentence(self.lang)));
        }
        self.open_board(board, Some(name), true);
        self.put_draft(Place::OnTrial);
    }
}
