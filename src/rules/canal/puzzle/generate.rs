//! Generator 1 for canal puzzles. It lays out a solved field, and then lifts pieces into the tray
//! for as long as the solution stays unique.
//!
//! `tests/seeds.txt` freezes what it makes. A better generator must take a new number.

use super::Puzzle;
use super::deduce::{is_unique_within, needs_no_guess};
use crate::base::date::Date;
use crate::base::grid::{Cell, Direction, Grid, Size, bfs_distances};
use crate::base::rng::{Purpose, Rng};
use crate::rules::canal::{Field, Piece, Plot};
use std::ops::RangeInclusive;

/// How many rows or columns a random puzzle may have.
pub(crate) const SIDES: RangeInclusive<i32> = 3..=8;
/// The sizes on the menu: easy, medium and hard.
pub(crate) const SIZES: [Size; 3] = [Size::new(5, 5), Size::new(6, 6), Size::new(7, 7)];

/// The most guesses that the solver may need to prove a puzzle's solution unique. More would be
/// too much to ask of a player, and such puzzles would take long to generate.
const MAX_GUESSES: usize = 24;
/// An easy puzzle has one rock for this many cells.
const CELLS_PER_ROCK: usize = 12;

/// What kind of puzzle to generate.
#[derive(Clone, Copy)]
pub(crate) struct Recipe {
    pub(crate) size: Size,
    pub(crate) rocks: usize,
    /// If true, the puzzle must need a guess at some point. If false, it must need none.
    pub(crate) needs_guess: bool,
}

impl Recipe {
    /// Small fields are easy and have rocks; large ones are hard.
    fn for_size(size: Size) -> Self {
        let [easy, medium, _] = SIZES;
        let rocks = if size.area() <= easy.area() { size.area() / CELLS_PER_ROCK } else { 0 };
        Self { size, rocks, needs_guess: size.area() > medium.area() }
    }
}

pub(crate) fn random(seed: u64, size: Size) -> Puzzle {
    generate(
        &mut Rng::new(Purpose::Puzzle, &[seed, size.rows as u64, size.cols as u64]),
        Recipe::for_size(size),
    )
}

pub(crate) fn daily(date: Date) -> Puzzle {
    generate(
        &mut Rng::new(Purpose::DailyPuzzle, &[date.number().into()]),
        Recipe::for_size(SIZES[1]),
    )
}

pub(crate) fn expert_daily(date: Date) -> Puzzle {
    let recipe = Recipe { size: SIZES[1], rocks: 1, needs_guess: true };
    generate(&mut Rng::new(Purpose::ExpertPuzzle, &[date.number().into()]), recipe)
}

/// Makes puzzles until one suits the recipe and leaves more than half of its cells to the player.
pub(crate) fn generate(rng: &mut Rng, recipe: Recipe) -> Puzzle {
    loop {
        let Some(solution) = solved_field(rng, recipe) else { continue };
        let puzzle = lift_pieces(rng, solution, recipe.needs_guess);
        let takes_guess = !needs_no_guess(&puzzle.given, puzzle.tray(&puzzle.given));
        if takes_guess == recipe.needs_guess && 2 * puzzle.par() as usize > recipe.size.area() {
            return puzzle;
        }
    }
}

/// Lays out a random solved field. It opens every side between two cells of soil, and then closes
/// some at random, as long as the layout stays valid. Returns `None` if the rocks fell so that no
/// layout is valid.
fn solved_field(rng: &mut Rng, recipe: Recipe) -> Option<Field> {
    let size = recipe.size;
    let inlet = Cell::new(0, rng.below(size.cols as usize) as i32);
    let mut field = Field::empty(size, inlet);
    let mut cells: Vec<Cell> = size.cells().filter(|&cell| cell != inlet).collect();
    rng.shuffle(&mut cells);
    for &cell in cells.iter().take(recipe.rocks) {
        field.plots[cell] = Plot::Rock;
    }

    let joins_soil = |cell: Cell, side| {
        [cell, cell.beside(side)].iter().all(|&end| field.plots.get(end) == Some(Plot::Empty))
    };
    let mut open_sides = Grid::from_fn(size, |cell| {
        Direction::ALL
            .into_iter()
            .filter(|&side| joins_soil(cell, side))
            .map(Direction::bit)
            .sum::<u8>()
    });
    open_sides[inlet] |= Direction::Up.bit();
    let soil: Vec<Cell> = field.soil().collect();
    // Water must reach all the soil, and no piece has fewer than two openings.
    let is_valid = |open_sides: &Grid<u8>| {
        let water = bfs_distances(size, inlet, |cell, side| {
            (open_sides[cell] & side.bit() != 0).then(|| cell.beside(side))
        });
        soil.iter().all(|&cell| water[cell].is_some() && open_sides[cell].count_ones() >= 2)
    };
    if !is_valid(&open_sides) {
        return None;
    }

    let links = soil.iter().flat_map(|&cell| [(cell, Direction::Down), (cell, Direction::Right)]);
    let mut links: Vec<_> = links.filter(|&(cell, side)| joins_soil(cell, side)).collect();
    rng.shuffle(&mut links);
    for (cell, side) in links {
        let mut closed = open_sides.clone();
        closed[cell] &= !side.bit();
        closed[cell.beside(side)] &= !side.opposite().bit();
        if rng.chance(7, 10) && is_valid(&closed) {
            open_sides = closed;
        }
    }
    for cell in soil {
        field.plots[cell] = Plot::Canal(Piece::with_sides(open_sides[cell])?);
    }
    Some(field)
}

/// Makes a puzzle from its solution. Each piece in turn, in random order, goes to the tray unless
/// that would make the puzzle ambiguous or too hard.
fn lift_pieces(rng: &mut Rng, solution: Field, may_need_guess: bool) -> Puzzle {
    let mut cells: Vec<Cell> = solution.soil().collect();
    rng.shuffle(&mut cells);
    let mut puzzle = Puzzle { given: solution.clone(), solution };
    for cell in cells {
        let mut given = puzzle.given.clone();
        given.plots[cell] = Plot::Empty;
        let tray = puzzle.tray(&given);
        let is_fair = if may_need_guess {
            is_unique_within(&given, tray, MAX_GUESSES)
        } else {
            needs_no_guess(&given, tray)
        };
        if is_fair {
            puzzle.given = given;
        }
    }
    puzzle
}
