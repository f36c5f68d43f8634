//! The Harvest levels in `assets/harvest/`. `words.tsv` there has each one's title and insight.

use super::Level;
use crate::base::text::Lang;
use crate::content::harvest_file::read_level;
use crate::rules::harvest::field::Field;

const WORDS: &str = include_str!("../../../assets/harvest/words.tsv");

pub(crate) fn field_of(level: &Level) -> Field {
    read_level(level.text).expect("a test reads every level")
}

pub(crate) fn title(level: &Level, lang: Lang) -> &'static str {
    word(level, 1 + lang as usize)
}

pub(crate) fn insight(level: &Level, lang: Lang) -> &'static str {
    word(level, 1 + Lang::ALL.len() + lang as usize)
}

fn word(level: &Level, column: usize) -> &'static str {
    let row = WORDS.lines().find(|row| row.split('\t').next() == Some(level.name));
    row.and_then(|row| row.split('\t').nth(column)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashSet};

    use super::*;
    use crate::base::grid::{Cell, Direction};
    use crate::base::job::run_to_end;
    use crate::content::deal::Game;
    use crate::rules::harvest::solve::search;

    /// By the plainest search there is, apart from the game's own.
    fn fewest_steps(field: &Field) -> Option<usize> {
        let (mut seen, mut layer, mut steps) = (HashSet::from([field.start]), vec![field.start], 0);
        while !layer.iter().any(|at| field.is_finished(at)) {
            let onward =
                layer.iter().flat_map(|at| Direction::ALL.map(|way| field.try_step(at, way)));
            layer = onward.flatten().map(|step| step.after).filter(|&at| seen.insert(at)).collect();
            steps = (!layer.is_empty()).then_some(steps + 1)?;
        }
        Some(steps)
    }

    #[test]
    fn each_levels_par_is_proven() {
        for level in Game::Harvest.levels() {
            let field = field_of(level);
            let route = run_to_end(async |meter| search(&field, field.start, meter).await)
                .route(&field, field.start);
            assert_eq!(Some(route.len()), fewest_steps(&field), "{}", level.name);
        }
    }

    #[test]
    fn after_the_first_chapter_no_level_has_an_idle_piece() {
        for level in
            Game::Harvest.levels().iter().filter(|level| Game::Harvest.chapter_of(level) > 0)
        {
            for (place, piece) in level
                .text
                .match_indices(|symbol| crate::rules::canal::Piece::from_symbol(symbol).is_some())
            {
                for stand_in in [".", "#"] {
                    let text = [&level.text[..place], stand_in, &level.text[place + piece.len()..]]
                        .concat();
                    assert_eq!(
                        fewest_steps(&read_level(&text).unwrap()),
                        None,
                        "{} with {stand_in} for {piece}",
                        level.name
                    );
                }
            }
        }
    }

    /// The cells that are no wall, each with what it holds, however the level is turned or mirrored.
    fn outline(field: &Field) -> BTreeSet<(Cell, u32)> {
        let holds =
            |cell| match (field.piece_at(&field.start, cell), field.digit_at(&field.start, cell)) {
                (Some(piece), _) => piece.sides().count_ones(),
                (None, digit) => digit.is_some().into(),
            };
        let cells: Vec<Cell> = field.ground.cells_where(|ground| !ground.is_plain_wall()).collect();
        let image = |[swaps, down, right]: [i32; 3]| {
            let turned = |cell: Cell| {
                if swaps == 1 {
                    Cell::new(down * cell.col, right * cell.row)
                } else {
                    Cell::new(down * cell.row, right * cell.col)
                }
            };
            let first = cells.iter().copied().map(turned).min().unwrap();
            cells
                .iter()
                .map(|&cell| {
                    (
                        Cell::new(turned(cell).row - first.row, turned(cell).col - first.col),
                        holds(cell),
                    )
                })
                .collect()
        };
        (0..8).map(|bits| image([bits & 1, 1 - (bits & 2), 1 - (bits & 4) / 2])).min().unwrap()
    }

    #[test]
    fn no_two_levels_share_a_board_a_title_or_an_insight() {
        let levels = Game::Harvest.levels();
        assert_eq!(
            levels.iter().map(|level| outline(&field_of(level))).collect::<BTreeSet<_>>().len(),
            levels.len()
        );
        let words = levels
            .iter()
            .flat_map(|level| Lang::ALL.map(|lang| [title(level, lang), insight(level, lang)]));
        let words: BTreeSet<&str> = words.flatten().filter(|word| !word.is_empty()).collect();
        assert_eq!(words.len(), 2 * Lang::ALL.len() * levels.len());
    }
}
