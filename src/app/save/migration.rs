//! Brings a save of an older format up to the present one, a format at a time.

use super::saved_rounds::{Origin, SavedRounds};
use super::{checksum, fields_of};
use crate::content::deal::{Game, Mode};
use crate::model::counts::OldPurse;
use crate::model::records::Records;
use crate::model::save_error::Damage;
use crate::screens::games::RoundScreen;
use serde::Deserialize;
use serde_json::{Value, json};

/// Format 1 had these counts as totals.
const COUNTS: [&str; 6] =
    ["maze_rounds", "maze_at_par", "canal_rounds", "canal_wins", "instant_flows", "sealed_fields"];

/// Format 1 was one file, with a round for each mode. Adds those to `rounds`, and returns the main
/// part of format 2.
pub(crate) fn from_format_1(
    old: &Value,
    rounds: &mut SavedRounds,
    damage: &mut Vec<Damage>,
) -> Value {
    for (field, game, usual_mode) in [
        ("mazes", Game::Maze, Mode::Classic),
        ("canal", Game::Canal, Mode::Classic),
        ("puzzles", Game::Canal, Mode::Level),
    ] {
        let listed = match &old[field] {
            Value::Array(rounds) => rounds.as_slice(),
            Value::Null => &[],
            round => std::slice::from_ref(round),
        };
        for round in listed {
            let deal = round.pointer("/round/attempt/deal").or(round.pointer("/attempt/deal"));
            let tag = deal.and_then(|deal| deal.as_object()?.keys().next());
            let mode = tag.and_then(|tag| Mode::from_tag(tag)).unwrap_or(usual_mode);
            match RoundScreen::restore(game, mode, round) {
                Some(screen) => rounds.open(&screen, Origin::Own),
                None => damage.push(Damage::Round(game, mode)),
            }
        }
    }

    let mut records = old["records"].clone();
    if records.is_object() {
        // The run is named for what it holds, so that one save, migrated twice, is counted once.
        let run = format!("format-1-{}", checksum(&records));
        let take = |count: &str| fields_of(&mut records).remove_entry(count);
        let counts: serde_json::Map<_, _> = COUNTS.into_iter().filter_map(take).collect();
        records["runs"] = json!({run: counts});
    }
    let modes = json!({"maze": old["maze_mode"], "canal": old["canal_mode"]});
    json!({"settings": old["settings"], "records": records, "modes": modes})
}

/// Format 2 kept the coins in the round of Classic Canal, and kept no routes.
/// The coins are taken even from a round that is otherwise damaged.
pub(crate) fn from_format_2(classic_canal: &Value, rounds: &SavedRounds, records: &mut Records) {
    let number = |field: &str| u32::deserialize(&classic_canal[field]).ok();
    if let Some(coins) = number("coins") {
        let seed = classic_canal["seed"].as_str().unwrap_or_default();
        let purse = OldPurse {
            round: number("round").unwrap_or(0),
            drawn: number("drawn").unwrap_or(0),
            coins,
        };
        records.old_purses.insert(seed.into(), purse);
    }
    for round in rounds.finished() {
        if let Some(route) = round
            .finished_route()
            .filter(|_| round.mode() == Mode::Level || round.mode().has_days())
        {
            records.note_route(round.part_name(), route);
        }
    }
}
