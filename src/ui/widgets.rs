//! Panels, key caps, stars, coins and the smiley: the small drawings that screens share. The
//! program's icon is here too.

use super::canvas::Canvas;
use super::font;
use super::palette::Ink;
use super::sprite::Sprite;
use crate::base::geometry::{Point, Rect};
use crate::base::grid::Direction;
use crate::base::rng::scramble;
use crate::model::counts::HelpSplit;
use crate::model::score::Score;

/// The space between a button's edge and its contents, and between its key cap and its label.
pub(crate) const PADDING: i32 = 5;

/// A number that looks random but depends only on a place, for scattering decoration.
pub(crate) fn noise(a: i32, b: i32) -> usize {
    (scramble((a as u64) << 32 ^ b as u32 as u64) >> 40) as usize
}

pub(crate) fn panel(canvas: &mut Canvas, rect: Rect) {
    canvas.rounded(rect, 2, Ink::Black);
    canvas.rounded(rect.inset(2), 2, Ink::Slate);
    canvas.fill(rect.inset(4), Ink::Night);
}

/// Draws a keyboard key at the left of `room`, and returns the room that remains to its right.
pub(crate) fn key_cap(canvas: &mut Canvas, name: &str, room: Rect, is_enabled: bool) -> Rect {
    let height = if name.is_ascii() { 15 } else { 19 };
    let cap = Rect::new(room.x, room.centre().y - height / 2 - 1, key_cap_width(name), height);
    canvas.rounded(cap, 1, Ink::Black);
    canvas.rounded(cap.band(0, height - 1), 1, if is_enabled { Ink::Grey } else { Ink::Dusk });
    canvas.write(name, cap.moved(1, 0), Ink::Black.pen().centred());
    room.indented(cap.w + PADDING - 1)
}

/// Draws a row of three stars. Those that were earned only with hints are pale and hollow.
pub(crate) fn stars(canvas: &mut Canvas, centre: Point, stars: HelpSplit, scale: i32) {
    let sprites = [Sprite::Star, Sprite::StarHelped, Sprite::StarEmpty];
    for (sprite, place) in star_row(stars, sprites).into_iter().zip(-1..) {
        canvas.icon(sprite, centre.moved(place * 13 * scale, 0), scale);
    }
}

/// Like [`stars`], in a row of 17 pixels.
pub(crate) fn small_stars(canvas: &mut Canvas, centre: Point, stars: HelpSplit) {
    let sprites = [Sprite::Pip, Sprite::PipHelped, Sprite::PipEmpty];
    for (sprite, place) in star_row(stars, sprites).into_iter().zip(-1..) {
        canvas.icon(sprite, centre.moved(place * 6, 0), 1);
    }
}

/// Draws three dots where stars would be, for a round that is begun and not finished.
pub(crate) fn begun_mark(canvas: &mut Canvas, centre: Point) {
    for place in -1..=1 {
        canvas.icon(Sprite::PipBegun, centre.moved(place * 6, 0), 1);
    }
}

fn star_row(stars: HelpSplit, [alone, helped, empty]: [Sprite; 3]) -> [Sprite; 3] {
    [1, 2, 3].map(|star| {
        if star <= stars.alone {
            alone
        } else if star <= stars.helped {
            helped
        } else {
            empty
        }
    })
}

/// The stars of one result, in the form that [`stars`] draws.
pub(crate) fn score_stars(score: Score) -> HelpSplit {
    let stars = score.stars().into();
    if score.helped {
        HelpSplit { alone: 0, helped: stars }
    } else {
        HelpSplit { alone: stars, helped: 0 }
    }
}

/// Draws a number of coins, as [`sum_with_icon`] does.
pub(crate) fn coins(canvas: &mut Canvas, sum: &str, room: Rect, ink: Ink) -> Rect {
    sum_with_icon(canvas, sum, Sprite::Coin, room, ink)
}

/// Draws an amount and its icon at the right of `room`, and returns the room that remains to their
/// left.
pub(crate) fn sum_with_icon(
    canvas: &mut Canvas,
    sum: &str,
    icon: Sprite,
    room: Rect,
    ink: Ink,
) -> Rect {
    canvas.icon(icon, Point::new(room.right() - 6, room.centre().y - 1), 1);
    canvas.write(sum, Rect { w: room.w - 13, ..room }, ink.pen().right());
    Rect { w: room.w - 15 - font::width(sum), ..room }
}

pub(crate) fn focus_ring(canvas: &mut Canvas, rect: Rect) {
    canvas.frame(rect.inset(-2), 2, Ink::Yellow);
}

/// Draws the player, with the face moved a little in the direction in which it looks.
pub(crate) fn smiley(
    canvas: &mut Canvas,
    at: Point,
    face: Sprite,
    facing: Option<Direction>,
    scale: i32,
) {
    let (down, right) = facing.map_or((0, 0), Direction::offset);
    canvas.icon(Sprite::Smiley, at, scale);
    canvas.icon(face, at.moved(right * scale, down * scale), scale);
}

pub(crate) fn key_cap_width(name: &str) -> i32 {
    (font::width(name) + 5).max(13)
}

/// Draws the program's icon. `side` is its size in pixels, and must be a multiple of 16.
pub(crate) fn icon(side: i32) -> Canvas {
    let mut art = Canvas::new(16, 16, Ink::Slate);
    art.fill(Rect::new(0, 10, 16, 6), Ink::Water);
    art.fill_where(Rect::new(0, 10, 16, 6), Ink::Foam, |x, y| y == 10 || (y == 14 && x % 6 < 3));
    art.fill_where(Rect::new(0, 0, 16, 10), Ink::Dusk, |x, y| {
        y % 5 == 4 || (x + y / 5 * 4) % 8 == 1
    });
    smiley(&mut art, Point::new(8, 8), Sprite::FaceSmile, None, 1);
    let mut canvas = Canvas::new(side, side, Ink::Black);
    canvas.stretch(&art, canvas.rect());
    canvas
}
