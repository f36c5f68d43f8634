//! The records, as they are saved. Each entry is read by itself, so a wrong one costs no other.

use super::fields_of;
use crate::base::text::Text;
use crate::content::deal::Game;
use crate::model::counts::{Counts, HelpSplit, OldPurse};
use crate::model::records::{Records, Stars};
use crate::model::route::BestRoute;
use crate::model::save_error::Damage;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::str::FromStr;

fn stars_field(game: Game) -> String {
    format!("{}_stars", game.tag())
}

fn write_stars(stars: &Stars) -> Value {
    fn by_name(table: &BTreeMap<impl ToString, HelpSplit>) -> BTreeMap<String, HelpSplit> {
        table.iter().map(|(name, &best)| (name.to_string(), best)).collect()
    }
    json!({
        "levels": by_name(&stars.levels),
        "dailies": by_name(&stars.dailies),
        "experts": by_name(&stars.experts),
        "own": by_name(&stars.own),
    })
}

/// The `records` of the state line: the stars, and the totals of the counts.
pub(crate) fn summary(records: &Records) -> Value {
    let mut fields = json!(records.counts());
    fields["most_coins"] = json!(records.most_coins);
    for game in Game::ALL {
        fields[stars_field(game)] = write_stars(records.stars(game));
    }
    fields
}

/// Fields of `saved` that this release does not know stay as they are.
pub(super) fn write(records: &Records, saved: &mut Value) {
    fields_of(saved);
    for game in Game::ALL {
        saved[stars_field(game)] = write_stars(records.stars(game));
    }
    saved["runs"] = json!(records.runs);
    saved["most_coins"] = json!(records.most_coins);
    saved["old_purses"] = json!(records.old_purses);
    saved["best_routes"] = json!(records.best_routes);
    saved["helped_dailies"] = json!(records.helped_dailies);
    saved["routes_shown"] = json!(records.routes_shown);
    saved["erasures"] = json!(records.erasures);
}

/// Leaves out each entry that no play could have led to.
pub(super) fn read(saved: &Value, damage: &mut Vec<Damage>) -> Records {
    let mut reader = Reader::default();
    reader.expect_object(saved);
    let mut records = Records {
        runs: reader.table(&saved["runs"], |reader, run| Some(reader.counts(run))),
        most_coins: reader.value(&saved["most_coins"]),
        old_purses: reader.table(&saved["old_purses"], |_, purse| parse::<OldPurse>(purse)),
        best_routes: reader.table(&saved["best_routes"], |_, best| parse::<BestRoute>(best)),
        helped_dailies: reader.value(&saved["helped_dailies"]),
        routes_shown: reader.value(&saved["routes_shown"]),
        erasures: reader.value(&saved["erasures"]),
        ..Records::default()
    };
    for game in Game::ALL {
        *records.stars_mut(game) = reader.stars(&saved[stars_field(game)]);
    }
    if reader.has_met_damage {
        damage.push(Damage::Part(Text::SomeRecord));
    }
    records
}

fn parse<T: DeserializeOwned>(saved: &Value) -> Option<T> {
    T::deserialize(saved).ok()
}

#[derive(Default)]
struct Reader {
    has_met_damage: bool,
}

impl Reader {
    fn expect_object(&mut self, saved: &Value) {
        self.has_met_damage |= !saved.is_object() && !saved.is_null();
    }

    /// A value that is missing has its default, and so has one that is wrong.
    fn value<T: DeserializeOwned + Default>(&mut self, saved: &Value) -> T {
        let value = parse(saved);
        self.has_met_damage |= value.is_none() && !saved.is_null();
        value.unwrap_or_default()
    }

    fn table<K: FromStr + Ord, V>(
        &mut self,
        saved: &Value,
        read_entry: impl Fn(&mut Self, &Value) -> Option<V>,
    ) -> BTreeMap<K, V> {
        self.expect_object(saved);
        let mut table = BTreeMap::new();
        for (name, entry) in saved.as_object().into_iter().flatten() {
            match (name.parse(), read_entry(self, entry)) {
                (Ok(key), Some(value)) => _ = table.insert(key, value),
                _ => self.has_met_damage = true,
            }
        }
        table
    }

    fn stars(&mut self, saved: &Value) -> Stars {
        self.expect_object(saved);
        let best = |_: &mut Self, entry: &Value| {
            parse::<HelpSplit>(entry).filter(|stars| (1..=3).contains(&stars.best()))
        };
        Stars {
            levels: self.table(&saved["levels"], best),
            dailies: self.table(&saved["dailies"], best),
            experts: self.table(&saved["experts"], best),
            own: self.table(&saved["own"], best),
        }
    }

    fn counts(&mut self, saved: &Value) -> Counts {
        self.expect_object(saved);
        let (maze_at_par, maze_rounds) = self.share(&saved["maze_at_par"], &saved["maze_rounds"]);
        let (canal_wins, canal_rounds) = self.share(&saved["canal_wins"], &saved["canal_rounds"]);
        Counts {
            maze_rounds,
            maze_at_par,
            canal_rounds,
            canal_wins,
            instant_flows: self.value(&saved["instant_flows"]),
            sealed_fields: self.value(&saved["sealed_fields"]),
            coins_earned: self.value(&saved["coins_earned"]),
            coins_spent: self.value(&saved["coins_spent"]),
        }
    }

    /// Reads a count of wins and the count of rounds, which cannot be the smaller.
    fn share(&mut self, wins: &Value, rounds: &Value) -> (HelpSplit, HelpSplit) {
        let wins: HelpSplit = self.value(wins);
        // Where the count of rounds is lost, there must have been at least the wins.
        let known_rounds = parse::<HelpSplit>(rounds).unwrap_or(wins);
        let possible_wins = wins.smaller_sides(known_rounds);
        self.has_met_damage |=
            self.value::<HelpSplit>(rounds) != known_rounds || possible_wins != wins;
        (possible_wins, known_rounds)
    }
}
