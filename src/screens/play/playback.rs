//! Stepping through a route in a dialog: by itself at first, and then by the arrows or its buttons.

use crate::base::grid::Direction;
use crate::base::text::{Lang, Text};
use crate::model::action::Action;
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::palette::Ink;

pub(crate) struct Playback {
    pub(crate) step: usize,
    last: usize,
    is_paused: bool,
}

impl Playback {
    pub(crate) fn new(last: usize) -> Self {
        Self { step: 0, last, is_paused: false }
    }

    pub(crate) fn is_playing(&self) -> bool {
        !self.is_paused && self.step < self.last
    }

    pub(crate) fn arrow(direction: Direction) -> Option<Action> {
        match direction {
            Direction::Left => Some(Action::PreviousPage),
            Direction::Right => Some(Action::NextPage),
            Direction::Up | Direction::Down => None,
        }
    }

    pub(crate) fn update(&mut self, action: Action) {
        self.is_paused |= action != Action::Beat;
        match action {
            Action::Beat | Action::NextPage => self.step = self.last.min(self.step + 1),
            Action::PreviousPage => self.step = self.step.saturating_sub(1),
            _ => {}
        }
    }

    pub(crate) fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        frame.at_the_foot([
            Button::new("<".into(), Action::PreviousPage).stacked().enabled_if(self.step > 0),
            Button::new(">".into(), Action::NextPage).stacked().enabled_if(self.step < self.last),
            context.button(Action::Back, Text::Close).default_if(true),
        ])
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, frame: &DialogFrame, lang: Lang) {
        canvas.write(
            &Text::StepOf.translate_with(lang, &[&self.step, &self.last]),
            frame.heading,
            Ink::Cream.pen().right(),
        );
    }
}
