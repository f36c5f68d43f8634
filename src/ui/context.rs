//! All that a screen may see of the rest of the game. It can change none of it.

use super::button::Button;
use super::display::Shape;
use crate::base::date::Date;
use crate::base::geometry::{Point, Rect};
use crate::base::text::{Lang, Text};
use crate::content::deal::{Deal, Game, round_name};
use crate::model::action::Action;
use crate::model::commands::COMMANDS;
use crate::model::control::{Control, Place};
use crate::model::key::Key;
use crate::model::library::Library;
use crate::model::records::Records;
use crate::model::save_error::SaveError;
use crate::model::settings::Settings;
use std::fmt::Display;

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) lang: Lang,
    /// The rectangle of the whole framebuffer.
    pub(crate) screen: Rect,
    pub(crate) settings: &'a Settings,
    pub(crate) records: &'a Records,
    pub(crate) library: &'a Library,
    /// The saved rounds, of which a screen may know only which are begun.
    pub(crate) rounds: &'a dyn BegunRounds,
    pub(crate) today: Date,
    pub(crate) save_error: Option<SaveError>,
    pub(crate) editing: Editing,
    pub(crate) provenance: Provenance,
    /// Whether the player has only a touch screen. Then no text names a key.
    pub(crate) is_touch: bool,
    /// Where the pointer is. It is `None` while a dialog covers the screen.
    pub(crate) pointer: Option<Point>,
    /// The side of a button for a finger, in pixels of the framebuffer.
    pub(crate) touch_size: i32,
    pub(crate) host: Capabilities,
}

/// What the host can do. The default is the desktop program's.
#[derive(Clone, Copy)]
pub(crate) struct Capabilities {
    /// Whether there is a program to quit. In a web page there is none.
    pub(crate) can_quit: bool,
    pub(crate) can_fill_screen: bool,
    /// Whether the system has a share sheet, which hands a text to other apps.
    pub(crate) can_share: bool,
    /// Whether a browser has refused to promise that it keeps the save.
    pub(crate) may_lose_save: bool,
}

impl Default for Capabilities {
    fn default() -> Self {
        Self { can_quit: true, can_fill_screen: true, can_share: false, may_lose_save: false }
    }
}

pub(crate) trait BegunRounds {
    /// Whether the round of a name has moves in it, and is not finished.
    fn is_begun(&self, name: &str) -> bool;
}

/// How the round on the screen has come to the player.
#[derive(Clone, Copy, Default)]
pub(crate) struct Provenance {
    /// Whether it is a level from somebody else, which is not in My levels yet.
    pub(crate) can_keep: bool,
    pub(crate) place_in_pack: Option<usize>,
    /// The steps of the solution that was sent with it.
    pub(crate) steps_to_beat: Option<u32>,
}

/// What the round on the screen has to do with the editor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Editing {
    No,
    /// The editor may be opened on a copy of its level.
    Possible,
    /// It is a playtest of the editor's draft.
    Playtest,
}

impl Context<'_> {
    pub(crate) fn shape(&self) -> Shape {
        Shape::of(self.screen, self.is_touch)
    }

    pub(crate) fn is_begun(&self, game: Game, deal: Deal) -> bool {
        self.rounds.is_begun(&round_name(game, deal, 0))
    }

    /// The least height and width of a button, for the pointer that is in use.
    pub(crate) fn button_size(&self, for_a_mouse: i32) -> i32 {
        if self.is_touch { self.touch_size } else { for_a_mouse }
    }

    pub(crate) fn translate(&self, text: Text) -> String {
        self.format(text, &[])
    }

    /// Fills a text's blanks with `values`, and each `{command}` with the key that the command has now.
    pub(crate) fn format(&self, text: Text, values: &[&dyn Display]) -> String {
        let key = |tag: &str| {
            COMMANDS
                .iter()
                .find(|command| command.tag == tag)
                .map(|command| self.key_name(command.action))
        };
        let text = if self.is_touch { text.for_touch() } else { text };
        text.fill(self.lang, values, key)
    }

    /// What to press for an action: its key, or for a finger its button.
    pub(crate) fn key_name(&self, action: Action) -> String {
        match COMMANDS.iter().find(|command| self.is_touch && command.action == action) {
            Some(command) => {
                Text::Quoted.translate_with(self.lang, &[&command.label.translate(self.lang)])
            }
            None => self.settings.keymap.key_name(action),
        }
    }

    /// The key to show for an action.
    pub(crate) fn key(&self, action: Action) -> Option<Key> {
        self.settings.keymap.key(action).filter(|_| !self.is_touch)
    }

    /// The buttons of the controls that stand in one place. A layout then gives each its rectangle.
    pub(crate) fn buttons(&self, controls: &[Control], place: Place) -> Vec<Button> {
        let button = |control: &Control| {
            // The keys undo one move, and the buttons all that one click or drag did.
            let action = match control.action {
                Action::Undo => Action::UndoStride,
                Action::Redo => Action::RedoStride,
                action => action,
            };
            Button { action, ..self.button(control.action, control.button_label) }
                .enabled_if(control.is_enabled)
                .bright_if(control.is_bright)
        };
        controls.iter().filter(|control| control.place == Some(place)).map(button).collect()
    }

    /// A button that shows a sign, such as an arrow, in place of its name.
    pub(crate) fn sign_button(&self, sign: &str, action: Action, name: Text) -> Button {
        Button::new(sign.into(), action).named(self.translate(name))
    }

    /// A button that shows the action's key.
    pub(crate) fn button(&self, action: Action, label: Text) -> Button {
        Button::new(self.translate(label), action).with_key(self.key(action))
    }
}
