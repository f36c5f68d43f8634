//! The editor's brushes, which are the things that can be painted in each game.

use crate::base::grid::{Cell, Grid};
use crate::base::text::{Lang, Text};
use crate::content::deal::Game;
use crate::content::draft::edit::{is_start, is_target};
use crate::content::draft::{Draft, DraftBoard};
use crate::rules::maze::Tile;
use crate::ui::naming::openings;

pub(super) struct Brush {
    pub(super) name: Text,
    /// The symbols that the brush paints, one for each way it can face, in clockwise order.
    symbols: &'static str,
}

const fn brush(name: Text, symbols: &'static str) -> Brush {
    Brush { name, symbols }
}

const MAZE: &[Brush] = &[
    brush(Text::BrushWall, "#"),
    brush(Text::BrushFloor, "."),
    brush(Text::BrushStart, "@"),
    brush(Text::BrushHome, "H"),
    brush(Text::BrushDigit, "1"),
    brush(Text::BrushDoor, ">v<^"),
    brush(Text::BrushBridge, "="),
    brush(Text::BrushIce, "~"),
];

const HARVEST: &[Brush] = &[
    brush(Text::BrushHedge, "#"),
    brush(Text::BrushFloor, "."),
    brush(Text::BrushStart, "@"),
    brush(Text::BrushHome, "H"),
    brush(Text::BrushLoose, "━┃"),
    brush(Text::BrushLoose, "┏┓┛┗"),
    brush(Text::BrushLoose, "┳┫┻┣"),
    brush(Text::BrushLoose, "╋"),
    brush(Text::BrushStone, "═║"),
    brush(Text::BrushStone, "╔╗╝╚"),
    brush(Text::BrushStone, "╦╣╩╠"),
    brush(Text::BrushStone, "╬"),
    brush(Text::BrushDigit, "1"),
    brush(Text::BrushSpring, ">v<^"),
    brush(Text::BrushWheel, "o"),
    brush(Text::BrushCart, "→↓←↑"),
    brush(Text::BrushWeed, "*"),
    brush(Text::BrushGate, "G"),
];

pub(super) fn brushes(game: Game) -> &'static [Brush] {
    match game {
        Game::Maze => MAZE,
        Game::Harvest => HARVEST,
        // A canal has no draft, so the editor never opens one.
        Game::Canal => MAZE,
    }
}

/// A tiny level whose first cell holds a symbol. It needs a start, and open ground beside the
/// symbol, without which a hedge is not drawn.
pub(super) fn board_of(symbol: char, game: Game) -> Option<DraftBoard> {
    let row = vec![symbol, '.', if is_start(symbol) { '.' } else { '@' }];
    Some(Draft::new(game, Grid::from_rows(&[row])?).ok()?.board())
}

impl Brush {
    pub(super) fn first_symbol(&self) -> char {
        self.symbols.chars().next().unwrap_or('.')
    }

    /// Its name, with the shape or the direction that one of its symbols has.
    pub(super) fn name_with(&self, symbol: char, game: Game, lang: Lang) -> String {
        let cell = Cell::default();
        let detail = match (board_of(symbol, game), Tile::from_symbol(symbol)) {
            // A spring has the symbols of a door.
            (_, Some(Tile::Door(way))) => Some(lang.way(way)),
            (Some(DraftBoard::Harvest(field)), _) => {
                field.piece_at(&field.start, cell).map(|piece| openings(piece, lang))
            }
            _ => None,
        };
        lang.list(&[self.name.translate(lang), detail.unwrap_or_default()])
    }

    pub(super) fn can_turn(&self) -> bool {
        self.symbols.chars().count() > 1
    }

    /// Whether this brush paints the symbol. The digit brush counts every target as its own.
    pub(super) fn paints(&self, symbol: char) -> bool {
        self.symbols.contains(symbol) || (is_target(symbol) && is_target(self.first_symbol()))
    }

    /// Returns the symbol that is a quarter turn clockwise from `symbol`.
    pub(super) fn turned(&self, symbol: char) -> char {
        self.symbols
            .chars()
            .skip_while(|&other| other != symbol)
            .nth(1)
            .unwrap_or(self.first_symbol())
    }
}
