//! The help page for Classic Canal.

use crate::base::geometry::Rect;
use crate::base::text::{Lang, Text};
use crate::rules::canal::classic::{INLET_PAY, LOSS_COST, LUCK_PAY, SEALED_PAY, WIN_PAY};
use crate::screens::about::HelpPage;
use crate::screens::field::example::{draw_example, draw_pieces};
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;
use crate::ui::widgets::coins;

pub(crate) static PAGE: HelpPage = HelpPage { title: Text::Canal, draw };

fn draw(canvas: &mut Canvas, room: Rect, lang: Lang) {
    let words = draw_example(canvas, room, [[6, 4, 8], [7, 11, 9]], None);
    canvas.write_wrapped(&Text::HelpCanal.translate(lang), words.band(2, 54), Ink::Cream.pen());
    let pays = [
        (Text::WinPay, WIN_PAY as i32, None),
        (Text::Luck, LUCK_PAY as i32, Some(Text::HelpLuck)),
        (Text::InstantFlow, INLET_PAY as i32, Some(Text::HelpInstantFlow)),
        (Text::NotADrop, SEALED_PAY as i32, Some(Text::HelpNotADrop)),
        (Text::Loss, -(LOSS_COST as i32), None),
    ];
    let mut line = words.band(56, 20);
    for (name, pay, how) in pays {
        coins(canvas, &format!("{pay:+}"), Rect { w: 38, ..line }, Ink::Yellow);
        let rest = canvas.write_first(&name.translate(lang), line.indented(44), Ink::Cream.pen());
        if let Some(how) = how {
            // On a narrow page the explanation needs a line of its own.
            if room.w <= room.h {
                line = line.moved(0, line.h);
            }
            let place = if room.w > room.h { rest.indented(10) } else { line.indented(44) };
            canvas.write(&how.translate(lang), place, Ink::Grey.pen());
        }
        line = line.moved(0, line.h);
    }
    draw_pieces(canvas, room);
}
