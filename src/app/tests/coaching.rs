//! The coach. Its win rates are a matter for `cargo tool coach`; these show that it works at all.

use super::classic;
use crate::app::Start;
use crate::app::driver::Driver;
use crate::base::rng::{Purpose, Rng};
use crate::base::text::Lang;
use crate::content::deal::{Game, Seed};
use crate::rules::canal::classic::{INLET, Outcome, SIZE};
use crate::rules::canal::coach::wall_graph::{Aim, WallGraph};
use crate::rules::canal::{Field, Piece};

#[test]
fn following_the_coach_wins_and_is_marked_as_helped() {
    let mut gained = 0;
    for seed in 0..6 {
        let mut game = classic(Game::Canal, seed);
        assert!(matches!(
            game.follow_hints_to_the_end().canal().rules.outcome,
            Some(Outcome::Won { .. })
        ));
        assert_eq!(
            (
                game.app.progress.records.counts().canal_wins.alone,
                game.app.progress.records.counts().canal_wins.helped
            ),
            (0, 1)
        );
        gained += game.canal().rules.coins - 10;
    }
    assert!(gained > 6 * 20);
}

#[test]
fn pieces_not_yet_shown_cannot_change_the_advice() {
    let mut rng = Rng::new(Purpose::Experiment, &[]);
    let pieces: Vec<Piece> = (0..60).map(|_| Piece::from_index(rng.below(Piece::COUNT))).collect();
    let mut game = Driver::started(Lang::En, Start::Practice(Some(Seed(0)), pieces.clone()));
    let mut keys = String::new();
    while !game.app.shows_result() {
        // Another seed, and only the pieces shown so far in common.
        let shown = pieces[..game.canal().rules.source.drawn as usize].to_vec();
        let mut other =
            Driver::started(Lang::En, Start::Practice(Some(Seed(keys.len() as u64 + 1)), shown));
        assert_eq!(other.keys(&keys).keys("?").events, game.keys("?").events);
        keys.extend(game.follow_hint().iter().map(|key| key.name() + " "));
    }
}

#[test]
fn the_coach_never_speaks_unasked() {
    let mut game = classic(Game::Canal, 1);
    for key in "right space down s space space t left space".split(' ') {
        assert!(game.canal().advice.is_none() && !game.canal().helped, "before {key}");
        assert!(!game.texts_drawn().iter().any(|line| line.starts_with("Coach:")));
        game.keys(key);
    }
}

#[test]
fn advice_goes_once_it_is_followed() {
    let mut game = classic(Game::Canal, 1);
    game.follow_hint();
    assert_eq!(game.canal().advice, None);
}

#[test]
fn its_walls_call_a_piece_safe_exactly_when_the_flood_does() {
    let mut rng = Rng::new(Purpose::Experiment, &[]);
    for _ in 0..20 {
        let (mut field, mut board) = (Field::empty(SIZE, INLET), WallGraph::new());
        while !field.is_full() {
            let piece = Piece::from_index(rng.below(Piece::COUNT));
            let safe: Vec<(usize, WallGraph)> = board.placements(piece, Aim::Win).collect();
            let by_flood = field.empty_cells().filter(|&cell| !field.with(cell, piece).is_lost());
            assert!(by_flood.eq(safe.iter().map(|&(cell, _)| SIZE.cell(cell))));
            if !safe.is_empty() {
                let (cell, next) = rng.pick(&safe);
                (field, board) = (field.with(SIZE.cell(cell), piece), next);
            }
        }
    }
}
