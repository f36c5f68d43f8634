//! The ribbon with which a Classic round is cheered. The first step of the next puts it away.

use crate::base::geometry::Rect;
use crate::base::text::{Lang, Text};
use crate::model::score::Score;
use crate::ui::animations::{burst, ease_out};
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;

const HEIGHT: i32 = 116;

/// Draws the banner that celebrates a Classic round. The first step of the next round removes it.
pub(super) fn draw(canvas: &mut Canvas, stage: Rect, score: Score, progress: f32, lang: Lang) {
    // The banner unrolls, stays, and rolls up again.
    let open = ease_out(10.0 * progress.min(1.0 - progress));
    let ribbon = stage.middle(stage.w, (HEIGHT as f32 * open) as i32);
    canvas.fill(ribbon.inset(-2).overlap(stage), Ink::Yellow);
    canvas.fill(ribbon, Ink::Night);
    if ribbon.h < HEIGHT {
        return;
    }
    let heading = if score.stars() == 3 { Text::Perfect } else { Text::Cleared };
    canvas.write_raised(
        &heading.translate(lang),
        ribbon.band(6, 34),
        Ink::Yellow.pen().centred().enlarged(2),
        Ink::Black,
    );
    let figures = Text::StepsAgainst
        .translate_with(lang, &[&score.moves, &Text::Par.translate(lang), &score.par]);
    canvas.write(&figures, ribbon.band(90, 20), Ink::Cream.pen().centred());
    for star in 0..3 {
        let centre = ribbon.band(44, 40).centre().moved(44 * (star - 1), 0);
        let landed = 8.0 * progress - 0.8 - star as f32 * 0.7;
        if star >= score.stars().into() || landed < 0.0 {
            canvas.icon(Sprite::StarEmpty, centre, 3);
            continue;
        }
        let sprite = if score.helped { Sprite::StarHelped } else { Sprite::Star };
        canvas.icon(sprite, centre, if landed < 0.4 { 4 } else { 3 });
        if landed < 1.5 {
            burst(canvas, centre, 36, landed / 1.5, Ink::Yellow);
        }
    }
}
