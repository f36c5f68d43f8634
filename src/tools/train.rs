//! Trains the coach's two nets by self-play, with temporal-difference learning, TD(λ).

use super::Outcome;
use crate::base::rng::{Purpose, Rng};
use crate::rules::canal::Piece;
use crate::rules::canal::coach::net::{ByFeature, Features, Net, Output, UNITS, Units};
use crate::rules::canal::coach::skill_discount;
use crate::rules::canal::coach::wall_graph::{Aim, CELLS, WallGraph};

const GAMES: usize = 400_000;
/// The learning rate falls in a straight line from this to 0 at the last game.
const INITIAL_LEARNING_RATE: f32 = 0.1;
/// How much of a board's target comes from the rest of the game. The remainder is the net's own
/// estimate for the next board.
const LAMBDA: f32 = 0.5;
/// Only this many features are saved, to keep both nets inside the size budget. The rarest are
/// dropped.
const MAX_ROWS: usize = 2600;
/// A game is cut off after this many turns, since it could discard pieces for ever.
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

/// Trains one net from scratch, and returns the contents of its file.
fn train(aim: Aim) -> Vec<u8> {
    let mut trainer = Trainer::new(aim);
    let mut total = 0.0;
    for game in 1..=GAMES {
        total +=
            trainer.learn_from_game(INITIAL_LEARNING_RATE * (1.0 - game as f32 / GAMES as f32));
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

/// One way to play a piece.
struct Turn {
    after: WallGraph,
    /// The factor by which a skill lowers the return, or 1 if none is used.
    discount: f32,
    /// The net's estimate for `after`.
    probability: f32,
}

impl Turn {
    fn value(&self) -> f32 {
        self.discount * self.probability
    }
}

struct Trainer {
    aim: Aim,
    net: Net,
    rng: Rng,
    /// The sum of the squared errors that each row has seen. The larger it is, the more slowly the
    /// row learns.
    row_errors: ByFeature<f32>,
    /// The same sum for each output layer.
    output_errors: [f32; CELLS],
}

impl Trainer {
    fn new(aim: Aim) -> Self {
        let mut rng = Rng::new(Purpose::Experiment, &[aim as u64]);
        let output = Output { weights: random_weights(&mut rng, 0.3), bias: 0.0 };
        let net = Net { outputs: vec![output; CELLS], rows: ByFeature::default() };
        Self { aim, net, rng, row_errors: ByFeature::default(), output_errors: [0.0; CELLS] }
    }

    /// Plays one game and learns from its boards, last first. Returns 1 for reaching the aim,
    /// discounted for each skill used, or 0 for missing it.
    fn learn_from_game(&mut self, rate: f32) -> f32 {
        let mut board = WallGraph::new();
        let mut turns = Vec::new();
        while board.empty_count() > 0 && turns.len() < MAX_TURNS {
            let piece = Piece::from_index(self.rng.below(Piece::COUNT));
            let Some(turn) = self.best_turn(&board, piece) else {
                // The game is lost, so this board's target is 0.
                turns.push((board, Turn { after: board, discount: 0.0, probability: 0.0 }));
                break;
            };
            let after = turn.after;
            turns.push((board, turn));
            board = after;
        }
        let mut target = f32::from(board.empty_count() == 0);
        let mut game_return = target;
        for (board, turn) in turns.into_iter().rev() {
            target = turn.discount * (LAMBDA * target + (1.0 - LAMBDA) * turn.probability);
            game_return *= turn.discount;
            self.learn(&board, target, rate);
        }
        game_return
    }

    /// The way to play a piece that the net values most, or `None` if every way spoils the aim.
    fn best_turn(&self, board: &WallGraph, piece: Piece) -> Option<Turn> {
        // The win must be learned without skills, since a player with no coins relies on it.
        let has_skills = self.aim == Aim::BothAwards;
        let skill = skill_discount(self.aim);
        let mut shapes = vec![(piece, 1.0)];
        if has_skills && piece != Piece::CROSS {
            shapes.extend([(piece.clockwise(), skill), (piece.anticlockwise(), skill)]);
            shapes.dedup();
        }
        let mut best: Option<Turn> = None;
        let mut consider = |after: WallGraph, discount: f32| {
            let turn =
                Turn { after, discount, probability: self.net.probability(&after, self.aim) };
            // Among turns of equal value, the last wins.
            let is_best = best.as_ref().is_none_or(|best| turn.value() >= best.value());
            if turn.probability > 0.0 && is_best {
                best = Some(turn);
            }
        };
        for (shape, discount) in shapes {
            for (_, after) in board.placements(shape, self.aim) {
                consider(after, discount);
            }
        }
        if has_skills {
            // Discarding the piece leaves the board as it is.
            consider(*board, skill);
        }
        best
    }

    /// Moves the net's estimate for a board toward `target`, by one step of gradient descent.
    fn learn(&mut self, board: &WallGraph, target: f32, rate: f32) {
        let (probability, units) = self.net.evaluate(board, self.aim);
        let error = target - probability;
        let step = |errors: &mut f32| {
            *errors += error * error;
            rate * error / (1.0 + *errors).sqrt().sqrt()
        };
        let stage = board.empty_count() - 1;
        let output = &mut self.net.outputs[stage];
        let gradient: Units =
            std::array::from_fn(|n| output.weights[n] * f32::from(units[n] > 0.0));
        let output_step = step(&mut self.output_errors[stage]);
        add_scaled(&mut output.weights, &units, output_step);
        output.bias += output_step;
        let Some(features) = Features::of(board, self.aim) else { return };
        for &feature in features.list() {
            let row =
                self.net.rows.entry(feature).or_insert_with(|| random_weights(&mut self.rng, 0.05));
            add_scaled(row, &gradient, step(self.row_errors.entry(feature).or_default()));
        }
    }

    /// Serialises the net in the format that `Net::read` describes.
    fn bytes(&self) -> Vec<u8> {
        let outputs = self.net.outputs.iter();
        let floats = outputs.flat_map(|output| output.weights.into_iter().chain([output.bias]));
        let mut bytes: Vec<u8> = floats.flat_map(f32::to_le_bytes).collect();
        // A large sum of errors means that a feature is common, so those come first.
        let mut features: Vec<_> = self.row_errors.iter().collect();
        features.sort_by(|(feature_a, errors_a), (feature_b, errors_b)| {
            errors_b.total_cmp(errors_a).then(feature_a.cmp(feature_b))
        });
        for (feature, _) in features.into_iter().take(MAX_ROWS) {
            let row = self.net.rows[feature];
            let largest = row.iter().fold(0.0, |largest, weight| weight.abs().max(largest));
            let scale = largest / f32::from(i8::MAX);
            bytes.extend(feature.to_le_bytes());
            bytes.extend(scale.to_le_bytes());
            bytes.extend(row.map(|weight| (weight / scale).round() as i8 as u8));
        }
        bytes
    }
}

fn add_scaled(weights: &mut Units, gradient: &Units, step: f32) {
    for (weight, derivative) in weights.iter_mut().zip(gradient) {
        *weight += step * derivative;
    }
}

/// Draws weights evenly from `-max_magnitude` to `max_magnitude`.
fn random_weights(rng: &mut Rng, max_magnitude: f32) -> Units {
    [(); UNITS].map(|()| max_magnitude * (rng.below(2001) as f32 / 1000.0 - 1.0))
}
