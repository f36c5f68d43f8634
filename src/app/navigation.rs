//! Where the player is, for a host with Back and Reload: how far from the title screen, and how to
//! come there again.

use super::App;
use super::save::saved_rounds::Origin;
use super::share::code_of;
use super::shown::Shown;
use crate::content::deal::{Game, Mode};
use crate::model::action::Action;
use serde::{Deserialize, Serialize};

/// A screen and its dialogs. It names what the save holds, and holds no progress itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    screen: MarkedScreen,
    /// The dialogs from the lowest up, by their names in [`openers`].
    dialogs: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum MarkedScreen {
    #[default]
    Title,
    Round {
        name: String,
        origin: Origin,
    },
    /// A practice round is never saved, so it is dealt again from its code.
    Practice {
        code: String,
    },
    Editor {
        stem: String,
    },
}

/// Each action that can open a dialog again, with its name in a bookmark.
fn openers() -> Vec<(String, Action)> {
    let of_the_app = [
        ("help", Action::Help),
        ("records", Action::Records),
        ("more", Action::More),
        ("settings", Action::Settings),
        ("keys", Action::Keys),
        ("my_levels", Action::MyLevels),
        ("pack", Action::ShowPack),
    ];
    let mut openers = Vec::from(of_the_app.map(|(name, action)| (name.to_owned(), action)));
    for game in Game::ALL {
        for &mode in game.modes() {
            openers.push((format!("{}-{}", game.tag(), mode.tag()), Action::Choose(game, mode)));
        }
    }
    openers
}

impl App {
    /// How often [`Self::go_back`] leads somewhere, before the bare title screen is reached.
    pub(crate) fn depth(&self) -> usize {
        let of_the_screen = match self.shown {
            Shown::Title => 0,
            Shown::Round if !self.shows_own_level() => 1,
            // My levels lies between the title screen and the player's own level.
            Shown::Round | Shown::Editor(_) => 2,
            Shown::Playtest { .. } => 3,
        };
        of_the_screen + self.dialogs.len()
    }

    /// Closes the dialog on top, or else takes one step toward the title screen.
    pub(super) fn go_back(&mut self) {
        if self.dialog().is_some() {
            return self.close_dialog();
        }
        match self.shown {
            Shown::Title => {}
            Shown::Playtest { .. } => self.return_to_editor(),
            Shown::Round | Shown::Editor(_) if self.shows_own_level() => self.leave_own_level(),
            Shown::Round | Shown::Editor(_) => self.go_to_title(),
        }
    }

    /// A question, a message or a replay is left out, and a playtest is marked as its editor.
    pub(crate) fn bookmark(&self) -> Bookmark {
        let screen = match (self.editor(), self.open_round()) {
            (Some(editor), _) => MarkedScreen::Editor { stem: editor.stem().into() },
            (None, Some(open)) if open.screen.mode() == Mode::Practice => {
                let code = code_of(&*open.screen, open.screen.deal(), Vec::new());
                MarkedScreen::Practice { code: code.unwrap_or_default() }
            }
            (None, Some(open)) => {
                MarkedScreen::Round { name: open.screen.part_name(), origin: open.origin }
            }
            (None, None) => MarkedScreen::Title,
        };
        let name_of = |action| Some(openers().into_iter().find(|&(_, other)| other == action)?.0);
        let dialogs = self.dialogs.iter().map_while(|(dialog, _)| name_of(dialog.opener()?));
        Bookmark { screen, dialogs: dialogs.collect() }
    }

    /// Whatever has gone from the save meanwhile is passed over.
    pub(super) fn return_to(&mut self, Bookmark { screen, dialogs }: Bookmark) {
        match screen {
            MarkedScreen::Title => {}
            MarkedScreen::Round { name, origin } => {
                if let Some(round) = self.take_round(&name) {
                    self.show_round(round, origin);
                }
            }
            MarkedScreen::Practice { code } => self.open_fragment(&code),
            MarkedScreen::Editor { stem } => _ = self.edit_own_level(&stem),
        }
        for name in dialogs {
            if let Some((_, action)) = openers().into_iter().find(|(other, _)| *other == name) {
                self.dispatch(action);
            }
        }
    }
}
