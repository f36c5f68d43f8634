//! Saying why a key has done nothing in a game.

use super::App;
use crate::base::text::Text;
use crate::content::deal::{Game, Mode};
use crate::model::action::{Action, Scheme};
use crate::model::commands::COMMANDS;
use crate::model::event::Event;
use crate::model::key::Key;
use crate::model::keymap::Keymap;

impl App {
    /// For an action that the screen offers, and that has brought nothing about.
    pub(super) fn excuse(&mut self, action: Action) {
        let Some(screen) = self.screen() else { return };
        let text = match action {
            Action::Undo => Text::NothingToUndo,
            Action::Redo => Text::NothingToRedo,
            Action::Restart if screen.mode() == Mode::Classic => Text::NoRoundToRepeat,
            Action::Restart => Text::AtTheStart,
            Action::Debrief | Action::Confirm if !screen.is_over() => Text::FinishFirst,
            Action::Back | Action::Debrief | Action::Confirm => return,
            _ if screen.is_over() => Text::RoundIsOver,
            Action::FillRest => Text::FillOnlyWhenLost,
            Action::Lift => Text::NothingToLift,
            _ => return,
        };
        self.events.push(Event::NoEffectReason(self.context().translate(text)));
    }

    /// For a key that means nothing on the screen.
    pub(super) fn excuse_key(&mut self, key: Key) {
        let (context, is_classic) = (
            self.context(),
            self.slot().is_some_and(|(_, mode)| matches!(mode, Mode::Classic | Mode::Practice)),
        );
        let meanings: Vec<Action> = context.settings.keymap.meanings(key).collect();
        let elsewhere = COMMANDS.iter().find(|command| meanings.contains(&command.action));
        let text = match elsewhere {
            _ if is_classic
                && meanings.iter().any(|action| matches!(action, Action::Undo | Action::Redo)) =>
            {
                context.translate(Text::NoUndoInClassic)
            }
            _ if meanings.contains(&Action::Edit) && self.game != Some(Game::Canal) => {
                context.translate(Text::EditAfterFinish)
            }
            Some(command) => context
                .format(Text::NotInThisMode, &[&key.name(), &context.translate(command.label)]),
            None => context.format(Text::NoSuchKey, &[&key.name()]),
        };
        self.events.push(Event::NoEffectReason(text));
    }

    /// Whoever presses W, A or D to no effect has probably tried to move.
    pub(super) fn point_to_wasd(&mut self, key: Key) {
        let tip = self.context().translate(Text::WasdIsOff);
        if let (Key::Char('w' | 'a' | 'd'), Some(Event::NoEffectReason(text))) =
            (key, self.events.last_mut())
            && self.progress.settings.keymap != Keymap::of(Scheme::Wasd)
        {
            *text = tip;
        }
    }
}
