//! Making a level.

use super::texts::show;
use crate::app::Input;
use crate::app::driver::Driver;
use crate::base::geometry::{Drag, Point, UPRIGHT};
use crate::base::grid::{Cell, Direction};
use crate::base::text::Lang;
use crate::content::deal::Game;
use crate::content::draft::tests::draft;
use crate::model::action::{Action, Reshape};
use serde_json::{Value, json};

pub(super) const MAZE: &str = "#######\n#@...1#\n#.....#\n#######";
pub(super) const FIELD: &str = "harvest\n######\n>.1..#\n#━...#\n#@...#\n######";

impl Driver {
    pub(super) fn editing(lang: Lang, text: &str) -> Self {
        let mut driver = Self::new(lang);
        driver.input(Input::Pasted(text.into())).keys("e");
        driver
    }

    pub(super) fn rows(&self) -> String {
        self.app.screen().unwrap().map().unwrap().join(" ")
    }

    fn in_draft(&self, row: i32, col: i32) -> Point {
        self.app.editor().unwrap().on_screen(Cell::new(row, col), self.app.context())
    }
}

#[test]
fn keys_paint_turn_and_take_away() {
    let mut game = Driver::editing(Lang::En, MAZE);
    assert_eq!(game.keys("down shift+right shift+right").rows(), "####### #@...1# ####..# #######");
    assert_eq!(game.keys("space left backspace").rows(), "####### #@...1# ##....# #######");
    assert_eq!(game.keys("b b b space space up space").rows(), "####### #@v..1# ##v...# #######");
    assert_eq!(game.keys("] , t z z y f").rows(), "###### #..v@# #..v## #....# ######");
}

#[test]
fn a_tool_takes_the_arrows_until_it_is_put_away_and_the_cursor_goes_along() {
    let mut game = Driver::editing(Lang::En, MAZE);
    assert_eq!(game.keys("g up left").rows(), "######## #......# #.@...1# #......# ########");
    assert_eq!([&game.state()["tool"], &game.state()["cursor"]], [&json!("grow"), &json!([2, 2])]);
    assert_eq!(game.keys("c left x down").rows(), "######## #......# #@...1.# ########");
    assert_eq!(game.keys("z up").rows(), "######## #@...1.# #......# ########");
    for away in ["esc", "enter", "g", "n"] {
        let rows = game.keys("n g").rows();
        assert_eq!(game.keys(away).keys("right").rows(), rows);
        assert_eq!(
            [&game.state()["tool"], &game.state()["mode"]],
            [&Value::Null, &json!("editor")]
        );
    }
}

#[test]
fn a_tool_is_worked_by_its_buttons_and_by_clicks_near_a_side() {
    let mut game = Driver::editing(Lang::En, MAZE);
    game.press(Action::Reshape(Reshape::Grow)).press(Action::Move(Direction::Up));
    let left = game.in_draft(2, 0);
    assert_eq!(
        game.input(Input::Click(left)).rows(),
        "######## #......# #.@...1# #......# ########"
    );
    assert_eq!(game.press(Action::Confirm).state()["tool"], Value::Null);
    game.press(Action::Reshape(Reshape::Slide)).press(Action::MyLevels).press(Action::EditOwn(0));
    assert_eq!(game.state()["tool"], Value::Null);
}

#[test]
fn a_drag_leaves_no_gaps_and_the_button_undoes_all_of_it() {
    let mut game = Driver::editing(Lang::En, MAZE);
    let [from, middle, to] = [1, 3, 5].map(|col| game.in_draft(2, col));
    game.input(Input::Drag(Drag { from, to: middle, is_first: true }));
    game.input(Input::Drag(Drag { from: middle, to, is_first: false }));
    assert_eq!(game.input(Input::RightClick(middle)).rows(), "####### #@...1# ###.### #######");
    assert_eq!(
        game.press(Action::UndoStride).press(Action::UndoStride).rows(),
        MAZE.replace('\n', " ")
    );
}

#[test]
fn the_draft_and_its_undo_outlast_a_playtest_a_win_and_a_resize() {
    for back in ["e", "enter", "esc esc"] {
        let mut game = Driver::editing(Lang::En, MAZE);
        let rows = game.keys("right space . ]").rows();
        assert_eq!(game.keys("e").state()["par"], 6);
        game.walk_the_best_route().input(Input::Resize(UPRIGHT)).keys(back);
        assert_eq!((game.state()["mode"].as_str(), game.rows()), (Some("editor"), rows));
        assert_eq!(game.keys("z z z").rows(), MAZE.replace('\n', " "));
    }
}

#[test]
fn a_playtest_never_touches_the_save_even_if_its_level_has_a_round_there() {
    for (text, game_key) in [(MAZE, "1"), (FIELD, "3")] {
        let mut game = Driver::new(Lang::En);
        game.input(Input::Pasted(text.into())).keys("right e").app.progress.take_changes();
        assert_eq!(game.keys("e").state()["steps"], 0);
        game.keys("right e e").follow_hints_to_the_end().keys("enter e right tab");
        assert_eq!(game.app.progress.take_changes(), Default::default());
        assert_eq!(game.keys(game_key).state()["steps"], 1);
    }
}

#[test]
fn a_draft_that_cannot_be_finished_says_so_and_stays() {
    let mut game = Driver::editing(Lang::En, MAZE);
    game.keys("right shift+down e");
    assert_eq!((game.dialog_name(), &game.state()["mode"]), (Some("refusal"), &json!("editor")));
    assert!(game.says("whichever way you go"));
}

#[test]
fn each_level_keeps_its_undo_and_redo_while_others_are_edited() {
    let mut game = Driver::editing(Lang::En, MAZE);
    game.keys("] . z esc esc").input(Input::Pasted(FIELD.into())).keys("e . esc");
    let reopen = |game: &mut Driver, kind: Game| {
        let mut levels = game.app.progress.library.in_order();
        let index = levels.position(|(_, level)| level.draft().unwrap().game() == kind).unwrap();
        drop(levels);
        game.press(Action::EditOwn(index));
    };
    reopen(&mut game, Game::Maze);
    assert_eq!(game.keys("y").rows(), "######## #@...1.# #......# #......# ########");
    assert_eq!(game.keys("z z").rows(), MAZE.replace('\n', " "));
    reopen(game.keys("esc"), Game::Harvest);
    assert_eq!(game.state()["par"], 3);
    assert_eq!(game.keys("z").rows(), "###### >.1..# #━...# #@...# ######");
}

#[test]
fn a_built_in_level_opens_only_once_it_is_finished() {
    for game in [Game::Maze, Game::Harvest] {
        let mut driver = Driver::at_level(Lang::En, game, 1);
        assert_eq!(driver.keys("e").state()["mode"], "level");
        assert_eq!(driver.follow_hints_to_the_end().keys("e").state()["mode"], "editor");
    }
}

#[test]
fn the_code_of_a_draft_opens_its_level() {
    let mut maker = Driver::editing(Lang::En, FIELD);
    let code = maker.keys("t").state()["code"].as_str().unwrap().to_owned();
    let opened =
        Driver::new(Lang::En).input(Input::Pasted(format!("Try {code}, it is short"))).state();
    let tried = maker.keys("e").state();
    assert_eq!([&opened["map"], &opened["par"]], [&tried["map"], &tried["par"]]);
}

#[test]
fn the_solver_follows_each_stroke_and_each_undo() {
    let mut game = Driver::editing(Lang::En, FIELD);
    let state = game.keys("?").state();
    assert_eq!(
        [&state["finishable"], &state["par"], &state["route"]],
        [&json!(true), &json!(3), &json!("URU")]
    );
    let state = game.keys("up backspace").state();
    assert_eq!(
        [&state["finishable"], &state["par"], &state["marked"]],
        [&json!(false), &Value::Null, &json!([1, 2])]
    );
    assert!(game.says("digit 1 can never get water"));
    assert_eq!(game.keys("z").state()["par"], 3);
}

#[test]
fn strokes_are_taken_while_the_solver_works() {
    let mut game = Driver::editing(Lang::En, MAZE);
    assert_eq!(game.hurry("down space right space").rows(), "####### #@...1# ###...# #######");
    assert!(game.app.is_working() && game.says("Working out"));
}

/// Straight into the editor, with rows that have spaces between them.
fn drafting(lang: Lang, game: Game, rows: &str) -> Driver {
    let mut driver = Driver::new(lang);
    driver.app.open_editor("Draft".into(), draft(game, rows).normalised());
    driver
}

pub(super) fn show_the_editor(lang: Lang) {
    let gems = format!("@{}#E", "E".repeat(10));
    let bridges = format!("@{}1", "=".repeat(20));
    let crowd = format!("@{}", "E".repeat(20));
    for rows in
        ["1@<2", "1=@=2", "H>1", "1..@>2", "1..@.2......3", "@1", "@.", &gems, &bridges, &crowd]
    {
        show(show(&mut drafting(lang, Game::Maze, rows)).keys("?"));
    }
    for rows in [">.1 .━. ┓@.", ">.1 .━. .@.", ">.1 ..@"] {
        show(drafting(lang, Game::Harvest, rows).keys("?"));
    }
    let mut driver = drafting(lang, Game::Harvest, "@");
    driver.app.editor_mut().unwrap().pretend_too_large();
    show(&mut driver);
    for text in [MAZE, FIELD] {
        let mut driver = Driver::editing(lang, text);
        let keys = format!(
            "space backspace left backspace right h h {}[ [ [ {}",
            "n ".repeat(18),
            ". ".repeat(11)
        );
        keys.split_whitespace().for_each(|key| _ = show(driver.keys(key)));
    }
    for keys in ["g", "x", "c", "c h"] {
        show(Driver::editing(lang, MAZE).keys(keys));
    }
    show(Driver::editing(lang, MAZE).keys("n n space e h"));
    show(Driver::at_level(lang, Game::Maze, 1).keys("e"));
    show(
        show(Driver::editing(lang, MAZE).keys("r").input(Input::Typed("水🙂".repeat(30))))
            .keys("enter esc"),
    );
    show(show(Driver::editing(lang, MAZE).keys("h")).keys("h esc").press(Action::DeleteOwn(0)));
    let mut driver = Driver::editing(lang, FIELD);
    driver.keys(&format!("{}right n n n n {}", ". ".repeat(10), "shift+right ".repeat(11)));
    show(&mut driver).keys("up b b b b b b b b b b").keys(&"shift+left ".repeat(12));
    driver.keys("up").keys(&"shift+right ".repeat(12)).keys("up");
    (0..12).for_each(|_| _ = show(driver.keys("shift+left")));
}
