//! Finds codes in a text that has passed through a chat program, which may have wrapped the line,
//! quoted it, restyled its hyphens or added invisible characters.

use super::envelope::{MAX_LENGTH, PREFIX};
use crate::content::read::decode::to_half_width;

const DASHES: &str = "‐‑‒–—―﹘﹣ー";
const INVISIBLE: &str = "\u{AD}\u{200B}\u{200C}\u{200D}\u{2060}\u{FEFF}";
/// Only this many occurrences of the prefix are tried, so that a long text stays quick to search.
const MAX_PREFIXES: usize = 8;
/// How many characters the prefix may span, counting any breaks inside it.
const MAX_PREFIX_SPAN: usize = 40;
/// How many characters a whole code may span, counting any breaks inside it.
const MAX_CODE_SPAN: usize = 4 * MAX_LENGTH;

/// Each part of a text that may be a code, without its prefix.
///
/// A space does not show where a code ends, since its line may have been wrapped. So `MC-AB CD ok`
/// gives `AB`, `ABCD` and `ABCDOK`, and the checksum picks the right one.
pub(super) fn candidates(text: &str) -> Vec<String> {
    let text = normalise(text);
    let follows_a_letter_or_digit =
        |at: usize| text[..at].ends_with(|symbol: char| symbol.is_ascii_alphanumeric());
    let from_each_prefix = text
        .match_indices('M')
        .filter(|&(at, _)| !follows_a_letter_or_digit(at))
        .map(|(at, _)| &text[at..])
        .filter(|rest| starts_with_prefix(rest));
    let mut found = Vec::new();
    for rest in from_each_prefix.take(MAX_PREFIXES) {
        let span: String = rest
            .chars()
            .take_while(|&symbol| {
                symbol.is_ascii_alphanumeric() || symbol == '-' || is_break(symbol)
            })
            .take(MAX_CODE_SPAN)
            .collect();
        let mut code = String::new();
        for word in span.split(is_break).filter(|word| !word.is_empty()) {
            code += word;
            if code.len() <= MAX_LENGTH
                && let Some(without_prefix) = code.strip_prefix(PREFIX)
            {
                found.push(without_prefix.to_owned());
            }
        }
    }
    found
}

/// Drops invisible characters, and makes the rest half-width and upper-case with plain hyphens.
fn normalise(text: &str) -> String {
    let plain = |symbol: char| {
        if DASHES.contains(symbol) { '-' } else { to_half_width(symbol).to_ascii_uppercase() }
    };
    text.chars().filter(|&symbol| !INVISIBLE.contains(symbol)).map(plain).collect()
}

/// Whether wrapping may have put this character into a code. A quoted line begins with `>`.
fn is_break(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == '>'
}

fn starts_with_prefix(text: &str) -> bool {
    let unbroken = text.chars().take(MAX_PREFIX_SPAN).filter(|&symbol| !is_break(symbol));
    unbroken.take(PREFIX.len()).eq(PREFIX.chars())
}
