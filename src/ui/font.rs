//! Glyphs, and measuring and wrapping text. ASCII is in our own font, and the rest in GNU Unifont.

use super::sprite::parse_sheet;
use std::sync::LazyLock;

pub(crate) const LINE_HEIGHT: i32 = 16;
/// Our glyphs are shorter than Unifont's. This many empty rows above them centre them on the line.
const ASCII_TOP_MARGIN: usize = 3;
/// Chinese punctuation, before which a line must not break.
const NEVER_STARTS_A_LINE: &str = "，。！？：；、）";

#[derive(Clone, Copy)]
pub(crate) struct Glyph {
    /// How far to the right the next glyph begins, in pixels.
    pub(crate) advance: i32,
    /// One bit for each pixel, from the top row down. The leftmost pixel is the highest bit.
    pub(crate) rows: [u16; LINE_HEIGHT as usize],
}

/// The glyphs that `build.rs` takes from Unifont for the texts and for most names, sorted by
/// symbol.
static UNIFONT: &[(char, Glyph)] = &include!(concat!(env!("OUT_DIR"), "/glyphs.rs"));

static ASCII_FONT: LazyLock<[Option<Glyph>; 128]> = LazyLock::new(|| {
    let mut glyphs = [None; 128];
    for (name, rows) in parse_sheet(include_str!("../../assets/art/font.txt")) {
        let mut glyph =
            Glyph { advance: rows[0].len() as i32 + 1, rows: [0; LINE_HEIGHT as usize] };
        for (bits, row) in glyph.rows[ASCII_TOP_MARGIN..].iter_mut().zip(rows) {
            *bits = row.match_indices('#').map(|(x, _)| 0x8000 >> x).sum();
        }
        let symbol = if name == "space" { b' ' } else { name.as_bytes()[0] };
        glyphs[usize::from(symbol)] = Some(glyph);
    }
    glyphs
});

/// Glyphs of 3 by 5 pixels for the hexadecimal digits. Each octal digit is one row, from the top.
const TINY_DIGITS: [u16; 16] = [
    0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717,
    0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644,
];

/// The glyph for a symbol that the font lacks: a box with four hexadecimal digits of its code
/// point, in two rows. Names in such symbols can then still be told apart.
fn numbered_box(symbol: char) -> Glyph {
    const SIDES: u16 = 0b1000_0000_0010_0000;
    const TOP_OR_BOTTOM: u16 = 0b1111_1111_1110_0000;
    let mut rows = [SIDES; LINE_HEIGHT as usize];
    rows[0] = TOP_OR_BOTTOM;
    rows[14] = TOP_OR_BOTTOM;
    rows[15] = 0;
    for place in 0..4 {
        let digit = TINY_DIGITS[symbol as usize >> (12 - 4 * place) & 0xF];
        let top = 2 + place / 2 * 6;
        let shift = 11 - place % 2 * 4;
        for row in 0..5 {
            let pixels = digit >> (12 - 3 * row) & 0b111;
            rows[top + row] |= pixels << shift;
        }
    }
    Glyph { advance: 12, rows }
}

fn find(symbol: char) -> Option<&'static Glyph> {
    match ASCII_FONT.get(symbol as usize) {
        Some(glyph) => glyph.as_ref(),
        None => UNIFONT
            .binary_search_by_key(&symbol, |&(symbol, _)| symbol)
            .ok()
            .map(|index| &UNIFONT[index].1),
    }
}

pub(crate) fn glyph(symbol: char) -> Glyph {
    find(symbol).copied().unwrap_or_else(|| numbered_box(symbol))
}

/// Whether the font has a glyph for every symbol of a text.
#[cfg(test)]
pub(crate) fn covers(text: &str) -> bool {
    text.chars().all(|symbol| find(symbol).is_some())
}

pub(crate) fn width(text: &str) -> i32 {
    text.chars().map(|symbol| glyph(symbol).advance).sum()
}

/// The whole text if it fits, or else as much of its beginning as fits with "..." after it.
pub(crate) fn shortened(text: &str, max_width: i32) -> String {
    if width(text) <= max_width {
        return text.into();
    }
    let mut ever_shorter = text.char_indices().rev().map(|(end, _)| format!("{}...", &text[..end]));
    ever_shorter.find(|short| width(short) <= max_width).unwrap_or_default()
}

/// A rough test for Chinese characters and their punctuation: every Unicode block from the CJK
/// radicals on.
fn is_chinese(symbol: char) -> bool {
    symbol >= '\u{2E80}'
}

/// Breaks a text into lines, at spaces or between Chinese characters.
pub(crate) fn wrap(mut text: &str, max_width: i32) -> Vec<&str> {
    let mut lines = Vec::new();
    while width(text) > max_width
        && let Some(end) = end_of_first_line(text, max_width)
    {
        lines.push(&text[..end]);
        text = text[end..].trim_start();
    }
    lines.push(text);
    lines
}

/// The byte index at which to break a text that is too wide: the last proper break that fits, or
/// else inside a word. Returns `None` if not even one symbol fits.
fn end_of_first_line(text: &str, max_width: i32) -> Option<usize> {
    let mut last_fitting = None;
    let mut last_proper_break = None;
    for (before, (index, after)) in text.chars().zip(text.char_indices().skip(1)) {
        if width(&text[..index]) > max_width {
            break;
        }
        last_fitting = Some(index);
        let is_boundary = after == ' ' || is_chinese(after) || is_chinese(before);
        if is_boundary && !NEVER_STARTS_A_LINE.contains(after) {
            last_proper_break = Some(index);
        }
    }
    last_proper_break.or(last_fitting)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::text::{Lang, Text};

    #[test]
    fn the_face_has_all_of_ascii() {
        assert!(covers(&(' '..='~').collect::<String>()));
    }

    #[test]
    fn ordinary_names_have_their_glyphs() {
        assert!(covers("我的作业 第三题（最终版）żółć Лабиринт"));
    }

    #[test]
    fn symbols_that_the_font_lacks_can_be_told_apart() {
        assert!(!covers("한") && glyph('한').rows != glyph('글').rows);
    }

    #[test]
    fn every_text_has_its_glyphs() {
        for (text, lang) in Text::ALL.iter().flat_map(|text| Lang::ALL.map(|lang| (text, lang))) {
            assert!(covers(&text.translate(lang)), "{text:?}");
        }
    }

    #[test]
    fn only_a_text_that_is_too_wide_is_shortened() {
        let max_width = width("数字迷宫");
        assert_eq!(
            ["数字迷宫", "数字迷宫1"].map(|text| shortened(text, max_width)),
            ["数字迷宫", "数字迷..."]
        );
    }

    #[test]
    fn lines_break_at_spaces_and_never_before_chinese_punctuation() {
        assert_eq!(wrap("one two three", width("one two t")), ["one two", "three"]);
        assert_eq!(wrap("ma première", width("ma premièr")), ["ma", "première"]);
        assert_eq!(wrap("数字迷宫，水渠", 64), ["数字迷", "宫，水渠"]);
    }
}
