//! Draws Classic Canal: the queue, the field, the skills, the coins and the result.

use super::CanalScreen;
use super::bonuses;
use super::layout::Layout;
use super::result::draw_result;
use crate::base::geometry::{Point, Rect};
use crate::base::grid::Size;
use crate::base::text::Text;
use crate::rules::canal::Plot;
use crate::rules::canal::classic::{Move, Queue};
use crate::rules::canal::coach::Advice;
use crate::screens::field::marks::{
    draw_cursor, draw_hint_mark, draw_side_panel, draw_wet_count, has_cursor,
};
use crate::screens::field::painter::CanalPainter;
use crate::screens::play::card::{draw_buttons_with_card, draw_card};
use crate::screens::screen::DrawState;
use crate::ui::animations::{Animation, Animations, ease_out};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::display::Shape;
use crate::ui::font;
use crate::ui::palette::Ink;
use crate::ui::plot::piece_picture;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{focus_ring, noise, panel};

pub(super) fn draw(
    canvas: &mut Canvas,
    game: &CanalScreen,
    context: Context,
    draw_state: DrawState,
) {
    let rules = &game.rules;
    let description = draw_state.description;
    let layout = Layout::new(game, context);
    let has_cursor = has_cursor(layout.field, context);
    let mut painter = CanalPainter::new(&rules.field, draw_state.animations, draw_state.ripple);
    painter.cut_off = rules.field.cut_off();
    if has_cursor && rules.field.plots[game.cursor] == Plot::Empty {
        painter.preview = Some((game.cursor, rules.queue[0]));
        painter.at_risk = game.cells_at_risk();
    }
    painter.draw(canvas, layout.field, layout.bars.stage);
    if let Some(Advice { next_move: Move::Lay(cell), .. }) = game.advice {
        draw_hint_mark(canvas, layout.field, cell);
    }
    if let Some((card, outcome)) = layout.card.zip(rules.outcome) {
        let room = draw_card(canvas, card, draw_state);
        draw_result(canvas, room, outcome, description);
    } else {
        if has_cursor {
            draw_cursor(canvas, layout.field, game.cursor);
        }
        draw_queue(canvas, &layout, rules.queue, draw_state);
        if layout.bars.shape == Shape::Wide {
            draw_side_panel(canvas, description.phrase(Text::Skills), layout.skills);
            bonuses::draw_panel(canvas, layout.skills.band(layout.skills.h + 6, 106), description);
        } else {
            let grid = if layout.bars.is_upright() { Size::new(1, 2) } else { Size::new(2, 1) };
            let above_skills = layout.skills.inset(10).band(0, 20 * grid.rows);
            panel(canvas, layout.skills);
            bonuses::draw_briefly(canvas, above_skills, grid, description);
        }
    }

    layout.bars.draw_status(canvas, description);
    draw_wet_count(canvas, &painter, layout.bars.figures, description);
    draw_coin_total(canvas, &layout, rules.coins, draw_state.animations);
    if layout.card.is_none() || !layout.bars.is_upright() {
        layout.bars.draw_message(canvas, description);
    }
    draw_buttons_with_card(canvas, layout.card, draw_state);
}

/// Draws the player's total of coins, which counts up as the coins just won fly in.
fn draw_coin_total(canvas: &mut Canvas, layout: &Layout, coins: u32, animations: &Animations) {
    let status = layout.bars.status;
    let coin_icon = Point::new(status.right() - 18, status.centre().y);
    let room = Rect::new(coin_icon.x - 216, status.y + 3, 200, status.h - 4);
    draw_flying_coins(canvas, layout.field.rect, coin_icon, animations);
    let sum = coins.saturating_sub(coins_in_flight(animations)).to_string();
    // Paint over the flying coins here, so that they pass behind the number.
    canvas.fill(status.indented(room.right() - 2 * font::width(&sum) - 4), Ink::Black);
    canvas.write(&sum, room, Ink::Yellow.pen().right().enlarged(2));
    canvas.icon(Sprite::Coin, coin_icon, 2);
}

/// Draws the four queued pieces, with the next one at the bottom.
fn draw_queue(
    canvas: &mut Canvas,
    layout: &Layout,
    queue: Queue,
    DrawState { animations, description, .. }: DrawState,
) {
    let frame = layout.queue;
    let next_side = layout.piece_side;
    let pitch = layout.piece_side + 8;
    panel(canvas, frame);
    let slide = 1.0 - animations.progress(&Animation::QueueSlides).map_or(1.0, ease_out);
    let inside = frame.inset(4);
    let mut column = Canvas::new(inside.w, 4 * pitch, Ink::Night);
    let slot = |place: i32| Rect::new(0, (3 - place) * pitch, inside.w, pitch);
    for (piece, place) in queue.into_iter().zip(0..) {
        let side = if place == 0 { next_side } else { next_side - 8 };
        piece_picture(
            &mut column,
            slot(place).middle(side, side).moved(0, -(slide * pitch as f32) as i32),
            piece,
        );
    }
    focus_ring(&mut column, slot(0).middle(next_side, next_side));
    canvas.paste(&column, inside.corner().moved(0, 2), 1, inside);
    canvas.write(
        description.phrase(Text::NextPiece),
        inside.band(inside.h - 23, 20),
        Ink::Yellow.pen().centred(),
    );
}

/// Returns how far one of `count` coins has flown. The value is below 0 before the coin leaves, and
/// 1 or more once it has arrived.
fn flight(coin: u32, count: u32, progress: f32) -> f32 {
    2.0 * progress - coin as f32 / count as f32
}

fn coins_in_flight(animations: &Animations) -> u32 {
    let left = |(kind, progress): (&Animation, f32)| match *kind {
        Animation::CoinsIn(count) => {
            (0..count).filter(|&coin| flight(coin, count, progress) < 1.0).count() as u32
        }
        _ => 0,
    };
    animations.iter().map(left).sum()
}

fn draw_flying_coins(canvas: &mut Canvas, field: Rect, coin_icon: Point, animations: &Animations) {
    for (kind, progress) in animations.iter() {
        match *kind {
            Animation::CoinsIn(count) => {
                for coin in 0..count {
                    let flight = flight(coin, count, progress);
                    let coin = coin as i32;
                    let from = field
                        .corner()
                        .moved(noise(coin, 0) as i32 % field.w, noise(coin, 1) as i32 % field.h);
                    if (0.0..1.0).contains(&flight) {
                        canvas.icon(
                            Sprite::Coin,
                            from.moved(0, -(60.0 * flight) as i32).lerp(coin_icon, flight * flight),
                            2,
                        );
                    }
                }
            }
            Animation::CoinsOut => canvas.icon(
                Sprite::Coin,
                coin_icon.lerp(coin_icon.moved(-20, 56), progress * progress),
                2,
            ),
            _ => {}
        }
    }
}
