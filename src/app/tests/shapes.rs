//! Every screen on displays of every shape: nothing is clipped, overlaps or is too small to press.

use super::texts::{described_words, note_as_said};
use crate::app::App;
use crate::app::driver::Driver;
use crate::app::view::View;
use crate::app::{Input, Start};
use crate::base::geometry::Rect;
use crate::base::grid::Cell;
use crate::base::text::Lang;
use crate::content::deal::Game;
use crate::model::action::Action;
use crate::screens::games::RoundScreen;
use crate::ui::button::{Button, Look};
use crate::ui::display::Display;
use crate::ui::lettering::{INKED, OVERFLOWS, SCREEN};

const fn touch(width: f32, height: f32, pixel_ratio: f32) -> Display {
    Display { size: [width, height], pixel_ratio, is_touch: true }
}

const fn window(width: f32, height: f32) -> Display {
    Display { size: [width, height], pixel_ratio: 1.0, is_touch: false }
}

pub(super) const PHONE: Display = touch(390.0, 664.0, 3.0);
pub(super) const SIDEWAYS_PHONE: Display = touch(844.0, 390.0, 3.0);

pub(super) const DISPLAYS: [Display; 12] = [
    touch(320.0, 568.0, 2.0),
    touch(375.0, 553.0, 2.0),
    touch(412.0, 690.0, 2.625),
    PHONE,
    touch(820.0, 1180.0, 2.0),
    touch(568.0, 320.0, 2.0),
    touch(844.0, 320.0, 3.0),
    SIDEWAYS_PHONE,
    window(360.0, 600.0),
    window(700.0, 700.0),
    window(1920.0, 1080.0),
    window(640.0, 480.0),
];

fn overlap(a: Rect, b: Rect) -> bool {
    let shared = a.intersection(b);
    shared.w > 0 && shared.h > 0
}

/// Whether each word of a drawn line is in the description. Numbers and signs may belong to the art.
fn is_described(line: &str, described: &[String]) -> bool {
    let mut words =
        line.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| word.len() > 1);
    words.all(|word| described.iter().any(|words| words.contains(word)))
}

/// Draws the app on a display, and lists all that is wrong with the picture.
pub(super) fn faults_on(app: &mut App, display: Display) -> Vec<String> {
    app.use_display(display);
    let fit = display.fit();
    let is_inside = |rect: Rect| fit.screen.intersection(rect) == rect;
    SCREEN.set(fit.screen);
    INKED.set(Some(Vec::new()));
    View::new().draw(app, 0);
    let described = described_words(app);
    let mut faults: Vec<String> =
        OVERFLOWS.take().iter().map(|text| format!("{text:?} does not fit")).collect();

    let buttons = app.buttons();
    for (index, Button { rect, label, action, .. }) in buttons.iter().enumerate() {
        if !is_inside(*rect) {
            faults.push(format!("{action:?} {label} is clipped"));
        }
        if display.is_touch && rect.w.min(rect.h) as f32 * fit.scale < 44.0 {
            faults.push(format!("{action:?} {label} is small: {rect:?}"));
        }
        if let Some(other) = buttons[..index].iter().find(|other| overlap(other.rect, *rect)) {
            faults.push(format!("{action:?} lies on {:?}", other.action));
        }
    }
    let frame = app.dialog().map_or(fit.screen, |dialog| dialog.frame(app.context()).rect);
    // The farewell lies over everything else.
    let lines = INKED.take().filter(|_| !app.is_quitting).unwrap_or_default();
    for (index, (text, rect)) in lines.iter().enumerate() {
        if frame.intersection(*rect) != *rect || !is_inside(*rect) {
            faults.push(format!("{text:?} is clipped"));
        }
        if !is_described(text, &described) {
            faults.push(format!("{text:?} is drawn, but is not in the description"));
        }
        // A text with a shadow is written more than once.
        if let Some((other, _)) =
            lines[..index].iter().find(|(other, place)| other != text && overlap(*place, *rect))
        {
            faults.push(format!("{text:?} lies on {other:?}"));
        }
        let is_half_on = |button: &&Button| {
            button.look != Look::Card
                && overlap(button.rect, *rect)
                && button.rect.intersection(*rect) != *rect
        };
        if let Some(button) = buttons.iter().find(is_half_on) {
            faults.push(format!("{text:?} crosses the edge of {:?}", button.action));
        }
    }
    described.into_iter().for_each(note_as_said);
    faults
}

#[test]
fn undo_redo_and_restart_keep_their_places_through_a_win() {
    for display in DISPLAYS {
        for game in Game::ALL {
            let mut driver = Driver::at_level(Lang::En, game, 1);
            driver.app.use_display(display);
            let places = |driver: &Driver| {
                [Action::UndoStride, Action::RedoStride, Action::Restart, Action::ChooseDeal].map(
                    |action| {
                        driver
                            .app
                            .buttons()
                            .into_iter()
                            .find(|button| button.action == action)
                            .map(|button| button.rect)
                    },
                )
            };
            let at_first = places(&driver);
            assert_eq!(places(driver.follow_hints_to_the_end()), at_first, "{game:?} {display:?}");
            assert_eq!(places(driver.keys("esc")), at_first);
            assert!(driver.press(Action::ShowResult).app.shows_result());
            assert_eq!(places(driver.press(Action::UndoStride)), at_first);
        }
    }
}

#[test]
fn the_largest_harvest_level_and_every_inlet_are_shown_whole() {
    let rows = ["#v##############", "#1@............#"]
        .into_iter()
        .chain(["#..............#"; 13])
        .chain(["################"]);
    let largest = format!(
        "{}\n{}",
        crate::content::harvest_file::FIRST_LINE,
        rows.collect::<Vec<_>>().join("\n")
    );
    let mut drivers = vec![Driver::new(Lang::En)];
    drivers[0].input(Input::Pasted(largest));
    let levels = Game::Harvest.levels().iter().map(crate::content::deal::Deal::Level);
    drivers.extend(levels.map(|deal| Driver::started(Lang::En, Start::Fresh(Game::Harvest, deal))));
    for driver in &mut drivers {
        for display in DISPLAYS {
            driver.app.use_display(display);
            let Some(RoundScreen::Harvest(game)) = driver.app.round() else {
                panic!("it is not open")
            };
            let cells: Vec<Cell> =
                game.field().ground.cells_where(|ground| !ground.is_plain_wall()).collect();
            assert!(
                cells.into_iter().all(|cell| game.shows_whole(cell, driver.app.context())),
                "{display:?}"
            );
        }
    }
}

#[test]
fn zoom_buttons_hide_no_part_of_a_maze() {
    for display in DISPLAYS {
        let mut driver =
            Driver::started(Lang::En, Start::Random(Game::Maze, Game::Maze.sizes()[2]));
        driver.app.use_display(display);
        driver.keys("+");
        let board = driver.maze().view(driver.app.context()).rect;
        let buttons = driver.app.buttons();
        assert!(buttons.iter().any(|button| button.action == Action::ZoomIn));
        assert!(buttons.iter().all(|button| !overlap(button.rect, board)), "{display:?}");
    }
}
