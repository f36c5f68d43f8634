//! Par, hints, undo, the mechanics and the modes of the maze.

use super::rounds::walk_five_steps;
use super::{classic, own_maze};
use crate::app::driver::{Driver, TODAY};
use crate::app::reporter::Reporter;
use crate::app::view::View;
use crate::app::{Input, Start};
use crate::base::geometry::{Drag, Point, WIDE};
use crate::base::grid::{Cell, Size};
use crate::base::text::Lang;
use crate::content::deal::{Deal, Game, Mode, Seed};
use crate::content::levels::MAZE;
use crate::model::counts::HelpSplit;
use crate::model::event::Event;
use crate::model::score::Score;
use crate::rules::maze::Tile;
use crate::screens::maze::view::MazeView;
use crate::screens::play::bars::Bars;
use crate::screens::play::walking::Detail;
use crate::testing::level;
use crate::ui::animations::{Animation, Animations};
use crate::ui::palette::Ink;

fn player(game: &Driver) -> (Cell, u32) {
    (game.maze().round.walk().player, game.maze().round.walk().steps)
}

#[test]
fn stars_are_three_for_par_and_two_within_five_per_cent() {
    assert_eq!(
        [100, 101, 105, 106].map(|moves| Score::new(Game::Maze, moves, 100, false).stars()),
        [3, 2, 2, 1]
    );
}

#[test]
fn hints_grow_and_following_them_makes_par_marked_as_helped() {
    let mut game = classic(Game::Maze, 5);
    assert_eq!(classic(Game::Maze, 5).keys("?").maze().round.hint().unwrap().detail, Detail::Clue);
    let first_step = game.maze().round.best().unwrap().route[0];
    game.walk(&[first_step]);
    let details = ["?"; 4].map(|key| game.keys(key).maze().round.hint().unwrap().detail);
    assert_eq!(details, [Detail::Outlook, Detail::Clue, Detail::Route, Detail::Route]);
    let score = game.follow_hints_to_the_end().maze().finished().unwrap().score().unwrap();
    assert_eq!((score.stars(), score.helped), (3, true));
    assert_eq!(game.app.progress.records.counts().maze_at_par, HelpSplit { alone: 0, helped: 1 });
}

#[test]
fn hints_finish_a_maze_of_many_targets() {
    let mut game = own_maze(&format!("%P.......\n{}", "%..%..%..\n".repeat(4)));
    assert!(game.keys("down right").follow_hints_to_the_end().app.shows_result());
}

#[test]
fn the_debrief_names_the_step_that_lost_par_and_r_plays_the_deal_again() {
    let mut game = classic(Game::Maze, 1);
    let deal = game.maze().round.maze().clone();
    game.keys("down up").walk_the_best_route().keys("d");
    assert!(game.texts_drawn().join(" ").contains("Par was lost at step 2, in the red frame."));
    assert_eq!(*game.keys("r").maze().round.maze(), deal);
    assert_eq!(*game.keys("space r").maze().round.maze(), deal, "a wiped deal comes back too");
}

#[test]
fn a_run_follows_bends_and_stops_at_junctions_and_digits() {
    let mut game = own_maze("#######\n#@..###\n###.###\n#2...1#\n#######");
    assert_eq!(player(game.keys("shift+right")), (Cell::new(3, 3), 4));
    assert_eq!(player(game.keys("shift+right")), (Cell::new(3, 5), 6));
}

#[test]
fn a_click_walks_the_shortest_way_and_one_on_a_wall_does_nothing() {
    let mut game = own_maze("#######\n#@..###\n###.###\n#2...1#\n#######");
    let view = game.maze().view(game.app.context());
    let click = |row, col| Input::Click(view.on_screen(MazeView::centre_of(Cell::new(row, col))));
    assert_eq!(player(game.input(click(1, 5))), (Cell::new(1, 1), 0));
    assert_eq!(player(game.input(click(3, 2))), (Cell::new(3, 2), 5));
}

#[test]
fn a_click_on_floor_out_of_reach_says_so() {
    let mut game = own_maze("######\n#@1#.#\n######");
    let place =
        game.maze().view(game.app.context()).on_screen(MazeView::centre_of(Cell::new(1, 4)));
    assert!(matches!(game.input(Input::Click(place)).events[..], [Event::Notice(_)]));
}

#[test]
fn a_finished_file_outlasts_space_and_enter_leads_to_the_title() {
    let mut game = own_maze("####\n#@1#");
    assert!(game.keys("right space").app.shows_result());
    assert!(game.keys("enter").app.round().is_none());
}

#[test]
fn undo_and_redo_cross_a_restart_and_stop_at_their_ends() {
    let mut game = own_maze("########\n#@....1#\n########");
    assert_eq!(player(game.keys("right right r right")).1, 1);
    assert_eq!(
        ["z", "z", "z z z z", "y y", "y y y y"].map(|keys| player(game.keys(keys)).1),
        [0, 2, 0, 2, 1]
    );
}

#[test]
fn each_mechanic_moves_the_player_as_its_help_says() {
    assert_eq!(player(own_maze("#######\n#@~~~.1#").keys("right")), (Cell::new(1, 5), 1));
    assert_eq!(
        player(own_maze("######\n#@>.1#").keys("right left right left")),
        (Cell::new(1, 3), 2)
    );
    assert_eq!(player(own_maze("######\n#@=.1#").keys("right right left")), (Cell::new(1, 3), 2));
    let mut game = own_maze("#####\n#H.1#");
    assert!(!game.keys("right right").app.shows_result());
    assert!(game.keys("left left").app.shows_result());
}

#[test]
fn a_lost_position_is_announced_on_the_step_that_loses_it() {
    let mut game = own_maze("########\n#1@.>.2#");
    assert!(!game.keys("right").maze().round.is_lost());
    assert!(game.keys("right").maze().round.is_lost() && game.events.contains(&Event::Lost));
    assert!(!game.keys("z").maze().round.is_lost());
}

#[test]
fn three_unsolved_levels_are_always_open() {
    let mut game = Driver::at_level(Lang::En, Game::Maze, 2);
    let open = |game: &Driver| {
        MAZE.iter()
            .filter(|level| game.app.progress.records.stars(Game::Maze).is_open(level, MAZE))
            .map(|level| level.number)
            .collect::<Vec<_>>()
    };
    assert_eq!(open(&game), [1, 2, 3]);
    assert_eq!(open(game.walk_the_best_route()), [1, 2, 3, 4]);
    assert_eq!(game.keys("enter").maze().round.attempt.deal, level(Game::Maze, 3));
}

#[test]
fn finishing_again_after_an_undo_counts_no_second_round() {
    let mut game = own_maze("####\n#@1#");
    assert_eq!(game.keys("right z right z y").app.progress.records.counts().maze_rounds.alone, 1);
    assert_eq!(game.keys("r right").app.progress.records.counts().maze_rounds.alone, 2);
}

#[test]
fn a_daily_begun_before_midnight_keeps_its_date() {
    let mut game = Driver::started(Lang::En, Start::Resume(Game::Maze, Mode::Daily));
    walk_five_steps(&mut game);
    game.app.today = TODAY.plus(1).unwrap();
    game.keys("tab 1 r").walk_the_best_route();
    assert_eq!(game.app.progress.records.stars(Game::Maze).of(Deal::Daily(TODAY)).alone, 3);
}

#[test]
fn a_refused_paste_leaves_the_game_as_it_was() {
    let mut game = classic(Game::Maze, 1);
    let before = game.keys("down").app.progress.snapshot();
    for text in ["####\n#@@#\n####", "MC-8222-2222", "", "0011\n0011"] {
        game.input(Input::Pasted(text.into()));
        assert!(
            game.app.progress.snapshot() == before
                && (game.app.dialog().is_some() || !game.events.is_empty())
        );
    }
    assert_eq!(
        game.keys("1").maze().round.maze().map(),
        ["..##", "..##"],
        "the last asked which number is the wall"
    );
}

#[test]
fn a_click_finds_no_way_over_ice_doors_or_bridges() {
    for number in 11..=24 {
        let mut driver = Driver::at_level(Lang::En, Game::Maze, number);
        let maze = driver.maze().round.maze().clone();
        for digit in maze.digits.iter().cycle().take(40) {
            let (before, steps) = (
                driver.maze().round.walk().clone(),
                driver.maze().round.attempt.history.moves().len(),
            );
            driver.input(Input::Click(driver.in_maze(digit.cell)));
            let route = &driver.maze().round.attempt.history.moves()[steps..];
            let is_plain = before.stops(&maze, route).windows(2).zip(route).all(|(step, &way)| {
                step[0].beside(way) == step[1] && maze.tile(step[1]) == Tile::Floor
            });
            assert!(is_plain || route.len() == 1, "level {number}");
        }
        assert!(number != 18 || !driver.app.shows_result());
    }
}

#[test]
fn the_undo_button_takes_back_a_whole_click_or_run_and_the_key_one_step() {
    let mut driver = own_maze("#########\n#@.....##\n######.1#\n#########");
    let steps = |driver: &mut Driver| driver.maze().round.walk().steps;
    driver.input(Input::Click(driver.in_maze(Cell::new(1, 4)))).keys("right shift+left");
    let mut driver = driver.reopened();
    assert_eq!(steps(driver.keys("1")), 8);
    assert_eq!([(); 3].map(|()| steps(driver.click("Undo"))), [4, 3, 0]);
    assert_eq!(steps(driver.click("Redo").keys("z")), 2);
    assert_eq!(steps(driver.keys("left").click("Undo")), 2);
    assert_eq!(steps(driver.click("Undo")), 0);
}

#[test]
fn a_classic_win_is_cheered_until_the_next_step() {
    let (mut driver, mut animations) = (classic(Game::Maze, 1), Animations::default());
    let cheers = |animations: &Animations| {
        animations.iter().any(|(kind, _)| matches!(kind, Animation::Cheer(_)))
    };
    animations.start(&driver.walk_the_best_route().events);
    assert!(cheers(&animations));
    animations.start(&driver.keys("down").events);
    assert!(!cheers(&animations) && driver.maze().round.walk().steps == 1);
}

#[test]
fn a_large_maze_is_zoomed_about_the_pointer_panned_and_shown_whole() {
    let size = Size::new(201, 301);
    let mut driver = Driver::dealt(Lang::En, Game::Maze, Deal::Random { seed: Seed(1), size });
    let under = |driver: &mut Driver, point| {
        driver.maze().view(driver.app.context()).cell_at(point).unwrap()
    };
    let (from, to) = (Point::new(500, 400), Point::new(100, 100));
    let held = under(&mut driver, from);
    assert_eq!(under(driver.input(Input::Drag(Drag { from, to, is_first: true })), to), held);
    assert_eq!(under(driver.input(Input::Zoom(1, to)), to), held);
    let far_corner = Cell::new(200, 300);
    assert!(WIDE.contains(driver.keys("v").in_maze(far_corner)));
    assert!(!WIDE.contains(driver.keys("v").in_maze(far_corner)));
    assert!(WIDE.contains(driver.keys(&"- ".repeat(9)).in_maze(far_corner)));
}

#[test]
fn the_result_is_beside_the_board_and_hides_no_part_of_it() {
    let mut driver = Driver::at_level(Lang::En, Game::Maze, 24);
    driver.walk_the_best_route();
    let mut view = View::new();
    view.draw(&driver.app, 0);
    let (panel, canvas) = (Bars::new(driver.app.context()).panel, &view.canvas);
    let floor = |x: i32| {
        (0..canvas.height)
            .filter(|y| canvas.pixels[(y * canvas.width + x) as usize] == Ink::Sand)
            .count()
    };
    assert!(floor(panel.x - 60) > 0 && (panel.x - 8..panel.right()).all(|x| floor(x) == 0));
}

#[test]
fn the_debrief_plays_up_to_the_step_that_lost_par_and_then_on() {
    let mut driver = own_maze("########\n#.@...1#\n########");
    let step = |driver: &mut Driver| {
        Reporter::default().line(&driver.app, &[], None)["debrief_step"].clone()
    };
    driver.keys("right right left right right right d");
    assert_eq!(step(driver.let_it_play()), 3);
    assert_eq!(step(driver.keys("left")), 2);
    assert_eq!(step(driver.keys("right space").let_it_play()), 6);
}
