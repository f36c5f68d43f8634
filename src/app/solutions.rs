//! A route that a friend has sent with a level.

use super::App;
use crate::base::grid::Direction;
use crate::base::text::Text;
use crate::model::event::Event;
use crate::screens::dialogs::messages::Remark;
use crate::screens::screen::Effect;

impl App {
    /// Offers to try or to watch the round that has just been opened, if the route finishes it.
    pub(super) fn offer_solution(&mut self, route: Vec<Direction>) {
        let Some(round) = self.round() else { return };
        let Some(steps) = round.steps_of(&route) else {
            return self.events.push(Event::Advice(self.context().translate(Text::RouteFails)));
        };
        self.provenance.steps_to_beat = Some(steps);
        self.sent_route = route;
        self.show(Remark::SolutionOffer { steps });
    }

    /// Watching is help, unless the player has already finished the round.
    pub(super) fn watch_solution(&mut self) {
        self.close_dialog();
        let Some(mut open) = self.progress.open_round.take() else { return };
        if !open.screen.is_over() {
            open.screen.mark_helped();
        }
        let replay = open.screen.replay_of(Text::SentRoute, self.sent_route.clone());
        self.progress.after_input(open);
        self.apply_effects(replay.map(Effect::Show).into_iter().collect());
    }
}
