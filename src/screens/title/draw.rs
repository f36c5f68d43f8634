//! Draws the title screen.

use super::demos::Demos;
use super::layout::{Card, Layout};
use crate::base::geometry::{Point, Rect};
use crate::model::key::Key;
use crate::screens::games::about;
use crate::screens::play::card::draw_level_progress;
use crate::screens::screen::DrawState;
use crate::ui::button::{Button, Look};
use crate::ui::button_looks::draw_buttons;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::Description;
use crate::ui::font;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{key_cap, key_cap_width, panel, smiley};

pub(super) fn draw(
    canvas: &mut Canvas,
    layout: &Layout,
    demos: &Demos,
    context: Context,
    DrawState { description, lit, .. }: DrawState,
) {
    let buttons = &description.buttons;
    draw_bricks(canvas);
    draw_logo(canvas, layout.logo, &description.heading);
    let card_buttons = buttons.iter().filter(|button| button.look == Look::Card);
    for ((card, demo), button) in layout.cards.iter().zip(&demos.games).zip(card_buttons) {
        panel(canvas, card.frame);
        demo.draw(canvas, card.picture, demos.progress);
        draw_card_text(canvas, card, button, description);
        draw_level_progress(canvas, card.progress, card.game, description, context);
    }
    draw_buttons(canvas, buttons, lit);
}

fn draw_bricks(canvas: &mut Canvas) {
    let screen = canvas.rect();
    let mut two_rows = Canvas::new(screen.w, 32, Ink::Black);
    for brick in 0..=screen.w / 16 + 1 {
        two_rows.fill(Rect::new(16 * brick - 16, 16 * (brick % 2), 30, 14), Ink::Night);
    }
    for y in (0..screen.h).step_by(32) {
        canvas.paste(&two_rows, Point::new(0, y), 1, screen);
    }
}

fn draw_logo(canvas: &mut Canvas, logo: Rect, name: &str) {
    // The logo's size is counted in fifths of its size on a wide screen.
    let fifths = if logo.w < 480 { 3 } else { 5 };
    let sized = |length: i32| (length * fifths + 2 * length.signum()) / 5;
    let scale = sized(if name.is_ascii() { 5 } else { 3 });
    let pen = |ink: Ink| ink.pen().centred().enlarged(scale);
    for (right, down) in [(-4, 0), (4, 0), (0, -3), (-4, 7), (4, 7), (0, 8)] {
        canvas.write(name, logo.moved(sized(right), sized(down)), pen(Ink::Black));
    }
    canvas.write(name, logo.moved(0, sized(4)), pen(Ink::Orange));
    canvas.write(name, logo, pen(Ink::Yellow));
    let icon_offset = font::width(name) * scale / 2 + sized(44);
    smiley(canvas, logo.centre().moved(-icon_offset, 0), Sprite::FaceSmile, None, sized(4));
    canvas.icon(Sprite::Drop, logo.centre().moved(icon_offset - 4, 0), sized(5));
}

/// Draws a game's key, name and description on its card.
fn draw_card_text(canvas: &mut Canvas, card: &Card, button: &Button, description: &Description) {
    let key = button.key.map(Key::name);
    let name = &button.label;
    let cap = key.as_ref().map_or(0, |key| key_cap_width(key) + 8);
    let line = card.name.middle(cap + card.name_scale * font::width(name), card.name.h);
    let rest = key.map_or(line, |key| key_cap(canvas, &key, line, true).indented(4));
    canvas.write_raised(name, rest, Ink::Cream.pen().enlarged(card.name_scale), Ink::Black);
    canvas.write_block(
        description.phrase(about(card.game).blurb),
        card.blurb,
        Ink::Grey.pen().centred(),
    );
}
