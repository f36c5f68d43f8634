//! The program's icon.

use super::canvas::Canvas;
use super::palette::Ink;
use super::sprite::Sprite;
use super::widgets::smiley;
use crate::base::geometry::{Point, Rect};

/// `side` is a multiple of 16.
pub(crate) fn icon(side: i32) -> Canvas {
    let mut art = Canvas::new(16, 16, Ink::Slate);
    art.fill(Rect::new(0, 10, 16, 6), Ink::Water);
    art.stipple(Rect::new(0, 10, 16, 6), Ink::Foam, |x, y| y == 10 || (y == 14 && x % 6 < 3));
    art.stipple(Rect::new(0, 0, 16, 10), Ink::Dusk, |x, y| y % 5 == 4 || (x + y / 5 * 4) % 8 == 1);
    smiley(&mut art, Point::new(8, 8), Sprite::FaceSmile, None, 1);
    let mut canvas = Canvas::new(side, side, Ink::Black);
    canvas.paste(&art, Point::default(), side / 16, canvas.rect());
    canvas
}
