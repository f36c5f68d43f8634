//! The panel that ends a round: its stars, or in Classic Canal the account of its coins.

use super::maze::par_name;
use crate::app::layout::play::result_frame;
use crate::app::{App, Play};
use crate::base::geometry::{Rect, SCREEN};
use crate::base::text::{Lang, Text};
use crate::model::score::Score;
use crate::screens::play::card::draw_face;
use crate::ui::animations::{Animation, Animations, ease_out};
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{panel, score_stars, stars};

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
            let below = draw_face(canvas, room.below(24), Sprite::FaceJoy);
            verdict(canvas, below, score, &figures, lang);
        }
        _ => {}
    }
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
