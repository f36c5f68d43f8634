//! The title screen: the name, and a card with a live picture of each game.

use super::demo::Demo;
use crate::app::layout::title::LOGO;
use crate::app::{App, layout};
use crate::base::geometry::{Point, Rect, SCREEN};
use crate::base::text::Text;
use crate::content::deal::Game;
use crate::screens::field::farm::Farm;
use crate::screens::field::view::FieldView;
use crate::screens::maze::board::{self, Board};
use crate::ui::button::{Button, Look};
use crate::ui::canvas::Canvas;
use crate::ui::font;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{key_cap, key_cap_width, panel, smiley};

pub(super) fn draw(canvas: &mut Canvas, app: &App, demo: &Demo) {
    let mut courses = Canvas::new(SCREEN.w, 32, Ink::Black);
    for brick in 0..=SCREEN.w / 16 {
        courses.fill(Rect::new(16 * brick - 16, 16 * (brick % 2), 30, 14), Ink::Night);
    }
    for y in (0..SCREEN.h).step_by(32) {
        canvas.paste(&courses, Point::new(0, y), 1, SCREEN);
    }
    draw_logo(canvas, &Text::Title.translate(app.lang));
    for button in layout::screen_buttons(app) {
        if let Look::Card(game) = button.look {
            draw_card(canvas, app, demo, &button, game);
        }
    }
}

fn draw_logo(canvas: &mut Canvas, name: &str) {
    let scale = if name.is_ascii() { 5 } else { 3 };
    let pen = |ink: Ink| ink.pen().centred().enlarged(scale);
    for (right, down) in [(-4, 0), (4, 0), (0, -3), (-4, 7), (4, 7), (0, 8)] {
        canvas.write(name, LOGO.moved(right, down), pen(Ink::Black));
    }
    canvas.write(name, LOGO.moved(0, 4), pen(Ink::Orange));
    canvas.write(name, LOGO, pen(Ink::Yellow));
    let reach = font::width(name) * scale / 2 + 44;
    smiley(canvas, LOGO.centre().moved(-reach, 0), Sprite::FaceSmile, None, 4);
    canvas.icon(Sprite::Drop, LOGO.centre().moved(reach - 4, 0), 5);
}

fn draw_card(canvas: &mut Canvas, app: &App, demo: &Demo, card: &Button, game: Game) {
    panel(canvas, card.rect);
    let inside = card.rect.inset(8);
    let picture = inside.band(0, 204);
    match game {
        Game::Maze => draw_maze(canvas, demo, picture),
        Game::Canal => {
            let view =
                FieldView { rect: picture.band(18, 186).middle(180, 180), side: 30, scale: 1 };
            Farm::new(&demo.canal.field, &demo.animations, (demo.progress * 40.0) as i32)
                .draw(canvas, view, picture);
        }
    }
    let key = card.key.map(|key| key.name()).unwrap_or_default();
    let name =
        inside.band(210, 36).middle(key_cap_width(&key) + 8 + 2 * font::width(&card.label), 36);
    let rest = key_cap(canvas, &key, name, true).indented(4);
    canvas.write_raised(&card.label, rest, Ink::Cream.pen().enlarged(2), Ink::Black);
    let blurb = if game == Game::Maze { Text::MazeBlurb } else { Text::CanalBlurb };
    canvas.write(&blurb.translate(app.lang), inside.band(250, 18), Ink::Grey.pen().centred());
}

fn draw_maze(canvas: &mut Canvas, demo: &Demo, picture: Rect) {
    let mut board = Board::new(&demo.maze, &[], Rect { x: 0, y: 0, ..picture });
    let (at, passed) = board::along(&demo.stops, demo.progress);
    let walked = &demo.stops[..=passed];
    board.route(walked, Ink::DeepWater);
    for &digit in &demo.maze.digits {
        board.digit(digit, walked.contains(&digit.cell));
    }
    let facing = demo.stops.get(passed + 1).and_then(|&next| walked[passed].toward(next));
    board.smiley(at, if facing.is_some() { Sprite::FaceSmile } else { Sprite::FaceJoy }, facing);
    canvas.paste(&board.art, Point::new(picture.x, picture.y), 1, picture);
}
