//! Tests the puzzle solver against brute force, and the levels, generator and hints against the
//! solver.

use super::generate::{SIDES, SIZES, random};
use super::hint::{difficulty, hint};
use super::*;
use crate::base::grid::{Direction, Size};
use crate::base::rng::{Purpose, Rng};
use crate::content::levels::CANAL;
use crate::content::levels::canal::puzzle_of;
use crate::testing::seeded;
use proptest::prelude::*;

/// Counts the solutions by trying each piece in each cell in turn, with none of the solver's reasoning.
fn brute_force(field: &Field, tray: Tray) -> usize {
    let Some(cell) = field.empty_cells().next() else { return is_solved(field).into() };
    let mut solutions = 0;
    for piece in Piece::all().filter(|piece| tray[piece.index()] > 0) {
        let next = field.with(cell, piece);
        let agrees = |side: Direction| {
            let neighbour = cell.beside(side);
            let is_undecided = next.plots.get(neighbour) == Some(Plot::Empty);
            let is_inlet = cell == next.inlet && side == Direction::Up;
            let must_open = is_inlet || next.opens(neighbour, side.opposite());
            is_undecided || piece.opens(side) == must_open
        };
        if Direction::ALL.into_iter().all(agrees) {
            let mut rest = tray;
            rest[piece.index()] -= 1;
            solutions += brute_force(&next, rest);
        }
    }
    solutions
}

fn all_levels() -> Vec<Puzzle> {
    CANAL.iter().map(puzzle_of).collect()
}

#[test]
fn each_level_has_exactly_one_solution() {
    assert!(all_levels().len() >= 24);
    for (puzzle, number) in all_levels().iter().zip(1..) {
        assert_eq!(brute_force(&puzzle.given, puzzle.tray(&puzzle.given)), 1, "level {number}");
    }
}

#[test]
fn the_levels_start_at_three_by_three_and_get_harder() {
    assert_eq!(all_levels()[0].given.size(), Size::new(3, 3));
    let efforts: Vec<u32> = all_levels().iter().map(difficulty).collect();
    assert!(efforts.is_sorted_by(|a, b| a < b), "{efforts:?}");
}

#[test]
fn the_three_difficulties_differ_and_none_is_trivial() {
    let mean = |size: Size| {
        let puzzles: Vec<Puzzle> = (0..20).map(|seed| random(seed, size)).collect();
        assert!(puzzles.iter().all(|puzzle| 2 * puzzle.par() as usize > size.area()));
        puzzles.iter().map(difficulty).sum::<u32>() / 20
    };
    let means = SIZES.map(mean);
    assert!(means.is_sorted_by(|a, b| 4 * a < 3 * b), "{means:?}");
}

#[test]
fn every_size_can_be_made() {
    for size in SIDES.flat_map(|rows| SIDES.map(move |cols| Size::new(rows, cols))) {
        let puzzle = random(1, size);
        assert_eq!(Puzzle::new(puzzle.given.clone(), puzzle.tray(&puzzle.given)), Some(puzzle));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_solver_counts_as_brute_force_does(seed: u64, rows in 3..6, cols in 3..6, unpinned in 0..4usize) {
        let puzzle = random(seed, Size::new(rows, cols));
        let mut field = puzzle.given.clone();
        let pinned: Vec<Cell> = field.plots.cells_where(|plot| plot.piece().is_some()).collect();
        for &cell in pinned.iter().take(unpinned) {
            field.plots[cell] = Plot::Empty;
        }
        let tray = puzzle.tray(&field);
        prop_assert_eq!(deduce::solutions(&field, tray).len(), brute_force(&field, tray).min(2));
    }

    #[test]
    fn following_hints_finishes_a_puzzle_from_any_muddle(seed: u64, size in 0..3usize) {
        let puzzle = random(seed, SIZES[size]);
        let mut field = puzzle.given.clone();
        let mut rng = Rng::new(Purpose::Experiment, &[seed]);
        for _ in 0..10 {
            let cell = field.size().cell(rng.below(field.size().area()));
            puzzle.apply(&mut field, Move::Lay(cell, Piece::from_index(rng.below(Piece::COUNT))));
        }
        while let Some(hint) = hint(&puzzle, &field) {
            prop_assert!(puzzle.apply(&mut field, hint.next_move));
        }
        prop_assert!(is_solved(&field));
    }
}
