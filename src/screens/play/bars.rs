//! The bars above and below a game, laid out alike in every mode.

use crate::base::geometry::Rect;
use crate::base::text::{Lang, Text};
use crate::model::action::Action;
use crate::model::route::BestRoute;
use crate::ui::button::{BUTTON_HEIGHT, Button};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::font;
use crate::ui::layout::{MIN_TOUCH_SIZE, filling_a_row, in_a_row, is_upright};
use crate::ui::lettering::{Align, LINE_PITCH};
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;

/// The height of the panel under the board on an upright screen.
const PANEL_HEIGHT: i32 = 142;

#[derive(Clone, Copy)]
pub(crate) struct Bars {
    pub(crate) is_upright: bool,
    /// The row of the Menu and Help buttons.
    top: Rect,
    name: Rect,
    /// The status bar. A game shows its own count, of coins or digits, at the right end.
    pub(crate) status: Rect,
    /// The part of the status bar that shows figures such as the steps and par.
    pub(crate) figures: Rect,
    /// The area between the bars, which holds the board and the panel.
    pub(crate) stage: Rect,
    /// The part of the stage for a side panel or the result card. It is right of the board, or
    /// under it on an upright screen.
    pub(crate) panel: Rect,
    pub(crate) message: Rect,
    pub(crate) footer: Rect,
}

impl Bars {
    pub(crate) fn new(screen: Rect) -> Self {
        if is_upright(screen) { Self::upright(screen) } else { Self::wide(screen) }
    }

    fn wide(screen: Rect) -> Self {
        // The stage is exactly as tall as the Classic maze at twice its art.
        let status = screen.band(0, 28);
        let stage = screen.band(28, screen.h - 72);
        Self {
            is_upright: false,
            top: status.inset(3),
            name: Rect { w: 126, ..status.indented(152) },
            status,
            figures: status.indented(284),
            stage,
            panel: Rect::new(screen.w - 178, stage.y + 36, 176, stage.h - 48),
            message: Rect::new(6, stage.bottom() + 2, screen.w - 12, LINE_PITCH),
            footer: Rect::new(4, screen.h - 23, screen.w - 8, BUTTON_HEIGHT),
        }
    }

    fn upright(screen: Rect) -> Self {
        let inside = screen.inset(2);
        let status = screen.band(MIN_TOUCH_SIZE + 3, 28);
        let stage = screen.band(status.bottom(), screen.h - 172);
        Self {
            is_upright: true,
            top: inside.band(0, MIN_TOUCH_SIZE),
            name: Rect { w: 150, ..inside.band(0, MIN_TOUCH_SIZE).indented(108) },
            status,
            figures: status.indented(8),
            stage,
            panel: stage.inset(2).below(stage.h - 4 - PANEL_HEIGHT),
            message: Rect::new(6, stage.bottom() + 1, screen.w - 12, 3 * LINE_PITCH),
            footer: inside.below(inside.h - MIN_TOUCH_SIZE),
        }
    }

    /// Returns the part of the stage that the panel does not cover.
    pub(crate) fn beside_the_panel(&self) -> Rect {
        let Self { stage, panel, .. } = *self;
        if self.is_upright {
            stage.band(0, panel.y - stage.y)
        } else {
            Rect { w: panel.x, ..stage }
        }
    }

    /// Lays out the buttons of both bars. `footer` holds the game's own buttons for the lower one.
    pub(crate) fn buttons(
        &self,
        mut footer: Vec<Button>,
        align: Align,
        context: Context,
    ) -> Vec<Button> {
        let top =
            [context.button(Action::Title, Text::Menu), context.button(Action::Help, Text::Help)];
        let copy = context.button(Action::Copy, Text::Copy);
        let rows = if self.is_upright {
            vec![
                in_a_row(self.top, Align::Left, top.map(Button::stacked)),
                in_a_row(self.top, Align::Right, [copy.stacked()]),
                filling_a_row(self.footer, footer),
            ]
        } else {
            footer.push(copy);
            vec![in_a_row(self.top, Align::Left, top), in_a_row(self.footer, align, footer)]
        };
        rows.concat()
    }

    /// Draws the name of the deal, shortened if it does not fit.
    pub(crate) fn draw_name(&self, canvas: &mut Canvas, name: &str) {
        let pen = if self.is_upright { Ink::Cream.pen().centred() } else { Ink::Cream.pen() };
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
