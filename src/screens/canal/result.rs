//! The result card of Classic Canal, which lists the coins won or lost.

use crate::base::geometry::Rect;
use crate::base::text::Text;
use crate::rules::canal::classic::{LOSS_COST, Outcome, WIN_PAY};
use crate::screens::play::card::draw_face;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::font;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::coins;

/// On a card that is wider than tall, the smiley has a column of its own.
const FACE_COLUMN: i32 = 136;

pub(super) fn draw_result(
    canvas: &mut Canvas,
    room: Rect,
    outcome: Outcome,
    helped: bool,
    context: Context,
) {
    let lang = context.lang;
    let (face, heading, pen) = match outcome {
        Outcome::Won { .. } => (Sprite::FaceJoy, Text::Won, Ink::Yellow.pen().centred()),
        Outcome::Lost { .. } => (Sprite::FaceSad, Text::Lost, Ink::Orange.pen().centred()),
    };
    let note_room = if room.w > room.h {
        let below = draw_face(canvas, Rect { w: FACE_COLUMN, ..room.below(16) }, face);
        draw_entries(canvas, room.indented(FACE_COLUMN + 6).below(4), outcome, context);
        canvas.write_wrapped(&heading.translate(lang), below, pen)
    } else {
        let below = draw_face(canvas, room.below(8), face);
        let below = canvas.write_wrapped(&heading.translate(lang), below, pen.enlarged(2));
        draw_entries(canvas, below.below(14), outcome, context)
    };
    if helped && outcome.pay() > 0 {
        canvas.write_wrapped(&Text::Helped.translate(lang), note_room, Ink::Foam.pen().centred());
    }
}

/// Draws a line for each sum that was won, missed or lost. Returns the room left below.
fn draw_entries(canvas: &mut Canvas, mut room: Rect, outcome: Outcome, context: Context) -> Rect {
    let lang = context.lang;
    let mut entry = |room: Rect, text: Text, sum: i32, ink: Ink| {
        let label = if sum == 0 {
            let missed = Text::Missed.translate(lang);
            canvas.write(&missed, room.band(0, 18), ink.pen().right());
            Rect { w: room.w - font::width(&missed) - 4, ..room }
        } else {
            coins(canvas, &format!("{sum:+}"), room.band(0, 18), ink)
        };
        let left =
            canvas.write_wrapped(&text.translate(lang), Rect { h: room.h, ..label }, ink.pen());
        room.below(left.y - room.y + 5)
    };
    match outcome {
        Outcome::Won { luck, inlet, sealed } => {
            let awards = [
                (Text::WinPay, WIN_PAY),
                (Text::Luck, luck),
                (Text::InstantFlow, inlet),
                (Text::NotADrop, sealed),
            ];
            for (text, pay) in awards {
                // Luck is not up to the player, so it is never listed as missed.
                if text == Text::Luck && pay == 0 {
                    continue;
                }
                let ink = if pay > 0 { Ink::Cream } else { Ink::Orange };
                room = entry(room, text, pay as i32, ink);
            }
            let below = entry(room.below(5), Text::Total, outcome.pay() as i32, Ink::Yellow);
            canvas.fill(room.band(0, 1), Ink::Slate);
            below
        }
        Outcome::Lost { paid } => {
            room = entry(room, Text::Loss, -(LOSS_COST as i32), Ink::Cream).below(6);
            if paid < LOSS_COST {
                let capped = Text::LossCapped.translate_with(lang, &[&paid]);
                room = canvas.write_wrapped(&capped, room, Ink::Cream.pen().centred()).below(12);
            }
            canvas.write_wrapped(
                &context.translate(Text::TryTheCoach),
                room,
                Ink::Foam.pen().centred(),
            )
        }
    }
}
