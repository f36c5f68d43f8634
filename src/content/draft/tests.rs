//! Tests of edits, and of the files that edited drafts are saved as.

use super::edit::{Edit, EditError};
use super::{Draft, DraftBoard};
use crate::base::grid::{Cell, Direction, Grid};
use crate::base::rng::{Purpose, Rng};
use crate::content::deal::Game;
use crate::content::harvest_file;
use crate::content::levels::harvest::field_of;
use crate::content::read::{Cause, ReadOptions, read};

/// Makes a draft from rows that are separated by spaces.
pub(crate) fn draft(game: Game, rows: &str) -> Draft {
    let rows: Vec<Vec<char>> = rows.split(' ').map(|row| row.chars().collect()).collect();
    Draft::new(game, Grid::from_rows(&rows).unwrap()).unwrap()
}

/// The rows of a draft after some edits, each of which must succeed.
fn after(game: Game, rows: &str, edits: &[Edit]) -> String {
    let mut draft = draft(game, rows).normalised();
    for &edit in edits {
        assert!(draft.edit(edit), "{edit:?}");
    }
    draft.symbols().rows().map(String::from_iter).collect::<Vec<_>>().join(" ")
}

#[test]
fn turning_and_mirroring_take_arrows_and_pieces_along() {
    assert_eq!(after(Game::Harvest, ">━┓ @1╚", &[Edit::Turn]), "@v 1┃ ╔┛");
    assert_eq!(after(Game::Harvest, ">━┓ @1╚", &[Edit::Mirror]), "┏━< ╝1@");
    assert_eq!(after(Game::Harvest, "↑→* @1G", &[Edit::Turn]), "@→ 1↓ G*");
    assert_eq!(after(Game::Harvest, "↑→* @1G", &[Edit::Mirror]), "*←↑ G1@");
    for level in Game::Harvest.levels() {
        let original = Draft::of_field(&field_of(level));
        let mut draft = original.clone();
        for edit in [Edit::Mirror, Edit::Turn, Edit::Mirror, Edit::Turn] {
            draft.edit(edit);
        }
        assert_eq!(draft, original);
    }
}

#[test]
fn resizing_keeps_the_border_and_the_start() {
    let taller = Edit::Grow(Direction::Down);
    let narrower = Edit::Shrink(Direction::Right);
    assert_eq!(after(Game::Harvest, "#### >1@< #^##", &[taller]), "#### >1@< #..# #^##");
    assert_eq!(after(Game::Harvest, "#### >1H< #^##", &[narrower]), "### >H< #^#");
    assert_eq!(draft(Game::Maze, "### #@# ###").edit_error(narrower), Some(EditError::Smallest));
}

#[test]
fn the_top_and_the_left_grow_and_shrink_too() {
    let edited = |edit| after(Game::Harvest, "#v## >@.# #.1# ####", &[edit]);
    assert_eq!(edited(Edit::Grow(Direction::Up)), "#v## #..# >@.# #.1# ####");
    assert_eq!(edited(Edit::Grow(Direction::Left)), "##v## >.@.# #..1# #####");
    assert_eq!(edited(Edit::Shrink(Direction::Up)), "#v## #@1# ####");
    assert_eq!(edited(Edit::Shrink(Direction::Left)), "### >@# #1# ###");
}

#[test]
fn sliding_keeps_the_size_and_the_start_and_takes_springs_along() {
    let slid = |way| after(Game::Harvest, "#v## >@.# #.1# ####", &[Edit::Slide(way)]);
    assert_eq!(slid(Direction::Down), "#v## #..# >@.# ####");
    assert_eq!(slid(Direction::Right), "##v# >.@# #..# ####");
    assert_eq!(slid(Direction::Up), "#v## #@1# #..# ####");
    assert_eq!(after(Game::Maze, "@1", &[Edit::Slide(Direction::Up)]), "#### #@.# ####");
}

#[test]
fn the_start_moves_and_digits_number_themselves() {
    let paint = |col, symbol| Edit::Paint(Cell::new(1, col), symbol);
    assert_eq!(
        after(Game::Maze, "@2..", &[paint(3, 'H'), paint(1, '1'), paint(4, '1')]),
        "###### #12H3# ######"
    );
    assert_eq!(
        after(Game::Maze, "@123456789.", &[paint(11, '1')]),
        "############# #@EEEEEEEEEE# #############"
    );
    assert_eq!(
        after(Game::Maze, "@123456789X", &[paint(2, '#')]),
        "############# #@#123456789# #############"
    );
    assert_eq!(
        draft(Game::Maze, "### #@# ###").edit_error(paint(1, '#')),
        Some(EditError::CoversStart)
    );
}

#[test]
fn whatever_is_painted_stays_within_the_limits_and_its_file_reads_as_the_same_level() {
    for seed in 0..60 {
        let mut rng = Rng::new(Purpose::Experiment, &[seed]);
        let game = rng.pick(&[Game::Maze, Game::Harvest]);
        let symbols: Vec<char> =
            Draft::alphabet(game).chars().filter(|&symbol| symbol != 'X').collect();
        let mut draft = draft(game, "@1.. ....").normalised();
        for _ in 0..150 {
            let size = draft.symbols().size();
            draft.edit(match rng.below(12) {
                0 => rng.pick(&[Edit::Turn, Edit::Mirror]),
                1 | 2 => Edit::Grow(rng.pick(&Direction::ALL)),
                3 => Edit::Shrink(rng.pick(&Direction::ALL)),
                4 => Edit::Slide(rng.pick(&Direction::ALL)),
                _ => Edit::Paint(size.cell(rng.below(size.area())), rng.pick(&symbols)),
            });
            assert_eq!(Draft::new(game, draft.symbols().clone()).as_ref(), Ok(&draft));
            let text = draft.text();
            let board = draft.board();
            assert_eq!(Draft::read(&text).as_ref(), Some(&draft));
            if board.check().is_err() {
                continue;
            }
            match board {
                DraftBoard::Harvest(field) => {
                    assert_eq!(harvest_file::read_level(&text), Ok(field))
                }
                DraftBoard::Maze(maze) => match read(text.as_bytes(), &ReadOptions::default()) {
                    Ok(reading) => assert_eq!(reading.maze, maze, "{text}"),
                    Err(error) => {
                        assert_eq!(error.cause, Cause::Unreachable, "{text}")
                    }
                },
            }
        }
    }
}
