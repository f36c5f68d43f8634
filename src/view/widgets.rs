//! Panels, buttons, key caps, stars and coins: the parts that every screen shares.

use super::canal::plot::piece_picture;
use super::canvas::Canvas;
use super::palette::Ink;
use crate::app::Score;
use crate::app::layout::{Button, Look, PADDING, key_cap_width};
use crate::app::records::Split;
use crate::geometry::{Point, Rect};
use crate::rng::scramble;
use crate::text::{Lang, Text, font};

/// A number that looks random but depends only on a place, for scattering decoration.
pub(super) fn speckle(a: i32, b: i32) -> usize {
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

/// The heading, stars and figures of a finished maze or puzzle.
pub(super) fn verdict(canvas: &mut Canvas, room: Rect, score: Score, figures: &str, lang: Lang) {
    let heading = if score.stars() == 3 { Text::Perfect } else { Text::Cleared };
    canvas.write_raised(
        &heading.say(lang),
        room.band(0, 32),
        Ink::Yellow.pen().centred().enlarged(2),
        Ink::Black,
    );
    stars(canvas, room.band(36, 36).centre(), score_stars(score), 3);
    let below = canvas.write_wrapped(figures, room.band(76, 36), Ink::Cream.pen().centred());
    if score.helped {
        canvas.write(&Text::Helped.say(lang), below.band(0, 18), Ink::Foam.pen().centred());
    }
}

/// A sum and a coin, at the right end of a box. Returns the room left to their left.
pub(super) fn coins(canvas: &mut Canvas, sum: &str, room: Rect, ink: Ink) -> Rect {
    canvas.icon("coin", Point::new(room.right() - 6, room.centre().y - 1), 1);
    canvas.write(sum, Rect { w: room.w - 13, ..room }, ink.pen().right());
    Rect { w: room.w - 15 - font::width(sum), ..room }
}

/// A dim label and its bright value. Returns the room left to their right.
pub(super) fn figure(canvas: &mut Canvas, label: &str, value: &str, room: Rect, ink: Ink) -> Rect {
    let rest = canvas.write_first(label, room, Ink::Grey.pen());
    canvas.write_first(value, rest.indented(5), ink.pen())
}

pub(super) fn focus_ring(canvas: &mut Canvas, rect: Rect) {
    canvas.frame(rect.inset(-2), 2, Ink::Yellow);
}

pub(super) fn button(canvas: &mut Canvas, button: &Button, is_lit: bool) {
    let &Button { rect, is_enabled, .. } = button;
    let ink = match (is_enabled, is_lit) {
        (false, _) => Ink::Slate,
        (true, false) => Ink::Cream,
        (true, true) => Ink::Yellow,
    };
    let face = match button.look {
        Look::Link => return canvas.write(&button.label, rect, ink.pen()),
        // The title screen draws what is on a card.
        Look::Card(_) if is_lit => return focus_ring(canvas, rect.inset(4)),
        Look::Card(_) => return,
        _ if !is_enabled => Ink::Night,
        Look::Bright => Ink::DeepWater,
        _ => Ink::Dusk,
    };
    let rim = match (is_enabled, is_lit) {
        (true, true) => Ink::Yellow,
        (true, false) if button.look == Look::Bright => Ink::Water,
        (true, false) => Ink::Slate,
        (false, _) => Ink::Dusk,
    };
    canvas.rounded(rect, 1, rim);
    canvas.fill(rect.inset(if is_lit && is_enabled { 2 } else { 1 }), face);
    button_contents(canvas, button, ink);
}

fn button_contents(canvas: &mut Canvas, button: &Button, ink: Ink) {
    let &Button { rect, is_enabled, .. } = button;
    let mut room = Rect::new(rect.x + PADDING, rect.y, rect.w - 2 * PADDING, rect.h);
    let key = button.key.map(|key| key.name());
    match &button.look {
        Look::Tile(best) if is_enabled => {
            let scale = if rect.h > 60 { 2 } else { 1 };
            canvas.write(
                &button.label,
                room.band(2, rect.h - 20),
                ink.pen().centred().enlarged(scale),
            );
            return stars(canvas, rect.band(rect.h - 22 - 3 * (scale - 1), 20).centre(), *best, 1);
        }
        Look::Tile(_) if rect.h > 60 => {
            canvas.write(&button.label, room.band(2, rect.h - 20), ink.pen().centred().enlarged(2));
            return canvas.icon("lock", rect.band(rect.h - 25, 20).centre(), 1);
        }
        &Look::Piece(piece, count) => {
            let picture = rect.band(4, 40).middle(40, 40);
            piece_picture(canvas, picture, piece);
            if !is_enabled {
                canvas.shade(picture);
            }
            return canvas.write(&format!("x{count}"), room.band(46, 20), ink.pen().centred());
        }
        Look::Skill(skill) => room = coins(canvas, &skill.price().to_string(), room, ink),
        Look::Row(value) => {
            room = Rect { x: room.x + PADDING, w: room.w - 2 * PADDING, ..room };
            canvas.write(value, room, Ink::Foam.pen().right());
        }
        _ => {
            let cap = key.as_ref().map_or(0, |name| key_cap_width(name) + PADDING - 1);
            room = room.indented(((room.w - cap - font::width(&button.label)) / 2).max(0));
        }
    }
    if let Some(name) = key {
        room = key_cap(canvas, &name, room, is_enabled);
    }
    canvas.write(&button.label, room, ink.pen());
}
