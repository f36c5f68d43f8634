//! The card that slides in with a round's result.

use crate::base::geometry::Rect;
use crate::content::deal::{Deal, Game};
use crate::model::score::Score;
use crate::screens::screen::DrawState;
use crate::ui::animations::{Animation, ease_out};
use crate::ui::button_looks::draw_button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{panel, score_stars, smiley, stars, sum_with_icon};

const FACE_HEIGHT: i32 = 44;

/// Returns how many pixels the card still is to the right of its place, as it slides in.
fn slide_offset(canvas: &Canvas, card: Rect, draw_state: DrawState) -> i32 {
    let arrived = draw_state.animations.progress(&Animation::ResultSlides).map_or(1.0, ease_out);
    ((canvas.width - card.x) as f32 * (1.0 - arrived)) as i32
}

/// Draws the empty card, and returns the room inside it.
pub(crate) fn draw_card(canvas: &mut Canvas, card: Rect, draw_state: DrawState) -> Rect {
    let frame = card.moved(slide_offset(canvas, card, draw_state), 0);
    panel(canvas, frame);
    frame.inset(8)
}

/// Draws all of a screen's buttons. Those on the card slide in with it.
pub(crate) fn draw_buttons_with_card(
    canvas: &mut Canvas,
    card: Option<Rect>,
    draw_state: DrawState,
) {
    for button in &draw_state.description.buttons {
        let its_card = card.filter(|card| card.contains(button.rect.centre()));
        let shift = its_card.map_or(0, |card| slide_offset(canvas, card, draw_state));
        let shifted = button.clone().at(button.rect.moved(shift, 0));
        draw_button(canvas, &shifted, draw_state.lit == Some(button.rect));
    }
}

/// Whether the card has begun to slide in. Only then does a board move aside for it.
pub(crate) fn is_card_due(draw_state: DrawState) -> bool {
    draw_state.animations.progress(&Animation::ResultSlides).is_none_or(|progress| progress >= 0.0)
}

/// Draws a large smiley at the top of `room`, and returns the room left below.
pub(crate) fn draw_face(canvas: &mut Canvas, room: Rect, face: Sprite) -> Rect {
    smiley(canvas, room.band(0, FACE_HEIGHT).centre(), face, None, 3);
    room.below(FACE_HEIGHT)
}

/// Draws the stars on a result card, above the figures that earned them. A round that has no score
/// yet has a note in its place.
pub(crate) fn draw_score(
    canvas: &mut Canvas,
    room: Rect,
    score: Option<Score>,
    description: &Description,
) {
    let note = description.words(Role::Note);
    let Some(score) = score else {
        return canvas.write_block(note, room.band(70, 54), Ink::Yellow.pen().centred());
    };
    let room =
        if room.h > room.w { draw_face(canvas, room.below(24), Sprite::FaceJoy) } else { room };
    let pen = Ink::Yellow.pen().centred().enlarged(2);
    canvas.write_raised(description.words(Role::Verdict), room.band(0, 32), pen, Ink::Black);
    stars(canvas, room.band(36, 36).centre(), score_stars(score), 3);
    let figures = description.words(Role::Entry);
    let below = canvas.write_wrapped(figures, room.band(76, 36), Ink::Cream.pen().centred());
    canvas.write(note, below.band(0, 18), Ink::Foam.pen().centred());
}

/// Draws a game's gold stars at the right of `room`, and beside them those that only hints have reached.
pub(crate) fn draw_star_sums(canvas: &mut Canvas, room: Rect, description: &Description) {
    let Some(sums) = description.find(Role::Count) else { return };
    let rest = sum_with_icon(canvas, sums.words(), Sprite::Star, room, Ink::Cream);
    if let Some(helped) = sums.parts.get(1) {
        sum_with_icon(
            canvas,
            helped,
            Sprite::StarHelped,
            Rect { w: rest.w - 6, ..rest },
            Ink::Foam,
        );
    }
}

/// Draws how many of a game's levels are solved and their stars, over a bar with a notch for each level.
pub(crate) fn draw_level_progress(
    canvas: &mut Canvas,
    room: Rect,
    game: Game,
    description: &Description,
    context: Context,
) {
    let Some(progress) = description.find(Role::ProgressOf(game)) else { return };
    let stars = context.records.stars(game);
    let levels = game.levels();
    let mut line = room.band(0, 18);
    if let Some(count) = progress.parts.get(1) {
        let icon = if stars.level_stars().alone > 0 { Sprite::Star } else { Sprite::StarHelped };
        line = sum_with_icon(canvas, count, icon, line, Ink::Cream);
    }
    canvas.write(progress.words(), line, progress.ink.pen());
    let bar = room.below(18);
    let gap = i32::from(bar.w >= 4 * levels.len() as i32);
    for (level, index) in levels.iter().zip(0..) {
        let edge = |index: i32| index * (bar.w + gap) / levels.len() as i32;
        let notch = Rect { w: edge(index + 1) - edge(index) - gap, ..bar.indented(edge(index)) };
        let ink = match stars.of(Deal::Level(level)) {
            best if best.alone == 3 => Ink::Yellow,
            best if best.best() > 0 => Ink::Leaf,
            _ => Ink::Dusk,
        };
        canvas.fill(notch, ink);
    }
}
