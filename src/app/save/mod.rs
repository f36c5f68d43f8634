//! The save format, version 1. `docs/saves.md` describes it.
//!
//! Its types stand apart from the game's own, so that the game can change and old saves still open.

mod maze;
mod records;
mod settings;
#[cfg(test)]
mod tests;

use super::attempt::{Attempt, Entry};
use super::{Play, Progress};
use crate::content::deal::Game;
use crate::model::saved::attempt::Notation;
use crate::model::saved::deal::{SavedDeal, SavedMode};
use crate::screens::canal::save::SavedCanal;
use crate::screens::puzzle::save::SavedPuzzle;
use maze::SavedMaze;
use records::SavedRecords;
use serde::{Deserialize, Serialize};
use settings::SavedSettings;
use std::collections::BTreeMap;

const VERSION: u64 = 1;
const RESTART: &str = "!";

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
        let [maze_mode, canal_mode] = progress.modes.map(SavedMode::of);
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
        for play in progress.plays.values() {
            match play {
                Play::Maze(game) => save.mazes.push(SavedMaze::of(game)),
                Play::Canal(game) if game.is_practice => {}
                Play::Canal(game) => save.canal = Some(SavedCanal::of(game)),
                Play::Puzzle(game) => save.puzzles.push(SavedPuzzle::of(game)),
            }
        }
        save
    }

    pub(crate) fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a save has only strings and numbers for keys")
    }

    /// `None` if no play could have led to it.
    fn restore(self) -> Option<Progress> {
        let mazes = self.mazes.into_iter().map(|saved| Some(Play::Maze(saved.restore()?.into())));
        let canal = self.canal.map(|saved| saved.restore().map(Play::Canal));
        let puzzles = self.puzzles.into_iter().map(|saved| saved.restore().map(Play::Puzzle));
        let mut plays = BTreeMap::new();
        for play in mazes.chain(canal).chain(puzzles) {
            let play = play?;
            if plays.insert((play.game(), play.mode()), play).is_some() {
                return None;
            }
        }
        Some(Progress {
            settings: self.settings.restore()?,
            records: self.records.restore()?,
            plays,
            modes: [self.maze_mode, self.canal_mode].map(SavedMode::restore),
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

#[derive(Serialize, Deserialize)]
struct SavedAttempt {
    deal: SavedDeal,
    history: String,
    done: usize,
    helped: bool,
    counted: bool,
}

impl SavedAttempt {
    fn of<M: Notation>(attempt: &Attempt<M>) -> Self {
        let mut history = String::new();
        for entry in &attempt.history {
            history += if history.is_empty() { "" } else { M::GAP };
            match entry {
                Entry::Move(play) => play.write(&mut history),
                Entry::Restart => history += RESTART,
            }
        }
        let &Attempt { deal, done, helped, counted, .. } = attempt;
        Self { deal: SavedDeal::of(deal), history, done, helped, counted }
    }

    /// Plays the whole history from `start`, undone moves too, to see that `apply` allows each.
    fn restore<M: Notation, S: Clone>(
        self,
        game: Game,
        start: &S,
        apply: impl Fn(&mut S, M) -> bool,
    ) -> Option<Attempt<M>> {
        let mut state = start.clone();
        let replay = |entry: &str| {
            if entry == RESTART {
                state = start.clone();
                return Some(Entry::Restart);
            }
            M::read(entry).filter(|&play| apply(&mut state, play)).map(Entry::Move)
        };
        let entries = self.history.split(M::GAP).filter(|entry| !entry.is_empty());
        let history: Vec<Entry<M>> = entries.map(replay).collect::<Option<_>>()?;
        let Self { deal, done, helped, counted, .. } = self;
        let deal = deal.restore(game)?;
        (done <= history.len()).then_some(Attempt { deal, history, done, helped, counted })
    }
}
