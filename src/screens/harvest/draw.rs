//! Draws Harvest in play: the field with its marks, the strip and the bars.

use super::HarvestScreen;
use super::board::{HarvestPainter, draw_fruit, draw_seedling};
use super::chapter_end;
use super::layout::{Layout, STRIP_BUTTON_WIDTH};
use super::place::Place;
use super::tips::tip;
use super::view::HarvestView;
use crate::base::geometry::Rect;
use crate::base::grid::Direction;
use crate::base::grid::Size;
use crate::base::text::{Lang, Text};
use crate::content::deal::{Game, deal_name};
use crate::content::levels::harvest::{insight, title};
use crate::screens::play::bars::{Bars, draw_figure};
use crate::screens::play::card::is_card_due;
use crate::screens::play::card::{draw_buttons_with_card, draw_card};
use crate::screens::play::undo::draw_score;
use crate::screens::play::undo::helped_advice;
use crate::screens::play::walking::Detail;
use crate::screens::screen::{DrawState, GameScreen};
use crate::ui::animations::{Animation, confetti};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::font;
use crate::ui::layout::grid_cell;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::stars;

/// The room for a level's title, where the strip has it beside the rest.
const TITLE_WIDTH: i32 = 140;

/// The marks that show what an arrow would do: walk, push or carry.
const MARKS: [(Sprite, Text); 3] = [
    (Sprite::MarkWalk, Text::MarkWalk),
    (Sprite::MarkPush, Text::MarkPush),
    (Sprite::MarkCarry, Text::MarkCarry),
];

pub(super) fn draw(
    canvas: &mut Canvas,
    game: &HarvestScreen,
    context: Context,
    draw_state: DrawState,
) {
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
        if let Some(cell) = draw_state.pointer.and_then(|point| layout.cell_at(point))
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
        chapter_end::draw(canvas, layout.bars.beside(card), chapter, progress, context);
    }
    match layout.card {
        Some(card) => {
            let room = draw_card(canvas, card, draw_state);
            draw_result(canvas, room, game, context);
        }
        None => draw_strip(canvas, game, &layout, context),
    }
    draw_bars(canvas, game, &layout.bars, context);
    draw_buttons_with_card(canvas, &layout.buttons, layout.card, draw_state);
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
    let hinted = game
        .round
        .hint()
        .filter(|hint| hint.detail == Detail::Route)
        .and_then(|hint| hint.route.first().copied());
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
fn draw_strip(canvas: &mut Canvas, game: &HarvestScreen, layout: &Layout, context: Context) {
    let lang = context.lang;
    canvas.fill(layout.strip, Ink::Night);
    canvas.fill(layout.strip.band(0, 1), Ink::Slate);
    let mut rest = layout.strip.below(1).middle(layout.strip.w - 16, layout.strip.h - 5);
    if let Some(level) = game.level() {
        let best = context.records.stars(Game::Harvest).of(game.deal());
        let line = rest.band(0, 20);
        canvas.write(title(level, lang), line, Ink::Yellow.pen());
        let small_print = if layout.bars.is_upright() {
            rest = rest.below(22);
            line.indented(line.w - TITLE_WIDTH)
        } else {
            rest = rest.indented(TITLE_WIDTH);
            Rect { y: line.bottom() - 2, w: TITLE_WIDTH, ..line }
        };
        stars(canvas, small_print.corner().moved(20, 10), best, 1);
        let number = deal_name(Game::Harvest, game.deal(), lang);
        canvas.write(&number, small_print.indented(50), Ink::Grey.pen());
    }
    if let Some(name) = game.name.as_ref().filter(|_| game.level().is_none()) {
        let words = Rect { w: rest.w / 2, ..rest.middle(rest.w, 36) };
        canvas.write(&font::shortened(name, words.w), words.band(0, 18), Ink::Yellow.pen());
        if let Some(author) = &game.author {
            let line = font::shortened(&context.format(Text::ByAuthor, &[author]), words.w);
            canvas.write(&line, words.below(18), Ink::Grey.pen());
        }
        rest = rest.indented(words.w);
    }
    match game.level() {
        // The Rescue button takes the rest of the strip.
        _ if game.shows_loss(context) => {}
        Some(level) if game.round.hint_detail() >= Some(Detail::Clue) => {
            canvas.write_block(insight(level, lang), rest, Ink::Foam.pen());
        }
        _ if game.offers_warnings(context) => {
            let room = Rect { w: rest.w - STRIP_BUTTON_WIDTH - 6, ..rest };
            canvas.write_block(&Text::WarningsEnd.translate(lang), room, Ink::Foam.pen());
        }
        _ if game.is_in_first_chapter() => draw_legend(canvas, rest, lang),
        _ => draw_digits(canvas, game, rest),
    }
}

fn draw_legend(canvas: &mut Canvas, room: Rect, lang: Lang) {
    let room = room.middle(room.w.min(360), 26);
    for ((mark, name), column) in MARKS.into_iter().zip(0..) {
        let line = room.column(column, 3, 0).middle(96, 26);
        canvas.icon_toward(mark, line.corner().moved(12, 12), Direction::Right, 2);
        canvas.write(&name.translate(lang), line.indented(32), Ink::Cream.pen());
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

fn draw_result(canvas: &mut Canvas, room: Rect, game: &HarvestScreen, context: Context) {
    let lang = context.lang;
    let Some(score) = game.score() else {
        return canvas.write_block(
            &Text::WorkingOutStars.translate(lang),
            room.band(70, 54),
            Ink::Yellow.pen().centred(),
        );
    };
    let figures = match game.par() {
        Some(par) => Text::StepsAgainst
            .translate_with(lang, &[&score.moves, &game.par_name().translate(lang), &par]),
        None => Text::StepsAlone.translate_with(lang, &[&score.moves]),
    };
    draw_score(canvas, room, game.deal(), score, &figures, context);
}

fn draw_bars(canvas: &mut Canvas, game: &HarvestScreen, bars: &Bars, context: Context) {
    let lang = context.lang;
    let name = match (&game.name, game.level()) {
        (Some(name), _) => name.clone(),
        // The numbers of the levels do not follow the order of play, so the chapter leads.
        (None, Some(level)) => Game::Harvest.place_in_chapter(level, lang),
        (None, None) => deal_name(Game::Harvest, game.deal(), lang),
    };
    bars.draw_name(canvas, &name);
    // Par is kept secret until the level has been finished once.
    let was_won = !game.round.attempt.counted.is_empty() || game.was_ever_finished(context);
    if was_won && let Some(par) = game.par() {
        bars.draw_moves_and_par(
            canvas,
            (Text::Steps, game.steps()),
            (game.par_name(), Some(par)),
            game.my_best(context),
            lang,
        );
    } else {
        draw_figure(
            canvas,
            &Text::Steps.translate(lang),
            &game.steps().to_string(),
            bars.figures,
            Ink::Cream,
        );
    }
    let (text, ink) = message(game, context);
    let words = match game.finished_chapter(context) {
        Some(chapter) if text == Text::Harvested => chapter_end::words(chapter, context),
        _ => context.translate(text),
    };
    bars.draw_message(canvas, &words, ink);
}

/// Chooses the message under the field.
fn message(game: &HarvestScreen, context: Context) -> (Text, Ink) {
    let field = game.field();
    if game.is_over() && game.round.attempt.helped {
        return (helped_advice(game.deal()), Ink::Foam);
    }
    if game.is_over() {
        return (Text::Harvested, Ink::Yellow);
    }
    if game.shows_loss(context) {
        return (Text::Unwinnable, Ink::Orange);
    }
    if game.round.is_hint_wanted() {
        return (Text::WorkingOutHint, Ink::Grey);
    }
    if game.round.solver.has_given_up() {
        return (Text::TooLargeToProve, Ink::Orange);
    }
    match game.round.hint().map(|hint| hint.detail) {
        Some(Detail::Outlook) => (Text::Winnable, Ink::Foam),
        Some(Detail::Clue) => (Text::InsightGiven, Ink::Foam),
        Some(Detail::Route) => (Text::NextMove, Ink::Foam),
        None if !game.round.solver.is_par_settled() && game.par().is_none() => {
            (Text::FindingARoute, Ink::Grey)
        }
        None if !game.round.solver.is_par_settled() => (Text::ShorteningTheRoute, Ink::Grey),
        None if field.digits_left(game.at()).next().is_none() => (Text::GoHome, Ink::Yellow),
        None => (tip(game), Ink::Cream),
    }
}
