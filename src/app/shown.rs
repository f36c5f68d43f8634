//! What is on the screen, under any dialog, and handing it an input.

use super::App;
use super::open_round::OpenRound;
use crate::content::deal::Mode;
use crate::model::event::Event;
use crate::screens::editor::EditorScreen;
use crate::screens::games::RoundScreen;
use crate::screens::screen::{Effect, Screen};
use crate::ui::context::Context;

#[derive(Default)]
pub(super) enum Shown {
    #[default]
    Title,
    /// The open round, which is part of the progress.
    Round,
    Editor(Box<EditorScreen>),
    /// A try at the editor's draft. It is no part of the progress, and so never touches the save.
    Playtest {
        editor: Box<EditorScreen>,
        round: RoundScreen,
    },
}

impl App {
    /// Replaces what is shown, and closes every dialog.
    pub(super) fn switch_to(&mut self, shown: Shown) {
        match std::mem::replace(&mut self.shown, shown) {
            Shown::Editor(editor) | Shown::Playtest { editor, .. } => {
                // Only the latest editor keeps its search, which can take much memory.
                if let Some(earlier) = self.closed_editors.last_mut() {
                    earlier.restart_the_checker();
                }
                self.closed_editors.push(*editor);
            }
            Shown::Title | Shown::Round => {}
        }
        self.dialogs.clear();
        self.reading_cursor = None;
        self.provenance = Default::default();
        self.events.push(Event::SceneChanged);
    }

    pub(super) fn shows_title(&self) -> bool {
        matches!(self.shown, Shown::Title)
    }

    /// The round that is shown, unless that is a playtest.
    pub(super) fn open_round(&self) -> Option<&OpenRound> {
        self.progress.open_round.as_ref().filter(|_| matches!(self.shown, Shown::Round))
    }

    /// The round that is being played, which may be a playtest.
    pub(crate) fn round(&self) -> Option<&RoundScreen> {
        match &self.shown {
            Shown::Round => Some(&self.progress.open_round.as_ref()?.screen),
            Shown::Playtest { round, .. } => Some(round),
            Shown::Title | Shown::Editor(_) => None,
        }
    }

    #[cfg(test)]
    pub(crate) fn round_mut(&mut self) -> Option<&mut RoundScreen> {
        Some(&mut self.progress.open_round.as_mut()?.screen)
    }

    /// The editor, while it or its playtest is shown.
    pub(crate) fn editor(&self) -> Option<&EditorScreen> {
        match &self.shown {
            Shown::Editor(editor) | Shown::Playtest { editor, .. } => Some(editor),
            Shown::Title | Shown::Round => None,
        }
    }

    pub(super) fn editor_mut(&mut self) -> Option<&mut EditorScreen> {
        match &mut self.shown {
            Shown::Editor(editor) | Shown::Playtest { editor, .. } => Some(editor),
            Shown::Title | Shown::Round => None,
        }
    }

    /// The round or the editor that is shown. Returns `None` on the title screen.
    pub(crate) fn screen(&self) -> Option<&dyn Screen> {
        match &self.shown {
            Shown::Title => None,
            Shown::Editor(editor) => Some(&**editor),
            Shown::Round | Shown::Playtest { .. } => Some(&**self.round()?),
        }
    }

    /// Hands an input to the screen, and carries out what it asks for.
    /// Returns whether it has asked for anything.
    pub(super) fn with_screen(
        &mut self,
        input: impl FnOnce(&mut dyn Screen, Context) -> Vec<Effect>,
    ) -> bool {
        // The screen is taken out of the app meanwhile, so that it can change while it reads the rest.
        let editing = self.editing();
        let mut shown = std::mem::take(&mut self.shown);
        let effects = match &mut shown {
            Shown::Title => Vec::new(),
            Shown::Editor(editor) => input(&mut **editor, Context { editing, ..self.context() }),
            Shown::Playtest { round, .. } => {
                let mut effects = input(&mut **round, Context { editing, ..self.context() });
                effects.retain(|effect| !matches!(effect, Effect::Finished(_)));
                effects
            }
            Shown::Round => match self.progress.open_round.take() {
                Some(mut round) => {
                    let mut effects =
                        input(&mut *round.screen, Context { editing, ..self.context() });
                    if round.screen.mode() == Mode::Practice {
                        effects.retain(|effect| !matches!(effect, Effect::Finished(_)));
                    }
                    self.progress.after_input(round);
                    effects
                }
                None => Vec::new(),
            },
        };
        self.shown = shown;
        let has_effects = !effects.is_empty();
        self.apply_effects(effects);
        self.note_shown_route();
        has_effects
    }
}
