//! The migration from format 1, which was one file with a round for each mode.

use super::records::COUNTS;
use super::saved_rounds::SavedRounds;
use super::{checksum, fields_of};
use crate::content::deal::{Game, Mode};
use crate::model::save_error::Damage;
use crate::screens::games::RoundScreen;
use serde_json::{Value, json};

/// Puts its rounds on the shelf, and returns the main part of format 2.
pub(crate) fn migrate(
    old: &Value,
    saved_rounds: &mut SavedRounds,
    damage: &mut Vec<Damage>,
) -> Value {
    let listed = |field: &str| match &old[field] {
        Value::Array(rounds) => rounds.clone(),
        Value::Null => Vec::new(),
        round => vec![round.clone()],
    };
    for (field, game, usual) in [
        ("mazes", Game::Maze, Mode::Classic),
        ("canal", Game::Canal, Mode::Classic),
        ("puzzles", Game::Canal, Mode::Level),
    ] {
        for round in listed(field) {
            let deal = round.pointer("/round/attempt/deal").or(round.pointer("/attempt/deal"));
            let tag = deal.and_then(|deal| deal.as_object()?.keys().next());
            let mode = tag.and_then(|tag| Mode::from_tag(tag)).unwrap_or(usual);
            let screen = RoundScreen::restore(game, mode, &round).or_else(|| {
                damage.push(Damage::Round(game, mode));
                RoundScreen::salvage(game, mode, &round)
            });
            if let Some(screen) = screen {
                saved_rounds.keep_in_front(&screen);
            }
        }
    }

    let mut records = old["records"].clone();
    if records.is_object() {
        // Named for what it holds, so that one save, migrated on two computers, is counted once.
        let run = format!("format-1-{}", checksum(&records));
        let take = |count: &str| fields_of(&mut records).remove_entry(count);
        let counts: serde_json::Map<_, _> = COUNTS.into_iter().filter_map(take).collect();
        records["runs"] = json!({run: counts});
    }
    json!({"settings": old["settings"], "records": records, "modes": {"maze": old["maze_mode"], "canal": old["canal_mode"]}})
}
