//! The colours. A picture holds only these, so high contrast is just another table.

use std::sync::LazyLock;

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
}

const INKS: [Ink; 20] = {
    use Ink::*;
    [
        Black, Night, Dusk, Slate, Grey, Cream, Yellow, Orange, Red, DeepWater, Water, Foam,
        Forest, Leaf, Lime, Earth, Soil, Clay, Tan, Sand,
    ]
};

/// Red, green and blue of each ink.
pub(crate) type Palette = [[u8; 3]; INKS.len()];

/// The words of each line of `palette.txt`.
static LINES: LazyLock<Vec<Vec<&str>>> = LazyLock::new(|| {
    let lines =
        include_str!("../../assets/art/palette.txt").lines().filter(|line| !line.starts_with("//"));
    lines.map(|line| line.split_whitespace().collect()).collect()
});

impl Ink {
    pub(crate) fn from_letter(letter: u8) -> Option<Self> {
        LINES.iter().position(|words| words[0].as_bytes() == [letter]).map(|index| INKS[index])
    }
}

/// What each ink turns into in shadow.
pub(crate) fn shadows() -> [Ink; INKS.len()] {
    INKS.map(|ink| Ink::from_letter(LINES[ink as usize][3].as_bytes()[0]).unwrap_or(Ink::Black))
}

pub(crate) fn palette(high_contrast: bool) -> Palette {
    INKS.map(|ink| {
        let value = LINES[ink as usize][if high_contrast { 2 } else { 1 }];
        let [_, red, green, blue] = u32::from_str_radix(value, 16).unwrap_or(0).to_be_bytes();
        [red, green, blue]
    })
}
