//! Saying why a key or a click has done nothing.

use super::App;
use crate::base::geometry::Point;
use crate::base::text::Text;
use crate::content::deal::{Deal, Game, Mode};
use crate::model::action::{Action, Scheme};
use crate::model::commands::COMMANDS;
use crate::model::event::Event;
use crate::model::key::Key;
use crate::model::keymap::Keymap;

impl App {
    /// Says why an action that the screen offers has had no effect.
    pub(super) fn explain_idle_action(&mut self, action: Action) {
        let is_over = self.round().is_some_and(|round| round.is_over());
        let text = match action {
            Action::Undo => Text::NothingToUndo,
            Action::Redo => Text::NothingToRedo,
            Action::Restart if self.is_in_classic() => Text::NoRoundToRepeat,
            Action::Restart => Text::AtTheStart,
            Action::MyRoute | Action::BestRoute => Text::NoRouteYet,
            Action::Debrief | Action::Confirm if !is_over => Text::FinishFirst,
            Action::Back | Action::Debrief | Action::Confirm => return,
            Action::FillRest if !is_over => Text::FillOnlyWhenLost,
            Action::Lift if !is_over => Text::NothingToLift,
            // Moving a cursor and the like change the picture, and need no word.
            _ if !is_over => return,
            _ => Text::RoundIsOver,
        };
        self.events.push(Event::NoEffectReason(self.context().translate(text)));
    }

    /// Says why a key means nothing on this screen.
    pub(super) fn explain_unused_key(&mut self, key: Key) {
        let context = self.context();
        let meanings: Vec<Action> = context.settings.keymap.meanings(key).collect();
        let means_undo = meanings.contains(&Action::Undo) || meanings.contains(&Action::Redo);
        let has_editor = self.screen().is_some_and(|screen| screen.game() != Game::Canal);
        let elsewhere = COMMANDS.iter().find(|command| meanings.contains(&command.action));
        let text = if means_undo && self.is_in_classic() {
            context.translate(Text::NoUndoInClassic)
        } else if meanings.contains(&Action::Edit) && has_editor {
            context.translate(Text::EditAfterFinish)
        } else if let Some(command) = elsewhere {
            context.format(Text::NotInThisMode, &[&key.name(), &context.translate(command.label)])
        } else {
            context.format(Text::NoSuchKey, &[&key.name()])
        };
        self.events.push(Event::NoEffectReason(text));
    }

    /// Says what it takes to open the level or the day whose disabled button lies at a point.
    pub(super) fn explain_locked_deal(&mut self, point: Point) {
        let button = self.buttons().into_iter().find(|button| button.rect.contains(point));
        let text = match button.map(|button| button.action) {
            Some(Action::Start(game, Deal::Level(level))) => {
                let wins = self.progress.records.stars(game).wins_needed(level, game.levels());
                self.context().format(Text::LevelIsLocked, &[&wins])
            }
            Some(Action::Start(_, Deal::Daily(_) | Deal::Expert(_))) => {
                self.context().translate(Text::DayIsToCome)
            }
            _ => return,
        };
        self.events.push(Event::NoEffectReason(text));
    }

    fn is_in_classic(&self) -> bool {
        self.round().is_some_and(|round| round.deal().mode() == Mode::Classic)
    }

    /// A player who presses W, A or D to no effect has probably tried to move, and is told how.
    pub(super) fn suggest_wasd(&mut self, key: Key) {
        let tip = self.context().translate(Text::WasdIsOff);
        if let Key::Char('w' | 'a' | 'd') = key
            && let Some(Event::NoEffectReason(reason)) = self.events.last_mut()
            && self.progress.settings.keymap != Keymap::of(Scheme::Wasd)
        {
            *reason = tip;
        }
    }
}
