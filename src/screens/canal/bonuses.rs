//! Shows the two bonuses of Classic Canal, and whether each can still be earned.

use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::base::text::{Lang, Text};
use crate::rules::canal::classic::{Classic, INLET_PAY, SEALED_PAY};
use crate::ui::canvas::Canvas;
use crate::ui::layout::grid_cell;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{coins, panel};

/// Returns each bonus's name, how it is earned, its pay, and whether it is still possible.
fn bonuses(rules: &Classic) -> [(Text, Text, u32, bool); 2] {
    [
        (Text::InstantFlow, Text::InletLastShort, INLET_PAY, rules.may_flow_instantly()),
        (Text::NotADrop, Text::NoSpillShort, SEALED_PAY, rules.may_waste_no_drop()),
    ]
}

/// Draws the bonuses in a panel of their own, on a wide screen.
pub(super) fn draw_panel(canvas: &mut Canvas, frame: Rect, rules: &Classic, lang: Lang) {
    panel(canvas, frame);
    for ((name, how, pay, is_possible), row) in bonuses(rules).into_iter().zip(0..) {
        let room = frame.inset(9).band(46 * row, 40);
        draw_line(canvas, room.band(0, 20), &name.translate(lang), is_possible);
        let (words, ink) = if is_possible { (how, Ink::Grey) } else { (Text::Missed, Ink::Slate) };
        let rest = coins(
            canvas,
            &format!("+{pay}"),
            room.below(20),
            if is_possible { Ink::Yellow } else { ink },
        );
        canvas.write(&words.translate(lang), rest, ink.pen());
    }
}

/// Draws each bonus in a few words, where the skills leave no room for a panel.
pub(super) fn draw_briefly(
    canvas: &mut Canvas,
    room: Rect,
    grid: Size,
    rules: &Classic,
    lang: Lang,
) {
    for (index, (_, how, pay, is_possible)) in bonuses(rules).into_iter().enumerate() {
        draw_line(
            canvas,
            grid_cell(room, grid, index, 0),
            &format!("+{pay} {}", how.translate(lang)),
            is_possible,
        );
    }
}

/// Draws one bonus. A missed one is struck out, so that the player need not rely on colour.
pub(super) fn draw_line(canvas: &mut Canvas, line: Rect, words: &str, is_possible: bool) {
    canvas.icon(
        if is_possible { Sprite::Star } else { Sprite::StarEmpty },
        Rect { w: 12, ..line }.centre(),
        1,
    );
    let room = line.indented(16);
    let rest =
        canvas.write_first(words, room, if is_possible { Ink::Cream } else { Ink::Slate }.pen());
    if !is_possible {
        canvas.fill(Rect::new(room.x, room.centre().y - 1, rest.x - room.x, 1), Ink::Grey);
    }
}
