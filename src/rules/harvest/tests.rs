//! Tests of Harvest's rules and solver, on tiny levels.

use super::field::HarvestLevel;
use super::position::Position;
use super::solve::{Outlook, solve};
use crate::base::grid::{Cell, Direction};
use crate::base::job::run_to_end;
use crate::content::harvest_file::{read_level, written};

/// Reads a level whose rows are separated by spaces.
fn field(rows: &str) -> HarvestLevel {
    read_level(&format!("harvest\n{}", rows.replace(' ', "\n"))).unwrap()
}

/// Plays a route from the start. Returns the position at its end, or the cell that blocked it.
fn after(field: &HarvestLevel, route: &str) -> Result<Position, Cell> {
    let mut ways = route.chars().filter_map(Direction::from_letter);
    ways.try_fold(field.start, |position, way| Ok(field.try_step(&position, way)?.after))
}

#[test]
fn each_rule_moves_what_it_should() {
    let cases = [
        ("H5: a dry piece is a corridor", "@━.1", "RR", ".━@1"),
        ("H6: a closed side is pushed", "@┃.1", "R", ".@┃1"),
        ("H6: so is water", ".v.. @╋.1", "R", ".v.. .@╋1"),
        ("H6: from inside another", "@━┃.1", "RR", ".━@┃1"),
        ("H7: carried", "@━1 ...", "RDL", "..1 @━."),
        ("H9: a wheel turns it", "@┃o1", "R", ".@━1"),
        ("H3, H4: ripe for good", ".v.. @┃.. .1..", "RD", ".v.. ..┃. .@.."),
    ];
    for (rule, before, route, expected) in cases {
        let field = field(before);
        assert_eq!(written(&field, &after(&field, route).unwrap()).join(" "), expected, "{rule}");
    }
}

#[test]
fn a_bump_names_what_is_in_the_way() {
    let cases = [
        ("@1", "R", 1),
        ("1@", "R", 2),
        ("@┃┃.1", "R", 2),
        ("@║.1", "R", 1),
        ("@═<1", "R", 1),
        ("@┃1<", "R", 2),
        ("@═1 ...", "RD", 1),
    ];
    for (rows, route, column) in cases {
        assert_eq!(after(&field(rows), route), Err(Cell::new(0, column)), "{rows}");
    }
}

#[test]
fn water_passes_no_digit_and_home_counts_only_in_no_piece() {
    let field = field(">1═2 H━.. ....");
    assert!(field.start.is_ripe(0) && !field.start.is_ripe(1));
    let field = self::field("#v# H1. ━.. ...");
    assert!(field.is_finished(&after(&field, "RL").unwrap()));
    assert!(!field.is_finished(&after(&field, "RDLU").unwrap()));
}

#[test]
fn h11_a_cart_is_pushed_from_every_side_waters_as_it_goes_and_turns_on_a_wheel() {
    let field = field("@←o. ..1. ....");
    let pushed = after(&field, "R").unwrap();
    assert_eq!(pushed.loose_at(Cell::new(0, 2)).map(|cart| cart.symbol()), Some('↑'));
    assert!(field.water(&pushed).is_wet(Cell::new(0, 2)) && !pushed.is_ripe(0));
    let field = self::field("@↓.. ..1.");
    assert!(after(&field, "R").unwrap().is_ripe(0));
}

#[test]
fn h12_a_watered_weed_grows_once_it_is_bare_and_stays() {
    let field = field("@↓.. ..*1");
    assert!(after(&field, "DRR").is_ok());
    assert_eq!(after(&field, "RRLDR"), Err(Cell::new(1, 2)));
}

#[test]
fn h13_a_gate_is_open_only_while_water_runs_against_it() {
    let field = field("@↓.. ..G1");
    assert_eq!(after(&field, "DRR"), Err(Cell::new(1, 2)));
    assert!(after(&field, "RDR").is_ok());
    assert_eq!(after(&field, "RRLDR"), Err(Cell::new(1, 2)));
}

#[test]
fn a_click_walks_round_a_digit_and_moves_no_piece() {
    let field = field("#v#. @1.┃ ...#");
    assert_eq!(field.walk_to(&field.start, Cell::new(1, 2)).map(|route| route.len()), Some(4));
    assert_eq!(field.walk_to(&field.start, Cell::new(1, 3)), None);
}

#[test]
fn a_search_says_only_what_it_has_proven() {
    let field = field("###v## #@┃..# #..1.# #....#");
    assert_eq!(after(&field, "RRR"), Err(Cell::new(1, 5)));
    let exhaustive = run_to_end(async |meter| solve(&field, meter).await);
    assert_eq!(exhaustive.outlook(&field.start), Outlook::Winnable(3));
    assert_eq!(exhaustive.outlook(&after(&field, "RRD").unwrap()), Outlook::Winnable(0));
}

#[test]
fn a_click_walks_through_an_open_gate_but_round_a_shut_one_and_a_grown_weed() {
    let length = |rows| {
        let field = field(rows);
        field.walk_to(&field.start, Cell::new(1, 2)).map(|route| route.len())
    };
    assert_eq!(length("#v#1 @G.. ...."), Some(2));
    assert_eq!(length("###1 @G.. ...."), Some(4));
    assert_eq!(length("###1 @*.. ...."), Some(2));
    assert_eq!(length("#v#1 @*.. ...."), Some(4));
}
