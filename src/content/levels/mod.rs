//! The built-in levels of each game, in the order in which they are played.
//!
//! A level's name and number never change, even if it moves to another place in its list.

pub(crate) mod canal;
pub(crate) mod harvest;
pub(crate) mod maze;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Level {
    /// The name of the level's file in `assets/`, without `.txt`.
    pub(crate) name: &'static str,
    /// Identifies the level in codes, in saves and after `--level`. A new level takes the next free number.
    pub(crate) number: u32,
    /// The contents of the level's file.
    pub(crate) text: &'static str,
}

/// Makes a list of levels from pairs of a number and a name, and embeds their files.
macro_rules! levels {
    ($folder:literal: $($number:literal $name:literal,)*) => {
        &[$(Level {
            name: $name,
            number: $number,
            text: include_str!(concat!("../../../assets/", $folder, "/", $name, ".txt")),
        }),*]
    };
}

pub(crate) static MAZE: &[Level] = levels! { "maze":
    1 "dead-ends-1", 2 "dead-ends-2", 3 "dead-ends-3", 4 "dead-ends-4",
    5 "rings-1", 6 "rings-2", 7 "rings-3", 8 "home-1",
    9 "home-2", 10 "home-3", 11 "doors-1", 12 "doors-2",
    13 "doors-3", 14 "bridges-1", 15 "bridges-2", 16 "bridges-3",
    17 "ice-1", 18 "ice-2", 19 "ice-3", 20 "mixture-1",
    21 "mixture-2", 22 "mixture-3", 23 "mixture-4", 24 "mixture-5",
};

pub(crate) static CANAL: &[Level] = levels! { "canal":
    1 "ditches-1", 2 "ditches-2", 3 "ditches-3", 4 "ditches-4",
    5 "rocks-1", 6 "rocks-2", 7 "rocks-3", 8 "rocks-4",
    9 "fields-1", 10 "fields-2", 11 "fields-3", 12 "fields-4",
    13 "what-if-1", 14 "what-if-2", 15 "what-if-3", 16 "what-if-4",
    17 "estates-1", 18 "estates-2", 19 "estates-3", 20 "estates-4",
    21 "rivers-1", 22 "rivers-2", 23 "rivers-3", 24 "rivers-4",
};

pub(crate) static HARVEST: &[Level] = levels! { "harvest":
    1 "water", 2 "push", 3 "walk-through",
    5 "wet-is-solid", 4 "carry", 9 "water-both",
    6 "tap-off", 19 "wheel", 20 "side-step",
    11 "way-home", 7 "make-room", 8 "two-rails",
    12 "off-the-rail", 16 "hand-over", 15 "two-crosses",
    14 "while-wet", 13 "inch-along", 10 "false-gap",
    24 "one-straight", 21 "about-face", 23 "way-in",
    22 "sprinkler", 26 "the-valve", 29 "wet-turn",
    17 "last-ferry", 30 "wet-tee", 18 "the-gate",
    25 "three-floods", 28 "round-trip", 27 "bridge-then-pipe",
    31 "cut-in", 32 "house-guest", 33 "end-of-the-line",
    34 "up-the-terraces", 35 "down-the-shaft", 36 "after-you",
    37 "splice", 38 "two-wheels", 39 "forked",
    40 "inside-job", 41 "second-ride", 42 "overshoot",
    43 "passing-shower", 44 "convoy", 45 "the-long-way",
    46 "last-stop", 47 "stone-door", 48 "buffer",
    49 "no-return", 50 "mulch", 51 "one-splash",
    52 "back-door", 53 "tap-dance", 54 "way-back",
    55 "open-sesame", 56 "doorstop", 57 "two-gates",
    58 "own-key", 59 "the-loop", 60 "follow-through",
    61 "umbrella", 62 "stand-in", 63 "sentry-box",
    64 "doorman", 65 "two-errands", 66 "the-lift",
    67 "the-cat", 68 "the-mushroom", 69 "watering-can",
    70 "the-fish", 71 "the-tree", 72 "the-heart",
};
