//! The dialog that replays a route through a level. It plays by itself until the player steps through
//! it.

use super::board::HarvestPainter;
use super::place::Place;
use super::steps::{events_of, positions};
use super::view::HarvestView;
use crate::base::grid::Direction;
use crate::base::text::Text;
use crate::model::action::Action;
use crate::model::event::Event;
use crate::rules::harvest::field::HarvestLevel;
use crate::rules::harvest::position::Position;
use crate::screens::play::playback::Playback;
use crate::screens::screen::{Dialog, DrawState, Effect, effects_of};
use crate::ui::animations::Millis;
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::Description;
use crate::ui::dialog_frame::DialogFrame;
use std::rc::Rc;

pub(super) struct Replay {
    heading: Text,
    place: Option<&'static Place>,
    field: Rc<HarvestLevel>,
    route: Vec<Direction>,
    positions: Vec<Position>,
    playback: Playback,
}

impl Replay {
    pub(super) fn new(
        heading: Text,
        place: Option<&'static Place>,
        field: Rc<HarvestLevel>,
        route: Vec<Direction>,
    ) -> Self {
        Self {
            positions: positions(&field, &route),
            playback: Playback::new(route.len()),
            heading,
            place,
            field,
            route,
        }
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
        draw_state: DrawState,
    ) {
        let view = HarvestView::new(&self.field, frame.body, frame.body);
        let mut painter = HarvestPainter::new(
            &self.field,
            &self.positions[self.playback.step],
            view,
            draw_state.animations,
            draw_state.ripple,
        );
        painter.place = self.place;
        painter.draw(canvas);
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        let before = self.playback.step;
        self.playback.update(action);
        if self.playback.step == before + 1 {
            return effects_of(events_of(&self.field, &self.positions[before], self.route[before]));
        }
        effects_of([Event::SceneChanged])
    }

    fn adjust(&self, _focus: Action, direction: Direction, _context: Context) -> Option<Action> {
        Playback::action_for_arrow(direction)
    }

    fn beat(&self) -> Option<Millis> {
        self.playback.is_playing().then_some(420)
    }
}
