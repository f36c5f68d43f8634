//! Finds codes in a text that has passed through a chat program, which may have wrapped the line,
//! quoted it, restyled its hyphens or added invisible characters.

use super::envelope::{self, MAX_LENGTH, PREFIX};
use crate::content::read::decode::to_half_width;

/// A backslash is among these because Markdown puts one before a hyphen, or leaves one in its place.
const DASHES: &str = "\\−‐‑‒–—―﹘﹣ー";
const INVISIBLE: &str = "\u{AD}\u{200B}\u{200C}\u{200D}\u{2060}\u{FEFF}";
/// How many characters the prefix may span, counting any breaks inside it.
const MAX_PREFIX_SPAN: usize = 40;
/// How many characters a whole code may span, counting any breaks inside it.
const MAX_CODE_SPAN: usize = 4 * MAX_LENGTH;

/// For each prefix in a text, the parts that may be its code, without the prefix.
pub(super) fn candidates_by_prefix(text: &str) -> impl Iterator<Item = Vec<String>> {
    let text = normalise(text);
    let follows_a_letter_or_digit =
        |at: usize| text[..at].ends_with(|symbol: char| symbol.is_ascii_alphanumeric());
    let starts = text.match_indices('M').map(|(at, _)| at);
    let starts: Vec<usize> = starts
        .filter(|&at| !follows_a_letter_or_digit(at) && starts_with_prefix(&text[at..]))
        .collect();
    starts.into_iter().map(move |at| candidates_at(&text[at..]))
}

#[cfg(test)]
pub(super) fn candidates(text: &str) -> Vec<String> {
    candidates_by_prefix(text).flatten().collect()
}

/// A space does not show where a code ends, since its line may have been wrapped. So `MC-AB CD ok`
/// gives `AB`, `ABCD` and `ABCDOK`, and the checksum picks the right one. A hyphen may be a
/// dash before the next word, so the parts that end at one follow those.
fn candidates_at(rest: &str) -> Vec<String> {
    let span: String = rest
        .chars()
        .take_while(|&symbol| symbol.is_ascii_alphanumeric() || symbol == '-' || is_break(symbol))
        .take(MAX_CODE_SPAN)
        .collect();
    let mut code = String::new();
    let mut before_breaks = Vec::new();
    let mut before_hyphens = Vec::new();
    for word in span.split(is_break).filter(|word| !word.is_empty()) {
        for (at, _) in word.match_indices('-').filter(|(at, _)| code.len() + at <= MAX_LENGTH) {
            before_hyphens.push(format!("{code}{}", &word[..at]));
        }
        code += word;
        if code.len() <= MAX_LENGTH {
            before_breaks.push(code.clone());
        }
    }
    before_breaks.iter().chain(&before_hyphens).filter_map(|code| without_prefix(code)).collect()
}

/// Without its hyphen the prefix may be a word, as in `MC Hammer`, so then the checksum must agree.
fn without_prefix(code: &str) -> Option<String> {
    if let Some(rest) = code.strip_prefix(PREFIX) {
        return Some(rest.to_owned());
    }
    let rest = code.strip_prefix(PREFIX.trim_end_matches('-'))?;
    envelope::decode(rest).map(|_| rest.to_owned())
}

/// Drops invisible characters, and makes the rest half-width and upper-case with plain hyphens.
/// A link may have had its `#` or its spaces escaped.
fn normalise(text: &str) -> String {
    let plain = |symbol: char| {
        if DASHES.contains(symbol) { '-' } else { to_half_width(symbol).to_ascii_uppercase() }
    };
    let text = text.replace("%23", "#").replace("%20", " ");
    text.chars().filter(|&symbol| !INVISIBLE.contains(symbol)).map(plain).collect()
}

/// Whether wrapping may have put this character into a code. A quoted line begins with `>`.
fn is_break(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == '>'
}

/// A break may stand inside the prefix, and in place of its hyphen.
fn starts_with_prefix(text: &str) -> bool {
    let mut symbols = text.chars().take(MAX_PREFIX_SPAN);
    let mut letters = PREFIX.trim_end_matches('-').chars();
    letters.all(|letter| symbols.find(|&symbol| !is_break(symbol)) == Some(letter))
        && symbols.next().is_some_and(|symbol| symbol == '-' || is_break(symbol))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_found_however_its_surroundings_and_hyphens_are_written() {
        let texts = [
            "https://example.org/play%23MC-911H-2C",
            "try%20MC-911H-2C%20now",
            r"MC\-911H\-2C",
            r"MC\911H\2C",
            "try mc 911h 2c now",
            "MC - 911H - 2C",
            "MC-911H-2C—it is good",
            "MC-911H-2C--good",
            "MC 911H 2C-good",
        ];
        for text in texts {
            let found = candidates(text);
            assert!(found.iter().any(|code| code.replace('-', "") == "911H2C"), "{text}");
        }
    }

    #[test]
    fn words_that_begin_like_a_code_are_not_one() {
        for text in ["MC Hammer", "McDonald", "MC", "AMC-911H-2C"] {
            assert!(candidates(text).is_empty(), "{text}");
        }
    }
}
