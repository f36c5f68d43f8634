//! The frame that every dialog has: a heading, a body, and a row of buttons at the foot.

use super::button::{BUTTON_HEIGHT, Button};
use super::canvas::Canvas;
use super::context::Context;
use super::layout::{FINGER, in_a_row, is_upright};
use super::lettering::Align;
use super::palette::Ink;
use super::widgets::panel;
use crate::base::geometry::Rect;
use crate::base::text::Text;
use crate::model::action::Action;

const HEADING_HEIGHT: i32 = 30;

#[derive(Clone, Copy)]
pub(crate) struct DialogFrame {
    pub(crate) is_upright: bool,
    pub(crate) rect: Rect,
    pub(crate) heading: Rect,
    pub(crate) body: Rect,
    footer: Rect,
}

impl DialogFrame {
    /// Its width and height on a wide screen. On an upright one it takes the whole width.
    pub(crate) fn new(screen: Rect, (width, height): (i32, i32), upright_height: i32) -> Self {
        let is_upright = is_upright(screen);
        let (rect, margin, button) = if is_upright {
            (screen.middle(screen.w - 8, upright_height.min(screen.h - 8)), 10, FINGER)
        } else {
            (screen.middle(width, height), 12, 26)
        };
        let inside = rect.inset(margin);
        Self {
            is_upright,
            rect,
            heading: inside.band(0, BUTTON_HEIGHT),
            body: inside.band(HEADING_HEIGHT, inside.h - HEADING_HEIGHT - button - 8),
            footer: inside.below(inside.h - button),
        }
    }

    /// A frame that hides all behind it.
    pub(crate) fn whole(screen: Rect) -> Self {
        Self::new(screen, (screen.w - 8, screen.h - 8), screen.h - 8)
    }

    pub(crate) fn is_whole(&self, screen: Rect) -> bool {
        self.rect == screen.inset(4)
    }

    pub(crate) fn at_the_foot(&self, buttons: impl IntoIterator<Item = Button>) -> Vec<Button> {
        in_a_row(self.footer, Align::Right, buttons)
    }

    /// Some buttons of the body, and Close.
    pub(crate) fn with_close(&self, mut buttons: Vec<Button>, context: Context) -> Vec<Button> {
        buttons.extend(self.at_the_foot([context.button(Action::Back, Text::Close)]));
        buttons
    }

    /// One of a list of buttons, each as wide as the body.
    pub(crate) fn list_row(&self, index: i32, gap: i32) -> Rect {
        let height = if self.is_upright { FINGER } else { 30 };
        self.body.band(4 + (height + gap) * index, height)
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, heading: &str) {
        canvas.shade_around(self.rect.inset(2));
        panel(canvas, self.rect);
        canvas.write(heading, self.heading.indented(2), Ink::Yellow.pen());
        canvas.fill(self.body.band(-5, 1), Ink::Dusk);
    }

    /// Beside Close.
    pub(crate) fn draw_footnote(&self, canvas: &mut Canvas, text: &str) {
        canvas.write_block(text, Rect { w: self.footer.w - 90, ..self.footer }, Ink::Grey.pen());
    }
}
