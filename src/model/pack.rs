//! Several levels that came in one file or one paste. Their stars are kept by their boards, like
//! those of the player's own levels.

use super::counts::HelpSplit;
use super::records::Records;
use crate::base::text::Lang;
use crate::content::code::{CodeContent, Parcel};
use crate::content::deal::{Deal, Game, deal_name, round_name};
use crate::content::fingerprint;

pub(crate) struct Pack {
    /// The name of its file.
    pub(crate) name: Option<String>,
    pub(crate) levels: Vec<Parcel>,
    /// Each level's game, its deal, and the fingerprint of its board if that deal is a file.
    boards: Vec<(Game, Deal, u32)>,
}

impl Pack {
    pub(crate) fn new(name: Option<String>, levels: Vec<Parcel>) -> Self {
        let board = |level: &Parcel| match level.content {
            CodeContent::Deal(game, deal) => (game, deal, 0),
            CodeContent::Level(ref draft) => {
                (draft.game(), Deal::File(None), fingerprint::of_board(&draft.board()))
            }
        };
        Self { name, boards: levels.iter().map(board).collect(), levels }
    }

    pub(crate) fn stars(&self, place: usize, records: &Records) -> HelpSplit {
        match self.boards[place] {
            (game, Deal::File(_), board) => {
                records.stars(game).own.get(&board).copied().unwrap_or_default()
            }
            (game, deal, _) => records.stars(game).of(deal),
        }
    }

    /// The place of the level on which the round of a name is played.
    pub(crate) fn place_of(&self, name: &str) -> Option<usize> {
        self.boards.iter().position(|&(game, deal, board)| round_name(game, deal, board) == name)
    }

    /// A level's name, and its author if it has one.
    pub(crate) fn caption(&self, place: usize, lang: Lang) -> String {
        let (game, deal, _) = self.boards[place];
        let credit = &self.levels[place].credit;
        let name = credit.name.clone().unwrap_or_else(|| deal_name(game, deal, lang));
        [name].into_iter().chain(credit.author.clone()).collect::<Vec<_>>().join(" · ")
    }
}
