//! Buttons, in each of their looks.

use crate::app::App;
use crate::base::geometry::Rect;
use crate::ui::button::{Button, Look, button_at};
use crate::ui::canvas::Canvas;
use crate::ui::font;
use crate::ui::palette::Ink;
use crate::ui::plot::piece_picture;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{PADDING, coins, focus_ring, key_cap, key_cap_width, stars};

/// Those under a dialog are not live, and none of them lights up.
pub(super) fn draw(canvas: &mut Canvas, app: &App, buttons: &[Button], are_live: bool) {
    let hovered = || button_at(buttons, app.pointer?);
    let lit = app.focus().or_else(hovered).filter(|_| are_live);
    for (index, button) in buttons.iter().enumerate() {
        draw_one(canvas, button, lit == Some(index));
    }
}

fn draw_one(canvas: &mut Canvas, button: &Button, is_lit: bool) {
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
            return canvas.icon(Sprite::Lock, rect.band(rect.h - 25, 20).centre(), 1);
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
