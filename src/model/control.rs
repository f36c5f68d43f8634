//! The actions that a screen offers. One list of them gives its keys, its help and its buttons.

use super::action::{Action, Setting};
use crate::base::grid::Direction;
use crate::base::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Control {
    pub(crate) action: Action,
    /// What the help calls the action on this screen.
    pub(crate) label: Text,
    pub(crate) button_label: Text,
    /// Where its button stands. Without a place it has only a key.
    pub(crate) place: Option<Place>,
    pub(crate) is_enabled: bool,
    pub(crate) is_bright: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// The row at the bottom of the screen.
    Footer,
    /// In the footer, in the place of Hint.
    InsteadOfHint,
    /// In the footer, in the place of Undo, Redo and Restart.
    InsteadOfUndo,
    /// The panel beside the board.
    Panel,
    /// The card that shows a round's result.
    Card,
}

impl Action {
    pub(crate) const fn with_label(self, label: Text) -> Control {
        Control {
            action: self,
            label,
            button_label: label,
            place: None,
            is_enabled: true,
            is_bright: false,
        }
    }

    pub(crate) const fn with_button(self, label: Text, place: Place) -> Control {
        self.with_label(label).at(place)
    }
}

impl Control {
    pub(crate) const fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }

    /// Gives it another name in the help than on its button.
    pub(crate) const fn in_help_as(self, label: Text) -> Self {
        Self { label, ..self }
    }

    /// Hides its button unless `is_shown`. Its key stays.
    pub(crate) fn shown_if(self, is_shown: bool) -> Self {
        if is_shown { self } else { Self { place: None, ..self } }
    }

    pub(crate) fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub(crate) fn bright_if(self, is_bright: bool) -> Self {
        Self { is_bright, ..self }
    }
}

/// A control for each direction.
pub(crate) fn arrows(action: fn(Direction) -> Action, label: Text) -> Vec<Control> {
    Direction::ALL.map(|direction| action(direction).with_label(label)).into()
}

/// The controls that move the focus among buttons, and press the one that has it.
pub(crate) fn menu_controls() -> Vec<Control> {
    let mut controls = arrows(Action::Move, Text::KeyMove);
    controls.extend(arrows(Action::Run, Text::KeyMove));
    controls.push(Action::Confirm.with_label(Text::KeyPress));
    controls.push(Action::Primary.with_label(Text::KeyPress));
    controls
}

/// These put the board in words. They share a line of the help.
pub(crate) const ON_A_BOARD: [Control; 3] = [
    Action::Where.with_label(Text::InWords),
    Action::ListLeft.with_label(Text::InWords),
    Action::ReadBoard.with_label(Text::InWords),
];

/// These work everywhere but on the bare title screen.
pub(crate) const BEYOND_TITLE: [Control; 2] =
    [Action::Title.with_label(Text::Menu), Action::Copy.with_label(Text::Copy)];

pub(crate) const ANYWHERE: [Control; 7] = [
    Action::Paste.with_label(Text::KeyPaste),
    Action::Help.with_label(Text::Help),
    Action::Change(Setting::Language).with_label(Text::Language),
    Action::Mute.with_label(Text::KeyMute),
    Action::Settings.with_label(Text::Settings),
    Action::Change(Setting::FullScreen).with_label(Text::FullScreen),
    Action::Back.with_label(Text::Quit),
];
