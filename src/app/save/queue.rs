//! The order in which a host writes the parts that have changed, so that a failure loses nothing.

use super::saved_rounds::BOARD;
use super::{Changes, Parts, bundle, levels};
use std::collections::BTreeSet;

/// Each stage is written before the next.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    /// A large board must be there before the round that names it.
    Boards,
    Others,
    /// A part that has moved must be in its new place before it leaves the old one.
    Removals,
}

#[derive(Default)]
pub(crate) struct WriteQueue {
    /// The save as this copy of the game has last read or written it.
    pub(crate) stored: Parts,
    unwritten: Changes,
    /// The parts that the storage has refused since the last [`Self::add`].
    refused: BTreeSet<String>,
}

impl WriteQueue {
    pub(crate) fn new(stored: Parts) -> Self {
        Self { stored, ..Self::default() }
    }

    /// Queues some changes. What was refused before gets another try with them.
    pub(crate) fn add(&mut self, changes: Changes) {
        for (name, part) in changes {
            if self.stored.get(&name) == part.as_ref() {
                self.unwritten.remove(&name);
            } else {
                self.unwritten.insert(name, part);
            }
        }
        self.refused.clear();
    }

    pub(crate) fn unwritten(&self) -> &Changes {
        &self.unwritten
    }

    pub(crate) fn has_refusals(&self) -> bool {
        !self.refused.is_empty()
    }

    /// The parts to write next, in any order. The host calls [`Self::confirm`] for each, and asks again.
    pub(crate) fn next_batch(&self) -> Option<Changes> {
        let stage_of = |name: &str, is_removal| {
            if is_removal {
                Stage::Removals
            } else if name.contains(BOARD) {
                Stage::Boards
            } else {
                Stage::Others
            }
        };
        let mut batch = self.unwritten.clone();
        batch.retain(|name, part| {
            !self.refused.iter().any(|refused| waits_for(name, part.is_none(), refused))
        });
        let first = batch.iter().map(|(name, part)| stage_of(name, part.is_none())).min()?;
        batch.retain(|name, part| stage_of(name, part.is_none()) == first);
        Some(batch)
    }

    pub(crate) fn confirm(&mut self, name: &str, is_written: bool) {
        if !is_written {
            self.refused.insert(name.into());
            return;
        }
        match self.unwritten.remove(name) {
            Some(Some(part)) => _ = self.stored.insert(name.into(), part),
            Some(None) => _ = self.stored.remove(name),
            None => {}
        }
    }
}

/// Whether a change must wait because another was refused. All other changes go ahead.
fn waits_for(name: &str, is_removal: bool, refused: &str) -> bool {
    // A round, its boards and its damaged original have names that are the same up to a dot.
    let are_of_one_round = name.split('.').next() == refused.split('.').next();
    let is_level = |name| levels::location_of(name).is_some();
    if name == refused {
        true
    } else if is_level(name) {
        // A level that is renamed or deleted may have been on its way to the refused place.
        is_removal && is_level(refused)
    } else if is_removal {
        are_of_one_round || name.starts_with(bundle::LEFT_BY_A_COPY)
    } else {
        are_of_one_round && refused.contains(BOARD)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;
    use std::sync::Arc;

    /// Writes some parts and removes others, and returns the names that were tried, in order.
    fn tried(written: &[&str], removed: &[&str], refused: &str) -> Vec<String> {
        let part = |name: &&str| (name.to_string(), Arc::new(json!(1)));
        let mut queue = WriteQueue::new(removed.iter().map(part).collect());
        queue.add(written.iter().map(part).map(|(name, part)| (name, Some(part))).collect());
        queue.add(removed.iter().map(|name| (name.to_string(), None)).collect());
        let mut names = Vec::new();
        while let Some(batch) = queue.next_batch() {
            for name in batch.into_keys() {
                queue.confirm(&name, name != refused);
                names.push(name);
            }
        }
        names
    }

    #[test]
    fn a_refused_part_holds_back_only_what_would_be_lost_without_it() {
        let written = ["level/New", "maze-file-1", "maze-file-1.board-2", "save"];
        let removed = ["level/Old", "maze-file-1.board-1", "maze-level-3"];
        assert_eq!(
            tried(&written, &removed, "level/New"),
            [
                "maze-file-1.board-2",
                "level/New",
                "maze-file-1",
                "save",
                "maze-file-1.board-1",
                "maze-level-3"
            ]
        );
        assert_eq!(
            tried(&written, &removed, "maze-file-1.board-2"),
            ["maze-file-1.board-2", "level/New", "save", "level/Old", "maze-level-3"]
        );
    }
}
