//! The `solve` and `check` commands.

use super::args::Args;
use super::verdict::Verdict;
use super::{harvest, pack};
use crate::base::grid::{Cell, Direction, Grid};
use crate::base::text::Lang;
use crate::base::text::steps_in_english;
use crate::content::draft::DraftBoard;
use crate::content::read::{Cause, Reading, Source, read};
use crate::host::failure::Failure;
use crate::host::files::{self, STANDARD_INPUT};
use crate::rules::harvest::field::HarvestLevel;
use crate::rules::maze::solve::{self, Solution};
use crate::rules::maze::{Maze, Tile, Walk, route_text};
use crate::screens::maze::overview::route_picture;
use crate::ui::palette::palette;
use serde_json::json;
use std::path::Path;

/// Reads the file, or the level of it that `--level` picks. A level of Harvest comes with its board.
fn open(file: &Path, args: &Args) -> Result<(Source, Option<HarvestLevel>), Failure> {
    let source = files::read_source(file)?;
    let Some(draft) = pack::chosen_level(&source, args)? else { return Ok((source, None)) };
    Ok(match draft.board() {
        DraftBoard::Harvest(field) => (source, Some(field)),
        DraftBoard::Maze(_) => (Source { bytes: draft.text().into(), ..source }, None),
    })
}

/// Returns the maze, its best route, and a sentence that says how the file was read.
fn read_and_solve(source: &Source, args: &Args) -> Result<(Maze, Solution, String), Failure> {
    let refusal = |error| files::refusal(source.name.as_deref(), error);
    let reading = read(&source.bytes, &args.options)
        .and_then(Reading::with_default_endpoints)
        .map_err(refusal)?;
    let best = solve::solve(&reading.maze, &Walk::new(&reading.maze))
        .ok_or_else(|| refusal(Cause::Unsolvable.into()))?;
    let statement = reading.statement(Lang::En);
    Ok((reading.maze, best, statement))
}

pub(super) fn solve(file: &Path, args: &Args) -> Result<(), Failure> {
    args.allow_only(&["json", "png", "level", "wall", "from", "to"], "solve")?;
    if let Some(picture) = &args.png {
        files::refuse_overwriting_maze(file, picture)?;
    }
    let (source, field) = open(file, args)?;
    if let Some(field) = field {
        return harvest::solve(&field, &source, args);
    }
    let (maze, best, reading) = read_and_solve(&source, args)?;
    if let Some(path) = &args.png {
        files::write_png(path, &route_picture(&maze, &best.route), &palette(false))?;
    }
    let route = route_text(&best.route);
    if args.has("json") {
        let targets: Vec<Cell> = maze.digits.iter().map(|digit| digit.cell).collect();
        let answer = json!({
            "map": maze.map(), "start": maze.start, "targets": targets, "home": maze.home, "reading": reading, "steps": best.steps(),
            "route": route, "optimal": best.is_proven(), "lower_bound": best.lower_bound,
        });
        return files::print(&answer.to_string());
    }
    let quality = if best.is_proven() {
        "the proven fewest".into()
    } else {
        format!("the best known; no route has fewer than {}", best.lower_bound)
    };
    files::print(&format!(
        "{}, {quality}\n{reading}\n{}{route}",
        steps_in_english(best.route.len()),
        drawing(&maze, &best.route)
    ))
}

/// Draws the maze as text, with dots on the route and the other corridors blank.
fn drawing(maze: &Maze, route: &[Direction]) -> String {
    let blank = |tile: Tile| if tile == Tile::Floor { ' ' } else { tile.symbol() };
    let mut symbols = Grid::from_fn(maze.tiles.size(), |cell| blank(maze.tile(cell)));
    for stop in Walk::new(maze).stops(maze, route) {
        symbols[stop] = maze.tile(stop).symbol();
    }
    for digit in &maze.digits {
        let numeral = char::from_digit(digit.value.into(), 10).unwrap_or('T');
        symbols[digit.cell] = if maze.has_few_digits() { numeral } else { 'T' };
    }
    symbols[maze.start] = '@';
    if let Some(home) = maze.home {
        symbols[home] = 'H';
    }
    symbols.rows().flat_map(|row| row.iter().chain(&['\n'])).collect()
}

pub(super) fn check(file: &Path, route: &str, args: &Args) -> Result<(), Failure> {
    args.allow_only(&["json", "level", "wall", "from", "to"], "check")?;
    let route = match route {
        STANDARD_INPUT if file == STANDARD_INPUT => {
            return Err(Failure::Usage("FILE and ROUTE cannot both be standard input".into()));
        }
        STANDARD_INPUT => parse_route(&files::read_text(route.as_ref())?)?,
        _ => parse_route(route)?,
    };
    let (source, field) = open(file, args)?;
    if let Some(field) = field {
        return harvest::verdict(&field, &route, &source)?.report(&route, args);
    }
    let (maze, best, reading) = read_and_solve(&source, args)?;
    let mut walk = Walk::new(&maze);
    let blocked_move = route.iter().position(|&direction| !walk.step(&maze, direction));
    let verdict = Verdict {
        blocked_move,
        is_finished: walk.is_finished(&maze),
        player: walk.player,
        steps: walk.steps,
        missed: walk.digits.iter().map(|digit| digit.cell).collect(),
        par: Some(best.steps()),
        is_proven: best.is_proven(),
        reading: Some(reading),
    };
    verdict.report(&route, args)
}

/// Parses U, D, L and R in either case. Spaces and commas between them are ignored.
fn parse_route(text: &str) -> Result<Vec<Direction>, Failure> {
    let mut route = Vec::new();
    for letter in text.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != ',') {
        let Some(direction) = Direction::from_letter(letter) else {
            let number = route.len() + 1;
            let cause = format!("move {number} of the route is {letter:?}, not U, D, L or R");
            return Err(Failure::Usage(cause));
        };
        route.push(direction);
    }
    Ok(route)
}
