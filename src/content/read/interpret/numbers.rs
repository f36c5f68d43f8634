//! Decides whether 0 or 1 is the wall of a number grid. People use both, so each is tried, and the
//! one that makes the better maze wins. Here 1 is the wall, because it encloses one corridor:
//!
//! ```text
//! 1111111
//! 1000001
//! 1011101
//! 1000001
//! 1111111
//! ```

use super::build::Regions;
use super::symbols::SymbolMap;
use crate::base::grid::{Cell, Grid};
use crate::base::text::Text;
use crate::content::read::table::Table;
use crate::content::read::table::row::Row;
use crate::content::read::{CORRIDOR, Cause, Meaning, ReadError, ReadOptions, WALL, border_cells};

pub(super) fn symbol_map(wall: char, corridor: char) -> SymbolMap {
    Box::new(move |symbol| {
        if symbol == wall {
            return Some(WALL);
        }
        if symbol == corridor {
            return Some(CORRIDOR);
        }
        match symbol {
            'S' | '2' => Some(Meaning::Start),
            'E' | 'F' | '3' => Some(Meaning::Target(None)),
            _ => None,
        }
    })
}

/// Checks that a number grid is a full rectangle. It may hold only one 3, because several could be
/// terrain or a drawn route just as well as targets.
pub(super) fn check_grid(table: &Table, options: &ReadOptions) -> Result<(), ReadError> {
    let mut widths: Vec<usize> = table.rows.iter().map(Row::width).collect();
    widths.sort();
    let expected = widths[widths.len() / 2];
    let three_is_target = options.to.is_empty() && !options.is_wall('3');
    let mut threes = 0;
    for row in &table.rows {
        if let Some(empty) = row.cells.iter().position(|cell| cell.symbol == ' ') {
            return Err(Cause::EmptyCell.at(row.place(empty)));
        }
        let cells = row.width();
        if cells != expected {
            return Err(Cause::UnevenRow { cells, expected }.at(row.place(cells.min(expected))));
        }
        for (index, cell) in row.cells.iter().enumerate() {
            if three_is_target && cell.symbol == '3' && !cell.is_word {
                threes += 1;
                if threes > 1 {
                    return Err(Cause::TwoThrees.at(row.place(index)));
                }
            }
        }
    }
    // A single line of digits is more likely a number than a maze.
    if table.rows.len() < 2 { Err(Cause::NoMaze.into()) } else { Ok(()) }
}

/// A wall round a maze leaves at least this many cells open inside it, and this share of them.
const MIN_OPEN_INSIDE: usize = 7;
const MIN_OPEN_INSIDE_PERCENT: usize = 40;
/// One corridor holds this share of the open cells, so that a pocket or two may be cut off.
const MIN_CONNECTED_PERCENT: usize = 90;
/// Without a wall round it, a corridor must have this many cells, and this share of the grid.
const MIN_CORRIDOR_CELLS: usize = 20;
const MIN_CORRIDOR_PERCENT: usize = 45;

/// What speaks for or against one candidate for the wall.
pub(super) struct Evidence {
    /// The number of open cells.
    open: usize,
    /// The whole border is wall, but for the markers in it.
    is_sealed: bool,
    /// The border is wall but for a few gaps, and there is room for a maze inside it.
    is_walled: bool,
    /// Nearly all the open cells are joined to each other.
    is_connected: bool,
    /// There are too many open cells for them to be joined by chance.
    is_roomy: bool,
    /// The file gives both a start and a goal, by markers or by coordinates.
    has_endpoints: bool,
    /// The start and the goal are open and joined. Corners stand in for any that is missing.
    has_route: bool,
    /// The rank of the indexing under which the file's coordinates fit, or `None` if none does.
    indexing_rank: Option<usize>,
}

impl Evidence {
    pub(super) fn of(meanings: &Grid<Meaning>, indexing_rank: Option<usize>) -> Self {
        let percent = |part: usize, whole: usize| 100 * part / whole.max(1);
        let size = meanings.size();
        let regions = Regions::of(meanings);
        let open: usize = regions.areas.iter().sum();
        let largest = regions.areas.iter().copied().max().unwrap_or(0);
        let border = border_cells(size);
        let gaps: Vec<Cell> = border.iter().copied().filter(|&at| meanings[at] != WALL).collect();
        let open_inside = open - gaps.len();
        // A wall round the maze may have an entrance and an exit, or be open for a tenth of its length.
        let has_few_gaps = gaps.len() <= (border.len() / 10).max(2);
        // A gap in a corner leads nowhere but along the border, which is then hardly a wall.
        let is_corner = |gap: &Cell| {
            [0, size.rows - 1].contains(&gap.row) && [0, size.cols - 1].contains(&gap.col)
        };
        let is_door = |gap: &Cell| meanings[*gap].role().is_some() && !is_corner(gap);
        let is_connected = percent(largest, open) >= MIN_CONNECTED_PERCENT;

        let mut endpoints: Vec<Cell> =
            meanings.cells_where(|meaning| meaning.role().is_some()).collect();
        let has_endpoints = endpoints.len() > 1;
        if endpoints.is_empty() {
            endpoints.push(Cell::new(0, 0));
        }
        if !has_endpoints {
            endpoints.push(size.cell(size.area() - 1));
        }
        let first_region = regions.labels[endpoints[0]];
        let are_joined = endpoints
            .iter()
            .all(|&cell| meanings[cell] != WALL && regions.labels[cell] == first_region);
        Self {
            open,
            is_sealed: open_inside > 0 && gaps.iter().all(is_door),
            is_walled: has_few_gaps
                && (is_connected || !gaps.iter().any(is_corner))
                && open_inside >= MIN_OPEN_INSIDE
                && percent(open_inside, size.area() - border.len()) >= MIN_OPEN_INSIDE_PERCENT,
            is_connected,
            is_roomy: open >= MIN_CORRIDOR_CELLS
                && percent(open, size.area()) >= MIN_CORRIDOR_PERCENT,
            has_endpoints,
            has_route: are_joined && indexing_rank.is_some(),
            indexing_rank,
        }
    }
}

/// Returns the number that is the wall, 0 or 1, and the reason to tell the player. Returns `None`
/// if the evidence disagrees. `evidence[n]` is the evidence for n being the wall.
///
/// The border speaks first, then the corridor, and the route last. A maze need not have a route, and
/// its walls often join its ends, so a route for the other number can at most raise the question.
///
/// A size line suggests a contest's test case. Those are small and random and may have any shape,
/// so with `has_size_line` a weak sign is not enough.
pub(super) fn likelier_wall(
    evidence: &[Evidence; 2],
    has_size_line: bool,
) -> Option<(usize, Text)> {
    let only_wall_where = |test: &dyn Fn(&Evidence) -> bool| match evidence.each_ref().map(test) {
        [true, false] => Some(0),
        [false, true] => Some(1),
        _ => None,
    };
    // A route counts only under the likeliest indexing, so it never decides how the file counts.
    let best_rank = evidence.iter().filter_map(|it| it.indexing_rank).min();
    let has_route = |it: &Evidence| it.has_route && it.indexing_rank == best_rank;

    // An open field has an unbroken border too. It is mostly written in 0, with its ends unmarked.
    let has_border = |wall: &usize| {
        let it = &evidence[*wall];
        it.is_walled || (it.is_sealed && (*wall == 1 || it.has_endpoints))
    };
    if let Some(wall) = (0..2).find(has_border) {
        let it = &evidence[wall];
        let is_plain_maze = it.is_walled && (it.is_connected || (it.is_sealed && it.has_endpoints));
        let is_ring_of_ones = it.is_sealed && wall == 1 && !has_size_line;
        let is_sure = is_plain_maze || is_ring_of_ones || !has_route(&evidence[1 - wall]);
        return is_sure.then_some((wall, Text::WallByBorder));
    }

    let by_route = only_wall_where(&has_route);
    let has_corridor = |it: &Evidence| it.is_connected && it.is_roomy && it.indexing_rank.is_some();
    match only_wall_where(&has_corridor) {
        Some(wall) if by_route != Some(wall) => {
            let is_disputed = by_route.is_some() && evidence[wall].has_endpoints;
            (!is_disputed && !has_size_line).then_some((wall, Text::WallByShape))
        }
        _ => {
            // Markers fit either number, so a route through the rarer one may be a chain of walls.
            let wall = by_route?;
            let [it, rival] = [&evidence[wall], &evidence[1 - wall]];
            let fits_either = rival.has_endpoints && rival.indexing_rank == best_rank;
            (!fits_either || it.open >= rival.open).then_some((wall, Text::WallByEndpoints))
        }
    }
}
