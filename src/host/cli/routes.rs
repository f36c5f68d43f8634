//! The `solve` and `check` commands.

use super::args::Args;
use super::harvest::{self, level_in};
use super::marks::Marks;
use crate::base::grid::{Cell, Direction, Grid};
use crate::base::text::Lang;
use crate::content::read::{Cause, Reading, read};
use crate::content::source::Source;
use crate::host::failure::Failure;
use crate::host::files::{self, STANDARD_INPUT};
use crate::rules::maze::solve::{self, Solution};
use crate::rules::maze::{Maze, Tile, Walk, route_text};
use crate::screens::maze::overview::route_picture;
use crate::ui::palette::palette;
use serde_json::json;
use std::path::Path;

/// With the statement of how it was read.
fn solved(source: &Source, args: &Args) -> Result<(Maze, Solution, String), Failure> {
    let refusal = |error| files::refusal(source.name.as_deref(), error);
    let reading =
        read(&source.bytes, &args.options).and_then(Reading::with_usual_ends).map_err(refusal)?;
    let best = solve::solve(&reading.maze, &Walk::new(&reading.maze))
        .ok_or_else(|| refusal(Cause::Unsolvable.into()))?;
    let statement = reading.statement(Lang::En);
    Ok((reading.maze, best, statement))
}

pub(super) fn solve(file: &Path, args: &Args) -> Result<(), Failure> {
    args.allow(&["json", "png", "wall", "from", "to"], "solve")?;
    if let Some(picture) = &args.png {
        files::keep_apart(file, picture)?;
    }
    let source = files::read_source(file)?;
    if let Some(field) = level_in(&source)? {
        return harvest::solve(&field, &source, args);
    }
    let (maze, best, reading) = solved(&source, args)?;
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
    let standing = if best.is_proven() {
        "the proven fewest".into()
    } else {
        format!("the best known; no route has fewer than {}", best.lower_bound)
    };
    files::print(&format!(
        "{} steps, {standing}\n{reading}\n{}{route}",
        best.steps(),
        drawing(&maze, &best.route)
    ))
}

/// The maze with dots on the route, and its other corridors blank.
fn drawing(maze: &Maze, route: &[Direction]) -> String {
    let blank = |tile: Tile| if tile == Tile::Floor { ' ' } else { tile.symbol() };
    let mut symbols = Grid::from_fn(maze.tiles.size(), |cell| blank(maze.tile(cell)));
    for stop in Walk::new(maze).stops(maze, route) {
        symbols[stop] = maze.tile(stop).symbol();
    }
    for digit in &maze.digits {
        symbols[digit.cell] = char::from_digit(digit.value.into(), 10)
            .filter(|_| maze.has_few_digits())
            .unwrap_or('T');
    }
    symbols[maze.start] = '@';
    if let Some(home) = maze.home {
        symbols[home] = 'H';
    }
    symbols.rows().flat_map(|row| row.iter().chain(&['\n'])).collect()
}

pub(super) fn check(file: &Path, route: &str, args: &Args) -> Result<(), Failure> {
    args.allow(&["json", "wall", "from", "to"], "check")?;
    let route = match route {
        STANDARD_INPUT if file == STANDARD_INPUT => {
            return Err(Failure::WrongCall("FILE and ROUTE cannot both be standard input".into()));
        }
        STANDARD_INPUT => parse_route(&files::read_text(route.as_ref())?)?,
        _ => parse_route(route)?,
    };
    let source = files::read_source(file)?;
    if let Some(field) = level_in(&source)? {
        return harvest::marks(&field, &route, &source)?.report(&route, args);
    }
    let (maze, best, reading) = solved(&source, args)?;
    let mut walk = Walk::new(&maze);
    let wrong = route.iter().position(|&direction| !walk.step(&maze, direction));
    let marks = Marks {
        wrong,
        is_finished: walk.is_finished(&maze),
        player: walk.player,
        steps: walk.steps,
        missed: walk.digits.iter().map(|digit| digit.cell).collect(),
        par: Some(best.steps()),
        is_proven: best.is_proven(),
        reading: Some(reading),
    };
    marks.report(&route, args)
}

/// Letters in either case. Spaces and commas between them mean nothing.
fn parse_route(text: &str) -> Result<Vec<Direction>, Failure> {
    let letters = text.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != ',').zip(1..);
    let direction = |(letter, place): (char, usize)| {
        let wrong = || {
            Failure::WrongCall(format!("move {place} of the route is {letter:?}, not U, D, L or R"))
        };
        Direction::from_letter(letter).ok_or_else(wrong)
    };
    letters.map(direction).collect()
}
