//! Draws Harvest in play: the field with its marks, the strip and the bars.

use super::HarvestScreen;
use super::board::{HarvestPainter, draw_fruit, draw_seedling};
use super::chapter_end;
use super::describe::StripContent;
use super::layout::{Layout, STRIP_BUTTON_WIDTH};
use super::place::Place;
use super::view::HarvestView;
use crate::base::geometry::Rect;
use crate::base::grid::Direction;
use crate::base::grid::Size;
use crate::content::deal::Game;
use crate::screens::play::card::{draw_buttons_with_card, draw_card, draw_score, is_card_due};
use crate::screens::screen::{DrawState, GameScreen};
use crate::ui::animations::{Animation, confetti};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::font;
use crate::ui::layout::grid_cell;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::stars;

/// The room for a level's title, where the strip has it beside the rest.
const TITLE_WIDTH: i32 = 140;

pub(super) fn draw(
    canvas: &mut Canvas,
    game: &HarvestScreen,
    context: Context,
    draw_state: DrawState,
) {
    let description = draw_state.description;
    let mut layout = Layout::new(game, context);
    if layout.card.is_some() && is_card_due(draw_state) {
        layout.view = layout.view_beside_the_card(game);
    }
    let mut painter = HarvestPainter::new(
        game.field(),
        game.at(),
        layout.view,
        draw_state.animations,
        draw_state.ripple,
    );
    painter.place = game.level().map(Place::of);
    if game.shows_loss(context) {
        painter.face = Sprite::FaceSad;
    }
    painter.draw(canvas);
    if !game.is_over() {
        draw_marks(canvas, game, layout.view, draw_state);
        if let Some(cell) = context.pointer.and_then(|point| layout.cell_at(point))
            && !game.field().ground(cell).is_plain_wall()
        {
            canvas.frame(layout.view.cell_rect(cell), 2, Ink::Cream);
        }
    }
    for (animation, progress) in draw_state.animations.iter() {
        if let Animation::Confetti(cell) = *animation {
            confetti(canvas, layout.view.cell_rect(cell).centre(), layout.bars.stage, progress);
        }
    }
    if let Some(progress) = draw_state.animations.progress(&Animation::ChapterEnds)
        && let Some((chapter, card)) = game.finished_chapter(context).zip(layout.card)
        && progress >= 0.0
    {
        chapter_end::draw(canvas, layout.bars.beside(card), chapter, progress, description);
    }
    match layout.card {
        Some(card) => {
            let room = draw_card(canvas, card, draw_state);
            draw_score(canvas, room, game.score(), description);
        }
        None => draw_strip(canvas, game, &layout, description, context),
    }
    layout.bars.draw_status(canvas, description);
    layout.bars.draw_message(canvas, description);
    draw_buttons_with_card(canvas, layout.card, draw_state);
}

/// Marks the move that a hint advises. In the first chapter it marks what every arrow would do.
fn draw_marks(canvas: &mut Canvas, game: &HarvestScreen, view: HarvestView, draw_state: DrawState) {
    let is_moving = draw_state
        .animations
        .iter()
        .any(|(kind, _)| matches!(kind, Animation::Glide(_) | Animation::Shift(_)));
    if is_moving {
        return;
    }
    let hinted = game.hinted_move();
    let player = game.at().player();
    for direction in Direction::ALL {
        if !game.is_in_first_chapter() && hinted != Some(direction) {
            continue;
        }
        let Ok(step) = game.field().try_step(game.at(), direction) else { continue };
        let own = view.cell_rect(player);
        let next = view.cell_rect(player.beside(direction));
        if hinted == Some(direction) {
            canvas.frame(next.inset(-1), 5, Ink::Black);
            canvas.frame(next, 3, Ink::Foam);
        }
        let mark = match step.shift {
            None => Sprite::MarkWalk,
            Some(shift) if shift.is_carried => Sprite::MarkCarry,
            Some(_) => Sprite::MarkPush,
        };
        canvas.icon_toward(
            mark,
            own.centre().lerp(next.centre(), 0.5),
            direction,
            view.scale().min(3),
        );
    }
}

/// Draws the strip under the field: the level's title and stars, and then its insight or the legend.
fn draw_strip(
    canvas: &mut Canvas,
    game: &HarvestScreen,
    layout: &Layout,
    description: &Description,
    context: Context,
) {
    let (title, byline) = (description.words(Role::Title), description.words(Role::Byline));
    canvas.fill(layout.strip, Ink::Night);
    canvas.fill(layout.strip.band(0, 1), Ink::Slate);
    let mut rest = layout.strip.below(1).middle(layout.strip.w - 16, layout.strip.h - 5);
    if game.level().is_some() {
        let best = context.records.stars(Game::Harvest).of(game.deal());
        let line = rest.band(0, 20);
        canvas.write(title, line, Ink::Yellow.pen());
        let small_print = if layout.bars.is_upright() {
            rest = rest.below(22);
            line.indented(line.w - TITLE_WIDTH)
        } else {
            rest = rest.indented(TITLE_WIDTH);
            Rect { y: line.bottom() - 2, w: TITLE_WIDTH, ..line }
        };
        stars(canvas, small_print.corner().moved(20, 10), best, 1);
        canvas.write(byline, small_print.indented(50), Ink::Grey.pen());
    } else if !title.is_empty() {
        let words = Rect { w: rest.w / 2, ..rest.middle(rest.w, 36) };
        canvas.write(&font::shortened(title, words.w), words.band(0, 18), Ink::Yellow.pen());
        canvas.write(&font::shortened(byline, words.w), words.below(18), Ink::Grey.pen());
        rest = rest.indented(words.w);
    }
    let note = description.words(Role::Note);
    match game.strip_content(context) {
        StripContent::RescueButton => {}
        StripContent::Insight(_) => canvas.write_block(note, rest, Ink::Foam.pen()),
        StripContent::OfferOfWarnings => {
            let room = Rect { w: rest.w - STRIP_BUTTON_WIDTH - 6, ..rest };
            canvas.write_block(note, room, Ink::Foam.pen());
        }
        StripContent::Legend => draw_legend(canvas, rest, description),
        StripContent::Digits => draw_digits(canvas, game, rest),
    }
}

fn draw_legend(canvas: &mut Canvas, room: Rect, description: &Description) {
    let room = room.middle(room.w.min(360), 26);
    let names = description.find(Role::Entry).map_or(&[][..], |legend| &legend.parts);
    let marks = [Sprite::MarkWalk, Sprite::MarkPush, Sprite::MarkCarry];
    for ((mark, name), column) in marks.into_iter().zip(names).zip(0..) {
        let line = room.column(column, 3, 0).middle(96, 26);
        canvas.icon_toward(mark, line.corner().moved(12, 12), Direction::Right, 2);
        canvas.write(name, line.indented(32), Ink::Cream.pen());
    }
}

/// Shows whether each digit is a seedling, ripe or taken, and then home if the level ends there.
fn draw_digits(canvas: &mut Canvas, game: &HarvestScreen, room: Rect) {
    let mut digits: Vec<_> = game.field().digits.iter().enumerate().collect();
    digits.sort_by_key(|(_, digit)| digit.value);
    let count = digits.len() as i32 + i32::from(game.field().home.is_some());
    let rows = if 26 * count > room.w && room.h >= 52 { 2 } else { 1 };
    let grid = Size::new(rows, (count + rows - 1) / rows);
    let room = room.middle(room.w.min(26 * grid.cols), 26 * rows);
    if game.field().home.is_some() {
        canvas.icon(Sprite::Home, grid_cell(room, grid, digits.len(), 0).centre(), 1);
    }
    for (place, (index, digit)) in digits.into_iter().enumerate() {
        let centre = grid_cell(room, grid, place, 0).centre();
        if game.at().is_taken(index) {
            canvas.icon(Sprite::Star, centre, 1);
        } else if game.at().is_ripe(index) {
            draw_fruit(canvas, digit.value, centre);
        } else {
            draw_seedling(canvas, digit.value, centre);
        }
    }
}
