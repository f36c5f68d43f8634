//! The controls of a dialog that replays a route. The route plays by itself at first, and the
//! player can pause it and step through it.

use crate::base::grid::Direction;
use crate::base::text::{Lang, Text};
use crate::model::action::Action;
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::palette::Ink;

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
            Button::new("<".into(), Action::PreviousPage).stacked().enabled_if(self.step > 0),
            context.button(Action::Play, if self.is_playing() { Text::Pause } else { Text::Play }),
            Button::new(">".into(), Action::NextPage).stacked().enabled_if(self.step < self.last),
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

    pub(crate) fn draw(&self, canvas: &mut Canvas, frame: &DialogFrame, lang: Lang) {
        canvas.write(
            &Text::StepOf.translate_with(lang, &[&self.step, &self.last]),
            frame.heading,
            Ink::Cream.pen().right(),
        );
    }
}
