//! Teaches the coach's two nets by self-play, with temporal-difference learning.

use super::Outcome;
use crate::base::rng::{Purpose, Rng};
use crate::rules::canal::Piece;
use crate::rules::canal::coach::board::{Aim, Board, CELLS};
use crate::rules::canal::coach::net::{ByFeature, Features, Net, Output, UNITS, Units};
use crate::rules::canal::coach::skill_discount;

const GAMES: usize = 400_000;
const FIRST_RATE: f32 = 0.1;
/// How much of a position's target comes from the rest of the game, not the next position.
const TRACE: f32 = 0.5;
/// The rarest features are dropped beyond this, to keep both nets inside the size budget.
const MAX_ROWS: usize = 2600;
/// Ends a game that only throws pieces away.
const MAX_TURNS: usize = 3 * CELLS;

pub(super) fn run() -> Outcome {
    let nets =
        [(Aim::Win, "assets/coach/win.bin"), (Aim::BothAwards, "assets/coach/both-awards.bin")];
    std::thread::scope(|scope| {
        let jobs = nets.map(|(aim, path)| scope.spawn(move || std::fs::write(path, train(aim))));
        jobs.into_iter().try_for_each(|job| job.join().expect("training does not panic"))
    })?;
    Ok(())
}

fn train(aim: Aim) -> Vec<u8> {
    let mut trainer = Trainer::new(aim);
    let mut total = 0.0;
    for game in 1..=GAMES {
        total += trainer.learn_from_game(FIRST_RATE * (1.0 - game as f32 / GAMES as f32));
        if game % (GAMES / 10) == 0 {
            let mean = std::mem::take(&mut total) / (GAMES / 10) as f32;
            println!(
                "{aim:?}: {game} games, mean return {mean:.3}, {} rows",
                trainer.net.rows.len()
            );
        }
    }
    trainer.bytes()
}

struct Trainer {
    aim: Aim,
    net: Net,
    rng: Rng,
    /// Summed squared errors. Rows that have seen many learn more slowly.
    row_errors: ByFeature<f32>,
    output_errors: [f32; CELLS],
}

impl Trainer {
    fn new(aim: Aim) -> Self {
        let mut rng = Rng::new(Purpose::Experiment, &[aim as u64]);
        let output = Output { weights: noise(&mut rng, 0.3), bias: 0.0 };
        let net = Net { outputs: vec![output; CELLS], rows: ByFeature::default() };
        Self { aim, net, rng, row_errors: ByFeature::default(), output_errors: [0.0; CELLS] }
    }

    /// Plays one game, learns from it backwards, and returns what it was worth.
    fn learn_from_game(&mut self, rate: f32) -> f32 {
        let mut board = Board::new();
        let mut turns = Vec::new();
        while board.empty_count() > 0 && turns.len() < MAX_TURNS {
            let piece = Piece::at(self.rng.below(Piece::COUNT));
            let Some((next, discount, chance)) = self.best_turn(&board, piece) else {
                turns.push((board, 0.0, 0.0));
                break;
            };
            turns.push((board, discount, chance));
            board = next;
        }
        let mut target = f32::from(board.empty_count() == 0);
        let mut worth = target;
        for (board, discount, next_chance) in turns.into_iter().rev() {
            target = discount * (TRACE * target + (1.0 - TRACE) * next_chance);
            worth *= discount;
            self.learn(&board, target, rate);
        }
        worth
    }

    /// The best board after this piece, with the discount paid for it and its chance.
    fn best_turn(&self, board: &Board, piece: Piece) -> Option<(Board, f32, f32)> {
        // The win must be learned without skills, since a player with no coins relies on it.
        let skill = skill_discount(self.aim);
        let has_skills = self.aim == Aim::BothAwards;
        let mut shapes = vec![(piece, 1.0)];
        if has_skills && piece != Piece::CROSS {
            shapes.extend([(piece.clockwise(), skill), (piece.anticlockwise(), skill)]);
            shapes.dedup();
        }
        let laid = shapes.into_iter().flat_map(|(shape, discount)| {
            board.placements(shape, self.aim).map(move |(_, next)| (next, discount))
        });
        laid.chain(has_skills.then_some((*board, skill)))
            .map(|(next, discount)| (next, discount, self.net.chance(&next, self.aim)))
            .filter(|&(.., chance)| chance > 0.0)
            .max_by(|a, b| (a.1 * a.2).total_cmp(&(b.1 * b.2)))
    }

    fn learn(&mut self, board: &Board, target: f32, rate: f32) {
        let (chance, units) = self.net.judge(board, self.aim);
        let error = target - chance;
        let step = |errors: &mut f32| {
            *errors += error * error;
            rate * error / (1.0 + *errors).sqrt().sqrt()
        };
        let stage = board.empty_count() - 1;
        let output = &mut self.net.outputs[stage];
        let slopes: Units = std::array::from_fn(|n| output.weights[n] * f32::from(units[n] > 0.0));
        let output_step = step(&mut self.output_errors[stage]);
        add(&mut output.weights, &units, output_step);
        output.bias += output_step;
        for &feature in Features::of(board, self.aim).iter().flat_map(Features::list) {
            let row = self.net.rows.entry(feature).or_insert_with(|| noise(&mut self.rng, 0.05));
            add(row, &slopes, step(self.row_errors.entry(feature).or_default()));
        }
    }

    /// The format that `Net::read` describes.
    fn bytes(&self) -> Vec<u8> {
        let outputs = self.net.outputs.iter();
        let floats = outputs.flat_map(|output| output.weights.into_iter().chain([output.bias]));
        let mut bytes: Vec<u8> = floats.flat_map(f32::to_le_bytes).collect();
        let mut used: Vec<_> = self.row_errors.iter().collect();
        used.sort_by(|a, b| b.1.total_cmp(a.1).then(a.0.cmp(b.0)));
        for (feature, _) in used.into_iter().take(MAX_ROWS) {
            let row = self.net.rows[feature];
            let scale = row.iter().fold(0.0, |most, weight| weight.abs().max(most)) / 127.0;
            bytes.extend(feature.to_le_bytes());
            bytes.extend(scale.to_le_bytes());
            bytes.extend(row.map(|weight| (weight / scale).round() as i8 as u8));
        }
        bytes
    }
}

fn add(weights: &mut Units, slopes: &Units, step: f32) {
    for (weight, slope) in weights.iter_mut().zip(slopes) {
        *weight += step * slope;
    }
}

fn noise(rng: &mut Rng, reach: f32) -> Units {
    [(); UNITS].map(|()| reach * (rng.below(2001) as f32 / 1000.0 - 1.0))
}
