//! A save in one file: what is exported, and what a copy of the game leaves while the save is locked.

use super::{MAIN, Parts, Unreadable, VERSION, is_part_name, parse, version_of};
use serde_json::{Map, Value, json};
use std::sync::Arc;

/// The field that holds the version.
const MARKER: &str = "maze-and-canal progress";
/// The first field begins within so many bytes.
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

/// Told by its first field, whichever that is, so that one that is cut short is known too.
pub(crate) fn is_bundle(bytes: &[u8]) -> bool {
    let (head, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(HEAD)]);
    let Some((_, fields)) = head.split_once('{') else { return false };
    fields.contains(MARKER) || fields.trim_start().starts_with("\"parts\"")
}

/// For a file of any kind, by its size and its first bytes.
pub(crate) fn is_too_large(size: u64, head: &[u8]) -> bool {
    size > if is_bundle(head) { MAX_BYTES } else { crate::content::read::MAX_BYTES as u64 }
}

/// The progress in a bundle or in a bare `save.json`. `None` for any other file.
/// A Markdown fence or a message may stand round it.
pub(crate) fn read_if_progress(bytes: &[u8]) -> Option<Result<Parts, Unreadable>> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let rest = &text[text.find('{')?..];
    let json = rest.rfind('}').map_or(rest, |end| &rest[..=end]).as_bytes();
    if is_bundle(json) || rest.contains(MARKER) {
        return Some(unpack(&parse(json)));
    }
    // A maze may be JSON too, and is too large to parse twice.
    let main = rest.contains("\"records\"").then(|| parse(json))?;
    main.get("version")?;
    Some(version_of(&main).map(|_| [(MAIN.into(), main.into())].into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn progress_is_known_in_any_order_of_keys_and_in_a_fence() {
        let main = json!({"version": VERSION, "records": {}, "padding": "#".repeat(HEAD)});
        let parts = json!({MAIN: main});
        let usual = format!(r#"{{"{MARKER}": {VERSION}, "parts": {parts}}}"#);
        let reordered = format!(r#"{{ "parts": {parts}, "{MARKER}": {VERSION}}}"#);
        for json in [&usual, &reordered, &main.to_string()] {
            for text in [json.clone(), format!("Mine:\n```json\n{json}\n```\n")] {
                let read = read_if_progress(text.as_bytes());
                assert!(matches!(read, Some(Ok(parts)) if *parts[MAIN] == main), "{text}");
            }
        }
        for json in [usual, reordered] {
            let cut_short = format!("```\n{}", &json[..HEAD]);
            assert!(is_bundle(cut_short.as_bytes()));
            let read = read_if_progress(cut_short.as_bytes());
            assert!(matches!(read, Some(Err(Unreadable::Damaged))), "{cut_short}");
        }
        assert!(read_if_progress(br#"{"maze": [[0, 1], [0, 0]]}"#).is_none());
    }
}
