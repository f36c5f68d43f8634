//! Streaks: runs of consecutive days on each of which the player solved some daily.

use super::records::Records;
use crate::base::date::Date;
use crate::content::deal::Game;
use std::collections::BTreeSet;

/// Returns the lengths of the current streak and of the longest, in days.
///
/// A streak that ended yesterday is still current, since today's daily can yet be solved.
pub(crate) fn streaks(records: &Records, today: Date) -> (usize, usize) {
    let mut solved_days = BTreeSet::new();
    for game in Game::ALL {
        let stars = records.stars(game);
        let dates = stars.dailies.keys().chain(stars.experts.keys());
        solved_days.extend(dates.map(|date| date.number()));
    }
    let days: Vec<u32> = solved_days.range(..=today.number()).copied().collect();
    let mut current = 0;
    let mut longest = 0;
    for streak in days.chunk_by(|day, next| day + 1 == *next) {
        longest = longest.max(streak.len());
        let last_day = streak[streak.len() - 1];
        if last_day + 1 >= today.number() {
            current = streak.len();
        }
    }
    (current, longest)
}

#[test]
fn a_streak_counts_either_game_and_lasts_through_the_next_day() {
    let day = |number| Date::from_number(number).unwrap();
    let mut records = Records::default();
    for number in [1, 2, 3, 6] {
        records.maze_stars.dailies.entry(day(number)).or_default();
    }
    records.canal_stars.experts.entry(day(7)).or_default();
    assert_eq!([7, 8, 9].map(|today| streaks(&records, day(today))), [(2, 3), (2, 3), (0, 3)]);
}
