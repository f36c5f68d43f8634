//! Writes the canal levels. Each is the first generated puzzle of about the difficulty that a table
//! asks for.

use super::Outcome;
use crate::base::grid::Size;
use crate::base::rng::{Purpose, Rng};
use crate::content::deal::Game;
use crate::content::levels::canal::written;
use crate::rules::canal::puzzle::generate::{Recipe, generate};
use crate::rules::canal::puzzle::hint::difficulty;

/// The first two levels teach the keys, and are not generated.
const FIRST_GENERATED_LEVEL: usize = 3;
/// How many puzzles are generated for one level before the tool gives up.
const MAX_TRIES: usize = 20_000;
/// For each level: its rows, columns and rocks, whether it needs a guess, and its least difficulty.
const LEVELS: [(i32, i32, usize, bool, u32); 22] = [
    (3, 3, 0, false, 9),
    (3, 4, 1, false, 11),
    (4, 4, 2, false, 14),
    (4, 4, 1, false, 17),
    (4, 4, 0, false, 21),
    (4, 5, 2, false, 25),
    (5, 5, 3, false, 29),
    (5, 5, 2, false, 34),
    (5, 5, 0, false, 39),
    (4, 4, 0, true, 45),
    (6, 6, 4, false, 51),
    (5, 5, 0, true, 58),
    (6, 6, 0, false, 65),
    (5, 6, 0, true, 74),
    (6, 6, 0, true, 84),
    (7, 7, 0, false, 95),
    (6, 6, 0, true, 108),
    (6, 7, 0, true, 122),
    (7, 7, 0, true, 138),
    (7, 7, 0, true, 158),
    (8, 8, 0, true, 185),
    (8, 8, 0, true, 230),
];

pub(super) fn run() -> Outcome {
    for ((rows, cols, rocks, needs_guess, min_difficulty), number) in
        LEVELS.into_iter().zip(FIRST_GENERATED_LEVEL..)
    {
        let mut rng = Rng::new(Purpose::Experiment, &[number as u64]);
        let recipe = Recipe { size: Size::new(rows, cols), rocks, needs_guess };
        let wanted = min_difficulty..=min_difficulty + min_difficulty / 10;
        let puzzle = (0..MAX_TRIES)
            .map(|_| generate(&mut rng, recipe))
            .find(|puzzle| wanted.contains(&difficulty(puzzle)))
            .ok_or(format!("found no puzzle for level {number}"))?;
        let name = Game::Canal.level(number as u32).ok_or("the ladder is too long")?.name;
        std::fs::write(format!("assets/canal/{name}.txt"), written(&puzzle))?;
        println!(
            "level {number}: {rows}x{cols}, {} pieces, difficulty {}",
            puzzle.par(),
            difficulty(&puzzle)
        );
    }
    Ok(())
}
