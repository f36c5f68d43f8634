//! The boards whose best route the editor has shown. The next round on such a board counts as helped.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Each board, by its fingerprint, has a counter that goes up when its route is shown and again when
/// a round takes the mark. So an odd counter is a mark that waits, and of two saves the one with the
/// higher counter knows more.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RoutesShown(BTreeMap<u32, u32>);

impl RoutesShown {
    pub(crate) fn note(&mut self, board: u32) {
        *self.0.entry(board).or_default() |= 1;
    }

    pub(crate) fn is_pending(&self, board: u32) -> bool {
        self.0.get(&board).is_some_and(|counter| counter % 2 == 1)
    }

    pub(crate) fn has_any_pending(&self) -> bool {
        self.0.keys().any(|&board| self.is_pending(board))
    }

    /// Returns whether a mark was waiting for this board.
    pub(crate) fn take(&mut self, board: u32) -> bool {
        let is_pending = self.is_pending(board);
        if is_pending {
            self.0.entry(board).and_modify(|counter| *counter = counter.wrapping_add(1));
        }
        is_pending
    }

    /// Each stroke in the editor makes another board, so those that no level has are let go.
    pub(crate) fn retain(&mut self, is_wanted: impl Fn(u32) -> bool) {
        self.0.retain(|&board, _| is_wanted(board));
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (&board, &counter) in &other.0 {
            let ours = self.0.entry(board).or_default();
            *ours = counter.max(*ours);
        }
    }
}
