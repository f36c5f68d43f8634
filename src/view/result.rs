//! The panel that ends a round: its stars, or in Classic Canal the account of its coins.

use super::maze::par_name;
use crate::app::layout::play::result_frame;
use crate::app::{App, Play};
use crate::base::geometry::{Rect, SCREEN};
use crate::base::text::{Lang, Text};
use crate::model::score::Score;
use crate::rules::canal::classic::{LOSS_COST, Outcome, WIN_PAY};
use crate::ui::animations::{Animation, Animations, ease_out};
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{coins, panel, score_stars, smiley, stars};

const FACE_HEIGHT: i32 = 44;
/// What the buttons of Classic Canal's result take.
const FOOT_HEIGHT: i32 = 34;

/// How far right of its place the panel is, on its way in.
pub(super) fn slide(frame: Rect, animations: &Animations) -> i32 {
    let arrived = animations.progress(&Animation::ResultSlides).map_or(1.0, ease_out);
    ((SCREEN.w - frame.x) as f32 * (1.0 - arrived)) as i32
}

/// Draws nothing while the round goes on. The buttons are drawn with the others.
pub(super) fn draw(canvas: &mut Canvas, app: &App, animations: &Animations) {
    let (Some(play), Some(frame)) = (app.play(), result_frame(app)) else { return };
    let (frame, lang) = (frame.moved(slide(frame, animations), 0), app.lang);
    panel(canvas, frame);
    let room = frame.inset(8);
    match (play, play.score()) {
        (Play::Maze(game), Some(score)) => {
            let par = par_name(&game.round).translate(lang);
            let figures =
                Text::StepsAgainst.translate_with(lang, &[&score.moves, &par, &score.par]);
            verdict(canvas, room.inset(4), score, &figures, lang);
        }
        (Play::Puzzle(_), Some(score)) => {
            let figures = Text::LaidAgainst.translate_with(lang, &[&score.moves, &score.par]);
            let below = face(canvas, room.below(24), Sprite::FaceJoy);
            verdict(canvas, below, score, &figures, lang);
        }
        (Play::Canal(game), _) => {
            if let Some(outcome) = game.rules.outcome {
                account(canvas, room.band(0, room.h - FOOT_HEIGHT), outcome, game.helped, lang);
            }
        }
        _ => {}
    }
}

/// Returns the room left below.
fn face(canvas: &mut Canvas, room: Rect, face: Sprite) -> Rect {
    smiley(canvas, room.band(0, FACE_HEIGHT).centre(), face, None, 3);
    room.below(FACE_HEIGHT)
}

fn verdict(canvas: &mut Canvas, room: Rect, score: Score, figures: &str, lang: Lang) {
    let heading = if score.stars() == 3 { Text::Perfect } else { Text::Cleared };
    canvas.write_raised(
        &heading.translate(lang),
        room.band(0, 32),
        Ink::Yellow.pen().centred().enlarged(2),
        Ink::Black,
    );
    stars(canvas, room.band(36, 36).centre(), score_stars(score), 3);
    let below = canvas.write_wrapped(figures, room.band(76, 36), Ink::Cream.pen().centred());
    if score.helped {
        canvas.write(&Text::Helped.translate(lang), below.band(0, 18), Ink::Foam.pen().centred());
    }
}

fn account(canvas: &mut Canvas, room: Rect, outcome: Outcome, helped: bool, lang: Lang) {
    let (mood, heading, ink) = match outcome {
        Outcome::Won { .. } => (Sprite::FaceJoy, Text::Won, Ink::Yellow),
        Outcome::Lost { .. } => (Sprite::FaceSad, Text::Lost, Ink::Orange),
    };
    let room = face(canvas, room.below(8), mood);
    let mut room = canvas
        .write_wrapped(&heading.translate(lang), room, ink.pen().centred().enlarged(2))
        .below(14);
    let mut entry = |room: Rect, text: Text, sum: i32, ink: Ink| {
        let label = coins(canvas, &format!("{sum:+}"), room.band(0, 18), ink);
        let left =
            canvas.write_wrapped(&text.translate(lang), Rect { h: room.h, ..label }, ink.pen());
        room.below(left.y - room.y + 5)
    };
    let note = match outcome {
        Outcome::Won { luck, inlet, sealed } => {
            let awards = [
                (Text::WinPay, WIN_PAY),
                (Text::Luck, luck),
                (Text::InstantFlow, inlet),
                (Text::NotADrop, sealed),
            ];
            for (text, pay) in awards.into_iter().filter(|&(_, pay)| pay > 0) {
                room = entry(room, text, pay as i32, Ink::Cream);
            }
            let rule = room.band(0, 1);
            room = entry(room.below(5), Text::Total, outcome.pay() as i32, Ink::Yellow);
            canvas.fill(rule, Ink::Slate);
            helped.then_some(Text::Helped)
        }
        Outcome::Lost { paid } => {
            room = entry(room, Text::Loss, -(LOSS_COST as i32), Ink::Cream).below(6);
            if paid < LOSS_COST {
                let capped = Text::LossCapped.translate_with(lang, &[&paid]);
                room = canvas.write_wrapped(&capped, room, Ink::Cream.pen().centred()).below(12);
            }
            Some(Text::TryTheCoach)
        }
    };
    if let Some(note) = note {
        canvas.write_wrapped(&note.translate(lang), room, Ink::Foam.pen().centred());
    }
}
