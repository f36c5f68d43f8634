//! The words of the maze's screen: the status, the message, a hint and the result.

use super::MazeScreen;
use super::narrate::MazeWords;
use super::round::Round;
use crate::base::text::{Lang, Text};
use crate::content::deal::{Deal, Game, deal_name};
use crate::content::levels::Level;
use crate::content::levels::maze::{Idea, idea};
use crate::rules::maze::solve::MAX_EXACT_STOPS;
use crate::rules::maze::{Maze, Tile};
use crate::screens::play::undo::helped_advice;
use crate::screens::play::walking::{Detail, Hint};
use crate::screens::screen::GameScreen;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::palette::Ink;

/// A maze with more cells gets no tip on its mechanics, because finding them takes a scan in every
/// frame.
const MAX_SCANNED_CELLS: usize = 10_000;

/// A hint's route is spoken only this many legs ahead, since it is spoken again at each step.
const HINTED_LEGS: usize = 3;

pub(super) fn describe(game: &MazeScreen, context: Context) -> Description {
    let round = &game.round;
    let mut description = Description::new(match &game.name {
        Some(name) => {
            [name].into_iter().chain(&game.author).cloned().collect::<Vec<_>>().join(" · ")
        }
        None if game.is_practice => context.translate(Text::Practice),
        None => deal_name(Game::Maze, round.attempt.deal, context.lang),
    });
    description.add_figure(Text::Steps, round.walk().steps, context);
    description.add_par(round.par_name(), round.par(), game.my_best(context), context);
    description
        .add(Role::Count, context.translate(Text::DigitsLeft))
        .then(round.walk().digits.len());
    // Classic shows a result on a banner, until the first step of the next round.
    let just_cleared =
        game.summarised_round().filter(|last| round.is_at_start() && last.is_finished());
    if let Some(finished) = just_cleared.or(game.shows_result().then_some(round)) {
        add_result(&mut description, finished, context);
    }
    let (words, ink) = message(game, context);
    let message = description.announce(Role::Message, words).in_ink(ink);
    if let Some(hint) = round.route_hint().filter(|_| round.hinted_goal().is_some()) {
        // The rest of the message points at marks, which the next passage puts in words.
        message.read_as(outlook(round, hint, context.lang));
    }
    add_hint(&mut description, round, context);
    description
}

fn add_result(description: &mut Description, round: &Round, context: Context) {
    let Some(score) = round.score() else {
        description.announce(Role::Note, context.translate(Text::WorkingOutStars));
        return;
    };
    let par = context.translate(round.par_name());
    let figures = context.format(Text::StepsAgainst, &[&score.moves, &par, &score.par]);
    description.add_score(round.attempt.deal, score, figures, context);
}

fn add_hint(description: &mut Description, round: &Round, context: Context) {
    let lang = context.lang;
    let Some((hint, goal)) = round.route_hint().zip(round.hinted_goal()) else { return };
    let words = if hint.detail == Detail::Route {
        let mut legs = lang.legs(&hint.route);
        legs.truncate(HINTED_LEGS);
        context.format(Text::RouteBegins, &[&lang.list(&legs)])
    } else {
        let words = MazeWords { maze: round.maze(), walk: round.walk(), lang };
        context.format(
            Text::HintedGoal,
            &[&words.cell_name(goal), &lang.place_from(round.walk().player, goal)],
        )
    };
    description.announce(Role::Picture, words);
}

/// Says how a hint's route compares with par.
fn outlook(round: &Round, hint: &Hint, lang: Lang) -> String {
    let total = round.walk().steps + hint.route.len() as u32;
    let over_par = total.saturating_sub(round.par().unwrap_or(total));
    let is_exact = round.walk().digits.len() <= MAX_EXACT_STOPS;
    if round.is_proven() && over_par == 0 {
        Text::OnPar.translate(lang)
    } else if round.is_proven() && is_exact {
        Text::OffPar.translate_with(lang, &[&total, &over_par])
    } else {
        Text::FoundRoute.translate_with(lang, &[&total])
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
        let more = match hint.detail {
            Detail::Outlook => Text::AskNext,
            Detail::Clue => Text::AskRoute,
            Detail::Route => Text::FollowRoute,
        };
        return (context.format(more, &[&outlook(round, hint, lang)]), Ink::Foam);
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
