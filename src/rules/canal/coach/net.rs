//! A small learned judge: the chance that a board reaches an aim, whatever pieces come.
//!
//! Each feature of the board selects a row of weights. The rows are summed into rectified
//! units, which an output for that stage of the round turns into a log-odds.

use super::board::{Aim, Board, CELLS};
use crate::base::grid::Direction;
use crate::rules::canal::{Piece, Pieces};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::LazyLock;

pub(crate) const UNITS: usize = 32;
pub(crate) type Units = [f32; UNITS];

/// How far a plain rule of thumb (many safe pieces, few walls) leads before learning adds to it.
const RULE_WEIGHT: f32 = 0.4;
/// The share of the eleven pieces that is safe in a cell, as a logarithm, by their count.
const LOG_SHARE: [f32; 12] =
    [0.0, -2.4, -1.7, -1.3, -1.01, -0.79, -0.61, -0.45, -0.32, -0.2, -0.1, 0.0];
/// About how many inner walls a good player builds with each piece.
const WALLS_PER_PIECE: f32 = 0.6;

static WIN: LazyLock<Net> =
    LazyLock::new(|| Net::read(include_bytes!("../../../../assets/coach/win.bin")));
static BOTH_AWARDS: LazyLock<Net> =
    LazyLock::new(|| Net::read(include_bytes!("../../../../assets/coach/both-awards.bin")));

/// Features are few and our own, so one multiplication hashes them well enough.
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

#[derive(Clone, Copy)]
pub(crate) struct Output {
    pub(crate) weights: Units,
    pub(crate) bias: f32,
}

pub(crate) struct Net {
    /// By the number of empty cells, from 1.
    pub(crate) outputs: Vec<Output>,
    pub(crate) rows: ByFeature<Units>,
}

impl Net {
    pub(super) fn trained(aim: Aim) -> &'static Self {
        match aim {
            Aim::Win => &WIN,
            Aim::BothAwards => &BOTH_AWARDS,
        }
    }

    /// Little-endian: each output's weights and bias as `f32`; then rows to the end, each a
    /// `u32` feature, an `f32` scale and its weights as `i8` multiples of that scale.
    fn read(bytes: &[u8]) -> Self {
        let word = |bytes: &[u8], n: usize| std::array::from_fn(|byte| bytes[4 * n + byte]);
        let float = |bytes: &[u8], n: usize| f32::from_le_bytes(word(bytes, n));
        let output_bytes = 4 * (UNITS + 1);
        let (outputs, rows) = bytes.split_at(CELLS * output_bytes);
        let output = |bytes: &[u8]| Output {
            weights: std::array::from_fn(|unit| float(bytes, unit)),
            bias: float(bytes, UNITS),
        };
        let row = |bytes: &[u8]| {
            let weight = |unit: usize| f32::from(bytes[8 + unit] as i8) * float(bytes, 1);
            (u32::from_le_bytes(word(bytes, 0)), std::array::from_fn(weight))
        };
        Self {
            outputs: outputs.chunks_exact(output_bytes).map(output).collect(),
            rows: rows.chunks_exact(8 + UNITS).map(row).collect(),
        }
    }

    pub(crate) fn chance(&self, board: &Board, aim: Aim) -> f32 {
        self.judge(board, aim).0
    }

    /// The chance, and the units behind it, which training needs.
    pub(crate) fn judge(&self, board: &Board, aim: Aim) -> (f32, Units) {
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
        let log_odds = learned + output.bias + RULE_WEIGHT * features.rule;
        (1.0 / (1.0 + (-log_odds).exp()), units)
    }
}

#[derive(Clone, Copy)]
enum Kind {
    Gap,
    PairDown,
    PairAcross,
    Empties,
    Walls,
    EmptiesAndWalls,
    Homes,
}

/// Three for each cell, three for the whole board and one for each piece.
const MAX_FEATURES: usize = 3 * CELLS + 3 + Piece::COUNT;

pub(crate) struct Features {
    list: [u32; MAX_FEATURES],
    count: usize,
    /// The rule of thumb's score.
    rule: f32,
}

impl Features {
    pub(crate) fn list(&self) -> &[u32] {
        &self.list[..self.count]
    }

    /// `None` if some cell can take no piece at all.
    pub(crate) fn of(board: &Board, aim: Aim) -> Option<Self> {
        let (mut list, mut count) = ([0; MAX_FEATURES], 0);
        let mut feature = |kind: Kind, value: usize| {
            list[count] = (kind as u32) << 24 | value as u32;
            count += 1;
        };
        let (empties, walls) = (board.empty_count(), board.inner_walls());
        let mut rule = WALLS_PER_PIECE * (CELLS - empties) as f32 - walls as f32;
        let mut safe = [Pieces::NONE; CELLS];
        // For each piece, the cells that are safe for it.
        let mut homes = [0u8; Piece::COUNT];
        for cell in board.empty_cells() {
            let gap = board.gap(cell, aim);
            if gap.safe == Pieces::NONE {
                return None;
            }
            safe[cell] = gap.safe;
            rule += LOG_SHARE[gap.safe.len()];
            for piece in gap.safe.iter() {
                homes[piece.index()] += 1;
            }
            feature(Kind::Gap, gap.shape as usize);
            for (kind, side) in
                [(Kind::PairDown, Direction::Up), (Kind::PairAcross, Direction::Left)]
            {
                if let Some(near) = board.empty_beside(cell, side) {
                    let pair = usize::from(safe[near].bits()) << Piece::COUNT
                        | usize::from(gap.safe.bits());
                    feature(kind, pair);
                }
            }
        }
        feature(Kind::Empties, empties);
        feature(Kind::Walls, walls);
        feature(Kind::EmptiesAndWalls, empties << 8 | walls);
        let stage = [2, 5, 10].iter().filter(|&&few| empties > few).count();
        for (piece, count) in homes.into_iter().enumerate() {
            feature(Kind::Homes, stage << 8 | piece << 4 | usize::from(count.min(7)));
        }
        Some(Self { list, count, rule })
    }
}
