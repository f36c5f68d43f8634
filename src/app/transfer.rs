//! Taking in progress that was made elsewhere.

use super::{App, Progress};

impl App {
    /// This copy of the game may write from now on, and `save` is what it has found.
    pub(crate) fn take_over(&mut self, save: Progress) {
        self.progress.go_on_from(save, self.slot());
        self.before_file = None;
    }
}
