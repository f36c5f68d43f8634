//! Fills in the open cells of a sketch, by changing a cell or two at a time and keeping what is no worse.

use super::file_text;
use super::grade::Grade;
use super::graph::{Graph, START};
use super::level_of;
use super::moves::MoveKinds;
use super::plans::Fate;
use crate::base::grid::{Cell, Grid};
use crate::base::rng::{Purpose, Rng};
use crate::content::harvest_file::{FIRST_LINE, read_level};

/// The symbol of a cell that the search may fill.
const OPEN: char = '?';
/// A candidate with more positions than this is dropped, which keeps each try short.
const MAX_POSITIONS: usize = 20_000;
/// The search starts afresh after this many tries without a better level.
const PATIENCE: usize = 1500;
/// More spells than this are only more work, and earn nothing.
const MOST_SPELLS: usize = 7;
/// Each step up to this par earns a point, and each step beyond it costs one.
const BEST_PAR: usize = 30;

pub(super) struct Sketch {
    symbols: Grid<char>,
    open: Vec<Cell>,
    /// The symbols that are each put on one open cell. The other open cells become floor or wall.
    extras: Vec<char>,
    needs: MoveKinds,
}

/// How near a candidate is to what the sketch asks for. A later variant is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    TooLarge,
    /// It cannot be finished, but so many of its digits can be ripened.
    Unfinishable(usize),
    /// It can be finished, but needs only so many of the wanted kinds of move.
    Lacking(usize),
    /// It needs them all, and has this score.
    Fitting(i32),
}

impl Sketch {
    pub(super) fn new(text: &str, extras: &str, needs: MoveKinds) -> Result<Self, String> {
        let rows = text
            .trim_start()
            .strip_prefix(FIRST_LINE)
            .ok_or(format!("a sketch begins with `{FIRST_LINE}`"))?;
        let rows: Vec<Vec<char>> =
            rows.split_whitespace().map(|row| row.chars().collect()).collect();
        let symbols = Grid::from_rows(&rows).ok_or("a sketch needs rows of one length")?;
        let open: Vec<Cell> = symbols.cells_where(|symbol| symbol == OPEN).collect();
        let extras: Vec<char> = extras.chars().collect();
        let least_open = extras.len().max(1);
        if open.len() < least_open {
            return Err(format!("the sketch needs at least {least_open} `{OPEN}`"));
        }
        let sketch = Self { symbols, open, extras, needs };
        // Every filling has the same symbols but for floor and wall, so one shows any fault in them.
        let filled = sketch.fill(&mut Rng::new(Purpose::Experiment, &[]));
        read_level(&file_text(&filled))
            .map_err(|error| format!("the sketch is not a level: {}", error.cli_message()))?;
        Ok(sketch)
    }

    /// The best level found that needs all the wanted kinds of move.
    pub(super) fn search(&self, seed: u64, tries: usize) -> Option<Grid<char>> {
        let mut rng = Rng::new(Purpose::Experiment, &[seed]);
        let mut current = self.fill(&mut rng);
        let mut current_merit = Merit::TooLarge;
        let mut best = current.clone();
        let mut best_merit = Merit::TooLarge;
        let mut tries_in_vain = 0;
        for _ in 0..tries {
            if tries_in_vain == PATIENCE {
                current = self.fill(&mut rng);
                current_merit = Merit::TooLarge;
                tries_in_vain = 0;
            }
            let mut candidate = current.clone();
            for _ in 0..1 + rng.below(2) {
                self.change(&mut candidate, &mut rng);
            }
            let merit = self.merit(&candidate);
            tries_in_vain = if merit > current_merit { 0 } else { tries_in_vain + 1 };
            if merit > best_merit {
                best = candidate.clone();
                best_merit = merit;
            }
            if merit >= current_merit {
                current = candidate;
                current_merit = merit;
            }
        }
        matches!(best_merit, Merit::Fitting(_)).then_some(best)
    }

    fn fill(&self, rng: &mut Rng) -> Grid<char> {
        let mut symbols = self.symbols.clone();
        let mut cells = self.open.clone();
        rng.shuffle(&mut cells);
        for (index, cell) in cells.into_iter().enumerate() {
            let plain = if rng.chance(1, 4) { '#' } else { '.' };
            symbols[cell] = self.extras.get(index).copied().unwrap_or(plain);
        }
        symbols
    }

    /// Turns floor into wall or back, or exchanges two open cells.
    fn change(&self, symbols: &mut Grid<char>, rng: &mut Rng) {
        let cell = rng.pick(&self.open);
        match symbols[cell] {
            '.' if rng.chance(2, 3) => symbols[cell] = '#',
            '#' if rng.chance(2, 3) => symbols[cell] = '.',
            symbol => {
                let other = rng.pick(&self.open);
                symbols[cell] = symbols[other];
                symbols[other] = symbol;
            }
        }
    }

    fn merit(&self, symbols: &Grid<char>) -> Merit {
        let graph = level_of(symbols).and_then(|field| Graph::explore(field, MAX_POSITIONS));
        let Some(graph) = graph else { return Merit::TooLarge };
        if graph.finish(START, MoveKinds::NONE).is_none() {
            let can_ripen = |&digit: &usize| graph.positions.iter().any(|at| at.is_ripe(digit));
            return Merit::Unfinishable((0..graph.field.digits.len()).filter(can_ripen).count());
        }
        let needs = graph.needs(self.needs);
        if needs != self.needs {
            return Merit::Lacking(needs.names().len());
        }
        Grade::of_graph(symbols, &graph, MAX_POSITIONS)
            .map_or(Merit::TooLarge, |grade| Merit::Fitting(score(&grade)))
    }
}

fn score(grade: &Grade) -> i32 {
    let traps = grade.plans.iter().filter(|(_, fate)| matches!(fate, Fate::Loses(_))).count();
    let idle = grade.idle_pieces.len() + grade.idle_tiles.len();
    let reward = 10 * grade.spells.min(MOST_SPELLS) + 20 * traps;
    let cost = 40 * idle + grade.route.len().abs_diff(BEST_PAR);
    reward as i32 - cost as i32
}
