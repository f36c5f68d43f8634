//! The save, in format 3. `docs/saves.md` describes it.
//!
//! It is a set of named parts, each a JSON value, so that only what changes is written again.
//! Their types stand apart from the game's own, and what this release does not know is kept.

pub(crate) mod bundle;
pub(crate) mod levels;
pub(super) mod main_part;
pub(super) mod migration;
pub(crate) mod queue;
pub(super) mod records;
pub(super) mod saved_rounds;
mod settings;
#[cfg(test)]
mod tests;

use crate::model::save_error::Damage;
use serde_json::{Map, Value};
use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) type Parts = BTreeMap<String, Arc<Value>>;
/// `None` is a part that is gone.
pub(crate) type Changes = BTreeMap<String, Option<Arc<Value>>>;

/// The name of the part that has the settings and the records.
pub(crate) const MAIN: &str = "save";
/// In the name of a part that is only kept for the player.
pub(crate) const DAMAGED: &str = ".damaged-";
pub(crate) const VERSION: u64 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Damaged,
    Newer,
}

/// `Null` for what is no JSON.
pub(crate) fn parse(bytes: &[u8]) -> Value {
    // Notepad may add a byte-order mark to a file that it has only been asked to show and save.
    serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0).unwrap_or_default()
}

pub(crate) fn version_of(main: &Value) -> Result<u64, Unreadable> {
    match main["version"].as_u64() {
        Some(version @ 1..=VERSION) => Ok(version),
        Some(1..) => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// Whether it is one that the game could have given, and so a safe name for a file on any system.
pub(crate) fn is_part_name(name: &str) -> bool {
    let is_plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.');
    // Windows keeps some single words, such as `nul`, for devices.
    let has_two_words = name.split('.').next().is_some_and(|stem| stem.contains('-'));
    name.len() <= 100 && name.bytes().all(is_plain) && has_two_words
}

/// What the player loses with a part. A board is missed when its round is opened.
pub(crate) fn damage_to(name: &str) -> Option<Damage> {
    saved_rounds::slot_of(name).map(|(game, mode)| Damage::Round(game, mode))
}

/// The fields of an object. Any other value is made an empty one first.
fn fields_of(value: &mut Value) -> &mut Map<String, Value> {
    if !value.is_object() {
        *value = Map::new().into();
    }
    value.as_object_mut().expect("it is an object now")
}

/// Tells one value from another in a name.
fn checksum(value: &Value) -> String {
    format!("{:08x}", crc32fast::hash(value.to_string().as_bytes()))
}
