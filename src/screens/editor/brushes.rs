//! What can be painted in each game.

use crate::base::text::Text;
use crate::content::deal::Game;
use crate::content::draft::edit::is_target;

pub(super) struct Brush {
    pub(super) name: Text,
    /// The ways that it can be turned, clockwise.
    signs: &'static str,
}

const fn brush(name: Text, signs: &'static str) -> Brush {
    Brush { name, signs }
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
];

pub(super) fn brushes(game: Game) -> &'static [Brush] {
    if game == Game::Harvest { HARVEST } else { MAZE }
}

impl Brush {
    pub(super) fn first_sign(&self) -> char {
        self.signs.chars().next().unwrap_or('.')
    }

    pub(super) fn turns(&self) -> bool {
        self.signs.chars().count() > 1
    }

    pub(super) fn has(&self, sign: char) -> bool {
        self.signs.contains(sign) || is_target(sign) && is_target(self.first_sign())
    }

    /// One of its signs, a quarter turn on.
    pub(super) fn turned(&self, sign: char) -> char {
        self.signs.chars().skip_while(|&other| other != sign).nth(1).unwrap_or(self.first_sign())
    }
}
