//! Playing a canal puzzle.

use crate::app::Input;
use crate::app::driver::Driver;
use crate::app::driver::TODAY;
use crate::base::grid::Cell;
use crate::base::text::Lang;
use crate::content::deal::{Deal, Game};
use crate::model::action::Action;
use crate::model::counts::HelpSplit;
use crate::model::event::Event;
use crate::rules::canal::puzzle::hint::HintReason;
use crate::rules::canal::{Piece, Plot};
use crate::screens::puzzle::save::SavedPuzzle;
use crate::screens::screen::GameScreen;
use crate::testing::level;
use crate::ui::button::Look;
use serde_json::{Value, json};

/// Its four corners are empty, and its tray has the four bends.
fn corners() -> Driver {
    Driver::at_level(Lang::En, Game::Canal, 2)
}

fn held(game: &Driver) -> Option<char> {
    game.puzzle().held().map(Piece::symbol)
}

#[test]
fn pieces_are_picked_laid_lifted_undone_and_redone() {
    let mut game = corners();
    let corner =
        |game: &Driver| game.puzzle().field().plots[Cell::new(0, 0)].piece().map(Piece::symbol);
    assert_eq!(["", "s", "n n"].map(|keys| held(game.keys(keys))), ['┏', '┗', '┛'].map(Some));
    assert_eq!((corner(game.keys("space")), held(&game)), (Some('┛'), Some('┏')));
    assert_eq!((corner(game.keys("space")), held(&game)), (None, Some('┛')));
    assert_eq!(
        ["z", "r", "z", "z", "y"].map(|key| corner(game.keys(key)).is_some()),
        [true, false, true, false, true]
    );
}

#[test]
fn a_click_on_the_tray_picks_and_pinned_pieces_stay() {
    let mut game = corners();
    let slot = game
        .app
        .buttons()
        .into_iter()
        .rfind(|button| matches!(button.look, Look::Piece(..)))
        .unwrap();
    assert_eq!(held(game.input(Input::Click(slot.rect.centre()))), Some('┛'));
    game.keys("right backspace");
    assert!(
        game.puzzle().field() == &game.puzzle().puzzle().given
            && matches!(game.events[0], Event::Refused(_))
    );
}

#[test]
fn lifting_the_latest_piece_is_free_and_lifting_an_earlier_one_is_not() {
    let mut game = corners();
    let pieces_laid =
        ["space", "space", "space right right space", "left left space", "right right space"]
            .map(|keys| game.keys(keys).puzzle().pieces_laid());
    assert_eq!(pieces_laid, [1, 0, 2, 2, 1]);
}

#[test]
fn a_hint_marks_a_wrong_piece_first_and_marks_the_stars_as_helped() {
    let mut game = corners();
    assert_eq!(game.keys("s space ?").events, [Event::Hinted(Action::Lift, Some(Cell::new(0, 0)))]);
    let score = game.follow_hints_to_the_end().puzzle().score().unwrap();
    assert_eq!((score.moves, score.par, score.helped), (4, 4, true));
    assert_eq!(
        game.app.progress.records.stars(Game::Canal).of(level(Game::Canal, 2)),
        HelpSplit { alone: 0, helped: 3 }
    );
}

/// Two pieces are laid before the checkpoint. After it, the first is lifted and a third is laid.
fn guessing() -> Driver {
    let mut game = corners();
    game.keys("space right right space f left left space down down space");
    game
}

fn board(game: &Driver) -> (Vec<Vec<i8>>, u32) {
    (game.puzzle().field().numbers(), game.puzzle().pieces_laid())
}

#[test]
fn going_back_to_the_checkpoint_is_one_step_to_undo_and_redo() {
    let at_the_flag = board(corners().keys("space right right space"));
    let mut game = guessing();
    let guess = board(&game);
    assert_eq!(game.state()["checkpoint"], json!({"steps": 2, "changed": [[0, 0], [2, 0]]}));
    assert_eq!(board(game.press(Action::ToCheckpoint)), at_the_flag);
    assert_eq!(board(game.keys("z")), guess);
    assert_eq!(board(game.keys("y")), at_the_flag);
    assert_eq!(board(game.press(Action::UndoStride)), guess);
}

#[test]
fn the_checkpoint_outlasts_undo_a_restart_and_the_save() {
    let at_the_flag = board(guessing().keys("b"));
    for keys in ["", "z z z z space", "r"] {
        let mut game = guessing().keys(keys).reopened();
        let before = board(game.keys("2"));
        assert_eq!(board(game.keys("b")), at_the_flag, "{keys}");
        let mut game = guessing().keys(keys).keys("b").reopened();
        assert_eq!(board(game.keys("2 z")), before, "{keys}");
    }
}

#[test]
fn the_checkpoint_moves_and_is_taken_away_where_it_stands() {
    let mut game = guessing();
    assert_eq!(game.press(Action::SetCheckpoint).state()["checkpoint"]["changed"], json!([]));
    assert!(matches!(game.keys("b").events[..], [Event::NoEffectReason(_)]));
    assert_eq!(game.keys("c").state()["checkpoint"]["changed"], json!([[2, 0]]));
    assert_eq!(game.keys("b f").state()["checkpoint"], Value::Null);
    assert!(game.puzzle().saved().unwrap().get("checkpoint").is_none());
}

#[test]
fn a_saved_checkpoint_that_no_play_could_reach_is_refused() {
    for (moves, is_valid) in [("", true), ("0,0,6", true), ("99,99,lock", false), ("x", false)] {
        let mut saved = guessing().puzzle().saved().unwrap();
        saved["checkpoint"] = moves.into();
        let saved: SavedPuzzle = serde_json::from_value(saved).unwrap();
        assert_eq!(saved.restore().is_some(), is_valid, "{moves}");
    }
}

#[test]
fn hints_finish_every_level() {
    for level in Game::Canal.levels() {
        let mut game = Driver::dealt(Lang::En, Game::Canal, Deal::Level(level));
        assert_eq!(game.follow_hints_to_the_end().puzzle().score().unwrap().stars(), 3);
    }
}

#[test]
fn a_caption_speaks_only_of_what_is_on_its_board() {
    for level in Game::Canal.levels() {
        let driver = Driver::dealt(Lang::En, Game::Canal, Deal::Level(level));
        let (caption, plots) =
            (driver.texts_drawn().concat(), driver.puzzle().field().plots.values());
        assert!(!caption.contains("Rocks") || plots.contains(&Plot::Rock), "{}", level.name);
        assert!(
            !caption.contains("stone") || plots.iter().any(|plot| plot.piece().is_some()),
            "{}",
            level.name
        );
    }
    for level in Game::Maze.levels() {
        let driver = Driver::dealt(Lang::En, Game::Maze, Deal::Level(level));
        let (caption, maze) = (driver.texts_drawn().concat(), driver.maze().round.maze());
        for (word, signs) in [("door", "^v<>"), ("bridge", "="), ("On ice", "~")] {
            assert!(
                !caption.contains(word)
                    || maze.map().concat().contains(|sign| signs.contains(sign)),
                "{}",
                level.name
            );
        }
        assert_eq!(caption.contains("home"), maze.home.is_some(), "{}", level.name);
    }
}

#[test]
fn the_expert_daily_needs_a_what_if_and_keeps_its_own_stars() {
    for day in 0..20 {
        let date = TODAY.plus(-day).unwrap();
        let (mut driver, mut reasons) =
            (Driver::dealt(Lang::En, Game::Canal, Deal::Expert(date)), Vec::new());
        while !driver.app.shows_result() {
            reasons.push(driver.keys("?").puzzle().hint.unwrap().reason);
            driver.follow_hint();
        }
        assert!(reasons.contains(&HintReason::WhatIf));
        let stars = driver.reopened().app.progress.records.canal_stars;
        assert_eq!(
            [Deal::Daily(date), Deal::Expert(date)].map(|deal| stars.of(deal).best()),
            [0, 3]
        );
    }
}
