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

/// How much a candidate looks like a maze, wherever its start and its goal are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Unremarkable,
    /// It has a wall round it, but is so small or so broken up that this may be chance.
    Enclosed,
    /// Its open cells form one large corridor, though it need not have a wall round it.
    OneCorridor,
    /// It has a wall round it, and one large corridor with at most a pocket or two cut off.
    WalledMaze,
}

impl Shape {
    /// `gaps` is the number of open cells on the border, which has `border_length` cells.
    fn of(regions: &Regions, area: usize, border_length: usize, gaps: usize) -> Self {
        const MIN_WALLED_CONNECTED_PERCENT: usize = 90;
        const MIN_WALLED_OPEN_CELLS: usize = 7;
        const MIN_WALLED_OPEN_PERCENT: usize = 40;
        const MIN_ENCLOSED_OPEN_PERCENT: usize = 30;
        const MIN_CORRIDOR_CELLS: usize = 20;
        const MIN_CORRIDOR_PERCENT: usize = 45;

        let percent = |part: usize, whole: usize| 100 * part / whole.max(1);
        let open: usize = regions.areas.iter().sum();
        let open_inside = open - gaps;
        let open_inside_percent = percent(open_inside, area - border_length);
        let connected_percent = percent(regions.areas.iter().copied().max().unwrap_or(0), open);
        let is_connected = connected_percent == 100;
        // A wall round the maze may have an entrance and an exit, or be open for a tenth of its length.
        let has_outer_wall = gaps <= (border_length / 10).max(2);
        if has_outer_wall
            && connected_percent >= MIN_WALLED_CONNECTED_PERCENT
            && open_inside >= MIN_WALLED_OPEN_CELLS
            && open_inside_percent >= MIN_WALLED_OPEN_PERCENT
        {
            Self::WalledMaze
        } else if has_outer_wall
            && open > 1
            && open_inside_percent >= MIN_ENCLOSED_OPEN_PERCENT
            && (gaps == 0 || is_connected)
        {
            Self::Enclosed
        } else if is_connected
            && open >= MIN_CORRIDOR_CELLS
            && percent(open, area) >= MIN_CORRIDOR_PERCENT
        {
            Self::OneCorridor
        } else {
            Self::Unremarkable
        }
    }
}

/// What speaks for or against one candidate for the wall.
pub(super) struct Evidence {
    shape: Shape,
    /// The number of open cells on the border.
    gaps: usize,
    /// True if the file gives both a start and a goal, by markers or by coordinates.
    has_endpoints: bool,
    /// True if the start and the goal are open and joined. Corners stand in for any that is missing.
    joins_endpoints: bool,
    /// The rank of the indexing under which the file's coordinates fit, or `None` if none does.
    indexing_rank: Option<usize>,
}

impl Evidence {
    pub(super) fn of(meanings: &Grid<Meaning>, indexing_rank: Option<usize>) -> Self {
        let size = meanings.size();
        let regions = Regions::of(meanings);
        let border = border_cells(size);
        let gaps = border.iter().filter(|&&cell| meanings[cell] != WALL).count();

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
            shape: Shape::of(&regions, size.area(), border.len(), gaps),
            gaps,
            has_endpoints,
            joins_endpoints: are_joined && indexing_rank.is_some(),
            indexing_rank,
        }
    }

    fn coordinates_fit(&self) -> bool {
        self.indexing_rank.is_some()
    }
}

/// Returns the number that is the wall, 0 or 1, and the reason to tell the player. Returns `None`
/// if the evidence disagrees. `evidence[n]` is the evidence for n being the wall.
///
/// A size line suggests a contest's test case. Those are small and random and may have any shape,
/// so with `has_size_line` only the strongest shape can decide.
pub(super) fn likelier_wall(
    evidence: &[Evidence; 2],
    has_size_line: bool,
) -> Option<(usize, Text)> {
    let only_wall_where = |test: &dyn Fn(&Evidence) -> bool| match evidence.each_ref().map(test) {
        [true, false] => Some(0),
        [false, true] => Some(1),
        _ => None,
    };
    let has_endpoints = evidence.iter().any(|candidate| candidate.has_endpoints);

    // 1. A walled maze wins, unless only the other candidate joins the file's own endpoints.
    let is_walled_maze =
        |candidate: &Evidence| candidate.shape == Shape::WalledMaze && candidate.coordinates_fit();
    if let Some(wall) = only_wall_where(&is_walled_maze) {
        let is_contradicted =
            has_endpoints && !evidence[wall].joins_endpoints && evidence[1 - wall].joins_endpoints;
        return if is_contradicted { None } else { Some((wall, Text::WallByBorder)) };
    }

    // 2. The candidate that joins the endpoints, under the likeliest indexing, comes next.
    let best_rank = evidence.iter().filter_map(|candidate| candidate.indexing_rank).min();
    let joins_best =
        |candidate: &Evidence| candidate.joins_endpoints && candidate.indexing_rank == best_rank;
    if let Some(wall) = only_wall_where(&joins_best) {
        return weigh_against_shape(evidence, wall, has_endpoints, has_size_line);
    }

    // 3. The endpoints tell nothing, so a weaker shape decides.
    if has_size_line {
        return None;
    }
    let has_maze_shape = |candidate: &Evidence| {
        candidate.shape != Shape::Unremarkable
            && candidate.coordinates_fit()
            && (candidate.joins_endpoints || !has_endpoints || candidate.gaps == 0)
    };
    Some((only_wall_where(&has_maze_shape)?, Text::WallByShape))
}

/// The endpoints speak for `wall`. That may be chance if they are only the corners, so this lets
/// the shape of the other candidate overrule them or leave the question open.
fn weigh_against_shape(
    evidence: &[Evidence; 2],
    wall: usize,
    has_endpoints: bool,
    has_size_line: bool,
) -> Option<(usize, Text)> {
    let rival_wall = 1 - wall;
    let rival = &evidence[rival_wall];
    if (has_endpoints && !rival.joins_endpoints) || !rival.coordinates_fit() {
        return Some((wall, Text::WallByEndpoints));
    }
    match rival.shape {
        Shape::Enclosed => {
            // An unbroken ring of 1s joins the corners too, but is far more likely the outer wall.
            let is_ring_of_ones = rival_wall == 1 && rival.gaps == 0;
            (is_ring_of_ones && !has_size_line).then_some((rival_wall, Text::WallByBorder))
        }
        Shape::OneCorridor
            if !has_endpoints && !has_size_line && evidence[wall].shape == Shape::Unremarkable =>
        {
            Some((rival_wall, Text::WallByShape))
        }
        Shape::OneCorridor | Shape::WalledMaze | Shape::Unremarkable => {
            Some((wall, Text::WallByEndpoints))
        }
    }
}
