//! The frame that every dialog has: a heading, a body, and a row of buttons at the foot.

use super::button::{BUTTON_HEIGHT, Button};
use super::canvas::Canvas;
use super::context::Context;
use super::layout::{MIN_TOUCH_SIZE, in_a_row, is_upright};
use super::lettering::Align;
use super::palette::Ink;
use super::widgets::panel;
use crate::base::geometry::Rect;
use crate::base::text::Text;
use crate::model::action::Action;

const HEADING_HEIGHT: i32 = 30;
/// The least space between a dialog and each edge of the screen.
const SCREEN_MARGIN: i32 = 4;
/// The room at the right of the footer that a footnote leaves for the Close button.
const CLOSE_BUTTON_ROOM: i32 = 90;

#[derive(Clone, Copy)]
pub(crate) struct DialogFrame {
    pub(crate) is_upright: bool,
    pub(crate) rect: Rect,
    pub(crate) heading: Rect,
    pub(crate) body: Rect,
    footer: Rect,
}

impl DialogFrame {
    /// Centres a dialog on the screen. `width` and `height` are for a wide screen. On an upright
    /// one, it takes the whole width and `upright_height`.
    pub(crate) fn new(screen: Rect, (width, height): (i32, i32), upright_height: i32) -> Self {
        let is_upright = is_upright(screen);
        let rect = if is_upright {
            let largest = screen.inset(SCREEN_MARGIN);
            screen.middle(largest.w, upright_height.min(largest.h))
        } else {
            screen.middle(width, height)
        };
        let padding = if is_upright { 10 } else { 12 };
        let footer_height = if is_upright { MIN_TOUCH_SIZE } else { 26 };
        let inside = rect.inset(padding);
        Self {
            is_upright,
            rect,
            heading: inside.band(0, BUTTON_HEIGHT),
            body: inside.band(HEADING_HEIGHT, inside.h - HEADING_HEIGHT - footer_height - 8),
            footer: inside.below(inside.h - footer_height),
        }
    }

    /// A frame that fills the screen, and so hides all that is behind it.
    pub(crate) fn whole(screen: Rect) -> Self {
        let largest = screen.inset(SCREEN_MARGIN);
        Self::new(screen, (largest.w, largest.h), largest.h)
    }

    pub(crate) fn is_whole(&self, screen: Rect) -> bool {
        self.rect == screen.inset(SCREEN_MARGIN)
    }

    /// Lays buttons out at the right of the footer.
    pub(crate) fn footer_buttons(&self, buttons: impl IntoIterator<Item = Button>) -> Vec<Button> {
        in_a_row(self.footer, Align::Right, buttons)
    }

    /// Adds a Close button in the footer to the buttons of the body.
    pub(crate) fn with_close(&self, mut buttons: Vec<Button>, context: Context) -> Vec<Button> {
        buttons.extend(self.footer_buttons([context.button(Action::Back, Text::Close)]));
        buttons
    }

    /// The rectangle of one row in a list of buttons that are each as wide as the body.
    pub(crate) fn list_row(&self, index: i32, gap: i32) -> Rect {
        let height = if self.is_upright { MIN_TOUCH_SIZE } else { 30 };
        self.body.band(4 + (height + gap) * index, height)
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, heading: &str) {
        canvas.shade_around(self.rect.inset(2));
        panel(canvas, self.rect);
        canvas.write(heading, self.heading.indented(2), Ink::Yellow.pen());
        canvas.fill(self.body.band(-5, 1), Ink::Dusk);
    }

    /// Writes a note in the footer, to the left of the Close button.
    pub(crate) fn draw_footnote(&self, canvas: &mut Canvas, text: &str) {
        let room = Rect { w: self.footer.w - CLOSE_BUTTON_ROOM, ..self.footer };
        canvas.write_block(text, room, Ink::Grey.pen());
    }
}
