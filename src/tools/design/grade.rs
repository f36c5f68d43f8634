//! Measures a level: how deep it is, what it needs, and what it could do without.

use super::graph::{Graph, START};
use super::level_of;
use super::moves::MoveKinds;
use super::plans::{Fate, fates};
use crate::base::grid::{Cell, Direction, Grid};
use crate::rules::harvest::field::{Ground, HarvestLevel};

pub(super) struct Grade {
    pub(super) route: Vec<Direction>,
    pub(super) spells: usize,
    pub(super) positions: usize,
    pub(super) needs: MoveKinds,
    /// The pieces without which the level can still be finished.
    pub(super) idle_pieces: Vec<Cell>,
    /// The wheels, weeds and gates that floor or wall could replace with no change to par.
    pub(super) idle_tiles: Vec<Cell>,
    pub(super) plans: Vec<(&'static str, Fate)>,
}

impl Grade {
    /// The error says why the level has no grade.
    pub(super) fn of(symbols: &Grid<char>, max_positions: usize) -> Result<Self, &'static str> {
        let field = level_of(symbols).ok_or("not a level")?;
        let graph = Graph::explore(field, max_positions).ok_or("too many positions")?;
        Self::of_graph(symbols, &graph, max_positions).ok_or("cannot be finished")
    }

    /// Returns `None` if the level cannot be finished.
    pub(super) fn of_graph(
        symbols: &Grid<char>,
        graph: &Graph,
        max_positions: usize,
    ) -> Option<Self> {
        let route = graph.finish(START, MoveKinds::NONE)?;
        let par = Some(route.len());
        let mut idle_pieces = Vec::new();
        let mut idle_tiles = Vec::new();
        for cell in symbols.size().cells() {
            let par_as = |symbol| par_with(symbols, cell, symbol, max_positions);
            match graph.field.ground(cell) {
                Ground::Floor if has_loose_piece(&graph.field, cell) => {
                    idle_pieces.extend(par_as('.').map(|_| cell))
                }
                Ground::Stone(_) => idle_pieces.extend(par_as('#').map(|_| cell)),
                Ground::Wheel | Ground::Weed | Ground::Gate => {
                    if par_as('.') == par || par_as('#') == par {
                        idle_tiles.push(cell);
                    }
                }
                Ground::Floor | Ground::Wall | Ground::Inlet(_) => {}
            }
        }
        Some(Self {
            route,
            spells: graph.spells()?,
            positions: graph.positions.len(),
            needs: graph.needs(MoveKinds::ALL),
            idle_pieces,
            idle_tiles,
            plans: fates(symbols, graph, max_positions),
        })
    }

    /// The cells of floor of which any one could be wall with no change to par. This solves the
    /// level once for each cell, so it is left out of the grade that a search asks for.
    pub(super) fn idle_floor(&self, symbols: &Grid<char>, max_positions: usize) -> Vec<Cell> {
        let floor = symbols.cells_where(|symbol| symbol == '.');
        floor
            .filter(|&cell| par_with(symbols, cell, '#', max_positions) == Some(self.route.len()))
            .collect()
    }

    pub(super) fn report(&self, symbols: &Grid<char>, max_positions: usize) -> String {
        let mut lines = vec![
            ("par", self.route.len().to_string()),
            ("route", self.route.iter().map(|way| way.letter()).collect()),
            ("spells", self.spells.to_string()),
            ("positions", self.positions.to_string()),
            ("needs", self.needs.names().join(", ")),
            ("idle pieces", list_of(&self.idle_pieces)),
            ("idle tiles", list_of(&self.idle_tiles)),
            ("idle floor", list_of(&self.idle_floor(symbols, max_positions))),
        ];
        lines.extend(self.plans.iter().map(|(name, fate)| ("plan", format!("{name}: {fate}"))));
        let mut report = String::new();
        for (label, value) in lines {
            let value = if value.is_empty() { "none" } else { &value };
            report += &format!("  {label:12} {value}\n");
        }
        report
    }
}

fn has_loose_piece(field: &HarvestLevel, cell: Cell) -> bool {
    field.start.loose_at(cell).is_some()
}

/// The level's par with one cell changed, or `None` if it then has none that can be found.
fn par_with(symbols: &Grid<char>, cell: Cell, symbol: char, max_positions: usize) -> Option<usize> {
    let mut changed = symbols.clone();
    changed[cell] = symbol;
    let graph = Graph::explore(level_of(&changed)?, max_positions)?;
    Some(graph.finish(START, MoveKinds::NONE)?.len())
}

fn list_of(cells: &[Cell]) -> String {
    let names: Vec<String> =
        cells.iter().map(|cell| format!("{},{}", cell.row, cell.col)).collect();
    names.join(" ")
}
