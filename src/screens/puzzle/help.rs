//! The help page for canal puzzles.

use crate::base::geometry::Rect;
use crate::base::text::Text;
use crate::rules::canal::Piece;
use crate::screens::about::HelpPage;
use crate::screens::field::example::{draw_example, draw_pieces};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::Description;
use crate::ui::palette::Ink;
use crate::ui::plot::{ditch, stonework};
use crate::ui::sprite::Sprite;

pub(crate) static PAGE: HelpPage = HelpPage { title: Text::Puzzles, describe, draw };

const LEGEND: [Text; 3] = [Text::HelpPinned, Text::HelpRock, Text::HelpUnmet];

fn describe(description: &mut Description, context: Context) {
    for text in [Text::HelpPuzzle, Text::HelpPuzzleStars].into_iter().chain(LEGEND) {
        let phrase = description.add_phrase(text, context);
        // This line explains a red mark, for which the cell's name has words of its own.
        if text == Text::HelpUnmet {
            phrase.read_as(String::new());
        }
    }
}

fn draw(canvas: &mut Canvas, room: Rect, description: &Description) {
    let words = draw_example(canvas, room, [[6, 4, 10], [7, 0, -1]], Some([[6, 0, 0], [0, 0, -1]]));
    let height = if room.w > room.h { 92 } else { 130 };
    let below = canvas.write_wrapped(
        description.phrase(Text::HelpPuzzle),
        words.band(2, height),
        Ink::Cream.pen(),
    );
    canvas.write_wrapped(description.phrase(Text::HelpPuzzleStars), below, Ink::Grey.pen());
    for (text, row) in LEGEND.into_iter().zip(0..) {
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
        canvas.write(description.phrase(text), line.indented(30), Ink::Cream.pen());
    }
    draw_pieces(canvas, room);
}
