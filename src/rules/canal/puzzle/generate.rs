//! Generator 1: lays a solved field, then lifts pieces for as long as one solution remains.
//!
//! `tests/seeds.txt` freezes what it makes. A better generator must take a new number.

use super::Puzzle;
use super::deduce::{is_soon_proven, needs_no_guess};
use crate::base::date::Date;
use crate::base::grid::{Cell, Direction, Grid, Size, flood};
use crate::base::rng::{Purpose, Rng};
use crate::rules::canal::{Field, Piece, Plot};
use std::ops::RangeInclusive;

pub(crate) const SIDES: RangeInclusive<i32> = 3..=8;
/// Easy, medium and hard.
pub(crate) const SIZES: [Size; 3] = [Size::new(5, 5), Size::new(6, 6), Size::new(7, 7)];

/// More would be too much to ask of a player, and would take long to make.
const MAX_GUESSES: usize = 24;

#[derive(Clone, Copy)]
pub(crate) struct Recipe {
    pub(crate) size: Size,
    pub(crate) rocks: usize,
    /// Whether it must take a what-if, or must not.
    pub(crate) needs_guess: bool,
}

impl Recipe {
    /// Small fields are easy and have rocks; large ones are hard.
    fn for_size(size: Size) -> Self {
        let rocks = if size.area() <= SIZES[0].area() { size.area() / 12 } else { 0 };
        Self { size, rocks, needs_guess: size.area() > SIZES[1].area() }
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

/// Tries until a field suits the recipe and leaves most of its cells to the player.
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

/// Opens every inner side, then closes some while all stays joined and each cell keeps two.
/// `None` if the rocks fell so that this cannot be done.
fn solved_field(rng: &mut Rng, recipe: Recipe) -> Option<Field> {
    let size = recipe.size;
    let inlet = Cell::new(0, rng.below(size.cols as usize) as i32);
    let mut field = Field::empty(size, inlet);
    let mut cells: Vec<Cell> = size.cells().filter(|&cell| cell != inlet).collect();
    rng.shuffle(&mut cells);
    for &cell in cells.iter().take(recipe.rocks) {
        field.plots[cell] = Plot::Rock;
    }

    let joins = |cell: Cell, side| {
        [cell, cell.beside(side)].iter().all(|&end| field.plots.get(end) == Some(Plot::Empty))
    };
    let mut sides = Grid::from_fn(size, |cell| {
        Direction::ALL.into_iter().filter(|&side| joins(cell, side)).map(Direction::bit).sum::<u8>()
    });
    sides[inlet] |= Direction::Up.bit();
    let soil: Vec<Cell> = field.soil().collect();
    let is_sound = |sides: &Grid<u8>| {
        let water = flood(size, inlet, |cell, side| {
            (sides[cell] & side.bit() != 0).then(|| cell.beside(side))
        });
        soil.iter().all(|&cell| water[cell].is_some() && sides[cell].count_ones() >= 2)
    };
    if !is_sound(&sides) {
        return None;
    }

    let links = soil.iter().flat_map(|&cell| [(cell, Direction::Down), (cell, Direction::Right)]);
    let mut links: Vec<_> = links.filter(|&(cell, side)| joins(cell, side)).collect();
    rng.shuffle(&mut links);
    for (cell, side) in links {
        let mut closed = sides.clone();
        closed[cell] &= !side.bit();
        closed[cell.beside(side)] &= !side.opposite().bit();
        if rng.chance(7, 10) && is_sound(&closed) {
            sides = closed;
        }
    }
    for cell in soil {
        field.plots[cell] = Plot::Canal(Piece::with_sides(sides[cell])?);
    }
    Some(field)
}

fn lift_pieces(rng: &mut Rng, solution: Field, may_need_guess: bool) -> Puzzle {
    let mut cells: Vec<Cell> = solution.soil().collect();
    rng.shuffle(&mut cells);
    let mut puzzle = Puzzle { given: solution.clone(), solution };
    for cell in cells {
        let mut given = puzzle.given.clone();
        given.plots[cell] = Plot::Empty;
        let tray = puzzle.tray(&given);
        let is_fair = if may_need_guess {
            is_soon_proven(&given, tray, MAX_GUESSES)
        } else {
            needs_no_guess(&given, tray)
        };
        if is_fair {
            puzzle.given = given;
        }
    }
    puzzle
}
