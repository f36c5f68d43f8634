//! Tells a title or a note from a row of a maze.

use super::ReadOptions;
use super::decode::narrow;
use super::row::is_wall_symbol;

/// The letters that are symbols in some kind of maze.
const SYMBOL_LETTERS: &str = "XOSAEFGTBPHV";

/// Whether a line has a word in it, as a title or a note has, or is a Markdown fence.
pub(super) fn is_prose(line: &str, options: &ReadOptions) -> bool {
    let usual = |sign: char| match narrow(sign) {
        sign if options.is_wall(sign) && sign.is_alphabetic() => '#',
        sign if options.is_mark(sign) && sign.is_uppercase() => '@',
        sign => sign,
    };
    let is_row_of_bits = line.matches(['0', '1']).count() > 1
        && line.trim().chars().all(|sign| "01PCE".contains(sign));
    line.trim().starts_with("```")
        || !is_row_of_bits && has_word(&line.chars().map(usual).collect::<String>())
}

fn has_word(line: &str) -> bool {
    let line = line.trim();
    let is_solid = |symbol: char| is_wall_symbol(symbol) && !symbol.is_alphabetic();
    if line.starts_with(is_solid) && line.ends_with(is_solid) && !line.contains(' ') {
        return false;
    }
    let has_walls = line.contains(|symbol| is_solid(symbol) || symbol == '|')
        || line.to_uppercase().contains("XX");
    line.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| word.len() >= 3).any(|word| {
        let is_capitalised =
            word.starts_with(char::is_uppercase) && word.chars().skip(1).all(char::is_lowercase);
        let word = word.to_uppercase();
        let (letters, paving) = (word.chars().count(), word.matches(['X', 'O']).count());
        let is_strange = is_capitalised || word.contains(|letter| !SYMBOL_LETTERS.contains(letter));
        let is_mostly_numbers = line.matches(['0', '1']).count() > letters;
        letters >= 2
            && 2 * paving < letters
            && (is_strange || !(has_walls || is_mostly_numbers || paving > 0))
    })
}
