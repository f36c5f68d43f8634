//! All that a screen may see of the rest of the game. It can change none of it.

use super::button::Button;
use crate::base::date::Date;
use crate::base::geometry::Rect;
use crate::base::text::{Lang, Text};
use crate::model::action::Action;
use crate::model::commands::COMMANDS;
use crate::model::key::Key;
use crate::model::library::Library;
use crate::model::records::Records;
use crate::model::save_error::SaveError;
use crate::model::settings::Settings;
use std::fmt::Display;

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) lang: Lang,
    /// The whole framebuffer.
    pub(crate) screen: Rect,
    pub(crate) settings: &'a Settings,
    pub(crate) records: &'a Records,
    pub(crate) library: &'a Library,
    pub(crate) today: Date,
    pub(crate) save_error: Option<SaveError>,
    pub(crate) editing: Editing,
    /// Whether the player has only fingers. Then no key is named.
    pub(crate) is_touch: bool,
    /// A web page cannot.
    pub(crate) can_quit: bool,
}

/// What the round on the screen has to do with the editor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Editing {
    No,
    /// A draft may begin from it.
    Possible,
    /// It is the draft, being tried.
    Trial,
}

impl Context<'_> {
    pub(crate) fn translate(&self, text: Text) -> String {
        self.format(text, &[])
    }

    /// A text with its values, and with the keys in force for the commands that it names.
    pub(crate) fn format(&self, text: Text, values: &[&dyn Display]) -> String {
        let key = |tag: &str| {
            COMMANDS
                .iter()
                .find(|command| command.tag == tag)
                .map(|command| self.key_name(command.action))
        };
        if self.is_touch { text.for_touch() } else { text }.fill(self.lang, values, key)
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

    /// A button that shows the action's key.
    pub(crate) fn button(&self, action: Action, label: Text) -> Button {
        Button::new(self.translate(label), action).with_key(self.key(action))
    }
}
