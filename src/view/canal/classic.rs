//! The screen of Classic Canal: the queue, the field, the skills, the coins and the result.

use super::farm::Farm;
use super::{draw_cursor, draw_mark, draw_side_panel, draw_wet_count};
use crate::app::layout::FieldView;
use crate::app::layout::play::{LEFT_PANEL, MESSAGE, STAGE, TOP_BAR};
use crate::app::{App, CanalGame, action_for};
use crate::base::geometry::{Point, Rect};
use crate::base::text::{Lang, Text};
use crate::model::keymap::Keymap;
use crate::rules::canal::Plot;
use crate::rules::canal::classic::{Move, Outcome, Queue, SIZE};
use crate::rules::canal::coach::{Advice, Reason};
use crate::ui::animations::{Animation, Animations, ease_out};
use crate::ui::canvas::Canvas;
use crate::ui::font;
use crate::ui::palette::Ink;
use crate::ui::plot::piece_picture;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{focus_ring, noise, panel};
use crate::view::{result, status};

const PURSE: Point = Point::new(TOP_BAR.right() - 18, TOP_BAR.centre().y);
const PURSE_SUM: Rect = Rect::new(PURSE.x - 216, 3, 200, TOP_BAR.h - 4);
const QUEUE_PITCH: i32 = 68;

pub(in crate::view) fn draw(
    canvas: &mut Canvas,
    app: &App,
    game: &CanalGame,
    animations: &Animations,
    ripple: i32,
) {
    let (rules, lang, view) = (&game.rules, app.lang, FieldView::of(SIZE));
    let mut farm = Farm::new(&rules.field, animations, ripple);
    farm.cut_off = rules.field.cut_off();
    if rules.field.plots[game.cursor] == Plot::Empty {
        farm.ghost = Some((game.cursor, rules.queue[0]));
        if farm.cut_off.is_empty() {
            farm.at_risk = rules.field.with(game.cursor, rules.queue[0]).cut_off();
        }
    }
    farm.draw(canvas, view, STAGE);
    if let Some(Advice { next_move: Move::Lay(cell), .. }) = game.advice {
        draw_mark(canvas, view, cell);
    }
    if rules.outcome.is_none() {
        draw_cursor(canvas, view, game.cursor);
        draw_queue(canvas, rules.queue, animations, lang);
        draw_side_panel(
            canvas,
            &Text::Skills.translate(lang),
            if game.offers_fill() { 238 } else { 198 },
        );
    }
    result::draw(canvas, app, animations);

    let name = if game.is_practice {
        Text::Practice.translate(lang)
    } else {
        Text::RoundNumber.translate_with(lang, &[&rules.source.round])
    };
    status::name(canvas, &name);
    draw_wet_count(canvas, &farm, status::FIGURES, lang);
    draw_flying_coins(canvas, view.rect, animations);
    let purse = rules.coins.saturating_sub(coins_on_their_way(animations)).to_string();
    // The coins go in behind it.
    canvas.fill(TOP_BAR.indented(PURSE_SUM.right() - 2 * font::width(&purse) - 4), Ink::Black);
    canvas.write(&purse, PURSE_SUM, Ink::Yellow.pen().right().enlarged(2));
    canvas.icon(Sprite::Coin, PURSE, 2);
    let (text, ink) = message(game, &farm, lang);
    canvas.write(&text, MESSAGE, ink.pen().centred());
}

fn draw_queue(canvas: &mut Canvas, queue: Queue, animations: &Animations, lang: Lang) {
    let frame = LEFT_PANEL.band(LEFT_PANEL.h - 4 * QUEUE_PITCH - 34, 4 * QUEUE_PITCH + 34);
    panel(canvas, frame);
    let slide = 1.0 - animations.progress(&Animation::QueueSlides).map_or(1.0, ease_out);
    let inside = frame.inset(4);
    let mut column = Canvas::new(inside.w, 4 * QUEUE_PITCH, Ink::Night);
    let slot = |place: i32| Rect::new(0, (3 - place) * QUEUE_PITCH, inside.w, QUEUE_PITCH);
    for (piece, place) in queue.into_iter().zip(0..) {
        let side = if place == 0 { 60 } else { 52 };
        piece_picture(
            &mut column,
            slot(place).middle(side, side).moved(0, -(slide * QUEUE_PITCH as f32) as i32),
            piece,
        );
    }
    focus_ring(&mut column, slot(0).middle(60, 60));
    canvas.paste(&column, inside.corner().moved(0, 2), 1, inside);
    canvas.write(
        &Text::NextPiece.translate(lang),
        inside.band(inside.h - 23, 20),
        Ink::Yellow.pen().centred(),
    );
}

fn message(game: &CanalGame, farm: &Farm, lang: Lang) -> (String, Ink) {
    if let Some(Advice { next_move, reason }) = game.advice {
        let reason = match reason {
            Reason::OnlySafeCell => Text::OnlySafeCell,
            Reason::BuildsNoWall => Text::BuildsNoWall,
            Reason::KeepsAwards => Text::KeepsAwards,
            Reason::KeepsRoom => Text::KeepsRoom,
            Reason::InletLast => Text::InletLast,
            Reason::FitsNowhere => Text::FitsNowhere,
            Reason::WorthTheCoins => Text::WorthTheCoins,
            Reason::Hopeless => Text::Hopeless,
        };
        let advice = match next_move {
            Move::Lay(_) => Text::CoachLay.translate_with(lang, &[&reason.translate(lang)]),
            _ => Text::CoachPress.translate_with(
                lang,
                &[&Keymap::default().key_name(action_for(next_move)), &reason.translate(lang)],
            ),
        };
        return (advice, Ink::Foam);
    }
    let (text, ink) = match game.rules.outcome {
        Some(Outcome::Won { .. }) => (Text::AllWet, Ink::Yellow),
        Some(Outcome::Lost { .. }) => (Text::StayedDry, Ink::Orange),
        None if game.offers_fill() => (Text::LostFill, Ink::Orange),
        None if !farm.cut_off.is_empty() => (Text::LostRestart, Ink::Orange),
        None if !farm.at_risk.is_empty() => (Text::WouldCutOff, Ink::Orange),
        None => (Text::CanalGoal, Ink::Cream),
    };
    (text.translate(lang), ink)
}

/// How far one of the coins won has flown: below 0 before it leaves, and from 1 once it is in.
fn flight(coin: u32, count: u32, progress: f32) -> f32 {
    2.0 * progress - coin as f32 / count as f32
}

fn coins_on_their_way(animations: &Animations) -> u32 {
    let left = |(kind, progress): (&Animation, f32)| match *kind {
        Animation::CoinsIn(count) => {
            (0..count).filter(|&coin| flight(coin, count, progress) < 1.0).count() as u32
        }
        _ => 0,
    };
    animations.iter().map(left).sum()
}

fn draw_flying_coins(canvas: &mut Canvas, field: Rect, animations: &Animations) {
    for (kind, progress) in animations.iter() {
        match *kind {
            Animation::CoinsIn(count) => {
                for coin in 0..count {
                    let (flight, coin) = (flight(coin, count, progress), coin as i32);
                    let from = field
                        .corner()
                        .moved(noise(coin, 0) as i32 % field.w, noise(coin, 1) as i32 % field.h);
                    if (0.0..1.0).contains(&flight) {
                        canvas.icon(
                            Sprite::Coin,
                            from.moved(0, -(60.0 * flight) as i32).toward(PURSE, flight * flight),
                            2,
                        );
                    }
                }
            }
            Animation::CoinsOut => canvas.icon(
                Sprite::Coin,
                PURSE.toward(PURSE.moved(-20, 56), progress * progress),
                2,
            ),
            _ => {}
        }
    }
}
