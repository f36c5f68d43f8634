//! Holds the best-first search to the plain one, which follows the game's own rules step by step.

use super::*;
use crate::base::grid::{Cell, Grid, Size};
use crate::base::job::run_to_end;
use crate::base::rng::{Purpose, Rng};
use crate::rules::canal::Piece;
use crate::rules::harvest::field::Ground;
use crate::rules::maze::Digit;

/// A small level that may hold any element.
fn random_level(rng: &mut Rng) -> HarvestLevel {
    let size = Size::new(3 + rng.below(2) as i32, 4 + rng.below(2) as i32);
    let mut cells: Vec<Cell> = size.cells().collect();
    let mut take_cell = |rng: &mut Rng| cells.swap_remove(rng.below(cells.len()));
    let mut ground = Grid::filled(size, Ground::Floor);
    ground[take_cell(rng)] = Ground::Inlet(rng.pick(&Direction::ALL));
    for _ in 0..rng.below(5) {
        let stone = Ground::Stone(Piece::from_index(rng.below(Piece::COUNT)));
        ground[take_cell(rng)] = rng.pick(&[
            Ground::Wall,
            Ground::Wheel,
            Ground::Weed,
            Ground::Weed,
            Ground::Gate,
            stone,
        ]);
    }
    let pieces: Vec<_> = (0..1 + rng.below(3))
        .map(|_| (take_cell(rng), Piece::from_index_with_carts(rng.below(15))))
        .collect();
    let digits = (0..1 + rng.below(2)).map(|_| Digit { cell: take_cell(rng), value: 1 }).collect();
    HarvestLevel::new(ground, take_cell(rng), rng.chance(1, 4), &pieces, digits)
}

fn best_first(level: &HarvestLevel, from: Position, effort: Effort, findings: &Findings) {
    run_to_end(async |meter| search_best_first(level, from, effort, findings, meter).await);
}

#[test]
fn both_searches_agree_on_random_levels_from_the_start_and_after_random_steps() {
    let mut rng = Rng::new(Purpose::Experiment, &[]);
    let mut winnable = 0;
    for _ in 0..2500 {
        let level = random_level(&mut rng);
        let Some(plain) =
            run_to_end(async |meter| breadth_first::search_all(&level, 5000, meter).await)
        else {
            continue;
        };
        let findings = Findings::default();
        let mut position = level.start;
        for effort in [Effort::Full, Effort::Quick, Effort::Quick] {
            best_first(&level, position, effort, &findings);
            let Some(&steps) = plain.steps_left.get(&position) else {
                assert_eq!(findings.outlook(&position), Outlook::Lost, "{level:?} {position:?}");
                break;
            };
            winnable += 1;
            assert_eq!(
                findings.outlook(&position),
                Outlook::Winnable(steps),
                "{level:?} {position:?}"
            );
            assert!(findings.is_proven(&position));
            assert_eq!(findings.route(&level, position).len() as u32, steps);
            for _ in 0..6 {
                if let Ok(step) = level.try_step(&position, rng.pick(&Direction::ALL))
                    && !level.is_finished(&position)
                {
                    position = step.after;
                }
            }
        }
    }
    assert!(winnable > 400, "only {winnable} searches had a route to find");
}

/// This room has too many positions for the plain search.
#[test]
fn an_open_room_gets_a_route_long_before_its_proof() {
    let mut ground = Grid::filled(Size::new(7, 9), Ground::Floor);
    ground[Cell::new(1, 0)] = Ground::Inlet(Direction::Right);
    let pieces = [(2, 2, '┓'), (4, 5, '┗'), (4, 3, '┓')];
    let pieces =
        pieces.map(|(row, col, symbol)| (Cell::new(row, col), Piece::from_symbol(symbol).unwrap()));
    let digits = vec![Digit { cell: Cell::new(3, 2), value: 1 }];
    let level = HarvestLevel::new(ground, Cell::new(6, 8), false, &pieces, digits);
    let findings = Findings::default();
    let (its_level, its_findings) = (level.clone(), findings.clone());
    let mut job = crate::base::job::Job::new(async move |meter| {
        search(&its_level, its_level.start, Effort::Full, &its_findings, meter).await;
    });
    let mut stages = Vec::new();
    while job.step(20_000).is_none() {
        stages.push((findings.outlook(&level.start), findings.is_proven(&level.start)));
    }
    assert!(stages.iter().any(|stage| matches!(stage, (Outlook::Winnable(_), false))));
    assert!(findings.is_proven(&level.start) && !findings.route(&level, level.start).is_empty());
}
