//! How the water runs from field to field of Harvest's valley, and so which levels it opens.
//!
//! A field is a level, known here by its index in the order of play. In each chapter the river
//! forks into two arms, which take the fields in turn, and then it joins again.

use std::ops::Range;

pub(crate) const FIELDS_IN_A_CHAPTER: usize = 6;
const ARMS: usize = 2;

/// The fields whose water runs straight on to a field. The first two get theirs from the spring.
pub(crate) fn feeders(field: usize) -> Range<usize> {
    let first_of_chapter = field - field % FIELDS_IN_A_CHAPTER;
    if field < first_of_chapter + ARMS {
        first_of_chapter.saturating_sub(ARMS)..first_of_chapter
    } else {
        field - ARMS..field - ARMS + 1
    }
}

/// Whether water has come as far as a field. `solved` tells of each field whether it is solved.
///
/// A level may be solved out of turn, by its code or in a save from another order of play. The
/// water has then come that far too, through all that lies upstream.
pub(crate) fn is_watered(field: usize, solved: &[bool]) -> bool {
    let is_downstream = |other: usize| {
        other % ARMS == field % ARMS || other / FIELDS_IN_A_CHAPTER > field / FIELDS_IN_A_CHAPTER
    };
    field < ARMS
        || feeders(field).any(|feeder| solved[feeder])
        || (field..solved.len()).any(|other| solved[other] && is_downstream(other))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::deal::Game;

    fn watered(solved_fields: &[usize]) -> Vec<usize> {
        let solved: Vec<bool> = (0..18).map(|field| solved_fields.contains(&field)).collect();
        (0..18).filter(|&field| is_watered(field, &solved)).collect()
    }

    #[test]
    fn water_runs_down_each_arm_and_on_from_either() {
        assert_eq!(watered(&[]), [0, 1]);
        assert_eq!(watered(&[1]), [0, 1, 3]);
        assert_eq!(watered(&[0, 2, 4]), [0, 1, 2, 4, 6, 7]);
        assert_eq!(watered(&[8]), [0, 1, 2, 3, 4, 5, 6, 8, 10]);
    }

    #[test]
    fn no_single_level_blocks_the_way_to_any_other() {
        for too_hard in 0..18 {
            let mut solved = Vec::new();
            for _ in 0..18 {
                solved = watered(&solved);
                solved.retain(|&field| field != too_hard);
            }
            // Only in the last chapter is there nothing downstream to lead the water round.
            let reached = if too_hard < 12 { 17 } else { 15 };
            assert!(solved.len() >= reached, "{too_hard}: {solved:?}");
        }
    }

    #[test]
    fn every_chapter_has_as_many_levels_as_the_map_has_room_for() {
        let chapters = Game::Harvest.chapters();
        assert!(chapters.iter().all(|chapter| chapter.levels.len() == FIELDS_IN_A_CHAPTER));
    }
}
