//! Panels, key caps, stars and coins: the parts that every screen shares.

use super::canvas::Canvas;
use super::palette::Ink;
use crate::app::Score;
use crate::app::layout::{PADDING, key_cap_width};
use crate::app::records::Split;
use crate::base::geometry::{Point, Rect};
use crate::base::rng::scramble;
use crate::base::text::font;

/// A number that looks random but depends only on a place, for scattering decoration.
pub(super) fn noise(a: i32, b: i32) -> usize {
    (scramble((a as u64) << 32 ^ b as u32 as u64) >> 40) as usize
}

pub(super) fn panel(canvas: &mut Canvas, rect: Rect) {
    canvas.rounded(rect, 2, Ink::Black);
    canvas.rounded(rect.inset(2), 2, Ink::Slate);
    canvas.fill(rect.inset(4), Ink::Night);
}

/// Returns the room left to its right.
pub(super) fn key_cap(canvas: &mut Canvas, name: &str, room: Rect, is_live: bool) -> Rect {
    let height = if name.is_ascii() { 15 } else { 19 };
    let cap = Rect::new(room.x, room.centre().y - height / 2 - 1, key_cap_width(name), height);
    canvas.rounded(cap, 1, Ink::Black);
    canvas.rounded(cap.band(0, height - 1), 1, if is_live { Ink::Grey } else { Ink::Dusk });
    canvas.write(name, cap.moved(1, 0), Ink::Black.pen().centred());
    room.indented(cap.w + PADDING - 1)
}

/// Three stars. Those that only hints have reached are pale, with a hole in them.
pub(super) fn stars(canvas: &mut Canvas, centre: Point, stars: Split, scale: i32) {
    for star in 1..=3 {
        let name = match stars {
            Split { alone, .. } if star <= alone => "star",
            Split { helped, .. } if star <= helped => "star-helped",
            _ => "star-empty",
        };
        canvas.icon(name, centre.moved((star as i32 - 2) * 13 * scale, 0), scale);
    }
}

pub(super) fn score_stars(score: Score) -> Split {
    let stars = score.stars().into();
    if score.helped { Split { alone: 0, helped: stars } } else { Split { alone: stars, helped: 0 } }
}

pub(super) fn coins(canvas: &mut Canvas, sum: &str, room: Rect, ink: Ink) -> Rect {
    sum_with_icon(canvas, sum, "coin", room, ink)
}

/// At the right end of a box. Returns the room left to their left.
pub(super) fn sum_with_icon(
    canvas: &mut Canvas,
    sum: &str,
    icon: &str,
    room: Rect,
    ink: Ink,
) -> Rect {
    canvas.icon(icon, Point::new(room.right() - 6, room.centre().y - 1), 1);
    canvas.write(sum, Rect { w: room.w - 13, ..room }, ink.pen().right());
    Rect { w: room.w - 15 - font::width(sum), ..room }
}

pub(super) fn focus_ring(canvas: &mut Canvas, rect: Rect) {
    canvas.frame(rect.inset(-2), 2, Ink::Yellow);
}
