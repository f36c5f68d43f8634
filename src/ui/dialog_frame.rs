//! The frame that every dialog has: a heading, a body, and its own buttons. Those stand in a row at
//! the foot, or on a sideways screen in a column at the right.

use super::button::{BUTTON_HEIGHT, Button, GAP};
use super::canvas::Canvas;
use super::context::Context;
use super::description::{Description, Role};
use super::display::Shape;
use super::layout::{RAIL_WIDTH, filling_a_row, in_a_column, in_a_row};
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
/// The height of the buttons in the footer and of the tabs, for a mouse.
const FOOTER_HEIGHT: i32 = 26;
/// The height of a row in a list, for a mouse.
const ROW_HEIGHT: i32 = 30;

#[derive(Clone, Copy)]
pub(crate) struct DialogFrame {
    pub(crate) shape: Shape,
    pub(crate) rect: Rect,
    pub(crate) heading: Rect,
    pub(crate) body: Rect,
    footer: Rect,
    button_height: i32,
    row_height: i32,
}

impl DialogFrame {
    /// Centres a dialog whose body has this size, or as much of it as the screen has room for.
    /// On an upright screen it takes the whole width.
    pub(crate) fn new(context: Context, body_width: i32, body_height: i32) -> Self {
        let largest = context.screen.inset(SCREEN_MARGIN);
        let whole = Self::in_rect(largest, context);
        let spare_width = match whole.shape {
            Shape::Upright => 0,
            Shape::Wide | Shape::Sideways => (whole.body.w - body_width).max(0),
        };
        let spare_height = (whole.body.h - body_height).max(0);
        Self::in_rect(
            context.screen.middle(largest.w - spare_width, largest.h - spare_height),
            context,
        )
    }

    /// A frame for a few lines of text beside the smiley.
    pub(crate) fn for_remark(context: Context) -> Self {
        let height = match context.shape() {
            Shape::Upright => 110,
            Shape::Wide => 82,
            Shape::Sideways => 2 * context.button_size(0),
        };
        Self::new(context, 416, height)
    }

    /// A frame for a list of buttons that [`Self::list_row`] places, with `extra` pixels below them.
    pub(crate) fn for_list(context: Context, width: i32, rows: i32, gap: i32, extra: i32) -> Self {
        Self::new(context, width, (context.button_size(ROW_HEIGHT) + gap) * rows + 4 + extra)
    }

    /// A frame for pages of text, which gain nothing from a larger screen.
    pub(crate) fn for_pages(context: Context) -> Self {
        match context.shape() {
            Shape::Upright => Self::new(context, 0, 580),
            Shape::Wide => Self::new(context, 608, 384),
            Shape::Sideways => {
                Self::new(context, 704, (6 * (context.button_size(0) + GAP)).max(390))
            }
        }
    }

    /// A frame that fills the screen, and so hides all that is behind it.
    pub(crate) fn whole(context: Context) -> Self {
        Self::in_rect(context.screen.inset(SCREEN_MARGIN), context)
    }

    fn in_rect(rect: Rect, context: Context) -> Self {
        let shape = context.shape();
        let button_height = context.button_size(FOOTER_HEIGHT);
        let (content, footer) = if shape == Shape::Sideways {
            let inside = rect.inset(8);
            (
                Rect { w: inside.w - RAIL_WIDTH - 8, ..inside },
                inside.indented(inside.w - RAIL_WIDTH),
            )
        } else {
            let inside = rect.inset(if shape == Shape::Upright { 10 } else { 12 });
            (inside.band(0, inside.h - button_height - 8), inside.below(inside.h - button_height))
        };
        Self {
            shape,
            rect,
            heading: content.band(0, BUTTON_HEIGHT),
            body: content.below(HEADING_HEIGHT),
            footer,
            button_height,
            row_height: context.button_size(ROW_HEIGHT),
        }
    }

    /// Makes room for a row of so many buttons. On the narrowest phones that moves the frame's
    /// sides off the screen.
    pub(crate) fn widened_for(self, count: i32, context: Context) -> Self {
        let missing = count * (self.button_height + 1) - 1 - self.body.w;
        if missing <= 0 {
            return self;
        }
        Self::in_rect(self.rect.middle(self.rect.w + missing, self.rect.h), context)
    }

    /// The widest gap that leaves a row of so many buttons in `room` large enough.
    pub(crate) fn gap_for(&self, count: i32, room: Rect) -> i32 {
        ((room.w - count * self.button_height) / (count - 1).max(1)).clamp(1, GAP)
    }

    pub(crate) fn is_upright(&self) -> bool {
        self.shape == Shape::Upright
    }

    pub(crate) fn is_whole(&self, screen: Rect) -> bool {
        self.rect == screen.inset(SCREEN_MARGIN)
    }

    /// Lays out the dialog's own buttons, with the last one in the lower right corner.
    pub(crate) fn footer_buttons(&self, buttons: impl IntoIterator<Item = Button>) -> Vec<Button> {
        match self.shape {
            Shape::Sideways => in_a_column(self.footer, Align::Right, self.button_height, buttons),
            Shape::Upright | Shape::Wide => in_a_row(self.footer, Align::Right, buttons),
        }
    }

    /// Adds a Close button in the footer to the buttons of the body.
    pub(crate) fn with_close(&self, mut buttons: Vec<Button>, context: Context) -> Vec<Button> {
        buttons.extend(self.footer_buttons([context.button(Action::Back, Text::Close)]));
        buttons
    }

    pub(crate) fn tabs(&self, tabs: impl IntoIterator<Item = Button>) -> Vec<Button> {
        match self.shape {
            Shape::Upright => filling_a_row(self.body.band(0, self.button_height), tabs),
            Shape::Wide => in_a_row(self.heading, Align::Right, tabs),
            Shape::Sideways => in_a_column(self.footer, Align::Left, self.button_height, tabs),
        }
    }

    /// The part of the body that [`Self::tabs`] leaves.
    pub(crate) fn under_tabs(&self) -> Rect {
        self.body.below(if self.is_upright() { self.button_height + 6 } else { 0 })
    }

    /// The rectangle of one row in a list of buttons that are each as wide as the body.
    pub(crate) fn list_row(&self, index: i32, gap: i32) -> Rect {
        self.body.band(4 + (self.row_height + gap) * index, self.row_height)
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, description: &Description) {
        #[cfg(test)]
        super::lettering::INKED.with_borrow_mut(|lines| lines.iter_mut().for_each(Vec::clear));
        canvas.shade_around(self.rect.inset(2));
        panel(canvas, self.rect);
        canvas.write(&description.heading, self.heading.indented(2), Ink::Yellow.pen());
        if let Some(counter) = description.find(Role::Counter) {
            canvas.write(counter.words(), self.heading, counter.ink.pen().right());
        }
        canvas.fill(self.body.band(-5, 1), Ink::Dusk);
    }

    /// Writes a note beside the Close button, or on a sideways screen beside the heading.
    pub(crate) fn draw_footnote(&self, canvas: &mut Canvas, text: &str) {
        let room = match self.shape {
            Shape::Sideways => Rect { w: self.heading.w - 270, ..self.heading.indented(170) },
            Shape::Upright | Shape::Wide => {
                Rect { w: self.footer.w - CLOSE_BUTTON_ROOM, ..self.footer }
            }
        };
        canvas.write_block(text, room.middle(room.w, room.h.max(36)), Ink::Grey.pen());
    }
}
