//! The saved rounds, a part for each. A round is played through, and so checked, only when it is opened.
//!
//! Each deal has a round of its own. Classic has one run at a time; if a merge brings a second, that
//! one is parked under a name with its seed.

use super::{Changes, DAMAGED, Parts, checksum};
use crate::content::deal::{Deal, Game, Mode, Seed};
use crate::model::save_error::Damage;
use crate::screens::games::RoundScreen;
use crate::screens::maze::save::BOARD_FIELDS;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// Past either limit, the round that was opened longest ago goes.
pub(super) const MAX_ROUNDS: usize = 1000;
pub(super) const MAX_LARGE_BOARDS: usize = 30;
/// A board of more bytes than this is a part of its own, so that a step does not write it again.
const LARGE_BOARD: usize = 8000;
/// A large board's part is named for its round, and then with this and a checksum.
pub(super) const BOARD: &str = ".board-";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum State {
    Untouched,
    Unfinished,
    Finished,
}

impl State {
    pub(crate) fn of(screen: &RoundScreen) -> Self {
        let progress = screen.round_progress();
        if screen.is_over() {
            Self::Finished
        } else if progress.moves == 0 && !progress.helped {
            Self::Untouched
        } else {
            Self::Unfinished
        }
    }
}

/// How the player has come to a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Origin {
    #[default]
    Own,
    /// A code or a link has opened it. It is saved, but its mode does not go on from it.
    Link,
}

/// The fields of a round's part, beside the `round` itself.
#[derive(Clone, Serialize, Deserialize)]
struct Label {
    /// This number is higher for a round that was opened later.
    opened: u32,
    #[serde(default)]
    origin: Origin,
    state: State,
    /// The name of the part that holds the round's board, if that is large.
    board: Option<String>,
}

#[derive(Clone, Default)]
pub(crate) struct SavedRounds {
    parts: Parts,
    labels: BTreeMap<String, Label>,
    pub(crate) changes: Changes,
}

/// Returns `None` for a part that is no round of a game that this release has.
pub(crate) fn slot_of(name: &str) -> Option<(Game, Mode)> {
    if name.contains('.') {
        return None;
    }
    let mut words = name.split('-');
    Some((Game::from_tag(words.next()?)?, Mode::from_tag(words.next()?)?))
}

fn classic_name(game: Game) -> String {
    format!("{}-{}", game.tag(), Mode::Classic.tag())
}

fn parked_name(game: Game, seed: Seed) -> String {
    format!("{}-{}", classic_name(game), seed.0)
}

/// Returns `None` for a round that is not Classic.
fn parked_name_of(screen: &RoundScreen) -> Option<String> {
    let Deal::Classic { seed, .. } = screen.deal() else { return None };
    Some(parked_name(screen.game(), seed))
}

impl SavedRounds {
    pub(crate) fn new(parts: Parts, damage: &mut Vec<Damage>) -> Self {
        let mut rounds = Self { parts: parts.clone(), ..Self::default() };
        for (name, part) in parts {
            let Some((game, mode)) = slot_of(&name) else { continue };
            if let Ok(label) = Label::deserialize(&*part) {
                rounds.labels.insert(name, label);
            } else {
                rounds.set_aside(&name, Value::clone(&part));
                damage.push(Damage::Round(game, mode));
            }
        }
        rounds
    }

    /// The name of the round from which a mode goes on: the player's own that was opened last.
    pub(crate) fn latest(&self, game: Game, mode: Mode) -> Option<String> {
        if mode == Mode::Classic {
            let name = classic_name(game);
            return self.labels.contains_key(&name).then_some(name);
        }
        let own = self.own().filter(|(name, _)| slot_of(name) == Some((game, mode)));
        own.max_by_key(|(_, label)| label.opened).map(|(name, _)| name.clone())
    }

    pub(crate) fn is_latest(&self, name: &str) -> bool {
        slot_of(name).and_then(|(game, mode)| self.latest(game, mode)).as_deref() == Some(name)
    }

    pub(crate) fn contains(&self, name: &str) -> bool {
        self.labels.contains_key(name)
    }

    /// Whether the round of a name is here, and not finished.
    pub(crate) fn is_waiting(&self, name: &str) -> bool {
        self.labels.get(name).is_some_and(|label| label.state != State::Finished)
    }

    pub(crate) fn state(&self, name: &str) -> Option<State> {
        self.labels.get(name).map(|label| label.state)
    }

    /// The names of the player's own rounds, with the one that was opened longest ago first.
    pub(crate) fn own_names(&self) -> Vec<&String> {
        let mut own: Vec<_> = self.own().collect();
        own.sort_by_key(|(_, label)| label.opened);
        own.into_iter().map(|(name, _)| name).collect()
    }

    fn own(&self) -> impl Iterator<Item = (&String, &Label)> {
        self.labels.iter().filter(|(_, label)| label.origin == Origin::Own)
    }

    pub(crate) fn has_any(&self, game: Game) -> bool {
        self.own().any(|(name, _)| name.starts_with(game.tag()))
    }

    /// A round that no play could have led to is set aside.
    pub(crate) fn restore(&mut self, name: &str, damage: &mut Vec<Damage>) -> Option<RoundScreen> {
        let round = self.round(name)?;
        let screen = self.read(name);
        if screen.is_none() {
            damage.extend(super::damage_to(name));
            self.set_aside(name, round);
        }
        screen
    }

    /// A copy of a round, to look at. Damage is left for [`Self::restore`] to report.
    pub(crate) fn read(&self, name: &str) -> Option<RoundScreen> {
        let (game, mode) = slot_of(name)?;
        let screen = RoundScreen::restore(game, mode, &self.round(name)?)?;
        let has_its_name =
            screen.part_name() == name || parked_name_of(&screen).as_deref() == Some(name);
        has_its_name.then_some(screen)
    }

    pub(crate) fn finished(&self) -> impl Iterator<Item = RoundScreen> {
        let finished = self.labels.iter().filter(|(_, label)| label.state == State::Finished);
        finished.filter_map(|(name, _)| self.read(name))
    }

    /// A round as it is saved, with its board in place.
    pub(crate) fn round(&self, name: &str) -> Option<Value> {
        let label = self.labels.get(name)?;
        let mut round = self.parts.get(name)?["round"].clone();
        let board = label.board.as_ref().and_then(|board| self.parts.get(board)?.as_object());
        for (place, value) in board.into_iter().flatten() {
            if let Some(field) = round.pointer_mut(place) {
                *field = value.clone();
            }
        }
        Some(round)
    }

    /// Whether both have one position under a name. A large board is compared by its checksum.
    pub(crate) fn has_same_round(&self, other: &Self, name: &str) -> bool {
        let [ours, theirs] = [self, other].map(|rounds| {
            let part = rounds.parts.get(name)?;
            Some((&part["round"], &part["board"]))
        });
        ours == theirs
    }

    /// Saves a round that has been played on.
    pub(crate) fn keep(&mut self, screen: &RoundScreen, origin: Origin) {
        let name = screen.part_name();
        match self.labels.get(&name) {
            Some(&Label { opened, origin, .. }) => self.write(name, screen, opened, origin),
            None => self.write(name, screen, self.next_opened(), origin),
        }
    }

    /// Saves a round that is coming onto the screen, and lets go of those that are no longer needed.
    pub(crate) fn open(&mut self, screen: &RoundScreen, origin: Origin) {
        let name = screen.part_name();
        self.prune(&name, (screen.game(), screen.mode()));
        if origin == Origin::Link || self.own_names().last() == Some(&&name) {
            self.keep(screen, origin);
        } else {
            self.write(name, screen, self.next_opened(), origin);
        }
    }

    fn next_opened(&self) -> u32 {
        self.labels.values().map(|label| label.opened).max().unwrap_or(0).saturating_add(1)
    }

    /// Makes room for the round of a name. Each mode keeps its latest round whatever its state.
    fn prune(&mut self, opening: &str, slot: (Game, Mode)) {
        let mut newest_first: Vec<(String, Label)> = self.labels.clone().into_iter().collect();
        newest_first.sort_by_key(|(_, label)| std::cmp::Reverse(label.opened));
        let mut slots_seen = BTreeSet::new();
        let mut round_count = 1;
        let mut board_count = 1;
        for (name, label) in newest_first {
            let its_slot = slot_of(&name);
            let is_latest = label.origin == Origin::Own && slots_seen.insert(its_slot);
            if name == opening {
                continue;
            }
            // A parked run keeps an old export from bringing back a round that has been paid.
            let is_classic = its_slot.is_some_and(|(_, mode)| mode == Mode::Classic);
            let is_needless = its_slot == Some(slot) && label.state != State::Unfinished;
            let has_room = round_count < MAX_ROUNDS
                && (label.board.is_none() || board_count < MAX_LARGE_BOARDS);
            if is_latest || is_classic || has_room && !is_needless {
                round_count += 1;
                board_count += usize::from(label.board.is_some());
            } else {
                self.remove(&name);
            }
        }
    }

    fn write(&mut self, name: String, screen: &RoundScreen, opened: u32, origin: Origin) {
        let Some(mut round) = screen.saved() else { return };
        let board = take_large_board(&mut round).map(|board| {
            let board_name = format!("{name}{BOARD}{}", checksum(&board));
            self.set(&board_name, board.into());
            board_name
        });
        let label = Label { opened, origin, state: State::of(screen), board };
        let mut part = json!(label);
        part["round"] = round;
        self.put(name, label, part.into());
    }

    fn put(&mut self, name: String, label: Label, part: Arc<Value>) {
        self.set(&name, part);
        let board = label.board.clone();
        let old_board = self.labels.insert(name, label).and_then(|old| old.board);
        if let Some(old_board) = old_board.filter(|old| Some(old) != board.as_ref()) {
            self.remove(&old_board);
        }
    }

    fn set(&mut self, name: &str, part: Arc<Value>) {
        if self.parts.get(name) != Some(&part) {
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

    /// A part that is neither a round, a level nor the main part.
    pub(crate) fn other_part(&self, name: &str) -> Option<Arc<Value>> {
        self.parts.get(name).cloned()
    }

    pub(crate) fn keep_other_part(&mut self, name: &str, part: Value) {
        self.set(name, part.into());
    }

    /// Removes a part that this list has never held.
    pub(crate) fn remove_foreign(&mut self, name: String) {
        self.changes.insert(name, None);
    }

    fn set_aside(&mut self, name: &str, original: Value) {
        self.set(&format!("{name}{DAMAGED}{}", checksum(&original)), original.into());
        self.remove(name);
    }

    pub(crate) fn clear(&mut self) {
        for name in self.undamaged_parts().keys() {
            self.remove(name);
        }
    }

    /// The names of all rounds, with the one that was opened longest ago first.
    pub(crate) fn names(&self) -> Vec<String> {
        let mut names: Vec<String> = self.labels.keys().cloned().collect();
        names.sort_by_key(|name| self.labels[name].opened);
        names
    }

    pub(crate) fn undamaged_parts(&self) -> Parts {
        let mut parts = self.parts.clone();
        parts.retain(|name, _| !name.contains(DAMAGED));
        parts
    }

    /// The parked runs of a game's Classic that are in the middle of a round, the latest first.
    pub(crate) fn parked_runs(&self, game: Game) -> Vec<RoundScreen> {
        let prefix = classic_name(game) + "-";
        let mut names = self.names();
        names.retain(|name| {
            name.starts_with(&prefix) && self.labels[name].state == State::Unfinished
        });
        names.iter().rev().filter_map(|name| self.read(name)).collect()
    }

    /// Makes a parked run the current one, and parks the one that was.
    pub(crate) fn unpark(&mut self, game: Game, seed: Seed) {
        let Some(run) = self.read(&parked_name(game, seed)) else { return };
        self.remove(&parked_name(game, seed));
        if let Some(current) = self.read(&classic_name(game)) {
            self.park(&current);
        }
        self.keep(&run, Origin::Own);
    }

    fn park(&mut self, run: &RoundScreen) {
        if let Some(name) = parked_name_of(run) {
            self.write(name, run, self.next_opened(), Origin::Own);
        }
    }

    /// Adds a round of another save. If this one has that deal too, nothing of either is lost.
    pub(crate) fn merge_round(&mut self, name: &str, other: &mut Self, damage: &mut Vec<Damage>) {
        if self.has_same_round(other, name) {
            return;
        }
        let Some(origin) = other.labels.get(name).map(|label| label.origin) else { return };
        let Some(theirs) = other.restore(name, damage) else { return };
        let mut name = theirs.part_name();
        let mut ours = self.restore(&name, damage);
        if let (Some(current), Some(parked)) = (&ours, parked_name_of(&theirs))
            && parked_name_of(current).as_ref() != Some(&parked)
        {
            // The two are different runs of Classic.
            let is_unplayed =
                State::of(current) == State::Untouched && current.round_progress().round == 1;
            if is_unplayed && !self.labels.contains_key(&parked) {
                ours = None;
            } else {
                ours = self.restore(&parked, damage);
                name = parked;
            }
        }
        let merged = match ours {
            Some(ours) => ours.merged_with(theirs),
            None => theirs,
        };
        match self.labels.get(&name) {
            Some(&Label { opened, origin, .. }) => self.write(name, &merged, opened, origin),
            None => {
                // The round from which this player goes on stays the one that it was.
                let is_taken = self.latest(merged.game(), merged.mode()).is_some();
                let origin =
                    if is_taken && merged.mode() != Mode::Classic { Origin::Link } else { origin };
                self.write(name, &merged, self.next_opened(), origin);
            }
        }
    }

    /// Adds the parts of another save that only a later release understands.
    pub(crate) fn merge_unknown_parts(&mut self, other: &Self) {
        for (name, part) in &other.parts {
            let is_unknown = name.split('.').next().and_then(slot_of).is_none();
            if is_unknown && !self.parts.contains_key(name) {
                self.set(name, part.clone());
            }
        }
    }

    /// Repeats here what `edited` has changed since it was `base`. These rounds have changed since
    /// then too, and a round that both have played on is merged.
    pub(crate) fn reapply(&mut self, base: &Self, edited: &mut Self, damage: &mut Vec<Damage>) {
        for name in base.names() {
            if !edited.labels.contains_key(&name) && self.has_same_round(base, &name) {
                self.remove(&name);
            }
        }
        for name in edited.names() {
            let is_untouched_here =
                self.has_same_round(base, &name) || !self.labels.contains_key(&name);
            let was_played = !edited.has_same_round(base, &name);
            let was_opened = edited.parts.get(&name) != base.parts.get(&name);
            if was_played && !is_untouched_here {
                self.merge_round(&name, edited, damage);
            } else if was_played || was_opened && self.has_same_round(edited, &name) {
                let label = edited.labels[&name].clone();
                if let Some((name, board)) =
                    label.board.as_ref().and_then(|board| edited.parts.get_key_value(board))
                {
                    self.set(name, board.clone());
                }
                self.put(name.clone(), label, edited.parts[&name].clone());
            }
        }
        for (name, part) in &edited.parts {
            if slot_of(name).is_none()
                && !name.contains(BOARD)
                && base.parts.get(name) != Some(part)
            {
                self.set(name, part.clone());
            }
        }
    }
}

/// Takes the fields that play never changes out of a round, if they are worth a part of their own.
fn take_large_board(round: &mut Value) -> Option<Value> {
    let size = |place: &&str| round.pointer(place).map_or(0, |field| field.to_string().len());
    if BOARD_FIELDS.iter().map(size).sum::<usize>() <= LARGE_BOARD {
        return None;
    }
    let take = |place: &&str| Some((place.to_string(), round.pointer_mut(place)?.take()));
    Some(BOARD_FIELDS.iter().filter_map(take).collect::<Map<_, _>>().into())
}
