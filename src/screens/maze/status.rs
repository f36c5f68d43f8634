//! Draws the status bar above the maze, and the message under it.

use super::MazeScreen;
use super::board::draw_digit_plate;
use super::round::Round;
use crate::base::geometry::{Point, Rect};
use crate::base::text::Text;
use crate::content::deal::{Deal, Game, deal_name};
use crate::content::levels::Level;
use crate::content::levels::maze::{Idea, idea};
use crate::rules::maze::solve::MAX_EXACT_STOPS;
use crate::rules::maze::{Maze, Tile};
use crate::screens::play::bars::Bars;
use crate::screens::play::undo::helped_advice;
use crate::screens::play::walking::Detail;
use crate::screens::screen::GameScreen;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::font;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{score_stars, stars};

/// A maze with more cells gets no tip on its mechanics, because finding them takes a scan in every
/// frame.
const MAX_SCANNED_CELLS: usize = 10_000;

pub(super) fn draw(canvas: &mut Canvas, bars: &Bars, game: &MazeScreen, context: Context) {
    let round = &game.round;
    let lang = context.lang;
    let name = match &game.name {
        Some(name) => {
            [name].into_iter().chain(&game.author).cloned().collect::<Vec<_>>().join(" · ")
        }
        None if game.is_practice => Text::Practice.translate(lang),
        None => deal_name(Game::Maze, round.attempt.deal, lang),
    };
    bars.draw_name(canvas, &name);
    bars.draw_moves_and_par(
        canvas,
        (Text::Steps, round.walk().steps),
        (round.par_name(), round.par()),
        game.my_best(context),
        lang,
    );
    draw_digits_left(canvas, bars.status, round);

    let (text, ink) = message(game, context);
    // The summary of the last Classic round has its stars beside it, unless a hint replaces it.
    let summarised_round =
        if round.route_hint().is_none() { game.summarised_round() } else { None };
    let Some(score) = summarised_round.and_then(Round::score) else {
        return bars.draw_message(canvas, &text, ink);
    };
    let room = bars.message.indented(48);
    canvas.write_block(&text, room, ink.pen().centred());
    stars(
        canvas,
        room.centre().moved(-font::width(&text).min(room.w) / 2 - 26, -1),
        score_stars(score),
        1,
    );
}

fn draw_digits_left(canvas: &mut Canvas, status: Rect, round: &Round) {
    let mut last = Point::new(status.right() - 12, status.centre().y);
    if round.maze().home.is_some() {
        canvas.rounded(Rect::around(last, 14, 14), 1, Ink::Lime);
        canvas.icon(Sprite::Home, last, 1);
        last.x -= 16;
    }
    if !round.maze().has_few_digits() {
        canvas.icon(Sprite::Gem, last, 1);
        return canvas.write(
            &round.walk().digits.len().to_string(),
            Rect { w: last.x - 8, ..status },
            Ink::Cream.pen().right(),
        );
    }
    let mut digits = round.maze().digits.clone();
    digits.sort_by_key(|digit| digit.value);
    for (digit, place) in digits.into_iter().rev().zip(0..) {
        let at = last.moved(-13 * place, 0);
        match round.walk().digit_at(digit.cell) {
            Some(_) => draw_digit_plate(canvas, round.maze(), digit, at, false),
            None => canvas.fill(Rect::around(at, 4, 4), Ink::Slate),
        }
    }
}

/// Chooses the message under the maze.
fn message(game: &MazeScreen, context: Context) -> (String, Ink) {
    let round = &game.round;
    let lang = context.lang;
    if round.is_lost() {
        return (context.translate(Text::Stuck), Ink::Orange);
    }
    if round.is_hint_wanted() {
        return (Text::WorkingOutHint.translate(lang), Ink::Foam);
    }
    if round.par().is_none() && !round.is_finished() {
        return (Text::WorkingOutPar.translate(lang), Ink::Foam);
    }
    if round.par().is_none() {
        return (Text::WorkingOutStars.translate(lang), Ink::Yellow);
    }
    if let Some(hint) = round.route_hint() {
        let total = round.walk().steps + hint.route.len() as u32;
        let over_par = total.saturating_sub(round.par().unwrap_or(total));
        let is_exact = round.walk().digits.len() <= MAX_EXACT_STOPS;
        let outlook = if round.is_proven() && over_par == 0 {
            Text::OnPar.translate(lang)
        } else if round.is_proven() && is_exact {
            Text::OffPar.translate_with(lang, &[&total, &over_par])
        } else {
            Text::FoundRoute.translate_with(lang, &[&total])
        };
        let more = match hint.detail {
            Detail::Outlook => Text::AskNext,
            Detail::Clue => Text::AskRoute,
            Detail::Route => Text::FollowRoute,
        };
        return (context.format(more, &[&outlook]), Ink::Foam);
    }
    match game.summarised_round().map(|last| (last.attempt.deal, last.score())) {
        Some((Deal::Classic { round, .. }, Some(score))) => {
            let mut summary =
                Text::Summary.translate_with(lang, &[&round, &score.moves, &score.par]);
            if score.helped {
                summary += &format!(" ({})", Text::Helped.translate(lang));
            }
            (summary, Ink::Yellow)
        }
        Some(_) => (context.translate(Text::Wiped), Ink::Cream),
        None if round.is_finished() && round.attempt.helped => {
            (context.translate(helped_advice(round.attempt.deal)), Ink::Foam)
        }
        None if round.is_finished() => (Text::Cleared.translate(lang), Ink::Yellow),
        None if round.walk().digits.is_empty() => (Text::GoHome.translate(lang), Ink::Yellow),
        None => (context.translate(tip(round)), Ink::Cream),
    }
}

/// Chooses a tip. A built-in level explains its idea, and any other maze a mechanic that it has.
fn tip(round: &Round) -> Text {
    let taught = match round.attempt.deal {
        Deal::Level(Level { number: 1, .. }) => return Text::AnyOrder,
        Deal::Level(level) => idea(level),
        _ => mechanic_of(round.maze()),
    };
    let plain = if round.maze().has_few_digits() { Text::AnyOrder } else { Text::AnyOrderGems };
    let Some(idea) = taught else { return plain };
    match idea {
        Idea::DeadEnds => Text::TipDeadEnds,
        Idea::Rings => Text::TipRings,
        Idea::Home => Text::TipHome,
        Idea::Doors => Text::TipDoors,
        Idea::Bridge => Text::TipBridge,
        Idea::Ice => Text::TipIce,
        Idea::Mixture if round.maze().home.is_some() => Text::TipHome,
        Idea::Mixture => Text::TipMixture,
    }
}

/// Returns the one mechanic of a maze that its tip should explain, if it has any.
fn mechanic_of(maze: &Maze) -> Option<Idea> {
    let tiles = maze.tiles.values();
    if maze.home.is_some() {
        Some(Idea::Home)
    } else if maze.tiles.size().area() > MAX_SCANNED_CELLS {
        None
    } else if tiles.contains(&Tile::Ice) {
        Some(Idea::Ice)
    } else if tiles.contains(&Tile::Bridge) {
        Some(Idea::Bridge)
    } else if tiles.iter().any(|tile| matches!(tile, Tile::Door(_))) {
        Some(Idea::Doors)
    } else {
        None
    }
}
