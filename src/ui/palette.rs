//! The colours. A picture holds only these, so high contrast is just another table.

use std::sync::LazyLock;

/// A colour of the palette. The order is that of the lines in `assets/art/palette.txt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Black,
    Night,
    Dusk,
    Slate,
    Grey,
    Cream,
    Yellow,
    Orange,
    Red,
    DeepWater,
    Water,
    Foam,
    Forest,
    Leaf,
    Lime,
    Earth,
    Soil,
    Clay,
    Tan,
    Sand,
    Pink,
    Plum,
    Straw,
    Olive,
    Teal,
    Rust,
    Mist,
    Blush,
}

const INKS: [Ink; 28] = {
    use Ink::*;
    [
        Black, Night, Dusk, Slate, Grey, Cream, Yellow, Orange, Red, DeepWater, Water, Foam,
        Forest, Leaf, Lime, Earth, Soil, Clay, Tan, Sand, Pink, Plum, Straw, Olive, Teal, Rust,
        Mist, Blush,
    ]
};

/// The red, green and blue of each ink.
pub(crate) type Palette = [[u8; 3]; INKS.len()];

// The columns of `palette.txt`.
const LETTER: usize = 0;
const COLOUR: usize = 1;
const HIGH_CONTRAST_COLOUR: usize = 2;
const SHADOW_LETTER: usize = 3;

/// The lines of `palette.txt`, one for each ink, split into their columns.
static LINES: LazyLock<Vec<Vec<&str>>> = LazyLock::new(|| {
    let lines =
        include_str!("../../assets/art/palette.txt").lines().filter(|line| !line.starts_with("//"));
    lines.map(|line| line.split_whitespace().collect()).collect()
});

impl Ink {
    /// The ink that a letter stands for in the sheets of sprites.
    pub(crate) fn from_letter(letter: u8) -> Option<Self> {
        let index = LINES.iter().position(|line| line[LETTER].as_bytes() == [letter])?;
        Some(INKS[index])
    }
}

/// What each ink turns into in shadow.
pub(crate) fn shadows() -> [Ink; INKS.len()] {
    INKS.map(|ink| {
        let letter = LINES[ink as usize][SHADOW_LETTER].as_bytes()[0];
        Ink::from_letter(letter).unwrap_or(Ink::Black)
    })
}

pub(crate) fn palette(high_contrast: bool) -> Palette {
    INKS.map(|ink| {
        let column = if high_contrast { HIGH_CONTRAST_COLOUR } else { COLOUR };
        let value = LINES[ink as usize][column];
        let [_, red, green, blue] = u32::from_str_radix(value, 16).unwrap_or(0).to_be_bytes();
        [red, green, blue]
    })
}

/// How bright an ink looks, with the allowance for glare that contrast ratios use.
#[cfg(test)]
pub(crate) fn luminance(palette: &Palette, ink: Ink) -> f32 {
    let parts = palette[ink as usize].into_iter().zip([0.2126, 0.7152, 0.0722]);
    parts.map(|(part, weight)| weight * (f32::from(part) / 255.0).powf(2.2)).sum::<f32>() + 0.05
}
