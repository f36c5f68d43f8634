//! Draws buttons, in each of their looks.

use super::button::{Button, Look};
use super::canvas::Canvas;
use super::font;
use super::palette::Ink;
use super::plot::piece_picture;
use super::widgets::{PADDING, begun_mark, coins, focus_ring, key_cap, key_cap_width, stars};
use crate::base::geometry::Rect;

/// Draws some buttons. The one at `lit`, which has the focus or the pointer, is highlighted.
pub(crate) fn draw_buttons(canvas: &mut Canvas, buttons: &[Button], lit: Option<Rect>) {
    for button in buttons {
        draw_button(canvas, button, lit == Some(button.rect));
    }
}

pub(crate) fn draw_button(canvas: &mut Canvas, button: &Button, is_lit: bool) {
    let &Button { rect, is_enabled, .. } = button;
    let ink = if !is_enabled {
        Ink::Slate
    } else if is_lit {
        Ink::Yellow
    } else {
        Ink::Cream
    };
    let content = Rect::new(rect.x + PADDING, rect.y, rect.w - 2 * PADDING, rect.h);
    let lines = content.middle(content.w, 39);
    if !matches!(button.look, Look::Link | Look::Card) {
        draw_box(canvas, button, is_lit);
    }
    match &button.look {
        Look::Link => canvas.write(&button.label, rect, ink.pen()),
        Look::Card => {
            // The card's screen draws what is on it.
            if is_lit {
                focus_ring(canvas, rect.inset(4));
            }
        }
        &Look::Day(best, is_begun) if is_enabled => {
            canvas.write(&button.label, lines.band(0, 20), ink.pen().centred());
            if is_begun && best.best() == 0 {
                begun_mark(canvas, lines.below(20).centre());
            } else {
                stars(canvas, lines.below(20).centre(), best, 1);
            }
        }
        Look::Captioned(caption) => {
            canvas.write(&button.label, lines.band(0, 20), ink.pen().centred());
            canvas.write(caption, lines.below(20), Ink::Foam.pen().centred());
        }
        Look::Plain | Look::Day(..) => {
            let key_width = button.key.map_or(0, |key| key_cap_width(&key.name()) + PADDING - 1);
            let spare = content.w - key_width - font::width(&button.label);
            draw_key_and_label(canvas, button, content.indented((spare / 2).max(0)), ink);
        }
        Look::Stacked => draw_key_above_label(canvas, button, ink),
        Look::Priced(price) => {
            let room = coins(canvas, &price.to_string(), content, ink);
            draw_key_and_label(canvas, button, room, ink);
        }
        &Look::Piece(piece, count) => {
            let side = (rect.h - 28) / 2 * 2;
            let picture = rect.band(4, side).middle(side, side);
            piece_picture(canvas, picture, piece);
            if count == 0 {
                canvas.shade(picture);
            }
            let caption = content.band(rect.h - 22, 20);
            if count < 0 {
                canvas.write(&count.to_string(), caption, Ink::Orange.pen().centred());
            } else {
                canvas.write(&format!("x{count}"), caption, ink.pen().centred());
            }
        }
        &Look::Starred(best) => {
            canvas.write(&button.label, content.indented(PADDING), ink.pen());
            stars(canvas, content.indented(content.w - 44).centre(), best, 1);
        }
        Look::Row(value) => {
            let room = Rect { x: content.x + PADDING, w: content.w - 2 * PADDING, ..content };
            canvas.write(value, room, Ink::Foam.pen().right());
            draw_key_and_label(canvas, button, room, ink);
        }
    }
}

fn draw_box(canvas: &mut Canvas, button: &Button, is_lit: bool) {
    let (mut border, face) = if !button.is_enabled {
        (Ink::Dusk, Ink::Night)
    } else if button.is_bright {
        (Ink::Water, Ink::DeepWater)
    } else {
        (Ink::Slate, Ink::Dusk)
    };
    let mut thickness = 1;
    if is_lit && button.is_enabled {
        border = Ink::Yellow;
        thickness = 2;
    }
    canvas.rounded(button.rect, 1, border);
    canvas.fill(button.rect.inset(thickness), face);
}

/// Draws the button's key, if it has one, and then its label, from the left of `room`.
fn draw_key_and_label(canvas: &mut Canvas, button: &Button, mut room: Rect, ink: Ink) {
    if let Some(key) = button.key {
        room = key_cap(canvas, &key.name(), room, button.is_enabled);
    }
    canvas.write(&button.label, room, ink.pen());
}

fn draw_key_above_label(canvas: &mut Canvas, button: &Button, ink: Ink) {
    const LINE: i32 = 18;
    let rect = button.rect;
    let mut label_room = rect;
    if let Some(key) = button.key {
        let name = key.name();
        let key_room = rect.middle(key_cap_width(&name), LINE).moved(0, -8);
        key_cap(canvas, &name, key_room, button.is_enabled);
        label_room = rect.middle(rect.w, LINE).moved(0, 9);
    }
    canvas.write(&button.label, label_room, ink.pen().centred());
}
