//! The sprites of `assets/art/`, by name.

use super::palette::Ink;
use crate::base::sheet;
use std::collections::HashMap;
use std::sync::LazyLock;

const SHEETS: [&str; 3] = [
    include_str!("../../assets/art/maze.txt"),
    include_str!("../../assets/art/canal.txt"),
    include_str!("../../assets/art/interface.txt"),
];

pub(crate) struct Sprite {
    pub(crate) width: i32,
    pub(crate) height: i32,
    /// `None` is clear.
    pub(crate) pixels: Vec<Option<Ink>>,
    /// The same, if none is clear, so that whole rows can be copied.
    pub(crate) solid: Option<Vec<Ink>>,
}

static SPRITES: LazyLock<HashMap<&str, Sprite>> = LazyLock::new(|| {
    let sprite = |rows: Vec<&str>| Sprite {
        width: rows[0].len() as i32,
        height: rows.len() as i32,
        pixels: rows.concat().bytes().map(Ink::from_letter).collect(),
        solid: rows.concat().bytes().map(Ink::from_letter).collect(),
    };
    SHEETS.into_iter().flat_map(sheet::pictures).map(|(name, rows)| (name, sprite(rows))).collect()
});

pub(crate) fn sprite(name: &str) -> &'static Sprite {
    SPRITES.get(name).unwrap_or_else(|| panic!("assets/art has no sprite called {name}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sprite_is_a_rectangle_of_known_colours() {
        for (name, rows) in SHEETS.into_iter().flat_map(sheet::pictures) {
            assert!(rows.iter().all(|row| row.len() == rows[0].len()), "{name} is ragged");
            assert!(
                rows.concat()
                    .bytes()
                    .all(|letter| letter == b'.' || Ink::from_letter(letter).is_some()),
                "{name}"
            );
        }
    }
}
