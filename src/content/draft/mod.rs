//! A draft is a level held as the symbols of its file. The editor and the codes work on drafts,
//! so a draft need not be a level that can be finished.

pub(crate) mod edit;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod verdict;

use super::deal::Game;
use super::harvest_file;
use super::read::{Cause, ReadError, ReadOptions, read};
use crate::base::grid::{Cell, Grid};
use crate::rules::harvest::field::HarvestLevel;
use crate::rules::maze::solve::MAX_EXACT_STOPS;
use crate::rules::maze::{Digit, MAX_SIDE, MAX_TARGETS, Maze, Tile};

/// A target without a digit of its own. It is numbered by its place in reading order.
const GEM: char = 'E';
/// The cell where the walk must end, if that is not its start. Codes have this symbol; files do not.
const EXIT: char = 'X';
const START_SYMBOLS: &str = "@H";
const TARGET_SYMBOLS: &str = "123456789E";
/// The symbols of the cell where the walk must end: home, or an exit.
const FINISH_SYMBOLS: &str = "HX";

const EXAMPLE_MAZE: &str = include_str!("../../../assets/drafts/maze.txt");
const EXAMPLE_HARVEST: &str = include_str!("../../../assets/drafts/harvest.txt");

/// A draft always has exactly one start, and keeps within the limits of its game's files.
/// Its game is never Canal, whose empty alphabet has no symbol for a start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    game: Game,
    symbols: Grid<char>,
}

/// A draft in the form that its game's rules and solver take.
pub(crate) enum DraftBoard {
    Maze(Maze),
    Harvest(HarvestLevel),
}

impl Draft {
    /// Every symbol that a game's drafts may hold. Codes store indices into this, so a symbol may
    /// only be added at the end, and only while an index takes no more bits: up to 31 symbols for
    /// the maze, and 63 for Harvest.
    pub(crate) fn alphabet(game: Game) -> &'static str {
        match game {
            Game::Maze => "#.@H^v<>123456789~=EX",
            Game::Harvest => "#.@H^v<>123456789o╋┫┣┻┳┏┗┓┛━┃╬╣╠╩╦╔╚╗╝═║↑→↓←*G",
            Game::Canal => "",
        }
    }

    pub(crate) fn new(game: Game, symbols: Grid<char>) -> Result<Self, ReadError> {
        let is_known =
            |symbol| matches!(symbol, '#' | '.') || Self::alphabet(game).contains(symbol);
        if let Some(&unknown) = symbols.values().iter().find(|&&symbol| !is_known(symbol)) {
            return Err(Cause::UnknownSymbol(unknown).into());
        }
        let count = |any_of: &str| symbols.cells_where(|symbol| any_of.contains(symbol)).count();
        match count(START_SYMBOLS) {
            0 => return Err(Cause::NoStart.into()),
            1 => {}
            _ => return Err(Cause::TwoStarts.into()),
        }
        if count(FINISH_SYMBOLS) > 1 {
            return Err(Cause::TwoExits.into());
        }
        match game {
            Game::Harvest => {
                // Reading the level checks Harvest's limits.
                field_of(&symbols)?;
            }
            Game::Maze | Game::Canal => {
                if symbols.size().rows.max(symbols.size().cols) as usize > MAX_SIDE {
                    return Err(Cause::TooManyCells.into());
                }
                if count(TARGET_SYMBOLS) > MAX_TARGETS {
                    return Err(Cause::TooManyTargets.into());
                }
            }
        }
        Ok(Self { game, symbols })
    }

    pub(crate) fn of_maze(maze: &Maze) -> Self {
        let mut symbols = Grid::from_fn(maze.tiles.size(), |cell| maze.tiles[cell].symbol());
        for digit in &maze.digits {
            symbols[digit.cell] = match char::from_digit(digit.value.into(), 10) {
                Some(numeral) if maze.has_few_digits() => numeral,
                _ => GEM,
            };
        }
        if let Some(home) = maze.home {
            symbols[home] = EXIT;
        }
        symbols[maze.start] = if maze.home == Some(maze.start) { 'H' } else { '@' };
        Self { game: Game::Maze, symbols }
    }

    pub(crate) fn of_field(field: &HarvestLevel) -> Self {
        Self { game: Game::Harvest, symbols: harvest_file::symbols(field, &field.start) }
    }

    /// The small, working level from which a new draft begins.
    pub(crate) fn example(game: Game) -> Option<Self> {
        Self::read(match game {
            Game::Maze | Game::Canal => EXAMPLE_MAZE,
            Game::Harvest => EXAMPLE_HARVEST,
        })
    }

    /// Reads the editor's own file, or a maze in any format. Returns `None` if the file is faulty or ambiguous.
    pub(crate) fn read(text: &str) -> Option<Self> {
        if let Some(draft) = Self::read_saved_draft(text) {
            return Some(draft);
        }
        let reading = read(text.as_bytes(), &ReadOptions::default()).ok()?;
        Some(Self::of_maze(&reading.maze))
    }

    /// Reads a text only if it is exactly as the editor would write it. Unlike the other readers,
    /// this accepts a level that cannot be finished yet.
    pub(crate) fn read_saved_draft(text: &str) -> Option<Self> {
        let (game, rows) = match text.strip_prefix(harvest_file::FIRST_LINE) {
            Some(rows) => (Game::Harvest, rows),
            None => (Game::Maze, text),
        };
        let rows: Vec<Vec<char>> =
            rows.split_whitespace().map(|row| row.chars().collect()).collect();
        let draft = Self::new(game, Grid::from_rows(&rows)?).ok()?;
        (draft.clone().normalised().text() == text).then_some(draft)
    }

    pub(crate) fn game(&self) -> Game {
        self.game
    }

    pub(crate) fn symbols(&self) -> &Grid<char> {
        &self.symbols
    }

    /// The text of the draft's file. A file has no symbol for an exit, so that becomes a target.
    pub(crate) fn text(&self) -> String {
        let mut text = match self.game {
            Game::Maze | Game::Canal => String::new(),
            Game::Harvest => format!("{}\n", harvest_file::FIRST_LINE),
        };
        for row in self.symbols.rows() {
            text.extend(row.iter().map(|&symbol| if symbol == EXIT { GEM } else { symbol }));
            text.push('\n');
        }
        text
    }

    pub(crate) fn board(&self) -> DraftBoard {
        match self.game {
            Game::Maze | Game::Canal => DraftBoard::Maze(maze_of(&self.symbols)),
            Game::Harvest => {
                DraftBoard::Harvest(field_of(&self.symbols).expect("a draft is within the limits"))
            }
        }
    }
}

impl DraftBoard {
    /// Refuses a board that the solver cannot take: one without digits, or with too many stops.
    pub(crate) fn check(&self) -> Result<(), Cause> {
        let (Self::Maze(Maze { digits, .. }) | Self::Harvest(HarvestLevel { digits, .. })) = self;
        if digits.is_empty() {
            return Err(Cause::NoDigits);
        }
        if let Self::Maze(maze) = self {
            let bridges = maze.tiles.cells_where(|tile| tile == Tile::Bridge).count();
            if !maze.is_plain() && digits.len() + bridges > MAX_EXACT_STOPS {
                return Err(Cause::TooManyStops);
            }
        }
        Ok(())
    }
}

fn maze_of(symbols: &Grid<char>) -> Maze {
    let cells_with =
        |any_of: &'static str| symbols.cells_where(move |symbol| any_of.contains(symbol));
    let digit = |(cell, ordinal): (Cell, u16)| Digit {
        cell,
        value: symbols[cell].to_digit(10).map_or(ordinal, |value| value as u16),
    };
    Maze {
        tiles: Grid::from_fn(symbols.size(), |cell| {
            Tile::from_symbol(symbols[cell]).unwrap_or(Tile::Floor)
        }),
        start: cells_with(START_SYMBOLS).next().unwrap_or_default(),
        digits: cells_with(TARGET_SYMBOLS).zip(1..).map(digit).collect(),
        home: cells_with(FINISH_SYMBOLS).next(),
    }
}

fn field_of(symbols: &Grid<char>) -> Result<HarvestLevel, ReadError> {
    let rows: Vec<String> = symbols.rows().map(String::from_iter).collect();
    harvest_file::read_unfinished(&format!("{}\n{}", harvest_file::FIRST_LINE, rows.join("\n")))
}
