//! Draws the status bar above the maze, and the message under it.

use super::MazeScreen;
use super::board::draw_digit_plate;
use super::round::Round;
use crate::base::geometry::{Point, Rect};
use crate::screens::play::bars::Bars;
use crate::ui::canvas::Canvas;
use crate::ui::description::{Description, Role};
use crate::ui::font;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{score_stars, stars};

pub(super) fn draw(canvas: &mut Canvas, bars: &Bars, game: &MazeScreen, description: &Description) {
    let round = &game.round;
    bars.draw_status(canvas, description);
    draw_digits_left(canvas, bars.status, round, description);

    // The summary of the last Classic round has its stars beside it, unless a hint replaces it.
    let summarised_round = game.summarised_round().filter(|_| round.route_hint().is_none());
    let score = summarised_round.and_then(Round::score);
    let Some((score, message)) = score.zip(description.find(Role::Message)) else {
        return bars.draw_message(canvas, description);
    };
    let room = bars.message.indented(48);
    canvas.write_block(message.words(), room, message.ink.pen().centred());
    let width = font::width(message.words()).min(room.w);
    stars(canvas, room.centre().moved(-width / 2 - 26, -1), score_stars(score), 1);
}

fn draw_digits_left(canvas: &mut Canvas, status: Rect, round: &Round, description: &Description) {
    let mut last = Point::new(status.right() - 12, status.centre().y);
    if round.maze().home.is_some() {
        canvas.rounded(Rect::around(last, 14, 14), 1, Ink::Lime);
        canvas.icon(Sprite::Home, last, 1);
        last.x -= 16;
    }
    if !round.maze().has_few_digits() {
        canvas.icon(Sprite::Gem, last, 1);
        return canvas.write(
            description.find(Role::Count).map_or("", |count| count.part(1)),
            Rect { w: last.x - 8, ..status },
            Ink::Cream.pen().right(),
        );
    }
    let mut digits = round.maze().digits.clone();
    digits.sort_by_key(|digit| digit.value);
    for (digit, place) in digits.into_iter().rev().zip(0..) {
        let at = last.moved(-13 * place, 0);
        match round.walk().digit_at(digit.cell) {
            Some(_) => draw_digit_plate(canvas, round.maze(), digit, at, false),
            None => canvas.fill(Rect::around(at, 4, 4), Ink::Slate),
        }
    }
}
