//! The one table from keys to actions. Buttons, the help and hints all name their keys from it.
//!
//! An [`Action`] is anything that the player can ask for. A command, one row of [`COMMANDS`], is an
//! action that the player can bind to a letter. "Letter" includes digits and symbols such as `?`.

use super::action::{Action, Scheme, Setting};
use super::commands::COMMANDS;
use super::key::Key;
use crate::base::grid::Direction;
use crate::content::deal::Game;
use crate::content::read::question::MAX_CHOICES;

/// The bindings of keys other than letters, which the player cannot change.
const FIXED_BINDINGS: [(Key, Action); 15] = [
    (Key::Space, Action::Play),
    (Key::Space, Action::Primary),
    (Key::Enter, Action::Confirm),
    (Key::Esc, Action::Back),
    (Key::Backspace, Action::Lift),
    (Key::Backspace, Action::Undo),
    (Key::Tab, Action::Title),
    (Key::F1, Action::Help),
    (Key::F11, Action::Change(Setting::FullScreen)),
    (Key::Copy, Action::Copy),
    (Key::Paste, Action::Paste),
    (Key::Open, Action::Open),
    (Key::Undo, Action::Undo),
    (Key::Undo, Action::RestoreOwn),
    (Key::Redo, Action::Redo),
];

/// A command that has lost its letter gets the first of these that is free. The digits 0 to 3 are
/// left out, because `bindings` gives them to `Action::Reading`.
const SPARE_LETTERS: &str = "abcdefghijklmnopqrstuvwxyz456789;'/=`\\?+-[],.!@#$%^&*()";

/// A key may be bound to several actions. Each screen offers a list of the actions that it accepts,
/// and the key means the first of its own actions that is on that list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Keymap {
    /// Each command's letter, in the order of [`COMMANDS`].
    letters: Vec<Option<char>>,
}

impl Default for Keymap {
    fn default() -> Self {
        Self { letters: COMMANDS.iter().map(|command| command.letter).collect() }
    }
}

impl Keymap {
    /// The keymap of one of the ready-made schemes. A scheme puts the four moves on letters, and
    /// so must also move the commands that had those letters, along with their opposites.
    pub(crate) fn of(scheme: Scheme) -> Self {
        let changes: &[(&str, char)] = match scheme {
            Scheme::Arrows => &[],
            Scheme::Wasd => &[
                ("up", 'w'),
                ("left", 'a'),
                ("down", 's'),
                ("right", 'd'),
                ("debrief", 'g'),
                ("next_piece", 'e'),
                ("previous_piece", 'q'),
                ("turn_right", 'e'),
                ("turn_left", 'q'),
            ],
            Scheme::Hjkl => &[
                ("left", 'h'),
                ("down", 'j'),
                ("up", 'k'),
                ("right", 'l'),
                ("help", 'i'),
                ("language", 'u'),
            ],
        };
        Self::with(changes.iter().map(|&(tag, letter)| (tag, Some(letter))))
    }

    /// The default keymap with the letters of some commands changed. Each command is given by its
    /// tag, its name in the save. Unknown tags are ignored.
    pub(crate) fn with<'a>(changes: impl IntoIterator<Item = (&'a str, Option<char>)>) -> Self {
        let mut keymap = Self::default();
        for (tag, letter) in changes {
            let Some(command) = COMMANDS.iter().position(|command| command.tag == tag) else {
                continue;
            };
            match letter {
                Some(letter) => {
                    keymap.bind(command, letter);
                }
                None => keymap.letters[command] = None,
            }
        }
        keymap
    }

    /// The commands whose letters differ from the default, in the form that [`Self::with`] takes.
    pub(crate) fn changes(&self) -> impl Iterator<Item = (&'static str, Option<char>)> {
        let all = COMMANDS.iter().zip(&self.letters);
        all.filter(|&(command, &letter)| command.letter != letter)
            .map(|(command, &letter)| (command.tag, letter))
    }

    /// Binds a command, given by its index in [`COMMANDS`], to a letter. Returns the commands that
    /// had to give that letter up. Each gets this command's old letter if it can, or else the first
    /// that is free.
    pub(crate) fn bind(&mut self, command: usize, letter: char) -> Vec<usize> {
        let conflicts = self.conflicts(command, letter);
        let old_letter = self.letters[command].replace(letter);
        for &displaced in &conflicts {
            let mut letters = old_letter.into_iter().chain(SPARE_LETTERS.chars());
            self.letters[displaced] =
                letters.find(|&letter| self.conflicts(displaced, letter).is_empty());
        }
        conflicts
    }

    /// The other commands that are bound to `letter` and share a screen with `command`.
    fn conflicts(&self, command: usize, letter: char) -> Vec<usize> {
        let is_conflict = |&other: &usize| {
            other != command
                && self.letters[other] == Some(letter)
                && COMMANDS[other].shares_a_screen_with(&COMMANDS[command])
        };
        (0..COMMANDS.len()).filter(is_conflict).collect()
    }

    /// Every pair of a key and an action. Where a key has several actions, the earlier has
    /// priority.
    fn bindings(&self) -> impl Iterator<Item = (Key, Action)> {
        // The digits choose among the ways to read an ambiguous maze file.
        let readings = ('0'..)
            .take(MAX_CHOICES)
            .zip(0..)
            .map(|(digit, index)| (Key::Char(digit), Action::Reading(index)));
        let letters = COMMANDS
            .iter()
            .zip(&self.letters)
            .filter_map(|(command, &letter)| Some((Key::Char(letter?), command.action)));
        // Some actions of dialogs have no command of their own. Each borrows the letter of the
        // command that it resembles, so that rebinding the command moves both.
        let dialog_letters = letters.clone().filter_map(|(key, action)| match action {
            Action::Restart => Some((key, Action::PlayAgain)),
            Action::Undo => Some((key, Action::RestoreOwn)),
            Action::Debrief => Some((key, Action::Ending(Game::Harvest))),
            _ => None,
        });
        let arrows = Direction::ALL.into_iter().flat_map(|way| {
            [(Key::Arrow(way), Action::Move(way)), (Key::Run(way), Action::Run(way))]
        });
        readings.chain(letters).chain(dialog_letters).chain(FIXED_BINDINGS).chain(arrows)
    }

    /// Every action that a key can stand for, on whichever screen.
    pub(crate) fn meanings(&self, key: Key) -> impl Iterator<Item = Action> {
        self.bindings().filter(move |&(bound, _)| bound == key).map(|(_, action)| action)
    }

    /// The action that a key stands for on a screen that offers the given actions.
    pub(crate) fn action(&self, key: Key, offered: &[Action]) -> Option<Action> {
        self.meanings(key).find(|action| offered.contains(action))
    }

    /// The keys that the help lists for an action, on a screen that offers the given actions.
    pub(crate) fn keys(&self, action: Action, offered: &[Action]) -> Vec<Key> {
        let bound = self.bindings().filter(|&(_, bound)| bound == action).map(|(key, _)| key);
        // The help leaves out Ctrl+Z and Ctrl+Y to save space, since players try them unprompted.
        let bound = bound.filter(|key| !matches!(key, Key::Undo | Key::Redo));
        bound.filter(|&key| self.action(key, offered) == Some(action)).collect()
    }

    /// An action's main key, which its button shows.
    pub(crate) fn key(&self, action: Action) -> Option<Key> {
        self.bindings().find(|&(_, bound)| bound == action).map(|(key, _)| key)
    }

    /// The name of an action's main key, or an empty string if it has none.
    pub(crate) fn key_name(&self, action: Action) -> String {
        self.key(action).map(Key::name).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::rng::{Purpose, Rng};

    #[test]
    fn no_rebinding_leaves_a_clash_or_an_action_without_a_key_and_each_can_be_saved() {
        let mut rng = Rng::new(Purpose::Experiment, &[]);
        for mut keymap in [Scheme::Arrows, Scheme::Wasd, Scheme::Hjkl].map(Keymap::of) {
            for _ in 0..200 {
                for (index, command) in COMMANDS.iter().enumerate() {
                    assert!(
                        keymap.letters[index]
                            .is_none_or(|letter| keymap.conflicts(index, letter).is_empty())
                    );
                    assert!(keymap.key(command.action).is_some(), "{}", command.tag);
                }
                assert_eq!(Keymap::with(keymap.changes()), keymap);
                keymap.bind(rng.below(14), char::from(b'a' + rng.below(26) as u8));
            }
        }
    }
}
