//! Tests of the codes that carry a player's own level.

use super::*;
use crate::base::grid::{Cell, Grid};
use crate::base::rng::{Purpose, Rng};
use crate::content::levels::harvest::field_of;
use crate::content::levels::maze::maze_of;
use crate::rules::maze::{Maze, classic, generate};

fn built_in() -> Vec<Draft> {
    let mazes = Game::Maze.levels().iter().map(|level| Draft::of_maze(&maze_of(level)));
    mazes
        .chain(Game::Harvest.levels().iter().map(|level| Draft::of_field(&field_of(level))))
        .collect()
}

/// The Classic map with a patch of ice, doors, bridges and nine digits. Its code is a long one.
fn crowded_classic(rng: &mut Rng) -> Draft {
    let mut symbols =
        Draft::of_maze(&Maze { digits: Vec::new(), ..classic::maze(1, 1) }).symbols().clone();
    for cell in Size::new(7, 9).cells() {
        symbols[Cell::new(cell.row + 4, cell.col + 6)] = '~';
    }
    let mut floor: Vec<Cell> = symbols.cells_where(|symbol| symbol == '.').collect();
    rng.shuffle(&mut floor);
    for (cell, symbol) in floor.into_iter().zip("123456789=========^^^vvv<<<>>>".chars()) {
        symbols[cell] = symbol;
    }
    Draft::new(Game::Maze, symbols).unwrap()
}

#[test]
fn a_level_comes_back_from_a_code_that_is_short_enough() {
    let mut rng = Rng::new(Purpose::Experiment, &[]);
    for draft in built_in().into_iter().chain((0..20).map(|_| crowded_classic(&mut rng))) {
        let code = write_level(&draft).unwrap();
        let is_small = draft.game() == Game::Harvest && draft.symbols().values().len() <= 120;
        let max_length = if is_small { 100 } else { 200 };
        assert!(code.len() <= max_length, "{code}");
        assert_eq!(find(&code), Some(Some(CodeContent::Level(draft))));
    }
    let code_at = |side| write_level(&Draft::of_maze(&generate::random(1, Size::new(side, side))));
    assert!(code_at(55).is_some() && code_at(61).is_none());
}

/// Players keep these codes in their chats, so neither a code nor its rows may ever be edited here.
#[test]
fn what_a_level_code_means_never_changes() {
    let maze = ["#######", "#H>~=1#", "#.....#", "#######"];
    // This level has an inlet, home, a wheel, two loose pieces, two of stone and two digits.
    let harvest = ["##v####", "#H║o.2#", "#.╚.━1#", "#..┓..#", "#######"];
    let elements = ["#######", "#@↑→*1#", "#.↓←G.#", "#######"];
    let cases: [(&str, Game, &[&str]); 3] = [
        ("MC-G0510G3R8SXQHYBM00QKVVK8", Game::Maze, &maze),
        ("MC-G2510M3G02372GDWZMDS4QHVPZ42QCT00PXTT97", Game::Harvest, &harvest),
        ("MC-G2510G3R448QMF9YSKTQNZD0BXNMNZ", Game::Harvest, &elements),
    ];
    for (code, game, rows) in cases {
        let rows: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
        let draft = Draft::new(game, Grid::from_rows(&rows).unwrap()).unwrap();
        assert_eq!(write_level(&draft).as_deref(), Some(code));
        assert_eq!(find(code), Some(Some(CodeContent::Level(draft))));
    }
}

#[test]
fn every_code_is_found_as_chat_programs_pass_it_on() {
    let deal = write(Game::Maze, Deal::Classic { seed: Seed(u64::MAX), round: 3 }).unwrap();
    for code in [deal, write_level(&built_in()[30]).unwrap()] {
        let full_width: String =
            code.chars().filter_map(|symbol| char::from_u32(u32::from(symbol) + 0xFEE0)).collect();
        let mut texts = vec![
            format!("MC-Donald says try {code} it is good"),
            format!("试试{full_width}这个"),
            code.replace('-', "–"),
            format!("https://example.org/#{}", code.to_lowercase()),
        ];
        for gap in ["\n", "\r\n> ", " ", "\u{200B}", "-\n"] {
            texts.extend(
                (3..code.len()).map(|at| format!("Look: {}{gap}{} ok", &code[..at], &code[at..])),
            );
        }
        let expected = find(&code).flatten();
        assert!(expected.is_some());
        for text in texts {
            assert_eq!(find(&text).flatten(), expected, "{text}");
        }
    }
}

#[test]
fn a_level_code_that_is_cut_or_mistyped_is_refused() {
    let code = write_level(&built_in()[23]).unwrap();
    let mut rng = Rng::new(Purpose::Experiment, &[]);
    for at in 3..code.len() {
        assert_eq!(find(&code[..at]), Some(None));
        let mut typed = code.clone().into_bytes();
        for _ in 0..1 + at % 5 {
            typed[3 + rng.below(code.len() - 3)] = rng.pick(envelope::ALPHABET);
        }
        assert!(typed == code.as_bytes() || find(str::from_utf8(&typed).unwrap()) == Some(None));
    }
}

/// Each damaged body gets a correct checksum, so that the checks behind the checksum are tested.
#[test]
fn no_forged_code_breaks_the_reader_or_a_limit() {
    let drafts = built_in();
    let mut rng = Rng::new(Purpose::Experiment, &[]);
    let mut accepted = 0;
    for _ in 0..std::env::var("MUTATIONS").map_or(10_000, |count| count.parse().unwrap()) {
        let draft = &drafts[rng.below(drafts.len())];
        let mut body = level::write(draft).unwrap();
        body.truncate(body.len() - 3);
        for _ in 0..1 + rng.below(3) {
            let at = rng.below(body.len());
            body[at] = rng.below(32) as u8;
        }
        body.extend(level::body_checksum(&body));
        if let Some(forged) =
            level::read(rng.pick(&[draft.game(), draft.game(), Game::Canal, Game::Harvest]), &body)
        {
            accepted += usize::from(forged.board().check().is_ok());
        }
    }
    assert!(accepted > 100);
}
