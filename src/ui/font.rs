//! Glyphs and measures: our own face for ASCII, and GNU Unifont for the rest.

use crate::base::sheet;
use std::sync::LazyLock;

pub(crate) const LINE_HEIGHT: i32 = 16;
/// Centres our face, which is shorter, on Unifont's line.
const FACE_TOP: usize = 3;
const NEVER_FIRST: &str = "，。！？：；、）";

#[derive(Clone, Copy)]
pub(crate) struct Glyph {
    pub(crate) advance: i32,
    /// The leftmost pixel is the highest bit.
    pub(crate) rows: [u16; LINE_HEIGHT as usize],
}

/// Sorted, and cut by `build.rs` to what the texts and most names use.
static UNIFONT: &[(char, Glyph)] = &include!(concat!(env!("OUT_DIR"), "/glyphs.rs"));

static FACE: LazyLock<[Option<Glyph>; 128]> = LazyLock::new(|| {
    let mut face = [None; 128];
    for (name, rows) in sheet::pictures(include_str!("../../assets/art/font.txt")) {
        let mut glyph =
            Glyph { advance: rows[0].len() as i32 + 1, rows: [0; LINE_HEIGHT as usize] };
        for (bits, row) in glyph.rows[FACE_TOP..].iter_mut().zip(rows) {
            *bits = row.match_indices('#').map(|(x, _)| 0x8000 >> x).sum();
        }
        face[usize::from(if name == "space" { b' ' } else { name.as_bytes()[0] })] = Some(glyph);
    }
    face
});

/// The hexadecimal digits, each five rows of three pixels in octal.
const TINY_DIGITS: [u16; 16] = [
    0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717,
    0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644,
];

/// A symbol that the font lacks is a box with its number, so that names still differ.
fn numbered_box(symbol: char) -> Glyph {
    let mut rows = [0x8020; LINE_HEIGHT as usize];
    (rows[0], rows[14], rows[15]) = (0xFFE0, 0xFFE0, 0);
    for place in 0..4 {
        let digit = TINY_DIGITS[symbol as usize >> (12 - 4 * place) & 15];
        for row in 0..5 {
            rows[2 + place / 2 * 6 + row] |= (digit >> (12 - 3 * row) & 7) << (11 - place % 2 * 4);
        }
    }
    Glyph { advance: 12, rows }
}

fn find(symbol: char) -> Option<&'static Glyph> {
    match FACE.get(symbol as usize) {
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

#[cfg(test)]
pub(crate) fn covers(text: &str) -> bool {
    text.chars().all(|symbol| find(symbol).is_some())
}

pub(crate) fn width(text: &str) -> i32 {
    text.chars().map(|symbol| glyph(symbol).advance).sum()
}

/// The text, or as much of its beginning as fits with three dots.
pub(crate) fn shortened(text: &str, room: i32) -> String {
    let cut = text.char_indices().rev().map(|(end, _)| format!("{}...", &text[..end]));
    [text.into()].into_iter().chain(cut).find(|text| width(text) <= room).unwrap_or_default()
}

/// The blocks from the radicals on, with their punctuation and full-width forms.
fn is_chinese(symbol: char) -> bool {
    symbol >= '\u{2E80}'
}

/// Breaks a text into lines, at spaces or between Chinese characters.
pub(crate) fn wrap(mut text: &str, room: i32) -> Vec<&str> {
    let mut lines = Vec::new();
    while width(text) > room {
        let symbols = text.char_indices().skip(1).zip(text.chars());
        let fitting = symbols.take_while(|&((at, _), _)| width(&text[..at]) <= room);
        let can_break = |&((_, symbol), before): &((usize, char), char)| {
            (symbol == ' ' || is_chinese(symbol) || is_chinese(before))
                && !NEVER_FIRST.contains(symbol)
        };
        let Some(((at, _), _)) = fitting.clone().filter(can_break).last().or(fitting.last()) else {
            break;
        };
        lines.push(&text[..at]);
        text = text[at..].trim_start();
    }
    lines.push(text);
    lines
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
    fn every_text_has_its_glyphs() {
        for (text, lang) in Text::ALL.iter().flat_map(|text| Lang::ALL.map(|lang| (text, lang))) {
            assert!(covers(&text.translate(lang)), "{text:?}");
        }
    }

    #[test]
    fn only_a_text_that_is_too_wide_is_shortened() {
        let room = width("数字迷宫");
        assert_eq!(
            ["数字迷宫", "数字迷宫1"].map(|text| shortened(text, room)),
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

#[test]
fn symbols_that_the_font_lacks_can_be_told_apart() {
    assert!(!covers("한") && glyph('한').rows != glyph('글').rows);
}
