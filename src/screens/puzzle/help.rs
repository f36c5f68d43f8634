//! The help page for canal puzzles.

use crate::base::geometry::Rect;
use crate::base::text::{Lang, Text};
use crate::rules::canal::Piece;
use crate::screens::about::HelpPage;
use crate::screens::field::example::{draw_example, draw_pieces};
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;
use crate::ui::plot::{ditch, stonework};
use crate::ui::sprite::Sprite;

pub(crate) static PAGE: HelpPage = HelpPage { title: Text::Puzzles, draw };

fn draw(canvas: &mut Canvas, room: Rect, lang: Lang) {
    let words = draw_example(canvas, room, [[6, 4, 10], [7, 0, -1]], Some([[6, 0, 0], [0, 0, -1]]));
    let height = if room.w > room.h { 92 } else { 130 };
    let below = canvas.write_wrapped(
        &Text::HelpPuzzle.translate(lang),
        words.band(2, height),
        Ink::Cream.pen(),
    );
    canvas.write_wrapped(&Text::HelpPuzzleStars.translate(lang), below, Ink::Grey.pen());
    for (text, row) in [Text::HelpPinned, Text::HelpRock, Text::HelpUnmet].into_iter().zip(0..) {
        let line = words.band(height + 4 + 21 * row, 20);
        let at = line.corner().moved(10, 9);
        match text {
            Text::HelpPinned => {
                let plot = Rect::around(at, 20, 20);
                let straight = Piece::HORIZONTAL;
                stonework(canvas, plot, straight);
                ditch(canvas, plot, straight, false);
            }
            Text::HelpRock => canvas.icon(Sprite::Rock, at, 1),
            _ => {
                canvas.fill(Rect::around(at, 20, 8), Ink::Cream);
                canvas.fill(Rect::around(at, 16, 4), Ink::Red);
            }
        }
        canvas.write(&text.translate(lang), line.indented(30), Ink::Cream.pen());
    }
    draw_pieces(canvas, room);
}
