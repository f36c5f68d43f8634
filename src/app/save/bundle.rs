//! A save in one file: what is exported, and what a copy of the game leaves while the save is locked.

use super::{MAIN, Parts, Unreadable, VERSION, is_part_name, parse, version_of};
use serde_json::{Map, Value, json};
use std::sync::Arc;

/// The first field, which holds the version.
const MARKER: &str = "maze-and-canal progress";
/// The marker stands within so many bytes.
pub(crate) const HEAD: usize = 200;
/// Far beyond any real save.
pub(crate) const MAX_BYTES: u64 = 256 << 20;
/// Begins the name of a part that is itself a bundle.
pub(crate) const LEFT_BY_A_COPY: &str = "copy-";

pub(crate) fn pack(parts: Parts) -> Value {
    let parts: Map<_, _> =
        parts.into_iter().map(|(name, part)| (name, Arc::unwrap_or_clone(part))).collect();
    json!({MARKER: VERSION, "parts": parts})
}

pub(crate) fn unpack(bundle: &Value) -> Result<Parts, Unreadable> {
    if bundle[MARKER].as_u64() > Some(VERSION) {
        return Err(Unreadable::Newer);
    }
    version_of(&bundle["parts"][MAIN])?;
    let parts = bundle["parts"].as_object().into_iter().flatten();
    let named = parts.filter(|(name, _)| {
        *name == MAIN || name.starts_with(super::levels::LEVEL) || is_part_name(name)
    });
    Ok(named.map(|(name, part)| (name.clone(), part.clone().into())).collect())
}

/// Told by its beginning, so that one that is cut short is known too.
pub(crate) fn is_bundle(bytes: &[u8]) -> bool {
    let (head, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(HEAD)]);
    head.trim_start().starts_with('{') && head.contains(MARKER)
}

/// For a file of any kind, by its size and its first bytes.
pub(crate) fn is_too_large(size: u64, head: &[u8]) -> bool {
    size > if is_bundle(head) { MAX_BYTES } else { crate::content::read::MAX_BYTES as u64 }
}

/// The progress in a bundle or in a bare `save.json`. `None` for any other file.
pub(crate) fn read_if_progress(bytes: &[u8]) -> Option<Result<Parts, Unreadable>> {
    if is_bundle(bytes) {
        return Some(unpack(&parse(bytes)));
    }
    // A maze may be JSON too, and is too large to parse twice.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let main = text.contains("\"records\"").then(|| parse(bytes))?;
    main.get("version")?;
    Some(version_of(&main).map(|_| [(MAIN.into(), main.into())].into()))
}
