//! What the player has achieved. It is counts, not a log, so it stays small.

use super::score::Score;
use crate::base::date::Date;
use crate::base::text::Text;
use crate::content::deal::{Deal, Game};
use crate::content::levels::Level;
use crate::rules::canal::classic::Outcome;
use std::collections::BTreeMap;

const OPEN_LEVELS: usize = 3;
/// A count and not "all", so that a new level takes nobody's achievement back.
const LEVELS_OF_A_MASTER: u32 = 24;
const LEVELS_OF_A_GARDENER: u32 = 12;
const LEVELS_OF_A_FARMER: u32 = 36;
const DAILIES_OF_A_REGULAR: u32 = 7;

/// A figure kept apart for results reached alone and with hints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HelpSplit {
    pub(crate) alone: u32,
    pub(crate) helped: u32,
}

impl HelpSplit {
    fn side(&mut self, helped: bool) -> &mut u32 {
        if helped { &mut self.helped } else { &mut self.alone }
    }

    fn count_if(&mut self, happened: bool, helped: bool) {
        *self.side(helped) = self.side(helped).saturating_add(happened.into());
    }

    fn raise_to(&mut self, value: u32, helped: bool) {
        *self.side(helped) = value.max(*self.side(helped));
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            alone: self.alone.saturating_add(other.alone),
            helped: self.helped.saturating_add(other.helped),
        }
    }

    /// Neither side falls below 0.
    pub(crate) fn minus(self, other: Self) -> Self {
        Self {
            alone: self.alone.saturating_sub(other.alone),
            helped: self.helped.saturating_sub(other.helped),
        }
    }

    pub(crate) fn best(self) -> u32 {
        self.alone.max(self.helped)
    }
}

/// The best stars for each level and daily of one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stars {
    /// By their lasting numbers.
    pub(crate) levels: BTreeMap<u32, HelpSplit>,
    pub(crate) dailies: BTreeMap<Date, HelpSplit>,
    pub(crate) experts: BTreeMap<Date, HelpSplit>,
    /// The player's own levels, by their fingerprints.
    pub(crate) own: BTreeMap<u32, HelpSplit>,
}

impl Stars {
    pub(crate) fn of(&self, deal: Deal) -> HelpSplit {
        let best = match deal {
            Deal::Level(level) => self.levels.get(&level.number),
            Deal::Daily(date) => self.dailies.get(&date),
            Deal::Expert(date) => self.experts.get(&date),
            _ => None,
        };
        best.copied().unwrap_or_default()
    }

    pub(crate) fn is_solved(&self, level: &Level) -> bool {
        self.levels.contains_key(&level.number)
    }

    /// Solved levels are open, and so are the first three unsolved. A newer level closes no older one.
    pub(crate) fn is_open(&self, level: &Level, all: &[Level]) -> bool {
        let earlier = all.iter().take_while(|other| other.number != level.number);
        let in_the_way =
            earlier.filter(|other| other.number < level.number && !self.is_solved(other));
        self.is_solved(level) || in_the_way.count() < OPEN_LEVELS
    }

    /// The helped side holds the stars that only hints have reached.
    pub(crate) fn level_stars(&self) -> HelpSplit {
        let alone = self.levels.values().map(|stars| stars.alone).sum();
        HelpSplit {
            alone,
            helped: self.levels.values().map(|stars| stars.best()).sum::<u32>() - alone,
        }
    }

    pub(crate) fn levels_done(&self) -> HelpSplit {
        done(self.levels.values())
    }

    pub(crate) fn dailies_done(&self) -> HelpSplit {
        done(self.dailies.values().chain(self.experts.values()))
    }
}

fn done<'a>(all: impl Iterator<Item = &'a HelpSplit>) -> HelpSplit {
    let mut done = HelpSplit::default();
    for stars in all {
        done.count_if(true, stars.alone == 0);
    }
    done
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Records {
    pub(crate) maze_rounds: HelpSplit,
    pub(crate) maze_at_par: HelpSplit,
    pub(crate) canal_rounds: HelpSplit,
    pub(crate) canal_wins: HelpSplit,
    pub(crate) most_coins: HelpSplit,
    pub(crate) instant_flows: HelpSplit,
    pub(crate) sealed_fields: HelpSplit,
    pub(crate) maze_stars: Stars,
    pub(crate) canal_stars: Stars,
    pub(crate) harvest_stars: Stars,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Achievement {
    InstantFlow,
    NotADrop,
    OnTheDot,
    Pathfinder,
    Waterworks,
    Regular,
    GreenFingers,
    FullBarn,
}

impl Achievement {
    pub(crate) const ALL: [Self; 8] = [
        Self::InstantFlow,
        Self::NotADrop,
        Self::OnTheDot,
        Self::Pathfinder,
        Self::Waterworks,
        Self::Regular,
        Self::GreenFingers,
        Self::FullBarn,
    ];

    /// Its name, and how it is earned.
    pub(crate) fn texts(self) -> (Text, Text) {
        match self {
            Self::InstantFlow => (Text::InstantFlow, Text::HelpInstantFlow),
            Self::NotADrop => (Text::NotADrop, Text::HelpNotADrop),
            Self::OnTheDot => (Text::OnTheDot, Text::OnTheDotHow),
            Self::Pathfinder => (Text::Pathfinder, Text::PathfinderHow),
            Self::Waterworks => (Text::Waterworks, Text::WaterworksHow),
            Self::Regular => (Text::Regular, Text::RegularHow),
            Self::GreenFingers => (Text::GreenFingers, Text::GreenFingersHow),
            Self::FullBarn => (Text::FullBarn, Text::FullBarnHow),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Earned {
    No,
    Helped,
    Alone,
}

/// A round that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finish {
    /// It is not new if it was finished before, and then undone.
    Attempt { game: Game, deal: Deal, score: Score, is_new: bool },
    /// A level that came from a file, by its fingerprint.
    Own { game: Game, fingerprint: u32, score: Score },
    /// A round of Classic Canal that was given up has no outcome.
    Canal { outcome: Option<Outcome>, coins: u32, helped: bool },
}

impl Records {
    pub(crate) fn note(&mut self, finish: Finish) {
        match finish {
            Finish::Attempt { game, deal, score, is_new } => {
                self.note_stars(game, deal, score);
                if is_new && game == Game::Maze {
                    self.note_maze(score);
                }
            }
            Finish::Own { game, fingerprint, score } => self
                .stars_mut(game)
                .own
                .entry(fingerprint)
                .or_default()
                .raise_to(score.stars().into(), score.helped),
            Finish::Canal { outcome, coins, helped } => self.note_canal(outcome, coins, helped),
        }
    }

    pub(crate) fn stars(&self, game: Game) -> &Stars {
        match game {
            Game::Maze => &self.maze_stars,
            Game::Canal => &self.canal_stars,
            Game::Harvest => &self.harvest_stars,
        }
    }

    pub(crate) fn stars_mut(&mut self, game: Game) -> &mut Stars {
        match game {
            Game::Maze => &mut self.maze_stars,
            Game::Canal => &mut self.canal_stars,
            Game::Harvest => &mut self.harvest_stars,
        }
    }

    pub(crate) fn has_finished_last_chapter(&self, game: Game) -> bool {
        game.chapters()
            .last()
            .is_some_and(|last| last.levels.iter().all(|level| self.stars(game).is_solved(level)))
    }

    fn note_stars(&mut self, game: Game, deal: Deal, score: Score) {
        let stars = self.stars_mut(game);
        let best = match deal {
            Deal::Level(level) => stars.levels.entry(level.number).or_default(),
            Deal::Daily(date) => stars.dailies.entry(date).or_default(),
            Deal::Expert(date) => stars.experts.entry(date).or_default(),
            _ => return,
        };
        best.raise_to(score.stars().into(), score.helped);
    }

    fn note_maze(&mut self, score: Score) {
        self.maze_rounds.count_if(true, score.helped);
        self.maze_at_par.count_if(score.moves <= score.par, score.helped);
    }

    fn note_canal(&mut self, outcome: Option<Outcome>, coins: u32, helped: bool) {
        self.canal_rounds.count_if(true, helped);
        if let Some(Outcome::Won { inlet, sealed, .. }) = outcome {
            self.canal_wins.count_if(true, helped);
            self.instant_flows.count_if(inlet > 0, helped);
            self.sealed_fields.count_if(sealed > 0, helped);
            self.most_coins.raise_to(coins, helped);
        }
    }

    pub(crate) fn earned(&self, achievement: Achievement) -> Earned {
        let levels = |game: Game, needed| (self.stars(game).levels_done(), needed);
        let (count, needed) = match achievement {
            Achievement::InstantFlow => (self.instant_flows, 1),
            Achievement::NotADrop => (self.sealed_fields, 1),
            Achievement::OnTheDot => (self.maze_at_par, 1),
            Achievement::Pathfinder => levels(Game::Maze, LEVELS_OF_A_MASTER),
            Achievement::Waterworks => levels(Game::Canal, LEVELS_OF_A_MASTER),
            Achievement::GreenFingers => levels(Game::Harvest, LEVELS_OF_A_GARDENER),
            Achievement::FullBarn => levels(Game::Harvest, LEVELS_OF_A_FARMER),
            Achievement::Regular => (
                self.maze_stars.dailies_done().plus(self.canal_stars.dailies_done()),
                DAILIES_OF_A_REGULAR,
            ),
        };
        match count {
            HelpSplit { alone, .. } if alone >= needed => Earned::Alone,
            HelpSplit { alone, helped } if alone.saturating_add(helped) >= needed => Earned::Helped,
            _ => Earned::No,
        }
    }

    /// Whether play could have led to these records.
    #[cfg(test)]
    pub(crate) fn are_possible(&self) -> bool {
        let is_within = |part: HelpSplit, whole: HelpSplit| {
            part.alone <= whole.alone && part.helped <= whole.helped
        };
        let are_stars = |stars: &Stars| {
            stars
                .levels
                .values()
                .chain(stars.dailies.values())
                .all(|best| (1..=3).contains(&best.best()))
        };
        is_within(self.maze_at_par, self.maze_rounds)
            && is_within(self.canal_wins, self.canal_rounds)
            && Game::ALL.into_iter().all(|game| are_stars(self.stars(game)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn solved(numbers: impl IntoIterator<Item = u32>) -> Stars {
        let levels = numbers.into_iter().map(|number| (number, HelpSplit { alone: 1, helped: 0 }));
        Stars { levels: levels.collect(), ..Stars::default() }
    }

    #[test]
    fn a_level_put_among_the_others_closes_none_of_them() {
        let all = [1, 7, 2, 3, 4, 5, 6].map(|number| Level { name: "", number, text: "" });
        let open = all.iter().filter(|level| solved([1]).is_open(level, &all));
        assert_eq!(open.map(|level| level.number).collect::<Vec<_>>(), [1, 7, 2, 3, 4]);
    }

    #[test]
    fn any_twenty_four_levels_earn_the_achievement() {
        let earned = |stars| {
            Records { maze_stars: stars, ..Records::default() }.earned(Achievement::Pathfinder)
        };
        assert_eq!(
            [solved(1..=23), solved(1..=24), solved(2..=25)].map(earned),
            [Earned::No, Earned::Alone, Earned::Alone]
        );
    }
}
