//! The words of a canal puzzle's screen: the status, the piece in hand, the message and the result.

use super::{Activity, PuzzleScreen};
use crate::base::text::{Lang, Text};
use crate::content::deal::{Deal, Game, deal_name};
use crate::content::levels::Level;
use crate::model::action::Action;
use crate::rules::canal::Plot;
use crate::rules::canal::puzzle::hint::HintReason;
use crate::rules::canal::puzzle::{Move, is_solved};
use crate::screens::field::marks::add_wet_count;
use crate::screens::play::undo::helped_advice;
use crate::screens::screen::GameScreen;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::naming::piece_name;
use crate::ui::palette::Ink;

pub(super) fn describe(game: &PuzzleScreen, context: Context) -> Description {
    let lang = context.lang;
    let mut description = Description::new(deal_name(Game::Canal, game.deal(), lang));
    description.add_figure(Text::Laid, game.pieces_laid(), context);
    description.add_par(Text::Par, Some(game.puzzle().par()), game.my_best(context), context);
    add_wet_count(&mut description, game.field(), context);
    if let Some(score) = game.score().filter(|_| game.shows_result()) {
        let figures = context.format(Text::LaidAgainst, &[&score.moves, &score.par]);
        description.add_score(game.deal(), score, figures, context);
    }
    let (text, ink) = message(game);
    description.announce(Role::Message, context.translate(text)).in_ink(ink);
    if let Some(hint) = game.hint {
        let (Move::Lay(cell, _) | Move::Lift(cell)) = hint.next_move;
        if let Move::Lay(_, piece) = hint.next_move {
            description.announce(
                Role::Picture,
                context.format(Text::ThisPiece, &[&piece_name(piece, lang)]),
            );
        }
        let place = lang.place_from(game.cursor, cell);
        description.announce(Role::Picture, context.format(Text::TheMark, &[&place]));
    }
    if !game.is_over() {
        add_hand(&mut description, game, context);
    }
    description
}

fn add_hand(description: &mut Description, game: &PuzzleScreen, context: Context) {
    description.add_phrase(Text::InHand, context).read_as(game.hand_in_words(context.lang));
    if !context.is_touch {
        let [earlier, later] =
            [Action::PreviousPiece, Action::NextPiece].map(|action| context.key_name(action));
        let reading = |label, key: &str| context.lang.labelled(&context.translate(label), key);
        let reading = context
            .lang
            .list(&[reading(Text::LaterPiece, &later), reading(Text::EarlierPiece, &earlier)]);
        description
            .add(Role::Keys, context.translate(Text::PickKeys))
            .then(earlier)
            .then(later)
            .read_as(reading);
    }
    // This heading stands over buttons that have their own names.
    description.add_phrase(Text::Tray, context).read_as(String::new());
}

impl PuzzleScreen {
    pub(super) fn hand_in_words(&self, lang: Lang) -> String {
        let held = self
            .held()
            .map_or_else(|| Text::Nothing.translate(lang), |piece| piece_name(piece, lang));
        lang.labelled(&Text::InHand.translate(lang), &held)
    }
}

/// Chooses the message under the field.
fn message(game: &PuzzleScreen) -> (Text, Ink) {
    if game.is_over() && game.attempt.helped {
        return (helped_advice(game.deal()), Ink::Foam);
    }
    let hinted = |reason| match reason {
        HintReason::WrongPiece => Text::WrongPiece,
        HintReason::Unfinished => Text::NeedsADitch,
        HintReason::OnlyPiece => Text::OnlyPiece,
        HintReason::OnlyPlace => Text::OnlyPlace,
        HintReason::Follows => Text::Follows,
        HintReason::WhatIf => Text::WhatIf,
    };
    if game.activity == Activity::Fencing {
        (Text::WhichSide, Ink::Yellow)
    } else if let Some(hint) = game.hint {
        (hinted(hint.reason), Ink::Foam)
    } else if game.score().is_some() {
        (Text::AllWet, Ink::Yellow)
    } else if is_solved(game.field()) {
        (Text::OtherPieces, Ink::Orange)
    } else if game.field().is_full() {
        (Text::NotYet, Ink::Orange)
    } else if !game.changed_since_checkpoint().is_empty() {
        (Text::SinceTheFlag, Ink::Cream)
    } else {
        (tip(game), Ink::Cream)
    }
}

/// Chooses a tip. Some deals teach a technique, and the others explain what is on their field.
fn tip(game: &PuzzleScreen) -> Text {
    match game.attempt.deal {
        Deal::Level(Level { number: 1, .. }) => return Text::TipMeet,
        Deal::Level(Level { number: 2 | 4, .. }) | Deal::Daily(_) => return Text::TipDig,
        Deal::Level(Level { number: 3, .. }) => return Text::TipCorners,
        Deal::Level(Level { number: 9, .. }) => return Text::TipMarks,
        _ => {}
    }
    let has_rocks = game.field().plots.values().contains(&Plot::Rock);
    let has_pinned_pieces = game.puzzle().par() < game.field().soil().count() as u32;
    if has_rocks {
        Text::TipRocks
    } else if has_pinned_pieces {
        Text::TipPinned
    } else {
        Text::TipPuzzle
    }
}
