//! The help page for Number Maze.

use super::overview::overview;
use crate::base::geometry::Rect;
use crate::base::text::Text;
use crate::content::read::{ReadOptions, read};
use crate::model::counts::HelpSplit;
use crate::rules::maze::Walk;
use crate::rules::maze::solve::solve;
use crate::screens::about::{HelpPage, picture_and_words};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::Description;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::stars;

pub(crate) static PAGE: HelpPage = HelpPage { title: Text::Maze, describe, draw };

const EXAMPLE_MAZE: &str = "###########\n#2..@...#3#\n###.###.#.#\n#1........#\n###########";
/// What earns one, two and three stars.
const STARS: [Text; 3] = [Text::StarsDone, Text::StarsNear, Text::StarsPar];
const MECHANICS: [(Sprite, Text); 4] = [
    (Sprite::Home, Text::HelpHome),
    (Sprite::DoorRight, Text::HelpDoor),
    (Sprite::Bridge, Text::HelpBridge),
    (Sprite::Ice, Text::HelpIce),
];

fn describe(description: &mut Description, context: Context) {
    description.add_phrase(Text::HelpMaze, context);
    for (text, earned) in STARS.into_iter().zip(1..) {
        let reading = context
            .lang
            .labelled(&context.format(Text::Stars, &[&earned]), &context.translate(text));
        description.add_phrase(text, context).read_as(reading);
    }
    for (_, text) in MECHANICS {
        description.add_phrase(text, context);
    }
}

fn draw(canvas: &mut Canvas, room: Rect, description: &Description) {
    let (picture, words) = picture_and_words(room, 264, 120, 16);
    if let Ok(maze) =
        read(EXAMPLE_MAZE.as_bytes(), &ReadOptions::default()).map(|reading| reading.maze)
        && let Some(best) = solve(&maze, &Walk::new(&maze))
    {
        overview(canvas, picture, &maze, &best.route);
    }
    canvas.write_wrapped(description.phrase(Text::HelpMaze), words.band(4, 54), Ink::Cream.pen());
    for (text, earned) in STARS.into_iter().zip(1..) {
        let line = words.band(122 - 20 * earned as i32, 20);
        stars(canvas, line.corner().moved(20, 9), HelpSplit { alone: earned, helped: 0 }, 1);
        canvas.write(description.phrase(text), line.indented(48), Ink::Grey.pen());
    }
    for ((sprite, text), place) in MECHANICS.into_iter().zip(0..) {
        let (row, column) = if room.w > room.h { (place / 2, place % 2) } else { (place, 0) };
        let cell = Rect::new(room.x + column * 280, words.y + 134 + row * 46, 280, 40);
        let picture = Rect { w: 40, ..cell };
        canvas.fill(picture, Ink::Sand);
        canvas.icon(sprite, picture.centre(), 3);
        canvas.write(
            description.phrase(text),
            Rect { w: 226, ..cell.indented(50) },
            Ink::Cream.pen(),
        );
    }
}
