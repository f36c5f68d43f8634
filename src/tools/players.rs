//! Measures how often the coach wins a round of Classic Canal, beside two simulated players.

use crate::base::grid::Cell;
use crate::base::rng::{Purpose, Rng};
use crate::rules::canal::classic::{Classic, Move, Outcome, PieceSource, STARTING_COINS, Skill};
use crate::rules::canal::coach::{Effort, advise};
use std::num::NonZeroU64;
use std::time::{Duration, Instant};

/// Training draws its own pieces, so the coach has met none of these deals.
const FIRST_SEED: u64 = 1_000_000;

type Player = fn(&Classic, &mut Rng) -> Move;

pub(super) fn run(rounds: &str) -> super::Outcome {
    let rounds = rounds.parse::<NonZeroU64>()?.get();
    println!("| Player | Coins | Wins (95% interval) | Coins gained | Move: mean, 99.9%, worst |");
    println!("|---|--:|--:|--:|--:|");
    let players: [(&str, Player, u32); 4] = [
        ("Random", random, STARTING_COINS),
        ("Careful novice", novice, STARTING_COINS),
        ("Coach", coach, 0),
        ("Coach", coach, STARTING_COINS),
    ];
    for (name, player, coins) in players {
        let mut wins = 0;
        let mut gained = 0;
        let mut times = Vec::new();
        for seed in FIRST_SEED..FIRST_SEED + rounds {
            let game = play(player, seed, coins, &mut times);
            wins += u32::from(matches!(game.outcome, Some(Outcome::Won { .. })));
            gained += i64::from(game.coins) - i64::from(coins);
        }
        times.sort();
        let rounds = rounds as f64;
        let (low, high) = wilson_interval(wins.into(), rounds);
        println!(
            "| {name} | {coins} | {:.2}% ({low:.2} to {high:.2}) | {:.1} | {:.1?}, {:.1?}, {:.1?} |",
            100.0 * f64::from(wins) / rounds,
            gained as f64 / rounds,
            times.iter().sum::<Duration>() / times.len() as u32,
            times[times.len() * 999 / 1000],
            times[times.len() - 1],
        );
    }
    Ok(())
}

/// Plays one round, and adds the time of each move to `times`. A round that is restarted counts as
/// a loss.
fn play(player: Player, seed: u64, coins: u32, times: &mut Vec<Duration>) -> Classic {
    let mut game = Classic::new(PieceSource::new(seed, 1), coins);
    let mut rng = Rng::new(Purpose::Experiment, &[seed]);
    while game.outcome.is_none() {
        let began = Instant::now();
        let next_move = player(&game, &mut rng);
        times.push(began.elapsed());
        game.apply(next_move).expect("these players make legal moves");
        if next_move == Move::Use(Skill::Restart) {
            break;
        }
    }
    game
}

fn coach(game: &Classic, _: &mut Rng) -> Move {
    advise(&game.field, game.queue, game.coins, Effort::Full).expect("the round is open").next_move
}

fn random(game: &Classic, rng: &mut Rng) -> Move {
    Move::Lay(rng.pick(&game.field.empty_cells().collect::<Vec<_>>()))
}

/// Avoids cells that lose the round at once, waters as many cells as it can, and uses no skill.
fn novice(game: &Classic, rng: &mut Rng) -> Move {
    let mut cells: Vec<Cell> = game.field.empty_cells().collect();
    rng.shuffle(&mut cells);
    let field_after = |cell: Cell| game.field.with(cell, game.queue[0]);
    let (safe, losing): (Vec<Cell>, Vec<Cell>) =
        cells.into_iter().partition(|&cell| !field_after(cell).is_lost());
    let choices = if safe.is_empty() { losing } else { safe };
    let wettest = choices.into_iter().max_by_key(|&cell| field_after(cell).wet_cells().len());
    Move::Lay(wettest.expect("the round is open"))
}

/// The Wilson score interval of the rate of wins, at 95% confidence, in per cent.
fn wilson_interval(wins: f64, rounds: f64) -> (f64, f64) {
    let z: f64 = 1.96;
    let middle = wins + z * z / 2.0;
    let half_width = z * (wins * (rounds - wins) / rounds + z * z / 4.0).sqrt();
    let percent = |count: f64| (100.0 * count / (rounds + z * z)).max(0.0);
    (percent(middle - half_width), percent(middle + half_width))
}
