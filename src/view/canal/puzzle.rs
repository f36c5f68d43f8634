//! The screen of a canal puzzle: the piece in hand, the field and the tray.

use crate::app::layout::play::{LEFT_PANEL, MESSAGE, RIGHT_PANEL, STAGE, TOP_BAR};
use crate::app::{App, PuzzleGame, layout};
use crate::base::geometry::SCREEN;
use crate::base::text::{Lang, Text};
use crate::content::deal::{Deal, Game, deal_name};
use crate::content::levels::Level;
use crate::rules::canal::puzzle::Move;
use crate::rules::canal::puzzle::hint::Reason;
use crate::rules::canal::{Piece, Plot};
use crate::screens::field::farm::Farm;
use crate::screens::field::marks::{draw_cursor, draw_mark, draw_side_panel, draw_wet_count};
use crate::screens::field::view::FieldView;
use crate::screens::play::bars::Bars;
use crate::ui::animations::{Animation, Animations, confetti};
use crate::ui::button::Look;
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;
use crate::ui::plot::piece_picture;
use crate::ui::widgets::{focus_ring, key_cap, panel};
use crate::view::{result, status};

pub(in crate::view) fn draw(
    canvas: &mut Canvas,
    app: &App,
    game: &PuzzleGame,
    animations: &Animations,
    ripple: i32,
) {
    let (lang, view) = (app.lang, FieldView::on_stage(&Bars::new(SCREEN), game.field.size(), 0));
    let mut farm = Farm::new(&game.field, animations, ripple);
    farm.given = Some(&game.puzzle.given);
    farm.ghost = game
        .held()
        .filter(|_| game.field.plots[game.cursor] == Plot::Empty)
        .map(|piece| (game.cursor, piece));
    farm.draw(canvas, view, STAGE);
    if let Some(Move::Lay(cell, _) | Move::Lift(cell)) = game.hint.map(|hint| hint.next_move) {
        draw_mark(canvas, view, cell);
    }
    if game.score().is_none() {
        draw_cursor(canvas, view, game.cursor);
        draw_hand(canvas, game.held(), lang);
        draw_tray(canvas, app, game.held());
    }

    status::name(canvas, &deal_name(Game::Canal, game.attempt.deal, lang));
    status::moves_and_par(canvas, (Text::Laid, game.lays()), (Text::Par, game.puzzle.par()), lang);
    draw_wet_count(canvas, &farm, TOP_BAR.indented(TOP_BAR.w - 98), lang);
    let (text, ink) = message(game);
    canvas.write(&text.translate(lang), MESSAGE, ink.pen().centred());
    for (kind, progress) in animations.iter() {
        if let Animation::Confetti(cell) = *kind {
            confetti(canvas, view.cell_rect(cell).centre(), STAGE, progress);
        }
    }
    result::draw(canvas, app, animations);
}

fn draw_hand(canvas: &mut Canvas, held: Option<Piece>, lang: Lang) {
    let frame = LEFT_PANEL.band(0, 150);
    panel(canvas, frame);
    let inside = frame.inset(6);
    canvas.write(&Text::InHand.translate(lang), inside.band(4, 20), Ink::Grey.pen().centred());
    let picture = inside.band(28, 60).middle(56, 56);
    if let Some(piece) = held {
        piece_picture(canvas, picture, piece);
    }
    focus_ring(canvas, picture);
    let keys = key_cap(canvas, "N", inside.band(96, 18).indented(16), true);
    key_cap(canvas, "S", keys, true);
    canvas.write(&Text::PickKeys.translate(lang), inside.band(114, 18), Ink::Grey.pen().centred());
}

/// The pieces on it are buttons, which are drawn with the others.
fn draw_tray(canvas: &mut Canvas, app: &App, held: Option<Piece>) {
    let mut slots = layout::screen_buttons(app);
    slots.retain(|button| matches!(button.look, Look::Piece(..)));
    let bottom = slots.last().map_or(RIGHT_PANEL.bottom(), |slot| slot.rect.bottom() + 8);
    draw_side_panel(
        canvas,
        &Text::Tray.translate(app.lang),
        RIGHT_PANEL.band(0, bottom - RIGHT_PANEL.y),
    );
    if let Some(slot) =
        slots.iter().find(|slot| matches!(slot.look, Look::Piece(piece, _) if Some(piece) == held))
    {
        focus_ring(canvas, slot.rect);
    }
}

fn message(game: &PuzzleGame) -> (Text, Ink) {
    let hinted = |reason| match reason {
        Reason::WrongPiece => Text::WrongPiece,
        Reason::OnlyPiece => Text::OnlyPiece,
        Reason::OnlyPlace => Text::OnlyPlace,
        Reason::Follows => Text::Follows,
        Reason::WhatIf => Text::WhatIf,
    };
    match (game.hint, game.attempt.deal) {
        (Some(hint), _) => (hinted(hint.reason), Ink::Foam),
        _ if game.score().is_some() => (Text::AllWet, Ink::Yellow),
        _ if game.field.is_full() => (Text::NotYet, Ink::Orange),
        (_, Deal::Level(Level { number: 1, .. })) => (Text::TipMeet, Ink::Cream),
        (_, Deal::Level(Level { number: 2 | 3, .. })) => (Text::TipCorners, Ink::Cream),
        _ if game.field.plots.values().contains(&Plot::Rock) => (Text::TipRocks, Ink::Cream),
        _ => (Text::TipPuzzle, Ink::Cream),
    }
}
