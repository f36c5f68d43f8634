//! The words of Harvest's screen: the status, the strip, the message and the result.

use super::HarvestScreen;
use super::tips::tip;
use crate::base::grid::Direction;
use crate::base::text::Text;
use crate::content::deal::{Game, deal_name};
use crate::content::levels::Level;
use crate::content::levels::harvest::{insight, title};
use crate::screens::play::undo::helped_advice;
use crate::screens::play::walking::Detail;
use crate::screens::screen::GameScreen;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::naming::stars_name;
use crate::ui::palette::Ink;

/// What the strip under the field holds, beside the level's title.
pub(super) enum StripContent {
    RescueButton,
    Insight(&'static Level),
    OfferOfWarnings,
    /// The three marks that show what an arrow would do.
    Legend,
    Digits,
}

impl HarvestScreen {
    pub(super) fn strip_content(&self, context: Context) -> StripContent {
        match self.level() {
            _ if self.shows_loss(context) => StripContent::RescueButton,
            Some(level) if self.round.hint_detail() >= Some(Detail::Clue) => {
                StripContent::Insight(level)
            }
            _ if self.offers_warnings(context) => StripContent::OfferOfWarnings,
            _ if self.is_in_first_chapter() => StripContent::Legend,
            _ => StripContent::Digits,
        }
    }

    pub(super) fn hinted_move(&self) -> Option<Direction> {
        let hint = self.round.hint().filter(|hint| hint.detail == Detail::Route)?;
        hint.route.first().copied()
    }
}

pub(super) fn describe(game: &HarvestScreen, context: Context) -> Description {
    let lang = context.lang;
    let mut description = Description::new(match (&game.name, game.level()) {
        (Some(name), _) => name.clone(),
        // The numbers of the levels do not follow the order of play, so the chapter leads.
        (None, Some(level)) => Game::Harvest.place_in_chapter(level, lang),
        (None, None) => deal_name(Game::Harvest, game.deal(), lang),
    });
    description.add_figure(Text::Steps, game.steps(), context);
    // Par is kept secret until the level has been finished once.
    let was_won = !game.round.attempt.counted.is_empty() || game.was_ever_finished(context);
    if was_won && game.par().is_some() {
        description.add_par(game.par_name(), game.par(), game.my_best(context), context);
    }
    if game.shows_result() {
        add_result(&mut description, game, context);
    } else {
        add_strip(&mut description, game, context);
    }

    let (text, ink) = message(game, context);
    let blooming = game.finished_chapter(context).filter(|_| game.is_over()).map(|chapter| {
        let name = context.translate(Game::Harvest.chapters()[chapter].name);
        context.format(Text::ChapterBlooms, &[&name])
    });
    let words = blooming.clone().filter(|_| text == Text::Harvested);
    let message = description
        .announce(Role::Message, words.unwrap_or_else(|| context.translate(text)))
        .in_ink(ink);
    if let Some(way) = game.hinted_move() {
        message.read_as(context.format(Text::HintedMove, &[&lang.way(way)]));
    }
    if let Some(words) = blooming {
        description.announce(Role::Phrase(Text::ChapterBlooms), words);
    }
    description
}

fn add_strip(description: &mut Description, game: &HarvestScreen, context: Context) {
    let lang = context.lang;
    if let Some(level) = game.level() {
        let number = deal_name(Game::Harvest, game.deal(), lang);
        let stars = stars_name(context.records.stars(Game::Harvest).of(game.deal()), lang);
        description.announce(Role::Title, title(level, lang).into());
        // Beside the place in its chapter, a second number that is only heard would confuse.
        description.add(Role::Byline, number).read_as(stars);
    } else if let Some(name) = &game.name {
        description.add(Role::Title, name.clone());
        if let Some(author) = &game.author {
            description.announce(Role::Byline, context.format(Text::ByAuthor, &[author]));
        }
    }
    match game.strip_content(context) {
        StripContent::Insight(level) => {
            _ = description.announce(Role::Note, insight(level, lang).into())
        }
        StripContent::OfferOfWarnings => {
            _ = description.announce(Role::Note, context.translate(Text::WarningsEnd))
        }
        StripContent::Legend => {
            let [walk, push, carry] = [Text::MarkWalk, Text::MarkPush, Text::MarkCarry]
                .map(|text| context.translate(text));
            // The legend explains marks, which a screen reader is given in words.
            description.add(Role::Entry, walk).then(push).then(carry).read_as(String::new());
        }
        StripContent::RescueButton | StripContent::Digits => {}
    }
}

fn add_result(description: &mut Description, game: &HarvestScreen, context: Context) {
    let Some(score) = game.score() else {
        description.announce(Role::Note, context.translate(Text::WorkingOutStars));
        return;
    };
    let figures = match game.par() {
        Some(par) => context
            .format(Text::StepsAgainst, &[&score.moves, &context.translate(game.par_name()), &par]),
        None => context.format(Text::StepsAlone, &[&score.moves]),
    };
    description.add_score(game.deal(), score, figures, context);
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
