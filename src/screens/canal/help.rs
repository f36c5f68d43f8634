//! The help page for Classic Canal.

use crate::base::geometry::Rect;
use crate::base::text::Text;
use crate::rules::canal::classic::{INLET_PAY, LOSS_COST, LUCK_PAY, SEALED_PAY, WIN_PAY};
use crate::screens::about::HelpPage;
use crate::screens::field::example::{draw_example, draw_pieces};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::palette::Ink;
use crate::ui::widgets::coins;

pub(crate) static PAGE: HelpPage = HelpPage { title: Text::Canal, describe, draw };

fn describe(description: &mut Description, context: Context) {
    description.add_phrase(Text::HelpCanal, context);
    let pays = [
        (Text::WinPay, WIN_PAY as i32, None),
        (Text::Luck, LUCK_PAY as i32, Some(Text::HelpLuck)),
        (Text::InstantFlow, INLET_PAY as i32, Some(Text::HelpInstantFlow)),
        (Text::NotADrop, SEALED_PAY as i32, Some(Text::HelpNotADrop)),
        (Text::Loss, -(LOSS_COST as i32), None),
    ];
    for (name, pay, how) in pays {
        let entry = description.add(Role::Entry, context.translate(name)).then(format!("{pay:+}"));
        entry.parts.extend(how.map(|how| context.translate(how)));
    }
}

fn draw(canvas: &mut Canvas, room: Rect, description: &Description) {
    let words = draw_example(canvas, room, [[6, 4, 8], [7, 11, 9]], None);
    canvas.write_wrapped(description.phrase(Text::HelpCanal), words.band(2, 54), Ink::Cream.pen());
    let mut line = words.band(56, 20);
    for entry in description.all(Role::Entry) {
        coins(canvas, entry.part(1), Rect { w: 38, ..line }, Ink::Yellow);
        let rest = canvas.write_first(entry.words(), line.indented(44), Ink::Cream.pen());
        if let Some(how) = entry.parts.get(2) {
            // On a narrow page the explanation needs a line of its own.
            if room.w <= room.h {
                line = line.moved(0, line.h);
            }
            let place = if room.w > room.h { rest.indented(10) } else { line.indented(44) };
            canvas.write(how, place, Ink::Grey.pen());
        }
        line = line.moved(0, line.h);
    }
    draw_pieces(canvas, room);
}
