//! A level as the signs of its file, which need not be one that can be finished yet.

pub(crate) mod edit;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod verdict;

use super::deal::Game;
use super::harvest_file;
use super::read::{Cause, ReadError};
use crate::base::grid::{Cell, Grid};
use crate::content::read::{ReadOptions, read};
use crate::rules::harvest::field::Field;
use crate::rules::maze::solve::MAX_EXACT_STOPS;
use crate::rules::maze::{Digit, MAX_SIDE, MAX_TARGETS, Maze, Tile};

/// A target that is numbered by its place in reading order.
const GEM: char = 'E';
/// Where the walk must end, if that is not its start. Only a code has this sign.
const EXIT: char = 'X';

const FIRST_MAZE: &str = include_str!("../../../assets/drafts/maze.txt");
const FIRST_FIELD: &str = include_str!("../../../assets/drafts/harvest.txt");

/// It has one start, and is within the limits of its game's files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    game: Game,
    symbols: Grid<char>,
}

/// What a draft stands for.
pub(crate) enum Board {
    Maze(Maze),
    Harvest(Field),
}

impl Draft {
    /// Every sign of a game's levels. Codes count on their order.
    pub(crate) fn alphabet(game: Game) -> &'static str {
        match game {
            Game::Maze => "#.@H^v<>123456789~=EX",
            Game::Harvest => "#.@H^v<>123456789o╋┫┣┻┳┏┗┓┛━┃╬╣╠╩╦╔╚╗╝═║",
            Game::Canal => "",
        }
    }

    pub(crate) fn new(game: Game, symbols: Grid<char>) -> Result<Self, ReadError> {
        let count =
            |kind: &str| symbols.values().iter().filter(|&&sign| kind.contains(sign)).count();
        if let Some(&sign) = symbols
            .values()
            .iter()
            .find(|&&sign| sign != '#' && sign != '.' && !Self::alphabet(game).contains(sign))
        {
            return Err(Cause::UnknownSymbol(sign).into());
        }
        match () {
            _ if count("@H") == 0 => return Err(Cause::NoStart.into()),
            _ if count("@H") > 1 => return Err(Cause::TwoStarts.into()),
            _ if count("HX") > 1 => return Err(Cause::TwoExits.into()),
            _ if game == Game::Harvest => _ = field_of(&symbols)?,
            _ if symbols.size().rows.max(symbols.size().cols) as usize > MAX_SIDE => {
                return Err(Cause::TooManyCells.into());
            }
            _ if count("123456789E") > MAX_TARGETS => return Err(Cause::TooManyTargets.into()),
            _ => {}
        }
        Ok(Self { game, symbols })
    }

    pub(crate) fn of_maze(maze: &Maze) -> Self {
        let mut symbols = Grid::from_fn(maze.tiles.size(), |cell| maze.tiles[cell].symbol());
        for digit in &maze.digits {
            symbols[digit.cell] = char::from_digit(digit.value.into(), 10)
                .filter(|_| maze.has_few_digits())
                .unwrap_or(GEM);
        }
        if let Some(home) = maze.home {
            symbols[home] = EXIT;
        }
        symbols[maze.start] = if maze.home == Some(maze.start) { 'H' } else { '@' };
        Self { game: Game::Maze, symbols }
    }

    pub(crate) fn of_field(field: &Field) -> Self {
        Self { game: Game::Harvest, symbols: harvest_file::signs(field, &field.start) }
    }

    /// A small level that works, to begin from.
    pub(crate) fn example(game: Game) -> Option<Self> {
        Self::read(if game == Game::Harvest { FIRST_FIELD } else { FIRST_MAZE })
    }

    /// A file of any kind that is read without a question. One of our own need not be finishable.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let (game, rows) = text
            .strip_prefix(harvest_file::FIRST_LINE)
            .map_or((Game::Maze, text), |rows| (Game::Harvest, rows));
        let rows: Vec<Vec<char>> =
            rows.split_whitespace().map(|row| row.chars().collect()).collect();
        let own = Grid::from_rows(&rows).and_then(|symbols| Self::new(game, symbols).ok());
        own.filter(|draft| draft.clone().tidied().text() == text).or_else(|| {
            match harvest_file::in_file(text.as_bytes()) {
                Some(field) => Some(Self::of_field(&field.ok()?)),
                None => {
                    Some(Self::of_maze(&read(text.as_bytes(), &ReadOptions::default()).ok()?.maze))
                }
            }
        })
    }

    pub(crate) fn game(&self) -> Game {
        self.game
    }

    pub(crate) fn symbols(&self) -> &Grid<char> {
        &self.symbols
    }

    /// Its file. That has no sign for an exit, which becomes one more target.
    pub(crate) fn text(&self) -> String {
        let heading = (self.game == Game::Harvest).then(|| harvest_file::FIRST_LINE.to_owned());
        let rows = heading.into_iter().chain(self.symbols.rows().map(String::from_iter));
        rows.map(|row| row.replace(EXIT, &GEM.to_string()) + "\n").collect()
    }

    pub(crate) fn board(&self) -> Board {
        if self.game == Game::Harvest {
            return Board::Harvest(field_of(&self.symbols).expect("a draft is within the limits"));
        }
        let symbols = &self.symbols;
        let find = |kind: &'static str| symbols.cells_where(move |sign| kind.contains(sign));
        let digit = |(cell, place): (Cell, u16)| Digit {
            cell,
            value: symbols[cell].to_digit(10).map_or(place, |value| value as u16),
        };
        Board::Maze(Maze {
            tiles: Grid::from_fn(symbols.size(), |cell| {
                Tile::from_symbol(symbols[cell]).unwrap_or(Tile::Floor)
            }),
            start: find("@H").next().unwrap_or_default(),
            digits: find("123456789E").zip(1..).map(digit).collect(),
            home: find("HX").next(),
        })
    }
}

impl Board {
    /// Refuses what the solver must not be given.
    pub(crate) fn check(&self) -> Result<(), Cause> {
        let bridges = |maze: &Maze| maze.tiles.cells_where(|tile| tile == Tile::Bridge).count();
        match self {
            Self::Maze(Maze { digits, .. }) | Self::Harvest(Field { digits, .. })
                if digits.is_empty() =>
            {
                Err(Cause::NoDigits)
            }
            Self::Maze(maze)
                if !maze.is_plain() && maze.digits.len() + bridges(maze) > MAX_EXACT_STOPS =>
            {
                Err(Cause::TooManyStops)
            }
            _ => Ok(()),
        }
    }
}

fn field_of(symbols: &Grid<char>) -> Result<Field, ReadError> {
    let rows: Vec<String> = symbols.rows().map(String::from_iter).collect();
    harvest_file::read_unfinished(&format!("{}\n{}", harvest_file::FIRST_LINE, rows.join("\n")))
}
