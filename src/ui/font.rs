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

/// An empty box, for symbols that the font lacks.
static MISSING: Glyph = Glyph {
    advance: 8,
    rows: [
        0, 0, 0, 0xFE00, 0x8200, 0x8200, 0x8200, 0x8200, 0x8200, 0x8200, 0x8200, 0xFE00, 0, 0, 0, 0,
    ],
};

fn find(symbol: char) -> Option<&'static Glyph> {
    match FACE.get(symbol as usize) {
        Some(glyph) => glyph.as_ref(),
        None => UNIFONT
            .binary_search_by_key(&symbol, |&(symbol, _)| symbol)
            .ok()
            .map(|index| &UNIFONT[index].1),
    }
}

pub(crate) fn glyph(symbol: char) -> &'static Glyph {
    find(symbol).unwrap_or(&MISSING)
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
