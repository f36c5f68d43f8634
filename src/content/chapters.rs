//! Groups each game's levels into named chapters, and says which of them earn an ending.

use super::levels::Level;
use crate::base::text::{Lang, Text};
use crate::content::deal::Game;

#[derive(Clone, Copy)]
pub(crate) struct Chapter {
    pub(crate) name: Text,
    pub(crate) levels: &'static [Level],
}

/// Harvest has two acts of this many chapters.
pub(crate) const CHAPTERS_IN_AN_ACT: usize = 6;

/// An ending that a player can earn. The later of two is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Finale {
    /// Harvest's first act has an ending of its own. A save that knows only its 36 levels keeps that.
    FirstAct,
    WholeGame,
}

impl Game {
    /// Each of the game's endings, with the chapter that earns it.
    pub(crate) fn finales(self) -> Vec<(Finale, Chapter)> {
        let chapters = self.chapters();
        let mut finales = vec![(Finale::WholeGame, chapters[chapters.len() - 1])];
        if self == Self::Harvest {
            finales.push((Finale::FirstAct, chapters[CHAPTERS_IN_AN_ACT - 1]));
        }
        finales
    }

    /// Each chapter's name, and where its first level comes in the order of play, counted from 1.
    fn chapter_starts(self) -> &'static [(Text, usize)] {
        use Text::*;
        match self {
            Self::Maze => &[
                (DeadEnds, 1),
                (Rings, 5),
                (Homeward, 8),
                (Doors, 11),
                (Bridges, 14),
                (Ice, 17),
                (Mixtures, 20),
            ],
            Self::Canal => {
                &[(Ditches, 1), (Rocks, 5), (Fields, 9), (WhatIfs, 13), (Estates, 17), (Rivers, 21)]
            }
            Self::Harvest => &[
                (Seedlings, 1),
                (SpringRain, 7),
                (Sluices, 13),
                (TheMill, 19),
                (HighSummer, 25),
                (HarvestHome, 31),
                (TheOrchard, 37),
                (CartTrack, 43),
                (WildMeadow, 49),
                (TheLocks, 55),
                (OldFarm, 61),
                (GreatFields, 67),
            ],
        }
    }

    pub(crate) fn chapters(self) -> Vec<Chapter> {
        let mut levels = self.levels();
        let mut chapters = Vec::new();
        // Each chapter is cut off the end of the list, starting with the last.
        for &(name, first) in self.chapter_starts().iter().rev() {
            let (before, own) = levels.split_at((first - 1).min(levels.len()));
            chapters.insert(0, Chapter { name, levels: own });
            levels = before;
        }
        chapters
    }

    /// Names a level by its chapter and its place there, as in "The Mill 3".
    pub(crate) fn place_in_chapter(self, level: &Level, lang: Lang) -> String {
        let (name, first) = self.chapter_starts()[self.chapter_of(level)];
        format!("{} {}", name.translate(lang), 1 + self.place_of(level) - first)
    }

    /// The index in [`Self::chapters`] of the chapter that holds a level.
    pub(crate) fn chapter_of(self, level: &Level) -> usize {
        self.chapter_starts()
            .iter()
            .rposition(|&(_, first)| first <= self.place_of(level))
            .unwrap_or(0)
    }
}
