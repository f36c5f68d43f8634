//! The editor's brushes, which are the things that can be painted in each game.

use crate::base::text::Text;
use crate::content::deal::Game;
use crate::content::draft::edit::is_target;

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

impl Brush {
    pub(super) fn first_symbol(&self) -> char {
        self.symbols.chars().next().unwrap_or('.')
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
