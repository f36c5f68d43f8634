//! Shows the two bonuses of Classic Canal, and whether each can still be earned.

use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::base::text::Text;
use crate::rules::canal::classic::{Classic, INLET_PAY, SEALED_PAY};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::layout::grid_cell;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{coins, panel};

/// A bonus that is missed is described in this ink.
const MISSED: Ink = Ink::Slate;

/// Adds an entry for each bonus. Its parts are its name, its pay, how it is earned, and whether it is missed.
pub(super) fn describe(description: &mut Description, rules: &Classic, context: Context) {
    let bonuses = [
        (Text::InstantFlow, Text::InletLastShort, INLET_PAY, rules.may_flow_instantly()),
        (Text::NotADrop, Text::NoSpillShort, SEALED_PAY, rules.may_waste_no_drop()),
    ];
    for (name, how, pay, is_possible) in bonuses {
        let (state, ink) =
            if is_possible { (Text::StillPossible, Ink::Cream) } else { (Text::Missed, MISSED) };
        let entry = description.add(Role::Entry, context.translate(name)).in_ink(ink);
        entry.then(format!("+{pay}")).then(context.translate(how)).then(context.translate(state));
        if !is_possible {
            let bonus = context.format(Text::Aside, &[&entry.words(), &entry.part(2)]);
            entry.read_as(context.format(Text::BonusLost, &[&bonus])).is_announced = true;
        }
    }
}

/// Draws the bonuses in a panel of their own, on a wide screen.
pub(super) fn draw_panel(canvas: &mut Canvas, frame: Rect, description: &Description) {
    panel(canvas, frame);
    for (bonus, row) in description.all(Role::Entry).zip(0..) {
        let room = frame.inset(9).band(46 * row, 40);
        let is_possible = bonus.ink != MISSED;
        draw_line(canvas, room.band(0, 20), bonus.words(), is_possible);
        let rest = coins(
            canvas,
            bonus.part(1),
            room.below(20),
            if is_possible { Ink::Yellow } else { MISSED },
        );
        let (words, ink) =
            if is_possible { (bonus.part(2), Ink::Grey) } else { (bonus.part(3), MISSED) };
        canvas.write(words, rest, ink.pen());
    }
}

/// Draws each bonus in a few words, where the skills leave no room for a panel.
pub(super) fn draw_briefly(canvas: &mut Canvas, room: Rect, grid: Size, description: &Description) {
    for (index, bonus) in description.all(Role::Entry).enumerate() {
        let words = format!("{} {}", bonus.part(1), bonus.part(2));
        draw_line(canvas, grid_cell(room, grid, index, 0), &words, bonus.ink != MISSED);
    }
}

/// Draws one bonus. A missed one is struck out, so that the player need not rely on colour.
fn draw_line(canvas: &mut Canvas, line: Rect, words: &str, is_possible: bool) {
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
