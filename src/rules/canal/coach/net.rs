//! A small neural net that estimates the probability of reaching an aim from a board, whatever
//! pieces come. `cargo train` makes its weights.
//!
//! Each feature of the board selects a row of weights. The rows are summed into one hidden layer of
//! rectified (ReLU) units. An output layer, of which there is one for each number of empty cells,
//! turns those into log-odds.

use super::wall_graph::{Aim, CELLS, WallGraph};
use crate::base::grid::Direction;
use crate::rules::canal::{Piece, PieceSet};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::LazyLock;

/// The number of hidden units.
pub(crate) const UNITS: usize = 32;
/// One number for each hidden unit.
pub(crate) type Units = [f32; UNITS];

/// The weight in the log-odds of a fixed heuristic, which favours many safe pieces and few walls.
/// The net learns only what to add to it.
const HEURISTIC_WEIGHT: f32 = 0.4;
/// `LOG_SAFE_SHARE[n]` is ln(n / 11): the log of the chance that a random piece suits a cell on
/// which `n` pieces are safe. The first entry is never used.
const LOG_SAFE_SHARE: [f32; 12] =
    [0.0, -2.4, -1.7, -1.3, -1.01, -0.79, -0.61, -0.45, -0.32, -0.2, -0.1, 0.0];
/// About how many inner walls a good player builds with each piece.
const WALLS_PER_PIECE: f32 = 0.6;

static WIN_NET: LazyLock<Net> =
    LazyLock::new(|| Net::read(include_bytes!("../../../../assets/coach/win.bin")));
static BOTH_AWARDS_NET: LazyLock<Net> =
    LazyLock::new(|| Net::read(include_bytes!("../../../../assets/coach/both-awards.bin")));

/// A fast hasher for features. They are few and never come from outside, so one multiplication
/// hashes them well enough.
#[derive(Default)]
pub(crate) struct FeatureHasher(u64);

impl Hasher for FeatureHasher {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes.iter() {
            self.write_u32(byte.into());
        }
    }

    fn write_u32(&mut self, feature: u32) {
        self.0 = (self.0 ^ u64::from(feature)).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(26);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

pub(crate) type ByFeature<T> = HashMap<u32, T, BuildHasherDefault<FeatureHasher>>;

/// An output layer, which turns the hidden units into log-odds.
#[derive(Clone, Copy)]
pub(crate) struct Output {
    pub(crate) weights: Units,
    pub(crate) bias: f32,
}

pub(crate) struct Net {
    /// `outputs[n - 1]` is used for boards with `n` empty cells.
    pub(crate) outputs: Vec<Output>,
    /// What each feature adds to the hidden units. A feature with no row adds nothing.
    pub(crate) rows: ByFeature<Units>,
}

impl Net {
    pub(super) fn trained(aim: Aim) -> &'static Self {
        match aim {
            Aim::Win => &WIN_NET,
            Aim::BothAwards => &BOTH_AWARDS_NET,
        }
    }

    /// Parses a file of `assets/coach/`, which is little-endian. First come each output's weights
    /// and bias, as `f32`. Rows fill the rest, each a `u32` feature, an `f32` scale, and its
    /// weights as `i8` multiples of that scale.
    fn read(bytes: &[u8]) -> Self {
        // A row begins with two words, its feature and its scale.
        const ROW_HEADER_BYTES: usize = 8;
        let word = |bytes: &[u8], n: usize| std::array::from_fn(|byte| bytes[4 * n + byte]);
        let float = |bytes: &[u8], n: usize| f32::from_le_bytes(word(bytes, n));
        let output_bytes = 4 * (UNITS + 1);
        let (outputs, rows) = bytes.split_at(CELLS * output_bytes);
        let output = |bytes: &[u8]| Output {
            weights: std::array::from_fn(|unit| float(bytes, unit)),
            bias: float(bytes, UNITS),
        };
        let row = |bytes: &[u8]| {
            let feature = u32::from_le_bytes(word(bytes, 0));
            let scale = float(bytes, 1);
            let weight = |unit: usize| f32::from(bytes[ROW_HEADER_BYTES + unit] as i8) * scale;
            (feature, std::array::from_fn(weight))
        };
        Self {
            outputs: outputs.chunks_exact(output_bytes).map(output).collect(),
            rows: rows.chunks_exact(ROW_HEADER_BYTES + UNITS).map(row).collect(),
        }
    }

    /// The estimated probability of reaching the aim from a board.
    pub(crate) fn probability(&self, board: &WallGraph, aim: Aim) -> f32 {
        self.evaluate(board, aim).0
    }

    /// Returns the probability together with the values of the hidden units, which training needs.
    pub(crate) fn evaluate(&self, board: &WallGraph, aim: Aim) -> (f32, Units) {
        let mut units = [0.0; UNITS];
        if board.empty_count() == 0 {
            return (1.0, units);
        }
        let Some(features) = Features::of(board, aim) else { return (0.0, units) };
        for row in features.list().iter().filter_map(|feature| self.rows.get(feature)) {
            units = std::array::from_fn(|unit| units[unit] + row[unit]);
        }
        let units = units.map(|unit| unit.max(0.0));
        let output = &self.outputs[board.empty_count() - 1];
        let learned: f32 =
            units.iter().zip(&output.weights).map(|(unit, weight)| unit * weight).sum();
        let log_odds = learned + output.bias + HEURISTIC_WEIGHT * features.heuristic;
        (1.0 / (1.0 + (-log_odds).exp()), units)
    }
}

/// A feature is a `u32` with its kind in the top byte and a value below. The trained nets hold
/// these numbers, so neither this order nor a value's layout can change without training again.
#[derive(Clone, Copy)]
enum FeatureKind {
    /// What surrounds one empty cell.
    Surroundings,
    /// The safe pieces of two empty cells, one above the other.
    PairDown,
    /// The safe pieces of two empty cells side by side.
    PairAcross,
    EmptyCount,
    WallCount,
    EmptyAndWallCounts,
    /// On how many cells one piece is safe, and roughly how far the round has got.
    SafeCellCount,
}

const KIND_SHIFT: u32 = 24;
/// The numbers of empty cells that divide a round into stages, for `SafeCellCount`.
const STAGE_LIMITS: [usize; 3] = [2, 5, 10];
/// `SafeCellCount` does not tell larger counts apart.
const MAX_SAFE_CELL_COUNT: u8 = 7;

/// A board has at most three features for each cell, three for the whole and one for each piece.
const MAX_FEATURES: usize = 3 * CELLS + 3 + Piece::COUNT;

/// The net's input for one board. It is an array and a count, so that the search never allocates
/// for it.
pub(crate) struct Features {
    list: [u32; MAX_FEATURES],
    count: usize,
    /// The board's score by the fixed heuristic.
    heuristic: f32,
}

impl Features {
    pub(crate) fn list(&self) -> &[u32] {
        &self.list[..self.count]
    }

    /// Returns `None` if some cell has no safe piece, so that the aim cannot be reached.
    pub(crate) fn of(board: &WallGraph, aim: Aim) -> Option<Self> {
        let mut list = [0; MAX_FEATURES];
        let mut count = 0;
        let mut feature = |kind: FeatureKind, value: usize| {
            list[count] = (kind as u32) << KIND_SHIFT | value as u32;
            count += 1;
        };
        let empty_count = board.empty_count();
        let walls = board.inner_walls();
        let mut heuristic = WALLS_PER_PIECE * (CELLS - empty_count) as f32 - walls as f32;
        let mut safe = [PieceSet::NONE; CELLS];
        // For each piece, the cells that are safe for it.
        let mut safe_cell_counts = [0u8; Piece::COUNT];
        for cell in board.empty_cells() {
            let surroundings = board.surroundings(cell, aim);
            if surroundings.safe == PieceSet::NONE {
                return None;
            }
            safe[cell] = surroundings.safe;
            heuristic += LOG_SAFE_SHARE[surroundings.safe.len()];
            for piece in surroundings.safe.iter() {
                safe_cell_counts[piece.index()] += 1;
            }
            feature(FeatureKind::Surroundings, surroundings.shape as usize);
            // Cells come in reading order, so those above and to the left are in `safe` already.
            for (kind, side) in
                [(FeatureKind::PairDown, Direction::Up), (FeatureKind::PairAcross, Direction::Left)]
            {
                if let Some(neighbour) = board.empty_neighbour(cell, side) {
                    let pair = usize::from(safe[neighbour].bits()) << Piece::COUNT
                        | usize::from(surroundings.safe.bits());
                    feature(kind, pair);
                }
            }
        }
        feature(FeatureKind::EmptyCount, empty_count);
        feature(FeatureKind::WallCount, walls);
        feature(FeatureKind::EmptyAndWallCounts, empty_count << 8 | walls);
        let stage = STAGE_LIMITS.iter().filter(|&&limit| empty_count > limit).count();
        for (piece, cells) in safe_cell_counts.into_iter().enumerate() {
            let cells = usize::from(cells.min(MAX_SAFE_CELL_COUNT));
            feature(FeatureKind::SafeCellCount, stage << 8 | piece << 4 | cells);
        }
        Some(Self { list, count, heuristic })
    }
}
