//! A test for each numbered rule of Classic Canal.

use super::classic;
use crate::app::driver::{Driver, SEALED_FIELD};
use crate::app::{Input, Start};
use crate::base::grid::Cell;
use crate::base::text::Lang;
use crate::content::deal::{Game, Seed};
use crate::model::event::Event;
use crate::rules::canal::classic::{Classic, INLET, Outcome, PieceSource, Refusal, SIZE, Skill};
use crate::rules::canal::{Field, Piece};
use crate::screens::field::view::FieldView;
use crate::screens::play::bars::Bars;

fn dealing(seed: u64, numbers: impl IntoIterator<Item = u8>) -> Driver {
    let pieces = numbers.into_iter().map(|number| number.try_into().unwrap());
    Driver::started(Lang::En, Start::Practice(Some(Seed(seed)), pieces.collect()))
}

/// Lays a whole field, with one cell last.
fn played(seed: u64, field: [u8; 36], last: Cell) -> Driver {
    let order: Vec<Cell> = SIZE.cells().filter(|&cell| cell != last).chain([last]).collect();
    let mut game = dealing(seed, order.iter().map(|&cell| field[SIZE.index(cell)]));
    game.lay(order);
    game
}

fn queue(game: &Driver) -> [u8; 4] {
    game.canal().rules.queue.map(u8::from)
}

#[test]
fn c1_a_round_starts_empty_and_deals_each_piece_alike() {
    let game = classic(Game::Canal, 1);
    assert_eq!(
        (game.canal().cursor, game.canal().rules.field.empty_cells().count()),
        (Cell::new(0, 0), 36)
    );
    let mut counts = [0; Piece::COUNT];
    for piece in (0..2750).flat_map(|seed| Classic::new(PieceSource::new(seed, 1), 0).queue) {
        counts[piece.index()] += 1;
    }
    assert!(
        counts.iter().all(|count| (890..1110).contains(count)),
        "1000 each was expected: {counts:?}"
    );
}

#[test]
fn c2_a_new_player_has_ten_coins_and_they_carry_over() {
    let mut game = classic(Game::Canal, 1);
    assert_eq!(game.canal().rules.coins, 10);
    assert_eq!(game.keys("t r").canal().rules.coins, 5);
}

#[test]
fn c3_the_cursor_stops_at_the_edges() {
    let mut game = classic(Game::Canal, 1);
    assert_eq!(game.keys("up left").canal().cursor, Cell::new(0, 0));
    assert_eq!(game.keys(&"down right ".repeat(7)).canal().cursor, Cell::new(5, 5));
}

#[test]
fn c4_space_lays_the_next_piece_but_not_on_a_taken_cell() {
    let mut game = dealing(1, [6, 7, 8, 9, 10]);
    assert_eq!(queue(game.keys("space")), [7, 8, 9, 10]);
    let before = game.canal().clone();
    assert_eq!(before.rules.field.numbers()[0][0], 6);
    assert_eq!(*game.keys("l space").canal(), before);
    assert_eq!(
        game.events,
        [Event::Refused(Refusal::Occupied), Event::Notice("该区域已放置水渠,不可覆盖".into())]
    );
    assert_eq!(game.keys("down").canal().cursor, Cell::new(1, 0), "the notice swallows no key");
}

#[test]
fn c5_water_runs_only_between_openings_that_meet_and_never_wraps() {
    let wet = |top: [i8; 6]| {
        let rows = [top.to_vec(), vec![1, 0, 0, 0, 0, 0]];
        Field::from_numbers(&rows, INLET)
            .unwrap()
            .wet_cells()
            .iter()
            .map(|cell| (cell.row, cell.col))
            .collect::<Vec<_>>()
    };
    assert_eq!(wet([0, 0, 11, 4, 10, 10]), [(0, 3), (0, 4), (0, 5)]);
    assert_eq!(wet([0, 0, 1, 5, 1, 0]), []);
}

#[test]
fn c6_a_full_field_ends_the_round_and_one_dry_cell_loses_it() {
    assert!(matches!(played(1, [1; 36], INLET).canal().rules.outcome, Some(Outcome::Won { .. })));
    let mut field = [1; 36];
    field[35] = 6;
    assert_eq!(played(1, field, INLET).canal().rules.outcome, Some(Outcome::Lost { paid: 2 }));
}

#[test]
fn c7_a_win_pays_five_and_each_award_that_it_earned() {
    let corner = Cell::new(5, 5);
    for (field, last, awards) in
        [([1; 36], corner, (0, 0)), ([1; 36], INLET, (10, 0)), (SEALED_FIELD, corner, (0, 15))]
    {
        let rules = played(1, field, last).canal().rules.clone();
        let Some(Outcome::Won { luck, inlet, sealed }) = rules.outcome else { panic!("not won") };
        assert_eq!(((inlet, sealed), rules.coins), (awards, 10 + 5 + luck + inlet + sealed));
    }
    let is_lucky = |&seed: &u64| {
        matches!(
            played(seed, [1; 36], corner).canal().rules.outcome,
            Some(Outcome::Won { luck: 2, .. })
        )
    };
    assert!((120..180).contains(&(0..550).filter(is_lucky).count()), "150 were expected");
}

#[test]
fn c8_a_loss_costs_two_coins_but_stops_at_zero() {
    let mut game = dealing(1, [10; 40]);
    let rules = &game.keys("t t t").lay(SIZE.cells()).canal().rules;
    assert_eq!((rules.outcome, rules.coins), (Some(Outcome::Lost { paid: 1 }), 0));
    assert_eq!(played(1, [10; 36], INLET).canal().rules.coins, 8);
}

#[test]
fn c9_enter_or_esc_closes_the_result_and_starts_a_new_round() {
    for key in ["enter", "esc"] {
        let mut game = played(1, [1; 36], INLET);
        assert!(game.keys("space s down").app.shows_result());
        assert_eq!(game.keys(key).canal().rules.field.empty_cells().count(), 36);
        assert_eq!((game.canal().cursor, game.app.is_quitting), (Cell::new(0, 0), false));
    }
}

#[test]
fn c10_skills_cost_their_price_and_need_it() {
    let after = |keys| {
        let mut game = dealing(1, [6, 1, 2, 3, 4]);
        (queue(game.keys(keys))[0], game.canal().rules.coins)
    };
    assert_eq!(
        ["s", "N", "T", "t s", "s s s s"].map(after),
        [(8, 7), (7, 7), (1, 7), (1, 4), (7, 1)]
    );
    let mut game = dealing(1, []);
    assert_eq!(game.keys("space r").canal().rules.field.empty_cells().count(), 36);
    game.keys("r r r r r");
    assert_eq!(
        game.events,
        [
            Event::Refused(Refusal::TooExpensive(Skill::Restart)),
            Event::Notice("That costs 2 coins.".into())
        ]
    );
}

#[test]
fn c11_h_shows_the_help() {
    let mut game = classic(Game::Canal, 1);
    assert_eq!(game.keys("H").dialog_name(), Some("help"));
    assert_eq!(game.app.focused().unwrap().label, "Canal");
}

#[test]
fn c12_esc_closes_a_dialog_and_otherwise_quits() {
    let mut game = classic(Game::Canal, 1);
    assert!(!game.keys("h esc").app.is_quitting);
    assert!(game.keys("esc").app.is_quitting);
}

#[test]
fn the_mouse_moves_the_cursor_lays_pieces_and_buys_skills() {
    let (mut game, cell) = (dealing(1, [6, 7]), Cell::new(4, 2));
    let bars = Bars::new(game.app.context());
    let point = FieldView::on_stage(&bars, bars.panel, SIZE, 88).cell_rect(cell).centre();
    assert_eq!(game.input(Input::Point(point)).canal().cursor, cell);
    assert_eq!(
        game.click("Turn right").input(Input::Click(point)).canal().rules.field.plots[cell]
            .number(),
        8
    );
}

#[test]
fn a_lost_field_goes_on_and_a_broke_player_can_fill_it_at_once() {
    let mut game = dealing(1, [10; 6]);
    assert!(game.lay([INLET]).canal().rules.field.is_lost() && game.events.contains(&Event::Lost));
    assert!(!game.keys("f").app.shows_result(), "with coins for R there is no F");
    assert_eq!(game.keys("t t t f").canal().rules.outcome, Some(Outcome::Lost { paid: 1 }));
}

#[test]
fn practice_sets_no_record_and_leaves_the_coins_alone() {
    let mut game = classic(Game::Canal, 1);
    let records = game.keys("t").app.progress.records.clone();
    game.app.start(Start::Practice(None, vec![Piece::CROSS; 36]));
    assert!(game.lay(SIZE.cells()).app.shows_result());
    assert_eq!(game.app.progress.records, records);
    game.app.start(Start::Resume(Game::Canal, Default::default()));
    assert_eq!(game.canal().rules.coins, 7);
}

#[test]
fn the_screen_says_which_bonus_is_still_possible_and_the_result_which_was_missed() {
    let mut driver = Driver::started(Lang::En, Start::Practice(None, vec![Piece::CROSS; 40]));
    let missed =
        |driver: &mut Driver| driver.texts_drawn().iter().filter(|text| *text == "missed").count();
    assert_eq!(missed(driver.lay([Cell::new(2, 2)])), 0);
    assert_eq!(missed(driver.lay([Cell::new(0, 0)])), 1);
    assert!(driver.canal().rules.may_flow_instantly());
    assert_eq!(missed(driver.lay(SIZE.cells().filter(|&cell| cell != INLET).chain([INLET]))), 1);
    assert!(driver.app.shows_result());
}
