//! The panel that ends a round: its stars, or in Classic Canal the account of its coins.

use super::maze::par_name;
use crate::app::layout::play::result_frame;
use crate::app::{App, Play};
use crate::base::geometry::{Rect, SCREEN};
use crate::base::text::Text;
use crate::screens::play::undo::draw_score;
use crate::ui::animations::{Animation, Animations, ease_out};
use crate::ui::canvas::Canvas;
use crate::ui::widgets::panel;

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
    if let (Play::Maze(game), Some(score)) = (play, play.score()) {
        let par = par_name(&game.round).translate(lang);
        draw_score(
            canvas,
            room,
            score,
            &Text::StepsAgainst.translate_with(lang, &[&score.moves, &par, &score.par]),
            lang,
        );
    }
}
