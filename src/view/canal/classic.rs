//! The screen of Classic Canal: the queue, the field, the skills, the coins and the result.

use super::farm::Farm;
use super::plot::piece_picture;
use super::{draw_cursor, draw_mark, draw_side_panel, draw_status};
use crate::app::layout::FieldView;
use crate::app::layout::play::{LEFT_PANEL, MESSAGE, RIGHT_PANEL, STAGE, TOP_BAR};
use crate::app::{App, CanalGame, key_for};
use crate::canal::Plot;
use crate::canal::classic::{LOSS_COST, Move, Outcome, Queue, SIZE, WIN_PAY};
use crate::canal::coach::{Advice, Reason};
use crate::geometry::{Point, Rect};
use crate::text::{Lang, Text};
use crate::view::canvas::Canvas;
use crate::view::effects::{Effects, Kind, ease_out};
use crate::view::palette::Ink;
use crate::view::widgets::{coins, focus_ring, panel, speckle};

const PURSE: Point = Point::new(TOP_BAR.right() - 18, TOP_BAR.centre().y);
const QUEUE_PITCH: i32 = 68;

pub(in crate::view) fn draw(
    canvas: &mut Canvas,
    app: &App,
    game: &CanalGame,
    effects: &Effects,
    ripple: i32,
) {
    let (rules, lang, view) = (&game.rules, app.lang, FieldView::of(SIZE));
    let mut farm = Farm::new(&rules.field, effects, ripple);
    farm.cut_off = rules.field.cut_off();
    if rules.field.plots[game.cursor] == Plot::Empty {
        farm.ghost = Some((game.cursor, rules.queue[0]));
        if farm.cut_off.is_empty() {
            farm.at_risk = rules.field.with(game.cursor, rules.queue[0]).cut_off();
        }
    }
    farm.draw(canvas, view, STAGE);
    draw_queue(canvas, rules.queue, effects, lang);
    if let Some(Advice { play: Move::Lay(cell), .. }) = game.advice {
        draw_mark(canvas, view, cell);
    }
    match rules.outcome {
        Some(outcome) => draw_result(canvas, outcome, game.helped, lang),
        None => {
            draw_cursor(canvas, view, game.cursor);
            draw_side_panel(
                canvas,
                &Text::Skills.say(lang),
                if game.offers_fill() { 238 } else { 198 },
            );
        }
    }

    let name = if game.is_practice {
        Text::Practice.say(lang)
    } else {
        Text::RoundNumber.with(lang, &[&rules.dealer.round])
    };
    let rest = draw_status(canvas, &name, &rules.field, lang);
    canvas.write(
        &rules.coins.to_string(),
        Rect { w: rest.w - 34, ..rest }.moved(0, 1),
        Ink::Yellow.pen().right().enlarged(2),
    );
    canvas.icon("coin", PURSE, 2);
    let (text, ink) = message(game, &farm, lang);
    canvas.write(&text, MESSAGE, ink.pen().centred());
    draw_flying_coins(canvas, view.rect, effects);
}

fn draw_queue(canvas: &mut Canvas, queue: Queue, effects: &Effects, lang: Lang) {
    let frame = LEFT_PANEL.band(LEFT_PANEL.h - 4 * QUEUE_PITCH - 34, 4 * QUEUE_PITCH + 34);
    panel(canvas, frame);
    let slide = 1.0 - effects.progress(&Kind::QueueSlides).map_or(1.0, ease_out);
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
        &Text::NextPiece.say(lang),
        inside.band(inside.h - 23, 20),
        Ink::Yellow.pen().centred(),
    );
}

fn draw_result(canvas: &mut Canvas, outcome: Outcome, helped: bool, lang: Lang) {
    panel(canvas, RIGHT_PANEL);
    let room = RIGHT_PANEL.inset(8).band(8, 290);
    let (heading, ink) =
        if outcome.pay() > 0 { (Text::Won, Ink::Yellow) } else { (Text::Lost, Ink::Orange) };
    let heading = heading.say(lang);
    let below = canvas.write_wrapped(
        &heading,
        room.inset(if heading.is_ascii() { 8 } else { 0 }),
        ink.pen().centred().enlarged(2),
    );
    let mut room = Rect { y: below.y + 10, h: below.h - 10, ..room };
    match outcome {
        Outcome::Won { luck, inlet, sealed } => {
            let awards = [
                (Text::WinPay, WIN_PAY),
                (Text::Luck, luck),
                (Text::InstantFlow, inlet),
                (Text::NotADrop, sealed),
            ];
            let lines = awards
                .into_iter()
                .filter(|&(_, pay)| pay > 0)
                .map(|(text, pay)| (text, pay, Ink::Cream));
            for (text, pay, ink) in lines.chain([(Text::Total, outcome.pay(), Ink::Yellow)]) {
                if text == Text::Total {
                    canvas.fill(room.band(-4, 1), Ink::Slate);
                }
                let label = coins(canvas, &format!("+{pay}"), room.band(0, 18), ink);
                let below =
                    canvas.write_wrapped(&text.say(lang), Rect { h: room.h, ..label }, ink.pen());
                room = Rect { y: below.y + 8, h: below.h - 8, ..room };
            }
            if helped {
                canvas.write(&Text::Helped.say(lang), room.band(0, 18), Ink::Foam.pen().centred());
            }
        }
        Outcome::Lost { paid } => {
            let text = if paid == LOSS_COST { Text::LossPaid } else { Text::LossCapped };
            canvas.write_wrapped(
                &text.with(lang, &[&LOSS_COST, &paid]),
                room,
                Ink::Cream.pen().centred(),
            );
        }
    }
}

fn message(game: &CanalGame, farm: &Farm, lang: Lang) -> (String, Ink) {
    if let Some(Advice { play, reason }) = game.advice {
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
        let advice = match play {
            Move::Lay(_) => Text::CoachLay.with(lang, &[&reason.say(lang)]),
            _ => Text::CoachPress.with(lang, &[&key_for(play).name(), &reason.say(lang)]),
        };
        return (advice, Ink::Foam);
    }
    let (text, ink) = match game.rules.outcome {
        Some(Outcome::Won { .. }) => (Text::AllWet, Ink::Yellow),
        Some(Outcome::Lost { .. }) => (Text::StayedDry, Ink::Orange),
        None if game.offers_fill() => (Text::LostFill, Ink::Orange),
        None if !farm.cut_off.is_empty() => (Text::LostRestart, Ink::Orange),
        None if !farm.at_risk.is_empty() => (Text::WouldCutOff, Ink::Orange),
        None => (Text::CanalGoal, Ink::Grey),
    };
    (text.say(lang), ink)
}

fn draw_flying_coins(canvas: &mut Canvas, field: Rect, effects: &Effects) {
    for (kind, progress) in effects.iter() {
        match *kind {
            Kind::CoinsIn(count) => {
                for coin in 0..count as i32 {
                    let flight = 2.0 * progress - coin as f32 / count as f32;
                    let from = field.corner().moved(
                        speckle(coin, 0) as i32 % field.w,
                        speckle(coin, 1) as i32 % field.h,
                    );
                    if (0.0..1.0).contains(&flight) {
                        canvas.icon(
                            "coin",
                            from.moved(0, -(60.0 * flight) as i32).toward(PURSE, flight * flight),
                            2,
                        );
                    }
                }
            }
            Kind::CoinsOut => {
                canvas.icon("coin", PURSE.toward(PURSE.moved(-20, 56), progress * progress), 2)
            }
            _ => {}
        }
    }
}
