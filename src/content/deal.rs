//! The games, their modes, and deals. A deal is all that is needed to make the same board again:
//! a level, a date or a seed.

use super::levels::{self, Level};
use crate::base::date::Date;
use crate::base::grid::Size;
use crate::base::text::{Lang, Text};
use crate::rules::{canal, maze};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Game {
    Maze,
    Canal,
    Harvest,
}

impl Game {
    pub(crate) const ALL: [Self; 3] = [Self::Maze, Self::Canal, Self::Harvest];

    /// The game's name in saves, in the state line and on the command line.
    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::Maze => "maze",
            Self::Canal => "canal",
            Self::Harvest => "harvest",
        }
    }

    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.tag() == tag)
    }

    /// The modes that the title screen offers. A new player begins with the first.
    pub(crate) fn modes(self) -> &'static [Mode] {
        match self {
            Self::Maze | Self::Canal => &[Mode::Classic, Mode::Level, Mode::Daily, Mode::Random],
            Self::Harvest => &[Mode::Level],
        }
    }

    /// Whether rounds of this game can be played in a mode, even one that the title does not offer.
    pub(crate) fn has(self, mode: Mode) -> bool {
        match mode {
            Mode::File => match self {
                Self::Maze | Self::Harvest => true,
                Self::Canal => false,
            },
            Mode::Practice => match self {
                Self::Canal => true,
                Self::Maze | Self::Harvest => false,
            },
            Mode::Expert => self.has(Mode::Daily),
            Mode::Classic | Mode::Level | Mode::Daily | Mode::Random => {
                self.modes().contains(&mode)
            }
            Mode::Editor => false,
        }
    }

    /// The built-in levels, in the order of play.
    pub(crate) fn levels(self) -> &'static [Level] {
        match self {
            Self::Maze => levels::MAZE,
            Self::Canal => levels::CANAL,
            Self::Harvest => levels::HARVEST,
        }
    }

    /// Finds a level by its permanent [`Level::number`].
    pub(crate) fn level(self, number: u32) -> Option<&'static Level> {
        self.levels().iter().find(|level| level.number == number)
    }

    /// Where a level comes in the order of play, counted from 1. It may differ from [`Level::number`].
    pub(crate) fn place_of(self, level: &Level) -> usize {
        1 + self.levels().iter().take_while(|other| other.number != level.number).count()
    }

    pub(crate) fn level_after(self, level: &Level) -> Option<&'static Level> {
        self.levels().get(self.place_of(level))
    }

    /// How many rows or columns a random deal may have, or `None` if the game has no random deals.
    pub(crate) fn sides(self) -> Option<RangeInclusive<i32>> {
        match self {
            Self::Maze => Some(maze::generate::SIDES),
            Self::Canal => Some(canal::puzzle::generate::SIDES),
            Self::Harvest => None,
        }
    }

    /// Whether a random deal may have this size.
    pub(crate) fn allows(self, size: Size) -> bool {
        self.sides().is_some_and(|sides| sides.contains(&size.rows) && sides.contains(&size.cols))
    }

    /// The sizes that the menu offers for a random deal, smallest first.
    pub(crate) fn sizes(self) -> &'static [Size] {
        match self {
            Self::Maze => &maze::generate::SIZES,
            Self::Canal => &canal::puzzle::generate::SIZES,
            Self::Harvest => &[],
        }
    }
}

/// A way to play a game. Each game keeps one round in progress for each of its modes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mode {
    #[default]
    Classic,
    Level,
    Daily,
    /// A second, harder board for each day.
    Expert,
    Random,
    /// The player's own maze or level.
    File,
    /// Classic Canal with pieces that the player may know. Its results are not recorded.
    Practice,
    /// The player is making a level, not playing one.
    Editor,
}

impl Mode {
    pub(crate) fn has_days(self) -> bool {
        matches!(self, Self::Daily | Self::Expert)
    }

    /// The mode's name in saves and in the state line.
    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Level => "level",
            Self::Daily => "daily",
            Self::Expert => "expert",
            Self::Random => "random",
            Self::File => "file",
            Self::Practice => "practice",
            Self::Editor => "editor",
        }
    }

    /// Parses the tag of a saved mode. Practice and the editor are never saved, so they give `None`.
    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        [Self::Classic, Self::Level, Self::Daily, Self::Expert, Self::Random, Self::File]
            .into_iter()
            .find(|mode| mode.tag() == tag)
    }

    /// The deal for a date, or `None` if this mode does not deal by date.
    pub(crate) fn on(self, date: Date) -> Option<Deal> {
        match self {
            Self::Daily => Some(Deal::Daily(date)),
            Self::Expert => Some(Deal::Expert(date)),
            Self::Classic
            | Self::Level
            | Self::Random
            | Self::File
            | Self::Practice
            | Self::Editor => None,
        }
    }

    pub(crate) fn name(self) -> Text {
        match self {
            Self::Classic => Text::Classic,
            Self::Level => Text::Levels,
            Self::Daily => Text::Daily,
            Self::Expert => Text::Expert,
            Self::Random => Text::Random,
            Self::File => Text::OwnMaze,
            Self::Practice => Text::Practice,
            Self::Editor => Text::Editor,
        }
    }
}

/// Identifies one board of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deal {
    Classic {
        seed: Seed,
        round: u32,
    },
    Level(&'static Level),
    Daily(Date),
    Expert(Date),
    Random {
        seed: Seed,
        size: Size,
    },
    /// The player's own file. If it marks no targets, the seed is there to deal its digits.
    File(Option<Seed>),
}

impl Deal {
    pub(crate) fn mode(self) -> Mode {
        match self {
            Self::Classic { .. } => Mode::Classic,
            Self::Level(_) => Mode::Level,
            Self::Daily(_) => Mode::Daily,
            Self::Expert(_) => Mode::Expert,
            Self::Random { .. } => Mode::Random,
            Self::File(_) => Mode::File,
        }
    }

    /// Whether a game can deal this. A deal that comes from a code or a save must be checked.
    pub(crate) fn exists_in(self, game: Game) -> bool {
        if !game.has(self.mode()) {
            return false;
        }
        match self {
            Self::Classic { round, .. } => round > 0,
            Self::Level(level) => game.levels().contains(level),
            Self::Daily(_) | Self::Expert(_) | Self::File(None) => true,
            Self::Random { size, .. } => game.allows(size),
            Self::File(Some(_)) => game == Game::Maze,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seed(pub(crate) u64);

impl Seed {
    pub(crate) fn next(self) -> Self {
        Self(crate::base::rng::next_seed(self.0))
    }
}

/// What a deal is called on the screen and in a copied result.
pub(crate) fn deal_name(game: Game, deal: Deal, lang: Lang) -> String {
    match deal {
        Deal::Classic { round, .. } => Text::RoundNumber.translate_with(lang, &[&round]),
        Deal::Level(level) => Text::LevelNumber.translate_with(lang, &[&level.number]),
        Deal::Daily(date) => Text::DailyOf.translate_with(lang, &[&date]),
        Deal::Expert(date) => Text::ExpertOf.translate_with(lang, &[&date]),
        Deal::Random { size, .. } => Text::RandomOf.translate_with(lang, &[&size.rows, &size.cols]),
        Deal::File(_) => match game {
            Game::Maze => Text::OwnMaze.translate(lang),
            Game::Canal | Game::Harvest => Text::OwnLevel.translate(lang),
        },
    }
}

/// The name under which the save keeps a deal's round and its best route. Classic has one round at a
/// time. Every other deal has a name of its own, and a file's has the fingerprint of its board.
pub(crate) fn round_name(game: Game, deal: Deal, fingerprint: u32) -> String {
    let which = match deal {
        Deal::Classic { .. } => String::new(),
        Deal::Level(level) => format!("-{}", level.number),
        Deal::Daily(date) | Deal::Expert(date) => format!("-{date}"),
        Deal::Random { seed, size } => format!("-{}x{}-{}", size.rows, size.cols, seed.0),
        Deal::File(_) => format!("-{fingerprint:08x}"),
    };
    format!("{}-{}{which}", game.tag(), deal.mode().tag())
}
