//! The saved rounds, a part for each. One is played through only when it is opened.

use super::{Changes, DAMAGED, Parts, checksum};
use crate::content::deal::{Deal, Game, Mode};
use crate::model::save_error::Damage;
use crate::screens::games::RoundScreen;
use crate::screens::maze::save::BOARD_FIELDS;
use crate::screens::screen::RoundProgress;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Past either limit, the round that was opened longest ago goes.
pub(super) const MAX_ROUNDS: usize = 1000;
pub(super) const MAX_LARGE_BOARDS: usize = 30;
/// A board of more bytes is a part of its own, so that a step does not write it again.
const LARGE_BOARD: usize = 8000;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum State {
    Untouched,
    Unfinished,
    Finished,
}

/// The fields of a round's part, beside the `round` itself.
#[derive(Clone, Serialize, Deserialize)]
struct Label {
    /// Higher for a round that was opened later.
    opened: u32,
    state: State,
    /// The name of the part that holds its board, if that is large.
    board: Option<String>,
}

#[derive(Clone, Default)]
pub(crate) struct SavedRounds {
    parts: Parts,
    labels: BTreeMap<String, Label>,
    pub(crate) changes: Changes,
}

/// Classic has one round. Elsewhere each deal has its own, and each file.
pub(crate) fn round_name(game: Game, deal: Deal, fingerprint: u32) -> String {
    let which = match deal {
        Deal::Classic { .. } => String::new(),
        Deal::Level(level) => format!("-{}", level.number),
        Deal::Daily(date) | Deal::Expert(date) => format!("-{date}"),
        Deal::Random { seed, size } => format!("-{}x{}-{}", size.rows, size.cols, seed.0),
        Deal::File(_) => format!("-{fingerprint:08x}"),
    };
    format!("{}-{}{which}", game.tag(), deal.mode().tag())
}

pub(crate) fn name_of(screen: &RoundScreen) -> String {
    round_name(screen.game(), screen.deal(), screen.fingerprint())
}

/// `None` for a part that is no round of a game that this release has.
pub(crate) fn slot_of(name: &str) -> Option<(Game, Mode)> {
    if name.contains('.') {
        return None;
    }
    let mut words = name.split('-');
    Some((Game::from_tag(words.next()?)?, Mode::from_tag(words.next()?)?))
}

impl SavedRounds {
    pub(crate) fn new(parts: Parts, damage: &mut Vec<Damage>) -> Self {
        let mut saved_rounds = Self { parts: parts.clone(), ..Self::default() };
        for (name, part) in parts {
            let Some((game, mode)) = slot_of(&name) else { continue };
            if let Ok(label) = Label::deserialize(&*part) {
                saved_rounds.labels.insert(name, label);
            } else {
                saved_rounds.set_aside(&name, Value::clone(&part));
                damage.push(Damage::Round(game, mode));
            }
        }
        saved_rounds
    }

    /// The name of the round that was opened last in a mode.
    pub(crate) fn latest(&self, game: Game, mode: Mode) -> Option<String> {
        let in_mode = self.labels.iter().filter(|(name, _)| slot_of(name) == Some((game, mode)));
        in_mode.max_by_key(|(_, label)| label.opened).map(|(name, _)| name.clone())
    }

    pub(crate) fn has_any(&self, game: Game) -> bool {
        self.labels.keys().any(|name| name.starts_with(game.tag()))
    }

    /// A round that no play could have led to is set aside.
    pub(crate) fn restore(&mut self, name: &str, damage: &mut Vec<Damage>) -> Option<RoundScreen> {
        let (round, (game, mode)) = (self.round(name)?, slot_of(name)?);
        let screen =
            RoundScreen::restore(game, mode, &round).filter(|screen| name_of(screen) == name);
        if screen.is_some() {
            return screen;
        }
        damage.push(Damage::Round(game, mode));
        let salvaged = RoundScreen::salvage(game, mode, &round);
        self.set_aside(name, round);
        salvaged.inspect(|screen| self.keep(screen))
    }

    /// With its board in place.
    pub(crate) fn round(&self, name: &str) -> Option<Value> {
        let (label, mut round) = (self.labels.get(name)?, self.parts.get(name)?["round"].clone());
        let board = label.board.as_ref().and_then(|board| self.parts.get(board)?.as_object());
        for (place, value) in board.into_iter().flatten() {
            if let Some(field) = round.pointer_mut(place) {
                *field = value.clone();
            }
        }
        Some(round)
    }

    pub(crate) fn keep(&mut self, screen: &RoundScreen) {
        let opened = self.labels.get(&name_of(screen)).map(|label| label.opened);
        self.write(screen, opened.unwrap_or_else(|| self.newest().saturating_add(1)));
    }

    /// Keeps a round that is coming onto the screen, and lets go of those that it makes needless.
    pub(crate) fn keep_in_front(&mut self, screen: &RoundScreen) {
        let (name, newest) = (name_of(screen), self.newest());
        let is_in_front = self.labels.get(&name).is_some_and(|label| label.opened == newest);
        self.write(screen, if is_in_front { newest } else { newest.saturating_add(1) });

        let slot = Some((screen.game(), screen.mode()));
        let mut others: Vec<(String, Label)> = self.labels.clone().into_iter().collect();
        others.sort_by_key(|(_, label)| std::cmp::Reverse(label.opened));
        let (mut slots_seen, mut rounds, mut boards) = (Vec::new(), 0, 0);
        for (name, label) in others {
            let is_in_hand = !slots_seen.contains(&slot_of(&name));
            let is_needless = slot_of(&name) == slot && label.state != State::Unfinished;
            let has_room =
                rounds < MAX_ROUNDS && (label.board.is_none() || boards < MAX_LARGE_BOARDS);
            if is_in_hand {
                slots_seen.push(slot_of(&name));
            } else if is_needless || !has_room {
                self.remove(&name);
                continue;
            }
            rounds += 1;
            boards += usize::from(label.board.is_some());
        }
    }

    fn newest(&self) -> u32 {
        self.labels.values().map(|label| label.opened).max().unwrap_or(0)
    }

    fn write(&mut self, screen: &RoundScreen, opened: u32) {
        let Some(mut round) = screen.saved() else { return };
        let name = name_of(screen);
        let board = take_large_board(&mut round).map(|board| {
            let its_name = format!("{name}.board-{}", checksum(&board));
            self.set(&its_name, board);
            its_name
        });
        let state = match screen.round_progress() {
            _ if screen.is_over() => State::Finished,
            RoundProgress { moves: 0, helped: false, .. } => State::Untouched,
            _ => State::Unfinished,
        };
        let label = Label { opened, state, board: board.clone() };
        let mut part = json!(label);
        part["round"] = round;
        self.set(&name, part);
        let old_board = self.labels.insert(name, label).and_then(|old| old.board);
        if let Some(old_board) = old_board.filter(|old| Some(old) != board.as_ref()) {
            self.remove(&old_board);
        }
    }

    fn set(&mut self, name: &str, part: Value) {
        if self.parts.get(name).is_none_or(|old| **old != part) {
            let part = Arc::new(part);
            self.parts.insert(name.into(), part.clone());
            self.changes.insert(name.into(), Some(part));
        }
    }

    pub(crate) fn remove(&mut self, name: &str) {
        if let Some(board) = self.labels.remove(name).and_then(|label| label.board) {
            self.remove(&board);
        }
        if self.parts.remove(name).is_some() {
            self.changes.insert(name.into(), None);
        }
    }

    fn set_aside(&mut self, name: &str, original: Value) {
        self.set(&format!("{name}{DAMAGED}{}", checksum(&original)), original);
        self.remove(name);
    }

    pub(crate) fn clear(&mut self) {
        for name in self.whole_parts().keys() {
            self.remove(name);
        }
    }

    /// Of the rounds.
    pub(crate) fn names(&self) -> Vec<String> {
        self.labels.keys().cloned().collect()
    }

    /// All but the originals of what was damaged.
    pub(crate) fn whole_parts(&self) -> Parts {
        let mut parts = self.parts.clone();
        parts.retain(|name, _| !name.contains(DAMAGED));
        parts
    }

    /// Leaves only the rounds whose changes have not been taken.
    pub(crate) fn forget_unchanged(&mut self) {
        let mut names = self.names();
        names.retain(|name| !self.changes.contains_key(name));
        names.iter().for_each(|name| self.remove(name));
    }

    /// Where both have a round of one name, play goes on from one and it absorbs the other.
    pub(crate) fn merge(&mut self, mut theirs: Self, damage: &mut Vec<Damage>) {
        let mut names = theirs.names();
        names.retain(|name| self.round(name) != theirs.round(name));
        names.sort_by_key(|name| theirs.labels[name].opened);
        for name in names {
            let Some(mut kept) = theirs.restore(&name, damage) else { continue };
            if let Some(mut other) = self.restore(&name, damage) {
                let worth =
                    |a: &RoundScreen, b: &RoundScreen| (a.has_a_try_beyond(b), a.round_progress());
                if worth(&other, &kept) >= worth(&kept, &other) {
                    std::mem::swap(&mut kept, &mut other);
                }
                kept.absorb(&other);
            }
            self.keep(&kept);
        }
        for (name, part) in theirs.parts {
            let is_unknown = name.split('.').next().and_then(slot_of).is_none();
            if is_unknown && !self.parts.contains_key(&name) {
                self.set(&name, Arc::unwrap_or_clone(part));
            }
        }
    }
}

/// The fields that play does not change, by their places, if they are worth a part of their own.
fn take_large_board(round: &mut Value) -> Option<Value> {
    let size = |place: &&str| round.pointer(place).map_or(0, |field| field.to_string().len());
    if BOARD_FIELDS.iter().map(size).sum::<usize>() <= LARGE_BOARD {
        return None;
    }
    let take = |place: &&str| Some((place.to_string(), round.pointer_mut(place)?.take()));
    Some(BOARD_FIELDS.iter().filter_map(take).collect::<Map<_, _>>().into())
}
