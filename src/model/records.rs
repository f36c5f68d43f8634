//! What the player has achieved. Records only grow, so two saves merge without losing or doubling any.

use super::counts::{Counts, HelpSplit, OldPurse};
use super::route::BestRoute;
use super::routes_shown::RoutesShown;
use super::score::Score;
use crate::base::date::Date;
use crate::base::text::Text;
use crate::content::chapters::{Chapter, Finale};
use crate::content::deal::{Deal, Game, round_name};
use crate::content::levels::Level;
use crate::rules::canal::classic::{Outcome, STARTING_COINS};
use std::collections::{BTreeMap, BTreeSet};

const OPEN_LEVELS: usize = 3;
/// A count and not "all", so that a new level takes nobody's achievement back.
const LEVELS_OF_A_MASTER: u32 = 24;
const LEVELS_OF_A_GARDENER: u32 = 12;
const LEVELS_OF_A_FARMER: u32 = 36;
const DAILIES_OF_A_REGULAR: u32 = 7;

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

    /// Returns `None` for a deal that keeps no stars.
    fn entry(&mut self, deal: Deal) -> Option<&mut HelpSplit> {
        Some(match deal {
            Deal::Level(level) => self.levels.entry(level.number).or_default(),
            Deal::Daily(date) => self.dailies.entry(date).or_default(),
            Deal::Expert(date) => self.experts.entry(date).or_default(),
            Deal::Classic { .. } | Deal::Random { .. } | Deal::File(_) => return None,
        })
    }

    pub(crate) fn is_solved(&self, level: &Level) -> bool {
        self.levels.contains_key(&level.number)
    }

    pub(crate) fn has_finished(&self, chapter: Chapter) -> bool {
        chapter.levels.iter().all(|level| self.is_solved(level))
    }

    /// Solved levels are open, and so are the first three unsolved. A newer level closes no older one.
    pub(crate) fn is_open(&self, level: &Level, all: &[Level]) -> bool {
        self.is_solved(level) || self.wins_needed(level, all) == 0
    }

    /// How many more of the earlier levels must be solved before an unsolved level opens.
    pub(crate) fn wins_needed(&self, level: &Level, all: &[Level]) -> usize {
        let earlier = all.iter().take_while(|other| other.number != level.number);
        let in_the_way =
            earlier.filter(|other| other.number < level.number && !self.is_solved(other));
        (in_the_way.count() + 1).saturating_sub(OPEN_LEVELS)
    }

    /// The helped side holds the stars that only hints have reached.
    pub(crate) fn level_stars(&self) -> HelpSplit {
        let alone = self.levels.values().map(|stars| stars.alone).sum();
        HelpSplit {
            alone,
            helped: self.levels.values().map(|stars| stars.best()).sum::<u32>() - alone,
        }
    }

    fn merge(&mut self, other: &Self) {
        merge_tables(&mut self.levels, &other.levels, HelpSplit::larger_sides);
        merge_tables(&mut self.dailies, &other.dailies, HelpSplit::larger_sides);
        merge_tables(&mut self.experts, &other.experts, HelpSplit::larger_sides);
        merge_tables(&mut self.own, &other.own, HelpSplit::larger_sides);
    }

    pub(crate) fn levels_done(&self) -> HelpSplit {
        done(self.levels.values())
    }

    pub(crate) fn dailies_done(&self) -> HelpSplit {
        done(self.dailies.values().chain(self.experts.values()))
    }
}

/// Adds the entries of `theirs`. Where both tables have a key, `choose` gives its value.
fn merge_tables<K: Ord + Clone, V: Copy>(
    ours: &mut BTreeMap<K, V>,
    theirs: &BTreeMap<K, V>,
    choose: impl Fn(V, V) -> V,
) {
    for (key, &value) in theirs {
        ours.entry(key.clone()).and_modify(|our| *our = choose(*our, value)).or_insert(value);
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
    /// The counts of each account. Every run of the program has an account of its own.
    pub(crate) runs: BTreeMap<String, Counts>,
    pub(crate) most_coins: HelpSplit,
    pub(crate) maze_stars: Stars,
    pub(crate) canal_stars: Stars,
    pub(crate) harvest_stars: Stars,
    /// The coins that saves of formats 1 and 2 have brought, by the seed of their run.
    pub(crate) old_purses: BTreeMap<String, OldPurse>,
    /// The player's best route for each level and daily, by the name of its round.
    pub(crate) best_routes: BTreeMap<String, BestRoute>,
    /// The names of the dailies on which a hint was ever taken.
    pub(crate) helped_dailies: BTreeSet<String>,
    pub(crate) routes_shown: RoutesShown,
    /// How often progress has been erased. It tells a copy of the game that its records are void.
    pub(crate) erasures: u32,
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finish {
    /// It is not new if it was finished before, and then undone.
    Attempt { game: Game, deal: Deal, score: Score, route: BestRoute, is_new: bool },
    /// A level that came from a file, by its fingerprint.
    Own { game: Game, fingerprint: u32, score: Score, route: BestRoute },
    /// A round of Classic Canal that was given up has no outcome.
    Canal { outcome: Option<Outcome>, coins: u32, helped: bool, dealt_by: Option<String> },
}

impl Records {
    pub(crate) fn note(&mut self, finish: Finish, account: &str) {
        match finish {
            Finish::Attempt { game, deal, score, route, is_new } => {
                if let Some(best) = self.stars_mut(game).entry(deal) {
                    best.raise_to(score.stars().into(), score.helped);
                    self.note_route(round_name(game, deal, 0), route);
                }
                if is_new && game == Game::Maze {
                    let counts = self.runs.entry(account.into()).or_default();
                    counts.maze_rounds.count_if(true, score.helped);
                    counts.maze_at_par.count_if(score.moves <= score.par, score.helped);
                }
            }
            Finish::Own { game, fingerprint, score, route } => {
                let best = self.stars_mut(game).own.entry(fingerprint).or_default();
                best.raise_to(score.stars().into(), score.helped);
                self.note_route(round_name(game, Deal::File(None), fingerprint), route);
            }
            Finish::Canal { outcome, coins, helped, dealt_by } => {
                let counts = self.runs.entry(dealt_by.unwrap_or(account.into())).or_default();
                counts.canal_rounds.count_if(true, helped);
                if let Some(Outcome::Won { inlet, sealed, .. }) = outcome {
                    counts.canal_wins.count_if(true, helped);
                    counts.instant_flows.count_if(inlet > 0, helped);
                    counts.sealed_fields.count_if(sealed > 0, helped);
                    self.most_coins.raise_to(coins, helped);
                }
            }
        }
    }

    pub(crate) fn note_route(&mut self, round_name: String, route: BestRoute) {
        if self.best_routes.get(&round_name).is_none_or(|best| route.is_better_than(best)) {
            self.best_routes.insert(round_name, route);
        }
    }

    /// The sums of all accounts.
    pub(crate) fn counts(&self) -> Counts {
        self.runs
            .values()
            .fold(Counts::default(), |sum, &run| sum.combine(run, u32::saturating_add))
    }

    /// How many rounds have been won, in all games. A level or a daily counts once.
    pub(crate) fn wins(&self) -> u32 {
        let Counts { maze_rounds, canal_wins, .. } = self.counts();
        let solved = |stars: &Stars| {
            stars.levels.len() + stars.dailies.len() + stars.experts.len() + stars.own.len()
        };
        let rounds = maze_rounds.plus(canal_wins);
        // Every maze that has stars is among the rounds already.
        let puzzles = solved(&self.canal_stars) + solved(&self.harvest_stars);
        rounds.alone.saturating_add(rounds.helped).saturating_add(puzzles as u32)
    }

    /// The balance falls below 0 if two computers have spent the same coins.
    fn balance(&self) -> i64 {
        let opening = self.old_purses.values().map(|purse| purse.coins).max();
        let counts = self.counts();
        i64::from(opening.unwrap_or(STARTING_COINS)) + i64::from(counts.coins_earned)
            - i64::from(counts.coins_spent)
    }

    /// The purse of Classic Canal.
    pub(crate) fn coins(&self) -> u32 {
        self.balance().clamp(0, u32::MAX.into()) as u32
    }

    /// Books the difference to an account. That also forgives a balance below 0.
    pub(crate) fn set_coins(&mut self, account: &str, coins: u32) {
        if coins == self.coins() {
            return;
        }
        let difference = i64::from(coins) - self.balance();
        let counts = self.runs.entry(account.into()).or_default();
        let total = if difference > 0 { &mut counts.coins_earned } else { &mut counts.coins_spent };
        *total = total.saturating_add(difference.unsigned_abs().try_into().unwrap_or(u32::MAX));
    }

    /// Adds what other records hold. Merging the same ones again changes nothing.
    pub(crate) fn merge(&mut self, other: &Self) {
        merge_tables(&mut self.runs, &other.runs, |ours, theirs| ours.combine(theirs, u32::max));
        merge_tables(&mut self.old_purses, &other.old_purses, OldPurse::later);
        self.most_coins = self.most_coins.larger_sides(other.most_coins);
        for game in Game::ALL {
            self.stars_mut(game).merge(other.stars(game));
        }
        for (name, route) in &other.best_routes {
            self.note_route(name.clone(), route.clone());
        }
        self.helped_dailies.extend(other.helped_dailies.iter().cloned());
        self.routes_shown.merge(&other.routes_shown);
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

    /// The latest of a game's endings that the player has earned.
    pub(crate) fn finale(&self, game: Game) -> Option<Finale> {
        let stars = self.stars(game);
        let mut finales = game.finales();
        finales.retain(|&(_, chapter)| stars.has_finished(chapter));
        finales.into_iter().map(|(finale, _)| finale).max()
    }

    pub(crate) fn earned(&self, achievement: Achievement) -> Earned {
        let counts = self.counts();
        let levels = |game: Game, needed| (self.stars(game).levels_done(), needed);
        let (count, needed) = match achievement {
            Achievement::InstantFlow => (counts.instant_flows, 1),
            Achievement::NotADrop => (counts.sealed_fields, 1),
            Achievement::OnTheDot => (counts.maze_at_par, 1),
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
        let counts = self.counts();
        is_within(counts.maze_at_par, counts.maze_rounds)
            && is_within(counts.canal_wins, counts.canal_rounds)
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
    fn the_first_act_alone_keeps_its_ending_and_its_achievement() {
        let having = |harvest_stars| Records { harvest_stars, ..Records::default() };
        assert_eq!(having(solved(1..=35)).finale(Game::Harvest), None);
        assert_eq!(having(solved(31..=36)).finale(Game::Harvest), Some(Finale::FirstAct));
        assert_eq!(having(solved(1..=72)).finale(Game::Harvest), Some(Finale::WholeGame));
        assert_eq!(having(solved(1..=36)).earned(Achievement::FullBarn), Earned::Alone);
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
