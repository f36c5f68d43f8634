//! A test for each numbered rule of the Classic maze. M8 and M9 are also golden frames.

use super::classic;
use crate::app::Input;
use crate::base::grid::{Cell, Size};
use crate::content::deal::{Deal, Game, Seed};
use crate::model::event::Event;
use crate::rules::maze::classic::maze;
use crate::rules::maze::solve::route_over_floor;
use crate::rules::maze::{Tile, distances_from_start};
use crate::ui::button::Look;
use std::collections::BTreeMap;

const START: Cell = Cell::new(1, 1);

#[test]
fn m1_the_map_has_131_connected_corridor_cells() {
    let maze = maze(1, 1);
    assert_eq!(maze.tiles.size(), Size::new(17, 24));
    assert_eq!(maze.tiles.cells_where(|tile| tile == Tile::Floor).count(), 131);
    assert_eq!(distances_from_start(&maze).values().iter().flatten().count(), 131);
}

#[test]
fn m2_seven_digits_fall_evenly_on_the_130_other_cells() {
    let mut counts: BTreeMap<Cell, u32> = BTreeMap::new();
    for maze in (0..5200).map(|seed| maze(seed, 1)) {
        assert_eq!(maze.start, START);
        assert!(maze.digits.iter().map(|digit| digit.value).eq(1..=7));
        let cells: BTreeMap<Cell, Tile> =
            maze.digits.iter().map(|digit| (digit.cell, maze.tile(digit.cell))).collect();
        assert!(cells.len() == 7 && cells.values().all(|&tile| tile == Tile::Floor));
        for &cell in cells.keys() {
            *counts.entry(cell).or_default() += 1;
        }
    }
    assert!(counts.len() == 130 && !counts.contains_key(&START));
    assert!(
        counts.values().all(|count| (215..345).contains(count)),
        "280 each was expected: {counts:?}"
    );
}

#[test]
fn m3_an_arrow_moves_one_cell_and_a_wall_stops_it() {
    let mut game = classic(Game::Maze, 1);
    let before = game.app.progress.snapshot();
    assert_eq!(game.keys("up left right").app.progress.snapshot(), before);
    let walk = &game.keys("down").maze().round.walk();
    assert_eq!((walk.player, walk.steps), (Cell::new(2, 1), 1));
}

#[test]
fn m4_any_digit_may_go_first_and_the_step_goes_through() {
    let mut game = classic(Game::Maze, 1);
    let round = &game.maze().round;
    let seven = round.maze().digits[6];
    let route = route_over_floor(round.maze(), round.walk(), seven.cell).unwrap();
    let walk = &game.walk(&route).maze().round.walk();
    assert_eq!((walk.player, walk.digit_at(seven.cell)), (seven.cell, None));
}

#[test]
fn m5_the_last_digit_starts_the_next_round() {
    let mut game = classic(Game::Maze, 1);
    let first = game.maze().round.maze().clone();
    let round = &game.walk_the_best_route().maze().round;
    assert_eq!(round.attempt.deal, Deal::Classic { seed: Seed(1), round: 2 });
    assert_eq!(
        (round.walk().player, round.walk().digits.len(), &round.maze().tiles),
        (START, 7, &first.tiles)
    );
    assert_ne!(round.maze().digits, first.digits);
    assert_eq!(game.keys("down").maze().round.walk().steps, 1, "the summary does not hold up play");
}

#[test]
fn m6_space_deals_anew_each_time() {
    let mut game = classic(Game::Maze, 1);
    let walks = ["down", "space", "space"].map(|key| game.keys(key).maze().round.walk().clone());
    assert!(walks[0].digits != walks[1].digits && walks[1].digits != walks[2].digits);
    assert_eq!((walks[1].player, walks[1].steps), (START, 0));
}

#[test]
fn m7_only_esc_and_the_close_button_quit() {
    let named =
        "space enter backspace tab f1 f11 ctrl+c ctrl+v up shift+down".split(' ').map(String::from);
    // Each on a fresh game, since a dialog that one key opens would swallow the next.
    for key in named.chain(('!'..='~').map(String::from)) {
        assert!(!classic(Game::Maze, 1).keys(&key).app.is_quitting, "{key}");
    }
    assert!(classic(Game::Maze, 1).keys("esc").app.is_quitting);
    assert!(classic(Game::Maze, 1).keys("h").input(Input::CloseWindow).app.is_quitting);
}

#[test]
fn m8_a_line_under_the_maze_names_the_keys() {
    let mut game = classic(Game::Maze, 1);
    for words in ["Esc: quit, Space: restart", "Esc键退出游戏，Space键重新开始游戏"] {
        let links: Vec<_> =
            game.app.buttons().into_iter().filter(|button| button.look == Look::Link).collect();
        assert_eq!(links.iter().map(|link| link.label.as_str()).collect::<String>(), words);
        assert!(links[0].rect.y >= game.maze().view(game.app.context()).rect.bottom());
        game.keys("l");
    }
}

#[test]
fn m9_quitting_shows_the_clients_farewell() {
    for (keys, words) in [("esc", "Come back and play again!"), ("l esc", "大爷再来玩！")] {
        let drawn = classic(Game::Maze, 1).keys(keys).texts_drawn().join(" ");
        assert!(drawn.contains(words), "{drawn}");
    }
}

#[test]
fn classic_has_no_undo() {
    let mut game = classic(Game::Maze, 1);
    assert_eq!(game.keys("down z backspace r").maze().round.walk().steps, 1);
    assert!(!game.events.contains(&Event::SceneChanged));
}
