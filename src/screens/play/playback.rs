//! The controls of a dialog that replays a route. The route plays by itself at first, and the
//! player can pause it and step through it.

use crate::base::grid::Direction;
use crate::base::text::Text;
use crate::model::action::Action;
use crate::ui::button::Button;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::dialog_frame::DialogFrame;

pub(crate) struct Playback {
    /// How many steps of the route have been shown.
    pub(crate) step: usize,
    last: usize,
    is_paused: bool,
    /// A step at which playing pauses by itself.
    pub(crate) pause_at: Option<usize>,
}

/// A route with more steps than this advances several steps in each beat, to keep the replay short.
const MAX_BEATS: usize = 200;

/// A route is put in words only as far as this many steps.
const MAX_STEPS_IN_WORDS: usize = 400;

pub(crate) fn route_in_words(route: &[Direction], context: Context) -> String {
    let legs = context.lang.legs(&route[..route.len().min(MAX_STEPS_IN_WORDS)]);
    let text = if route.len() > MAX_STEPS_IN_WORDS { Text::RouteBegins } else { Text::WholeRoute };
    context.format(text, &[&context.lang.list(&legs)])
}

impl Playback {
    pub(crate) fn new(last: usize) -> Self {
        Self { step: 0, last, is_paused: false, pause_at: None }
    }

    pub(crate) fn is_playing(&self) -> bool {
        !self.is_paused && self.step < self.last
    }

    /// Returns the action that an arrow key has during a replay.
    pub(crate) fn action_for_arrow(direction: Direction) -> Option<Action> {
        match direction {
            Direction::Left => Some(Action::PreviousPage),
            Direction::Right => Some(Action::NextPage),
            Direction::Up | Direction::Down => None,
        }
    }

    pub(crate) fn update(&mut self, action: Action) {
        match action {
            Action::Beat => {
                let goal =
                    self.pause_at.filter(|&pause_at| pause_at > self.step).unwrap_or(self.last);
                self.step = goal.min(self.step + self.last.div_ceil(MAX_BEATS));
                self.is_paused = self.step == goal;
            }
            Action::Play if self.step == self.last => {
                self.step = 0;
                self.is_paused = false;
            }
            Action::Play => self.is_paused = !self.is_paused,
            Action::NextPage => {
                self.step = self.last.min(self.step + 1);
                self.is_paused = true;
            }
            Action::PreviousPage => {
                self.step = self.step.saturating_sub(1);
                self.is_paused = true;
            }
            _ => {}
        }
    }

    /// Makes the replay's buttons. `other` is a button of the dialog's own, which goes before
    /// Close.
    pub(crate) fn buttons(
        &self,
        frame: &DialogFrame,
        other: Option<Button>,
        context: Context,
    ) -> Vec<Button> {
        let mut buttons = vec![
            context
                .sign_button("<", Action::PreviousPage, Text::PreviousStep)
                .stacked()
                .enabled_if(self.step > 0),
            context.button(Action::Play, if self.is_playing() { Text::Pause } else { Text::Play }),
            context
                .sign_button(">", Action::NextPage, Text::NextStep)
                .stacked()
                .enabled_if(self.step < self.last),
        ];
        buttons[1].rect.w = 104;
        buttons.extend(other);
        buttons.push(context.button(Action::Back, Text::Close).default_if(true));
        if frame.is_upright() {
            // The row is too short for the names of the keys.
            let without_key = |button: Button| Button { key: None, ..button }.stacked();
            buttons = buttons.into_iter().map(without_key).collect();
            buttons[1].rect.w = 56;
        }
        frame.footer_buttons(buttons)
    }

    /// Describes a dialog that replays one route, and shows nothing else.
    pub(crate) fn describe_with_route(
        &self,
        heading: Text,
        route: &[Direction],
        context: Context,
    ) -> Description {
        let mut description = self.describe(heading, route, context);
        description.announce(Role::Picture, route_in_words(route, context));
        description
    }

    /// Describes a replay of a route. Its steps are spoken only while it is paused, since it plays
    /// faster than any voice.
    pub(crate) fn describe(
        &self,
        heading: Text,
        route: &[Direction],
        context: Context,
    ) -> Description {
        let lang = context.lang;
        let mut description = Description::new(context.translate(heading));
        let counter = context.format(Text::StepOf, &[&self.step, &self.last]);
        let latest = self.step.checked_sub(1).and_then(|index| route.get(index));
        let reading =
            lang.list(&[latest.map(|&way| lang.way(way)).unwrap_or_default(), counter.clone()]);
        description.add(Role::Counter, counter).read_as(reading).is_announced = !self.is_playing();
        if self.is_playing() && !context.is_touch {
            description.announce(Role::Picture, context.translate(Text::ReplayPlays));
        }
        description
    }
}
