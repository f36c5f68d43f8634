//! The one table from keys to actions. Buttons, the help and hints all name their keys from it.

use super::action::{Action, Setting};
use super::key::Key;
use crate::base::grid::Direction;
use crate::content::deal::Game;
use crate::content::read::question::MAX_CHOICES;
use crate::rules::canal::classic::Skill;

/// A key may stand for several actions. It means the first of them that the screen offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Keymap(Vec<(Key, Action)>);

impl Default for Keymap {
    fn default() -> Self {
        let mut bindings = vec![
            (Key::Space, Action::Primary),
            (Key::Enter, Action::Confirm),
            (Key::Esc, Action::Back),
            (Key::Char('?'), Action::Hint),
            (Key::Backspace, Action::Lift),
            (Key::Char('z'), Action::Undo),
            (Key::Backspace, Action::Undo),
            (Key::Char('y'), Action::Redo),
            (Key::Char('r'), Action::Restart),
            (Key::Char('r'), Action::PlayAgain),
            (Key::Char('d'), Action::Debrief),
            (Key::Char('b'), Action::Rescue),
            (Key::Char('s'), Action::NextPiece),
            (Key::Char('n'), Action::PreviousPiece),
            (Key::Char('s'), Action::Skill(Skill::Clockwise)),
            (Key::Char('n'), Action::Skill(Skill::Anticlockwise)),
            (Key::Char('t'), Action::Skill(Skill::Discard)),
            (Key::Char('r'), Action::Skill(Skill::Restart)),
            (Key::Char('f'), Action::FillRest),
            (Key::Tab, Action::Title),
            (Key::Char('h'), Action::Help),
            (Key::F1, Action::Help),
            (Key::Char('r'), Action::Records),
            (Key::Char('o'), Action::Settings),
            (Key::Char('l'), Action::Change(Setting::Language)),
            (Key::F11, Action::Change(Setting::FullScreen)),
            (Key::Char('m'), Action::Mute),
            (Key::Copy, Action::Copy),
            (Key::Paste, Action::Paste),
            (Key::Open, Action::Open),
            (Key::Char('p'), Action::ChooseDeal),
        ];
        for direction in Direction::ALL {
            bindings.push((Key::Arrow(direction), Action::Move(direction)));
            bindings.push((Key::Run(direction), Action::Run(direction)));
        }
        for (index, digit) in ('0'..).take(MAX_CHOICES).enumerate() {
            bindings.push((Key::Char(digit), Action::Reading(index)));
        }
        for (game, digit) in Game::ALL.into_iter().zip('1'..) {
            bindings.push((Key::Char(digit), Action::Enter(game)));
        }
        Self(bindings)
    }
}

impl Keymap {
    /// What a key means on a screen that offers some actions.
    pub(crate) fn action(&self, key: Key, offered: &[Action]) -> Option<Action> {
        let binding =
            self.0.iter().find(|(bound, action)| *bound == key && offered.contains(action));
        binding.map(|&(_, action)| action)
    }

    /// Every key that means an action on a screen that offers it among others.
    pub(crate) fn keys(&self, action: Action, offered: &[Action]) -> Vec<Key> {
        let bound = self.0.iter().filter(|(_, bound)| *bound == action).map(|&(key, _)| key);
        bound.filter(|&key| self.action(key, offered) == Some(action)).collect()
    }

    /// The key by which an action is known.
    pub(crate) fn key(&self, action: Action) -> Option<Key> {
        self.0.iter().find(|(_, bound)| *bound == action).map(|&(key, _)| key)
    }

    /// As on a key cap. Empty for an action that has no key.
    pub(crate) fn key_name(&self, action: Action) -> String {
        self.key(action).map(Key::name).unwrap_or_default()
    }
}
