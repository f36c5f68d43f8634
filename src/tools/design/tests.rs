//! Tests of the grade, of the search from a sketch, and of the levels that were chosen with them.

use super::plans::Fate;
use super::*;
use crate::base::grid::Cell;
use crate::content::chapters::CHAPTERS_IN_AN_ACT;
use crate::content::deal::Game;
use crate::content::draft::Draft;
use crate::content::levels::harvest::field_of;

fn symbols(rows: &str) -> Grid<char> {
    let rows: Vec<Vec<char>> = rows.split(' ').map(|row| row.chars().collect()).collect();
    Grid::from_rows(&rows).unwrap()
}

fn graded(rows: &str) -> Grade {
    Grade::of(&symbols(rows), MAX_POSITIONS).unwrap()
}

#[test]
fn a_grade_names_what_is_needed_and_what_is_idle() {
    let rows = "@↓..o ##1#╗";
    let grade = graded(rows);
    assert_eq!((grade.route.len(), grade.spells), (3, 1));
    assert_eq!(grade.needs.names(), ["push", "cart"]);
    assert_eq!(grade.idle_pieces, [Cell::new(1, 4)]);
    assert_eq!(grade.idle_tiles, [Cell::new(0, 4)]);
    assert_eq!(grade.idle_floor(&symbols(rows), MAX_POSITIONS), []);
    assert_eq!(graded(">1@.").idle_floor(&symbols(">1@."), MAX_POSITIONS), [Cell::new(0, 3)]);
}

#[test]
fn each_change_of_piece_is_a_spell() {
    assert_eq!(graded(">1@").spells, 0);
    assert_eq!(graded("..↓@↓.. #1###2#").spells, 2);
}

#[test]
fn a_plan_that_takes_a_weed_for_floor_can_lose() {
    // The short way pushes the cart to where it waters the weed, which is the only way to the digit.
    let grade = graded("...#### .@↓.### .#.*.1< ...####");
    assert_eq!(grade.plans[0], ("weeds as floor", Fate::Loses(1)));
    assert_eq!(graded("@*1<").plans[0], ("weeds as floor", Fate::Wins));
}

#[test]
fn a_level_without_a_grade_gets_the_reason() {
    assert_eq!(Grade::of(&symbols("@.1"), 10).err(), Some("cannot be finished"));
    assert_eq!(Grade::of(&symbols("@....1<"), 2).err(), Some("too many positions"));
}

#[test]
fn a_search_keeps_the_fixed_cells_and_needs_the_move() {
    let carry = MoveKinds::parse("carry").unwrap();
    let sketch = Sketch::new("harvest\n#v##\n????\n?1??\n????", "@┃", carry).unwrap();
    let found = sketch.search(1, 500).unwrap();
    assert_eq!((found[Cell::new(0, 1)], found[Cell::new(2, 1)]), ('v', '1'));
    assert!(Grade::of(&found, MAX_POSITIONS).unwrap().needs.overlaps(carry));
    assert_eq!(sketch.search(1, 500), Some(found));
}

#[test]
fn a_faulty_or_hopeless_sketch_gives_no_level() {
    let gate = MoveKinds::parse("gate").unwrap();
    assert!(MoveKinds::parse("carry,fly").is_err());
    for text in ["@?1", "harvest", "harvest\n@.1", "harvest\n??1", "harvest\n@?1\n#"] {
        assert!(Sketch::new(text, "", gate).is_err(), "{text}");
    }
    assert_eq!(Sketch::new("harvest\n@?1<", "", gate).unwrap().search(1, 50), None);
}

#[test]
fn the_second_act_is_deep_and_roomy_and_punishes_the_obvious_plan() {
    const TEACHING: [&str; 3] = ["passing-shower", "no-return", "open-sesame"];
    let mut deep = 0;
    let mut roomy = 0;
    for chapter in &Game::Harvest.chapters()[CHAPTERS_IN_AN_ACT..] {
        for level in chapter.levels.iter().filter(|level| !TEACHING.contains(&level.name)) {
            let field = field_of(level);
            let mut grade = Grade::of(Draft::of_field(&field).symbols(), MAX_POSITIONS).unwrap();
            if level.name == "the-heart" {
                // The heart is a ring, so its water could do without one stretch of the stone.
                grade.idle_pieces.retain(|&cell| field.start.loose_at(cell).is_some());
            }
            let loses = |(_, fate): &(_, Fate)| matches!(fate, Fate::Loses(_));
            assert!(grade.plans.iter().any(loses), "{}: {:?}", level.name, grade.plans);
            assert_eq!([grade.idle_pieces, grade.idle_tiles].concat(), [], "{}", level.name);
            deep += usize::from((4..=8).contains(&grade.spells));
            roomy += usize::from(field.ground.cells_where(|ground| ground.is_open()).count() >= 20);
        }
    }
    assert!(deep >= 18 && roomy >= 12, "{deep} are deep, and {roomy} roomy");
}
