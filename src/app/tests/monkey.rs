//! Random inputs, weighted so that they reach every screen and finish rounds.

use crate::app::driver::TODAY;
use crate::app::{App, Input};
use crate::base::geometry::{Drag, Point};
use crate::base::grid::{Direction, Size};
use crate::base::rng::{Purpose, Rng};
use crate::content::code;
use crate::content::deal::{Deal, Game, Seed};
use crate::content::draft::Draft;
use crate::content::read::{Cause, Source};
use crate::model::event::Event;
use crate::model::key::Key;
use crate::rules::canal::puzzle::pieces_in;
use crate::rules::maze::{Tile, Walk};
use crate::screens::field::view::FieldView;
use crate::screens::games::RoundScreen;
use crate::screens::play::bars::Bars;
use crate::screens::screen::Screen;
use crate::testing::level;

const KEYS: &str = "space space space enter enter esc tab backspace f1 f11 ctrl+c ctrl+v ? ? s n t r z z y f d p l m o 0 1 2 x c + - v e e b [ ] , .";
const TEXTS: [&str; 9] = [
    "",
    "MC-XXXX",
    "Hello, 世界",
    "####\n#@1#\n####",
    "#########\n#H>~~=1.#\n#^#####v#\n#...<...#\n#########",
    "0011\n0011",
    "1,1,1\n1,0,1\n1,0,1",
    "#####\n#@é1#\n#####",
    "%P.....%\n%.....%%",
];

pub(crate) struct Monkey {
    pub(crate) rng: Rng,
    /// What is left of following a hint, last first.
    plan: Vec<Input>,
    /// How many more hints to follow.
    patience: usize,
}

impl Monkey {
    pub(crate) fn new(seed: u64) -> Self {
        Self { rng: Rng::new(Purpose::Experiment, &[seed]), plan: Vec::new(), patience: 0 }
    }

    /// `events` are those of the input before.
    pub(crate) fn next(&mut self, app: &App, events: &[Event]) -> Input {
        if let ([Event::Hinted(action, cell)], Some(play)) = (events, app.round()) {
            let size = if let RoundScreen::Puzzle(game) = play {
                game.field().size()
            } else {
                Size::new(6, 6)
            };
            self.plan = vec![Input::Key(app.progress.settings.keymap.key(*action).unwrap())];
            self.plan.extend(cell.map(|cell| {
                Input::Point(
                    FieldView::on_stage(
                        &Bars::new(app.context()),
                        Bars::new(app.context()).panel,
                        size,
                        88,
                    )
                    .cell_rect(cell)
                    .centre(),
                )
            }));
        }
        if let Some(input) = self.plan.pop() {
            return input;
        }
        if self.patience > 0 && !app.is_in_menu() && !app.shows_result() {
            self.patience -= 1;
            return Input::Key(Key::Char('?'));
        }
        self.patience = if self.rng.chance(1, 400) { 120 } else { 0 };
        self.at_random(app)
    }

    fn at_random(&mut self, app: &App) -> Input {
        let rng = &mut self.rng;
        let point = Point::new(rng.below(700) as i32 - 30, rng.below(540) as i32 - 30);
        match rng.below(100) {
            0..36 => Input::Key(Key::Arrow(rng.pick(&Direction::ALL))),
            36..42 => Input::Key(Key::Run(rng.pick(&Direction::ALL))),
            42..72 => {
                Input::Key(Key::from_name(rng.pick(&KEYS.split(' ').collect::<Vec<_>>())).unwrap())
            }
            72 => Input::Point(point),
            73 => Input::RightClick(point),
            74 => Input::Zoom(rng.pick(&[-1, 1]), point),
            75..78 => Input::Drag(Drag {
                from: point,
                to: point.moved(rng.below(200) as i32 - 100, rng.below(200) as i32 - 100),
                is_first: rng.chance(1, 2),
            }),
            78..92 => Input::Click(point),
            92..98 => Input::Click(
                rng.pick(&app.buttons().iter().map(|button| button.rect).collect::<Vec<_>>())
                    .centre(),
            ),
            98 => Input::Pasted(self.text()),
            _ => Input::File(
                rng.chance(9, 10)
                    .then(|| Source {
                        name: Some("迷宫 ü.txt".into()), bytes: self.text().into()
                    })
                    .ok_or(Cause::Unreadable),
            ),
        }
    }

    fn text(&mut self) -> String {
        let rng = &mut self.rng;
        let (game, seed) = (rng.pick(&Game::ALL), Seed(rng.below(1000) as u64));
        let longest =
            if rng.chance(1, 8) { 70 } else { *Game::Canal.sides().unwrap().end() as usize };
        let size = Size::new(3 + rng.below(longest - 2) as i32, 3 + rng.below(longest - 2) as i32);
        let deals = [
            level(game, 1 + rng.below(game.levels().len()) as u32),
            Deal::Daily(TODAY),
            Deal::Random { seed, size },
            Deal::Classic { seed, round: 1 },
        ];
        if rng.chance(1, 200) {
            format!("%P{}%", ".".repeat(20))
        } else if rng.chance(1, 2) {
            rng.pick(&TEXTS).into()
        } else {
            code::write(game, rng.pick(&deals)).unwrap()
        }
    }
}

/// What must hold after any input.
pub(crate) fn check_invariants(app: &App) {
    assert!(app.dialogs.len() <= 4 && app.shows_title() == app.screen().is_none());
    assert_eq!(app.focused().is_some(), app.is_in_menu());
    assert!(app.progress.records.are_possible());
    match app.round() {
        Some(RoundScreen::Maze(game)) => {
            let round = &game.round;
            assert_ne!(round.maze().tile(round.walk().player), Tile::Wall);
            assert_eq!(
                Walk::along(round.maze(), &round.attempt.history.moves()).as_ref(),
                Ok(round.walk())
            );
            assert!(round.score().is_none_or(|score| score.moves
                >= round.best().unwrap().lower_bound
                && !round.is_lost()));
        }
        Some(RoundScreen::Canal(game)) => {
            assert!(game.rules.field.size().contains(game.cursor));
            assert_eq!(game.rules.outcome.is_some(), game.rules.field.is_full());
        }
        Some(RoundScreen::Puzzle(game)) => {
            assert!(game.field().size().contains(game.cursor));
            assert!(pieces_in(game.tray()).count() >= game.field().empty_cells().count());
            assert_eq!(game.score().is_some(), *game.field() == game.puzzle().solution);
        }
        Some(RoundScreen::Harvest(game)) => {
            assert_eq!(game.at().loose().count(), game.field().start.loose().count());
            assert!(game.par().is_some());
        }
        None => {}
    }
    if let Some(editor) = app.editor() {
        assert!(Draft::new(editor.game(), editor.current().symbols().clone()).is_ok());
    }
}
