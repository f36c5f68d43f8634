//! The help: a page of pictures and keys for each game.

use crate::app::Page;
use crate::base::geometry::Rect;
use crate::base::grid::Cell;
use crate::base::text::{Lang, Text};
use crate::content::read::read;
use crate::model::records::Split;
use crate::rules::canal::classic::{INLET_PAY, LOSS_COST, LUCK_PAY, SEALED_PAY, WIN_PAY};
use crate::rules::canal::{Field, Piece};
use crate::rules::maze::Walk;
use crate::rules::maze::solve::solve;
use crate::screens::dialogs::keys::KeyList;
use crate::screens::field::farm::Farm;
use crate::screens::field::view::FieldView;
use crate::screens::maze::overview::overview;
use crate::ui::animations::Animations;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::palette::Ink;
use crate::ui::plot::{ditch, piece_picture, stonework};
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{coins, stars};

const EXAMPLE_MAZE: &str = "###########\n#2..@...#3#\n###.###.#.#\n#1........#\n###########";
const KEY_ROW: i32 = 21;
const KEY_ROWS: i32 = 7;

pub(super) fn draw(canvas: &mut Canvas, body: Rect, page: Page, keys: &KeyList, context: Context) {
    let pictures = body.band(2, body.h - KEY_ROWS * KEY_ROW - 10);
    match page {
        Page::Maze => draw_maze(canvas, pictures, context.lang),
        Page::Canal => draw_canal(canvas, pictures, context.lang),
        Page::Puzzles => draw_puzzles(canvas, pictures, context.lang),
    }
    let room = body.below(body.h - KEY_ROWS * KEY_ROW);
    canvas.fill(room.band(-4, 1), Ink::Dusk);
    keys.draw(canvas, room, context);
    canvas.write(
        &keys.caption(context.lang),
        Rect { w: body.w - 90, ..body.band(body.h + 8, 26) },
        Ink::Grey.pen(),
    );
}

fn draw_maze(canvas: &mut Canvas, room: Rect, lang: Lang) {
    if let Ok(maze) = read(EXAMPLE_MAZE.as_bytes(), None)
        && let Some(best) = solve(&maze, &Walk::new(&maze))
    {
        overview(canvas, Rect { w: 264, ..room.band(4, 120) }, &maze, &best.route, None);
    }
    let right = room.indented(280);
    canvas.write_wrapped(&Text::HelpMaze.translate(lang), right.band(4, 54), Ink::Cream.pen());
    for (text, earned) in [Text::StarsDone, Text::StarsNear, Text::StarsPar].into_iter().zip(1..) {
        let line = right.band(122 - 20 * earned as i32, 20);
        stars(canvas, line.corner().moved(20, 9), Split { alone: earned, helped: 0 }, 1);
        canvas.write(&text.translate(lang), line.indented(48), Ink::Grey.pen());
    }
    let mechanics = [
        (Sprite::Home, Text::HelpHome),
        (Sprite::DoorRight, Text::HelpDoor),
        (Sprite::Bridge, Text::HelpBridge),
        (Sprite::Ice, Text::HelpIce),
    ];
    for ((sprite, text), place) in mechanics.into_iter().zip(0..) {
        let cell = room.band(134 + place / 2 * 46, 40).indented(place % 2 * 280);
        let picture = Rect { w: 40, ..cell };
        canvas.fill(picture, Ink::Sand);
        canvas.icon(sprite, picture.centre(), 3);
        canvas.write(&text.translate(lang), Rect { w: 226, ..cell.indented(50) }, Ink::Cream.pen());
    }
}

/// A field of two rows and three columns, at the left of the page.
fn draw_example(
    canvas: &mut Canvas,
    room: Rect,
    numbers: [[i8; 3]; 2],
    pinned: Option<[[i8; 3]; 2]>,
) {
    let field =
        |numbers: [[i8; 3]; 2]| Field::from_numbers(&numbers.map(Vec::from), Cell::new(0, 1));
    let picture = Rect { w: 176, ..room.band(4, 148) };
    let view = FieldView { rect: picture.band(36, 104).middle(156, 104), side: 26, scale: 2 };
    if let Some(shown) = field(numbers) {
        let (animations, given) = (Animations::default(), pinned.and_then(field));
        let mut farm = Farm::new(&shown, &animations, 0);
        farm.given = given.as_ref();
        farm.draw(canvas, view, picture);
    }
}

fn draw_canal(canvas: &mut Canvas, room: Rect, lang: Lang) {
    draw_example(canvas, room, [[6, 4, 8], [7, 11, 9]], None);
    let right = room.indented(190);
    canvas.write_wrapped(&Text::HelpCanal.translate(lang), right.band(2, 54), Ink::Cream.pen());
    let pays = [
        (Text::WinPay, WIN_PAY as i32, None),
        (Text::Luck, LUCK_PAY as i32, Some(Text::HelpLuck)),
        (Text::InstantFlow, INLET_PAY as i32, Some(Text::HelpInstantFlow)),
        (Text::NotADrop, SEALED_PAY as i32, Some(Text::HelpNotADrop)),
        (Text::Loss, -(LOSS_COST as i32), None),
    ];
    for ((name, pay, how), row) in pays.into_iter().zip(0..) {
        let line = right.band(56 + 20 * row, 20);
        coins(canvas, &format!("{pay:+}"), Rect { w: 38, ..line }, Ink::Yellow);
        let rest = canvas.write_first(&name.translate(lang), line.indented(44), Ink::Cream.pen());
        if let Some(how) = how {
            canvas.write(&how.translate(lang), rest.indented(10), Ink::Grey.pen());
        }
    }
    draw_pieces(canvas, room);
}

fn draw_puzzles(canvas: &mut Canvas, room: Rect, lang: Lang) {
    draw_example(canvas, room, [[6, 4, 10], [7, 0, -1]], Some([[6, 0, 0], [0, 0, -1]]));
    let right = room.indented(190);
    let below = canvas.write_wrapped(
        &Text::HelpPuzzle.translate(lang),
        right.band(2, 92),
        Ink::Cream.pen(),
    );
    canvas.write_wrapped(&Text::HelpPuzzleStars.translate(lang), below, Ink::Grey.pen());
    for (text, row) in [Text::HelpPinned, Text::HelpRock, Text::HelpUnmet].into_iter().zip(0..) {
        let line = right.band(96 + 21 * row, 20);
        let at = line.corner().moved(10, 9);
        match text {
            Text::HelpPinned => {
                let (plot, straight) = (Rect::around(at, 20, 20), Piece::ACROSS);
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

fn draw_pieces(canvas: &mut Canvas, room: Rect) {
    for piece in Piece::all() {
        let slot = room.band(172, 48).column(piece.index() as i32, Piece::COUNT as i32, 6);
        piece_picture(canvas, slot.middle(40, 40), piece);
    }
}
