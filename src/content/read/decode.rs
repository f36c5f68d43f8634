//! From bytes to text with plain line ends.

use super::{Cause, MAX_BYTES, ReadError};
use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;

/// The end-of-file mark of DOS, and marks of no width that come along when text is copied.
pub(super) const INVISIBLE: [char; 4] = ['\u{FE0F}', '\u{1A}', '\u{200B}', '\u{FEFF}'];

pub(crate) fn text(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooManyBytes.into());
    }
    let text = decode(bytes).ok_or(Cause::NotText)?.replace(INVISIBLE, "");
    let text = text
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace(['\r', '\u{C}', '\u{2028}'], "\n");
    if text.chars().any(|symbol| symbol.is_ascii_control() && !symbol.is_whitespace()) {
        return Err(Cause::NotText.into());
    }
    Ok(text)
}

fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let encodings: &[&Encoding] = match utf16_order(bytes) {
        Some(utf16) => &[utf16],
        None => &[UTF_8, GBK, WINDOWS_1252],
    };
    encodings
        .iter()
        .find_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes))
}

/// UTF-16 shows itself by a byte-order mark, or by the zero beside each line end.
fn utf16_order(bytes: &[u8]) -> Option<&'static Encoding> {
    bytes.as_chunks().0.iter().enumerate().find_map(|(index, pair)| match (index, pair) {
        (0, [0xFF, 0xFE]) | (_, [b'\n' | b'\r', 0]) => Some(UTF_16LE),
        (0, [0xFE, 0xFF]) | (_, [0, b'\n' | b'\r']) => Some(UTF_16BE),
        _ => None,
    })
}

/// A full-width symbol, or an unusual space or dash, as its ASCII twin.
pub(crate) fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from_u32(u32::from(symbol) - 0xFEE0).unwrap_or(symbol),
        '\u{3000}' | '\u{A0}' | '\u{202F}' => ' ',
        '−' => '-',
        '“' | '”' => '"',
        _ => symbol,
    }
}
