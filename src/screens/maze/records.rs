//! The maze's table in the records.

use crate::base::text::Text;
use crate::content::deal::Game;
use crate::model::records::Records;
use crate::screens::about::{RecordRow, record_row};

/// Makes the maze's table for the records dialog.
pub(super) fn rows(records: &Records) -> Vec<RecordRow> {
    let percent = |part: u32, whole: u32| match whole {
        0 => "-".into(),
        _ => format!("{}%", 100 * u64::from(part) / u64::from(whole)),
    };
    let at_par = records.maze_at_par;
    let rounds = records.maze_rounds;
    let stars = records.stars(Game::Maze);
    vec![
        record_row(Text::Rounds, rounds),
        (Text::AtPar, [percent(at_par.alone, rounds.alone), percent(at_par.helped, rounds.helped)]),
        record_row(Text::LevelStars, stars.level_stars()),
        record_row(Text::DailiesDone, stars.dailies_done()),
    ]
}
