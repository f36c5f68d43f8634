//! The canal's table in the records.

use crate::base::text::Text;
use crate::content::deal::Game;
use crate::model::records::Records;
use crate::screens::about::{RecordRow, record_row};

/// Makes the canal's table for the records dialog.
pub(super) fn rows(records: &Records) -> Vec<RecordRow> {
    let stars = records.stars(Game::Canal);
    vec![
        record_row(Text::Rounds, records.canal_rounds),
        record_row(Text::Wins, records.canal_wins),
        record_row(Text::MostCoins, records.most_coins),
        record_row(Text::LevelStars, stars.level_stars()),
        record_row(Text::DailiesDone, stars.dailies_done()),
    ]
}
