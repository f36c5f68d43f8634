//! The bars above and below a game, laid out alike in every mode.

use crate::base::geometry::Rect;
use crate::base::text::Text;
use crate::model::action::Action;
use crate::ui::button::GAP;
use crate::ui::button::{BUTTON_HEIGHT, Button};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::display::Shape;
use crate::ui::font;
use crate::ui::layout::RAIL_WIDTH;
use crate::ui::layout::STACKED_HEIGHT;
use crate::ui::layout::in_a_column;
use crate::ui::layout::{filling_a_row, in_a_row};
use crate::ui::lettering::{Align, LINE_PITCH};
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;

const STATUS_HEIGHT: i32 = 28;

#[derive(Clone, Copy)]
pub(crate) struct Bars {
    pub(crate) shape: Shape,
    /// The row or the column of the Menu and Help buttons.
    pub(crate) menu: Rect,
    name: Rect,
    /// The status bar. A game shows its own count, of coins or digits, at the right end.
    pub(crate) status: Rect,
    /// The part of the status bar that shows figures such as the steps and par.
    pub(crate) figures: Rect,
    /// The area between the bars, which holds the board and the panel.
    pub(crate) stage: Rect,
    /// The part of the stage for a game's panel. It is right of the board, or under it on an
    /// upright screen.
    pub(crate) panel: Rect,
    /// The place of the result card, which covers the panel.
    pub(crate) card: Rect,
    pub(crate) message: Rect,
    /// The row or the column of the game's own buttons.
    pub(crate) footer: Rect,
    /// The height of a button in the bars.
    pub(crate) button: i32,
}

impl Bars {
    pub(crate) fn new(context: Context) -> Self {
        match context.shape() {
            // An upright row is too short for keys beside their labels.
            Shape::Upright => Self::upright(context.screen, context.button_size(STACKED_HEIGHT)),
            Shape::Wide => Self::wide(context.screen),
            Shape::Sideways => Self::sideways(context.screen, context.touch_size),
        }
    }

    fn wide(screen: Rect) -> Self {
        // On the smallest screen the stage is exactly as tall as the Classic maze at twice its art.
        let status = screen.band(0, STATUS_HEIGHT);
        let stage = screen.band(STATUS_HEIGHT, screen.h - 72);
        let panel = Rect::new(screen.w - 178, stage.y + 36, 176, 360);
        Self {
            shape: Shape::Wide,
            menu: status.inset(3),
            name: Rect { w: 126, ..status.indented(152) },
            status,
            figures: status.indented(284),
            stage,
            panel,
            card: panel,
            message: Rect::new(6, stage.bottom() + 2, screen.w - 12, LINE_PITCH),
            footer: Rect::new(4, screen.h - 23, screen.w - 8, BUTTON_HEIGHT),
            button: BUTTON_HEIGHT,
        }
    }

    fn sideways(screen: Rect, button: i32) -> Self {
        let inside = screen.inset(2);
        let middle = screen.middle(screen.w - 2 * (RAIL_WIDTH + 4), screen.h);
        let status = middle.band(0, STATUS_HEIGHT);
        let stage = middle.band(STATUS_HEIGHT, screen.h - STATUS_HEIGHT - 22);
        // The tray of a puzzle has three buttons in a row.
        let panel_width = (3 * button + 20).max(200);
        let panel = Rect::new(
            stage.right() - panel_width - 2,
            stage.y + 21,
            panel_width,
            (stage.h - 23).min(400),
        );
        Self {
            shape: Shape::Sideways,
            menu: Rect { w: RAIL_WIDTH, ..inside },
            name: Rect { w: 160, ..status.indented(6) },
            status,
            figures: status.indented(180),
            stage,
            panel,
            card: panel,
            message: Rect::new(middle.x + 4, stage.bottom() + 2, middle.w - 8, LINE_PITCH),
            footer: inside.indented(inside.w - RAIL_WIDTH),
            button,
        }
    }

    fn upright(screen: Rect, button: i32) -> Self {
        let inside = screen.inset(2);
        let menu = inside.band(0, button);
        let status = screen.band(button + 3, STATUS_HEIGHT);
        let stage = screen.band(status.bottom(), screen.h - 2 * button - 90);
        let at_the_foot = |height: i32| stage.inset(2).below(stage.h - 4 - height);
        let menu_width = 2 * (button.max(48) + GAP) + 4;
        Self {
            shape: Shape::Upright,
            menu,
            name: Rect { w: menu.w - menu_width - 96, ..menu.indented(menu_width) },
            status,
            figures: status.indented(8),
            stage,
            panel: at_the_foot((2 * button + 50).max(142)),
            card: at_the_foot(button + 146),
            message: Rect::new(6, stage.bottom() + 1, screen.w - 12, 3 * LINE_PITCH),
            footer: inside.below(inside.h - button),
            button,
        }
    }

    pub(crate) fn is_upright(&self) -> bool {
        self.shape == Shape::Upright
    }

    /// Returns the part of the stage that a panel or the card leaves.
    pub(crate) fn beside(&self, panel: Rect) -> Rect {
        let stage = self.stage;
        if self.is_upright() {
            stage.band(0, panel.y - stage.y)
        } else {
            Rect { w: panel.x - stage.x, ..stage }
        }
    }

    /// Lays out the buttons of the bars. `footer` holds the game's own.
    pub(crate) fn buttons(
        &self,
        mut footer: Vec<Button>,
        align: Align,
        context: Context,
    ) -> Vec<Button> {
        let menu = context.button(Action::Title, Text::Menu);
        let help = context.button(Action::Help, Text::Help);
        let copy = if context.host.can_share {
            context.button(Action::Share, Text::Share)
        } else {
            context.button(Action::Copy, Text::Copy)
        };
        let rows = match self.shape {
            Shape::Upright => vec![
                in_a_row(self.menu, Align::Left, [menu.stacked(), help.stacked()]),
                in_a_row(self.menu, Align::Right, [copy.stacked()]),
                filling_a_row(self.footer, footer),
            ],
            Shape::Wide => {
                footer.push(copy);
                vec![
                    in_a_row(self.menu, Align::Left, [menu, help]),
                    in_a_row(self.footer, align, footer),
                ]
            }
            Shape::Sideways => vec![
                in_a_column(self.menu, Align::Left, self.button, [menu, help, copy]),
                in_a_column(self.footer, Align::Centre, self.button, footer),
            ],
        };
        rows.concat()
    }

    /// Lays out buttons at the foot of the result card.
    pub(crate) fn card_buttons(&self, card: Rect, buttons: Vec<Button>) -> Vec<Button> {
        let inside = card.inset(10);
        if self.is_upright() {
            return filling_a_row(inside.below(inside.h - self.button), buttons);
        }
        let (columns, height) = if self.shape == Shape::Wide { (1, 30) } else { (2, self.button) };
        // The rows are filled from the foot up, so that the last button is always in the corner.
        let mut placed = Vec::new();
        for (row, index) in buttons.rchunks(columns).zip(0..) {
            let band = inside.band(inside.h - height - index * (height + GAP), height);
            let place = |(button, column): (&Button, i32)| {
                button.clone().at(band.column(column, row.len() as i32, GAP))
            };
            placed.splice(0..0, row.iter().zip(0..).map(place));
        }
        placed
    }

    /// Draws the heading, shortened if it does not fit, and the figures.
    pub(crate) fn draw_status(&self, canvas: &mut Canvas, description: &Description) {
        let pen = if self.is_upright() { Ink::Cream.pen().centred() } else { Ink::Cream.pen() };
        canvas.write(&font::shortened(&description.heading, self.name.w), self.name, pen);
        let mut rest = self.figures;
        for (index, figure) in description.all(Role::Figure).enumerate() {
            let (label, value) = (figure.words(), figure.part(1));
            // Par keeps its place as the count of moves before it gains digits.
            let gap = if index == 0 { 8.max(36 - font::width(value)) } else { 10 };
            rest = draw_figure(canvas, label, value, rest, figure.ink).indented(gap);
        }
    }

    /// Draws the tags in the corner of the stage. The one for hints has a star, and is always on top.
    pub(crate) fn draw_tags(&self, canvas: &mut Canvas, description: &Description) {
        for tag in description.all(Role::Tag) {
            let is_helped_mark = tag.ink == Ink::Foam;
            let (top, indent) = if is_helped_mark { (1, 19) } else { (20, 5) };
            let width = indent + font::width(tag.words()) + 5;
            let room = Rect::new(self.stage.right() - width - 2, self.stage.y + top, width, 18);
            canvas.rounded(room, 2, Ink::Black);
            if is_helped_mark {
                canvas.icon(Sprite::StarHelped, room.corner().moved(10, 8), 1);
            }
            canvas.write(tag.words(), room.indented(indent), tag.ink.pen());
        }
    }

    pub(crate) fn draw_message(&self, canvas: &mut Canvas, description: &Description) {
        if let Some(message) = description.find(Role::Message) {
            canvas.write_block(message.words(), self.message, message.ink.pen().centred());
        }
    }
}

/// Draws a dim label and its bright value. Returns the room left to their right.
pub(crate) fn draw_figure(
    canvas: &mut Canvas,
    label: &str,
    value: &str,
    room: Rect,
    ink: Ink,
) -> Rect {
    let rest = canvas.write_first(label, room, Ink::Grey.pen());
    canvas.write_first(value, rest.indented(5), ink.pen())
}
