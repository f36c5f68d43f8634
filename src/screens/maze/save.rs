//! A saved maze. The map is kept, so a round outlives any change to levels or generators.

use super::MazeScreen;
use super::round::Round;
use crate::base::grid::{Cell, Direction};
use crate::content::deal::{Game, Mode};
use crate::model::saved::attempt::SavedAttempt;
use crate::rules::maze::solve::{MAX_EXACT_STOPS, Solution};
use crate::rules::maze::{Digit, MAX_SIDE, MAX_TARGETS, Maze, Tile, Walk, classic, route_text};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// JSON pointers to the fields that no step changes. A large maze saves them separately.
pub(crate) const BOARD_FIELDS: &[&str] = &["/round/map", "/round/digits", "/round/best"];

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedMaze {
    round: SavedRound,
    previous: Option<SavedRound>,
    name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    author: Option<String>,
}

impl SavedMaze {
    pub(crate) fn of(game: &MazeScreen) -> Self {
        let previous = game.previous.as_ref().map(SavedRound::of);
        Self {
            round: SavedRound::of(&game.round),
            previous,
            name: game.name.clone(),
            author: game.author.clone(),
        }
    }

    /// Returns `None` if no play could have led to the saved round.
    pub(crate) fn restore(self) -> Option<MazeScreen> {
        let mut game = MazeScreen {
            name: self.name,
            author: self.author,
            ..MazeScreen::new(self.round.restore()?)
        };
        if let Some(previous) = self.previous {
            let is_classic =
                |round: &Round| round.attempt.deal.mode() == Mode::Classic && game.is_classic();
            game.previous = Some(previous.restore().filter(is_classic)?);
        }
        // A Classic round never stays finished.
        if game.is_classic() && game.round.is_finished() {
            return None;
        }
        Some(game)
    }
}

#[derive(Serialize, Deserialize)]
struct SavedRound {
    map: Vec<String>,
    start: [i32; 2],
    returns_home: bool,
    /// The home cell, if it is not the start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    home: Option<[i32; 2]>,
    /// The row, column and value of each digit, including those that have been taken.
    digits: Vec<[u16; 3]>,
    /// The best route, as letters. It is empty while par is being worked out.
    best: String,
    lower_bound: u32,
    player: [i32; 2],
    attempt: SavedAttempt,
}

impl SavedRound {
    fn of(round: &Round) -> Self {
        let digit = |digit: &Digit| [digit.cell.row as u16, digit.cell.col as u16, digit.value];
        Self {
            map: round.maze().map(),
            start: round.maze().start.into(),
            returns_home: round.maze().home.is_some(),
            home: round.maze().home.filter(|&home| home != round.maze().start).map(Cell::into),
            digits: round.maze().digits.iter().map(digit).collect(),
            best: round.best().map(|best| route_text(&best.route)).unwrap_or_default(),
            lower_bound: round.best().map_or(0, |best| best.lower_bound),
            player: round.walk().player.into(),
            attempt: SavedAttempt::of(&round.attempt),
        }
    }

    fn restore(self) -> Option<Round> {
        let digit =
            |[row, col, value]: [u16; 3]| Digit { cell: Cell::new(row.into(), col.into()), value };
        let digits = self.digits.into_iter().map(digit).collect();
        let tiles = Maze::tiles_from_map(&self.map)?;
        let home = self.returns_home.then(|| self.home.unwrap_or(self.start).into());
        let maze = Maze { tiles, start: self.start.into(), digits, home };
        if !is_valid(&maze) {
            return None;
        }

        let attempt = self.attempt.restore(Game::Maze, Rc::new(maze))?;
        let maze = attempt.history.rules();
        let walk = attempt.history.position();
        let has_its_map =
            attempt.deal.mode() != Mode::Classic || maze.tiles == classic::maze(0, 1).tiles;
        if !has_its_map || walk.player != self.player.into() {
            return None;
        }
        if self.best.is_empty() {
            return Some(Round::with_best(attempt, None));
        }
        let route = self.best.chars().map(Direction::from_letter).collect::<Option<_>>()?;
        let best = Solution { route, lower_bound: self.lower_bound };
        let finishes = Walk::along(maze, &best.route).is_ok_and(|walk| walk.is_finished(maze));
        if !finishes || best.lower_bound > best.steps() {
            return None;
        }
        Some(Round::with_best(attempt, Some(best)))
    }
}

/// Whether a saved maze keeps to the limits that the rules and the solver rely on.
fn is_valid(maze: &Maze) -> bool {
    let cells: Vec<Cell> = maze.digits.iter().map(|digit| digit.cell).chain([maze.start]).collect();
    let bridges = maze.tiles.cells_where(|tile| tile == Tile::Bridge).count();
    let most = if maze.is_plain() { MAX_TARGETS } else { MAX_EXACT_STOPS.saturating_sub(bridges) };
    let size = maze.tiles.size();
    size.rows.max(size.cols) as usize <= MAX_SIDE
        && (1..=most).contains(&maze.digits.len())
        && (1..cells.len()).all(|index| !cells[..index].contains(&cells[index]))
        && cells.iter().chain(&maze.home).all(|&cell| maze.tile(cell) == Tile::Floor)
}
