//! The sprites of `assets/art/`, each with a name that the compiler checks.

use super::palette::Ink;
use std::sync::LazyLock;

const SHEETS: [&str; 5] = [
    include_str!("../../assets/art/maze.txt"),
    include_str!("../../assets/art/canal.txt"),
    include_str!("../../assets/art/interface.txt"),
    include_str!("../../assets/art/harvest.txt"),
    include_str!("../../assets/art/valley.txt"),
];

macro_rules! sprites {
    ($($sprite:ident $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Sprite { $($sprite),* }

        /// The sprites' names in the sheets. A sprite is found by its index, so a test checks that
        /// the order is the same.
        const NAMES: &[(&str, Sprite)] = &[$(($name, Sprite::$sprite)),*];
    };
}

sprites! {
    Wall "wall", WallWorn "wall-worn", WallMossy "wall-mossy",
    Floor "floor", FloorPebbly "floor-pebbly", Ice "ice",
    WallFront "wall-front", DoorUp "door-up", DoorRight "door-right",
    DoorDown "door-down", DoorLeft "door-left", Bridge "bridge",
    Gap "gap", Smiley "smiley", Home "home",
    Plate "plate", PlateTaken "plate-taken", Gem "gem",
    FaceSmile "face-smile", FaceWince "face-wince", FaceJoy "face-joy",
    FaceSad "face-sad", PointerUp "pointer-up", PointerRight "pointer-right",
    PointerDown "pointer-down", PointerLeft "pointer-left", Sprout "sprout",
    Cabbage "cabbage", Corn "corn", Berries "berries",
    Tuft "tuft", Crack "crack", Stones "stones",
    Grass "grass", Flower "flower", Rock "rock",
    Drop "drop", Star "star", StarHelped "star-helped",
    StarEmpty "star-empty", Coin "coin", Lock "lock",
    Cross "cross",
    Bush "bush", Seedling "seedling", Fruit "fruit", Wheel "wheel",
    MarkWalk "mark-walk", MarkPush "mark-push", MarkCarry "mark-carry",
    Cart "cart", Weed "weed", WeedGrown "weed-grown", GateShut "gate-shut", GateOpen "gate-open",
    WeedTip "weed-tip", WeedShoot "weed-shoot",
    GatePostDry "gate-post-dry", GatePostWet "gate-post-wet",
    Spring "spring", Heart "heart", Greenhouse "greenhouse", RainCloud "rain-cloud",
    Weir "weir", Windmill "windmill", Scarecrow "scarecrow", Barn "barn",
    AppleTree "apple-tree", HayWagon "hay-wagon", Beehive "beehive", Barge "barge",
    Farmhouse "farmhouse", RoseArch "rose-arch", Radish "radish", Rice "rice",
    Wheat "wheat", Sunflower "sunflower", Pumpkin "pumpkin", Apple "apple",
    Lavender "lavender", Lotus "lotus", Grapes "grapes", Tulip "tulip",
    Puddle "puddle", Reeds "reeds", Stubble "stubble", Leaves "leaves",
    Petals "petals", Thistle "thistle", Toadstool "toadstool", Specks "specks",
    Ripples "ripples", Pebbles "pebbles", Furrows "furrows", Cracks "cracks",
    Ruts "ruts", Blades "blades", Pip "pip", PipHelped "pip-helped",
    PipEmpty "pip-empty", PipBegun "pip-begun",
}

pub(crate) struct Picture {
    pub(crate) width: i32,
    pub(crate) height: i32,
    /// The pixels in reading order. `None` is transparent.
    pub(crate) pixels: Vec<Option<Ink>>,
    /// The same pixels again if none is transparent, so that whole rows can be copied.
    pub(crate) opaque_pixels: Option<Vec<Ink>>,
}

impl Picture {
    /// Returns `None` for a pixel that is transparent or outside the picture.
    pub(crate) fn pixel(&self, x: i32, y: i32) -> Option<Ink> {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        if is_inside { self.pixels[(y * self.width + x) as usize] } else { None }
    }
}

static PICTURES: LazyLock<Vec<Picture>> = LazyLock::new(|| {
    let picture = |(_, rows): (&str, Vec<&str>)| Picture {
        width: rows[0].len() as i32,
        height: rows.len() as i32,
        pixels: rows.concat().bytes().map(Ink::from_letter).collect(),
        opaque_pixels: rows.concat().bytes().map(Ink::from_letter).collect(),
    };
    SHEETS.into_iter().flat_map(parse_sheet).map(picture).collect()
});

impl Sprite {
    pub(crate) fn named(wanted: &str) -> Option<Self> {
        NAMES.iter().find(|&&(name, _)| name == wanted).map(|&(_, sprite)| sprite)
    }

    pub(crate) fn picture(self) -> &'static Picture {
        &PICTURES[self as usize]
    }
}

/// Parses a plain-text sheet of `assets/art/`, which holds sprites or the font, into each
/// picture's name and rows of pixels.
///
/// A block begins with `=` and the names of its pictures. The lines below hold those pictures
/// side by side, one character for each pixel, with spaces between them.
pub(super) fn parse_sheet(sheet: &str) -> Vec<(&str, Vec<&str>)> {
    let mut pictures: Vec<(&str, Vec<&str>)> = Vec::new();
    let mut block_start = 0;
    for line in sheet.lines().filter(|line| !line.starts_with("//")) {
        if let Some(names) = line.strip_prefix("= ") {
            block_start = pictures.len();
            pictures.extend(names.split_whitespace().map(|name| (name, Vec::new())));
        } else {
            for ((_, rows), row) in pictures[block_start..].iter_mut().zip(line.split_whitespace())
            {
                rows.push(row);
            }
        }
    }
    pictures
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sheets_hold_exactly_the_sprites_that_are_named() {
        let drawn = SHEETS.into_iter().flat_map(parse_sheet).map(|(name, _)| name);
        assert_eq!(Vec::from_iter(drawn), Vec::from_iter(NAMES.iter().map(|&(name, _)| name)));
    }

    #[test]
    fn each_sprite_is_a_rectangle_of_known_colours() {
        for (name, rows) in SHEETS.into_iter().flat_map(parse_sheet) {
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
