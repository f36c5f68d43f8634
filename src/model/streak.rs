//! Runs of days on which some daily is solved.

use super::records::Records;
use crate::base::date::Date;
use crate::content::deal::Game;
use std::collections::BTreeSet;

/// The run that ends today or, while today is open, yesterday; and the longest.
pub(crate) fn streaks(records: &Records, today: Date) -> (usize, usize) {
    let all = Game::ALL.into_iter().map(|game| records.stars(game));
    let days: BTreeSet<u32> = all
        .flat_map(|stars| stars.dailies.keys().chain(stars.experts.keys()))
        .map(|date| date.number())
        .collect();
    let days: Vec<u32> = days.range(..=today.number()).copied().collect();
    let runs = || days.chunk_by(|day, next| day + 1 == *next);
    let current = runs().next_back().filter(|run| run[run.len() - 1] + 1 >= today.number());
    (current.map_or(0, <[u32]>::len), runs().map(<[u32]>::len).max().unwrap_or(0))
}

#[test]
fn a_streak_counts_either_game_and_lasts_through_the_next_day() {
    let (day, mut records) = (|number| Date::from_number(number).unwrap(), Records::default());
    for number in [1, 2, 3, 6] {
        records.maze_stars.dailies.entry(day(number)).or_default();
    }
    records.canal_stars.experts.entry(day(7)).or_default();
    assert_eq!([7, 8, 9].map(|today| streaks(&records, day(today))), [(2, 3), (2, 3), (0, 3)]);
}
