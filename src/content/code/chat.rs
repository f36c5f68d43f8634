//! Finds codes in a text as a chat program has passed it on.

use super::envelope::{MAX_LENGTH, PREFIX};
use crate::content::read::decode::to_half_width;

const DASHES: &str = "‐‑‒–—―﹘﹣ー";
const INVISIBLE: &str = "\u{AD}\u{200B}\u{200C}\u{200D}\u{2060}\u{FEFF}";
/// Later prefixes in one text are passed over.
const MAX_TRIED: usize = 8;

/// Each part of a text that may be a code, without its prefix. Where a code ends is not known,
/// since its line may have been broken, so it is offered again with each further word.
pub(super) fn candidates(text: &str) -> Vec<String> {
    let plain = |symbol: char| {
        if DASHES.contains(symbol) { '-' } else { to_half_width(symbol).to_ascii_uppercase() }
    };
    let text: String =
        text.chars().filter(|&symbol| !INVISIBLE.contains(symbol)).map(plain).collect();
    // A quoted line begins with `>`.
    let is_break = |symbol: char| symbol.is_whitespace() || symbol == '>';
    let is_symbol = |symbol: char| symbol.is_ascii_alphanumeric() || symbol == '-';
    let starts = text
        .match_indices('M')
        .filter(|&(at, _)| !text[..at].ends_with(|symbol: char| symbol.is_ascii_alphanumeric()));
    let has_prefix = |rest: &&str| {
        rest.chars()
            .take(40)
            .filter(|&symbol| !is_break(symbol))
            .take(PREFIX.len())
            .eq(PREFIX.chars())
    };
    let mut found = Vec::new();
    for rest in starts.map(|(at, _)| &text[at..]).filter(has_prefix).take(MAX_TRIED) {
        let run: String = rest
            .chars()
            .take_while(|&symbol| is_symbol(symbol) || is_break(symbol))
            .take(4 * MAX_LENGTH)
            .collect();
        let mut code = String::new();
        for word in run.split(is_break).filter(|word| !word.is_empty()) {
            code += word;
            found.extend(
                code.strip_prefix(PREFIX).filter(|_| code.len() <= MAX_LENGTH).map(String::from),
            );
        }
    }
    found
}
