//! Tells a line of prose, such as a title or a note, from a row of a maze. Rows have letters too:
//! `XXSOOEX` is a row, while `Maze 1` is prose.

use crate::content::read::ReadOptions;
use crate::content::read::decode::to_half_width;
use crate::content::read::table::row::is_wall_symbol;

/// The letters that are symbols in some format of maze.
const SYMBOL_LETTERS: &str = "XOSAEFGTBPHV";
/// The length is in bytes, so that a word has three Latin letters but only two Chinese characters.
const MIN_WORD_BYTES: usize = 3;
const MIN_WORD_LETTERS: usize = 2;

/// Whether a line has a word in it or is a Markdown fence.
pub(crate) fn is_prose(line: &str, options: &ReadOptions) -> bool {
    if line.trim().starts_with("```") {
        return true;
    }
    if is_ber_row(line) {
        return false;
    }
    // Letters that the player has named as walls or markers must not be taken for words.
    let mask = |symbol: char| {
        if options.is_wall(symbol) && symbol.is_alphabetic() {
            '#'
        } else if options.is_marker(symbol) && symbol.is_uppercase() {
            '@'
        } else {
            symbol
        }
    };
    has_word(&line.chars().map(to_half_width).map(mask).collect::<String>())
}

/// Whether a line is a row of a `.ber` map, such as `1PCCE1`, whose letters would pass for a word.
fn is_ber_row(line: &str) -> bool {
    line.matches(['0', '1']).count() > 1
        && line.trim().chars().all(|symbol| "01PCE".contains(symbol))
}

fn has_word(line: &str) -> bool {
    let line = line.trim();
    // A single `X` may be part of a word, so it takes two to show a wall.
    let is_surely_wall = |symbol: char| is_wall_symbol(symbol) && !symbol.is_alphabetic();
    // `#START#` is a row, though a faulty one. `# Start #` is a title.
    if line.starts_with(is_surely_wall) && line.ends_with(is_surely_wall) && !line.contains(' ') {
        return false;
    }
    let has_walls = line.contains(|symbol| is_surely_wall(symbol) || symbol == '|')
        || line.to_uppercase().contains("XX");
    let bits = line.matches(['0', '1']).count();
    line.split(|symbol: char| !symbol.is_alphabetic()).any(|run| is_word(run, has_walls, bits))
}

/// Whether a run of letters is a word and not a run of symbols. `has_walls` and `bits` describe the
/// line on which it stands.
fn is_word(run: &str, has_walls: bool, bits: usize) -> bool {
    if run.len() < MIN_WORD_BYTES {
        return false;
    }
    let upper_case = run.to_uppercase();
    let letters = upper_case.chars().count();
    // `X` and `O` are wall and corridor, so a run that is half made of them is part of a row.
    let tiles = upper_case.matches(['X', 'O']).count();
    if letters < MIN_WORD_LETTERS || 2 * tiles >= letters {
        return false;
    }
    let is_capitalised =
        run.starts_with(char::is_uppercase) && run.chars().skip(1).all(char::is_lowercase);
    if is_capitalised || upper_case.contains(|letter| !SYMBOL_LETTERS.contains(letter)) {
        return true;
    }
    // A run such as `TEST` could be markers. It is a word only if nothing else suggests a row.
    !has_walls && bits <= letters && tiles == 0
}
