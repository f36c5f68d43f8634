//! The save format, version 1. `docs/saves.md` describes it.
//!
//! Its types stand apart from the game's own, so that the game can change and old saves still open.

mod records;
mod settings;
#[cfg(test)]
mod tests;

use super::Progress;
use crate::content::deal::Game;
use crate::model::last_modes::LastModes;
use crate::model::saved::deal::SavedMode;
use crate::screens::canal::save::SavedCanal;
use crate::screens::games::Screen;
use crate::screens::maze::save::SavedMaze;
use crate::screens::puzzle::save::SavedPuzzle;
use records::SavedRecords;
use serde::{Deserialize, Serialize};
use settings::SavedSettings;
use std::collections::BTreeMap;

const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Save {
    version: u64,
    settings: SavedSettings,
    records: SavedRecords,
    maze_mode: SavedMode,
    canal_mode: SavedMode,
    mazes: Vec<SavedMaze>,
    canal: Option<SavedCanal>,
    puzzles: Vec<SavedPuzzle>,
}

impl Save {
    pub(crate) fn of(progress: &Progress) -> Self {
        let [maze_mode, canal_mode] =
            [Game::Maze, Game::Canal].map(|game| SavedMode::of(progress.modes.of(game)));
        let mut save = Self {
            version: VERSION,
            settings: SavedSettings::of(&progress.settings),
            records: SavedRecords::of(&progress.records),
            maze_mode,
            canal_mode,
            mazes: Vec::new(),
            canal: None,
            puzzles: Vec::new(),
        };
        for play in progress.screens.values() {
            match play {
                Screen::Maze(game) => save.mazes.push(SavedMaze::of(game)),
                Screen::Canal(game) if game.is_practice => {}
                Screen::Canal(game) => save.canal = Some(SavedCanal::of(game)),
                Screen::Puzzle(game) => save.puzzles.push(SavedPuzzle::of(game)),
            }
        }
        save
    }

    pub(crate) fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a save has only strings and numbers for keys")
    }

    /// `None` if no play could have led to it.
    fn restore(self) -> Option<Progress> {
        let mazes = self.mazes.into_iter().map(|saved| Some(Screen::Maze(saved.restore()?.into())));
        let canal = self.canal.map(|saved| Some(Screen::Canal(saved.restore()?.into())));
        let puzzles =
            self.puzzles.into_iter().map(|saved| Some(Screen::Puzzle(saved.restore()?.into())));
        let mut screens = BTreeMap::new();
        for play in mazes.chain(canal).chain(puzzles) {
            let play = play?;
            if screens.insert((play.game(), play.mode()), play).is_some() {
                return None;
            }
        }
        let mut modes = LastModes::default();
        modes.set(Game::Maze, self.maze_mode.restore());
        modes.set(Game::Canal, self.canal_mode.restore());
        Some(Progress {
            settings: self.settings.restore()?,
            records: self.records.restore()?,
            screens,
            modes,
        })
    }
}

pub(crate) fn read(json: &[u8]) -> Result<Progress, Unreadable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    // Notepad adds a byte-order mark to a file that it has only been asked to show and save.
    let json = json.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(json);
    match serde_json::from_slice(json) {
        Ok(Versioned { version: VERSION }) => {
            serde_json::from_slice(json).ok().and_then(Save::restore).ok_or(Unreadable::Damaged)
        }
        Ok(Versioned { version }) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}
