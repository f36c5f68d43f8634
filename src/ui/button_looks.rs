//! Buttons, in each of their looks.

use super::button::{Button, Look};
use super::canvas::Canvas;
use super::font;
use super::palette::Ink;
use super::plot::piece_picture;
use super::widgets::{PADDING, coins, focus_ring, key_cap, key_cap_width, stars};
use crate::base::geometry::Rect;

pub(crate) fn draw_buttons(canvas: &mut Canvas, buttons: &[Button], lit: Option<Rect>) {
    for button in buttons {
        draw_button(canvas, button, lit == Some(button.rect));
    }
}

pub(crate) fn draw_button(canvas: &mut Canvas, button: &Button, is_lit: bool) {
    let &Button { rect, is_enabled, .. } = button;
    let ink = match (is_enabled, is_lit) {
        (false, _) => Ink::Slate,
        (true, false) => Ink::Cream,
        (true, true) => Ink::Yellow,
    };
    let face = match button.look {
        Look::Link => return canvas.write(&button.label, rect, ink.pen()),
        // Its screen draws what is on a card.
        Look::Card if is_lit => return focus_ring(canvas, rect.inset(4)),
        Look::Card => return,
        _ if !is_enabled => Ink::Night,
        _ if button.is_bright => Ink::DeepWater,
        _ => Ink::Dusk,
    };
    let rim = match (is_enabled, is_lit) {
        (true, true) => Ink::Yellow,
        (true, false) if button.is_bright => Ink::Water,
        (true, false) => Ink::Slate,
        (false, _) => Ink::Dusk,
    };
    canvas.rounded(rect, 1, rim);
    canvas.fill(rect.inset(if is_lit && is_enabled { 2 } else { 1 }), face);
    draw_contents(canvas, button, ink);
}

fn draw_contents(canvas: &mut Canvas, button: &Button, ink: Ink) {
    let &Button { rect, is_enabled, .. } = button;
    let mut room = Rect::new(rect.x + PADDING, rect.y, rect.w - 2 * PADDING, rect.h);
    let key = button.key.map(|key| key.name());
    match &button.look {
        Look::Day(best) if is_enabled => {
            canvas.write(&button.label, room.band(2, rect.h - 20), ink.pen().centred());
            return stars(canvas, rect.band(rect.h - 22, 20).centre(), *best, 1);
        }
        &Look::Piece(piece, count) => {
            let side = (rect.h - 28) / 2 * 2;
            let picture = rect.band(4, side).middle(side, side);
            piece_picture(canvas, picture, piece);
            if count == 0 {
                canvas.shade(picture);
            }
            let (count, ink) = if count < 0 {
                (count.to_string(), Ink::Orange)
            } else {
                (format!("x{count}"), ink)
            };
            return canvas.write(&count, room.band(rect.h - 22, 20), ink.pen().centred());
        }
        Look::Priced(price) => room = coins(canvas, &price.to_string(), room, ink),
        Look::Stacked => {
            let Some(name) = key else {
                return canvas.write(&button.label, rect, ink.pen().centred());
            };
            key_cap(canvas, &name, rect.middle(key_cap_width(&name), 18).moved(0, -8), is_enabled);
            return canvas.write(
                &button.label,
                rect.middle(rect.w, 18).moved(0, 9),
                ink.pen().centred(),
            );
        }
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
