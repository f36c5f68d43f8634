//! Gives time to whatever is being solved.

use super::App;
use super::save::saved_rounds::Origin;
use crate::base::job::Work;
use crate::model::event::Event;
use crate::screens::screen::{Dialog, Effect};

/// One slice of work solves any built-in level, and takes a small part of a frame.
pub(crate) const SLICE: Work = 500_000;

impl App {
    pub(crate) fn is_working(&self) -> bool {
        self.screen().is_some_and(|screen| screen.is_working())
            || self.dialog().is_some_and(Dialog::is_working)
            || !self.unscored.is_empty()
    }

    /// Gives each job a budget, and returns all that has happened since the last call.
    pub(crate) fn work(&mut self, budget: Work) -> Vec<Event> {
        self.with_screen(|screen, context| screen.work(budget, context));
        if let Some((dialog, _)) = self.dialogs.last_mut() {
            dialog.work(budget);
        }
        self.score_a_replaced_round(budget);
        self.take_events()
    }

    pub(crate) fn finish_work(&mut self) -> Vec<Event> {
        let mut events = self.take_events();
        while self.is_working() {
            events.extend(self.work(Work::MAX));
        }
        events
    }

    /// A round that was finished before its par was known still gets its stars after it is left.
    fn score_a_replaced_round(&mut self, budget: Work) {
        let Some(mut screen) = self.unscored.pop() else { return };
        let mut effects = screen.work(budget, self.context());
        effects.retain(|effect| matches!(effect, Effect::Finished(_)));
        self.apply_effects(effects);
        if screen.is_working() {
            self.unscored.push(screen);
        } else if self.progress.saved_rounds.contains(&screen.part_name()) {
            // The saved round must know that it has been counted.
            self.progress.saved_rounds.keep(&screen, Origin::Own);
        }
    }
}
