//! The Harvest levels in `assets/harvest/`. `words.tsv` there has each one's title and insight.

use super::Level;
use crate::base::text::Lang;
use crate::content::harvest_file::read_level;
use crate::rules::harvest::field::HarvestLevel;

/// Each row has a level's name, then its title in each language, then its insight in each language.
const WORDS: &str = include_str!("../../../assets/harvest/words.tsv");

pub(crate) fn field_of(level: &Level) -> HarvestLevel {
    read_level(level.text).expect("a test reads every level")
}

pub(crate) fn title(level: &Level, lang: Lang) -> &'static str {
    words_column(level, 1 + lang as usize)
}

/// One sentence on the idea that the level turns on.
pub(crate) fn insight(level: &Level, lang: Lang) -> &'static str {
    words_column(level, 1 + Lang::ALL.len() + lang as usize)
}

fn words_column(level: &Level, column: usize) -> &'static str {
    let row = WORDS.lines().find(|row| row.split('\t').next() == Some(level.name));
    row.and_then(|row| row.split('\t').nth(column)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashSet};

    use super::*;
    use crate::base::grid::{Cell, Direction};
    use crate::base::job::run_to_end;
    use crate::content::chapters::CHAPTERS_IN_AN_ACT;
    use crate::content::deal::Game;
    use crate::rules::harvest::solve::solve;

    /// Finds par by a plain breadth-first search, as an independent check on the game's solver.
    fn fewest_steps(field: &HarvestLevel) -> Option<usize> {
        let mut seen = HashSet::from([field.start]);
        let mut layer = vec![field.start];
        let mut steps = 0;
        while !layer.iter().any(|at| field.is_finished(at)) {
            let onward =
                layer.iter().flat_map(|at| Direction::ALL.map(|way| field.try_step(at, way)));
            layer = onward.flatten().map(|step| step.after).filter(|&at| seen.insert(at)).collect();
            if layer.is_empty() {
                return None;
            }
            steps += 1;
        }
        Some(steps)
    }

    #[test]
    fn each_levels_par_is_proven() {
        for level in Game::Harvest.levels() {
            let field = field_of(level);
            let findings = run_to_end(async |meter| solve(&field, meter).await);
            let route = findings.route(&field, field.start);
            assert!(findings.is_proven(&field.start), "{}", level.name);
            assert_eq!(Some(route.len()), fewest_steps(&field), "{}", level.name);
        }
    }

    #[test]
    fn through_the_first_act_each_chapter_is_longer_and_par_never_halves() {
        let par = |level| fewest_steps(&field_of(level)).unwrap();
        let chapters = &Game::Harvest.chapters()[..CHAPTERS_IN_AN_ACT];
        let pars: Vec<Vec<usize>> =
            chapters.iter().map(|chapter| chapter.levels.iter().map(par).collect()).collect();
        assert!(pars.iter().map(|pars| pars.iter().sum::<usize>()).is_sorted(), "{pars:?}");
        assert!(pars.concat().windows(2).all(|pair| 2 * pair[1] >= pair[0]), "{pars:?}");
    }

    #[test]
    fn after_the_first_chapter_no_level_has_a_spare_piece() {
        for level in
            Game::Harvest.levels().iter().filter(|level| Game::Harvest.chapter_of(level) > 0)
        {
            for (place, piece) in level
                .text
                .match_indices(|symbol| crate::rules::canal::Piece::from_symbol(symbol).is_some())
            {
                for replacement in [".", "#"] {
                    let text =
                        [&level.text[..place], replacement, &level.text[place + piece.len()..]]
                            .concat();
                    assert_eq!(
                        fewest_steps(&read_level(&text).unwrap()),
                        None,
                        "{} with {replacement} for {piece}",
                        level.name
                    );
                }
            }
        }
    }

    /// The open cells of a level, each with a number for what it holds. The result is the same
    /// however the level is turned or mirrored.
    fn fingerprint(field: &HarvestLevel) -> BTreeSet<(Cell, u32)> {
        let content = |cell| match field.piece_at(&field.start, cell) {
            Some(piece) => piece.sides().count_ones(),
            None => field.digit_at(&field.start, cell).is_some().into(),
        };
        let cells: Vec<Cell> = field.ground.cells_where(|ground| !ground.is_plain_wall()).collect();
        let mut orientations = Vec::new();
        for is_transposed in [false, true] {
            for (down, right) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
                let moved = |cell: Cell| {
                    let cell = if is_transposed { Cell::new(cell.col, cell.row) } else { cell };
                    Cell::new(down * cell.row, right * cell.col)
                };
                let origin = cells.iter().copied().map(moved).min().unwrap();
                let relative = |cell: Cell| Cell::new(cell.row - origin.row, cell.col - origin.col);
                orientations.push(
                    cells.iter().map(|&cell| (relative(moved(cell)), content(cell))).collect(),
                );
            }
        }
        orientations.into_iter().min().unwrap()
    }

    #[test]
    fn no_two_levels_share_a_board_a_title_or_an_insight() {
        let levels = Game::Harvest.levels();
        assert_eq!(
            levels.iter().map(|level| fingerprint(&field_of(level))).collect::<BTreeSet<_>>().len(),
            levels.len()
        );
        let words = levels
            .iter()
            .flat_map(|level| Lang::ALL.map(|lang| [title(level, lang), insight(level, lang)]));
        let words: BTreeSet<&str> = words.flatten().filter(|word| !word.is_empty()).collect();
        assert_eq!(words.len(), 2 * Lang::ALL.len() * levels.len());
    }
}
