//! What a player who does not see the game is told.

use super::texts::note_as_said;
use crate::app::driver::{Driver, TODAY};
use crate::app::scenes::scenes;
use crate::app::speech::Speaker;
use crate::app::{Input, Start};
use crate::base::grid::{Direction, Size};
use crate::base::rng::{Purpose, Rng};
use crate::base::text::Lang;
use crate::content::deal::{Deal, Game, Mode, Seed};
use crate::model::action::Action;
use crate::model::key::Key;
use crate::rules::canal::Piece;
use crate::ui::button::Button;

const ELEMENTS: &str = "harvest\n######v#\n#@←*..*#\n#.*↓.o.#\n#..G━G1<\n#....#G#";
const PUSH: &str = "harvest\n###v##\n#@┃..#\n#..1.#\n######";
const WHEEL: &str = "harvest\n####v##\n#H┃o..#\n#═..1.#\n#..┃..#\n#######";
const TILES: &str = "#########\n#H~~.=.1#\n#v#####.#\n#...2...#\n#########";

struct Listener {
    driver: Driver,
    speaker: Speaker,
    /// What was said of the last input, or on arrival.
    said: String,
}

impl Listener {
    fn new(driver: Driver) -> Self {
        let mut listener = Self { driver, speaker: Speaker::default(), said: String::new() };
        listener.listen();
        listener
    }

    fn pasted(lang: Lang, level: &str) -> Self {
        let mut driver = Driver::new(lang);
        driver.input(Input::Pasted(level.into()));
        assert_eq!(driver.dialog_name(), None, "{level}");
        Self::new(driver)
    }

    fn listen(&mut self) {
        self.said = self.speaker.speak(&self.driver.app, &self.driver.events, true);
        note_as_said(self.said.clone());
    }

    /// Presses keys, and returns what was said of the last.
    fn keys(&mut self, names: &str) -> &str {
        for name in names.split(' ') {
            self.driver.keys(name);
            self.listen();
        }
        &self.said
    }

    #[track_caller]
    fn hears(&mut self, keys: &str, words: &str) -> &mut Self {
        let said = self.keys(keys);
        assert!(said.contains(words), "after {keys}: {said}");
        self
    }
}

#[test]
fn a_move_in_harvest_is_told_with_the_news_first_and_a_bump_names_the_obstacle() {
    let mut player = Listener::pasted(Lang::En, PUSH);
    assert_eq!(player.keys("up"), "Blocked up: hedge.");
    assert_eq!(player.keys("up"), "Blocked up: hedge.");
    let pushed = "Pushed the straight right. Water reaches the 1: ripe.";
    assert!(player.keys("right").starts_with(pushed), "{}", player.said);
    player
        .hears("right right", "Cannot push the straight right: behind it is hedge.")
        .hears("z", "One move undone. The straight is back at row 2, column 4.")
        .hears("z", "The 1 is a seedling again. The straight at row 2, column 3 is dry now.")
        .hears("y", "Redone. Pushed the straight right. Water reaches the 1: ripe.")
        .hears("6 ?", "Back to play. Hint.")
        .hears("4", "Right: push the wet straight, open up and down.")
        .hears("5", "Ripe 1: row 3, column 4 (down 1, right 1).")
        .hears("5", "Inlet, pouring down: row 1, column 4")
        .hears("6 shift+right", "You, ground. Wet straight, open up and down. Ground. Hedge.")
        .hears("6 down right", "Right. Took the 1.");
    assert!(player.said.ends_with("Enter: Menu."), "{}", player.said);
}

#[test]
fn a_maze_is_told_by_its_corridors() {
    let mut player = Listener::pasted(Lang::En, "#######\n#....@#\n#.###.#\n#.###.#\n#1#####");
    assert!(player.said.contains("Ways: down 2 to a dead end, left 4."), "{}", player.said);
    assert_eq!(player.keys("left"), "Left. Ways: left 3, right 1. Row 2, column 5.");
    player
        .hears("4", "Left: a run of 6 steps to the 1, at row 5, column 2.")
        .hears("? ? ?", "The route begins: left 3, down 3.")
        .hears("right", "You have left the hinted route.")
        .hears("shift+left", "Left 4, down 3. Took the 1.");
}

#[test]
fn a_large_maze_is_read_from_turning_to_turning() {
    let deal = Deal::Random { seed: Seed(1), size: Size::new(61, 81) };
    let mut player = Listener::new(Driver::dealt(Lang::En, Game::Maze, deal));
    let ways = player.said.split_once("Ways: ").unwrap().1.to_owned();
    let way = ways.split(' ').next().unwrap();
    assert!(player.keys(&format!("6 {way}")).contains("Ways: "), "{}", player.said);
    assert_eq!(player.driver.state()["steps"], 0);
}

#[test]
fn a_canal_names_each_piece_by_its_openings_and_its_water() {
    let pieces = vec![Piece::CROSS, Piece::HORIZONTAL, Piece::HORIZONTAL];
    let mut player = Listener::new(Driver::started(Lang::En, Start::Practice(None, pieces)));
    player
        .hears("up", "Blocked up: the edge.")
        .hears("right right right", "Empty, the inlet is above it. Openings face it from: up.")
        .hears("space", "Laid: wet cross, open on all sides")
        .hears("s", "Next: straight, open up and down. Coins: 7.");
}

#[test]
fn asking_and_reading_make_no_move_in_any_game_and_give_no_help() {
    let classic = Deal::Classic { seed: Seed(1), round: 1 };
    let mut drivers = Vec::from(Game::ALL.map(|game| Driver::at_level(Lang::En, game, 3)));
    drivers.extend([Game::Maze, Game::Canal].map(|game| Driver::dealt(Lang::En, game, classic)));
    for driver in drivers {
        let mut player = Listener::new(driver);
        let before = player.driver.app.progress.snapshot();
        for key in
            "4 5 6 down right shift+right shift+down left up up up up up up up up esc".split(' ')
        {
            assert!(!player.keys(key).is_empty(), "{key}");
        }
        assert_eq!(player.said, "Back to play.");
        for keys in ["6 6", "6 space", "6 enter"] {
            assert_eq!(player.keys(keys), "Back to play.");
        }
        assert_eq!(player.driver.app.progress.snapshot(), before);
    }
}

#[test]
fn a_tip_is_spoken_once_and_a_hint_each_time() {
    let mut player = Listener::new(Driver::at_level(Lang::En, Game::Harvest, 1));
    assert!(player.said.contains("Water ripens a digit"));
    player.hears("? ?", "Go right.").hears("?", "Go right.");
    assert!(!player.keys("right").contains("Water ripens a digit"), "{}", player.said);
}

#[test]
fn a_menu_tells_what_has_changed() {
    let mut player = Listener::new(Driver::new(Lang::En));
    assert_eq!(player.keys("o"), "Settings.");
    player.hears("down right", "Volume: 75%.").hears("down down enter", "Reduced motion: On.");
    player.driver.keys("esc").press(Action::Choose(Game::Harvest, Mode::Level));
    player.listen();
    assert!(
        player.said.starts_with("The valley. Seedlings 1, First Water, not solved."),
        "{}",
        player.said
    );
}

#[test]
fn every_button_has_a_name_in_words_that_no_other_action_shares() {
    for lang in Lang::ALL {
        for mut scene in scenes(lang) {
            for display in [super::shapes::PHONE, super::shapes::DISPLAYS[11]] {
                scene.driver.app.use_display(display);
                let buttons = scene.driver.app.describe().buttons;
                for button in &buttons {
                    let name = button.full_name(lang);
                    let letters = name.chars().filter(|symbol| symbol.is_alphabetic()).count();
                    assert!(
                        letters >= if lang == Lang::Zh { 1 } else { 2 },
                        "{name:?} in {}",
                        scene.name
                    );
                    let is_namesake = |other: &&_| Button::full_name(other, lang) == name;
                    let mut namesakes = buttons.iter().filter(is_namesake);
                    assert!(
                        namesakes.all(|other| other.action == button.action),
                        "{name:?} in {}",
                        scene.name
                    );
                }
            }
        }
    }
}

/// Presses random keys on every kind of board. No key of a game may pass in silence.
pub(super) fn hear_them_all(lang: Lang) {
    let gems = format!("%%%%%%%%\n%P.....%\n{}%%%%%%%%", "%......%\n".repeat(4));
    let levels =
        [ELEMENTS, PUSH, WHEEL, TILES, &gems, "#######\n#1@>#2#\n#.###.#\n#.....#\n#######"];
    let mut players = Vec::from(levels.map(|level| Listener::pasted(lang, level)));
    let deals = [
        (Game::Canal, Deal::Classic { seed: Seed(1), round: 1 }),
        (Game::Canal, Deal::Daily(TODAY)),
        (Game::Maze, Deal::Daily(TODAY)),
    ];
    players.extend(deals.map(|(game, deal)| Listener::new(Driver::dealt(lang, game, deal))));
    let numbered =
        [(Game::Canal, 10), (Game::Harvest, 5), (Game::Harvest, 19), (Game::Harvest, 72)];
    players
        .extend(numbered.map(|(game, number)| Listener::new(Driver::at_level(lang, game, number))));
    let mut rng = Rng::new(Purpose::Experiment, &[]);
    for player in &mut players {
        let is_canal = player.driver.state()["game"] == "canal";
        let others: Vec<&str> = if is_canal {
            "space space z y r 4 5 s c f shift+down shift+left"
        } else {
            "z y r 4 5"
        }
        .split(' ')
        .collect();
        for _ in 0..300 {
            let arrow = Key::Arrow(Direction::ALL[rng.below(4)]).name();
            let key = if rng.below(4) == 0 { others[rng.below(others.len())] } else { &arrow };
            let key = if player.driver.app.shows_result() {
                if is_canal { "enter" } else { "r" }
            } else {
                key
            };
            assert!(!player.keys(key).is_empty(), "{key} in {}", player.driver.state());
        }
    }
    for (game, number) in
        [(Game::Harvest, 72), (Game::Harvest, 55), (Game::Harvest, 66), (Game::Maze, 24)]
    {
        let mut player = Listener::new(Driver::at_level(lang, game, number));
        while !player.driver.app.shows_result() {
            player.driver.follow_hint();
            player.listen();
        }
    }
    Listener::new(Driver::at_level(lang, Game::Canal, 6))
        .keys("x right 4 down x down 6 shift+right left left 6 shift+right shift+left");
    Listener::new(Driver::dealt(lang, Game::Maze, Deal::Daily(TODAY)))
        .keys("? down up left right 6 up left");
    Listener::pasted(lang, ELEMENTS).keys("right right left z");
    Listener::pasted(lang, PUSH).keys("right down right z");
    Listener::new(Driver::at_level(lang, Game::Harvest, 7)).keys("up right b");
    Listener::new(Driver::at_level(lang, Game::Harvest, 1)).keys("right right right esc");
    Listener::new(Driver::at_level(lang, Game::Canal, 6))
        .keys("shift+right shift+right c shift+left");
    Listener::pasted(lang, WHEEL).keys("e right space n ] 4 5");
}
