//! The result card of Classic Canal, which lists the coins won or lost.

use crate::base::geometry::Rect;
use crate::base::text::Text;
use crate::rules::canal::classic::{LOSS_COST, Outcome, WIN_PAY};
use crate::screens::play::card::draw_face;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::font;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::coins;

/// On a card that is wider than tall, the smiley has a column of its own.
const FACE_COLUMN: i32 = 136;
/// The inks of an entry that was missed, which has no coin, and of the total, which has a rule above it.
const MISSED: Ink = Ink::Orange;
const TOTAL: Ink = Ink::Yellow;

/// Adds the verdict, and an entry for each sum that was won, missed or lost.
pub(super) fn describe(
    description: &mut Description,
    outcome: Outcome,
    helped: bool,
    context: Context,
) {
    let verdict = if outcome.pay() > 0 { Text::Won } else { Text::Lost };
    description.announce(Role::Verdict, context.translate(verdict));
    let mut add_entry = |name: Text, sum: i32, ink: Ink| {
        let (sum, ink) = match sum {
            0 => (context.translate(Text::Missed), MISSED),
            _ => (format!("{sum:+}"), ink),
        };
        description.announce(Role::Entry, context.translate(name)).then(sum).in_ink(ink);
    };
    match outcome {
        Outcome::Won { luck, inlet, sealed } => {
            add_entry(Text::WinPay, WIN_PAY as i32, Ink::Cream);
            // Luck is not up to the player, so it is never listed as missed.
            if luck > 0 {
                add_entry(Text::Luck, luck as i32, Ink::Cream);
            }
            add_entry(Text::InstantFlow, inlet as i32, Ink::Cream);
            add_entry(Text::NotADrop, sealed as i32, Ink::Cream);
            add_entry(Text::Total, outcome.pay() as i32, TOTAL);
            if helped {
                description.announce(Role::Byline, context.translate(Text::Helped));
            }
        }
        Outcome::Lost { paid } => {
            add_entry(Text::Loss, -(LOSS_COST as i32), Ink::Cream);
            if paid < LOSS_COST {
                description.announce(Role::Note, context.format(Text::LossCapped, &[&paid]));
            }
            description
                .announce(Role::Note, context.translate(Text::TryTheCoach))
                .in_ink(Ink::Foam);
        }
    }
}

pub(super) fn draw_result(
    canvas: &mut Canvas,
    room: Rect,
    outcome: Outcome,
    description: &Description,
) {
    let verdict = description.words(Role::Verdict);
    let (face, pen) = match outcome {
        Outcome::Won { .. } => (Sprite::FaceJoy, Ink::Yellow.pen().centred()),
        Outcome::Lost { .. } => (Sprite::FaceSad, Ink::Orange.pen().centred()),
    };
    let rest = if room.w > room.h {
        let below = draw_face(canvas, Rect { w: FACE_COLUMN, ..room.below(16) }, face);
        draw_entries(canvas, room.indented(FACE_COLUMN + 6).below(4), description);
        canvas.write_wrapped(verdict, below, pen)
    } else {
        let below = draw_face(canvas, room.below(8), face);
        let below = canvas.write_wrapped(verdict, below, pen.enlarged(2));
        draw_entries(canvas, below.below(14), description)
    };
    if let Some(helped) = description.find(Role::Byline) {
        canvas.write_wrapped(helped.words(), rest, Ink::Foam.pen().centred());
    }
}

/// Draws the sums, and the notes under them. Returns the room left below.
fn draw_entries(canvas: &mut Canvas, mut room: Rect, description: &Description) -> Rect {
    for entry in description.all(Role::Entry) {
        let (sum, ink) = (entry.part(1), entry.ink);
        if ink == TOTAL {
            canvas.fill(room.band(0, 1), Ink::Slate);
            room = room.below(5);
        }
        let label = if ink == MISSED {
            canvas.write(sum, room.band(0, 18), ink.pen().right());
            Rect { w: room.w - font::width(sum) - 4, ..room }
        } else {
            coins(canvas, sum, room.band(0, 18), ink)
        };
        let left = canvas.write_wrapped(entry.words(), Rect { h: room.h, ..label }, ink.pen());
        room = room.below(left.y - room.y + 5);
    }
    for note in description.all(Role::Note) {
        room = canvas.write_wrapped(note.words(), room.below(6), note.ink.pen().centred()).below(6);
    }
    room
}
