//! The words for what is shown as a picture: a piece, a row of stars, and the whole of a button.

use super::button::{Button, Look};
use crate::base::text::{Lang, Text};
use crate::model::counts::HelpSplit;
use crate::rules::canal::Piece;

/// A piece's kind alone, as in "bend".
pub(crate) fn piece_kind(piece: Piece, lang: Lang) -> String {
    let is_straight = piece.clockwise().clockwise() == piece;
    let kind = match piece.sides().count_ones() {
        1 => Text::Cart,
        2 if is_straight => Text::Straight,
        2 => Text::Bend,
        3 => Text::Tee,
        _ => Text::Cross,
    };
    kind.translate(lang)
}

/// As in "open up and left".
pub(crate) fn openings(piece: Piece, lang: Lang) -> String {
    match piece.pours() {
        Some(way) => Text::Pouring.translate_with(lang, &[&lang.way(way)]),
        None if piece == Piece::CROSS => Text::OpenAllRound.translate(lang),
        None => Text::OpenTo.translate_with(lang, &[&lang.ways(piece.sides())]),
    }
}

/// A piece that is not on a board, as in "bend, open up and left".
pub(crate) fn piece_name(piece: Piece, lang: Lang) -> String {
    lang.list(&[piece_kind(piece, lang), openings(piece, lang)])
}

/// A piece on a board, as in "dry stone bend, open up and left".
pub(crate) fn laid_piece_name(piece: Piece, is_wet: bool, is_stone: bool, lang: Lang) -> String {
    let mut kind = piece_kind(piece, lang);
    if is_stone {
        kind = Text::StonePiece.translate_with(lang, &[&kind]);
    }
    let water = if is_wet { Text::WetPiece } else { Text::DryPiece };
    lang.list(&[water.translate_with(lang, &[&kind]), openings(piece, lang)])
}

/// A kind of piece with how many the tray has left. The count is negative if too many were dug.
pub(crate) fn tray_entry(piece: Piece, count: i8, lang: Lang) -> String {
    let words = if count < 0 { Text::TooMany } else { Text::SoManyLeft };
    Text::Aside.translate_with(
        lang,
        &[&piece_name(piece, lang), &words.translate_with(lang, &[&count.abs()])],
    )
}

/// The best stars of a deal, as in "2 of 3 stars, with hints".
pub(crate) fn stars_name(stars: HelpSplit, lang: Lang) -> String {
    if stars.best() == 0 {
        return Text::NotSolved.translate(lang);
    }
    let helped =
        if stars.helped > stars.alone { Text::Helped.translate(lang) } else { String::new() };
    lang.list(&[Text::StarsOf.translate_with(lang, &[&stars.best()]), helped])
}

/// How far the player has come with a daily or a level.
pub(crate) fn deal_state(stars: HelpSplit, is_begun: bool, lang: Lang) -> String {
    if is_begun && stars.best() == 0 {
        Text::Begun.translate(lang)
    } else {
        stars_name(stars, lang)
    }
}

impl Button {
    /// Its full name, and whether it is on, for a listener who is not told its state apart.
    pub(crate) fn name_and_state(&self, lang: Lang) -> String {
        match self.is_on {
            Some(is_on) => lang.labelled(
                &self.full_name(lang),
                &if is_on { Text::On } else { Text::Off }.translate(lang),
            ),
            None => self.full_name(lang),
        }
    }

    /// What a screen reader calls it: its label, and all that its look adds to that.
    pub(crate) fn full_name(&self, lang: Lang) -> String {
        let name = self.name.as_deref().unwrap_or(&self.label).trim().trim_end_matches([',', '，']);
        let detail = match &self.look {
            // A switch's value is told as its state.
            Look::Row(_) if self.is_on.is_some() && self.name.is_some() => None,
            Look::Row(value) | Look::Captioned(value) => {
                Some(value.clone()).filter(|value| !["", "..."].contains(&value.as_str()))
            }
            &Look::Day(stars, is_begun) => {
                self.is_enabled.then(|| deal_state(stars, is_begun, lang))
            }
            &Look::Starred(stars) => Some(stars_name(stars, lang)),
            Look::Priced(price) => Some(Text::Coins.translate_with(lang, &[price])),
            &Look::Piece(piece, count) => return tray_entry(piece, count, lang),
            Look::Plain | Look::Stacked | Look::Link | Look::Card => None,
        };
        detail.map_or_else(|| name.into(), |detail| lang.labelled(name, &detail))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_pieces_have_one_name() {
        for lang in Lang::ALL {
            let pieces = Piece::all().chain(Piece::CARTS);
            let names: std::collections::BTreeSet<_> =
                pieces.map(|piece| piece_name(piece, lang)).collect();
            assert_eq!(names.len(), Piece::COUNT + Piece::CARTS.len());
        }
        let name = laid_piece_name(Piece::HORIZONTAL, false, true, Lang::En);
        assert_eq!(name, "dry stone straight, open left and right");
    }
}
