//! From bytes to text with plain line ends.

use super::{Cause, Fault, MOST_BYTES};
use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The end-of-file mark of DOS, and marks of no width that come along when text is copied.
const INVISIBLE: [char; 3] = ['\u{1A}', '\u{200B}', '\u{FEFF}'];

pub(crate) fn text(bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > MOST_BYTES {
        return Err(Cause::TooManyBytes.into());
    }
    let decode = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    let text = match Encoding::for_bom(bytes)
        .map(|(encoding, _)| encoding)
        .or_else(|| unmarked_utf16(bytes))
    {
        Some(encoding) => decode(encoding),
        None => [UTF_8, GB18030, WINDOWS_1252].into_iter().find_map(decode),
    };
    let text = text.ok_or(Cause::NotText)?.replace(INVISIBLE, "");
    let text = text
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace(['\r', '\u{C}', '\u{2028}'], "\n");
    if text.chars().any(|sign| sign.is_control() && !sign.is_whitespace()) {
        return Err(Cause::NotText.into());
    }
    Ok(text)
}

/// UTF-16 with no byte-order mark shows itself by the zero beside each line end.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    bytes.chunks_exact(2).find_map(|pair| match pair {
        [b'\n' | b'\r', 0] => Some(UTF_16LE),
        [0, b'\n' | b'\r'] => Some(UTF_16BE),
        _ => None,
    })
}

/// A full-width sign, or an unusual space or dash, as its ASCII twin.
pub(super) fn narrow(sign: char) -> char {
    match sign {
        '！'..='～' => char::from_u32(u32::from(sign) - 0xFEE0).unwrap_or(sign),
        '\u{3000}' | '\u{A0}' | '\u{202F}' => ' ',
        '−' => '-',
        '“' | '”' => '"',
        _ => sign,
    }
}
