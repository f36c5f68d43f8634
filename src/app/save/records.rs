//! The records, as they are saved.
//!
//! Each run of the program has counts of its own, and the totals are their sums. So every saved
//! number only ever grows, and two saves are merged by taking the larger of each.

use super::fields_of;
use crate::base::text::Text;
use crate::content::deal::Game;
use crate::model::records::{HelpSplit, Records};
use crate::model::save_error::Damage;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;
use std::str::FromStr;

pub(super) const COUNTS: [&str; 6] =
    ["maze_rounds", "maze_at_par", "canal_rounds", "canal_wins", "instant_flows", "sealed_fields"];

fn totals(records: &Records) -> [HelpSplit; COUNTS.len()] {
    [
        records.maze_rounds,
        records.maze_at_par,
        records.canal_rounds,
        records.canal_wins,
        records.instant_flows,
        records.sealed_fields,
    ]
}

#[derive(Serialize, Deserialize)]
struct SavedHelpSplit {
    alone: u32,
    helped: u32,
}

fn write_split(HelpSplit { alone, helped }: HelpSplit) -> Value {
    json!(SavedHelpSplit { alone, helped })
}

fn read_split(saved: &Value) -> Option<HelpSplit> {
    let SavedHelpSplit { alone, helped } = SavedHelpSplit::deserialize(saved).ok()?;
    Some(HelpSplit { alone, helped })
}

fn stars_field(game: Game) -> String {
    format!("{}_stars", game.tag())
}

/// The best results, which need no adding up.
fn bests(records: &Records) -> Value {
    fn table(stars: &BTreeMap<impl ToString, HelpSplit>) -> Map<String, Value> {
        stars.iter().map(|(name, &best)| (name.to_string(), write_split(best))).collect()
    }
    let mut bests = json!({"most_coins": write_split(records.most_coins)});
    for game in Game::ALL {
        let stars = &mut bests[stars_field(game)];
        stars["levels"] = table(&records.stars(game).levels).into();
        stars["dailies"] = table(&records.stars(game).dailies).into();
        stars["own"] = table(&records.stars(game).own).into();
        stars["experts"] = table(&records.stars(game).experts).into();
    }
    bests
}

/// With totals in the place of runs. The state line has them so.
pub(crate) fn as_in_format_1(records: &Records) -> Value {
    let mut fields = bests(records);
    for (count, total) in COUNTS.into_iter().zip(totals(records)) {
        fields[count] = write_split(total);
    }
    fields
}

/// The sum of one count over all runs.
fn total(saved: &Value, count: &str) -> HelpSplit {
    let runs = saved["runs"].as_object().into_iter().flat_map(Map::values);
    runs.filter_map(|run| read_split(&run[count])).fold(HelpSplit::default(), HelpSplit::plus)
}

/// What the saved counts fall short by was earned in this run.
pub(super) fn write(records: &Records, run: &str, saved: &mut Value) {
    raise(saved, &bests(records));
    for (count, now) in COUNTS.into_iter().zip(totals(records)) {
        let gained = now.minus(total(saved, count));
        if gained != HelpSplit::default() {
            let own = &mut saved["runs"][run][count];
            *own = write_split(read_split(own).unwrap_or_default().plus(gained));
        }
    }
}

/// Raises each number to its counterpart, and adds what has none.
pub(super) fn raise(ours: &mut Value, theirs: &Value) {
    if let Some(fields) = theirs.as_object() {
        let ours = fields_of(ours);
        for (name, value) in fields {
            raise(ours.entry(name).or_insert(Value::Null), value);
        }
    } else if ours.is_null() || theirs.as_u64() > ours.as_u64() {
        *ours = theirs.clone();
    }
}

/// Also removes each entry that no play could have led to.
pub(super) fn read(saved: &mut Value, damage: &mut Vec<Damage>) -> Records {
    let mut is_whole =
        retain(saved, |name, value| name != "most_coins" || read_split(value).is_some());
    let mut are_runs_whole = true;
    is_whole &= retain(&mut saved["runs"], |_, run| {
        are_runs_whole &= repair_run(run);
        true
    });
    let [maze_rounds, maze_at_par, canal_rounds, canal_wins, instant_flows, sealed_fields] =
        COUNTS.map(|count| total(saved, count));
    let most_coins = read_split(&saved["most_coins"]).unwrap_or_default();
    let mut records = Records {
        maze_rounds,
        maze_at_par,
        canal_rounds,
        canal_wins,
        most_coins,
        instant_flows,
        sealed_fields,
        ..Records::default()
    };
    for game in Game::ALL {
        let (saved, stars) = (&mut saved[stars_field(game)], records.stars_mut(game));
        is_whole &= retain(saved, |_, _| true);
        is_whole &= read_stars(&mut saved["levels"], &mut stars.levels);
        is_whole &= read_stars(&mut saved["dailies"], &mut stars.dailies);
        is_whole &= read_stars(&mut saved["own"], &mut stars.own);
        is_whole &= read_stars(&mut saved["experts"], &mut stars.experts);
    }
    if !is_whole || !are_runs_whole {
        damage.push(Damage::Part(Text::SomeRecord));
    }
    records
}

/// Tells whether nothing was wrong.
fn repair_run(run: &mut Value) -> bool {
    let mut is_whole = retain(run, |_, count| read_split(count).is_some());
    for (part, whole) in [("maze_at_par", "maze_rounds"), ("canal_wins", "canal_rounds")] {
        let [some, all] = [part, whole].map(|count| read_split(&run[count]).unwrap_or_default());
        if some.minus(all) != HelpSplit::default() {
            // With no count of rounds left, the wins are the least that it can have been.
            let has_rounds = !run[whole].is_null();
            run[if has_rounds { part } else { whole }] =
                write_split(if has_rounds { all } else { some });
            is_whole = false;
        }
    }
    is_whole
}

/// Tells whether nothing was wrong.
fn read_stars<K: FromStr + Ord>(saved: &mut Value, stars: &mut BTreeMap<K, HelpSplit>) -> bool {
    retain(saved, |name, best| {
        let best = read_split(best).filter(|best| (1..=3).contains(&best.best()));
        let (Ok(key), Some(best)) = (name.parse(), best) else { return false };
        stars.insert(key, best);
        true
    })
}

/// Keeps the fields that pass a test, and tells whether that was all there was.
fn retain(object: &mut Value, mut test: impl FnMut(&str, &mut Value) -> bool) -> bool {
    let was_object = object.is_object() || object.is_null();
    let fields = fields_of(object);
    let before = fields.len();
    fields.retain(|name, value| test(name, value));
    was_object && fields.len() == before
}
