//! The one table from keys to actions. Buttons, the help and hints all name their keys from it.

use super::action::{Action, Scheme, Setting};
use super::commands::COMMANDS;
use super::key::Key;
use crate::base::grid::Direction;
use crate::content::read::question::MAX_CHOICES;

/// The keys that are no letters. They stay what they are.
const FIXED: [(Key, Action); 15] = [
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

/// A key may stand for several actions. It means the first of them that the screen offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Keymap {
    /// In the order of [`COMMANDS`].
    letters: Vec<Option<char>>,
}

impl Default for Keymap {
    fn default() -> Self {
        Self { letters: COMMANDS.iter().map(|command| command.letter).collect() }
    }
}

impl Keymap {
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

    /// The usual letters, but for some commands by their tags. Unknown tags are passed over.
    pub(crate) fn with<'a>(changes: impl IntoIterator<Item = (&'a str, Option<char>)>) -> Self {
        let mut keymap = Self::default();
        for (tag, letter) in changes {
            let Some(command) = COMMANDS.iter().position(|command| command.tag == tag) else {
                continue;
            };
            match letter {
                Some(letter) => _ = keymap.bind(command, letter),
                None => keymap.letters[command] = None,
            }
        }
        keymap
    }

    /// The inverse of [`Self::with`].
    pub(crate) fn changes(&self) -> impl Iterator<Item = (&'static str, Option<char>)> {
        let all = COMMANDS.iter().zip(&self.letters);
        all.filter(|&(command, &letter)| command.letter != letter)
            .map(|(command, &letter)| (command.tag, letter))
    }

    /// Puts a command on a letter. Returns those that had it, which each get another.
    pub(crate) fn bind(&mut self, command: usize, letter: char) -> Vec<usize> {
        let (rivals, given_up) =
            (self.rivals(command, letter), self.letters[command].replace(letter));
        for &rival in &rivals {
            let mut letters = given_up.into_iter().chain('a'..='z').chain('4'..='9');
            self.letters[rival] = letters.find(|&letter| self.rivals(rival, letter).is_empty());
        }
        rivals
    }

    /// The other commands that have a letter on a screen that has this one.
    fn rivals(&self, command: usize, letter: char) -> Vec<usize> {
        let is_rival = |&other: &usize| {
            other != command
                && self.letters[other] == Some(letter)
                && COMMANDS[other].shares_a_screen_with(&COMMANDS[command])
        };
        (0..COMMANDS.len()).filter(is_rival).collect()
    }

    fn bindings(&self) -> impl Iterator<Item = (Key, Action)> {
        let readings = ('0'..)
            .take(MAX_CHOICES)
            .zip(0..)
            .map(|(digit, index)| (Key::Char(digit), Action::Reading(index)));
        let letters = COMMANDS
            .iter()
            .zip(&self.letters)
            .filter_map(|(command, &letter)| Some((Key::Char(letter?), command.action)));
        // In a dialog, these go by the letters of their like in a game.
        let again = letters.clone().filter_map(|(key, action)| match action {
            Action::Restart => Some((key, Action::PlayAgain)),
            Action::Undo => Some((key, Action::RestoreOwn)),
            _ => None,
        });
        let arrows = Direction::ALL.into_iter().flat_map(|way| {
            [(Key::Arrow(way), Action::Move(way)), (Key::Run(way), Action::Run(way))]
        });
        readings.chain(letters).chain(again).chain(FIXED).chain(arrows)
    }

    /// What a key means on any screen.
    pub(crate) fn meanings(&self, key: Key) -> impl Iterator<Item = Action> {
        self.bindings().filter(move |&(bound, _)| bound == key).map(|(_, action)| action)
    }

    /// What a key means on a screen that offers some actions.
    pub(crate) fn action(&self, key: Key, offered: &[Action]) -> Option<Action> {
        self.meanings(key).find(|action| offered.contains(action))
    }

    /// Every key that means an action on a screen that offers it among others.
    pub(crate) fn keys(&self, action: Action, offered: &[Action]) -> Vec<Key> {
        let bound = self.bindings().filter(|&(_, bound)| bound == action).map(|(key, _)| key);
        // Everybody tries these two, so the help spares their room.
        let bound = bound.filter(|key| !matches!(key, Key::Undo | Key::Redo));
        bound.filter(|&key| self.action(key, offered) == Some(action)).collect()
    }

    /// The key by which an action is known.
    pub(crate) fn key(&self, action: Action) -> Option<Key> {
        self.bindings().find(|&(_, bound)| bound == action).map(|(key, _)| key)
    }

    /// As on a key cap. Empty for an action that has no key.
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
                            .is_none_or(|letter| keymap.rivals(index, letter).is_empty())
                    );
                    assert!(keymap.key(command.action).is_some(), "{}", command.tag);
                }
                assert_eq!(Keymap::with(keymap.changes()), keymap);
                keymap.bind(rng.below(14), char::from(b'a' + rng.below(26) as u8));
            }
        }
    }
}
