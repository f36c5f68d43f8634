//! From bytes to text with plain line ends.

use super::{Cause, Fault, MOST_BYTES};

/// By lead byte from 0x81, then by trail byte from 0x40.
static GBK: [u16; 126 * 191] = include!(concat!(env!("OUT_DIR"), "/gbk.rs"));

/// The end-of-file mark of DOS, and marks of no width that come along when text is copied.
const INVISIBLE: [char; 3] = ['\u{1A}', '\u{200B}', '\u{FEFF}'];

pub(crate) fn text(bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > MOST_BYTES {
        return Err(Cause::TooManyBytes.into());
    }
    let text = match utf16_order(bytes) {
        Some(unit) => from_utf16(bytes, unit),
        None => String::from_utf8(bytes.into())
            .ok()
            .or_else(|| from_gbk(bytes))
            .or_else(|| Some(from_latin1(bytes))),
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

type Order = fn([u8; 2]) -> u16;

/// UTF-16 shows itself by a byte-order mark, or by the zero beside each line end.
fn utf16_order(bytes: &[u8]) -> Option<Order> {
    bytes.as_chunks().0.iter().enumerate().find_map(|(index, pair)| match (index, pair) {
        (0, [0xFF, 0xFE]) | (_, [b'\n' | b'\r', 0]) => Some(u16::from_le_bytes as Order),
        (0, [0xFE, 0xFF]) | (_, [0, b'\n' | b'\r']) => Some(u16::from_be_bytes as Order),
        _ => None,
    })
}

fn from_utf16(bytes: &[u8], order: Order) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().map(|&pair| order(pair))).map(Result::ok).collect()
}

fn from_gbk(bytes: &[u8]) -> Option<String> {
    let (mut text, mut bytes) = (String::new(), bytes.iter().copied());
    while let Some(lead) = bytes.next() {
        let unit = match lead {
            0..=0x7F => lead.into(),
            0x81..=0xFE => {
                let trail = bytes.next().filter(|trail| (0x40..=0xFE).contains(trail))?;
                GBK[usize::from(lead - 0x81) * 191 + usize::from(trail - 0x40)]
            }
            _ => return None,
        };
        text.push(char::from_u32(unit.into())?);
    }
    Some(text)
}

/// Where Latin-1 has controls, Windows has dashes and quotes, which a title may well hold.
fn from_latin1(bytes: &[u8]) -> String {
    let sign = |&byte: &u8| {
        if (0x80..0xA0).contains(&byte) { char::REPLACEMENT_CHARACTER } else { byte.into() }
    };
    bytes.iter().map(sign).collect()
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
