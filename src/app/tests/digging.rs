//! Digging a canal puzzle.

use crate::app::Input;
use crate::app::driver::{Driver, TODAY};
use crate::base::geometry::Drag;
use crate::base::grid::{Cell, Direction};
use crate::base::rng::{Purpose, Rng};
use crate::base::text::Lang;
use crate::content::deal::{Deal, Game};
use crate::model::key::Key;
use crate::model::score::Score;
use crate::rules::canal::puzzle::{Puzzle, is_solved};
use crate::rules::canal::{Field, Piece, Plot};
use crate::screens::field::view::FieldView;
use crate::screens::play::bars::Bars;

/// Keys that dig a field: along an undug ditch where there is one, and else toward the nearest.
fn keys_to_dig(puzzle: &Puzzle, field: &Field, mut cursor: Cell, rng: &mut Rng) -> Vec<Key> {
    let edges = field.soil().flat_map(|cell| Direction::ALL.map(|way| (cell, way)));
    let mut undug: Vec<(Cell, Direction)> = edges
        .filter(|&(cell, way)| {
            field.opens(cell, way)
                && field.size().contains(cell.beside(way))
                && (puzzle.is_editable(cell) || puzzle.is_editable(cell.beside(way)))
        })
        .collect();
    let mut keys = Vec::new();
    rng.shuffle(&mut undug);
    let distance = |a: Cell, b: Cell| a.row.abs_diff(b.row) + a.col.abs_diff(b.col);
    while let Some(&(cell, way)) = undug.iter().min_by_key(|(cell, _)| distance(*cell, cursor)) {
        let toward = Direction::ALL
            .into_iter()
            .find(|&way| distance(cursor.beside(way), cell) < distance(cursor, cell));
        keys.push(toward.map_or(Key::Run(way), Key::Arrow));
        cursor = cursor.beside(toward.unwrap_or(way));
        // The ditches to pinned pieces open with a cell's first.
        let is_touched = |end: Cell| [cell, cursor].contains(&end) || !puzzle.is_editable(end);
        undug.retain(|&(from, way)| {
            toward.is_some() || !is_touched(from) || !is_touched(from.beside(way))
        });
    }
    keys
}

fn dig(driver: &mut Driver, field: &Field) -> usize {
    let (game, mut rng) = (driver.puzzle(), Rng::new(Purpose::Experiment, &[]));
    let keys = (0..60)
        .map(|_| keys_to_dig(game.puzzle(), field, game.cursor, &mut rng))
        .min_by_key(Vec::len)
        .unwrap();
    keys.iter().for_each(|&key| _ = driver.input(Input::Key(key)));
    keys.len()
}

/// A field on which all ditches meet, but with a ditch more than the solution has.
pub(super) fn with_other_pieces(lang: Lang) -> Driver {
    let mut driver = Driver::at_level(lang, Game::Canal, 6);
    let mut field = driver.puzzle().puzzle().solution.clone();
    let is_soil = |cell| field.plots.get(cell).and_then(Plot::piece).is_some();
    let left = field
        .soil()
        .find(|&cell| {
            is_soil(cell.beside(Direction::Right)) && !field.opens(cell, Direction::Right)
        })
        .unwrap();
    for (cell, side) in [(left, Direction::Right), (left.beside(Direction::Right), Direction::Left)]
    {
        field = field.with(
            cell,
            Piece::with_sides(field.plots[cell].piece().unwrap().sides() | side.bit()).unwrap(),
        );
    }
    // The extra ditch goes first, so that the solution is never passed through.
    driver.input(Input::Point(view(&driver).cell_rect(left).centre()));
    driver.keys("shift+right");
    let solution = driver.puzzle().puzzle().solution.clone();
    dig(&mut driver, &solution);
    assert_eq!(*driver.puzzle().field(), field);
    driver
}

fn view(driver: &Driver) -> FieldView {
    let bars = Bars::new(driver.app.context());
    FieldView::on_stage(
        &bars,
        bars.panel,
        driver.puzzle().field().size(),
        if bars.is_upright() { 6 } else { 88 },
    )
}

#[test]
fn each_daily_of_a_year_is_dug_in_sixty_presses_for_three_stars() {
    for deal in (0..365)
        .filter_map(|day| TODAY.plus(day))
        .flat_map(|date| [Deal::Daily(date), Deal::Expert(date)])
    {
        let mut driver = Driver::dealt(Lang::En, Game::Canal, deal);
        let solution = driver.puzzle().puzzle().solution.clone();
        assert!(dig(&mut driver, &solution) <= 60, "{deal:?}");
        assert_eq!(driver.puzzle().score().map(Score::stars), Some(3), "{deal:?}");
    }
}

#[test]
fn ditches_that_all_meet_do_not_win_with_other_pieces_than_the_trays() {
    let driver = with_other_pieces(Lang::En);
    assert!(is_solved(driver.puzzle().field()) && !driver.app.shows_result());
}

#[test]
fn a_drag_digs_a_second_closes_and_the_button_undoes_it_whole() {
    let mut driver = Driver::at_level(Lang::En, Game::Canal, 6);
    let [from, to] = [0, 3].map(|col| view(&driver).cell_rect(Cell::new(3, col)).centre());
    let sides = |driver: &mut Driver| {
        [0, 1, 2, 3].map(|col| driver.puzzle().position().sides(Cell::new(3, col)))
    };
    let drag = Input::Drag(Drag { from, to, is_first: true });
    assert_eq!(sides(driver.input(drag.clone())), [8, 12, 12, 4]);
    assert_eq!(
        (driver.puzzle().pieces_laid(), driver.puzzle().tray()[Piece::HORIZONTAL.index()]),
        (2, 0)
    );
    assert_eq!(sides(driver.input(drag)), [0; 4]);
    assert_eq!((driver.puzzle().pieces_laid(), sides(driver.click("Undo"))), (0, [8, 12, 12, 4]));
}

#[test]
fn fences_and_locks_hold_against_digging_and_are_saved() {
    let mut driver = Driver::at_level(Lang::En, Game::Canal, 6);
    let cell = view(&driver).cell_rect(Cell::new(1, 0));
    driver.keys("shift+down shift+down").input(Input::RightClick(cell.centre()));
    driver.input(Input::RightClick(cell.centre().moved(cell.w / 2 - 3, 0)));
    let mut driver = driver.reopened();
    let before = driver.keys("2").puzzle().field().clone();
    assert_eq!(*driver.keys("shift+right space backspace shift+up").puzzle().field(), before);
    assert_ne!(*driver.keys("down c x right shift+right").puzzle().field(), before);
}
