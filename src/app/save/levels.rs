//! The player's own levels, as parts of the save.

use super::Parts;
use crate::model::library::{LevelFile, Library, Location};
use serde_json::{Value, json};

/// A level's part is named with this, and then its stem.
pub(crate) const LEVEL: &str = "level/";
/// A deleted level's part is named with this, and then its number, a hyphen and its stem.
pub(crate) const BIN: &str = "bin/";

pub(crate) fn part_name(location: &Location) -> String {
    match location {
        Location::Listed(stem) => format!("{LEVEL}{stem}"),
        Location::Deleted(number, stem) => format!("{BIN}{number}-{stem}"),
    }
}

/// Returns `None` for a part that is no level.
pub(crate) fn location_of(name: &str) -> Option<Location> {
    if let Some(stem) = name.strip_prefix(LEVEL) {
        return Some(Location::Listed(stem.into()));
    }
    let (number, stem) = name.strip_prefix(BIN)?.split_once('-')?;
    let location = Location::Deleted(number.parse().ok()?, stem.into());
    // A number such as `007` would not be found again under the name that it is given here.
    (part_name(&location) == name).then_some(location)
}

pub(crate) fn part_of(file: LevelFile) -> Value {
    match file {
        LevelFile::Text(text) => text.into(),
        LevelFile::Unreadable(mark) => json!({"unreadable": mark}),
    }
}

/// Takes the levels out of some parts.
pub(crate) fn take_library(parts: &mut Parts) -> Library {
    let levels = parts.extract_if(.., |name, _| location_of(name).is_some());
    Library::new(levels.filter_map(|(name, part)| {
        let file = match part.as_str() {
            Some(text) => LevelFile::Text(text.into()),
            None => LevelFile::Unreadable(part["unreadable"].as_str()?.into()),
        };
        Some((location_of(&name)?, file))
    }))
}
