//! Draws a canal puzzle: the piece in hand, the field and the tray.

use super::PuzzleScreen;
use super::layout::Layout;
use super::{Activity, marks};
use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::base::text::{Lang, Text};
use crate::content::deal::{Deal, Game, deal_name};
use crate::content::levels::Level;
use crate::content::levels::canal::starting_field;
use crate::model::action::Action;
use crate::rules::canal::puzzle::Move;
use crate::rules::canal::puzzle::hint::HintReason;
use crate::rules::canal::puzzle::is_solved;
use crate::rules::canal::{Piece, Plot};
use crate::screens::field::marks::{
    draw_cursor, draw_hint_mark, draw_side_panel, draw_wet_count, has_cursor,
};
use crate::screens::field::painter::CanalPainter;
use crate::screens::field::view::FieldView;
use crate::screens::play::card::is_card_due;
use crate::screens::play::card::{draw_buttons_with_card, draw_card};
use crate::screens::play::undo::draw_score;
use crate::screens::play::undo::helped_advice;
use crate::screens::screen::{DrawState, GameScreen};
use crate::ui::animations::{Animation, Animations, confetti};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::palette::Ink;
use crate::ui::plot::piece_picture;
use crate::ui::widgets::{focus_ring, key_cap, panel};

pub(super) fn draw(
    canvas: &mut Canvas,
    game: &PuzzleScreen,
    context: Context,
    draw_state: DrawState,
) {
    let lang = context.lang;
    let mut layout = Layout::new(game, context);
    if layout.card.is_some() && is_card_due(draw_state) {
        layout.field = layout.field_beside_the_card(game);
    }
    let bars = layout.bars;
    let has_cursor = has_cursor(layout.field, context, draw_state);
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
        draw_tray(canvas, &layout, game.held(), lang);
        if game.checkpoint.is_some()
            && let Some(button) =
                layout.buttons.iter().find(|button| button.action == Action::SetCheckpoint)
        {
            marks::draw_flag(canvas, button.rect.corner().moved(button.rect.w / 2 - 6, -1), 2);
        }
        if let Some(frame) = layout.hand {
            draw_hand(canvas, frame, game.held(), context);
        }
    }

    bars.draw_name(canvas, &deal_name(Game::Canal, game.deal(), lang));
    bars.draw_moves_and_par(
        canvas,
        (Text::Laid, game.pieces_laid()),
        (Text::Par, Some(game.puzzle().par())),
        game.my_best(context),
        lang,
    );
    draw_wet_count(canvas, &painter, bars.status.indented(bars.status.w - 98), lang);
    let (text, ink) = message(game);
    bars.draw_message(canvas, &context.translate(text), ink);
    for (animation, progress) in draw_state.animations.iter() {
        if let Animation::Confetti(cell) = *animation {
            confetti(canvas, layout.field.cell_rect(cell).centre(), bars.stage, progress);
        }
    }
    if let Some((card, score)) = layout.card.zip(game.score()) {
        let room = draw_card(canvas, card, draw_state);
        draw_score(
            canvas,
            room,
            game.attempt.deal,
            score,
            &Text::LaidAgainst.translate_with(lang, &[&score.moves, &score.par]),
            context,
        );
    }
    draw_buttons_with_card(canvas, &layout.buttons, layout.card, draw_state);
}

fn draw_hand(canvas: &mut Canvas, frame: Rect, held: Option<Piece>, context: Context) {
    let lang = context.lang;
    panel(canvas, frame);
    let inside = frame.inset(6);
    canvas.write(&Text::InHand.translate(lang), inside.band(4, 20), Ink::Grey.pen().centred());
    let picture = inside.band(28, 60).middle(56, 56);
    if let Some(piece) = held {
        piece_picture(canvas, picture, piece);
    }
    focus_ring(canvas, picture);
    if context.is_touch {
        return;
    }
    let keys = key_cap(
        canvas,
        &context.key_name(Action::PreviousPiece),
        inside.band(96, 18).indented(16),
        true,
    );
    key_cap(canvas, &context.key_name(Action::NextPiece), keys, true);
    canvas.write(&Text::PickKeys.translate(lang), inside.band(114, 18), Ink::Grey.pen().centred());
}

/// Draws the tray's panel. Its pieces are buttons, so they are drawn with the other buttons.
fn draw_tray(canvas: &mut Canvas, layout: &Layout, held: Option<Piece>, lang: Lang) {
    let heading = if layout.bars.is_upright() { String::new() } else { Text::Tray.translate(lang) };
    draw_side_panel(canvas, &heading, layout.tray);
    if let Some(slot) =
        layout.buttons.iter().find(|slot| Some(slot.action) == held.map(Action::Pick))
    {
        focus_ring(canvas, slot.rect);
    }
}

/// Chooses the message under the field.
fn message(game: &PuzzleScreen) -> (Text, Ink) {
    if game.is_over() && game.attempt.helped {
        return (helped_advice(game.deal()), Ink::Foam);
    }
    let hinted = |reason| match reason {
        HintReason::WrongPiece => Text::WrongPiece,
        HintReason::Unfinished => Text::NeedsADitch,
        HintReason::OnlyPiece => Text::OnlyPiece,
        HintReason::OnlyPlace => Text::OnlyPlace,
        HintReason::Follows => Text::Follows,
        HintReason::WhatIf => Text::WhatIf,
    };
    if game.activity == Activity::Fencing {
        (Text::WhichSide, Ink::Yellow)
    } else if let Some(hint) = game.hint {
        (hinted(hint.reason), Ink::Foam)
    } else if game.score().is_some() {
        (Text::AllWet, Ink::Yellow)
    } else if is_solved(game.field()) {
        (Text::OtherPieces, Ink::Orange)
    } else if game.field().is_full() {
        (Text::NotYet, Ink::Orange)
    } else if !game.changed_since_checkpoint().is_empty() {
        (Text::SinceTheFlag, Ink::Cream)
    } else {
        (tip(game), Ink::Cream)
    }
}

/// Chooses a tip. Some deals teach a technique, and the others explain what is on their field.
fn tip(game: &PuzzleScreen) -> Text {
    match game.attempt.deal {
        Deal::Level(Level { number: 1, .. }) => return Text::TipMeet,
        Deal::Level(Level { number: 2 | 4, .. }) | Deal::Daily(_) => return Text::TipDig,
        Deal::Level(Level { number: 3, .. }) => return Text::TipCorners,
        Deal::Level(Level { number: 9, .. }) => return Text::TipMarks,
        _ => {}
    }
    let has_rocks = game.field().plots.values().contains(&Plot::Rock);
    let has_pinned_pieces = game.puzzle().par() < game.field().soil().count() as u32;
    if has_rocks {
        Text::TipRocks
    } else if has_pinned_pieces {
        Text::TipPinned
    } else {
        Text::TipPuzzle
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
