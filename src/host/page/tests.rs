//! Fingers and a mouse on the page, with a person's timing and aim.

use super::*;
use crate::app::driver::{Driver, TODAY};
use crate::app::tests::own_maze;
use crate::base::geometry::{Rect, UPRIGHT, WIDE};
use crate::base::grid::{Cell, Direction};
use crate::content::deal::{Deal, Game, Mode};
use crate::model::action::{Action, Setting};
use crate::model::key::Key;
use crate::rules::canal::classic::Skill;
use serde_json::{Value, json};

const FINGER: Option<i64> = Some(1);
const MOUSE: Option<i64> = None;
const HALL: &str = "############\n#@.........#\n#.########.#\n#.........1#\n############";

struct Player {
    page: Page,
    finger: Option<i64>,
    now: Millis,
    wake_at: Option<Millis>,
}

impl Player {
    fn new(driver: Driver, finger: Option<i64>) -> Self {
        let environment = Environment { is_touch: true, ..Environment::default() };
        let mut page = Page::new(&environment, None, TODAY);
        page.session.app = driver.app;
        page.session.app.is_touch = finger.is_some();
        page.session.app.host.can_quit = false;
        page.session.handle(Input::Resize(if finger.is_some() { UPRIGHT } else { WIDE }), 0);
        Self { page, finger, now: 0, wake_at: None }
    }

    fn app(&self) -> &App {
        &self.page.session.app
    }

    fn state(&self) -> Value {
        Reporter::default().line(self.app(), &[], None)
    }

    /// Sends an event, and notes when the page wants its next tick. Nothing is drawn, for speed.
    fn send(&mut self, event: PageEvent) {
        self.page.take_event(event, Vec::new(), self.now);
        self.page.session.app.finish_work();
        let due = [self.page.session.mouse.due_at(), self.page.touch.due_at(self.app())];
        self.wake_at = due.into_iter().flatten().min();
    }

    fn wait(&mut self, time: Millis) -> &mut Self {
        let end = self.now + time;
        while let Some(at) = self.wake_at.filter(|&at| at <= end) {
            self.now = at;
            self.send(PageEvent::Tick);
            assert_ne!(self.wake_at, Some(at), "the page would never sleep");
        }
        self.now = end;
        self
    }

    fn point(&mut self, phase: Phase, at: Point) -> &mut Self {
        let pointer = Pointer { phase, finger: self.finger, button: 0, at: [at.x, at.y] };
        self.send(PageEvent::Pointer(pointer));
        self
    }

    /// Taps, and waits as long as a person does within a double tap.
    fn tap(&mut self, at: Point) -> &mut Self {
        self.point(Phase::Down, at).wait(90).point(Phase::Up, at).wait(200)
    }

    fn slide(&mut self, from: Point, to: Point, time: Millis) -> &mut Self {
        for part in 1..=10 {
            self.wait(time / 10).point(Phase::Move, from.lerp(to, part as f32 / 10.0));
        }
        self
    }

    fn stroke(&mut self, path: &[Point], time_per_leg: Millis) -> &mut Self {
        self.point(Phase::Down, path[0]);
        for leg in path.windows(2) {
            self.slide(leg[0], leg[1], time_per_leg);
        }
        self.point(Phase::Up, path[path.len() - 1]).wait(500)
    }

    fn press(&mut self, key: Key) -> &mut Self {
        self.page.session.handle(Input::Key(key), self.now);
        self
    }

    fn button(&self, action: Action) -> Point {
        let button = self.app().buttons().into_iter().find(|button| button.action == action);
        button.unwrap().rect.centre()
    }

    fn cell(&self, row: i32, col: i32) -> Point {
        let (smiley, rect) = self.app().smiley().unwrap();
        rect.centre().moved((col - smiley.col) * rect.w, (row - smiley.row) * rect.h)
    }

    /// The middle of a cell of a canal puzzle, found by where the cursor goes.
    fn plot(&mut self, cell: Cell) -> Point {
        let Rect { w, h, .. } = self.app().context().screen;
        let points = (0..h / 16).flat_map(|y| (0..w / 16).map(move |x| Point::new(16 * x, 16 * y)));
        for point in points {
            let Some(zone) = self.app().click_zone(point) else { continue };
            self.page.session.app.handle(Input::Point(zone.centre()));
            if self.state()["cursor"] == json!(cell) {
                return zone.centre();
            }
        }
        panic!("the field has no {cell:?}")
    }
}

fn classic(game: Game) -> Driver {
    Driver::dealt(Lang::En, game, Deal::Classic { seed: Seed(1), round: 1 })
}

fn with_own_levels(count: usize) -> Driver {
    let mut driver = Driver::new(Lang::En);
    driver.keys("e");
    for _ in 0..count {
        driver.press(Action::NewLevel(Game::Maze)).keys("] esc");
    }
    driver.keys("esc e");
    driver
}

/// Checks that a second tap, however it misses the first, changes nothing.
fn assert_second_tap_is_idle(begin: impl Fn() -> Driver, aim: impl Fn(&Player) -> Point) {
    for finger in [FINGER, MOUSE] {
        for (right, down) in [(0, 0), (5, 0), (-12, 9), (0, -25), (25, 0)] {
            let mut player = Player::new(begin(), finger);
            let at = aim(&player);
            let before = player.state();
            let after_one = player.tap(at).state();
            assert_ne!(after_one, before);
            assert_eq!(player.tap(at.moved(right, down)).state(), after_one, "{right} {down}");
        }
    }
}

#[test]
fn a_double_tap_deletes_one_level() {
    assert_second_tap_is_idle(|| with_own_levels(3), |player| player.button(Action::DeleteOwn(0)));
}

#[test]
fn a_double_tap_pays_for_one_new_round() {
    let new_round = Action::Skill(Skill::Restart);
    assert_second_tap_is_idle(|| classic(Game::Canal), |player| player.button(new_round));
}

#[test]
fn a_double_tap_on_next_asks_no_coach() {
    let won = || {
        let mut driver = Driver::at_level(Lang::En, Game::Canal, 1);
        driver.follow_hints_to_the_end();
        driver
    };
    assert_second_tap_is_idle(won, |player| player.button(Action::Confirm));
}

#[test]
fn a_double_tap_on_the_last_digit_takes_no_step_in_the_next_round() {
    let route = classic(Game::Maze).maze().round.best().cloned().unwrap().route;
    let nearly_done = || {
        let mut driver = classic(Game::Maze);
        driver.walk(&route[..route.len() - 1]);
        driver
    };
    assert_second_tap_is_idle(nearly_done, |player| {
        let digit = &player.state()["digits"][0];
        player.cell(digit[0].as_i64().unwrap() as i32, digit[1].as_i64().unwrap() as i32)
    });
}

#[test]
fn a_double_tap_lays_one_piece_and_a_later_tap_another() {
    let mut player = Player::new(classic(Game::Canal), FINGER);
    let at = UPRIGHT.centre();
    let after_one = player.tap(at).state()["field"].clone();
    for (right, down) in [(28, 0), (0, 28)] {
        let mut player = Player::new(classic(Game::Canal), FINGER);
        assert_eq!(player.tap(at).tap(at.moved(right, down)).state()["field"], after_one);
    }
    assert_ne!(player.tap(at.moved(-70, 0)).state()["field"], after_one);
}

#[test]
fn quick_taps_on_undo_all_count_and_a_held_undo_or_redo_repeats() {
    for finger in [FINGER, MOUSE] {
        let mut driver = own_maze(HALL);
        driver.walk(&[Direction::Right; 8]);
        let mut player = Player::new(driver, finger);
        let undo = player.button(Action::UndoStride);
        assert_eq!(player.tap(undo).tap(undo.moved(6, 2)).state()["steps"], 6);
        player.point(Phase::Down, undo).wait(3000).point(Phase::Up, undo).wait(500);
        assert_eq!(player.state()["steps"], 0);
        let redo = player.button(Action::RedoStride);
        player.point(Phase::Down, redo).wait(800).point(Phase::Up, redo).wait(2000);
        assert_eq!(player.state()["steps"], if finger == MOUSE { 4 } else { 3 });
    }
}

#[test]
fn a_flick_is_one_step_however_short_or_slow_and_wherever_it_begins() {
    for (length, time) in [(12, 50), (15, 250), (15, 900), (120, 1500)] {
        let mut player = Player::new(own_maze(HALL), FINGER);
        let from = player.cell(3, 3);
        player.stroke(&[from, from.moved(length, 2)], time);
        assert_eq!(player.state()["player"], json!([1, 2]), "{length} in {time}");
    }
    let mut player = Player::new(own_maze(HALL), FINGER);
    let from = player.cell(1, 1).moved(9, -4);
    player.point(Phase::Down, from).wait(40).point(Phase::Up, from.moved(15, 0));
    assert_eq!(player.state()["steps"], 1);
}

#[test]
fn a_held_swipe_walks_to_the_wall_and_stops_when_it_is_lifted() {
    let mut player = Player::new(own_maze(HALL), FINGER);
    let from = player.cell(3, 3);
    let to = from.moved(40, 0);
    player.point(Phase::Down, from).slide(from, to, 100).wait(2000).point(Phase::Up, to);
    assert_eq!(player.state()["player"], json!([1, 10]));
    assert_eq!(player.wake_at, None);
}

#[test]
fn a_path_that_is_drawn_from_the_smiley_is_followed_through_each_maze() {
    for finger in [FINGER, MOUSE] {
        for deal in [Deal::Level(&Game::Maze.levels()[0]), Deal::Daily(TODAY)] {
            let driver = Driver::dealt(Lang::En, Game::Maze, deal);
            let route = driver.maze().round.best().cloned().unwrap().route;
            let mut player = Player::new(driver, finger);
            let (mut cell, rect) = player.app().smiley().unwrap();
            let mut path = vec![rect.centre()];
            for (&direction, index) in route.iter().zip(0..) {
                cell = cell.beside(direction);
                let wobble = (index % 3 - 1) * rect.w / 8;
                path.push(player.cell(cell.row, cell.col).moved(wobble, -wobble));
            }
            player.stroke(&path, 100);
            assert!(player.app().shows_result(), "{}", player.state());
            assert_eq!(player.state()["steps"], route.len());
        }
    }
}

#[test]
fn a_trace_pushes_a_piece_and_does_not_turn_back_after_ice() {
    for finger in [FINGER, MOUSE] {
        let field = "harvest\n####v##\n#@┃...#\n#...1.#\n#######";
        let mut player = Player::new(own_maze(field), finger);
        let path = [player.cell(1, 1), player.cell(1, 3), player.cell(2, 3)];
        assert_eq!(player.stroke(&path, 600).state()["ripe"], json!([[2, 4]]));
        assert_eq!(player.state()["player"], json!([2, 3]));

        let mut player =
            Player::new(own_maze("#########\n#@~~~...#\n#######1#\n#########"), finger);
        let path = [player.cell(1, 1), player.cell(1, 7)];
        assert_eq!(player.stroke(&path, 600).state()["player"], json!([1, 7]));
    }
}

#[test]
fn a_pause_before_a_drag_digs_just_what_the_drag_alone_would() {
    for down in [0, 30] {
        let states = [0, 900].map(|pause| {
            let mut player = Player::new(Driver::at_level(Lang::En, Game::Canal, 6), FINGER);
            let to = player.plot(Cell::new(0, 0));
            let from = player.plot(Cell::new(0, 1)).moved(0, down);
            player.point(Phase::Down, from).wait(pause).slide(from, to, 300).point(Phase::Up, to);
            player.state()
        });
        assert_ne!(states[0]["half_dug"], json!([]));
        assert_eq!(states[0], states[1]);
    }
}

#[test]
fn turning_the_phone_under_a_finger_makes_no_move() {
    for game in [Game::Maze, Game::Canal] {
        for moves_to in [None, Some(Point::new(400, 150))] {
            let mut player = Player::new(classic(game), FINGER);
            let at = UPRIGHT.centre();
            let before = player.point(Phase::Down, at).state();
            player.page.session.handle(Input::Resize(WIDE), 0);
            player.wait(100).point(Phase::Up, moves_to.unwrap_or(at));
            assert_eq!(player.state(), before);
        }
    }
}

#[test]
fn a_swipe_in_a_list_turns_its_page_and_opens_nothing() {
    let mut levels = Driver::new(Lang::En);
    levels.press(Action::Choose(Game::Maze, Mode::Level));
    let mut calendar = Driver::new(Lang::En);
    calendar.press(Action::Choose(Game::Maze, Mode::Daily));
    for (driver, right) in [(levels, -15), (with_own_levels(6), -60), (calendar, 60)] {
        let mut player = Player::new(driver, FINGER);
        let first_page = player.app().buttons();
        let at = Point::new(100, 220);
        player.stroke(&[at, at.moved(right, 3)], 150);
        assert_eq!(player.state()["game"], "title");
        assert_ne!(player.app().buttons(), first_page);
        player.stroke(&[at, at.moved(-right, 3)], 150);
        assert_eq!(player.app().buttons(), first_page);
    }
}

#[test]
fn esc_and_back_lead_from_an_own_level_to_the_shelf() {
    let mut driver = Driver::new(Lang::En);
    driver.keys("e").press(Action::NewLevel(Game::Maze)).keys("esc");
    let mut player = Player::new(driver, MOUSE);
    let level = player.button(Action::PlayOwn(0));
    assert_eq!(player.tap(level).wait(500).state()["game"], "maze");
    assert_eq!(player.press(Key::Esc).state()["dialog"], "my_levels");
    assert_eq!(player.tap(level).page.finish_reply(1000).place.depth, 2);
    player.send(PageEvent::Back);
    assert_eq!(player.state()["dialog"], "my_levels");
    assert_eq!(player.page.finish_reply(1000).place.depth, 1);
}

#[test]
fn the_pages_field_replaces_the_name_wherever_its_caret_is() {
    let mut driver = Driver::new(Lang::En);
    driver.keys("e").press(Action::NewLevel(Game::Maze)).keys("r");
    let mut player = Player::new(driver, FINGER);
    player.send(PageEvent::Selected(0, 0));
    player.send(PageEvent::Typed("水渠".into()));
    assert_eq!(player.app().typed_text(), Some("水渠"));
}

#[test]
fn the_page_asks_to_be_woken_for_a_held_button() {
    for finger in [FINGER, MOUSE] {
        let mut driver = own_maze(HALL);
        driver.walk(&[Direction::Right; 3]);
        let mut player = Player::new(driver, finger);
        let undo = player.button(Action::UndoStride);
        player.point(Phase::Down, undo).page.session.save_now(0);
        assert!(player.page.finish_reply(0).wake_in.is_some_and(|time| time <= 450));
    }
}

fn key_down(key: &str, logo: bool) -> PageEvent {
    let (key, code) = (key.into(), key.into());
    let [shift, ctrl, alt, is_repeat] = [false; 4];
    PageEvent::KeyDown(KeyDown { key, code, shift, ctrl, alt, logo, is_repeat })
}

#[test]
fn no_move_repeats_while_cmd_hides_the_release_of_its_key() {
    let with_cmd = [key_down("Meta", true), key_down("ArrowRight", true)];
    let before_cmd = [key_down("ArrowRight", false), key_down("Meta", true)];
    for events in [with_cmd, before_cmd] {
        let mut player = Player::new(own_maze(HALL), MOUSE);
        events.into_iter().for_each(|event| player.send(event));
        player.now = 2000;
        player.send(PageEvent::Tick);
        assert_eq!(player.state()["steps"], 1);
    }
}

#[test]
fn an_event_that_lacks_a_field_is_passed_over() {
    for event in [json!({}), json!({"key_up": null}), json!({"key_down": {"key": "a"}})] {
        let message = json!({"now": 0, "today": [2026, 12, 25], "stored": null, "event": event});
        let message: Message = serde_json::from_value(message).unwrap();
        assert!(matches!(message.event, PageEvent::Tick));
    }
}

#[test]
fn a_repaint_sends_every_row_though_none_has_changed() {
    let mut player = Player::new(own_maze(HALL), MOUSE);
    player.page.finish_reply(0);
    assert!(player.page.finish_reply(0).frame.is_none());
    player.send(PageEvent::Repaint);
    let frame = player.page.finish_reply(0).frame.unwrap();
    assert_eq!((frame.top, frame.pixels.length), (0, 4 * 640 * 480));
}

#[test]
fn full_screen_is_offered_only_where_the_browser_has_it() {
    for can_fill_screen in [false, true] {
        let environment = Environment { can_fill_screen, ..Environment::default() };
        let mut app = Page::new(&environment, None, TODAY).session.app;
        let action = Action::Change(Setting::FullScreen);
        assert_eq!(app.offers(action), can_fill_screen);
        app.handle(Input::Key(Key::Char('o')));
        assert_eq!(app.buttons().iter().any(|button| button.action == action), can_fill_screen);
    }
}

#[test]
fn a_held_button_is_let_go_when_the_right_one_comes_up_last() {
    let mut driver = own_maze(HALL);
    driver.walk(&[Direction::Right; 8]);
    let mut player = Player::new(driver, MOUSE);
    let at = player.button(Action::UndoStride);
    let release = Pointer { phase: Phase::Up, finger: MOUSE, button: 2, at: [at.x, at.y] };
    player.point(Phase::Down, at).send(PageEvent::Pointer(release));
    assert_eq!(player.wait(3000).state()["steps"], 7);
}

#[test]
fn alt_with_left_is_the_browsers_back() {
    let mut player = Player::new(own_maze(HALL), MOUSE);
    let PageEvent::KeyDown(left) = key_down("ArrowLeft", false) else { unreachable!() };
    player
        .press(Key::Arrow(Direction::Right))
        .send(PageEvent::KeyDown(KeyDown { alt: true, ..left }));
    assert!(!player.page.finish_reply(0).is_used);
    assert_eq!(player.state()["steps"], 1);
}
