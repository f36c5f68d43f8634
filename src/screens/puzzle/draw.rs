//! Draws a canal puzzle: the piece in hand, the field and the tray.

use super::PuzzleScreen;
use super::layout::Layout;
use super::{Activity, marks};
use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::base::text::Text;
use crate::content::levels::Level;
use crate::content::levels::canal::starting_field;
use crate::model::action::Action;
use crate::rules::canal::puzzle::Move;
use crate::rules::canal::{Piece, Plot};
use crate::screens::field::marks::{
    draw_cursor, draw_hint_mark, draw_side_panel, draw_wet_count, has_cursor,
};
use crate::screens::field::painter::CanalPainter;
use crate::screens::field::view::FieldView;
use crate::screens::play::card::{draw_buttons_with_card, draw_card, draw_score, is_card_due};
use crate::screens::screen::{DrawState, GameScreen};
use crate::ui::animations::{Animation, Animations, confetti};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::palette::Ink;
use crate::ui::plot::piece_picture;
use crate::ui::widgets::{focus_ring, key_cap, panel};

pub(super) fn draw(
    canvas: &mut Canvas,
    game: &PuzzleScreen,
    context: Context,
    draw_state: DrawState,
) {
    let description = draw_state.description;
    let mut layout = Layout::new(game, context);
    if layout.card.is_some() && is_card_due(draw_state) {
        layout.field = layout.field_beside_the_card(game);
    }
    let bars = layout.bars;
    let has_cursor = has_cursor(layout.field, context);
    let mut painter = CanalPainter::new(game.field(), draw_state.animations, draw_state.ripple);
    painter.given = Some(&game.puzzle().given);
    painter.stubs = Some(&game.position().stubs);
    if has_cursor
        && game.field().plots[game.cursor] == Plot::Empty
        && game.activity == Activity::Laying
    {
        painter.preview = game.held().map(|piece| (game.cursor, piece));
    }
    painter.draw(canvas, layout.field, bars.stage);
    if let Some(Move::Lay(cell, _) | Move::Lift(cell)) = game.hint.map(|hint| hint.next_move) {
        draw_hint_mark(canvas, layout.field, cell);
    }
    if !game.is_over() {
        marks::draw(canvas, game, layout.field);
        if has_cursor {
            draw_cursor(canvas, layout.field, game.cursor);
        }
        draw_tray(canvas, &layout, game.held(), description);
        if game.checkpoint.is_some()
            && let Some(button) =
                layout.buttons.iter().find(|button| button.action == Action::SetCheckpoint)
        {
            marks::draw_flag(canvas, button.rect.corner().moved(button.rect.w / 2 - 6, -1), 2);
        }
        if let Some(frame) = layout.hand {
            draw_hand(canvas, frame, game.held(), description);
        }
    }

    bars.draw_status(canvas, description);
    draw_wet_count(canvas, &painter, bars.status.indented(bars.status.w - 98), description);
    bars.draw_message(canvas, description);
    for (animation, progress) in draw_state.animations.iter() {
        if let Animation::Confetti(cell) = *animation {
            confetti(canvas, layout.field.cell_rect(cell).centre(), bars.stage, progress);
        }
    }
    if let Some(card) = layout.card {
        let room = draw_card(canvas, card, draw_state);
        draw_score(canvas, room, game.score(), description);
    }
    draw_buttons_with_card(canvas, layout.card, draw_state);
}

fn draw_hand(canvas: &mut Canvas, frame: Rect, held: Option<Piece>, description: &Description) {
    panel(canvas, frame);
    let inside = frame.inset(6);
    canvas.write(description.phrase(Text::InHand), inside.band(4, 20), Ink::Grey.pen().centred());
    let picture = inside.band(28, 60).middle(56, 56);
    if let Some(piece) = held {
        piece_picture(canvas, picture, piece);
    }
    focus_ring(canvas, picture);
    let Some(keys) = description.find(Role::Keys) else { return };
    let rest = key_cap(canvas, keys.part(1), inside.band(96, 18).indented(16), true);
    key_cap(canvas, keys.part(2), rest, true);
    canvas.write(keys.words(), inside.band(114, 18), Ink::Grey.pen().centred());
}

/// Draws the tray's panel. Its pieces are buttons, so they are drawn with the other buttons.
fn draw_tray(canvas: &mut Canvas, layout: &Layout, held: Option<Piece>, description: &Description) {
    let heading = if layout.bars.is_upright() { "" } else { description.phrase(Text::Tray) };
    draw_side_panel(canvas, heading, layout.tray);
    if let Some(slot) =
        layout.buttons.iter().find(|slot| Some(slot.action) == held.map(Action::Pick))
    {
        focus_ring(canvas, slot.rect);
    }
}

/// Draws a small picture of a level, for the list of levels.
pub(crate) fn thumbnail(canvas: &mut Canvas, room: Rect, level: &Level) {
    let given = starting_field(level);
    let animations = Animations::default();
    let area = room.below(14);
    let Size { rows, cols } = given.size();
    let side = ((area.w - 4) / cols).min((area.h - 4) / rows).min(30) / 2 * 2;
    let mut painter = CanalPainter::new(&given, &animations, 0);
    painter.given = Some(&given);
    painter.draw(
        canvas,
        FieldView { rect: area.middle(cols * side, rows * side), side, scale: 1 },
        room,
    );
}
