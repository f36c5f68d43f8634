//! The words of Classic Canal's screen: the counts, the queue, the message and the coach's advice.

use super::layout::Layout;
use super::{CanalScreen, action_for, bonuses, result};
use crate::base::grid::Cell;
use crate::base::text::Text;
use crate::content::deal::{Game, deal_name};
use crate::rules::canal::classic::{Move, Outcome};
use crate::rules::canal::coach::{Advice, AdviceReason};
use crate::screens::field::marks::{add_wet_count, has_cursor};
use crate::screens::screen::GameScreen;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::palette::Ink;

pub(super) fn describe(game: &CanalScreen, context: Context) -> Description {
    let (rules, lang) = (&game.rules, context.lang);
    let mut description = Description::new(if game.is_practice {
        context.translate(Text::Practice)
    } else {
        deal_name(Game::Canal, game.deal(), lang)
    });
    add_wet_count(&mut description, &rules.field, context);
    description.add(Role::Count, context.translate(Text::CoinsName)).then(rules.coins);
    if let Some(outcome) = rules.outcome {
        result::describe(&mut description, outcome, game.helped, context);
    } else {
        description.add_phrase(Text::NextPiece, context).read_as(game.queue_in_words(lang));
        // This heading stands over buttons that have their own names.
        description.add_phrase(Text::Skills, context).read_as(String::new());
        bonuses::describe(&mut description, rules, context);
    }

    let has_cursor = has_cursor(Layout::new(game, context).field, context);
    let at_risk = if has_cursor { game.cells_at_risk() } else { Vec::new() };
    let (words, ink) = message(game, &at_risk, context);
    // The narrator gives the warning at every cell to which it applies, and not only at the first.
    description.add(Role::Message, words).in_ink(ink).is_announced =
        at_risk.is_empty() || game.advice.is_some();
    let marked = [rules.field.cut_off(), at_risk].concat();
    if let Some(Advice { next_move: Move::Lay(cell), .. }) = game.advice {
        let place = lang.place_from(game.cursor, cell);
        description.announce(Role::Picture, context.format(Text::TheMark, &[&place]));
    } else if !marked.is_empty() {
        let places = lang.long_list(marked.into_iter().map(|cell| lang.place(cell)).collect());
        description.add(Role::Picture, context.format(Text::MarkedCells, &[&places]));
    }
    description
}

/// Chooses the message under the field: the coach's advice, or else the state of the round.
fn message(game: &CanalScreen, at_risk: &[Cell], context: Context) -> (String, Ink) {
    let lang = context.lang;
    if let Some(Advice { next_move, reason }) = game.advice {
        let reason = match reason {
            AdviceReason::OnlySafeCell => Text::OnlySafeCell,
            AdviceReason::BuildsNoWall => Text::BuildsNoWall,
            AdviceReason::KeepsAwards => Text::KeepsAwards,
            AdviceReason::KeepsRoom => Text::KeepsRoom,
            AdviceReason::InletLast => Text::InletLast,
            AdviceReason::FitsNowhere => Text::FitsNowhere,
            AdviceReason::WorthTheCoins => Text::WorthTheCoins,
            AdviceReason::Hopeless => Text::Hopeless,
        };
        let advice = match next_move {
            Move::Lay(_) => Text::CoachLay.translate_with(lang, &[&reason.translate(lang)]),
            _ => context.format(
                Text::CoachPress,
                &[&context.key_name(action_for(next_move)), &reason.translate(lang)],
            ),
        };
        return (advice, Ink::Foam);
    }
    let (text, ink) = match game.rules.outcome {
        Some(Outcome::Won { .. }) => (Text::AllWet, Ink::Yellow),
        Some(Outcome::Lost { .. }) => (Text::StayedDry, Ink::Orange),
        None if game.offers_fill() => (Text::LostFill, Ink::Orange),
        None if game.rules.field.is_lost() => (Text::LostRestart, Ink::Orange),
        None if !at_risk.is_empty() => (Text::WouldCutOff, Ink::Orange),
        None => (Text::CanalGoal, Ink::Cream),
    };
    (context.translate(text), ink)
}
