//! Decodes a file's bytes into text whose lines all end in `\n`.

use super::{Cause, MAX_BYTES, ReadError};
use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;

/// Characters that are dropped: DOS's end-of-file mark, and the zero-width ones that come along
/// when text is copied.
pub(super) const INVISIBLE: [char; 4] = ['\u{FE0F}', '\u{1A}', '\u{200B}', '\u{FEFF}'];
const FORM_FEED: char = '\u{C}';
const LINE_SEPARATOR: char = '\u{2028}';
/// How far above its ASCII form a full-width character lies in Unicode.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;

/// Refuses a file that is too large, or whose control characters show that it is not text.
pub(crate) fn text(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooManyBytes.into());
    }
    let text = decode(bytes).ok_or(Cause::NotPlainFile)?.replace(INVISIBLE, "");
    // A program that writes `\r\n` in text mode on Windows produces `\r\r\n`.
    let text = text
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace(['\r', FORM_FEED, LINE_SEPARATOR], "\n");
    if text.chars().any(|symbol| symbol.is_ascii_control() && !symbol.is_whitespace()) {
        return Err(Cause::NotPlainFile.into());
    }
    Ok(text)
}

/// Uses the first encoding in which the bytes are valid.
fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let encodings: &[&Encoding] = match detect_utf16(bytes) {
        Some(utf16) => &[utf16],
        None => &[UTF_8, GBK, WINDOWS_1252],
    };
    encodings
        .iter()
        .find_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes))
}

/// Recognises UTF-16 by its byte-order mark, or by the zero byte beside a line end.
fn detect_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    bytes.as_chunks().0.iter().enumerate().find_map(|(index, pair)| match (index, pair) {
        (0, [0xFF, 0xFE]) | (_, [b'\n' | b'\r', 0]) => Some(UTF_16LE),
        (0, [0xFE, 0xFF]) | (_, [0, b'\n' | b'\r']) => Some(UTF_16BE),
        _ => None,
    })
}

/// Converts a full-width character, or a typographic space, minus or quote, to its ASCII form.
pub(crate) fn to_half_width(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from_u32(u32::from(symbol) - FULL_WIDTH_OFFSET).unwrap_or(symbol),
        '\u{3000}' | '\u{A0}' | '\u{202F}' => ' ',
        '−' => '-',
        '“' | '”' => '"',
        _ => symbol,
    }
}

/// Applies [`to_half_width`] to each character of a text.
pub(crate) fn half_width_text(text: &str) -> String {
    text.chars().map(to_half_width).collect()
}
