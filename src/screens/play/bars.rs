//! The bars above and below a game, laid out alike in every mode.

use crate::base::geometry::Rect;
use crate::base::text::{Lang, Text};
use crate::model::action::Action;
use crate::model::route::BestRoute;
use crate::ui::button::GAP;
use crate::ui::button::{BUTTON_HEIGHT, Button};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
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

    /// Draws the name of the deal, shortened if it does not fit.
    pub(crate) fn draw_name(&self, canvas: &mut Canvas, name: &str) {
        let pen = if self.is_upright() { Ink::Cream.pen().centred() } else { Ink::Cream.pen() };
        canvas.write(&font::shortened(name, self.name.w), self.name, pen);
    }

    /// Draws the count of moves, par and the player's best, each after its label. A par that is not
    /// known yet shows as dots.
    pub(crate) fn draw_moves_and_par(
        &self,
        canvas: &mut Canvas,
        (moves_label, moves): (Text, u32),
        (par_label, par): (Text, Option<u32>),
        my_best: Option<&BestRoute>,
        lang: Lang,
    ) {
        let count = moves.to_string();
        let rest =
            draw_figure(canvas, &moves_label.translate(lang), &count, self.figures, Ink::Cream);
        // Par keeps its place as the count gains digits.
        let rest = rest.indented(8.max(36 - font::width(&count)));
        let value = par.map_or("...".into(), |par| par.to_string());
        let rest = draw_figure(canvas, &par_label.translate(lang), &value, rest, Ink::Yellow);
        if let Some(best) = my_best {
            let ink = if best.helped { Ink::Foam } else { Ink::Cream };
            draw_figure(
                canvas,
                &Text::MyBest.translate(lang),
                &best.steps.to_string(),
                rest.indented(10),
                ink,
            );
        }
    }

    /// Draws the tag that tells, during play, that the round counts as helped.
    pub(crate) fn draw_helped_mark(&self, canvas: &mut Canvas, lang: Lang) {
        let words = Text::Helped.translate(lang);
        let width = font::width(&words) + 24;
        let tag = Rect::new(self.stage.right() - width - 2, self.stage.y + 1, width, 18);
        canvas.rounded(tag, 2, Ink::Black);
        canvas.icon(Sprite::StarHelped, tag.corner().moved(10, 8), 1);
        canvas.write(&words, tag.indented(19), Ink::Foam.pen());
    }

    /// Draws the tag with the steps of a friend's solution, under the helped mark.
    pub(crate) fn draw_steps_to_beat(&self, canvas: &mut Canvas, steps: u32, lang: Lang) {
        let words = Text::ToBeat.translate_with(lang, &[&steps]);
        let width = font::width(&words) + 10;
        let tag = Rect::new(self.stage.right() - width - 2, self.stage.y + 20, width, 18);
        canvas.rounded(tag, 2, Ink::Black);
        canvas.write(&words, tag, Ink::Yellow.pen().centred());
    }

    pub(crate) fn draw_message(&self, canvas: &mut Canvas, text: &str, ink: Ink) {
        canvas.write_block(text, self.message, ink.pen().centred());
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
