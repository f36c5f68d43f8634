//! The dialog that replays one route through a maze: the player's own best, or the best of all.

use super::debrief::draw_routes;
use crate::base::grid::Direction;
use crate::base::text::Text;
use crate::model::action::Action;
use crate::model::event::StateLine;
use crate::rules::maze::{Maze, Walk};
use crate::screens::play::playback::Playback;
use crate::screens::screen::{Dialog, DrawState, Effect};
use crate::ui::animations::Millis;
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::Description;
use crate::ui::dialog_frame::DialogFrame;
use std::rc::Rc;

pub(super) struct Replay {
    heading: Text,
    maze: Rc<Maze>,
    route: Vec<Direction>,
    playback: Playback,
}

impl Replay {
    pub(super) fn new(heading: Text, maze: Rc<Maze>, route: Vec<Direction>) -> Self {
        Self { playback: Playback::new(route.len()), heading, maze, route }
    }
}

impl Dialog for Replay {
    fn name(&self) -> &'static str {
        "debrief"
    }

    fn describe(&self, context: Context) -> Description {
        self.playback.describe_with_route(self.heading, &self.route, context)
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::whole(context)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        self.playback.buttons(frame, None, context)
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        frame: &DialogFrame,
        _context: Context,
        _draw_state: DrawState,
    ) {
        let stops = Walk::new(&self.maze).stops(&self.maze, &self.route[..self.playback.step]);
        draw_routes(canvas, frame.body, &self.maze, &stops, &[], None);
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        self.playback.update(action);
        Vec::new()
    }

    fn adjust(&self, _focus: Action, direction: Direction, _context: Context) -> Option<Action> {
        Playback::action_for_arrow(direction)
    }

    fn beat(&self) -> Option<Millis> {
        self.playback.is_playing().then_some(130)
    }

    fn report(&self, line: &mut StateLine, _context: Context) {
        line.set("debrief_step", self.playback.step);
    }
}
